"""What tests ask of a drawn figure: its words, and whether they can all be read."""

from itertools import combinations

from matplotlib.text import Text

from rlconf.plots.style import fix_layout


def drawn_texts(figure):
    """Every piece of text that drawing the figure puts on the page."""
    fix_layout(figure)
    figure.draw_without_rendering()
    hidden = set()
    for axes in figure.axes:
        for axis in (axes.xaxis, axes.yaxis):
            low, high = sorted(axis.get_view_interval())
            hidden |= {
                label
                for tick in [*axis.majorTicks, *axis.minorTicks]
                if not (
                    axes.axison and tick.get_loc() is not None and low <= tick.get_loc() <= high
                )
                for label in (tick.label1, tick.label2)
            }
    return [
        text
        for text in dict.fromkeys(figure.findobj(Text))
        if text.get_visible() and text.get_text() and text not in hidden
    ]


def words(figure):
    return [text.get_text() for text in drawn_texts(figure)]


def illegible(figure):
    """The texts that are under 7 pt, leave the page or run into another."""
    boxes = [(text, text.get_window_extent().padded(-1)) for text in drawn_texts(figure)]
    return [
        text.get_text()
        for text, box in boxes
        if text.get_fontsize() < 7 or figure.bbox.count_contains(box.corners()) < 4
    ] + [
        (first.get_text(), second.get_text())
        for (first, one), (second, other) in combinations(boxes, 2)
        if one.overlaps(other)
    ]


def marked_simulated(axes):
    return any("simulated" in text.get_text() for text in axes.texts)

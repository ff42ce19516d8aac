"""Source files as highlighted HTML, with an anchor `L-<number>` on each line."""

from collections.abc import Iterable

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer, TextLexer, TypstLexer, YamlLexer

from rlconf.sources import locate

# The name of each file, and its HTML.
Listings = Iterable[tuple[str, Markup]]

LEXERS = {".py": PythonLexer, ".typ": TypstLexer, ".yaml": YamlLexer}
FORMATTER = HtmlFormatter(linespans="L", style="xcode", wrapcode=True)
COLOURS = "\n".join(FORMATTER.get_token_style_defs(".highlight"))


def listing(name: str) -> tuple[str, Markup]:
    file = locate(name)
    code = file.read_text(encoding="utf-8") if file.is_file() else "This file is gone."
    lexer = LEXERS.get(file.suffix, TextLexer)(stripnl=False)
    return name, Markup(highlight(code, lexer, FORMATTER))

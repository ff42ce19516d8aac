"""The trial table's columns, by what they hold."""

REQUIRED = ("subject", "choice", "outcome")
PLACES = ("subject", "session", "block", "trial")
OPTIONS = ("left", "right", "offered")
RATINGS = ("confidence", "value_confidence")
SPREADS = ("outcome_sd", "sd_left", "sd_right")
SECONDS = ("rt", "rt_ms")
MEASURES = (*RATINGS, *SPREADS, "value_estimate", "outcome_left", "outcome_right")
NUMBERS = ("trial", "outcome", "forgone", *SECONDS, *MEASURES)
WORDS = {
    "phase": ("learning", "transfer"),
    "valence": ("gain", "loss"),
    "information": ("partial", "complete"),
}
# 1 on rows that are fitted though they look like practice. In `attrs`, the columns that mark them.
KEEPS_PRACTICE = "keeps_practice"
FLAGS = ("forced", "missed", "shows_forgone", KEEPS_PRACTICE)
# A table with all of these has been checked before.
FILLED_IN = ("block", "trial", "forgone", "phase", "forced", "missed")
YES_OR_NO = ("correct", *FLAGS)
LABELS = ("condition", "better")
COLUMNS = (
    *("subject", "session", "block", *OPTIONS, "choice"),
    *(*NUMBERS, "correct", *WORDS, *FLAGS, *LABELS),
)
# With an option's name after it, the column of what that option would pay.
PAYOFF = "payoff_"
# A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
FORMULA = r"'*(?:[=@\t\r]|[+-](?![\d.]+(?:[eE][+-]?\d+)?$))"

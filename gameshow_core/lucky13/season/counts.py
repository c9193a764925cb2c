"""A row that gives the counts of the ratings, the bet and the score, in place of a link."""

from contextlib import suppress

from gameshow_core.errors import BadInput, quoted
from gameshow_core.lucky13 import SHOW
from gameshow_core.lucky13.ratings import QUESTIONS, Mix
from gameshow_core.lucky13.rules import Lucky13
from gameshow_core.model.utility import Money
from gameshow_core.play.episode import Episode
from gameshow_core.play.season_hook import Row

COUNTS = (*Mix._fields, "number")
OPTIONAL = ("correct",)


def read_counts(row: Row) -> tuple[Episode, float | None]:
    counts = [_whole(row, column, 0) for column in Mix._fields]
    if sum(counts) != QUESTIONS:
        raise BadInput(f"sure, unsure and guess add up to {sum(counts)}, not 13.")
    rules, number = Lucky13(Mix(*counts).ratings), _whole(row, "number", 1)
    payout = rules.payout(number, _whole(row, "correct", 0)) if "correct" in row.cells else None
    return Episode(SHOW, rules, Money(), (f"bet{number}",), SHOW.currency), payout


def _whole(row: Row, column: str, low: int) -> int:
    if column not in row.cells:
        raise BadInput(f"{column} is empty.")
    text = row.cells[column]
    with suppress(ValueError):  # a spreadsheet may write 3 as 3,0 or 3.00E+00
        if (number := float(text.replace(",", "."))) in range(low, QUESTIONS + 1):
            return int(number)
    raise BadInput(f"{column} must be a whole number from {low} to 13, not {quoted(text)}.")

"""One row of a season's table, as a game replayed under `money`."""

from dataclasses import dataclass, replace

from gameshow_core import lucky13
from gameshow_core.errors import BadInput, quoted
from gameshow_core.lucky13.ratings import QUESTIONS, Mix
from gameshow_core.model.utility import Money
from gameshow_core.play.episode import Episode
from gameshow_core.play.replay import Replay, replay
from gameshow_core.season.addresses import linked_game
from gameshow_core.season.table import COUNTS, Row
from gameshow_core.text.numbers import decimal


@dataclass(frozen=True)
class Entry:
    row: int
    name: str
    game: Replay
    luck: float | None
    payout: float | None
    from_counts: bool = True


def read_entry(row: Row) -> Entry:
    """A link is studied whole, whatever its `at`, and wins over counts in the same row."""
    name = row.name
    if "link" in row.cells or row.hyperlink:
        episode = linked_game(row)
        game = replay(replace(episode, utility=Money(), at=None, view="live"))
        if game.problem:
            raise game.problem
        return Entry(row.number, name, game, game.luck, game.payout, from_counts=False)
    if not any(column in row.cells for column in COUNTS):
        raise BadInput(f"It has neither a link nor {', '.join(COUNTS)}.")

    mix = Mix(*(_whole(row, column, 0) for column in Mix._fields))
    if sum(mix) != QUESTIONS:
        raise BadInput(f"sure, unsure and guess add up to {sum(mix)}, not 13.")
    rules, number = lucky13.Lucky13(mix.ratings), _whole(row, "number", 1)
    game = replay(Episode(lucky13.SHOW, rules, Money(), (f"bet{number}",), lucky13.SHOW.currency))
    if "correct" not in row.cells:
        return Entry(row.number, name, game, None, None)
    payout = rules.payout(number, _whole(row, "correct", 0))
    return Entry(row.number, name, game, payout - game.now.worth.value, payout)


def _whole(row: Row, column: str, low: int) -> int:
    if column not in row.cells:
        raise BadInput(f"{column} is empty.")
    text = row.cells[column]
    number = decimal(text.replace(",", "."))
    if number is None or not number.is_integer() or not low <= number <= QUESTIONS:
        raise BadInput(f"{column} must be a whole number from {low} to 13, not {quoted(text)}.")
    return int(number)

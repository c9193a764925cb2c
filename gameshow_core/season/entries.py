"""One row of a season's table, as a game."""

from dataclasses import replace

from gameshow_core.errors import BadInput
from gameshow_core.model.utility import Money, Utility
from gameshow_core.play.season_hook import Entry, Row
from gameshow_core.season.addresses import linked_game
from gameshow_core.season.hooks import counting

MONEY = Money()


def read_entry(row: Row, utility: Utility = MONEY) -> Entry:
    """A link is studied whole, whatever its `at`, and wins over counts in the same row."""
    if row.fault:
        raise BadInput(row.fault)
    date = row.cells.get("date", "")
    if "link" in row.cells or row.hyperlink:
        episode = replace(linked_game(row), utility=utility, at=None, view="live").plainly()
        return Entry(row.number, row.name, episode, date=date)
    for hook in counting():
        if any(column in row.cells for column in hook.counts):
            episode, paid = hook.read_counts(row)
            return Entry(row.number, row.name, replace(episode, utility=utility), True, paid, date)
    others = "".join(f" nor {', '.join(hook.counts)}" for hook in counting())
    raise BadInput(f"It has neither a link{others}.")

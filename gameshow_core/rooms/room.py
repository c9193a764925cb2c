"""A room as it was last read."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple
from zlib import crc32

REMOVED = ""  # a ruling, in the place of a name


class Change(NamedTuple):
    """The whole of a game, as the host had it."""

    revision: int  # counted by the host's browser, over all of the room's games
    game: str  # the host's tag for it
    link: str
    at: float = 0.0  # when the server had it


def corrections(changes: Iterable[Change]) -> list[int]:
    """The revisions on either side of each change that did more than add events.

    Votes follow their decisions through these (quiz.py), so they outlast the others.
    """
    found: set[int] = set()
    last: dict[str, Change] = {}
    for change in changes:
        was, last[change.game] = last.get(change.game, change), change
        if not f"{change.link}-".startswith((f"{was.link}-", f"{was.link}&log=")):
            found |= {was.revision, change.revision}
    return sorted(found)


class Vote(NamedTuple):
    game: str
    decision: str
    event: str


@dataclass(frozen=True, eq=False)
class Room:
    id: str
    born: str  # differs once the room has been lost and restored
    serial: int = 0  # counts every write
    revision: int = 0
    changes: tuple[Change, ...] = ()  # the latest ones, the last of each game, and corrections
    players: Mapping[str, str] = field(default_factory=dict)  # names by id
    # By game and decision, each player's event.
    votes: Mapping[tuple[str, str], Mapping[str, str]] = field(default_factory=dict)
    rulings: Mapping[str, str] = field(default_factory=dict)  # by id: the host's name, or REMOVED
    is_locked: bool = False  # to newcomers

    @cached_property
    def ruled(self) -> int:
        """Changes with each ruling of the host's."""
        return crc32(ascii((self.is_locked, sorted(self.rulings.items()))).encode())

    def as_of(self, time: float) -> Change | None:
        known = bisect_right(self.changes, time, key=lambda change: change.at)
        return self.changes[known - 1] if known else None

    def games_until(self, change: Change) -> dict[str, Change]:
        return {each.game: each for each in self.changes if each.revision <= change.revision}

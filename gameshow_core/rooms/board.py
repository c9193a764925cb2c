"""The host's browser keeps a copy of the scoreboard, by which it restores a room that was wiped."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gameshow_core.rooms.room import Vote

Votes = Sequence[tuple[str, Vote]]  # each with its player's id


class Board(NamedTuple):
    """Names and votes, up to a write of one life of the room. Often only the latest of them."""

    born: str = ""
    serial: int = 0
    players: Mapping[str, str] = {}  # names by id
    votes: Votes = ()
    rulings: Mapping[str, str] = {}  # as a Room has them
    is_locked: bool = False

    @property
    def is_blank(self) -> bool:
        return not (self.players or self.rulings or self.is_locked)

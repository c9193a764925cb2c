"""What a browser sends is checked before any of it is stored."""

import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import islice

from gameshow_core import limits
from gameshow_core.errors import BadInput
from gameshow_core.rooms.board import Board
from gameshow_core.rooms.keys import ID
from gameshow_core.rooms.names import read_name
from gameshow_core.rooms.room import REMOVED, Change, Vote
from gameshow_core.shows import open_link

_TAG = re.compile("[a-z0-9]{1,24}")
_WORD = re.compile("[!-~]{1,80}")


def check_change(change: Change) -> None:
    is_plain = change.link.isascii() and change.link.isprintable()
    if not (0 < change.revision < 2**31 and _TAG.fullmatch(change.game) and is_plain):
        raise BadInput("That is not a game that a room can hold.")
    open_link(change.link)


def _is_vote(vote: Vote) -> bool:
    return all(map(_WORD.fullmatch, vote))


def check_vote(vote: Vote) -> None:
    if not _is_vote(vote):
        raise BadInput("That is not a vote that a room can hold.")


def read_board(board: Board) -> Board:
    """Without what no room could have stored, so that a damaged copy cannot keep a room shut."""
    players = _names(board.players)
    removed = (who for who, name in board.rulings.items() if name == REMOVED and ID.fullmatch(who))
    rulings = {who: name for who, name in players.items() if board.rulings.get(who)}
    rulings |= dict.fromkeys(islice(removed, limits.ROOM_PLAYERS), REMOVED)
    votes = [
        (player, vote)
        for player, vote in board.votes[: limits.ROOM_VOTES]
        if player in players and _is_vote(vote)
    ]
    return board._replace(players=players, votes=votes, rulings=rulings)


def _names(given: Mapping[str, str]) -> dict[str, str]:
    players: dict[str, str] = {}
    for player, name in islice(given.items(), limits.ROOM_PLAYERS):
        with suppress(BadInput):
            players |= {player: read_name(name)} if ID.fullmatch(player) else {}
    return players


def check_device(device: str) -> None:
    if device and not _TAG.fullmatch(device):
        raise BadInput("That is not a device’s tag.")

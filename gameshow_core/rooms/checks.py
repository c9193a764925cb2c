"""What a browser sends is checked before any of it is stored."""

import re
import unicodedata
from contextlib import suppress
from itertools import islice

from gameshow_core import limits
from gameshow_core.errors import BadInput
from gameshow_core.rooms.board import Board
from gameshow_core.rooms.keys import ID
from gameshow_core.rooms.room import Change, Vote
from gameshow_core.shows import open_link

_TAG = re.compile("[a-z0-9]{1,24}")
_WORD = re.compile("[!-~]{1,80}")
_TURNS_TEXT = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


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
    players: dict[str, str] = {}
    for player, name in islice(board.players.items(), limits.ROOM_PLAYERS):
        with suppress(BadInput):
            players |= {player: read_name(name)} if ID.fullmatch(player) else {}
    votes = [
        (player, vote)
        for player, vote in board.votes[: limits.ROOM_VOTES]
        if player in players and _is_vote(vote)
    ]
    return board._replace(players=players, votes=votes)


def read_name(text: str) -> str:
    """On one line, with nothing that would turn the text around it."""
    name = "".join(
        letter
        for letter in " ".join(unicodedata.normalize("NFC", text).split())
        if unicodedata.category(letter) not in ("Cc", "Cs")
        and unicodedata.bidirectional(letter) not in _TURNS_TEXT
    )
    if len(name) > limits.NAME_LENGTH:
        raise BadInput(f"A name has at most {limits.NAME_LENGTH} characters.")
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in name):
        raise BadInput("Type a name to play under.")
    return name

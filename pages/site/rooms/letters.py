"""What a host's or a player's browser sends, and the reply."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Any

from gameshow_core import limits
from gameshow_core.errors import BadInput
from gameshow_core.rooms.board import Board
from gameshow_core.rooms.database import Unavailable
from gameshow_core.rooms.keys import id_of
from gameshow_core.rooms.room import Change, Vote
from gameshow_core.rooms.store import Receipt
from pages.site.rooms.invitation import invitation
from pages.site.rooms.service import AUDIENCE, STORE, WRITER

PATIENCE = 1.5  # seconds for the database; the browser then writes again
_SLOW = "The rooms’ database is slow to answer."


@dataclass(frozen=True)
class Letter:
    number: str
    receipt: Future[Receipt]
    room: str = ""
    sender: str = ""
    invites: bool = False

    def reply(self, site: str) -> dict[str, object]:
        """As things stand: it does not wait for the receipt."""
        try:
            receipt = self.receipt.result(0)
        except TimeoutError:
            return {"number": self.number, "trouble": AUDIENCE.reader.trouble or _SLOW}
        except Unavailable as trouble:
            return {"number": self.number, "trouble": str(trouble)}
        except BadInput as refusal:
            return {"number": self.number, "refusal": str(refusal)}
        html = invitation(site, self.room) if self.invites and receipt.revision else None
        ids = {"number": self.number, "room": self.room, "sender": self.sender}
        board = receipt.board and receipt.board._asdict()
        return {**ids, "invitation": html, **receipt._asdict(), "board": board}


def post(sent: Any) -> Letter:
    number = str(sent.get("number")) if isinstance(sent, dict) else ""
    try:
        sender = id_of(str(sent["key"]))
        room = str(sent.get("room") or sender)
        receipt = WRITER.submit(_write(room, sent), sender)
    except (LookupError, TypeError, ValueError, OverflowError):
        receipt = Future()
        receipt.set_exception(BadInput("The room could not read what this browser sent."))
        return Letter(number, receipt)
    return Letter(number, receipt, room, sender, bool(sent.get("invites")))


def _write(room: str, sent: dict[str, Any]) -> Callable[[], Receipt]:
    key = str(sent["key"])
    if sent["do"] == "play":
        votes = [Vote(*map(str, each)) for each in sent["votes"][: limits.ROOM_VOTES]]
        return partial(STORE.play, room, key, str(sent["name"]), votes)
    if sent["do"] == "close":
        return partial(STORE.close, room, key)
    games = sent["changes"][-limits.ROOM_GAMES - limits.ROOM_CHANGES :]
    changes = [Change(int(revision), str(game), str(link)) for revision, game, link in games]
    return partial(STORE.publish, room, key, changes, int(sent["since"]), _board(sent.get("board")))


def _board(sent: Any) -> Board:
    given = dict(sent or {})
    players = {str(player): str(name) for player, name in dict(given.get("players", {})).items()}
    votes = [(str(player), Vote(*map(str, vote))) for player, vote in given.get("votes", ())]
    return Board(str(given.get("born", "")), int(given.get("serial", 0)), players, votes)

"""What a host's or a player's browser sends, and the reply."""

import os
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from typing import Any

from gameshow_core import limits
from gameshow_core.compute.work import Unfinished
from gameshow_core.errors import BadInput
from gameshow_core.rooms import classroom
from gameshow_core.rooms.board import Board
from gameshow_core.rooms.database import Unavailable
from gameshow_core.rooms.keys import id_of
from gameshow_core.rooms.places import visitor_at
from gameshow_core.rooms.room import Change, Vote
from gameshow_core.rooms.scores import results
from gameshow_core.rooms.store import Moved, Receipt
from pages.site.rooms.invitation import handover, invitation
from pages.site.rooms.service import AUDIENCE, STORE, WRITER

PATIENCE = 1.5  # seconds for the database; the browser then writes again
_SLOW = "The rooms’ database is slow to answer."
FORWARDED = "x-forwarded-for"
_TRUSTED = "FORWARDED_ALLOW_IPS"  # Uvicorn's setting: the proxies whose word it takes


@dataclass(frozen=True)
class Letter:
    number: str
    receipt: Future[Receipt]
    room: str = ""
    sender: str = ""
    invites: bool = False
    # What a host asked for beside the receipt, from the site's address.
    enclosure: Callable[[str], str] | None = None

    def reply(self, site: str) -> dict[str, object]:
        """As things stand: it does not wait for the receipt."""
        try:
            receipt = self.receipt.result(0)
        except TimeoutError:
            return {"number": self.number, "trouble": AUDIENCE.reader.trouble or _SLOW}
        except Unavailable as trouble:
            return {"number": self.number, "trouble": str(trouble)}
        except BadInput as refusal:
            is_moved = isinstance(refusal, Moved)
            return {"number": self.number, "refusal": str(refusal), "isMoved": is_moved}
        return {
            **receipt._asdict(),
            "number": self.number,
            "room": self.room,
            "sender": self.sender,
            "board": receipt.board and receipt.board._asdict(),
            "invitation": invitation(site, self.room)
            if self.invites and receipt.revision
            else None,
            "enclosure": self.enclosure(site) if self.enclosure and receipt.revision else None,
        }


def visitor_of(address: str | None, headers: Mapping[str, str]) -> str:
    """Uvicorn gives the forwarded address in the place of a proxy that it believes. By default
    that is any on this machine, though it may pass on whatever a visitor wrote. So until the host
    names the proxy, its word is only a claim."""
    forwarded = ",".join(text for name, text in headers.items() if name == FORWARDED)
    if address and address in forwarded:
        return visitor_at(address) if _TRUSTED in os.environ else visitor_at("", address)
    return visitor_at(address or "", forwarded.rpartition(",")[2].strip())


def post(sent: Any, visitor: str) -> Letter:
    number = str(sent.get("number")) if isinstance(sent, dict) else ""
    try:
        sender = id_of(str(sent["key"]))
        room, enclosure = str(sent.get("room") or sender), _enclosure(sender, sent)
        receipt = WRITER.submit(_write(room, sent, visitor), sender)
    except Unfinished:
        return _failed(number, Unavailable("The scores are still being worked out."))
    except (LookupError, TypeError, ValueError, OverflowError):
        return _failed(number, BadInput("The room could not read what this browser sent."))
    return Letter(number, receipt, room, sender, bool(sent.get("invites")), enclosure)


def _failed(number: str, cause: Exception) -> Letter:
    receipt = Future[Receipt]()
    receipt.set_exception(cause)
    return Letter(number, receipt)


def _enclosure(own_room: str, sent: dict[str, Any]) -> Callable[[str], str] | None:
    if sent["do"] == "handover":
        return partial(handover, key=str(sent["key"]))
    if sent["do"] == "results" and (room := AUDIENCE.reader.heard(own_room, PATIENCE).room):
        table = (classroom.results if classroom.Step.of(room.changes[-1]) else results)(room)
        return lambda _site: table
    return None


def _write(room: str, sent: dict[str, Any], visitor: str) -> Callable[[], Receipt]:
    key, device = str(sent["key"]), str(sent.get("device", ""))
    match sent["do"]:
        case "play":
            votes = [Vote(*map(str, each)) for each in sent["votes"][: limits.ROOM_VOTES]]
            return partial(STORE.play, room, key, str(sent["name"]), votes)
        case "close":
            return partial(STORE.close, room, key, device)
        case "rename" | "remove":
            name = str(sent["name"]) if sent["do"] == "rename" else None
            return partial(STORE.rule, room, key, str(sent["player"]), name, device)
        case "lock":
            return partial(STORE.lock, room, key, bool(sent["isLocked"]), device)
        case "take":
            return partial(STORE.take_over, room, key, device)
        case "handover" | "results":
            return partial(STORE.publish, room, key, (), device=device)
    games = sent["changes"][-limits.ROOM_GAMES - limits.ROOM_CHANGES :]
    changes = [Change(int(revision), str(game), str(link)) for revision, game, link in games]
    since, board = int(sent["since"]), _board(sent.get("board"))
    return partial(STORE.publish, room, key, changes, since, board, device, visitor)


def _board(sent: Any) -> Board:
    given = dict(sent or {})
    players, rulings = (
        {str(player): str(name) for player, name in dict(given.get(part, {})).items()}
        for part in ("players", "rulings")
    )
    votes = [(str(player), Vote(*map(str, vote))) for player, vote in given.get("votes", ())]
    born, serial = str(given.get("born", "")), int(given.get("serial", 0))
    return Board(born, serial, players, votes, rulings, bool(given.get("is_locked")))

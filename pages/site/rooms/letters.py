"""What a host's or a player's browser sends, and the answer. Neither redraws the page."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from typing import Any, NamedTuple

import streamlit as st

from gameshow_core import limits
from gameshow_core.errors import BadInput
from gameshow_core.rooms.board import Board
from gameshow_core.rooms.database import Unavailable
from gameshow_core.rooms.keys import id_of
from gameshow_core.rooms.room import Change, Vote
from gameshow_core.rooms.store import Receipt
from pages.site.rooms import scripts
from pages.site.rooms.invitation import invitation
from pages.site.rooms.service import AUDIENCE, STORE, WRITER
from pages.widgets.host import mount
from pages.widgets.host.sessions import Sessions

_PATIENCE = 1.0  # seconds; the browser then asks again
_SLOW = "The rooms’ database is slow to answer."


class _Letter(NamedTuple):
    number: str
    room: str
    sender: str
    invites: bool
    receipt: Future[Receipt]


def mailbox() -> None:
    waits = iter([0.0])  # not while the whole page is being drawn

    @st.fragment
    def draw() -> None:
        answer = _answer(next(waits, _PATIENCE))
        data = {"rooms": scripts(), "answer": answer}
        mount("rooms", "mailbox", data, on_letter_change=lambda: None)

    draw()


def _answer(patience: float) -> dict[str, object] | None:
    sent = st.session_state.get("mailbox", {}).get("letter")
    if not isinstance(sent, dict):
        return None
    number, letter = str(sent.get("number")), st.session_state.get("letter")
    if letter and letter.number != number:
        wait([letter.receipt], patience)  # one at a time, so that none pile up behind a hang
    if not letter or (letter.number != number and letter.receipt.done()):
        letter = st.session_state["letter"] = _post(number, sent)
    if letter.number != number or wait([letter.receipt], patience).not_done:
        return {"number": number, "trouble": AUDIENCE.reader.trouble or _SLOW} if patience else None
    try:
        receipt = letter.receipt.result()
    except Unavailable as trouble:
        return {"number": number, "trouble": str(trouble)}
    except BadInput as refusal:
        return {"number": number, "refusal": str(refusal)}
    html = invitation(letter.room) if letter.invites and receipt.revision else None
    ids = {"number": number, "room": letter.room, "sender": letter.sender}
    board = receipt.board and receipt.board._asdict()
    return {**ids, "invitation": html, **receipt._asdict(), "board": board}


def _post(number: str, sent: dict[str, Any]) -> _Letter:
    try:
        sender = id_of(str(sent["key"]))
        room = str(sent.get("room") or sender)
        receipt = WRITER.submit(_write(room, sent), sender, Sessions.this())
    except (KeyError, TypeError, ValueError, OverflowError):
        room, sender, receipt = "", "", Future()
        receipt.set_exception(BadInput("The room could not read what this browser sent."))
    return _Letter(number, room, sender, bool(sent.get("invites")), receipt)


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

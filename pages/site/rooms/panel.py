"""A follower's dialog: their name, the votes, the scoreboard and their delay."""

import json
from collections.abc import Mapping

from markupsafe import Markup

from gameshow_core import limits
from gameshow_core.rooms.quiz import episode_of
from gameshow_core.rooms.room import Room
from pages.site.rooms.classroom.wording import SEEN_BY
from pages.site.rooms.following import JOIN, Follower, joining
from pages.site.rooms.parameters import DELAY, PANEL, PAUSE
from pages.site.rooms.votes import Votes
from pages.widgets import fields
from pages.widgets.actions import GAP, change
from pages.widgets.markup import button, tag

_LOCKED = "The host has locked this room to newcomers."
_STORED = (
    "The server keeps them until the host closes the room, or for "
    f"{limits.ROOM_IDLE_DAYS} days after its last event."
)


def panel(follower: Follower, votes: Votes | None) -> Markup:
    close = button("gs-quiet", change({PANEL.name: None}), "Close")
    delay = fields.box(
        DELAY.label,
        f"{follower.settings.lag.delay:g}",
        change({DELAY.name: GAP, PAUSE.name: None}),
        DELAY,
        help="If your picture runs behind the host’s, wait this long for each event.",
    )
    room, naming = follower.seat.heard.room, votes and _name_form(follower, votes)
    if room and follower.lesson:
        naming = name_form(room, "Use this name", {"along": "1"}, SEEN_BY)
    return tag(
        "div.gs-share-box.gs-room-panel",
        tag("div.gs-card-head", tag("h2", "This room"), close),
        tag("div", naming),
        None if follower.lesson and not follower.settings.lag.delay else delay,
        tag("div.gs-room-scores", *(_scores(votes) if votes else ())),
        tag(
            "div.gs-row",
            votes and button("gs-button", {"do": "saveCopy"}, "Save a copy"),
            tag("a.gs-button", "Leave the room", href="./", data_go=True),
        ),
    )


def _name_form(follower: Follower, votes: Votes) -> Markup:
    first: Mapping[str, str | None] = {}
    if not votes.page.viewer.along:  # a decision whose advice is on screen is not asked
        first = joining(votes.answered)
    elif follower.query.get(PANEL.name) == JOIN:  # whose link does not say so yet
        first = {name: follower.query.get(name) for name in ("along", "picks")}
    label = "Play along" if first else "Use this name"
    return name_form(votes.room, label, first, "Everyone in the room sees your name and score.")


def name_form(room: Room, label: str, first: Mapping[str, str | None], seen_by: str) -> Markup:
    """static/player.js fills it in and sends it, and then puts `first` in the link."""
    name = tag(
        "input",
        name="player",
        aria_label="Your name",
        placeholder="Your name",
        autocomplete="nickname",
        enterkeyhint="go",
    )
    return tag(
        "form.gs-room-name",
        tag("div.gs-box", name),
        tag("button.gs-button.primary", label, type="submit"),
        tag("p.gs-complaint", data_keep=True, role="alert"),
        room.is_locked and tag("p.gs-note.gs-locked", _LOCKED),
        tag("p.gs-note", f"{seen_by} {_STORED}"),
        data_begin=json.dumps(change({**first, PANEL.name: None})),
    )


def _scores(votes: Votes) -> list[Markup]:
    if not votes.room.players:
        return []
    last = votes.picked[-1][0] if votes.picked else None
    voted = (
        [tag("h3", "How the room voted"), votes.bars(last)] if last and votes.count(last) else []
    )
    gap = episode_of(votes.change.link).gap
    header = ("Player", "Points", "Best picks", "Given up this game")
    rows = (
        tag(
            "tr",
            tag("th", tag("small", each.place), votes.name(each), scope="row"),
            *(
                tag("td", x)
                for x in (each.points, f"{each.best} of {each.picks}", gap(each.given_up))
            ),
            data_player=each.player or None,
        )
        for each in votes.standings
    )
    head = tag("thead", tag("tr", *(tag("th", name, scope="col") for name in header)))
    table = tag("table", head, tag("tbody", *rows))
    board = tag("div.gs-table", table, tabindex=0, role="group", aria_label="Scoreboard")
    return [*voted, tag("h3", "Scoreboard"), board, tag("p.gs-note", votes.rules)]

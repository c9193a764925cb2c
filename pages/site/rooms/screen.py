"""The big screen: the live view, played along by the whole room, beside votes and scores.

It never shows the best choice, or how people voted, before the contestant has chosen.
"""

from urllib.parse import urlsplit

from markupsafe import Markup

from gameshow_core.play.moves import has_ended
from gameshow_core.rooms.scores import podium
from gameshow_core.text.words import count
from pages.site.rooms.classroom import board
from pages.site.rooms.following import JOIN, Follower
from pages.site.rooms.invitation import SLEEPY, link_of
from pages.site.rooms.parameters import DELAY, PANEL, SCREEN
from pages.site.rooms.votes import Votes
from pages.site.share import qr_code
from pages.widgets.markup import tag

_LEADERS, _ON_A_STEP = 10, 3
_LOCKED = tag("section", tag("h2", "The room is locked"), tag("p", "No new players can join."))
_NOT_YET = "It opens once the host has entered the game so far."


def side(follower: Follower, votes: Votes | None) -> Markup:
    """An overlay has no invitation: who may join is for the streamer to say."""
    room, is_big = follower.seat.heard.room, follower.settings.screen == "big"
    beside = tag(
        "aside.gs-big-side",
        is_big and room and (_LOCKED if room.is_locked else _invitation(follower)),
        *((_vote(votes), _leaders(votes)) if votes else ()),
        room and follower.lesson and board.progress(room, follower.lesson),
        is_big and SLEEPY,
        aria_label="The room",
    )
    return beside + _podium(votes) if votes else beside


def _podium(votes: Votes) -> Markup:
    """Once a game has ended, and until the next begins."""
    episode = votes.page.episode
    if not (has_ended(episode.rules, episode.log) and (steps := podium(votes.standings))):
        return Markup()
    items = (
        tag(
            "li",
            tag("p", *map(votes.name, tied[:_ON_A_STEP]), _more(len(tied) - _ON_A_STEP)),
            tag("div", tag("b", place), count(tied[0].points, "point")),
            data_place=place,
        )
        for place, tied in steps.items()
    )
    return tag("section.gs-podium", tag("ol", *items), aria_label="Podium")


def _more(others: int) -> Markup | None:
    return tag("small", f"and {others} more") if others > 0 else None


def _invitation(follower: Follower) -> Markup:
    link, delay = link_of(follower.site, follower.seat.room), follower.settings.lag.delay
    late = f"&{DELAY.name}={delay:g}" * bool(delay)
    scanned = f"{link}&{SCREEN.name}=near&{PANEL.name}={JOIN}{late}"
    about = "Say what you would do, before the contestant does."
    if follower.lesson:  # which asks for a name itself
        scanned, about = link, "Ten quick choices show how much risk you like."
    code, address = qr_code(scanned), urlsplit(link)
    words = tag(
        "div",
        tag("h2", "Scan to play"),
        tag("p", about),
        tag("p.gs-note", f"{address.netloc}{address.path}\n?{address.query}"),
    )
    return tag("section.gs-big-join", code, words)


def _vote(votes: Votes) -> Markup | None:
    if votes.open and not votes.asking:
        why = "Its answer has been on this screen." if votes.open.is_closed else _NOT_YET
        title = "This vote is closed" if votes.open.is_closed else "No vote yet"
        return tag("section", tag("h2", title), tag("p", why))
    parts = []
    if votes.asking:
        cast, players = votes.count(votes.asking).total(), len(votes.room.players)
        heading = tag("h2", "Vote now", tag("span", f"{cast} of {players} in" if players else ""))
        parts += [heading, tag("div.gs-meter", style=f"--share:{cast / max(players, 1):.0%}")]
    if made := votes.made:
        decision, (_, theirs) = made[-1]
        marks = {theirs.best.event: ["best"]}
        own = ["best"] * (theirs.chosen.best and theirs.chosen.event != theirs.best.event)
        marks.setdefault(theirs.chosen.event, own).append("contestant")
        if votes.asking and votes.count(decision):
            parts += [tag("h3", "Last time"), votes.bars(decision, marks)]
        elif not votes.asking:
            title = "How you voted" if votes.count(decision) else "Nobody voted"
            parts += [tag("h2", title), votes.bars(decision, marks)]
    return tag("section", *parts) if parts else None


def _leaders(votes: Votes) -> Markup:
    rows = (
        tag("li", tag("small", each.place), votes.name(each), tag("b", each.points))
        for each in votes.standings[:_LEADERS]
    )
    heading = tag("h2", "Scoreboard", tag("span", count(len(votes.room.players), "player")))
    return tag("section.gs-big-scores", heading, tag("ol", *rows))

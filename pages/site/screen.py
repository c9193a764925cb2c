"""From a link to the screen. Pages, the first HTML, taps and previews all come this way."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from markupsafe import Markup

from gameshow_core.compute.work import Unfinished
from gameshow_core.errors import BadInput, BadParameter
from gameshow_core.play.episode import VERSION, Episode
from gameshow_core.play.replay import replay
from gameshow_core.shows import SHOWS
from pages.live.console import Console
from pages.live.view import Body, Live, body_of, chosen_panel, working_body
from pages.site import embed, rooms
from pages.site.navigation import bar
from pages.site.reading import FATAL, Link, Opened, open_page
from pages.site.settings import caption
from pages.widgets.actions import Step, change
from pages.widgets.markup import Pieces, button, tag
from pages.widgets.page import View
from pages.widgets.site import href, schema
from pages.widgets.text import alert

if TYPE_CHECKING:
    from pages.site.rooms.seat import Seat
    from pages.site.rooms.view import RoomParts

_STRIP = tag("div", data_keep=True, data_room_strip=True)


@dataclass(frozen=True)
class Sent:
    """What the browser draws (static/draw/screen.js)."""

    page: str
    query: Mapping[str, str]  # as it arrived, by which a late answer is known
    bar: Markup  # with any problem under it
    body: Body | None  # None for a view that only Streamlit draws
    room: "RoomParts | None"
    styles: tuple[str, ...]
    caption: Mapping[str, str]
    respelled: str | None  # the link as it was read, where that is not how it arrived
    action: Step | None  # for the browser to take
    is_in_play: bool  # a game that has not ended, for which the screen stays awake
    has_more: bool  # for Streamlit to draw
    is_whole: bool  # if not, asking again brings more


@dataclass(frozen=True)
class Screen:
    sent: Sent
    opened: Opened
    console: Console | None
    fault: BadInput | None  # that kept the game from being solved


def screen_of(
    link: Link,
    seat: "Seat | None" = None,
    view_of: Callable[[Episode], View] | None = None,
    is_finishing: bool = False,
) -> Screen:
    """`seat` is the room as this process has heard it, for a link that follows one.

    It waits for a solve only as long as the caller's patience. What would hold the verdict up is
    left out, until someone asks again with `is_finishing`.
    """
    room, console, body, fault, is_whole = None, None, None, None, True
    if seat:
        from pages.site.rooms.view import followed

        opened, room, is_whole = followed(link, seat)
    else:
        opened = open_page(link.page, link.query, view_of)
    if room and room.instead:
        body = Body(room.instead)
    elif live := _live(opened):
        try:
            console = live.console(opened.page)
            if is_finishing and not console.is_whole:
                with suppress(Unfinished):
                    console.finish()
                    console = live.console(opened.page, console.game)
            body, is_whole = body_of(console), console.is_whole
        except Unfinished as work:
            console, body, is_whole = None, working_body(live.own, opened.page, work), False
        except BadInput as error:
            console, fault = None, error
    is_embed = embed.kind_of(link) == "embed"
    has_ended = bool(console and console.game.payout is not None)
    sent = Sent(
        page=link.page,
        query=link.arrived,
        bar=(embed.bar if is_embed else bar)(opened.page) + _STRIP + _problems(link, opened, fault),
        body=body or (embed.NO_GAME if is_embed else None),
        room=room,
        styles=opened.page.styles,
        caption=caption(opened.page),
        respelled=None if seat else _respelled(link, opened),
        action=opened.action,
        is_in_play=bool(body and not has_ended and (not seat or seat.heard.is_open)),
        has_more=bool(not body or opened.share or (console and chosen_panel(console))),
        is_whole=is_whole,
    )
    return Screen(sent, opened, console, fault)


def screens_ahead(
    here: Link, links: Iterable[Link], seat: "Seat | None"
) -> Iterator[Pieces | None]:
    """Verdict, chart and keys for each of the links that the keys `here` lead to, if at hand."""
    earlier = None  # which most of them carry on
    with suppress(Unfinished, BadInput):
        earlier = replay(_cut(here, seat).page.episode)
    for link in links:
        try:
            opened = _cut(link, seat)
            live = _live(opened)
            yield live.console(opened.page, earlier).first_screen if live else None
        except (Unfinished, BadInput):
            yield None


def site_facts() -> dict[str, object]:
    """What a browser needs once, beside its screens."""
    return {"site": schema(), "rooms": rooms.scripts()}


def _cut(link: Link, seat: "Seat | None") -> Opened:
    if not seat:
        return open_page(link.page, link.query)
    from pages.site.rooms.following import Follower

    return Follower.of(link, seat).opened()


def _live(opened: Opened) -> Live | None:
    return opened.view if isinstance(opened.view, Live) and not opened.is_refused else None


def _problems(link: Link, opened: Opened, fault: BadInput | None) -> Markup:
    problems = opened.page.problems
    listed = [each for each in problems if each.name in FATAL] or problems
    alerts = [alert(str(each), _mend(link.page, each)) for each in listed]
    alerts += [alert(str(each)) for each in (link.query.doubt, fault) if each]
    return tag("div.gs-problems", *alerts) if alerts else Markup()


def _mend(page: str, problem: BadParameter) -> Markup:
    if problem.name == "link":
        return tag("a.gs-button", "Start afresh", href=href(page, {}), data_go=True)
    if problem.name == "v":
        return button("gs-button", change(v=str(VERSION)), "Try it anyway")
    label = "Keep the rest" if problem.mended else "Use the default"
    return button("gs-button", change({problem.name: problem.mended}), label)


def _respelled(link: Link, opened: Opened) -> str | None:
    if link.query.doubt or any(each.name in (*FATAL, "log") for each in opened.page.problems):
        return None
    read = dict(link.query)
    if "log" in read and not opened.action:
        read["log"] = "-".join(opened.whole.log)
    if read.get("show", "").lower() in SHOWS:
        read["show"] = read["show"].lower()
    return None if read == link.arrived else href(opened.page.name, read)

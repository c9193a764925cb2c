"""How a link looks in a chat: its Open Graph and Twitter tags, and their picture."""

import re
from functools import cache
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import Response

from gameshow_core.shows import SHOWS
from gameshow_core.text.query import query
from pages.charts.plain import png
from pages.live.console import Console
from pages.site import rooms
from pages.site.reading import Link
from pages.site.rooms.parameters import ROOM
from pages.site.screen import Screen, screen_of
from pages.site.serving.calls import patiently
from pages.widgets.component import STATIC
from pages.widgets.markup import tag
from pages.widgets.site import NAME, titles

FONT = "fonts/SourceSans3VF-Upright.woff2"
_PATIENCE = 3.0  # seconds
LINE = "Exact odds, the best choice and what it is worth."
_UNSPOILED = "Follow the game for yourself. No spoilers here."
_INVITING = "Follow the game live, and say what you would do."
_pictures: LRUCache[Link, bytes] = LRUCache(4 * 2**20, getsizeof=len)
_painting = Lock()  # a picture takes 15 MB to paint


class Preview(NamedTuple):
    title: str
    headline: str
    detail: str = ""
    console: Console | None = None  # whose chart may be shown


def preview_of(link: Link, screen: Screen) -> Preview:
    """A whole chat sees it, so it shows a game only if the link hides none of it."""
    name, console, opened = link.page, screen.console, screen.opened
    if screen.sent.room:
        return Preview("Watch together", _INVITING)
    if not opened.is_plain:
        return Preview(titles()[name], _UNSPOILED)
    if not console or console.game.problem or opened.page.problems or link.query.doubt:
        return Preview(titles()[name], LINE, SHOWS[name].line if name in SHOWS else "")
    return Preview(console.page.title, console.verdict.headline, console.verdict.detail, console)


def tags(link: Link, screen: Screen, shown: Preview) -> Markup:
    picture = f"{link.site}{link.page}.png"
    # A cold game's picture is asked for later, when it may have been solved.
    if screen.sent.room:
        picture += f"?{ROOM}=any"
    elif link.query and link.page in SHOWS:
        picture += f"?{query(link.query)}" if screen.opened.is_plain else "?at=0"
    title = f"{shown.title}: {shown.headline}" if shown.console else shown.title
    words = " ".join((shown.detail or shown.headline).split())
    about = f"Chart. {shown.console.title}" if shown.console else shown.title
    both = {"title": title, "description": words, "image": picture, "image:alt": about}
    graph = {**both, "type": "website", "site_name": NAME}
    graph |= {"image:width": str(png.WIDTH), "image:height": str(png.HEIGHT)}
    twitter = {**both, "card": "summary_large_image"}
    return Markup().join(
        [
            tag("title", title),
            tag("meta", name="description", content=words),
            *(tag("meta", property=f"og:{key}", content=text) for key, text in graph.items()),
            *(tag("meta", name=f"twitter:{key}", content=text) for key, text in twitter.items()),
        ]
    )


@cache
def palette(theme: str = "light") -> dict[str, str]:
    light, dark, *_ = (STATIC / "styles/theme.css").read_text("utf-8").split("}")
    return dict(re.findall(r"(--[\w-]+): (.+);", dark if theme == "dark" else light))


@cache
def _looks() -> png.Looks:
    return png.Looks({f"var({name})": each for name, each in palette().items()}, STATIC / FONT)


def _painted(shown: Preview) -> bytes:
    console = shown.console
    tone, figure = (console.verdict.tone, console.figure) if console else ("", None)
    # A game's own title may be in any script. The chat shows it beside the picture in any case.
    title = shown.title
    if console and not png.can_write(_looks(), title):
        title = console.page.episode.show.title + console.page.label
    with _painting:
        return png.png(_looks(), title, shown.headline, tone, figure)


async def respond(request: Request, name: str) -> Response:
    link = Link.of(name, request.url.query)

    def paint() -> tuple[bytes, bool]:
        screen = screen_of(link, rooms.seat_of(link))
        return _painted(preview_of(link, screen)), bool(screen.console) or screen.sent.is_whole

    picture, is_final = _pictures.get(link), True
    if picture is None:
        picture, is_final = await patiently(_PATIENCE, paint, is_person=False)
        if is_final:
            _pictures[link] = picture
    caching = "public, max-age=86400" if is_final else "no-store"
    return Response(picture, headers={"Cache-Control": caching}, media_type="image/png")

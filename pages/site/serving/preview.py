"""How a link looks in a chat: its Open Graph and Twitter tags, and their picture."""

import re
from functools import cache, partial
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from markupsafe import Markup
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from gameshow_core.compute.work import patience
from gameshow_core.shows import SHOWS
from gameshow_core.text.query import Query
from gameshow_core.text.query import query as written
from pages.charts.plain import png
from pages.live.console import Console
from pages.site.glance import live_view_of, open_link, within
from pages.site.rooms import ROOM
from pages.widgets.host import STATIC, bundle
from pages.widgets.markup import tag
from pages.widgets.site import NAME, titles

_PATIENCE = 3.0  # seconds
_LINE = "Exact odds, the best choice and what it is worth."
_UNSPOILED = "Follow the game for yourself. No spoilers here."
_INVITING = "Follow the game live, and say what you would do."
_SECRETIVE = {"sealed", ROOM, "along", "at", "real"}  # a what-if holds the real game too
_pictures: LRUCache[object, bytes] = LRUCache(4 * 2**20, getsizeof=len)
_painting = Lock()  # a picture takes 15 MB to paint


class Preview(NamedTuple):
    title: str
    headline: str
    detail: str = ""
    console: Console | None = None  # whose chart may be shown


def preview_of(name: str, query: Query, console: Console | None = None) -> Preview:
    if name == "home" and ROOM in query:
        return Preview("Watch together", _INVITING)
    if _SECRETIVE & set(query):
        return Preview(titles()[name], _UNSPOILED)
    if not console or console.game.problem:
        return Preview(titles()[name], _LINE, SHOWS[name].line if name in SHOWS else "")
    return Preview(console.page.title, console.verdict.headline, console.verdict.detail, console)


def _site_address(request: Request) -> str:
    """As the visitor sees it, by the word of a proxy if there is one."""
    told = request.headers
    scheme = "https" if told.get("x-forwarded-proto", request.url.scheme) == "https" else "http"
    prefix = told.get("x-forwarded-prefix", "").rstrip("/")
    return f"{scheme}://{request.url.netloc}{prefix}{bundle.root_path()}"


def tags(request: Request, name: str, console: Console | None) -> Markup:
    query = Query(request.url.query)
    shown, picture = preview_of(name, query, console), f"{_site_address(request)}{name}.png"
    # A cold game's picture is asked for later, when it may have been solved.
    if query and name in SHOWS:
        picture += "?at=0" if _SECRETIVE & set(query) else f"?{written(query)}"
    elif name == "home" and ROOM in query:
        picture += f"?{ROOM}=any"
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
def _looks() -> png.Looks:
    light = (STATIC / "styles/theme.css").read_text("utf-8").partition("}")[0]
    palette = {f"var({name})": value for name, value in re.findall(r"(--[\w-]+): (.+);", light)}
    return png.Looks(palette, bundle.FOLDER / bundle.font())


def _painted(shown: Preview) -> bytes:
    console = shown.console
    tone, figure = (console.verdict.tone, console.figure) if console else ("", None)
    # A game's own title may be in any script. The chat shows it beside the picture in any case.
    title = shown.title
    if console and not png.can_write(_looks(), title):
        title = console.page.episode.show.title + console.page.label
    with _painting:
        return png.png(_looks(), title, shown.headline, tone, figure)


@cached(_pictures, lock=Lock())
def _picture(name: str, query: Query) -> bytes:
    opened = open_link(name, query)
    live = live_view_of(opened, query)
    with patience(_PATIENCE, is_person=False):
        console = live.console(opened.page) if live else None
    return _painted(preview_of(name, query, console))


async def respond(request: Request, name: str) -> Response:
    query = Query(request.url.query)
    found = await within(_PATIENCE, partial(_picture, name, query))
    caching = "public, max-age=86400" if found else "no-store"
    found = found or await run_in_threadpool(_painted, preview_of(name, query))
    return Response(found, headers={"Cache-Control": caching}, media_type="image/png")

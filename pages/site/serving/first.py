"""A page's first HTML: the live view itself, whose keys work while Streamlit loads behind it."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from urllib.parse import parse_qsl

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import Response

from gameshow_core.compute.work import patience
from gameshow_core.errors import BadInput
from gameshow_core.shows import SHOWS
from gameshow_core.text.query import Query
from pages.live.console import Console
from pages.live.view import answer
from pages.site import ahead, rooms
from pages.site.glance import live_view_of, open_link, within
from pages.site.serving import files, preview
from pages.site.shell import shell_of
from pages.widgets import host
from pages.widgets.host import bundle
from pages.widgets.markup import tag
from pages.widgets.site import href

_PATIENCE = 0.4  # seconds
_SHEETS = ("theme", "streamlit", "parts", "fields", "console", "first", "first-paint")
_TEMPLATE = Markup((Path(__file__).parent / "first.html").read_text("utf-8"))
_EARLY = (Path(__file__).parent / "early.js").read_text("utf-8")


@dataclass
class _Parts:
    data: dict[str, object] = field(default_factory=dict)  # for static/draw/first.js
    bar: object = ""
    styles: tuple[str, ...] = ()
    console: Console | None = None
    body: object = None
    is_late: bool = False  # whether asking again may bring more


def _parts(name: str, text: str) -> _Parts:
    query = Query(text)
    opened = open_link(name, query)
    # Streamlit keeps these to itself.
    given = {key: value for key, value in parse_qsl(text, True) if not key.startswith("embed")}
    shell = shell_of(opened, query, given)
    parts = _Parts(bar=shell.pop("html"), styles=opened.page.styles)
    # A room's link has not been read, and so cannot be respelled.
    parts.data["shell"] = shell | {"respelled": None} if rooms.ROOM in query else shell
    if live := live_view_of(opened, query):
        with suppress(TimeoutError, BadInput), patience(_PATIENCE, is_person=False):
            console = live.console(opened.page)
            data = answer(console, given)
            parts.console, parts.body, parts.data["console"] = console, data.pop("html"), data
            parts.data["ahead"] = ahead.packed(console, opened, given)
        parts.is_late = not parts.console
    return parts


def _opening(name: str, query: Query, is_late: bool) -> Markup:
    """In the place of a page that only Streamlit draws. A show's live view need not wait for it."""
    about = preview.preview_of(name, query)
    shows = SHOWS.values() if name == "home" and rooms.ROOM not in query else ()
    links = [tag("a.gs-button", x.title, href=href(x.name, {}), data_go=x.name) for x in shows]
    return tag(
        "div.gs-opening",
        tag("h1", about.title),
        tag("p.gs-lead", about.detail or about.headline),
        tag("nav", *links, aria_label="Shows") if links else None,
        tag("p.gs-note", "Opening…", role="status"),
        tag("noscript", "This game is being worked out: reload in a moment.") if is_late else None,
    )


@cache
def _text(address: str) -> str:
    file = files.find(address)
    return file.read_text("utf-8") if file else ""


@cache
def _constants() -> dict[str, object]:
    ours = host.addresses()["static"]
    modules = [f"{ours}{module}" for module in host.modules()]
    preloads = [*modules, *bundle.scripts()[1:]]
    return {
        "preloads": Markup().join(tag("link", rel="modulepreload", href=x) for x in preloads),
        "loader": Markup(host.LOADER),
        "early": Markup(_EARLY),
        "rooms": Markup(_text(f"{rooms.scripts()}early.js")),
        "settings": Markup(bundle.SETTINGS),
        "script": bundle.scripts()[0],
        "sheet": bundle.sheet(),
        "font": bundle.font(),
    }


def _html(request: Request, name: str, parts: _Parts) -> str:
    shared = (f"{host.addresses()['static']}styles/{sheet}.css" for sheet in _SHEETS)
    sheets = (*shared, *parts.styles, f"{rooms.scripts()}rooms.css")
    data = json.dumps({**host.addresses(), **parts.data, "isLate": parts.is_late}, allow_nan=False)
    return _TEMPLATE % {
        **_constants(),
        "tags": preview.tags(request, name, parts.console),
        "styles": Markup("".join(map(_text, sheets))),
        "bar": parts.bar,
        "body": parts.body or _opening(name, Query(request.url.query), parts.is_late),
        "data": Markup(data.replace("<", r"\u003c")),  # so that nothing in it can end its script
    }


async def respond(request: Request, name: str) -> Response:
    parts = await within(_PATIENCE, partial(_parts, name, request.url.query))
    parts = parts or _Parts(is_late=True)
    coding = files.coding_for(request)
    body = files.packed(_html(request, name, parts).encode(), coding)
    return files.response(body, coding, "text/html", "no-cache")

"""A page's first HTML: its screen, whose keys work while Streamlit loads behind it."""

import logging
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp

from gameshow_core.shows import SHOWS
from pages.shows import styles_of
from pages.site import embed, rooms
from pages.site.navigation import plain_bar
from pages.site.reading import Link
from pages.site.screen import Screen, screen_of, site_facts
from pages.site.serving import files, oembed, preview
from pages.site.serving.calls import fetched, patiently, site_address
from pages.widgets import component, my_games
from pages.widgets.markup import tag
from pages.widgets.site import NAME, href, titles

_PATIENCE = 0.4  # seconds
_SHEETS = ("theme", "streamlit", "parts", "fields", "console", "app", "first", "first-paint")
_TEMPLATE = Markup((Path(__file__).parent / "first.html").read_text("utf-8"))
_EARLY = (Path(__file__).parent / "early.js").read_text("utf-8")
_streamlits: dict[str, Markup] = {}


async def respond(request: Request, name: str, app: ASGIApp) -> Response | None:
    """None if it fails: Streamlit's own page then says why."""
    link, coding = (
        Link.of(name, request.url.query, site_address(request)),
        files.coding_for(request),
    )
    if not _streamlits:
        _streamlits.update(_taken_apart((await fetched(app, request, ""))[1].decode()))

    def work() -> bytes:
        return files.packed(_html(link, screen_of(link, rooms.seat_of(link))).encode(), coding)

    try:
        # A crawler asks for this too. A person's browser goes on to ask for itself.
        body = await patiently(_PATIENCE, work, is_person=False)
    except Exception:
        logging.getLogger(__name__).exception("A link's first HTML failed.")
        return None
    return files.response(body, coding, "text/html", "no-store")


def _taken_apart(page: str) -> dict[str, Markup]:
    """Streamlit's own page, so that ours can come first and none of it holds up the first paint."""
    page = re.sub("<!--.*?-->|<noscript>.*?</noscript>", "", page, flags=re.S)
    head, _, body = page.partition("<body>")
    tags = re.findall("<link[^>]*>|<script.*?</script>", head, re.S)
    sheets = [each for each in tags if 'rel="stylesheet"' in each]
    rest = [each for each in tags if each not in sheets and 'as="font"' not in each]
    unhurried = """<link media="print" onload="media = 'all'" """
    return {
        "their_sheets": Markup("".join(each.replace("<link ", unhurried) for each in sheets)),
        "their_body": Markup(body.partition("</body>")[0].strip()),
        "their_scripts": Markup("".join(rest)),
    }


def _html(link: Link, screen: Screen) -> str:
    sent, alone, shown = screen.sent, embed.kind_of(link), preview.preview_of(link, screen)
    # The script takes the markup from the page, so that it is sent once.
    bare = replace(sent, bar=Markup(), body=sent.body and replace(sent.body, html=Markup()))
    tags = preview.tags(link, screen, shown) + (oembed.discovery(link) if not alone else "")
    return _page(
        alone,
        tags,
        sent.styles,
        {"begins": "draw/first.js", "screen": bare},
        bar=sent.bar,
        body=sent.body.html if sent.body else _opening(link, shown),
    )


def offline_page() -> str:
    """It stands in for every page, so its script draws the one that the address names."""
    data = {"begins": "draw/offline.js", "bars": {page: plain_bar(page) for page in titles()}}
    styles = [*my_games.styles(), *(each for show in SHOWS.values() for each in styles_of(show))]
    return _page("offline", tag("title", NAME), styles, data, bar=Markup(), body=Markup())


def _page(
    alone: str | None,
    tags: Markup,
    styles: Sequence[str],
    data: Mapping[str, object],
    **parts: Markup,
) -> str:
    """One that stands `alone` has no Streamlit, and only the site's own can be installed."""
    static = component.addresses()["static"]
    own = (f"{static}styles/{each}.css" for each in (*_SHEETS, *["alone"] * bool(alone)))
    sheets = (*own, *styles, f"{rooms.scripts()}rooms.css")
    text = component.as_json({**component.addresses(), **site_facts(), **data}).decode()
    return _TEMPLATE % {
        **_constants(),
        **(dict.fromkeys(_taken_apart(""), "") if alone else _streamlits),
        **parts,
        "alone": alone or "",
        "tags": tags + (_installable() if alone in (None, "offline") else ""),
        "styles": Markup("".join(map(_text, sheets))),
        "data": Markup(text.replace("<", r"\u003c")),  # so that nothing in it can end its script
    }


@cache
def _installable() -> Markup:
    """installing.py answers for these."""
    colours = (
        tag(
            "meta",
            name="theme-color",
            content=preview.palette(theme)["--paper"],
            media=f"(prefers-color-scheme: {theme})",
        )
        for theme in ("light", "dark")
    )
    manifest = tag(
        "link", rel="manifest", href="manifest.webmanifest", crossorigin="use-credentials"
    )
    return Markup().join(
        [manifest, tag("link", rel="apple-touch-icon", href="icon-180.png"), *colours]
    )


def _opening(link: Link, shown: preview.Preview) -> Markup:
    """In the place of a page that only Streamlit draws. A show's live view need not wait for it."""
    shows = SHOWS.values() if link.page == "home" else ()
    links = [tag("a.gs-button", x.title, href=href(x.name, {}), data_go=x.name) for x in shows]
    return tag(
        "div.gs-opening",
        tag("h1", shown.title),
        tag("p.gs-lead", shown.detail or shown.headline),
        tag("nav", *links, aria_label="Shows") if links else None,
        tag("p.gs-note", "Opening…", role="status"),
    )


@cache
def _text(address: str) -> str:
    file = files.find(address)
    return file.read_text("utf-8") if file else ""


@cache
def _constants() -> dict[str, object]:
    static, scripts = component.addresses()["static"], sorted(component.STATIC.rglob("*.js"))
    modules = [each.relative_to(component.STATIC).as_posix() for each in scripts]
    preloads = (
        tag("link", rel="modulepreload", href=static + each)
        for each in modules
        if each != "loader.js"
    )
    return {
        "preloads": Markup().join(preloads),
        "loader": Markup(component.LOADER),
        "early": Markup(_text(f"{rooms.scripts()}early.js") + _EARLY),
        "font": static + preview.FONT,
    }

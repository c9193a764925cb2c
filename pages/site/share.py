"""The share box: a link, a line of text, the phone's share sheet and a QR code."""

from contextlib import suppress
from dataclasses import replace
from ipaddress import ip_address
from urllib.parse import urljoin, urlsplit

import segno
import streamlit as st
from markupsafe import Markup

from gameshow_core.play.along import score
from gameshow_core.play.episode import TITLE, Episode
from gameshow_core.shows import SHOWS
from gameshow_core.text.query import query
from pages.live.along import result
from pages.site.reading import Opened
from pages.widgets import fields
from pages.widgets.actions import change
from pages.widgets.host import mount, unframed
from pages.widgets.markup import button, tabs, tag
from pages.widgets.page import Page
from pages.widgets.site import href, titles

_MODES = {"here": "From here", "start": "From the start", "along": "Play along"}


def share_box(opened: Opened, line: str) -> None:
    page = opened.page
    is_game = page.name in SHOWS and page.episode.view == "live" and bool(opened.whole.log)
    mode = opened.share if is_game and opened.share in _MODES else "here"
    link = urljoin(site_root(st.context.url or ""), href(page.name, _shared(opened, mode)))
    line = _invitation(page, mode) or line
    is_titled = page.name in SHOWS and page.episode.view == "live" and not page.viewer.is_following
    html = tag(
        "div.gs-share-box",
        tag(
            "div.gs-card-head", tag("h2", "Share"), button("gs-quiet", change(share=None), "Close")
        ),
        tag("div", data_keep=True, data_room_section=True),
        is_game and tabs("What to share", "share", _MODES, mode),
        is_titled and fields.declared(page, TITLE, page.episode.title),
        tag("p", line),
        tag("input.gs-link", value=link, readonly=True, aria_label="Link"),
        tag(
            "div.gs-row",
            tag("button.gs-button.primary", "Copy link", type="button", data_copy=link),
            tag("button.gs-button", "Copy with text", type="button", data_copy=f"{line} {link}"),
            tag("button.gs-button", "Send…", type="button", data_send=True),
        ),
        tag("p.gs-note", data_keep=True, role="status"),
        (warning := reach_warning(link)) and tag("p.gs-alert", warning),
        qr_code(link),
    )
    mount("share", "share", {"html": html, "link": link, "line": line})


def site_root(address: str) -> str:
    """From the address that the viewer's browser reports, which no proxy can change."""
    root = unframed(address.partition("?")[0]).rstrip("/")
    above, _, last = root.rpartition("/")
    return f"{above if last in titles() and urlsplit(root).path else root}/"


def reach_warning(link: str) -> str | None:
    host = urlsplit(link).hostname or "localhost"
    this_machine, this_network = host.split(".")[-1] == "localhost", host.endswith(".local")
    with suppress(ValueError):
        address = ip_address(host)
        this_machine = address.is_loopback or address.is_unspecified
        this_network = address.is_private
    if this_machine:
        return (
            "Only this machine can open this address. For phones on your Wi-Fi, run "
            "gameshow --address 0.0.0.0 and open the Network URL that it prints. For anyone "
            "else, host the app: docs/hosting.md says how."
        )
    return "Only devices on your own network can open this address." if this_network else None


def _invitation(page: Page, mode: str) -> str | None:
    along = page.viewer.along
    if mode == "along" and along and along.picked and not along.asking:
        return result(page, score(page.episode.solver(), along.picked))
    return {
        "start": f"{page.title}: follow this game from the start.",
        "along": f"{page.title}: what would you have done? Play along from the start.",
    }.get(mode)


def _shared(opened: Opened, mode: str) -> dict[str, str]:
    """The game in its shortest form, if the page shows it, and the view's own settings."""
    page, whole, real = opened.page, opened.whole, opened.real

    def written(episode: Episode) -> dict[str, str]:
        if mode != "here":
            return replace(episode, at=None).sealed_params()
        is_hidden = opened.is_sealed and episode.at is not None
        return episode.sealed_params() if is_hidden else episode.params()

    if page.name in SHOWS:
        game = written(whole) | ({"along": "1"} if mode == "along" else {})
        if mode == "here" and page.viewer.along and (asking := page.viewer.along.asking):
            game["along"] = str(asking.number)  # or the link would answer the line's question
    elif opened.view.parts and "show" in page.typed:  # Home and Season only carry a game
        game = {"show": whole.show.name, **page.episode.params()}
    else:
        return whole.utility.params() | opened.settings
    if real:  # which keeps a what-if labelled as one
        game["real"] = query(written(real))
    private = {"rerate", *(() if mode == "here" else ("panel", "from"))}
    return game | {name: text for name, text in opened.settings.items() if name not in private}


def qr_code(link: str) -> Markup:
    try:
        code = segno.make(link, error="l", micro=False)
    except segno.DataOverflowError:
        return tag("p.gs-note", "This link is too long for a QR code.")
    picture = code.svg_data_uri(scale=4, border=4, light="white")
    return tag("img.gs-qr", src=picture, alt="QR code of the link")

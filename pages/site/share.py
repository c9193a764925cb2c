"""The share box: a link, a line of text, the phone's share sheet and a QR code."""

from contextlib import suppress
from dataclasses import replace
from ipaddress import ip_address
from urllib.parse import urljoin, urlsplit

import segno
import streamlit as st
from markupsafe import Markup

from gameshow_core.shows import SHOWS
from gameshow_core.text.query import query
from pages.site.reading import Opened
from pages.widgets.actions import change
from pages.widgets.host import mount, unframed
from pages.widgets.markup import button, tabs, tag
from pages.widgets.site import href, titles


def share_box(opened: Opened, line: str) -> None:
    page = opened.page
    is_game = page.name in SHOWS and page.episode.view == "live" and bool(opened.whole.log)
    from_start = is_game and opened.share == "start"
    link = urljoin(site_root(st.context.url or ""), href(page.name, _shared(opened, from_start)))
    line = f"{page.title}: follow this game from the start." if from_start else line
    starts = {"here": "From here", "start": "From the start"}
    html = tag(
        "div.gs-share-box",
        tag(
            "div.gs-card-head", tag("h2", "Share"), button("gs-quiet", change(share=None), "Close")
        ),
        tag("div", data_keep=True, data_room_section=True),
        is_game and tabs("What to share", "share", starts, "start" if from_start else "here"),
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


def _shared(opened: Opened, from_start: bool) -> dict[str, str]:
    """The game in its shortest form, if the page shows it, and the view's own settings."""
    page, whole, real = opened.page, opened.whole, opened.real
    if page.name not in SHOWS:
        # Of these pages, only those that compare attitudes draw on the game being followed.
        if not (opened.view.parts and "show" in page.typed):
            return whole.utility.params() | opened.settings
        game = {"show": whole.show.name, **page.episode.params()}
    else:
        game = (replace(whole, at=0) if from_start else whole).params()
    if real:  # which keeps a what-if labelled as one
        game["real"] = query(replace(real, at=0 if from_start else real.at).params())
    private = {"rerate", *(("panel", "from") if from_start else ())}
    return game | {name: text for name, text in opened.settings.items() if name not in private}


def qr_code(link: str) -> Markup:
    try:
        code = segno.make(link, error="l", micro=False)
    except segno.DataOverflowError:
        return tag("p.gs-note", "This link is too long for a QR code.")
    picture = code.svg_data_uri(scale=4, border=4, light="white")
    return tag("img.gs-qr", src=picture, alt="QR code of the link")

"""A room's link and QR code."""

from functools import lru_cache

import streamlit as st
from markupsafe import Markup

from pages.site.share import qr_code, reach_warning, site_root
from pages.widgets.markup import tag


def link_of(room: str, more: str = "") -> str:
    return f"{site_root(st.context.url or '')}?room={room}{more}"


@lru_cache(maxsize=64)
def code_of(link: str) -> Markup:
    return qr_code(link)


def invitation(room: str) -> Markup:
    link = link_of(room)
    screen = link_of(room, "&room-screen=big")
    return tag(
        "div.gs-invitation",
        tag("input.gs-link", value=link, readonly=True, aria_label="The room’s link"),
        tag(
            "div.gs-row",
            tag("button.gs-button.primary", "Copy room link", type="button", data_copy=link),
            tag("a.gs-button", "Big screen", href=screen, target="_blank"),
        ),
        code_of(link),
        (warning := reach_warning(link)) and tag("p.gs-alert", warning),
        data_room_link=link,
    )

"""A room's link and QR code."""

from markupsafe import Markup

from pages.site.share import qr_code, reach_warning
from pages.widgets.markup import tag


def link_of(site: str, room: str) -> str:
    return f"{site}?room={room}"


def invitation(site: str, room: str) -> Markup:
    link = link_of(site, room)
    screen = f"{link}&room-screen=big"
    return tag(
        "div.gs-invitation",
        tag("input.gs-link", value=link, readonly=True, aria_label="The room’s link"),
        tag(
            "div.gs-row",
            tag("button.gs-button.primary", "Copy room link", type="button", data_copy=link),
            tag("a.gs-button", "Big screen", href=screen, target="_blank"),
        ),
        qr_code(link),
        (warning := reach_warning(link)) and tag("p.gs-alert", warning),
        data_room_link=link,
    )

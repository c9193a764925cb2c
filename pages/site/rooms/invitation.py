"""A room's links and their QR codes: the one for everybody, and the host's secret one."""

from markupsafe import Markup

from pages.site.rooms.parameters import ROOM, SCREEN
from pages.site.share import qr_code, reach_warning
from pages.widgets.markup import tag

# Shown only where the browser cannot keep its screen awake (static/app/awake.js).
SLEEPY = tag(
    "p.gs-alert.gs-sleepy",
    "This browser will not keep the screen awake, so turn off sleep on the big screen’s device.",
    title="A browser keeps it awake only over https or on localhost, and not while saving battery.",
)
_SECRET = (
    "Secret: whoever opens this link or scans this code takes your room over. Keep it off the big "
    "screen, and send it to nobody."
)


def link_of(site: str, room: str) -> str:
    return f"{site}?{ROOM}={room}"


def invitation(site: str, room: str) -> Markup:
    link = link_of(site, room)
    screen, overlay = (f"{link}&{SCREEN.name}={each}" for each in ("big", "overlay"))
    return tag(
        "div.gs-invitation",
        tag("input.gs-link", value=link, readonly=True, aria_label="The room’s link"),
        tag(
            "div.gs-row",
            _copier("primary", "Copy room link", link),
            tag("a.gs-button", "Big screen", href=screen, target="_blank"),
        ),
        SLEEPY,
        qr_code(link),
        (warning := reach_warning(link)) and tag("p.gs-alert", warning),
        _copier("gs-routed", "Copy overlay link, for a stream", overlay),
        data_room_link=link,
    )


def handover(site: str, key: str) -> Markup:
    """The key is in the fragment, which a browser sends to no server and no log holds."""
    link = f"{site}#host={key}"
    return tag(
        "div.gs-invitation.gs-secret",
        tag("p.gs-alert", _SECRET),
        qr_code.__wrapped__(link),  # which no cache may keep
        _copier("danger", "Copy the secret link", link),
        (warning := reach_warning(link)) and tag("p.gs-note", warning),
    )


def _copier(style: str, label: str, link: str) -> Markup:
    return tag(f"button.gs-button.{style}", label, type="button", data_copy=link)

"""The share box: a link, a line of text, the phone's share sheet and a QR code."""

from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urljoin, urlsplit

import segno
from markupsafe import Markup

from gameshow_core.compute.memory import memo
from gameshow_core.play.along import score
from gameshow_core.play.episode import TITLE
from gameshow_core.shows import SHOWS
from pages.live.along import result
from pages.site import embed, sharing
from pages.site.reading import Opened
from pages.widgets import fields
from pages.widgets.actions import GAP, change
from pages.widgets.component import drawn_query, mount
from pages.widgets.markup import button, tabs, tag
from pages.widgets.page import Page
from pages.widgets.site import href, titles

_WEALTH = "share-wealth"  # asked afresh each time
_CLOSE = change({"share": None, _WEALTH: None})
_WITHHELD = "Without it, your friend’s figures are for the usual wealth, and may differ from yours."


def share_box(opened: Opened, line: str, site: str) -> None:
    page = opened.page
    ways = sharing.ways(opened)
    mode = opened.share if opened.share in ways else "here"
    params, private = sharing.shared(opened, mode), sharing.wealth_names(page)
    has_wealth, sends_wealth = bool(private & params.keys()), page.typed.get(_WEALTH) == "yes"
    if has_wealth and not sends_wealth:
        params = {name: text for name, text in params.items() if name not in private}
        line = f"{page.title if page.name in SHOWS else titles()[page.name]}: have a look."
    link = urljoin(site, href(page.name, params))
    line = _invitation(page, mode) or line
    is_titled = page.name in SHOWS and page.episode.view == "live" and not page.viewer.is_following
    frame = is_titled and embed.iframe(site, page.name, params, page.title)
    html = tag(
        "div.gs-share-box",
        tag("div.gs-card-head", tag("h2", "Share"), button("gs-quiet", _CLOSE, "Close")),
        tag("div", data_keep=True, data_room_section=True),
        len(ways) > 1 and tabs("What to share", "share", ways, mode),
        is_titled and fields.declared(page, TITLE, page.episode.title),
        has_wealth and _wealth_switch(sends_wealth),
        tag("p", line),
        tag("input.gs-link", value=link, readonly=True, aria_label="Link"),
        tag(
            "div.gs-row",
            tag("button.gs-button.primary", "Copy link", type="button", data_copy=link),
            tag("button.gs-button", "Copy with text", type="button", data_copy=f"{line} {link}"),
            tag("button.gs-button", "Send…", type="button", data_send=True),
            frame
            and tag("button.gs-button.gs-routed", "Copy embed", type="button", data_copy=frame),
        ),
        tag("p.gs-note", data_keep=True, role="status"),
        (warning := reach_warning(link)) and tag("p.gs-alert", warning),
        qr_code(link),
    )
    data = {"html": html, "link": link, "line": line, "close": _CLOSE, "query": drawn_query()}
    mount("share", "share", data)


def _wealth_switch(is_on: bool) -> Markup:
    tick = fields.tick("Send the wealth that I typed", is_on, change({_WEALTH: GAP}))
    return tag("div.gs-field.switch", tick, tag("p.gs-note", _WITHHELD))


def site_root(address: str) -> str:
    """From the address that the viewer's browser reports, which no proxy can change."""
    # Community Cloud shows the app in a frame under /~/+/.
    root = address.partition("?")[0].replace("/~/+", "").rstrip("/")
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


@memo(64)  # a big screen is drawn at every vote
def qr_code(link: str) -> Markup:
    try:
        code = segno.make(link, error="l", micro=False)
    except segno.DataOverflowError:
        return tag("p.gs-note", "This link is too long for a QR code.")
    picture = code.svg_data_uri(scale=4, border=4, light="white")
    return tag("img.gs-qr", src=picture, alt="QR code of the link")

"""A screen that stands alone, with no Streamlit behind it: in a blog's frame, or over a stream."""

from collections.abc import Mapping

from markupsafe import Markup

from gameshow_core.model.fields import read_one
from gameshow_core.shows import SHOWS
from pages.live.view import Body
from pages.site import rooms
from pages.site.reading import Link
from pages.site.rooms.parameters import SCREEN
from pages.widgets.actions import change, see
from pages.widgets.markup import button, tag
from pages.widgets.page import Page
from pages.widgets.site import NAME, href

EMBED = "as-embed"  # `light` or `dark`; with anything else it follows the reader's setting
WIDEST, HEIGHT = 800, 640
NO_GAME = Body(tag("p.gs-opening", "Only a game’s live view shows here. Open it to see this one."))
# static/app/embedded.js gives it the address, which changes with each tap.
_OPEN = tag(
    "a.gs-view.gs-share", "Open ↗", target="_blank", data_open=True, title=f"Open in {NAME}"
)


def kind_of(link: Link) -> str | None:
    """None for a page of the site itself."""
    if rooms.is_followed(link):
        return "overlay" if read_one(link.query, SCREEN).value == "overlay" else None
    return "embed" if link.page in SHOWS and EMBED in link.query else None


def bar(page: Page) -> Markup:
    """In the place of the site's."""
    viewer, switch = page.viewer, None
    is_real = page.episode.practice is None and not viewer.is_what_if
    if viewer.along:
        switch = button("gs-view", change(along=None, picks=None), "Stop playing")
    elif is_real and (page.episode.log or viewer.is_behind):
        switch = button("gs-view", [see(0), change(along="1", picks=None)], "Play along")
    title = tag("p.gs-embed-title", page.title)
    return tag("nav.gs-bar", title, switch, _OPEN, aria_label="This game")


def iframe(
    site: str, page: str, params: Mapping[str, str], title: str, size: tuple[int, int] | None = None
) -> Markup:
    """It shows what the link does, and hides what the link hides."""
    game = {name: text for name, text in params.items() if name not in ("view", "panel", "share")}
    width, height = size or (WIDEST, HEIGHT)
    return tag(
        "iframe",
        src=site + href(page, {EMBED: "auto", **game}).removeprefix("./"),
        title=title,
        width=width,
        height=height,
        loading="lazy",
        style="max-width:100%;border:0;border-radius:14px",
    )

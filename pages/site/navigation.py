"""The bar on top of every page."""

from functools import lru_cache

from markupsafe import Markup

from gameshow_core.shows import SHOWS
from pages.shows import views_of
from pages.widgets.actions import change
from pages.widgets.markup import button, tag
from pages.widgets.page import Page
from pages.widgets.site import href, titles


def bar(page: Page) -> Markup:
    share = "along" if page.viewer.along and not page.viewer.is_following else "here"
    return _bar(page.name, page.episode.view, share, tuple(titles().items()))


def plain_bar(page: str) -> Markup:
    """Whatever the link says."""
    return _bar(page, "live", "here", tuple(titles().items()))


@lru_cache(maxsize=64)
def _bar(page: str, chosen: str, share: str, pages: tuple[tuple[str, str], ...]) -> Markup:
    """The browser works out what each link carries along, or resumes."""

    def link(name: str, title: str, short: str = "") -> Markup:
        place = {"href": href(name, {}), "data_go": name, "aria_current": name == page and "page"}
        return tag("a", short or title, **place, aria_label=title if short else None)

    links = [link(*each) for each in pages]
    in_a_row = (
        link(name, title, SHOWS[name].short if name in SHOWS else "") for name, title in pages
    )
    own = views_of(SHOWS[page]).own if page in SHOWS else {}
    views = [
        button(
            "gs-view",
            change(view=None if name == "live" else name, part=None, runs=None),
            view.title,
            aria_current=name == chosen and "page",
        )
        for name, view in own.items()
        if len(own) > 1
    ]
    return tag(
        "nav.gs-bar",
        tag("details.gs-menu", tag("summary", dict(pages)[page]), tag("div", *links)),
        tag("div.gs-pages", *in_a_row),
        tag("div.gs-views", *views),
        button("gs-view.gs-share", change(share=share), "Share"),
        aria_label="Pages and views",
    )

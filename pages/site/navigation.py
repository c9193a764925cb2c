"""The bar on top of every page."""

from markupsafe import Markup

from gameshow_core.shows import SHOWS
from pages.widgets.markup import button, tag
from pages.widgets.page import Page
from pages.widgets.site import TITLES, href


def bar(page: Page) -> Markup:
    links = [_link(page, name) for name in TITLES]
    views = [
        button(
            "gs-view",
            {"view": None if view == "live" else view, "part": None, "runs": None},
            view.capitalize(),
            aria_current="page" if view == page.episode.view else None,
        )
        for view in (page.episode.show.views if page.name in SHOWS else ())
    ]
    return tag(
        "nav.gs-bar",
        tag("details.gs-menu", tag("summary", TITLES[page.name]), tag("div", *links)),
        tag("div.gs-pages", *links),
        tag("div.gs-views", *views),
        button("gs-view.gs-share", {"share": "here"}, "Share"),
        aria_label="Pages and views",
    )


def _link(page: Page, name: str) -> Markup:
    carried = page.carried(name)
    return tag(
        "a",
        TITLES[name],
        href=href(name, carried),
        data_go="carry" if "v" in carried else True,
        # With no game to carry there, the browser looks for an unfinished one.
        data_resume=name if name in SHOWS and "v" not in carried else None,
        aria_current="page" if name == page.name else None,
    )

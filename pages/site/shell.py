"""What comes with every answer: the bar, and the link as the server read it."""

from collections.abc import Mapping

from gameshow_core.shows import SHOWS
from gameshow_core.text.query import Query
from pages.live.view import Live
from pages.site import rooms
from pages.site.navigation import bar
from pages.site.reading import Opened
from pages.site.settings import caption
from pages.widgets.markup import tag
from pages.widgets.site import href, schema

FATAL = ("v", "link")  # with a problem in these, any game drawn might be the wrong one


def shell_of(opened: Opened, query: Query, link: Mapping[str, str]) -> dict[str, object]:
    """For static/draw/shell.js. `link` is the query as it arrived."""
    page = opened.page
    return {
        "html": bar(page) + tag("div", data_keep=True, data_room_strip=True),
        "page": page.name,
        "query": link,
        "site": {**schema(), "room": None},
        "rooms": rooms.scripts(),
        "respelled": _respelled(opened, query, link),
        "action": opened.action,
        "hasKeys": isinstance(opened.view, Live)
        and not any(x.name in FATAL for x in page.problems),
        "styles": page.styles,
        "caption": caption(page, opened.declared),
    }


def _respelled(opened: Opened, query: Query, link: Mapping[str, str]) -> str | None:
    """The link as it was read, where that is not how it arrived, for the browser to act on."""
    if query.doubt or any(each.name in (*FATAL, "log") for each in opened.page.problems):
        return None
    read = dict(query)
    if "log" in read and not opened.action:
        read["log"] = "-".join(opened.whole.log)
    if read.get("show", "").lower() in SHOWS:
        read["show"] = read["show"].lower()
    return None if read == link else href(opened.page.name, read)

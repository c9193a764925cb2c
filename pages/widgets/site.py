"""The site's pages, and addresses within it."""

from collections.abc import Mapping

from gameshow_core.episode import VERSION
from gameshow_core.params import query
from gameshow_core.shows import SHOWS

NAME = "Gameshow"
TITLES = {
    "home": NAME,
    **{show.name: show.title for show in SHOWS.values()},
    "utilities": "Utilities",
    "season": "Season",
}


def href(page: str, params: Mapping[str, str]) -> str:
    """Relative, so that it holds under any host and sub-path."""
    path = "./" if page == "home" else f"./{page}"
    return f"{path}?{query({'v': str(VERSION), **params})}" if params else path

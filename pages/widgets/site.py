"""The site's pages, addresses within it, and what the browser must know to act on a link."""

from collections.abc import Mapping
from functools import cache

from gameshow_core.model.show import Show
from gameshow_core.model.utility import PARAMETERS
from gameshow_core.play.episode import VERSION
from gameshow_core.shows import SHOWS
from gameshow_core.text.query import query

NAME = "Gameshow"


def titles() -> dict[str, str]:
    """By page, the home page first."""
    shows = {show.name: show.title for show in SHOWS.values()}
    return {"home": NAME, **shows, "learn": "Learn", "utilities": "Utilities", "season": "Season"}


def href(page: str, params: Mapping[str, str]) -> str:
    """Relative, so that it holds under any host and sub-path."""
    path = "./" if page == "home" else f"./{page}"
    return f"{path}?{query({'v': str(VERSION), **params})}" if params else path


def schema() -> dict[str, object]:
    """Which of a link's names are the game's, and which the attitude's (static/game/link.js)."""
    shows = [_schema(show) for show in SHOWS.values()]
    return {"pages": list(titles()), "shows": shows, "attitude": PARAMETERS}


@cache
def _schema(show: Show) -> dict[str, object]:
    return {
        "name": show.name,
        "title": show.title,
        "rules": show.rule_names,
        "once": show.per_game,
        "attitude": list(show.utility_names().values()),
        "restated": show.restated,
        "sealedLength": show.sealed_length,
        "tally": show.tally and show.tally._asdict(),
    }

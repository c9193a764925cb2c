"""Each show's own views, charts and styles, in the package that its `drawn_by` names."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, cast

from markupsafe import Markup

from gameshow_core.model.show import Show
from pages.live.default import default_view
from pages.live.scene import LiveView
from pages.live.view import Live, live_view
from pages.widgets import strategy_table
from pages.widgets.component import served
from pages.widgets.page import Page, View
from pages.widgets.parts import study


@dataclass(frozen=True)
class Views:
    """A show's package exports one as `VIEWS`."""

    own: Mapping[str, View]  # by name in the link
    compared: Mapping[str, View] = field(default_factory=dict)  # its parts of the utilities page
    learn: Mapping[str, View] = field(default_factory=dict)  # its parts of the learn page
    player: Callable[[Page], Markup] = lambda _: Markup()  # the fields of its cribs' `player`


@cache
def views_of(show: Show) -> Views:
    if not show.drawn_by:
        parts = {"table": strategy_table.PART}
        strategy = study("Strategy", "What each attitude does", parts, rule_fields)
        return Views({"live": live_view(default_view(show)), "strategy": strategy})
    views: Views = import_module(show.drawn_by).VIEWS
    return views


def live_view_of(show: Show) -> LiveView:
    return cast(Live, views_of(show).own["live"]).own


def rule_fields(page: Page) -> None:
    """The rules form of the page's show, for the pages that span the shows."""
    live_view_of(page.episode.show).rules(page)


def season_view_of(show: Show) -> Callable[[Any, Mapping[int, str], str, str], None] | None:
    """`draw` of its package's season.py, from findings, games' labels, a mark and a source."""
    module = f"{show.drawn_by}.season"  # apart from VIEWS, so that a live view never imports it
    return import_module(module).draw if show.drawn_by and find_spec(module) else None


@cache
def styles_of(show: Show) -> tuple[str, ...]:
    """The addresses of the style sheets in its package's static/ folder."""
    folders = [Path(each, "static") for each in import_module(show.drawn_by or __name__).__path__]
    return tuple(served(sheet.parent) + sheet.name for f in folders for sheet in f.glob("*.css"))

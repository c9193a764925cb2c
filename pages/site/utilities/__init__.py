"""The utilities page: the shapes of two to four attitudes to risk, and then what follows."""

from dataclasses import replace

import streamlit as st

from gameshow_core.model.show import Show
from gameshow_core.play.assumptions import ATTITUDE
from gameshow_core.shows import SHOWS
from pages.shows import views_of
from pages.site.utilities import curves, game, profile, teaching
from pages.widgets import fields, strategy_table, text
from pages.widgets.actions import open_link
from pages.widgets.compared import COMPARED, pickers
from pages.widgets.markup import tabs, tag
from pages.widgets.page import Page, View, part_of
from pages.widgets.parts import show_link

_ANY_SHOW = {
    "table": View("Strategy table", strategy_table.draw, strategy_table.PARAMETERS),
    "game": game.PART,
}
_NO_SHOW = {"own": profile.PART, "class": teaching.PART}


def view() -> View:
    return View("Utilities", _draw, (COMPARED,), _parts(*SHOWS.values()))


def _parts(*shows: Show) -> dict[str, View]:
    own = {name: part for show in shows for name, part in views_of(show).compared.items()}
    return {"curves": curves.PART, **_ANY_SHOW, **own, **_NO_SHOW}


def _draw(page: Page) -> str:
    chosen = page[part_of(_parts(*SHOWS.values()))]
    # A link may name one show's part and carry another's game, or none.
    owners = (show for show in SHOWS.values() if chosen in views_of(show).compared)
    page = replace(page.about(next(owners, page.episode.show)), idle=[ATTITUDE])
    parts = _parts(page.episode.show)
    text.show(
        tag("h1.gs-unseen", "What does an attitude to risk change?"),
        tabs("Parts", "part", {name: part.title for name, part in parts.items()}, chosen),
    )
    if chosen == "curves":
        pickers(page)
    elif chosen not in _NO_SHOW:
        left, right = st.columns([1, 3], vertical_alignment="bottom")
        with left:
            _choose_show(page, chosen if chosen in _ANY_SHOW else next(iter(_ANY_SHOW)))
        with right:
            pickers(page)
    return parts[chosen].draw(page) or f"Attitudes to risk compared: {', '.join(page[COMPARED])}."


def _choose_show(page: Page, part: str) -> None:
    kept = {name: page.typed[name] for name in COMPARED.names if name in page.typed}
    links = {
        show.title: open_link(show_link(page, show, kept | {"part": part}))
        for show in SHOWS.values()
    }
    fields.show("show", fields.select("Show", page.episode.show.title, links), width=2000)

"""The utilities page: the shapes of two to four attitudes to risk, and then what follows."""

from collections.abc import Mapping
from dataclasses import replace

import streamlit as st
from markupsafe import Markup

from gameshow_core.model.show import Show
from gameshow_core.play.assumptions import ATTITUDE
from gameshow_core.shows import SHOWS
from pages.shows import rule_fields, views_of
from pages.site.utilities import curves, game, profile, teaching
from pages.widgets import strategy_table, text
from pages.widgets.compared import COMPARED, pickers
from pages.widgets.markup import tabs, tag
from pages.widgets.page import Page, View, part_of
from pages.widgets.parts import settings, show_link
from pages.widgets.show_picker import show_picker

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
    linked = page.episode.show
    page = replace(page.about(next(owners, linked)), idle=[ATTITUDE])
    text.show(tag("h1", "What does an attitude change?"), _tabs("Parts", _parts(), chosen))
    is_of_a_show = chosen not in ("curves", *_NO_SHOW)
    if is_of_a_show:
        _choose_show(page, chosen)
    elif chosen == "curves":
        pickers(page)
    line = _parts(page.episode.show)[chosen].draw(page)
    if is_of_a_show:
        _rules(page, can_change=page.episode.show is linked)
    return line or f"Attitudes to risk compared: {', '.join(page[COMPARED])}."


def _tabs(label: str, parts: Mapping[str, View], chosen: str) -> Markup:
    return tabs(label, "part", {name: part.title for name, part in parts.items()}, chosen)


def _choose_show(page: Page, chosen: str) -> None:
    """A show's own parts stand under the picker, since they come and go with it."""
    show = page.episode.show
    kept = {name: page.typed[name] for name in COMPARED.names if name in page.typed}
    kept["part"] = chosen if chosen in _ANY_SHOW else next(iter(_ANY_SHOW))
    left, right = st.columns([1, 3], vertical_alignment="bottom")
    with left:
        show_picker(page, kept)
    with right:
        pickers(page)
    if own := views_of(show).compared:
        label = f"Only for {show.title}"
        text.show(tag("div.gs-row", tag("span.gs-note", f"{label}:"), _tabs(label, own, chosen)))


def _rules(page: Page, can_change: bool) -> None:
    show = page.episode.show
    if can_change:
        settings(page, rule_fields, attitudes=False)
    how = show_link(replace(page, name="learn"), show, {})
    text.show(tag("p.gs-note", tag("a", f"How {show.title} is played", href=how, data_go=True)))

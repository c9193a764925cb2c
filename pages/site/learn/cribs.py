"""A show's cribs: the ladder, and a card to print for each rung."""

import streamlit as st
from markupsafe import Markup

from gameshow_core.crib_sheet import Entry, Pitfall, Sheet, sheet
from gameshow_core.cribs.ladder import family_of
from gameshow_core.model.fields import parameters_of
from gameshow_core.model.risk import described
from gameshow_core.model.utility import Money
from gameshow_core.play.episode import Episode
from pages.shows import rule_fields
from pages.widgets import text
from pages.widgets.component import STATIC, mount, served
from pages.widgets.markup import classes, tag
from pages.widgets.page import Page, View
from pages.widgets.parts import settings
from pages.widgets.site import NAME


def _draw(page: Page) -> str:
    episode, top = page.episode, st.container()
    has_attitude = family_of(episode.show).minds_attitude or episode.utility != Money()
    # First, so that a long search leaves them at hand.
    settings(page, rule_fields, attitudes=has_attitude)
    with top:
        found = sheet(episode)
        line = text.finding(found.cribs[found.pick].rule)
        rungs = (_rung(episode, found, place) for place in range(len(found.cribs)))
        attitude = f"Attitude: {described(episode.utility)}. " * has_attitude
        lead = tag("p.gs-note", f"Rules of thumb, the simplest first. {attitude}{found.about}")
        html = lead + tag("ol.gs-ladder", *rungs)
        mount("cribs", "cribs", {"html": html, "styles": [f"{served(STATIC)}styles/cribs.css"]})
    return line


def _rung(episode: Episode, found: Sheet, place: int) -> Markup:
    crib, is_pick = found.cribs[place], place == found.pick
    wrong = tag("details", tag("summary", "Where it goes wrong"), _pitfalls(crib, linked=True))
    return tag(
        "li.gs-card" + classes(pick=is_pick),
        tag(
            "div",
            tag("span.gs-badge.best", "The one to learn") if is_pick else None,
            _lines(crib),
        ),
        tag("button.gs-quiet", "Print", type="button", aria_label=f"Print crib {place + 1}"),
        tag("p.gs-lead", crib.gives_up),
        wrong if crib.loss else None,
        _card(episode, found, crib),
    )


def _lines(crib: Entry) -> Markup:
    return tag("ul.gs-crib", *(tag("li", line) for line in crib.lines))


def _pitfalls(crib: Entry, linked: bool = False) -> Markup:
    def item(each: Pitfall) -> Markup:
        where = tag("a", each.where, href=f".{each.link}", data_go=True) if linked else each.where
        return tag("li", where, f". {each.why}")

    rare = tag("li", "Only in positions too rare to have turned up in the search.")
    return tag("ul.gs-pitfalls", *([item(each) for each in crib.wrong] or [rare]))


def _card(episode: Episode, found: Sheet, crib: Entry) -> Markup:
    """Unseen until it is printed."""
    written = episode.show.write(episode.rules).items()
    labels = {each.name: each.label for each in parameters_of(episode.rules)}
    own = [
        f"{labels.get(name) or name}: {value}."
        for name, value in written
        if name not in episode.show.per_game
    ]
    rules = " ".join(own) if own else "The usual rules."
    credit = f"Worked out by {NAME}. {episode.show.credit}"
    return tag(
        "article.gs-crib-card",
        tag("h1", episode.show.title),
        _lines(crib),
        tag("p", f"{crib.gives_up} {found.about}"),
        tag("h2", "Where it goes wrong") + _pitfalls(crib) if crib.loss else None,
        tag("footer", f"Attitude: {described(episode.utility)}. {rules} {credit}"),
        hidden=True,
    )


PART = View("Cribs", _draw)

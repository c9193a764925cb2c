"""A show's cribs: the ladder, and a card to print for each rung."""

import streamlit as st
from markupsafe import Markup

from gameshow_core.crib_sheet import Entry, OfferEntry, Pitfall, Sheet, sheet
from gameshow_core.cribs.ladder import family_of
from gameshow_core.model.risk import described
from gameshow_core.model.show import Show
from gameshow_core.play.assumptions import ATTITUDE
from gameshow_core.play.episode import Episode
from pages.shows import rule_fields, views_of
from pages.widgets import attitude, fields, text
from pages.widgets.chart import basis_of
from pages.widgets.component import STATIC, mount, served
from pages.widgets.markup import classes, table, tag
from pages.widgets.page import Page, View
from pages.widgets.parts import settings
from pages.widgets.site import NAME


def part(show: Show) -> View:
    player = family_of(show).player
    return View("Cribs", _draw, (player,) if player else ())


def _draw(page: Page) -> str:
    episode, family = page.episode, family_of(page.episode.show)
    has_attitude = family.minds_attitude or episode.has_attitude
    left, right = st.columns([3, 2])
    if has_attitude:
        with left:
            attitude.picker(page)
    whose = views_of(episode.show).player(page) if family.player else None
    if whose := whose or (fields.seat(page) if episode.has_rivals and family.minds_seat else None):
        with right if has_attitude else left:
            fields.show("player", whose, width=150)
    top = st.container()
    settings(page, rule_fields, attitudes=False)  # first, so that a long search leaves them at hand
    with top:
        found = sheet(episode, family.player and page[family.player])
        basis = basis_of(page, but=[ATTITUDE] * (not has_attitude))
        rungs = sorted(range(len(found.shown)), key=found.pick.__ne__)
        html = tag("ol.gs-ladder", *(_rung(episode, found, place, basis) for place in rungs))
        mount("cribs", "cribs", {"html": html, "styles": [f"{served(STATIC)}styles/cribs.css"]})
        text.note(found.about)
    return found.cribs[found.pick].rule


def _rung(episode: Episode, found: Sheet, place: int, basis: str) -> Markup:
    crib, is_pick = found.cribs[place], place == found.pick
    wrong = tag("details", tag("summary", "Where it goes wrong"), _pitfalls(crib, linked=True))
    beside = tag("span.gs-badge.ungraded", "Simpler" if place < found.pick else "Longer")
    return tag(
        "li.gs-card" + classes(pick=is_pick),
        tag(
            "div",
            tag("span.gs-badge.best", "The one to learn") if is_pick else beside,
            _lines(crib),
        ),
        tag("button.gs-quiet", "Print", type="button", aria_label=f"Print crib {place + 1}"),
        tag("p.gs-lead", crib.gives_up),
        wrong if crib.weighted_loss else None,
        _offers(crib, linked=True) if is_pick else None,
        _card(episode, found, crib, basis),
    )


def _lines(rule: Entry | OfferEntry) -> Markup:
    return tag("ul.gs-crib", *(tag("li", line) for line in rule.lines))


def _offers(crib: Entry, linked: bool = False) -> Markup | None:
    if not (offers := crib.offers):
        return None
    exact = tag("a", "The exact amount for each position", href=f".{offers.exact}", data_go=True)
    header, *rows = offers.table or [()]
    return tag(
        "section.gs-offers",
        tag("h2", "If they make an offer"),
        _lines(offers),
        table("A rule of thumb for offers", header, rows) if rows else None,
        tag("p.gs-lead", offers.gives_up),
        tag("h2", "Its worst likely slips") + _pitfalls(offers, linked) if offers.wrong else None,
        tag("p", exact if linked else "The exact amounts are under Strategy, in Offers."),
    )


def _pitfalls(crib: Entry | OfferEntry, linked: bool = False) -> Markup:
    def item(each: Pitfall) -> Markup:
        where = tag("a", each.where, href=f".{each.link}", data_go=True) if linked else each.where
        return tag("li", where, f". {each.why}")

    rare = tag("li", "Only in positions too rare to have turned up in the search.")
    return tag("ul.gs-pitfalls", *([item(each) for each in crib.wrong] or [rare]))


def _card(episode: Episode, found: Sheet, crib: Entry, basis: str) -> Markup:
    """Unseen until it is printed."""
    utility = episode.utility
    has_aim = family_of(episode.show).minds_attitude and not episode.show.for_the_win
    return tag(
        "article.gs-crib-card",
        tag("h1", episode.show.title, f": {described(utility, episode.sign)}" * has_aim),
        tag("p", f"For a player who {utility.aim(episode.amount)}.") if has_aim else None,
        _lines(crib),
        tag("p", crib.gives_up),
        tag("h2", "Where it goes wrong") + _pitfalls(crib) if crib.weighted_loss else None,
        _offers(crib),
        tag("footer", f"{found.about} {basis} Worked out by {NAME}."),
        hidden=True,
    )

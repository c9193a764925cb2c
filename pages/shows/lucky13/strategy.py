"""Lucky 13's strategy charts: the best bet for every mix of Sure, Unsure and Guess."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import streamlit as st

from gameshow_core.lucky13.examples import CONTESTANT_B
from gameshow_core.lucky13.rules import number_of
from gameshow_core.lucky13.solver import rank_bets, score_distribution
from gameshow_core.lucky13.strategy import RANGE_FIRST, Cell, chart_csv
from gameshow_core.model.parameters import OneOf, Whole
from gameshow_core.model.risk import described
from gameshow_core.model.utility import Money, Utility, Win
from gameshow_core.play.episode import Episode
from gameshow_core.text.numbers import joined
from gameshow_core.text.words import percent, short_money
from pages.shows.lucky13 import offers, tables
from pages.shows.lucky13.bets import bet_name, bets_table
from pages.shows.lucky13.charts.game import SCORE_COLOURS, score_bars
from pages.shows.lucky13.charts.mixes import TIE_MARK, Say, best_bets
from pages.shows.lucky13.contestant import (
    MIX,
    choose_contestant,
    contestant,
    current_mix,
    unused,
    whose,
)
from pages.shows.lucky13.tables import bet_words, goal, two_charts
from pages.widgets import fields, text
from pages.widgets.actions import change
from pages.widgets.chart import basis_of, cells, chart
from pages.widgets.markup import tag
from pages.widgets.page import Page, View
from pages.widgets.parts import study
from pages.widgets.site import href

_COLOURS = {
    "range": "Lucky Range",
    "expected": "Expected winnings",
    "win_probability": "Chance of winning",
    "margin": "Lead over the second-best bet",
}
_FIGURES = {Win(): " (Figure 8)", Money(): " (Figure 9)"}
_COLOUR = OneOf("colour", "range", "Colour by", options=_COLOURS)
_RANKED = Whole("ranked", 1, low=1, high=2).optional()  # the chart whose attitude ranks the bets


def _charts(page: Page) -> str:
    text.say("Find their count of Sure and Unsure answers, and tap the cell to see why.")
    range_first = page[RANGE_FIRST]
    charts = two_charts(page, range_first)
    slots = list(enumerate(charts.items()))
    with fields.cards():
        # The picker's own attitude leads: on a phone, only one chart stands under it.
        for slot, (utility, found) in slots[:: -1 if page.episode.utility == Money() else 1]:
            mix_chart(page, utility, found, slot, page[_COLOUR], range_first)
    looks = (fields.declared(page, each) for each in (_COLOUR, RANGE_FIRST))
    fields.show("looks", *looks, width=260)
    under = replace(page.episode, log=(), view="live", practice=None, title="").params()
    people = href("utilities", {"show": page.name, **under, "part": "people"})
    words = "Where hating to lose, or loving a long shot, departs from these"
    text.show(tag("p.gs-note", tag("a", words, href=people, data_go=True)))
    ranked = page[_RANKED] or (2 if page.episode.utility == Money() else 1)
    return _chosen(page, list(charts)[ranked - 1], range_first)


def mix_chart(
    page: Page,
    utility: Utility,
    found: Sequence[Cell],
    slot: int,
    colour: str = "range",
    range_first: bool = False,
) -> None:
    is_chance = colour == "win_probability" or (colour == "margin" and utility.is_chance)
    say: Say = percent if is_chance else partial(short_money, sign=page.episode.sign)
    chosen = page[MIX]
    current = current_mix(page)
    figure = best_bets(found, colour, _COLOURS[colour].split()[0], say, current, chosen)
    keys = {
        (cell.mix.sure, cell.mix.unsure): (
            f"{cell.mix}: bet on {bet_words(cell)}",
            change(mix=joined(cell.mix), ranked=str(slot + 1)),
        )
        for cell in found
    }
    is_own_page = page.name == "lucky13"
    name = (
        goal(utility, page.episode.sign) + _FIGURES.get(utility, "")
        if is_own_page
        else described(utility, page.episode.sign)
    )
    chart(
        f"Best bet: {name}",
        figure,
        height=420,
        caption=f"Each cell is the number to bet on, and {TIE_MARK} is a tie.",
        basis=basis_of(
            page, "the range is picked before the number" * range_first, utility=utility
        ),
        csv=chart_csv(found),
        over=cells(figure, keys) if is_own_page else None,
        key=f"mixes-{slot}",
    )


def _chosen(page: Page, utility: Utility, range_first: bool) -> str:
    text.show(tag("h2.gs-chosen", "One contestant"))
    fresh = Episode(
        page.episode.show, contestant(page, CONTESTANT_B.mix), utility, (), page.episode.currency
    )
    start = href(page.name, fresh.params())
    link = tag("a.gs-button.primary", "Start a live game", href=start, data_go=True)
    rules = choose_contestant(page, CONTESTANT_B.mix, link)
    scores = score_distribution(rules.chances)
    bets = rank_bets(rules, utility, scores)
    number = number_of(bets[0].event)
    left, right = st.columns(2)
    with left:
        text.show(tag("h3", goal(utility, page.episode.sign)), bets_table(fresh, bets, scores))
        if range_first:
            text.note("This ranks range and number together, so it can beat the chart’s choice.")
    with right:
        chart(
            "Chance of each score",
            score_bars(scores, number),
            height=380,
            caption=f"{whose(rules)} {SCORE_COLOURS}",
            basis=basis_of(page, f"the bet is on {number}", but=[*tables.PAYING, *unused(rules)]),
        )
    return f"Lucky 13: for {rules.mix or 'these ratings'}, bet on {bet_name(number)}."


_PARTS = {
    "charts": View("The bet", _charts, (_COLOUR, RANGE_FIRST, MIX, _RANKED, tables.PAPER)),
    "offers": offers.PART,
    **tables.PARTS,
}
VIEW = replace(
    study("Strategy", "What to bet, and when to quit", _PARTS, fields.rule_fields),
    moved={"heart": ("learn", "cribs")},
)

"""Lucky 13's strategy charts: the best bet for every mix of Sure, Unsure and Guess."""

from collections.abc import Mapping
from functools import partial

import streamlit as st

from gameshow_core.lucky13.examples import CONTESTANT_B
from gameshow_core.lucky13.rules import number_of
from gameshow_core.lucky13.solver import rank_bets, score_distribution
from gameshow_core.lucky13.strategy import RANGE_FIRST, Cell, chart_csv, strategy_chart
from gameshow_core.model.parameters import OneOf, Whole
from gameshow_core.model.risk import described
from gameshow_core.model.utility import Money, Utility, Win
from gameshow_core.play.episode import Episode
from gameshow_core.text.numbers import joined
from gameshow_core.text.words import percent, short_money
from pages.shows.lucky13.bets import bet_name, bets_table
from pages.shows.lucky13.charts.game import score_bars
from pages.shows.lucky13.charts.mixes import TIE_MARK, Say, best_bets
from pages.shows.lucky13.contestant import MIX, choose_contestant, contestant, current_mix, rules_of
from pages.widgets import fields, text
from pages.widgets.actions import change
from pages.widgets.chart import cells, chart
from pages.widgets.markup import table, tag
from pages.widgets.page import Page, View
from pages.widgets.parts import settings
from pages.widgets.site import href

_GOALS = {Win(): "For the chance of winning", Money(): "For expected winnings"}
_COLOURS = {
    "range": "Lucky Range",
    "expected": "Expected winnings",
    "win_probability": "Chance of winning",
    "margin": "Margin over the second-best bet",
}
_COLOUR = OneOf("colour", "range", "Colour by", options=_COLOURS)
_RANKED = Whole("ranked", 1, low=1, high=2).optional()  # the chart whose attitude ranks the bets


def _draw(page: Page) -> str:
    episode, rules = page.episode, rules_of(page.episode)
    text.heading(
        "The best bet for every contestant",
        f"Find their Sure and Unsure counts; the rest are guesses. The cell holds the Lucky "
        f"Number, {TIE_MARK} marks a tie, and a tap shows why.",
        level=1,
    )
    colour = page[_COLOUR]
    range_first = page[RANGE_FIRST]
    # The paper's two charts, with the viewer's own attitude in place of the first.
    utilities = [Win() if episode.utility == Money() else episode.utility, Money()]
    charts = {utility: strategy_chart(rules, utility, range_first) for utility in utilities}
    with fields.cards():
        for slot, (utility, found) in enumerate(charts.items()):
            mix_chart(page, utility, found, slot, colour)
    looks = (fields.declared(page, each) for each in (_COLOUR, RANGE_FIRST))
    fields.show("looks", *looks, width=260)
    settings(page)
    ranked = page[_RANKED] or (2 if episode.utility == Money() else 1)
    line = _chosen(page, utilities[ranked - 1], range_first)
    _two_categories(charts)
    return line


def mix_chart(
    page: Page, utility: Utility, found: tuple[Cell, ...], slot: int, colour: str = "range"
) -> None:
    is_chance = colour == "win_probability" or (colour == "margin" and utility.is_chance)
    say: Say = percent if is_chance else partial(short_money, sign=page.episode.sign)
    chosen = page[MIX]
    current = current_mix(page)
    figure = best_bets(found, colour, _COLOURS[colour].split()[0], say, current, chosen)
    keys = {
        (cell.mix.sure, cell.mix.unsure): (
            f"{cell.mix}: bet on {_bet(cell)}",
            change(mix=joined(cell.mix), ranked=str(slot + 1)),
        )
        for cell in found
    }
    is_own_page = page.name == "lucky13"
    chart(
        _goal(utility) if is_own_page else described(utility),
        figure,
        height=420,
        caption="The orange outline is the game being followed." if current else "",
        csv=chart_csv(found),
        over=cells(figure, keys) if is_own_page else None,
        key=f"mixes-{slot}",
    )


def _goal(utility: Utility) -> str:
    return _GOALS.get(utility) or described(utility)


def _bet(cell: Cell) -> str:
    ties = " or ".join(map(str, cell.ties))
    return bet_name(cell.number) + (f", tied with {ties}" if ties else "")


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
        text.show(tag("h3", _goal(utility)), bets_table(fresh, bets, scores))
        if range_first:
            text.note("This ranks range and number together, so it can beat the chart’s choice.")
    with right:
        chart("Chance of each score", score_bars(scores, number), height=380)
    return f"Lucky 13: for {rules.mix or 'these ratings'}, bet on {bet_name(number)}."


def _two_categories(charts: Mapping[Utility, tuple[Cell, ...]]) -> None:
    text.heading(
        "With only Sure and Guess",
        "The paper’s Table 4. It picks the range before counting the bonus, so its expected-"
        "winnings row for 3 Sure appears only with “Choose the range first”.",
    )
    rows = [
        (row[0].mix.sure, *map(_bet, row))
        for row in zip(*charts.values(), strict=True)
        if not row[0].mix.unsure
    ]
    header = ("Sure", *map(_goal, charts))
    text.show(table("Two categories", header, rows, style="gs-prose"))


VIEW = View("Strategy", _draw, (_COLOUR, RANGE_FIRST, MIX, _RANKED))

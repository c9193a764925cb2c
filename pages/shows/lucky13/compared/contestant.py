"""One contestant of Lucky 13 along the whole scale of risk aversion."""

from collections.abc import Mapping
from dataclasses import replace
from math import isinf

import streamlit as st

from gameshow_core import limits, risk
from gameshow_core.lucky13.attitudes import bets_by_risk, efficient, last_offer
from gameshow_core.lucky13.examples import CONTESTANT_B, CONTESTANT_C
from gameshow_core.lucky13.rules import Lucky13, number_of
from gameshow_core.lucky13.solver import Lucky13Solver, rank_bets, score_distribution
from gameshow_core.replay import replay
from gameshow_core.utility import Crra, Money, Utility
from pages.shows.lucky13.charts import attitudes as charts
from pages.shows.lucky13.bets import bet_name
from pages.shows.lucky13.contestant import choose_contestant, rules_of
from pages.widgets.parts import conclude
from pages.widgets import fields, text
from pages.widgets.chart import chart
from pages.widgets.markup import table
from pages.widgets.page import Page


def wealth_field(page: Page, default: float = Crra.wealth) -> float:
    own = page.episode.utility
    wealth = page.params.amount("savings", own.wealth if isinstance(own, Crra) else default, low=1)
    fields.number(
        "Wealth", "savings", wealth, 10_000, help="What caution weighs the prizes against."
    )
    return wealth


def at_its_wealth(name: str, utility: Utility, wealth: float) -> str:
    """A compared attitude keeps its own wealth, which must show where the page's differs."""
    if not isinstance(utility, Crra) or utility.wealth == wealth or "wealth" in name:
        return name
    return f"{name}, wealth {utility.wealth:,.0f}"


def bets(compared: Mapping[str, Utility], page: Page) -> None:
    episode = page.episode
    with fields.row(240):
        rules = choose_contestant(page, CONTESTANT_C.mix)
        wealth = wealth_field(page)
    scores = score_distribution(rules.chances)
    ranked, spans = rank_bets(rules, Money(), scores), bets_by_risk(rules, wealth)
    left, right = st.columns(2)
    with left:
        chart(
            "All 13 bets",
            charts.frontier(ranked, efficient(ranked), episode.sign),
            caption="Joined are the efficient bets: no other wins as often and pays as much.",
        )
        picks = []
        for name, utility in compared.items():
            best = rank_bets(rules, utility, scores)[0]
            value = replace(episode, utility=utility).value(best.value)
            picks.append(
                (at_its_wealth(name, utility, wealth), bet_name(number_of(best.event)), value)
            )
        text.show(table("Each attitude’s bet", ("Attitude", "Best bet", "Worth"), picks))
    with right:
        chart(
            "The best bet at every level of caution",
            charts.bets_along_the_scale(spans),
            caption="Shaded: where Post, Baltussen and van den Assem put real contestants.",
        )
        rows = [
            (" or ".join(map(bet_name, span.answer[:3])), f"{span.low:.4f}", f"{span.high:.4f}")
            for span in spans
        ]
        text.show(table("Switch points", ("Best bet", "From caution", "To"), rows))


def offer(compared: Mapping[str, Utility], page: Page) -> None:
    own = isinstance(page.episode.rules, Lucky13) and last_offer(replay(page.episode))
    episode = page.episode if own else CONTESTANT_B.episode
    rules, state = rules_of(episode), own or last_offer(replay(episode))
    assert state and state.offer is not None
    text.say(
        f"{'The game being followed' if own else CONTESTANT_B.name}: a bet on {state.bet}, with "
        f"{state.right} of {state.revealed} right. An offer recorded in the live view appears here."
    )
    amount = page.params.amount("offer", state.offer)
    with fields.row():
        fields.number("The offer", "offer", amount, 5_000)
        wealth = wealth_field(page)
    standing = replace(state, offer=amount)
    payouts = Lucky13Solver(rules, Money()).payouts(rules.apply(standing, "refuse"))
    gamble = list(payouts), list(payouts.values())
    tips = risk.break_even_risk(amount, *gamble, wealth)
    if isinf(tips) or tips == limits.RISK[0]:
        when = f"{'wrong' if isinf(tips) else 'right'} at every level of caution on the scale"
    else:
        when = f"right from a caution of {tips:.3f}, at a wealth of {episode.money(wealth)}"
    conclude(page, f"Taking {episode.money(amount)} is {when}.")
    prices = risk.prices(*gamble, wealth)
    chart("The price of quitting", charts.price_of_quitting(prices, amount, tips, episode.sign))
    rows = []
    for name, utility in compared.items():
        options = Lucky13Solver(rules, utility).options(standing)
        values = {
            each.event: replace(episode, utility=utility).value(each.value) for each in options
        }
        answer = options[0].event.capitalize()
        rows.append(
            (at_its_wealth(name, utility, wealth), answer, values["take"], values["refuse"])
        )
    text.show(table("Each attitude’s answer", ("Attitude", "Answer", "Offer", "Playing on"), rows))

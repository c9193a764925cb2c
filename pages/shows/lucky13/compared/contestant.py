"""One contestant of Lucky 13 along the whole scale of risk aversion."""

from dataclasses import replace
from math import isinf

import streamlit as st

from gameshow_core import limits
from gameshow_core.lucky13.analyses.attitudes import bets_by_risk, efficient, last_offer
from gameshow_core.lucky13.examples import CONTESTANT_B, CONTESTANT_C
from gameshow_core.lucky13.rules import number_of
from gameshow_core.lucky13.solver import Lucky13Solver, rank_bets, score_distribution
from gameshow_core.model import risk
from gameshow_core.model.parameters import Amount
from gameshow_core.model.utility import Money
from gameshow_core.play.replay import replay
from gameshow_core.shows import read_link
from pages.shows.lucky13.bets import bet_cell
from pages.shows.lucky13.charts import attitudes as charts
from pages.shows.lucky13.contestant import MIX, choose_contestant, rules_of, unused, whose
from pages.widgets import fields, text
from pages.widgets.chart import basis_of, chart
from pages.widgets.compared import COMPARED
from pages.widgets.markup import table
from pages.widgets.page import Page, View
from pages.widgets.parts import SAVINGS, at_its_wealth, wealth_of

_OFFER = Amount("offer", 0, "The offer", step=5_000).optional()


def _bets(page: Page) -> str:
    episode, compared, wealth = page.episode, page[COMPARED], wealth_of(page)
    rules = choose_contestant(page, CONTESTANT_C.mix, fields.declared(page, SAVINGS, wealth))
    scores = score_distribution(rules.chances)
    ranked, spans = rank_bets(rules, Money(), scores), bets_by_risk(rules, wealth)
    left, right = st.columns(2)
    with left:
        chart(
            "All 13 bets",
            charts.frontier(ranked, efficient(ranked), episode.sign),
            caption=f"{whose(rules)} Higher pays more, and further right wins more often. No "
            "other bet beats a joined one on both.",
            basis=basis_of(page, but=unused(rules)),
        )
        picks = []
        for name, utility in compared.items():
            best = rank_bets(rules, utility, scores)[0]
            value = replace(episode, utility=utility).value(best.value)
            picks.append(
                (at_its_wealth(name, utility, wealth), bet_cell([number_of(best.event)]), value)
            )
        text.show(table("Each attitude’s bet", ("Attitude", "Best bet", "Worth, or chance"), picks))
    with right:
        chart(
            "The best bet at every level of caution",
            charts.bets_along_the_scale(spans),
            caption=f"{whose(rules)} 0 plays the averages. Shaded: real Deal or No Deal "
            "contestants, as Post, Baltussen and van den Assem measured them.",
            basis=basis_of(page, _has(page, wealth), but=unused(rules)),
        )
        rows = [
            (
                bet_cell(span.answer[:3]),
                *(f"{x:.2f}".replace("-", "−") for x in (span.low, span.high)),
            )
            for span in spans
        ]
        text.show(table("Where the bet changes", ("Best bet", "From caution", "To"), rows))
    return ""


def _has(page: Page, wealth: float) -> str:
    return f"the player has {page.episode.money(wealth)} already"


def _offer(page: Page) -> str:
    compared, own = page[COMPARED], last_offer(replay(page.episode))
    episode = page.episode if own else read_link(CONTESTANT_B.link)
    rules, state = rules_of(episode), own or last_offer(replay(episode))
    assert state and state.offer is not None
    position = (
        f"{'The game being followed' if own else CONTESTANT_B.name}: a bet on {state.bet}, with "
        f"{state.right} of {state.revealed} right."
    )
    text.say(position)
    amount, wealth = page[_OFFER], wealth_of(page)
    amount = state.offer if amount is None else amount
    fields.show(
        "offer", fields.declared(page, _OFFER, amount), fields.declared(page, SAVINGS, wealth)
    )
    standing = replace(state, offer=amount)
    payouts = Lucky13Solver(rules, Money()).payouts(rules.apply(standing, "refuse"))
    gamble = list(payouts), list(payouts.values())
    tips = risk.break_even_risk(amount, *gamble, wealth)
    if isinf(tips) or tips == limits.RISK[0]:
        when = f"{'wrong' if isinf(tips) else 'right'} at every level of caution on the scale"
    else:
        when = f"right from a caution of {tips:.2f} up, for someone who has {episode.money(wealth)}"
    line = text.finding(f"Taking {episode.amount(amount)} is {when}.")
    prices = risk.prices(*gamble, wealth)
    chart(
        "Take the offer where playing on falls below it",
        charts.price_of_quitting(prices, amount, tips, episode.sign),
        caption=f"{position} A caution of 0 plays the averages, 2 is “Cautious” and 5 “Very "
        "cautious”. Shaded: real Deal or No Deal contestants.",
        basis=basis_of(replace(page, episode=episode), _has(page, wealth), but=unused(rules)),
    )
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
    return line


PARTS = {
    "bets": View("One player", _bets, (MIX, SAVINGS)),
    "offer": View("The offer", _offer, (_OFFER, SAVINGS)),
}

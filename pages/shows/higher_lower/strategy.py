"""The whole game of Higher or Lower: the post's study, exact."""

from math import isfinite

import streamlit as st

from gameshow_core import limits
from gameshow_core.higher_lower.analyses.overview import call_map, first_cards, swap_chart
from gameshow_core.higher_lower.analyses.simulation import simulate_chart
from gameshow_core.higher_lower.analyses.waiting import wait_for_win
from gameshow_core.model.parameters import Whole
from gameshow_core.play.assumptions import ATTITUDE
from gameshow_core.text.spreadsheet import to_csv
from gameshow_core.text.words import count, percent
from pages.shows.higher_lower import charts, quizmaster
from pages.shows.higher_lower.house_rules import TOP_UP, rule_fields, rules_of
from pages.shows.higher_lower.how import CREDIT
from pages.widgets import fields, text
from pages.widgets.chart import basis_of, chart
from pages.widgets.markup import figures, table
from pages.widgets.page import Page, View
from pages.widgets.parts import SIMULATION, agreement, simulating, simulation, study
from pages.widgets.tables import either

_PAYING = (ATTITUDE, "jackpot", "currency")  # which leave the chances alone
_WEEKS = Whole("weeks", 26, "Weeks watched", low=1, high=limits.WEEKS)


def _swap(page: Page) -> str:
    rules = rules_of(page.episode)
    study = swap_chart(rules)
    optimal = study.curves[-1]
    swapped = study.ranges[optimal.best].label
    advice = "Keep the first card" if swapped == "none" else f"Swap a first card of {swapped}"
    line = text.finding(
        f"{advice}, and best play wins {percent(max(optimal.chances), 2)} of games."
    )
    left, right = st.columns(2)
    with left:
        chart(
            "Keep or swap each first card",
            charts.keep_or_swap(first_cards(rules)),
            caption="Keep a blue card, whose bar is above the line, and swap a grey one."
            * rules.swap,
            basis=basis_of(page),
        )
    with right:
        chart(
            "Chance of winning by swap range",
            charts.swap_curves(study),
            caption="Three ways to call. Current card: by the card showing alone. Card count: the "
            "side with more cards left. Optimal: planning the whole game, which adds next to "
            "nothing. The scale starts well above zero.",
            basis=basis_of(page),
        )
    rows = [
        (
            either(each.label, each.label.split(" to ")),
            *(percent(curve.chances[index], 4) for curve in study.curves),
        )
        for index, each in enumerate(study.ranges)
    ]
    header = ("Swap", *(curve.strategy.capitalize() for curve in study.curves))
    with fields.drawer("The exact figures", "swaps") as is_open:
        if is_open:
            text.show(table("Chance of winning by swap range", header, rows, [optimal.best]))
    return line


def _calls(page: Page) -> str:
    calls = call_map(rules_of(page.episode))
    rows = [
        (left, *cell)
        for left, *row in zip(calls.calls_left, calls.best, calls.chance, strict=True)
        for cell in zip(calls.labels, *row, strict=True)
    ]
    chart(
        "The best call, and the % chance of the jackpot",
        charts.best_calls(calls),
        csv=to_csv(("calls_left", "showing", "call", "chance"), rows),
        height=80 + 44 * len(calls.calls_left),
        caption=f"▲ higher, ▼ lower, = either. Darker is likelier. {calls.deck}",
        basis=basis_of(page),
    )
    return ""


def _simulation(page: Page) -> str:
    rules = rules_of(page.episode)
    text.say("A check on the exact figures: the same ways of playing, tried on shuffled decks.")
    games, seed = simulation(page, 100_000)
    exact, simulated = swap_chart(rules), simulate_chart(rules, games, seed)
    covered = [
        estimate.covers(chance)
        for curve, run in zip(exact.curves, simulated.curves, strict=True)
        for chance, estimate in zip(curve.chances, run.estimates, strict=True)
    ]
    line = text.finding(agreement(games, covered))
    chart(
        "Simulated games over the exact lines",
        charts.swap_curves(exact, simulated),
        height=420,
        caption="Each dot is simulated, with its margin of error. All play the same deals, so they "
        "tend to miss together.",
        basis=basis_of(page, simulating(games, seed)),
    )
    return line


def _wait(page: Page) -> str:
    episode, rules = page.episode, rules_of(page.episode)
    chance = max(swap_chart(rules).curves[-1].chances)
    weeks, top_up = page[_WEEKS], page[TOP_UP]
    wait = wait_for_win(chance, weeks, rules.jackpot, top_up)
    line = text.finding(
        f"Even with best play, {count(weeks, 'week')} pass without a win "
        f"{percent(wait.no_win[-1])} of the time. The last of them is played for "
        f"{episode.money(wait.jackpots[-1])}.",
    )
    if isfinite(wait.mean_weeks):
        waits = {
            "Chance each week": percent(chance),
            "Average wait": f"{wait.mean_weeks:,.1f} weeks",
            "Half are won by": f"week {wait.median_weeks:,.0f}",
            "Average jackpot won": episode.money(wait.mean_jackpot),
        }
        text.show(figures(waits))
    fields.show("wait", fields.declared(page, _WEEKS), fields.declared(page, TOP_UP))
    left, right = st.columns(2)
    with left:
        chart(
            "Still no winner, even with best play",
            charts.no_win(wait),
            basis=basis_of(page, "there is one game a week", but=["jackpot"]),
        )
    with right:
        odds = set(episode.show.rule_names) - {"jackpot"}
        basis = basis_of(page, f"{episode.amount(top_up)} is added each week", but=odds)
        chart(
            "The jackpot, if nobody wins", charts.growing_jackpot(wait, episode.sign), basis=basis
        )
    return line


_PARTS = {
    "swap": View("The swap", _swap, idle=_PAYING),
    "calls": View("The calls", _calls, idle=(*_PAYING, "swap")),
    "simulation": View("Simulation", _simulation, SIMULATION, idle=_PAYING),
    "wait": View("Why never won?", _wait, (_WEEKS, TOP_UP), idle=(ATTITUDE, "aces")),
    "quizmaster": quizmaster.PART,
}
VIEW = study(
    "Strategy",
    "How to play your cards right",
    _PARTS,
    rule_fields,
    note=lambda _page: CREDIT,
)

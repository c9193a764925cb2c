"""How Go Big or Go Home's stopping rule moves with risk aversion."""

import streamlit as st

from gameshow_core.go_big.analyses.sweeps import by_risk
from gameshow_core.text.words import percent
from pages.shows.go_big.board import rules_of
from pages.shows.go_big.charts import endings_by_risk
from pages.shows.go_big.strategy import SWEEP, asked_for_sweep, stop_chart
from pages.widgets import fields, text
from pages.widgets.chart import basis_of, chart
from pages.widgets.compared import COMPARED
from pages.widgets.markup import table
from pages.widgets.page import Page, View
from pages.widgets.parts import SAVINGS, at_its_wealth, wealth_of


def _draw(page: Page) -> str:
    episode, compared, wealth = page.episode, page[COMPARED], wealth_of(page, 10_000)
    with fields.cards(3 if len(compared) == 3 else 2):
        for name, utility in compared.items():
            stop_chart(page, utility, f"When to stop: {at_its_wealth(name, utility, wealth)}")
    text.heading(
        "From bold to very careful",
        f"The less a player has already, beside a grand prize of "
        f"{episode.amount(rules_of(episode).prize)}, the more their caution matters.",
    )
    fields.show("savings", fields.declared(page, SAVINGS, wealth), width=220)
    if asked_for_sweep(page, rules_of(episode)):
        points = by_risk(rules_of(episode), wealth)
        left, right = st.columns(2)
        with left:
            basis = basis_of(page, f"the player has {episode.money(wealth)} already")
            chart("How games end under best play", endings_by_risk(points), height=260, basis=basis)
        with right:
            rows = [
                (
                    f"{point.risk:g}".replace("-", "−"),
                    percent(point.stop, 0),
                    "–" if point.typical_stop is None else episode.money(point.typical_stop),
                    episode.money(point.expected),
                )
                for point in points
            ]
            header = ("Caution", "Games stopped", "Typical bank then", "Expected winnings")
            text.show(table("Stopping by caution", header, rows))
    return ""


PART = View("When to stop", _draw, (SAVINGS, SWEEP))

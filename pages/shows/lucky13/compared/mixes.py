"""The compared utilities over all 105 mixes of Lucky 13."""

from dataclasses import replace

import streamlit as st

from gameshow_core.lucky13.ratings import MIXES
from gameshow_core.lucky13.strategy import disagreements, strategy_chart
from gameshow_core.model.parameters import Whole
from gameshow_core.text.spreadsheet import to_csv
from gameshow_core.text.words import percent
from pages.shows.lucky13.bets import mix_cell
from pages.shows.lucky13.charts.mixes import disagreement_map
from pages.shows.lucky13.contestant import MIX, rules_of
from pages.shows.lucky13.strategy import mix_chart
from pages.widgets import fields, text
from pages.widgets.chart import basis_of, chart
from pages.widgets.compared import COMPARED, MOST, aims
from pages.widgets.markup import table
from pages.widgets.page import Page, View

_FOLLOW, _JUDGE = Whole("follow", 1, low=1, high=MOST), Whole("judge", 2, low=1, high=MOST)


def _side_by_side(page: Page) -> str:
    compared, rules = page[COMPARED], rules_of(page.episode)
    text.heading("Lucky 13’s best bet for every contestant")
    with fields.cards(3 if len(compared) == 3 else 2):
        for slot, utility in enumerate(compared.values()):
            mix_chart(page, utility, strategy_chart(rules, utility), slot)
    return ""


def _disagreement(page: Page) -> str:
    compared = page[COMPARED]
    names = {str(number): name for number, name in enumerate(compared, 1)}
    # A number past the last is what removing an attitude leaves behind.
    follow, judge = (str(min(page[each], len(names))) for each in (_FOLLOW, _JUDGE))
    fields.show(
        "disagreement",
        fields.choice("Bet like", "follow", follow, names),
        fields.choice("While really wanting", "judge", judge, names),
        width=170,
    )
    judged = replace(page.episode, utility=compared[names[judge]])
    found = disagreements(rules_of(page.episode), compared[names[follow]], judged.utility)
    dearest = sorted(found, key=lambda each: -each.share)
    worst = (
        f" The worst is {dearest[0].mix}, which gives up {percent(dearest[0].share, 0)} of the "
        f"best bet’s value ({judged.gap(dearest[0].cost)})."
        if found
        else ""
    )
    line = text.finding(
        f"Betting like “{names[follow]}” is wrong for “{names[judge]}” in {len(found)} of "
        f"{len(MIXES)} mixes of Sure/Unsure/Guess.{worst}",
    )
    left, right = st.columns(2)
    with left:
        header = ("sure", "unsure", "guess", "followed", "preferred", "cost", "share")
        rows = [(*d.mix, d.followed, d.preferred, d.cost, d.share) for d in found]
        chart(
            "Where they disagree, and what it costs",
            disagreement_map(MIXES, found),
            height=420,
            caption=f"A coloured cell holds the bet of “{names[follow]}”, judged by "
            f"“{names[judge]}”: the share of the best bet’s value that it gives up. In grey "
            "cells they agree.",
            basis=basis_of(page, *aims(page, names[follow], names[judge])),
            csv=to_csv(header, rows),
        )
    with right:
        cells = [
            (mix_cell(d.mix), d.followed, d.preferred, judged.gap(d.cost), percent(d.share, 0))
            for d in dearest
        ]
        if cells:
            text.show(
                table(
                    "Disagreements",
                    ("Mix", "Bet", "Better", "Cost", "Share of best bet’s value"),
                    cells,
                )
            )
    return line


PARTS = {
    "charts": View("Every bet", _side_by_side, (MIX,)),
    "disagree": View("Disagreements", _disagreement, (_FOLLOW, _JUDGE)),
}

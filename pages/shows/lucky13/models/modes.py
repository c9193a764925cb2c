"""The paper's Table 9."""

import streamlit as st

from gameshow_core.lucky13.examples import CONTESTANT_Z
from gameshow_core.lucky13.models.modes import darroch_modes, mode_table, true_modes
from gameshow_core.lucky13.solver import score_distribution
from pages.shows.lucky13.charts.models import modes_by_mean
from pages.shows.lucky13.contestant import MIX, choose_contestant, unused, whose
from pages.shows.lucky13.tables import PAYING
from pages.widgets import text
from pages.widgets.chart import basis_of, chart
from pages.widgets.markup import table, tag
from pages.widgets.page import Page, View
from pages.widgets.tables import either


def _draw(page: Page) -> str:
    text.say(
        "The likeliest score is always next to the average, whatever the ratings. Darroch’s rule "
        "narrows it down."
    )
    rules = choose_contestant(page, CONTESTANT_Z)
    chances = rules.chances
    mean, modes = sum(chances), true_modes(score_distribution(chances))
    allowed = darroch_modes(mean)
    line = text.finding(
        f"The average score is {mean:.4g}, so the rule allows {_either(allowed)}. "
        f"The likeliest score really is {_either(modes)}.",
    )
    # The paper stops at 6, as no answer of its own is worse than a guess.
    rows = [row for row in reversed(mode_table()) if row.answer[0] >= min(6, allowed[0])]
    left, right = st.columns([2, 3])
    with left:
        cells = [
            (either(_either(row.answer), row.answer), f"{row.low:.3f}", f"{row.high:.3f}")
            for row in rows
        ]
        marked = [index for index, row in enumerate(rows) if row.answer == allowed]
        title, header = (
            "Likeliest scores by average (Table 9)",
            ("Likeliest score", "Average from", "To"),
        )
        text.show(tag("h2", title), table(title, header, cells, marked))
    with right:
        chart(
            "The likeliest score, from the average",
            modes_by_mean(rows, mean, modes),
            height=420,
            caption=f"{whose(rules)} The likeliest score is not always the bet likeliest to win: a "
            "range of three can outweigh it.",
            basis=basis_of(page, but=unused(rules)),
        )
    return line


def _either(modes: tuple[int, ...]) -> str:
    return " or ".join(map(str, modes))


PART = View("Likeliest score", _draw, (MIX,), idle=PAYING)

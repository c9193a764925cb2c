"""The paper's Table 9."""

import streamlit as st

from gameshow_core.lucky13.examples import CONTESTANT_Z
from gameshow_core.lucky13.models.modes import darroch_modes, mode_table, true_modes
from gameshow_core.lucky13.solver import score_distribution
from pages.shows.lucky13.charts.models import modes_by_mean
from pages.shows.lucky13.contestant import MIX, choose_contestant
from pages.widgets import text
from pages.widgets.chart import chart
from pages.widgets.markup import table
from pages.widgets.page import Page, View


def _draw(page: Page) -> str:
    text.say(
        "The likeliest score is always next to the average, whatever the ratings. Darroch’s rule "
        "narrows it down."
    )
    chances = choose_contestant(page, CONTESTANT_Z).chances
    mean, modes = sum(chances), true_modes(score_distribution(chances))
    allowed = darroch_modes(mean)
    line = text.finding(
        f"The average score is {mean:.4g}, so the rule allows {_either(allowed)}. "
        f"The likeliest score really is {_either(modes)}.",
    )
    # The paper stops at 6, as no answer of its own is worse than a guess.
    rows = [row for row in reversed(mode_table()) if row.answer[0] >= min(6, allowed[0])]
    left, right = st.columns([3, 2])
    with left:
        chart(
            "The likeliest score, from the average",
            modes_by_mean(rows, mean, modes),
            height=420,
            caption="The likeliest score is not always the bet likeliest to win: a range of three "
            "can outweigh it.",
        )
    with right:
        cells = [(_either(row.answer), f"{row.low:.3f}", f"{row.high:.3f}") for row in rows]
        marked = [index for index, row in enumerate(rows) if row.answer == allowed]
        text.show(
            table(
                "Likeliest scores by average",
                ("Likeliest score", "Average from", "To"),
                cells,
                marked,
            )
        )
    return line


def _either(modes: tuple[int, ...]) -> str:
    return " or ".join(map(str, modes))


PART = View("Likeliest score", _draw, (MIX,))

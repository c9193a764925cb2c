"""How far the Unsure rating can be off before the advice changes."""

import streamlit as st

from gameshow_core.lucky13.examples import CONTESTANT_B
from gameshow_core.lucky13.models.misjudged import sensitivity
from pages.shows.lucky13.bets import bet_cell, span_words
from pages.shows.lucky13.charts.models import cost_of_misjudging
from pages.shows.lucky13.contestant import MIX, choose_contestant, whose
from pages.widgets import text
from pages.widgets.chart import basis_of, chart
from pages.widgets.markup import table
from pages.widgets.page import Page, View


def _draw(page: Page) -> str:
    text.say("What if Unsure answers are right more or less often than we assume?")
    rules = choose_contestant(page, CONTESTANT_B.mix)
    found = sensitivity(rules, page.episode.utility)
    line = text.finding(span_words(found))
    left, right = st.columns([3, 2])
    with left:
        chart(
            "The cost of keeping the advised bet",
            cost_of_misjudging(found, page.episode, rules.unsure),
            caption=f"{whose(rules)} The orange line is the rating’s own percent.",
            basis=basis_of(page),
        )
    with right:
        rows = [(bet_cell([s.answer]), f"{s.low:.1f}%", f"{s.high:.1f}%") for s in found.leaders]
        marked = [index for index, span in enumerate(found.leaders) if span.low == found.low]
        text.show(table("Best bets", ("Best bet", "Unsure right from", "To"), rows, marked))
    return line


PART = View("Ratings off?", _draw, (MIX,))

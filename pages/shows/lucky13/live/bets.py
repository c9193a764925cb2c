"""All thirteen bets, and whether to change an answer, on request."""

import streamlit as st

from gameshow_core.lucky13.analyses.advice import helpful_change
from gameshow_core.lucky13.models.misjudged import sensitivity
from gameshow_core.lucky13.ratings import QUESTIONS
from gameshow_core.lucky13.rules import NUMBERS, Position, number_of
from gameshow_core.model.parameters import Whole
from gameshow_core.play.replay import Replay
from pages.live.scene import worth_words
from pages.shows.lucky13.bets import bets_table, span_words
from pages.shows.lucky13.charts.game import score_bars
from pages.shows.lucky13.live.moment import Now
from pages.shows.lucky13.live.ratings import rerating
from pages.widgets import fields, text
from pages.widgets.chart import chart
from pages.widgets.markup import button
from pages.widgets.page import Page

VERSUS = Whole("versus", 0, high=QUESTIONS).optional()


def versus(page: Page, now: Now) -> int:
    """The bet laid over the trajectory; 0 is none."""
    chosen = page[VERSUS]
    return (0 if now.unrated else now.best_number) if chosen is None else chosen


def panel(page: Page, game: Replay) -> None:
    now = Now(game)
    left, right = st.columns(2)
    with left:
        text.show(bets_table(now.episode, now.bets, now.solver.scores(Position())))
        text.note("As they stood before any reveal.")
    with right:
        overlays = {"0": "None"} | {
            str(n): f"Bet on {n}" + " (best)" * (n == now.best_number) for n in NUMBERS
        }
        overlay = fields.choice("Overlay on the chart", "versus", str(versus(page, now)), overlays)
        fields.show("versus", overlay, width=220)
        number = now.state.bet or now.best_number
        chart("Chance of each score, from here", score_bars(now.scores, number), height=240)
        if "U" in now.rules.ratings:
            text.say(span_words(sensitivity(now.rules, now.episode.utility)))
        _change(now)


def _change(now: Now) -> None:
    change = helpful_change(now.rules, now.episode.utility)
    if not change:
        text.say("Changing an answer would not help.")
        return
    text.say(
        f"Changing answer {change.question} would help: a bet on {number_of(change.bet.event)} "
        f"is then best, {worth_words(now.episode, change.bet.value)}."
    )
    action = rerating(now, {change.question: change.rules.rating(change.question)})
    text.show(button("gs-button", action, f"They changed answer {change.question}"))

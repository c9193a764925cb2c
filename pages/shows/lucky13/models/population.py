"""The paper's Table 7 and Figure 6."""

from math import isclose

import streamlit as st

from gameshow_core import work
from gameshow_core.lucky13.examples import PAPER_RUNS
from gameshow_core.lucky13.models.population import (
    CATEGORIES,
    Population,
    average_scores,
    read_population,
    read_specialities,
    simulate_population,
    specialist_scores,
)
from gameshow_core.lucky13.rules import number_of
from gameshow_core.lucky13.solver import SCORES, rank_bets
from gameshow_core.params import joined
from gameshow_core.simulate import HEAVY_RUNS
from gameshow_core.utility import Floats
from pages.shows.lucky13.charts.game import score_bars
from pages.shows.lucky13.bets import bet_name
from pages.shows.lucky13.contestant import rules_of
from pages.shows.lucky13.models.monte_carlo import scores_agreement
from pages.widgets.parts import conclude
from pages.live.screen import worth_words
from pages.widgets import fields, text
from pages.widgets.chart import chart
from pages.widgets.page import Page


def draw(page: Page) -> None:
    text.say(
        "How many does an ordinary person get right? They are an expert in a few categories and "
        "guess the rest."
    )
    population = read_population(page.params)
    with fields.row():
        fields.number("An expert is right (%)", "expert", population.expert, 5)
        fields.number("Specialities, on average", "specialities", population.specialities, 0.5)
    runs, seed = fields.simulation(page.params, PAPER_RUNS)
    exact = average_scores(population)
    simulated = work.solved(simulate_population, population, runs, seed, heavy=runs > HEAVY_RUNS)
    conclude(page, _advice(page, "The average player gets", exact)[1])
    chart(
        "The average player’s score",
        score_bars(exact, None, simulated),
        caption=f"{scores_agreement(exact, simulated, runs)} The paper leaves open how "
        f"specialities are drawn; here every category is as likely as any other.",
    )
    if not isclose(population.total, 1):
        text.note(f"The category weights add up to {population.total:g}, so they are scaled to 1.")
    with fields.drawer("Edit the category weights", "weights") as is_open:
        if is_open:
            fields.numbers(list(CATEGORIES), "weights", population.weights, 0.01)
    _own(page, population)


def _advice(page: Page, subject: str, scores: Floats) -> tuple[int, str]:
    best = rank_bets(rules_of(page.episode), page.episode.utility, scores)[0]
    number = number_of(best.event)
    return number, (
        f"{subject} {scores @ SCORES:.2f} right on average. The best bet is {bet_name(number)}, "
        f"{worth_words(page.episode, best.value)}."
    )


def _own(page: Page, population: Population) -> None:
    text.heading("And you?")
    names, mine = list(CATEGORIES), read_specialities(page.params)
    chosen = [names[index] for index in mine]
    tie = fields.linked(
        "mine",
        chosen,
        lambda ticked: {"mine": joined(sorted(names.index(name) + 1 for name in ticked))},
    )
    st.pills(
        "Tick your specialities", names, selection_mode="multi", default=chosen, wrap=True, **tie
    )
    scores = specialist_scores(population, mine)
    number, advice = _advice(page, "You would get", scores)
    text.finding(advice)
    chart("Your score", score_bars(scores, number), height=260)

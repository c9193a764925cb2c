"""The paper's Table 7 and Figure 6."""

from math import isclose

import streamlit as st

from gameshow_core.compute import work
from gameshow_core.compute.simulate import HEAVY_RUNS
from gameshow_core.lucky13.examples import PAPER_RUNS
from gameshow_core.lucky13.models.population import (
    CATEGORIES,
    MINE,
    Population,
    average_scores,
    simulate_population,
    specialist_scores,
)
from gameshow_core.lucky13.rules import number_of
from gameshow_core.lucky13.solver import SCORES, rank_bets
from gameshow_core.model.fields import parameters_of, read_fields
from gameshow_core.model.utility import Floats
from pages.live.scene import worth_words
from pages.shows.lucky13.bets import bet_name
from pages.shows.lucky13.charts.game import score_bars
from pages.shows.lucky13.contestant import rules_of
from pages.shows.lucky13.models.monte_carlo import scores_agreement
from pages.widgets import fields, text
from pages.widgets.actions import member
from pages.widgets.chart import chart
from pages.widgets.markup import tag
from pages.widgets.page import Page, Together, View
from pages.widgets.parts import SIMULATION, simulation

_POPULATION = Together(
    "population",
    tuple(each.name for each in parameters_of(Population)),
    lambda query, _episode: read_fields(query, Population),
)


def _draw(page: Page) -> str:
    text.say(
        "How many does an ordinary person get right? They are an expert in a few categories and "
        "guess the rest."
    )
    population = page[_POPULATION]
    exact = average_scores(population)
    line = text.finding(_advice(page, "The average player gets", exact)[1])
    picture = st.container()
    runs, seed = simulation(page, PAPER_RUNS)
    simulated = work.solved(simulate_population, population, runs, seed, heavy=runs > HEAVY_RUNS)
    with picture:
        chart(
            "The average player’s score",
            score_bars(exact, None, simulated),
            caption=scores_agreement(exact, simulated, runs),
        )
    weights, *others = fields.of(page, population)
    fields.show("population", *others, width=170)
    with fields.drawer("How often each category comes up (Table 7)", "weights") as is_open:
        if is_open:
            fields.show("weights", weights)
    scaled = f" The categories add up to {population.total:g}, so they are scaled to 1."
    text.note(
        "The paper leaves open how specialities are drawn; here each is as likely as any other."
        + scaled * (not isclose(population.total, 1))
    )
    _own(page, population)
    return line


def _advice(page: Page, subject: str, scores: Floats) -> tuple[int, str]:
    best = rank_bets(rules_of(page.episode), page.episode.utility, scores)[0]
    number = number_of(best.event)
    return number, (
        f"{subject} {scores @ SCORES:.2f} right on average. The best bet is {bet_name(number)}, "
        f"{worth_words(page.episode, best.value)}."
    )


def _own(page: Page, population: Population) -> None:
    text.heading("And you?")
    ticks = (
        fields.tick(name, number in page[MINE], member(MINE.name, str(number)), "gs-pill")
        for number, name in enumerate(CATEGORIES, 1)
    )
    text.say("Tick your specialities.")
    fields.show("mine", tag("div.gs-row", *ticks), width=2000)
    mine = [int(number) - 1 for number in page[MINE]]
    scores = specialist_scores(population, mine)
    number, advice = _advice(page, "You would get", scores)
    text.finding(advice)
    chart("Your score", score_bars(scores, number), height=260)


PART = View("Average player", _draw, (_POPULATION, MINE, *SIMULATION))

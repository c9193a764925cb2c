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
from gameshow_core.text.numbers import plain
from gameshow_core.text.words import listed
from pages.live.scene import worth_words
from pages.shows.lucky13.bets import bet_name
from pages.shows.lucky13.charts.game import SCORE_COLOURS, score_bars
from pages.shows.lucky13.contestant import rules_of
from pages.shows.lucky13.models.monte_carlo import scores_agreement
from pages.shows.lucky13.tables import PAPER, PAYING
from pages.widgets import fields, text
from pages.widgets.actions import member
from pages.widgets.chart import basis_of, chart
from pages.widgets.markup import table, tag
from pages.widgets.page import Page, Together, View
from pages.widgets.parts import SIMULATION, simulating, simulation

_POPULATION = Together(
    "population",
    tuple(each.name for each in parameters_of(Population)),
    lambda query, _episode: read_fields(query, Population),
)


_TABLE_7 = "How often each category comes up (Table 7)"


def _draw(page: Page) -> str:
    population = page[_POPULATION]
    if page[PAPER].lower() == "table7":
        rows = zip(CATEGORIES, map(plain, population.weights), strict=True)
        whole = table(_TABLE_7, ("Category", "Share of questions"), rows, style="gs-index")
        text.show(tag("h2", _TABLE_7), whole)
    text.say(
        "How many does an ordinary person get right? They are an expert in a few categories and "
        "guess the rest."
    )
    exact = average_scores(population)
    line = text.finding(_advice(page, "The average player gets", exact)[1])
    picture = st.container()
    runs, seed = simulation(page, PAPER_RUNS)
    simulated = work.solved(simulate_population, population, runs, seed, heavy=runs > HEAVY_RUNS)
    with picture:
        chart(
            "The average player’s score (Figure 6)",
            score_bars(exact, None, simulated),
            caption=scores_agreement(exact, simulated, runs),
            basis=basis_of(
                page,
                f"a player has {population.specialities:g} specialities on average",
                *_clauses(population),
                simulating(runs, seed),
                but=PAYING,
            ),
        )
    weights, *others = fields.of(page, population)
    fields.show("population", *others, width=170)
    with fields.drawer("Change how often each category comes up", "weights") as is_open:
        if is_open:
            fields.show("weights", weights)
    scaled = f" The categories add up to {population.total:g}, so they are scaled to 1."
    text.note(
        "The paper leaves open how specialities are drawn; here each is as likely as any other."
        + scaled * (not isclose(population.total, 1))
    )
    _own(page, population)
    return line


def _clauses(population: Population) -> tuple[str, str]:
    weights = ", ".join(map(plain, population.weights))
    is_usual = population.weights == Population().weights
    return (
        f"an expert is right {population.expert:g}% of the time, and anyone else half the time",
        "categories come up as in Table 7" if is_usual else f"the categories weigh {weights}",
    )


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
    names = listed([[*CATEGORIES][place] for place in mine], "and")
    own = f"your specialities are {names}" if names else "you have no speciality"
    clauses = (own, *(_clauses(population) if mine else ()), f"the bet is on {number}")
    basis = basis_of(page, *clauses, but=PAYING)
    chart("Your score", score_bars(scores, number), height=260, caption=SCORE_COLOURS, basis=basis)


PART = View("Average player", _draw, (_POPULATION, MINE, PAPER, *SIMULATION), idle=["unsure"])

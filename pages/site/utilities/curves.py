"""The compared attitudes as curves, with their formulas and the price of one gamble to each."""

import re
from typing import Any

import streamlit as st
from markupsafe import Markup, escape

from gameshow_core.model import weighting
from gameshow_core.model.parameters import Amount, Number, OneOf, Parameter
from gameshow_core.model.risk import described
from gameshow_core.model.utility import Crra, Loss, Utility
from gameshow_core.model.weighting import GAMMA, weight
from gameshow_core.play.episode import Episode
from gameshow_core.text.words import listed, percent
from pages.charts import style
from pages.charts.curves import curves, weights
from pages.widgets import fields, long_shot, text
from pages.widgets.chart import chart
from pages.widgets.compared import COMPARED, compare_too
from pages.widgets.markup import button, tag
from pages.widgets.page import Page, View

_BOLD = Crra(-1)
_POWER = re.compile(r"\^(?:\(([^)]*)\)|([0-9.]+|g))")
_PRIZE = Amount("gamble", 100_000, "The gamble’s prize", low=1, step=10_000)
_CHANCE = Number("gamble_chance", 50, "Its chance (%)", low=0.1, high=99.9, step=5)
_AXIS = OneOf("axis", "straight", "Axis", options={"straight": "Straight", "log": "Logarithmic"})
_PARAMETERS: tuple[Parameter[Any], ...] = (_PRIZE, _CHANCE, _AXIS, GAMMA)


def _draw(page: Page) -> str:
    episode, compared = page.episode, dict(page[COMPARED])
    prize, chance = page[_PRIZE], page[_CHANCE] / 100
    if not any(name in page.typed for name in COMPARED.names):  # show every shape, until they pick
        compared.setdefault(described(_BOLD), _BOLD)
    aims = (f"“{name}” {utility.aim(episode.amount)}" for name, utility in compared.items())
    prices = {
        name: float(utility.gamble((0, prize), (1 - chance, chance)))
        for name, utility in compared.items()
        if not utility.is_chance
    }
    gamble = f"{page[_CHANCE]:g}% chance of {episode.amount(prize)}"
    is_log = page[_AXIS] == "log"
    shape = "A curve that bends down is cautious, and one that bends up seeks risk."
    shape = "A log axis bends even a straight line up." if is_log else shape
    left, right = st.columns([3, 2])
    with left:
        chart(
            f"Utility curves, and the gamble: {gamble}",
            curves(compared, prices, prize, chance, episode.sign, is_log),
            height=360,
            caption=f"{shape} Each dot is the sure amount that is as good as the gamble: its "
            "certainty equivalent. Each curve is scaled to run from 0 to 1.",
            basis=f"{'; '.join(aims)}.",
            key="chart-curves",
        )
    with right:
        chart(
            "How large a chance feels",
            weights(page[GAMMA], chance),
            height=360,
            caption="Utility curves bend the prizes. People bend the chances too.",
            basis=f"With a gamma of {page[GAMMA]:g}. {weighting.SOURCE}",
            key="chart-weights",
        )
    fields.show("gamble", *(fields.declared(page, each) for each in _PARAMETERS))
    cards = (
        _card(episode, name, utility, colour, prices.get(name), prize * chance)
        for (name, utility), colour in zip(compared.items(), style.SERIES, strict=False)
    )
    text.show(tag("div.gs-cards.gs-curves", *cards, _loss_card(page), _long_shot_card(page)))
    worths = [f"{episode.money(price)} to “{name}”" for name, price in prices.items()]
    return f"The gamble, {gamble}, is worth {listed(worths, 'and')}." if worths else ""


def _raised(formula: str) -> Markup:
    return Markup(_POWER.sub(r"<sup>\1\2</sup>", str(escape(formula))))


def _card(
    episode: Episode, name: str, utility: Utility, colour: str, price: float | None, mean: float
) -> Markup:
    said = "No sure amount is just as good as the gamble: each either meets the goal or does not."
    if price is not None:
        gap = episode.money(abs(mean - price))
        said = f"The gamble is worth {episode.money(price)}"
        if round(mean - price, 2):
            said += f", though it averages {episode.money(mean)}. They would pay {gap} to "
            said += "be rid of the risk (the risk premium)." if price < mean else "run the risk."
        else:
            said += ": just its average."
    return tag(
        "section.gs-card.gs-curve",
        tag("h3", name),
        tag("p.gs-note", utility.textbook),
        tag("p.gs-formula", _raised(f"u(x) = {utility.formula()}")),
        tag("p", said),
        style=f"--colour:{colour}",
    )


def _loss_card(page: Page) -> Markup | None:
    """Until it is among those compared."""
    if any(isinstance(each, Loss) for each in page[COMPARED].values()):
        return None
    add = button("gs-button", compare_too(page, Loss()), "Draw its curve")
    return tag("section.gs-card", tag("h3", Loss.title), tag("p.gs-note", Loss.meaning), add)


def _long_shot_card(page: Page) -> Markup:
    gamma, chance, episode = page[GAMMA], page[_CHANCE] / 100, page.episode
    feels = f"The gamble’s {page[_CHANCE]:g}% feels like {percent(float(weight(chance, gamma)))}."
    is_begun = episode.log or episode.rules != episode.show.rules()
    picks = is_begun and not page.is_asked_first and long_shot.words(episode, gamma)
    return tag(
        "section.gs-card.gs-curve",
        tag("h3", weighting.TITLE),
        tag("p.gs-note", weighting.SOURCE),
        tag("p.gs-formula", _raised(f"w(p) = p^g / (p^g + (1 − p)^g)^(1/g), where g = {gamma:g}")),
        tag("p", f"{long_shot.MEANING} {feels}"),
        tag("p", f"In your game of {episode.show.title}: {picks[0].lower()}{picks[1:]}")
        if picks
        else tag("p", "At any decision, Why shows what such a person picks, and what it costs."),
        style=f"--colour:{style.SERIES[4]}",
    )


PART = View("Curves", _draw, _PARAMETERS)

"""The compared attitudes as curves, with their formulas and the price of one gamble to each."""

from markupsafe import Markup

from gameshow_core.model.parameters import Amount, Number, OneOf
from gameshow_core.model.utility import Utility
from gameshow_core.play.episode import Episode
from gameshow_core.text.words import listed
from pages.charts import style
from pages.charts.curves import curves
from pages.widgets import fields, text
from pages.widgets.chart import chart
from pages.widgets.compared import COMPARED, aims
from pages.widgets.markup import tag
from pages.widgets.page import Page, View

_PRIZE = Amount("gamble", 100_000, "The gamble’s prize", low=1, step=10_000)
_CHANCE = Number("gamble_chance", 50, "Its chance (%)", low=0.1, high=99.9, step=5)
_AXIS = OneOf("axis", "straight", "Axis", options={"straight": "Straight", "log": "Logarithmic"})


def _draw(page: Page) -> str:
    episode, compared, prize, chance = (
        page.episode,
        page[COMPARED],
        page[_PRIZE],
        page[_CHANCE] / 100,
    )
    prices = {
        name: float(utility.gamble((0, prize), (1 - chance, chance)))
        for name, utility in compared.items()
        if not utility.is_chance
    }
    gamble = f"{page[_CHANCE]:g}% chance of {episode.amount(prize)}"
    is_log = page[_AXIS] == "log"
    shape = "A curve that bends down is cautious, and one that bends up seeks risk."
    chart(
        f"Utility curves, and the gamble: {gamble}",
        curves(compared, prices, prize, chance, episode.sign, is_log),
        height=360,
        caption=f"{'A log axis bends even a straight line up.' if is_log else shape} Each dot is "
        "the sure amount that is as good as the gamble: its certainty equivalent.",
        basis=f"Scaled to 0 at nothing and 1 at the prize. {'; '.join(aims(page, *compared))}.",
        key="chart-curves",
    )
    fields.show("gamble", *(fields.declared(page, each) for each in (_PRIZE, _CHANCE, _AXIS)))
    cards = (
        _card(episode, name, utility, colour, prices.get(name), prize * chance)
        for (name, utility), colour in zip(compared.items(), style.SERIES, strict=False)
    )
    text.show(tag("div.gs-cards.gs-curves", *cards))
    worths = [f"{episode.money(price)} to “{name}”" for name, price in prices.items()]
    return f"The gamble, {gamble}, is worth {listed(worths, 'and')}." if worths else ""


def _card(
    episode: Episode, name: str, utility: Utility, colour: str, price: float | None, mean: float
) -> Markup:
    said = "No sure amount is just as good as the gamble: each either meets the goal or does not."
    if price is not None:
        gap = episode.money(abs(mean - price))
        premium = f"{gap} {'under' if price < mean else 'over'} its average (the risk premium)"
        said = f"The gamble is worth {episode.money(price)}: "
        said += f"{premium}." if round(mean - price, 2) else "just its average."
    return tag(
        "section.gs-card.gs-curve",
        tag("h3", name),
        tag("p.gs-note", utility.textbook),
        tag("p.gs-formula", f"u(x) = {utility.formula()}"),
        tag("p", said),
        style=f"--colour:{colour}",
    )


PART = View("Curves", _draw, (_PRIZE, _CHANCE, _AXIS))

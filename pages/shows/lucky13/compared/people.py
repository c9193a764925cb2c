"""Where hating to lose, and loving a long shot, depart from the paper's two ways to bet."""

from collections.abc import Sequence
from dataclasses import replace

from gameshow_core.lucky13.analyses import departures
from gameshow_core.lucky13.analyses.departures import Departure
from gameshow_core.model import weighting
from gameshow_core.model.parameters import Amount
from gameshow_core.model.utility import Loss
from gameshow_core.model.weighting import GAMMA
from gameshow_core.text.spreadsheet import to_csv
from pages.shows.lucky13.charts.mixes import departure_map
from pages.shows.lucky13.contestant import rules_of
from pages.widgets import fields, long_shot, text
from pages.widgets.chart import basis_of, chart
from pages.widgets.compared import COMPARED
from pages.widgets.page import Page, View

_REFERENCE = Amount(
    "loss-from", Loss.reference, "Already mine", "The reference point.", step=5_000
).optional()


def _draw(page: Page) -> str:
    episode, rules, gamma = page.episode, rules_of(page.episode), page[GAMMA]
    known = (episode.utility, *page[COMPARED].values())
    loss = next((each for each in known if isinstance(each, Loss)), Loss())
    if (reference := page[_REFERENCE]) is not None:
        loss = replace(loss, reference=reference)
    losing, lured = departures.of_attitude(rules, loss), departures.of_long_shots(rules, gamma)
    line = text.finding(
        "The paper bets for the best chance or for the most money, and one bet may do both. "
        f"Of {len(losing)} mixes, “{loss.label(episode.sign)}” {_bets(losing)}. "
        f"“{weighting.TITLE}” {_bets(lured)}."
    )
    with fields.cards():
        _chart(page, Loss.title, losing, Loss.meaning, basis_of(page, utility=loss), 0)
        weighing = f"the player weighs chances with a gamma of {gamma:g}, and money as it is"
        about = f"{long_shot.MEANING} {weighting.SOURCE}"
        _chart(page, weighting.TITLE, lured, about, basis_of(page, weighing), 1)
    boxes = fields.declared(page, _REFERENCE, loss.reference), fields.declared(page, GAMMA)
    fields.show("people", *boxes, width=220)
    return line


def _bets(found: Sequence[Departure]) -> str:
    """In the words of the chart's key."""
    safest, richest = sum(x.is_safest for x in found), sum(x.is_richest for x in found)
    neither = sum(not (x.is_safest or x.is_richest) for x in found)
    return (
        f"bets for the best chance in {safest}, for the most money in {richest}, and for neither "
        f"in {neither or 'none'}"
    )


def _chart(
    page: Page, title: str, found: Sequence[Departure], about: str, basis: str, slot: int
) -> None:
    dearest = max(found, key=lambda each: each.given_up)
    sure, unsure, guess = dearest.mix
    cost = (
        f"At worst it gives up {page.episode.money(dearest.given_up)} on average, with {sure} "
        f"Sure, {unsure} Unsure and {guess} Guess."
    )
    header = ("sure", "unsure", "guess", "number", "best_chance", "most_money", "given_up")
    rows = ((*each.mix, each.number, *map(int, each[2:4]), each.given_up) for each in found)
    chart(
        title,
        departure_map(found),
        height=420,
        caption=f"Each cell is their bet, coloured by which of the paper’s two bets it is. "
        f"{cost * (dearest.given_up >= 1)} {about}",
        basis=basis,
        csv=to_csv(header, rows),
        key=f"mixes-{slot}",
    )


PARTS = {"people": View("Real people", _draw, (_REFERENCE, GAMMA))}

"""A lesson for a class, as its teacher sees it."""

from math import isfinite

import streamlit as st

from gameshow_core.model import lotteries
from gameshow_core.model.lotteries import PRIZES, ROWS
from gameshow_core.play.episode import CURRENCY
from gameshow_core.rooms.classroom import STEP, offers, step_link
from gameshow_core.text.words import money
from pages.site.rooms.classroom import wording
from pages.widgets import fields, text
from pages.widgets.component import mount
from pages.widgets.markup import table, tag
from pages.widgets.page import Page, View
from pages.widgets.tables import split

_ABOUT = (
    "Students scan a code and make ten choices between a safer and a riskier lottery. Each sees "
    "their own attitude. The big screen shows the class’s spread, without names, and then its "
    "advice on a real offer."
)
_RISING = "The chance of the higher prize rises from 1 in 10 to 10 in 10."
_HEADER = ("Times A is chosen", "Attitude", "Caution")


def _draw(page: Page) -> str:
    episode = page.episode
    left, right = st.columns(2, gap="large")
    with left:
        text.heading("How much risk does your class like?", _ABOUT)
        steps = {title: step_link(step, episode.currency) for step, title in STEP.options.items()}
        mount("teaching", "teaching", {"steps": steps})
    with right:
        stakes = (
            f"{option.upper()} pays {episode.money(high)} or {episode.money(low)}"
            for option, (high, low) in PRIZES.items()
        )
        text.heading("The ten choices", f"{', and '.join(stakes)}. {_RISING}", level=3)
        text.show(table("What the choices say", _HEADER, map(_row, range(ROWS)), style="gs-prose"))
        text.note(
            f"A in the tenth is a mistake, whatever one’s attitude. {wording.NO_WEALTH} After "
            f"{lotteries.SOURCE}, whose subjects averaged {lotteries.PUBLISHED:g} safe choices "
            "for a hundredth of these sums."
        )
        fields.show("currency", fields.declared(page, CURRENCY, episode.currency), width=220)
        for offer in offers().values():
            won = money(offer.won) if offer.won else "nothing"
            ending = f"They refused {money(offer.amount)}, and won {won}. "
            game = tag("a", "See the game", href=f".{offer.case.link}", data_go=True)
            text.show(
                tag("h3", f"{offer.case.name}’s offer"),
                tag("p", wording.position(offer)),
                tag("p.gs-note", ending, game),
            )
    return "A lesson on attitudes to risk, for a class with phones."


def _row(safe_choices: int) -> tuple[object, ...]:
    low, high = lotteries.risks_for(safe_choices)
    ends = {name: x for name, x in (("above", low), ("below", high)) if isfinite(x)}
    return safe_choices, lotteries.name_for(safe_choices), split(wording.risks(low, high), ends)


PART = View("For a class", _draw)

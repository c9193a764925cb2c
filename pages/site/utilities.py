"""The utilities page: two to four attitudes to risk, compared by eye."""

from collections.abc import Callable, Mapping
from functools import partial

import streamlit as st

from gameshow_core.risk import PRESETS, described
from gameshow_core.utility import Crra, Money, Utility, Win, read_utility
from pages.widgets.parts import draw_parts
from pages.views.utilities import charts, contestant, stopping
from pages.widgets import fields, text
from pages.widgets.markup import button, tag
from pages.widgets.page import Page
from pages.widgets.attitude import parameter_fields, utility_panel, utility_select

FEWEST, MOST = 2, 4


def draw(page: Page) -> None:
    text.heading(
        "What does an attitude to risk change?",
        "A utility function says what each prize is worth to you. Pick a few and compare.",
        level=1,
    )
    compared = _pickers(page)
    page.summary = f"Attitudes to risk compared: {', '.join(compared)}."
    parts: dict[str, tuple[str, Callable[[Mapping[str, Utility], Page], None]]] = {
        "charts": ("Curves and charts", charts.side_by_side),
        "disagree": ("Where they disagree", charts.disagreement),
        "bets": ("One contestant", contestant.bets),
        "offer": ("The offer", contestant.offer),
        "stopping": ("Go Big or Go Home", stopping.draw),
        "own": ("Find your own", lambda _compared, page: utility_panel(page)),
    }
    draw_parts(
        page, {name: (title, partial(part, compared)) for name, (title, part) in parts.items()}
    )


def _pickers(page: Page) -> dict[str, Utility]:
    """By name. Until the link says otherwise, the viewer's own attitude is among them."""
    params, own = page.params, page.episode.utility
    third = PRESETS["Cautious"] if own in (Win(), Money()) else own
    size = params.whole("compare", 3, FEWEST, MOST)
    compared: dict[str, Utility] = {}
    with fields.cards(size, 160):
        for number, default in enumerate((Win(), Money(), third, Crra(-1))[:size], 1):
            if not params.text(f"utility{number}"):
                for name, value in default.settings().items():
                    params.values.setdefault(f"{name}{number}", value)
            utility = read_utility(params, str(number))
            name = described(utility)
            compared[f"{name} ({number})" if name in compared else name] = utility
            utility_select(utility, str(number), f"Attitude {number}")
    with fields.drawer("The figures behind them", "figures") as is_open:
        if is_open:
            _figures(compared)
    text.show(
        tag(
            "div.gs-row",
            size < MOST and button("gs-quiet", {"compare": str(size + 1)}, "+ Add one"),
            size > FEWEST and button("gs-quiet", {"compare": str(size - 1)}, "− Remove the last"),
        )
    )
    return compared


def _figures(compared: dict[str, Utility]) -> None:
    with fields.cards(len(compared), 260):
        for number, (name, utility) in enumerate(compared.items(), 1):
            with st.container():
                is_fixed = utility in (Win(), Money())
                text.heading(name, *["Nothing to set."] * is_fixed, level=3)
                parameter_fields(utility, str(number))

"""What the views of a whole game share: parts, folded settings, findings and simulations."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import streamlit as st
from markupsafe import Markup

from gameshow_core import limits
from gameshow_core.model.parameters import Amount, Whole
from gameshow_core.model.show import Show
from gameshow_core.model.utility import Crra, Utility, read_utility, wealth_in, write_utility
from gameshow_core.play.assumptions import ATTITUDE
from gameshow_core.play.episode import CURRENCY, Episode
from gameshow_core.text.query import Query
from gameshow_core.text.words import count
from pages.widgets import attitude, fields, text
from pages.widgets.markup import tabs, tag
from pages.widgets.page import Page, View, part_of
from pages.widgets.site import href

_RUNS = Whole("runs", 1, "Games", low=1, high=limits.SIMULATION_RUNS, step=10_000).optional()
_SEED = Whole("seed", 1, "Seed", "The same seed gives the same games.", high=limits.SEED)
SIMULATION = (_RUNS, _SEED)
SAVINGS = Amount(
    "savings", 1, "Wealth", "What caution weighs the prizes against.", low=1, step=10_000
).optional()


def part_tabs(page: Page, parts: Mapping[str, View]) -> Markup:
    part = part_of(parts)
    return tabs(part.label, part.name, part.options, page[part]) if len(parts) > 1 else Markup()


def draw_part(page: Page, part: View) -> str:
    return part.draw(replace(page, idle=part.idle))


def attitude_in(link: Mapping[str, str], episode: Episode) -> Utility:
    """The viewer's own, which a show that is played for the win sets aside."""
    if episode.show.for_the_win:
        return read_utility(Query(link), taken=episode.show.rule_names).value
    return episode.utility


def show_link(page: Page, show: Show, kept: Mapping[str, str]) -> str:
    """The same page about another show. It is a link to no game, so it changes none."""
    utility = write_utility(attitude_in(page.typed, page.episode), taken=show.rule_names)
    return href(page.name, {"show": show.name, **utility, **kept})


def settings(page: Page, rule_fields: Callable[[Page], None], attitudes: bool = True) -> None:
    """The attitude and the rules, folded away. `rule_fields` is the form of the live view."""
    if attitudes:
        attitude.drawer(page)
    with fields.drawer("Rules", "rules") as is_open:
        if is_open:
            rule_fields(page)


def study(
    title: str,
    heading: str,
    parts: Mapping[str, View],
    rule_fields: Callable[[Page], None],
    *,
    note: Callable[[Page], Sequence[str]] | None = None,
) -> View:
    """A show's view of the whole game."""

    def draw(page: Page) -> str:
        part, show = parts[page[part_of(parts)]], page.episode.show
        left, right = st.columns([3, 2], vertical_alignment="bottom")
        with left:
            text.show(tag("h1", heading), part_tabs(page, parts))
        if ATTITUDE not in part.idle:
            with right:
                attitude.picker(page)
        line = draw_part(page, part)
        if {*show.rule_names, CURRENCY.name} - {*part.idle}:
            settings(replace(page, idle=part.idle), rule_fields, attitudes=False)
        if page.episode.view == "strategy" and not ("table" in parts or show.for_the_win):
            game = replace(page.episode, log=(), view="live", practice=None, title="")
            table = href("utilities", {"show": show.name, **game.params(), "part": "table"})
            link = tag("a", "Attitudes side by side: the strategy table", href=table, data_go=True)
            text.show(tag("p.gs-note", link))
        if note:
            text.show(tag("p.gs-note", *note(page)))
        return line

    return View(title, draw, parts=parts)


def signpost(link: str) -> View:
    """In a moved part's old place, for as long as the browser takes to follow it."""

    def draw(_page: Page) -> str:
        onward = tag("a.gs-button.primary", "Open it", href=link, data_go=True)
        text.show(text.alert("This part has moved.", onward))
        return ""

    return View("", draw)


def simulation(page: Page, usual_runs: int) -> tuple[int, int]:
    """The number of games and the seed, with their fields folded away."""
    runs = page[_RUNS] or usual_runs
    with fields.drawer(f"Simulating {count(runs, 'game')}", "simulation") as is_open:
        if is_open:
            boxes = fields.declared(page, _RUNS, runs), fields.declared(page, _SEED)
            fields.show("simulation", *boxes)
    return runs, page[_SEED]


def simulating(runs: int, seed: int) -> str:
    """A clause of a chart's basis."""
    return f"{count(runs, 'game')} are simulated from seed {seed}"


def agreement(runs: int, held: Sequence[bool]) -> str:
    """How a simulation fared, from whether each of its intervals holds the exact value."""
    return (
        f"After {count(runs, 'simulated game')}, {sum(held)} of {len(held)} results are within "
        f"their margin of error of the exact answer. By luck alone, about 1 in 20 misses."
    )


def wealth_of(page: Page, usual: float = Crra.wealth) -> float:
    return page[SAVINGS] or wealth_in(page.episode.utility, usual)


def at_its_wealth(name: str, utility: Utility, wealth: float) -> str:
    """A compared attitude keeps its own wealth, which must show where the page's differs."""
    if not isinstance(utility, Crra) or utility.wealth == wealth or "wealth" in name:
        return name
    return f"{name}, wealth {utility.wealth:,.0f}"

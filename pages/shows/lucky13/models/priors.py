"""The paper's section 9: Figure 7, Table 8, and the simulation that it proposes."""

import streamlit as st
from markupsafe import Markup

from gameshow_core.compute import work
from gameshow_core.compute.simulate import HEAVY_RUNS, Estimate
from gameshow_core.lucky13.examples import FIGURE_7, PAPER_RUNS
from gameshow_core.lucky13.models.bet_map import PriorMap, prior_map
from gameshow_core.lucky13.models.priors import (
    BETA_SHAPES,
    FAMILIES,
    PRIORS,
    Contestant,
    Typed,
    contestant_in,
    for_each,
    simulate_contestant,
    write_priors,
)
from gameshow_core.lucky13.rules import NUMBERS, Lucky13
from gameshow_core.lucky13.solver import best_numbers
from gameshow_core.model.fields import Reading, read_one
from gameshow_core.model.parameters import Number, OneOf
from gameshow_core.model.utility import Money, Utility, Win
from gameshow_core.play.assumptions import ATTITUDE
from gameshow_core.play.episode import Episode
from gameshow_core.text.numbers import plain
from gameshow_core.text.query import Query
from gameshow_core.text.spreadsheet import to_csv
from gameshow_core.text.words import percent
from pages.shows.lucky13.bets import bet_cell, bet_name, mix_cell
from pages.shows.lucky13.charts.models import prior_regions
from pages.shows.lucky13.contestant import MIX, choose_contestant, rules_of
from pages.shows.lucky13.contestant import contestant as contestant_of
from pages.shows.lucky13.tables import PAPER
from pages.widgets import attitude, fields, text
from pages.widgets.actions import GAP, change, item
from pages.widgets.chart import basis_of, chart
from pages.widgets.markup import figures, table, tag
from pages.widgets.page import Page, Together, View
from pages.widgets.parts import SIMULATION, simulation
from pages.widgets.tables import either, split

_GOAL = OneOf("goal", "win", options={"win": "", "own": ""}).optional()
_SHAPES = {
    "uniform": (("From (a)", "To (b)"), Number("priors", 0, high=1, step=0.1)),
    "beta": (
        ("Knows (a)", "Guesses (b)"),
        Number("priors", 1, low=BETA_SHAPES[0], high=BETA_SHAPES[1], step=0.5),
    ),
}


def _read_contestant(query: Query, episode: Episode) -> Reading[Contestant]:
    rules = rules_of(episode)
    contestant, problems = contestant_in(
        query, read_one(query, MIX).value or (rules.ratings and rules.mix) or FIGURE_7
    )
    return Reading(contestant, () if read_one(query, PRIORS).problems else problems)


_CONTESTANT = Together("contestant", (), _read_contestant)


def _draw(page: Page) -> str:
    own = page.episode.utility
    utility = Win() if (page[_GOAL] or ("win" if own == Money() else "own")) == "win" else own
    rules = contestant_of(page, FIGURE_7)
    mix = rules.mix or FIGURE_7
    found = work.solved(prior_map, mix, rules, utility) if mix.unsure == 2 else None
    is_table_first = page[PAPER].lower() == "table8"
    if found and is_table_first:
        _corners(found)
    attitude.picker(
        page, utility, lambda each: [attitude.adopt(page.episode.show, each), change(goal="own")]
    )
    text.say("“Unsure” can mean nearly known, or nearly a guess. Does it change the bet?")
    choose_contestant(page, FIGURE_7)
    if not rules.mix:
        text.note(f"This needs answers rated by letter, so it shows the paper’s {FIGURE_7}.")
    contestant = page[_CONTESTANT]
    left, right = st.columns(2, gap="large")
    with left:
        if found:
            _map(found, contestant, f"For {mix.words}.", basis_of(page, utility=utility))
        else:
            text.say("Choose a contestant with two Unsure answers to see the map of the best bet.")
        if found and not is_table_first:
            _corners(found)
    with right:
        text.heading(
            "Your hunch about each Unsure answer",
            "Uniform: the chance that they know it is anywhere from a to b, where 1 is certain. "
            "Beta: as if you had seen them know a such answers and guess b. (The paper calls a "
            "hunch a prior.)",
            level=3,
        )
        priors = for_each(page[PRIORS], mix.unsure)
        for index in range(mix.unsure):
            _prior_fields(priors, index)
        line = _strategy(contestant, rules, utility)
    _simulation(page, contestant)
    return line


def _map(found: PriorMap, contestant: Contestant, whose: str, basis: str) -> None:
    areas = "; ".join(f"{number} on {area:.1%}" for number, area in found.areas.items())
    points = [
        (first, second, number)
        for first, column in zip(found.first[::4], found.numbers[::4], strict=True)
        for second, number in zip(found.second[::4].round(4), column[::4], strict=True)
    ]
    chart(
        "The best bet, by how well they know each (Figure 7)",
        prior_regions(found, [prior.mean for prior in contestant.priors]),
        height=380,
        caption=f"{whose} The share of the square for each bet: {areas}. Black dots mark where the "
        "bet changes, and the orange dot is your hunch.",
        basis=basis,
        csv=to_csv(("pi1", "pi2", "number"), points),
    )


def _corners(found: PriorMap) -> None:
    rows = [
        (either(each.point, each.point), mix_cell(each.mix), bet_cell(each.numbers))
        for each in found.corners
    ]
    title, header = (
        "The map’s corners (Table 8)",
        ("Corner", "Same as Sure/Unsure/Guess", "Best bet"),
    )
    text.show(tag("h2", title), table(title, header, rows, style="gs-index"))


def _prior_fields(priors: list[Typed], index: int) -> None:
    family, a, b = priors[index]
    items = write_priors(priors).split("-")
    families = {
        name.capitalize(): item("priors", items, index, write_priors([(name, kind().a, kind().b)]))
        for name, kind in FAMILIES.items()
    }
    labels, bounds = _SHAPES[family]
    boxes = (
        fields.box(label, plain(value), item("priors", items, index, GAP, part), bounds)
        for part, (label, value) in enumerate(zip(labels, (a, b), strict=True), 1)
    )
    kinds = fields.select(f"Unsure {index + 1}", family.capitalize(), families)
    fields.show(f"prior-{index}", kinds, *boxes, width=108)


def _named(contestant: Contestant) -> str:
    names = (f"{type(each).__name__}({each.a:.3g}, {each.b:.3g})" for each in contestant.priors)
    return ", ".join(dict.fromkeys(names)) or "No Unsure answers"


def _strategy(contestant: Contestant, rules: Lucky13, utility: Utility) -> str:
    def best(player: Contestant) -> tuple[int, ...]:
        return best_numbers(rules, utility, player.scores())[:3]

    line = text.finding(
        f"Bet on {' or '.join(map(bet_name, best(contestant)))}. Only a hunch’s average matters, "
        "not its shape."
    )
    spread = {
        "Average score": f"{contestant.mean:.4g}",
        "Spread (variance)": f"{contestant.variance:.3g}",
    }
    text.show(figures(spread))
    rows = [
        (_named(each), f"{each.mean:.4g}", bet_cell(best(each)))
        for each in (contestant, contestant.twin())
    ]
    header = ("Hunches with the same average", "Average score", "Best bet")
    text.show(table("Two hunches, one bet", header, rows, style="gs-prose"))
    return line


def _simulation(page: Page, contestant: Contestant) -> None:
    text.heading(
        "Each Lucky Number’s chance, simulated",
        "Both hunches give the same chances. After ± is how far luck usually moves the figure.",
    )
    runs, seed = simulation(page, PAPER_RUNS)
    exact = contestant.scores()
    simulated = [
        work.solved(simulate_contestant, each, runs, seed, heavy=runs > HEAVY_RUNS)
        for each in (contestant, contestant.twin())
    ]
    rows = [
        (
            number,
            percent(exact[number], 2),
            *(_estimate(run[number]) for run in simulated),
        )
        for number in NUMBERS
        if exact[number]
    ]
    text.show(table("Simulated chances", ("Number", "Exact", "Your hunch", "The other"), rows))


def _estimate(found: Estimate) -> Markup:
    shown = f"{found.mean:.2%} ± {100 * found.standard_error:.2f}"
    return split(shown, {"": found.mean, "standard error": found.standard_error})


# Its attitude may be the paper's and not the viewer's, so it draws the picker itself.
PART = View(
    "How unsure?",
    _draw,
    (MIX, _GOAL, PRIORS, _CONTESTANT, PAPER, *SIMULATION),
    idle=(ATTITUDE, "unsure", "currency"),
)

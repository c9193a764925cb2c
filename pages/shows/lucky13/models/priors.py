"""The paper's section 9: Figure 7, Table 8, and the simulation that it proposes."""

import streamlit as st

from gameshow_core import work
from gameshow_core.lucky13.examples import FIGURE_7, PAPER_RUNS
from gameshow_core.lucky13.models.bet_map import prior_map
from gameshow_core.lucky13.models.priors import (
    FAMILIES,
    Contestant,
    Typed,
    read_contestant,
    simulate_contestant,
    typed_priors,
    write_priors,
)
from gameshow_core.lucky13.ratings import Mix
from gameshow_core.lucky13.rules import NUMBERS, Lucky13
from gameshow_core.lucky13.solver import best_numbers
from gameshow_core.risk import described
from gameshow_core.simulate import HEAVY_RUNS
from gameshow_core.spreadsheet import to_csv
from gameshow_core.utility import Money, Utility, Win
from gameshow_core.words import percent
from pages.shows.lucky13.charts.models import prior_regions
from pages.shows.lucky13.bets import bet_name
from pages.shows.lucky13.contestant import choose_contestant
from pages.widgets.parts import conclude
from pages.widgets import fields, text
from pages.widgets.chart import chart
from pages.widgets.markup import Edit, figures, table
from pages.widgets.page import Page


def draw(page: Page) -> None:
    text.say(
        "What if “Unsure” is itself uncertain? Each Unsure answer is known with some chance π and "
        "guessed otherwise, and a prior says which values of π are plausible."
    )
    own = page.episode.utility
    goal = page.params.choice("goal", ("win", "own"), "win" if own == Money() else "own")
    with fields.row(240):
        rules = choose_contestant(page, FIGURE_7, own_first=False)
        goals = {"win": "Chance of winning, as in the paper", "own": f"Mine: {described(own)}"}
        fields.select("Goal", "goal", goal, goals)
    mix, utility = rules.mix or FIGURE_7, Win() if goal == "win" else own
    contestant = read_contestant(page.params, mix)
    left, right = st.columns(2, gap="large")
    with left:
        _map(mix, rules, utility, contestant)
    with right:
        text.heading(
            "A prior for each Unsure answer",
            "Uniform: any π from a to b is as likely. Beta: as if you had seen them "
            "know a such answers and guess b.",
            level=3,
        )
        priors = typed_priors(page.params, mix.unsure)
        for index in range(mix.unsure):
            _prior_fields(priors, index)
        _strategy(page, contestant, rules, utility)
    _simulation(page, contestant)


def _map(mix: Mix, rules: Lucky13, utility: Utility, contestant: Contestant) -> None:
    if mix.unsure != 2:
        text.say("Choose a contestant with two Unsure answers to see the map of the best bet.")
        return
    found = work.solved(prior_map, mix, rules, utility)
    areas = "; ".join(f"{number} on {area:.2%} of it" for number, area in found.areas.items())
    points = [
        (first, second, number)
        for first, column in zip(found.first[::4], found.numbers[::4], strict=True)
        for second, number in zip(found.second[::4].round(4), column[::4], strict=True)
    ]
    chart(
        "The best bet if both chances were known",
        prior_regions(found, [prior.mean for prior in contestant.priors]),
        height=380,
        caption=f"The best number over the square: {areas}. The orange dot is your priors’ means.",
        csv=to_csv(("pi1", "pi2", "number"), points),
    )
    rows = [(c.point, c.mix, " or ".join(map(str, c.numbers))) for c in found.corners]
    text.show(table("Corners", ("Corner", "Same as Sure/Unsure/Guess", "Best bet"), rows))


def _prior_fields(priors: list[Typed], index: int) -> None:
    family, a, b = priors[index]

    def edit(family: str, a: float, b: float) -> Edit:
        new = (family, round(a, 10), round(b, 10))
        return {"priors": write_priors([*priors[:index], new, *priors[index + 1 :]])}

    def with_family(family: str) -> Edit:
        return edit(family, FAMILIES[family]().a, FAMILIES[family]().b)

    names = {name: name.capitalize() for name in FAMILIES}
    first, second, step = (
        ("From (a)", "To (b)", 0.1) if family == "uniform" else ("Knows (a)", "Guesses (b)", 0.5)
    )
    with fields.cards(3, 96):
        fields.select(f"Unsure {index + 1}", f"family-{index}", family, names, write=with_family)
        fields.number(first, f"a-{index}", a, step, write=lambda new: edit(family, new, b))
        fields.number(second, f"b-{index}", b, step, write=lambda new: edit(family, a, new))


def _named(contestant: Contestant) -> str:
    names = (f"{type(each).__name__}({each.a:.3g}, {each.b:.3g})" for each in contestant.priors)
    return ", ".join(dict.fromkeys(names)) or "No Unsure answers"


def _strategy(page: Page, contestant: Contestant, rules: Lucky13, utility: Utility) -> None:
    def best(player: Contestant) -> str:
        return " or ".join(map(bet_name, best_numbers(rules, utility, player.scores())[:3]))

    spread = {"Average score": f"{contestant.mean:.3f}", "Variance": f"{contestant.variance:.3f}"}
    text.show(figures(spread))
    conclude(page, f"Bet on {best(contestant)}. Only each prior’s mean matters.")
    rows = [
        (_named(each), f"{each.mean:.3f}", best(each)) for each in (contestant, contestant.twin())
    ]
    header = ("Priors with the same means", "Average score", "Best bet")
    text.show(table("Two priors, one strategy", header, rows, style="gs-prose"))


def _simulation(page: Page, contestant: Contestant) -> None:
    text.heading(
        "Each Lucky Number’s chance, simulated",
        "Every game draws a fresh π for each Unsure answer. After ± is its standard error.",
    )
    runs, seed = fields.simulation(page.params, PAPER_RUNS)
    exact = contestant.scores()
    simulated = [
        work.solved(simulate_contestant, each, runs, seed, heavy=runs > HEAVY_RUNS)
        for each in (contestant, contestant.twin())
    ]
    rows = [
        (
            number,
            percent(exact[number], 2),
            *(
                f"{run[number].mean:.2%} ± {100 * run[number].standard_error:.2f}"
                for run in simulated
            ),
        )
        for number in NUMBERS
        if exact[number]
    ]
    text.show(table("Simulated chances", ("Number", "Exact", "These priors", "Same means"), rows))

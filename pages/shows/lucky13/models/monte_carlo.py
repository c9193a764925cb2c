"""The paper's Figure 1."""

from collections.abc import Sequence

from gameshow_core.compute import work
from gameshow_core.compute.simulate import HEAVY_RUNS, Estimate
from gameshow_core.lucky13.examples import CONTESTANT_Z, PAPER_RUNS
from gameshow_core.lucky13.models.monte_carlo import simulate_scores
from gameshow_core.lucky13.solver import score_distribution
from gameshow_core.model.utility import Floats
from pages.shows.lucky13.charts.game import score_bars
from pages.shows.lucky13.contestant import MIX, choose_contestant, unused, whose
from pages.shows.lucky13.tables import PAYING
from pages.widgets import text
from pages.widgets.chart import basis_of, chart
from pages.widgets.page import Page, View
from pages.widgets.parts import SIMULATION, agreement, simulating, simulation


def _draw(page: Page) -> str:
    rules = choose_contestant(page, CONTESTANT_Z)
    chances = rules.chances
    runs, seed = simulation(page, PAPER_RUNS)
    exact = score_distribution(chances)
    simulated = work.solved(simulate_scores, chances, runs, seed, heavy=runs > HEAVY_RUNS)
    line = text.finding(scores_agreement(exact, simulated, runs))
    chart(
        "Simulated scores over the exact chances (Figure 1)",
        score_bars(exact, None, simulated),
        height=380,
        caption=f"{whose(rules)} Each simulated game answers all 13 at random, as well as the "
        "ratings say.",
        basis=basis_of(page, simulating(runs, seed), but=unused(rules)),
    )
    return line


def scores_agreement(exact: Floats, simulated: Sequence[Estimate], runs: int) -> str:
    held = [each.covers(chance) for each, chance in zip(simulated, exact, strict=True) if chance]
    return agreement(runs, held)


PART = View("Simulation", _draw, (MIX, *SIMULATION), idle=PAYING)

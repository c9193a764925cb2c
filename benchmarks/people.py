"""What the forecast adds to a tap, and what a profile costs."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from unittest.mock import patch

from markupsafe import Markup

from benchmarks.measure import Result, seconds, share
from gameshow_core.compute import work
from gameshow_core.deal.forecast.fitting import real_answers
from gameshow_core.deal.real.games import RULES
from gameshow_core.deal.solver.solution import solve
from gameshow_core.model.offers import REFUSE, TAKE
from gameshow_core.model.risk import GRID
from gameshow_core.model.utility import Crra, Loss, Money, Utility
from gameshow_core.play.picks import Pick
from gameshow_core.profile import profile
from gameshow_core.profile.placing import placed
from gameshow_core.profile.weighing import RIVALS
from gameshow_core.shows import read_link
from pages.site.reading import Link
from pages.site.screen import screen_of


def run() -> Iterator[Result]:
    yield _tap()
    losing, careful = zip(*((_solve(Loss()), _solve(Crra(2))) for _ in range(5)), strict=True)
    yield share("People: solving uk for loss, against crra", losing, careful, 2)
    picks = []
    for answer in real_answers()[:1_000]:
        episode = read_link(answer.link)
        picks.append(Pick.of(replace(episode, log=episode.shown), TAKE if answer.took else REFUSE))

    def cold() -> None:
        work.forget()
        profile(placed(picks), Money())

    ours, solves = [1e3 * seconds(cold, 3)], [x * (len(GRID) + len(RIVALS)) for x in careful]
    yield share("People: a profile of 1,000 offers, against its solves", ours, solves, 1)


def _solve(utility: Utility) -> float:
    return 1e3 * seconds(partial(solve, RULES.board, utility))


def _tap() -> Result:
    """The screens of real offers, in turn with and without the forecast."""
    links = [Link.of("deal", each.link.partition("?")[2]) for each in real_answers()[4:400:5]]
    ours, bare = [], []
    for link in links:
        draw = partial(screen_of, link, is_finishing=True)
        draw()
        for _ in range(5):
            ours.append(1e3 * seconds(draw))
            with patch("pages.shows.deal.forecast.line", lambda *_: Markup()):
                bare.append(1e3 * seconds(draw))
    return share("People: an offer's screen, against one with no forecast", ours, bare, 1.1)

"""What a season says about Deal or No Deal: people's caution, and the banker's offers."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple, cast

import numpy as np

from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.compute.progress import Progress
from gameshow_core.deal.analyses.offers import Offer
from gameshow_core.deal.editions import EDITIONS
from gameshow_core.deal.rules import Deal
from gameshow_core.deal.season import caution, wording
from gameshow_core.deal.season.batches import Batch, Positions
from gameshow_core.deal.season.caution import Fit, Flags, Pulls
from gameshow_core.deal.season.figures import Checks, Contestant, Costs, Figures, Fortune, Round
from gameshow_core.deal.season.scoring import DealScore, answered
from gameshow_core.model.offers import TAKE
from gameshow_core.model.utility import Crra, Floats
from gameshow_core.play.season_hook import Entry, Findings, Printed, Score, Spans
from gameshow_core.text.words import MoneyText

POORER = 5  # times less wealth, at which the fit is made again
_SOLVES = len(caution.GRID) + len(caution.PROBES) + 14  # about, with the two searches
_LEAST = 1e-3  # in place of an amount of 0, which has no logarithm


@dataclass(frozen=True)
class DealFindings(Figures, Findings):
    def cautions(self) -> dict[int, Spans]:
        """To the one decimal that the splines can vouch for."""
        return {
            each.row: ((round(each.low, 1), round(each.high, 1)),)
            if each.low is not None and each.high is not None
            else ()
            for each in self.contestants
        }

    def lead(self, money: MoneyText) -> str:
        if not (self.fit and self.fit.is_telling and self.costs):
            return ""
        caution = f"{round(self.fit.risk, 1) + 0:g}".replace("-", "−")
        return (
            f"For someone with the caution that fits them best ({caution}), the same decisions "
            f"cost {money(self.costs.fitted)} a game."
        )

    def printed(self, labels: Mapping[int, str]) -> Iterator[Printed]:
        yield wording.rounds_table(self)
        yield from filter(None, (wording.explained(self), wording.fitted(self), wording.luck(self)))
        yield from wording.limits(self)


class _Game(NamedTuple):
    entry: Entry
    rules: Deal
    offers: Sequence[Offer]


class _Answers:
    """All the games' answers, end to end."""

    def __init__(self, games: Sequence[_Game]) -> None:
        offers = [offer for game in games for offer in game.offers]
        self.took = np.array([offer.answer == TAKE for offer in offers])
        starts = [game.rules.start().mean for game in games]
        means = np.array([offer.state.mean for offer in offers])
        self.unlucky = means < np.repeat(starts, [len(game.offers) for game in games])
        self._amounts = np.maximum([offer.amount for offer in offers], _LEAST)
        self._batch = Batch(
            [
                Positions(game.rules.board, [each.state.left for each in game.offers])
                for game in games
            ]
        )
        self._progress = Progress(_SOLVES, "Trying each attitude to risk")

    def pulls(self, wealth: float, rough: bool = False) -> Pulls:
        @cache
        def solved(risk: float) -> Floats:
            with self._progress.part():
                work.report(0, "")  # a small board's solve says nothing itself
                values = self._batch.playing_on(Crra(float(risk), wealth), rough)
            return np.asarray(np.log(self._amounts / np.maximum(values, _LEAST)))

        return solved

    def cost(self, pulls: Floats) -> float:
        """Of all the answers that go against their pull."""
        leads = self._amounts * -np.expm1(-pulls)  # of the offer over playing on
        return float(np.maximum(np.where(self.took, -leads, leads), 0).sum())


def findings_of(scores: Sequence[Score]) -> DealFindings | None:
    """Of legal games under one utility, whose wealth counts if it has one. None without answers."""
    games: list[_Game] = []
    shared: dict[Deal, Deal] = {}  # one of each, which works its board out once
    for score in scores:
        rules, log = cast(Deal, score.entry.episode.rules), score.entry.episode.log
        if offers := score.answers if isinstance(score, DealScore) else answered(rules, log):
            games.append(_Game(score.entry, shared.setdefault(rules, rules), offers))
    if not games:
        return None
    utility = scores[0].entry.episode.utility
    wealth = utility.wealth if isinstance(utility, Crra) else Crra.wealth
    answers = _Answers(games)
    took, exact, rough = answers.took, answers.pulls(wealth), answers.pulls(wealth, rough=True)
    smooth = caution.joined(rough)
    signs = {game.entry.episode.sign for game in games}
    found = DealFindings(
        sign=signs.pop() if len(signs) == 1 else "",
        wealth=wealth,
        decisions=len(took),
        deals=int(took.sum()),
        real_games=sum(game.entry.episode.example is not None for game in games),
        interpolation_error=caution.error(smooth, rough),
        contestants=tuple(_contestants(games, caution.turning_points(smooth, took), took)),
        rounds=tuple(_rounds(games)),
    )
    if fit := caution.fit(smooth, took, exact, rough):
        fortunes = (_fortune(bad_luck, answers, smooth, fit) for bad_luck in (True, False))
        checks = _checks(answers, wealth, fit)
        costs = Costs(*(answers.cost(exact(risk)) / len(games) for risk in (0, fit.risk)))
        found = replace(found, fit=fit, checks=checks, costs=costs)
        return replace(found, fortunes=tuple(filter(None, fortunes)))
    return found


def _contestants(games: Sequence[_Game], turns: Floats, took: Flags) -> Iterator[Contestant]:
    first = 0
    for entry, _, offers in games:
        own = slice(first, first + len(offers))
        low, high = caution.span(turns[own], took[own]) or (None, None)
        yield Contestant(entry.row, entry.name, len(offers), low, high)
        first = own.stop


def _checks(answers: _Answers, wealth: float, fit: Fit) -> Checks:
    took, exact, poorer = answers.took, answers.pulls(wealth), max(wealth / POORER, 1)
    # One who is poorer needs less aversion to risk to give the same answers.
    risks = {*limits.RISK, 0.0, round(fit.risk / 2, 1), round(fit.risk, 1)}
    return Checks(
        poorer_wealth=poorer,
        poorer_risk=caution.sought(answers.pulls(poorer, rough=True), took, risks, 0.005),
        called_right=float(((exact(fit.risk) >= 0) == took).mean()),
        always_refusing=float((~took).mean()),
        money_log_likelihood=caution.best_noise(exact(0), took)[1],
    )


def _fortune(bad_luck: bool, answers: _Answers, smooth: Pulls, fit: Fit) -> Fortune | None:
    among = answers.unlucky == bad_luck
    took = answers.took[among]
    if not len(took):
        return None
    expected = 1 - caution.taking(smooth(fit.risk)[among], fit.noise).mean()
    own = caution.fit(lambda risk: smooth(risk)[among], took)
    return Fortune(bad_luck, len(took), float((~took).mean()), float(expected), own)


def _rounds(games: Sequence[_Game]) -> Iterator[Round]:
    shares: dict[tuple[str, int], list[float]] = defaultdict(list)
    for _, rules, offers in games:
        edition = EDITIONS[rules.edition]
        usual = (rules.cases, rules.rounds) == (edition.cases, edition.rounds)
        for offer in offers:
            left = len(offer.state.left)
            if left in rules.calls and offer.state.mean:
                board = edition.title if usual else "Other boards"
                shares[board, rules.round(left)].append(offer.percent / 100)
    for (board, number), each in sorted(shares.items()):
        yield Round(board, number, len(each), *np.quantile(each, (0.1, 0.5, 0.9)).tolist())

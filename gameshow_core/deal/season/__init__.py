"""What Deal or No Deal adds to a season: many games from one solve, and people's caution."""

from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from gameshow_core.compute import work
from gameshow_core.deal.real.games import CREDIT, GAMES
from gameshow_core.deal.rules import ANSWERS, Deal, Position
from gameshow_core.deal.season.batches import Batch, as_games
from gameshow_core.deal.season.findings import findings_of
from gameshow_core.deal.season.scoring import FEW, scored_together
from gameshow_core.deal.solver.induction import is_heavy
from gameshow_core.deal.solver.positions import DealSolver
from gameshow_core.errors import BadInput
from gameshow_core.model.offers import REFUSE, TAKE
from gameshow_core.model.utility import Crra, Utility
from gameshow_core.play.episode import Episode
from gameshow_core.play.season_hook import Entry, Findings, Made, Row, Sample, Score, SeasonHook

_DATES = {tuple(game.log.split("-")): game.date for game in GAMES}


class DealSeason(SeasonHook):
    def scores(self, entries: Sequence[Entry]) -> Iterator[Score | BadInput]:
        together = scored_together(entries)
        alone = super().scores([e for place, e in enumerate(entries) if place not in together])
        for place in range(len(entries)):
            yield together.get(place) or next(alone)

    def findings(self, scores: Sequence[Score]) -> Findings | None:
        return findings_of(scores)

    def made(self, episode: Episode) -> list[Made]:
        """Without listing what could come next at each event, which is most of a replay's time."""
        rules, state, made = episode.rules, episode.rules.start(), []
        try:
            for at, event in enumerate(map(rules.spell, episode.log)):
                if answer := event if event in ANSWERS else rules.implied(state, event):
                    made.append(Made(state, answer, at))
                state = rules.apply(state, event)
        except BadInput:
            return super().made(episode)  # which names the event
        return made

    def solver(self, episode: Episode, states: Sequence[Position]) -> DealSolver:
        solver = DealSolver(cast(Deal, episode.rules), episode.utility)
        if len(states) <= FEW or solver.is_worth_the_mean:
            return solver
        heavy = is_heavy(solver.rules.board)
        return work.solved(_prepared, solver.rules, solver.utility, tuple(states), heavy=heavy)

    def values(self, episode: Episode, states: Sequence[Position]) -> list[dict[str, float]]:
        games = as_games(cast(Deal, episode.rules).board, (state.left for state in states))
        utility, lefts = episode.utility, (left for game in games for left in game.lefts)
        found = Batch(games).playing_on(utility, rough=isinstance(utility, Crra))
        playing_on = dict(zip(lefts, found.tolist(), strict=True))
        return [{TAKE: each.offer or 0.0, REFUSE: playing_on[each.left]} for each in states]

    def columns(self, episode: Episode, state: Position) -> Mapping[str, object]:
        return {
            "date": _DATES.get(episode.log),
            "round": cast(Deal, episode.rules).round(len(state.left)),
            "cases_left": len(state.left),
            "offer": state.offer,
            "mean": state.mean,
        }


def _prepared(rules: Deal, utility: Utility, states: Sequence[Position]) -> DealSolver:
    solver = DealSolver(rules, utility)
    solver.prepare(states)
    return solver


def real_games() -> list[Row]:
    return [Row(game.number, {"name": game.name, "link": game.link}) for game in GAMES]


_REAL = Sample(f"{len(GAMES)} real games", real_games, f"Channel 4, 2005 to 2009. {CREDIT}")
HOOK = DealSeason(samples={"real": _REAL})

"""A season's answer: what its contestants won, against what best play averages."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from gameshow_core.play.season_hook import Findings
from gameshow_core.season.study import Game
from gameshow_core.text.words import CURRENCIES, money


@dataclass(frozen=True)
class Summary:
    """Means over the ranked games of one league, if it has two or more."""

    games: int
    won: float
    best: float
    cost: float  # of their decisions
    sign: str

    @classmethod
    def of(cls, league: Sequence[Game]) -> "Summary | None":
        """Of games that were judged by the averages, so that every figure is an amount."""
        if len(games := [game for game in league if game.luck_rank]) < 2:
            return None
        figures = ((game.payout or 0, game.start, -(game.skill or 0)) for game in games)
        won, best, cost = map(fmean, zip(*figures, strict=True))
        return cls(len(games), won, best, cost + 0.0, CURRENCIES[games[0].currency])

    def money(self, amount: float) -> str:
        return money(amount, self.sign)

    def words(self, findings: Findings | None = None) -> str:
        luck = self.won - self.best + self.cost
        return (
            f"In {self.games:,} games, contestants won {self.money(self.won)} on average, "
            f"where best play averages {self.money(self.best)}. By the averages, their decisions "
            f"cost {self.money(self.cost)} a game, and luck {'added' if luck > 0 else 'took'} "
            f"{self.money(abs(luck))}. {findings.lead(self.money) if findings else ''}"
        ).strip()

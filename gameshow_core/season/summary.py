"""A season's answer: what its contestants won, against what best play averages."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from gameshow_core.play.season_hook import Findings
from gameshow_core.season.study import Game
from gameshow_core.text.rounding import Rounding
from gameshow_core.text.words import CURRENCIES, chances, money, percent


@dataclass(frozen=True)
class Summary:
    """Means over the ranked games of one league, if it has two or more."""

    games: int
    won: float
    best: float
    cost: float  # of their decisions
    sign: str | None  # None for a show that is played for the win
    rivals: float = 0.0

    @classmethod
    def of(cls, league: Sequence[Game]) -> "Summary | None":
        """Of games that were judged by the averages, so that every figure is an amount."""
        if len(games := [game for game in league if game.luck_rank]) < 2:
            return None
        figures = ((game.payout or 0, game.start, -(game.skill or 0)) for game in games)
        won, best, cost = map(fmean, zip(*figures, strict=True))
        sign = None if games[0].for_the_win else CURRENCIES[games[0].currency]
        return cls(len(games), won, best, cost + 0.0, sign, fmean(game.rivals for game in games))

    def money(self, amount: float) -> str:
        return money(amount, self.sign) if self.sign else chances(percent(amount))

    def words(self, findings: Findings | None = None) -> str:
        exact = self.won - self.best + self.cost - self.rivals
        shown = Rounding.fitting(self.sign, self.best, self.won, self.cost, exact)
        luck = shown.split(self.best, self.won, -self.cost, exact, self.rivals)[1]
        won = (
            f"contestants won {self.money(self.won)} on average, where best play averages "
            f"{self.money(self.best)}"
            if self.sign
            else f"the seats followed won {percent(self.won)}, where best play wins "
            f"{percent(self.best)}"
        )
        rivals = f", rivals {'gave' if self.rivals > 0 else 'took'} {self.money(abs(self.rivals))}"
        return (
            f"In {self.games:,} games, {won}. By the averages, their decisions cost "
            f"{self.money(self.cost)} a game{rivals * bool(self.rivals)}, and luck "
            f"{'added' if luck > 0 else 'took'} {self.money(abs(luck))}. "
            f"{findings.lead(self.money) if findings else ''}"
        ).strip()

"""A season: who decided best, who was luckiest, and how Lucky 13 was played."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gameshow_core.compute import work
from gameshow_core.errors import BadInput
from gameshow_core.lucky13.examples import example_of
from gameshow_core.model.risk import PRESETS
from gameshow_core.model.ties import tied
from gameshow_core.season.entries import Entry, read_entry
from gameshow_core.season.lucky13_study import (
    Bet,
    Calibration,
    Offer,
    calibration,
    explain_bet,
    offers,
)
from gameshow_core.season.table import Row


@dataclass(frozen=True)
class Game:
    """Amounts are under `money`. None stands for what the row cannot tell."""

    row: int
    name: str
    show: str
    link: str
    currency: str
    start: float
    skill: float | None
    luck: float | None
    payout: float | None
    bet: Bet | None
    simulated: bool
    reconstructed: bool
    from_counts: bool  # so its link holds the bet alone
    rough: bool  # unrated answers leave its skill and luck too unsure to rank
    skill_rank: int | None = None  # within its show, from 1; equal games share a rank
    luck_rank: int | None = None

    @property
    def unfinished(self) -> bool:
        return self.payout is None and not self.from_counts


@dataclass(frozen=True)
class Match:
    utility: str
    matched: int
    bets: int


@dataclass(frozen=True)
class BadRow:
    row: int
    cause: str
    name: str = ""


@dataclass(frozen=True)
class Season:
    games: tuple[Game, ...]
    matches: tuple[Match, ...]
    calibration: tuple[Calibration, ...]
    offers: tuple[Offer, ...]
    problems: tuple[BadRow, ...]
    simulated: bool  # some game in it is


def study(rows: Sequence[Row]) -> Season:
    entries, games, problems = [], [], []
    for done, row in enumerate(rows):
        work.report(done / len(rows), f"Studied {done:,} of {len(rows):,} games")
        try:
            entries.append(read_entry(row))
            games.append(_game(entries[-1]))
        except BadInput as error:
            problems.append(BadRow(row.number, str(error), row.name))
    bets = [game.bet for game in games if game.bet]
    skill_ranks = _ranks([(g.show, None if g.rough or g.unfinished else g.skill) for g in games])
    luck_ranks = _ranks([(g.show, None if g.rough or g.payout is None else g.luck) for g in games])
    return Season(
        games=tuple(
            replace(game, skill_rank=skill, luck_rank=luck)
            for game, skill, luck in zip(games, skill_ranks, luck_ranks, strict=True)
        ),
        matches=tuple(
            Match(name, sum(name in bet.matches for bet in bets), len(bets))
            for name in PRESETS
            if bets
        ),
        calibration=calibration([entry.game.episode for entry in entries]),
        offers=tuple(offer for entry in entries for offer in offers(entry)),
        problems=tuple(problems),
        simulated=any(game.simulated for game in games),
    )


def _game(entry: Entry) -> Game:
    game, episode = entry.game, entry.game.episode
    return Game(
        row=entry.row,
        name=entry.name,
        show=episode.show.name,
        link=episode.link,
        currency=episode.currency,
        start=game.moments[0].worth.value,
        skill=game.skill if game.judgements or entry.payout is not None else None,
        luck=entry.luck,
        payout=entry.payout,
        bet=explain_bet(game),
        simulated=episode.practice is not None,
        reconstructed=example_of(episode) is not None,
        from_counts=entry.from_counts,
        rough=bool(game.caveat),
    )


def _ranks(figures: Sequence[tuple[str, float | None]]) -> list[int | None]:
    """Each figure's place among its show's, the highest first."""
    ranks: list[int | None] = [None] * len(figures)
    for show in {show for show, _ in figures}:
        known = [(x, i) for i, (name, x) in enumerate(figures) if name == show and x is not None]
        rank, leader = 0, float("inf")
        for place, (figure, index) in enumerate(sorted(known, reverse=True), 1):
            if not tied(figure, leader):
                rank, leader = place, figure
            ranks[index] = rank
    return ranks

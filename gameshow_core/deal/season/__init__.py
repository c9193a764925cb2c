"""What Deal or No Deal adds to a season: many games from one solve, and people's caution."""

from collections.abc import Iterator, Sequence

from gameshow_core.deal.real.games import CREDIT, GAMES
from gameshow_core.deal.season.findings import findings_of
from gameshow_core.deal.season.scoring import scored_together
from gameshow_core.errors import BadInput
from gameshow_core.play.season_hook import Entry, Findings, Row, Sample, Score, SeasonHook


class DealSeason(SeasonHook):
    def scores(self, entries: Sequence[Entry]) -> Iterator[Score | BadInput]:
        together = scored_together(entries)
        alone = super().scores([e for place, e in enumerate(entries) if place not in together])
        for place in range(len(entries)):
            yield together.get(place) or next(alone)

    def findings(self, scores: Sequence[Score]) -> Findings | None:
        return findings_of(scores)


def real_games() -> list[Row]:
    return [Row(game.number, {"name": game.name, "link": game.link}) for game in GAMES]


_ABOUT = f"By the averages, nearly every deal is a loss: try a cautious attitude too. {CREDIT}"
HOOK = DealSeason(samples={"real": Sample(f"{len(GAMES)} real games", real_games, _ABOUT)})

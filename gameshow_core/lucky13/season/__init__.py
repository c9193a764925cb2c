"""What Lucky 13 adds to a season: rows of counts, and the study of bets, ratings and offers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

from gameshow_core.lucky13.rules import Lucky13, Position
from gameshow_core.lucky13.season import counts, samples
from gameshow_core.lucky13.season.findings import Lucky13Findings, explain_bet
from gameshow_core.play.episode import Episode
from gameshow_core.play.season_hook import Entry, Row, Sample, Score, SeasonHook


class Lucky13Season(SeasonHook):
    def template(self) -> list[dict[str, object]]:
        return samples.template_rows()

    def read_counts(self, row: Row) -> tuple[Episode, float | None]:
        return counts.read_counts(row)

    def score(self, entry: Entry) -> Score:
        game = entry.game
        return replace(Score.of(entry, game), bet=explain_bet(game))

    def findings(self, scores: Sequence[Score]) -> Lucky13Findings:
        return Lucky13Findings.of(scores)

    def columns(self, episode: Episode, state: Position) -> Mapping[str, object]:
        mix = cast(Lucky13, episode.rules).mix
        reveals = {"right": state.right, "wrong": state.revealed - state.right}
        return {**(mix._asdict() if mix else {}), "bet": state.bet, **reveals, "offer": state.offer}


_PAPER = "From Berger and Conus, “The Optimal Strategy for Playing Lucky 13”."
_DEALT = "Each game is bet by one of the preset attitudes."
HOOK = Lucky13Season(
    counts.COUNTS,
    counts.OPTIONAL,
    {
        "paper": Sample("The paper’s two games", samples.real_games, _PAPER),
        "simulated": Sample("A simulated season", samples.simulated_season, _DEALT),
    },
)

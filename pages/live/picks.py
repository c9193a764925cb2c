"""The viewer's picks in the game on screen, for their profile (static/learn/picks.js)."""

from collections.abc import Sequence
from dataclasses import dataclass

from gameshow_core.play.along import decisions
from gameshow_core.play.picks import Pick
from pages.live.console import Console


@dataclass(frozen=True)
class Picked:
    pick: Pick
    at: Sequence[str]  # what a tap calls the decision, by which a browser knows its viewer's own


def picks_on(console: Console) -> list[Picked]:
    episode = console.page.episode
    if console.scored:
        return [
            Picked(Pick.of(episode, yours.chosen.event, decision), decision.keys)
            for decision, yours, _ in console.scored.rounds
        ]
    if episode.practice is None:
        return []
    return [
        Picked(Pick.of(episode, each.made, each), [str(each.at)])
        for each in decisions(episode.rules, episode.log)
        if each.made and each.choice.by == episode.seat
    ]

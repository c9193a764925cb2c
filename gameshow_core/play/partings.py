"""One game under several attitudes to risk, and the decisions at which they part."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from gameshow_core.compute.progress import Progress
from gameshow_core.model.solver import Option
from gameshow_core.model.utility import Utility
from gameshow_core.play.episode import Episode
from gameshow_core.play.replay import Replay, replay


@dataclass(frozen=True)
class Parting:
    """A decision at which no option is among the best for every attitude."""

    moment: int  # at which the choice stood, counted from the start
    leaders: Mapping[str, Option]  # by attitude
    chosen: str | None  # None while the choice still stands


@dataclass(frozen=True)
class Comparison:
    games: Mapping[str, Replay]  # by attitude, with the same moments
    decisions: int
    partings: tuple[Parting, ...]


def compare(episode: Episode, attitudes: Mapping[str, Utility]) -> Comparison:
    progress = Progress(len(attitudes), "Valuing the game for each attitude")
    games, choices = {}, {}
    for name, utility in attitudes.items():
        with progress.part():
            games[name] = replay(replace(episode, utility=utility))
            choices[name] = _choices(games[name])
    first = next(iter(games))
    events = [*(moment.event for moment in games[first].moments[1:]), None]
    partings = []
    for moment in choices[first]:
        options = {name: each[moment] for name, each in choices.items()}
        bests = ({option.event for option in each if option.best} for each in options.values())
        if not set.intersection(*bests):
            leaders = {name: each[0] for name, each in options.items()}
            partings.append(Parting(moment, leaders, events[moment]))
    return Comparison(games, len(choices[first]), tuple(partings))


def _choices(game: Replay) -> dict[int, tuple[Option, ...]]:
    """By moment: the options at each decision made, and at one that still stands."""
    seat = game.episode.seat
    made = [at - 1 for at, moment in enumerate(game.moments) if moment.by == seat]
    standing = [len(game.moments) - 1] if game.options else []
    return {at: game.solver.options(game.moments[at].state) for at in made + standing}

"""A room's scoreboard. Points go by the value that a choice gave up, so luck does not count."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from gameshow_core import limits
from gameshow_core.errors import BadInput
from gameshow_core.play.along import Decision, decisions
from gameshow_core.play.episode import Episode
from gameshow_core.play.grading import Judgement, judge
from gameshow_core.rooms.names import CONTESTANTS_NAME
from gameshow_core.rooms.quiz import episode_of, quiz_of
from gameshow_core.rooms.room import Change, Room
from gameshow_core.text.spreadsheet import to_csv

# Grades are shares of the value at stake, so games of any show and prize add up.
POINTS = {"best": 3, "toss-up": 2, "inaccuracy": 1}
CONTESTANT = ""  # in the place of a player's id
_STEPS = 3


class Answers(NamedTuple):
    """To a decision that the contestant has made, judged under the host's attitude."""

    judged: Callable[[str], Judgement | None]  # a vote, if it is for an option
    theirs: Judgement


@dataclass(frozen=True)
class Standing:
    place: int  # shared by those with equal points
    player: str
    points: int
    best: int  # of their picks
    picks: int
    given_up: float  # in the latest game


def questions(room: Room, now: Change) -> Iterator[tuple[Decision, Answers]]:
    """Those of a game that the contestant has answered: the host's, and any that got a vote."""
    answers, episode = _answers(now.link), episode_of(now.link)
    for each in quiz_of(room, now).decisions:
        if each.number in answers and (each.is_for(episode) or cast(room, now.game, each)):
            yield each, answers[each.number]


@lru_cache(maxsize=1024)
def _answers(link: str) -> dict[int, Answers]:
    episode = episode_of(link)
    try:
        solver = episode.solver()
        return {
            each.number: Answers(
                cache(partial(_judged, episode, each)), judge(solver, each.state, each.made)
            )
            for each in decisions(episode.rules, episode.log)
            if each.made and not episode.rules.caveat(each.made)
        }
    except BadInput:  # rules that cannot be solved, as the game's own page says
        return {}


def _judged(episode: Episode, decision: Decision, vote: str) -> Judgement | None:
    event = decision.choice.option(vote)
    return judge(episode.solver(), decision.state, event) if event else None


def cast(room: Room, game: str, decision: Decision) -> dict[str, str]:
    """Each player's first vote, whatever the decision was called then."""
    by_key = (room.votes.get((game, key), {}) for key in reversed(decision.keys))
    return {player: event for votes in by_key for player, event in votes.items()}


def split(room: Room, game: str, decision: Decision) -> Counter[str]:
    """How many voted for each event."""
    return Counter(cast(room, game, decision).values())


@lru_cache(maxsize=16)
def standings(
    room: Room, now: Change, decided: int, hidden: frozenset[int] = frozenset()
) -> tuple[Standing, ...]:
    """As of `now`, and of its game's first `decided` decisions: no later one may show in it, nor
    one whose number is `hidden`."""
    picks: dict[str, list[Judgement]] = defaultdict(list)
    given_up: dict[str, float] = defaultdict(float)
    for game, change in room.games_until(now).items():
        is_over = game != now.game
        for decision, (answers, theirs) in questions(room, change):
            if is_over or (decision.number <= decided and decision.number not in hidden):
                votes = cast(room, game, decision)
                judged = {who: each for who, vote in votes.items() if (each := answers(vote))}
                for who, judgement in {**judged, CONTESTANT: theirs}.items():
                    picks[who].append(judgement)
                    given_up[who] += 0 if is_over else judgement.cost
    points = {
        who: sum(POINTS.get(each.grade, 0) for each in picks[who])
        for who in (*sorted(room.players, key=lambda p: room.players[p].casefold()), CONTESTANT)
    }
    ranked = sorted(points.values(), reverse=True)
    return tuple(
        Standing(
            place=ranked.index(points[who]) + 1,
            player=who,
            points=points[who],
            best=sum(each.chosen.best for each in picks[who]),
            picks=len(picks[who]),
            given_up=given_up[who],
        )
        for who in sorted(points, key=lambda who: -points[who])
    )


def podium(ranked: Sequence[Standing]) -> dict[int, list[Standing]]:
    """Players with points, by their place among players. Those who tie share a step."""
    scorers = [each for each in ranked if each.points and each.player != CONTESTANT]
    steps: dict[int, list[Standing]] = {}
    for _, tied in groupby(scorers, lambda each: each.points):
        if (place := 1 + sum(map(len, steps.values()))) <= _STEPS:
            steps[place] = list(tied)
    return steps


def results(room: Room) -> str:
    """The scoreboard as it stands, as CSV."""
    rows = (
        (
            each.place,
            room.players.get(each.player, CONTESTANTS_NAME),
            "contestant" if each.player == CONTESTANT else "player",
            each.points,
            each.best,
            each.picks,
        )
        for each in standings(room, room.changes[-1], limits.EVENTS)
    )
    return to_csv(("place", "name", "role", "points", "best_picks", "picks"), rows)

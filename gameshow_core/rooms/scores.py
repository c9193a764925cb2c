"""A room's scoreboard. Points go by the value that a choice gave up, so luck does not count."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gameshow_core.errors import BadInput
from gameshow_core.link import open_link
from gameshow_core.play.along import Decision, decisions
from gameshow_core.play.episode import Episode, read_episode
from gameshow_core.play.grading import Judgement, judge
from gameshow_core.rooms.room import Change, Room

# Grades are shares of the value at stake, so games of any show and prize add up.
POINTS = {"best": 3, "toss-up": 2, "inaccuracy": 1}
CONTESTANT = ""  # in the place of a player's id


class Question(NamedTuple):
    """A decision that the contestant has made, judged under the host's attitude."""

    decision: Decision
    answers: Mapping[str, Judgement]  # by event, in lower case as votes are
    theirs: Judgement


@dataclass(frozen=True)
class Standing:
    place: int  # shared by those with equal points
    player: str
    points: int
    best: int  # of their picks
    picks: int
    given_up: float  # in the latest game


@lru_cache(maxsize=256)
def episode_of(link: str) -> Episode:
    return read_episode(*open_link(link)).value


@lru_cache(maxsize=1024)
def questions(link: str) -> tuple[Question, ...]:
    try:
        return _questions(episode_of(link))
    except BadInput:  # rules that cannot be solved, as the game's own page says
        return ()


def _questions(episode: Episode) -> tuple[Question, ...]:
    made = [
        (each, each.made)
        for each in decisions(episode.rules, episode.log)
        if each.made and not episode.rules.caveat(each.made)
    ]
    solver = episode.solver()
    return tuple(
        Question(
            each,
            {
                o.event.lower(): judge(solver, each.state, o.event)
                for o in solver.options(each.state)
            },
            judge(solver, each.state, event),
        )
        for each, event in made
    )


def split(room: Room, game: str, decision: Decision) -> Counter[str]:
    """How many voted for each event."""
    return Counter(room.votes.get((game, decision.key), {}).values())


@lru_cache(maxsize=16)
def standings(room: Room, now: Change, decided: int) -> tuple[Standing, ...]:
    """As of `now`, and of its game's first `decided` decisions: no later one may show in it."""
    picks: dict[str, list[Judgement]] = defaultdict(list)
    given_up: dict[str, float] = defaultdict(float)
    for game, change in room.games_until(now).items():
        is_over = game != now.game
        for decision, answers, theirs in questions(change.link):
            if is_over or decision.number <= decided:
                cast = room.votes.get((game, decision.key), {})
                judged = {who: answers[event] for who, event in cast.items() if event in answers}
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

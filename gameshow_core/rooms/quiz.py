"""A room's decisions, followed through the host's corrections, so that votes stay with them.

A vote names its decision by the key that it had then, and a decision keeps every key it has had.
Only the changes on either side of a correction matter here, so the others may be dropped.
"""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from gameshow_core.compute.memory import memo
from gameshow_core.errors import BadInput
from gameshow_core.model.rules import amounts_of, some_events
from gameshow_core.play.along import Decision, decisions, key_of
from gameshow_core.play.episode import Episode, read_episode
from gameshow_core.play.moves import play
from gameshow_core.play.pairing import paired
from gameshow_core.rooms.room import Change, Room
from gameshow_core.shows import open_link


@dataclass(frozen=True, eq=False)
class Asked:
    decision: Decision
    options: frozenset[str]  # or a range's stem
    trail: tuple[str, ...]  # what led to each decision before it
    put: tuple[Episode, Any] | None  # the game and state in which it last had an answer
    is_closed: bool  # the contestant has chosen, if only by a slip of the host's
    inherited: tuple[str, ...] = ()  # of its keys, those whose answer was another question's

    @property
    def own_keys(self) -> tuple[str, ...]:
        """The latest first."""
        return tuple(key for key in self.decision.keys[::-1] if key not in self.inherited)


@dataclass(frozen=True, eq=False)
class Quiz:
    asked: tuple[Asked, ...] = ()
    dropped: tuple[Asked, ...] = ()  # they come back if their events do
    before: "Quiz | None" = None  # while a correction leaves events on hold

    @property
    def decisions(self) -> tuple[Decision, ...]:
        return tuple(each.decision for each in self.asked)

    @property
    def closed(self) -> frozenset[str]:
        """The keys whose answer a big screen has given."""
        known = (*self.asked, *self.dropped, *(self.before.asked if self.before else ()))
        return frozenset(key for each in known if each.is_closed for key in each.own_keys)


_UNBEGUN = Quiz()


@memo(256)
def episode_of(link: str) -> Episode:
    return read_episode(*open_link(link)).value.plainly()


def quiz_of(room: Room, now: Change) -> Quiz:
    quiz = _UNBEGUN
    for change in room.changes:
        if change.game == now.game and change.revision <= now.revision:
            quiz = _changed(quiz, change.link)
    return quiz


@memo(1024)
def _changed(quiz: Quiz, link: str) -> Quiz:
    quiz, episode = quiz.before or quiz, episode_of(link)
    is_on_hold = play(episode.rules, episode.log).problem is not None
    old, new = quiz.asked, list(_afresh(episode, is_on_hold))
    pairs = paired(
        _events(old),
        _events(new),
        lambda was, now: bool(old[was].options & new[now].options),
    )
    kept = {now: old[was] for now, was in pairs.items() if _survives(old[was], new[now])}
    dropped = [*quiz.dropped, *(each for each in old if each not in kept.values())]
    taken = {key for each in (*quiz.dropped, *old) for key in each.decision.keys}
    asked: list[Asked] = []
    for place, each in enumerate(new):
        was = kept.get(place) or _parted(each, kept, place + 1) or _revived(each, dropped)
        if not was:
            others = sum(other.decision.number == each.decision.number for other in dropped)
            then = f".{others}" if others else ""
            was = replace(each, decision=replace(each.decision, keys=(), then=then))
        asked.append(_carried(was, each, asked[-1].decision if asked else None, taken))
        taken.add(asked[-1].decision.key)
    # Adding a missed card and its call takes two corrections, and only the second is the game.
    is_mending = is_on_hold and _events(new[: len(old)]) != _events(old)
    return Quiz(tuple(asked), tuple(dropped), quiz if is_mending else None)


def _events(asked: Iterable[Asked]) -> list[tuple[str, frozenset[str]]]:
    return [(each.decision.after, each.options) for each in asked]


def _afresh(episode: Episode, is_on_hold: bool) -> Iterator[Asked]:
    trail: tuple[str, ...] = ()
    for each in decisions(episode.rules, episode.log):
        amounts = amounts_of(each.choice)
        options = frozenset([amounts.stem] if amounts else each.choice.options)
        is_fair = not any(map(episode.rules.caveat, some_events(each.choice)))
        decision = replace(each, is_put=is_fair and bool(each.made or not is_on_hold))
        put = (replace(episode, seat=each.choice.by), each.state) if is_fair else None
        yield Asked(decision, options, trail, put, is_closed=is_fair and bool(each.made))
        trail += (each.after,)


def _survives(was: Asked, now: Asked) -> bool:
    """Once made, a decision takes any correction. Until then, a new answer is a new question."""
    return (was.is_closed and bool(now.decision.made)) or _has_same_answer(was, now)


def _has_same_answer(was: Asked, now: Asked) -> bool:
    if not (was.put and now.put):
        return True
    (old, old_state), (new, state) = was.put, now.put
    if (old.rules, old_state) == (new.rules, state):
        return True
    try:
        return bool(_best(replace(old, utility=new.utility), old_state) & _best(new, state))
    except BadInput:  # rules that cannot be solved, as the game's own page says
        return True


def _best(episode: Episode, state: Any) -> set[str]:
    return {option.event for option in episode.solver().options(state) if option.best}


def _parted(now: Asked, kept: dict[int, Asked], following: int) -> Asked | None:
    """An event that the next one replaced, and that happened after all, takes its votes back."""
    key, both = now.decision.key, kept.get(following)
    if not (both and key in both.decision.keys[:-1] and both.decision.after != now.decision.after):
        return None
    rest = tuple(each for each in both.decision.keys if each != key)
    kept[following] = replace(both, decision=replace(both.decision, keys=rest))
    return now


def _revived(now: Asked, dropped: list[Asked]) -> Asked | None:
    """What Undo took back and the host has tapped again, as it was or with its one slip mended."""
    same = [each for each in dropped if each.decision.after == now.decision.after]
    for was in reversed([*dropped, *same]):
        is_same = was in same
        if (
            was.decision.number == now.decision.number
            and was.options & now.options
            and (is_same or (was.is_closed and was.trail == now.trail))
            and _has_same_answer(was, now)
        ):
            dropped.remove(was)
            return was if is_same else replace(was, is_closed=False, inherited=was.decision.keys)
    return None


def _carried(was: Asked, now: Asked, last: Decision | None, taken: Collection[str]) -> Asked:
    decision, keys = now.decision, was.decision.keys
    then = last.then if last and last.made == decision.after else ""
    marks = (f"x{times}" if times > 1 else "" for times in count(1))
    spellings = (key_of(f"{decision.number}{then}{mark}", decision.after) for mark in marks)
    key = next(each for each in spellings if each in keys or each not in taken)
    keys = (*(each for each in keys if each != key), key)
    return replace(
        now,
        decision=replace(decision, keys=keys, then=was.decision.then),
        put=now.put or was.put,
        is_closed=now.is_closed or was.is_closed or key in was.inherited,
        inherited=tuple(each for each in was.inherited if each != key),
    )

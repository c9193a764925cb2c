"""The decisions of any show, from its rules alone: all of a small game's, or some of each kind."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import chain, islice, zip_longest
from math import inf
from random import Random
from typing import Any, NamedTuple, cast

from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.model.rules import Chance, Choice, Over, Rules, Turn, events_of, some_events
from gameshow_core.model.seats import choice_for
from gameshow_core.model.show import Dilemma
from gameshow_core.model.utility import Money
from gameshow_core.play.episode import Episode
from gameshow_core.play.moves import play
from gameshow_core.text.words import listed

MOST = 60  # rows
_OF_A_KIND = 13
_MOVES = 5_000  # tried, before a game counts as too large to list
_GAMES = 300  # dealt, to find a large game's usual positions
_USUAL = 300  # of those, the most that are valued
_NAMED = 3  # options, up to which a kind of decision is called by them


class Dilemmas(NamedTuple):
    kinds: dict[str, list[Dilemma]]  # by name: "Walk or Guess"
    is_whole: bool  # whether the game has no others


class _Found(NamedTuple):
    places: tuple[int, ...]  # of each event among those that its turn lists
    log: tuple[str, ...]
    state: Any

    def after(self, rules: Rules[Any], place: int, event: str) -> "_Found":
        return _Found((*self.places, place), (*self.log, event), rules.apply(self.state, event))

    def chooser(self, rules: Rules[Any]) -> int:
        return cast(Choice, rules.turn(self.state)).by


def dilemmas(episode: Episode) -> Dilemmas:
    """Under the episode's rules. Its log and attitude play no part."""
    return work.solved(
        _dilemmas, replace(episode, utility=Money(), log=(), title="", practice=None, seat=1)
    )


def _dilemmas(episode: Episode) -> Dilemmas:
    rules, own = episode.rules, episode.show.dilemmas
    every = None if own else _every(rules)
    if own:
        found = list(own(rules, episode.amount))
    else:
        if every is None:
            some = list(islice(_closest(episode), MOST))
        else:
            some = sorted(every, key=lambda each: (len(each.log), each.places))
        said = Counter(_name(episode, each) for each in some)
        found = [
            Dilemma(rules, each.log, _words(episode, each, said), each.chooser(rules))
            for each in some
        ]
    kinds = defaultdict(list)
    for each in found:
        kinds[_kind(episode, each.rules, play(each.rules, each.log).state, each.seat)].append(each)
    return Dilemmas(dict(kinds), every is not None)


def _every(rules: Rules[Any]) -> list[_Found] | None:
    """Each by its shortest way. None if there are too many."""
    due, seen, moves = [_Found((), (), rules.start())], {rules.start()}, 0
    for here in due:  # which grows meanwhile
        steps = _steps(turn := rules.turn(here.state))
        if (moves := moves + len(steps)) > _MOVES or len(here.log) > limits.EVENTS:
            return None
        if isinstance(turn, Choice) and len(steps) < len(turn.options):
            return None
        for place, event in enumerate(steps):
            if (after := here.after(rules, place, event)).state not in seen:
                seen.add(after.state)
                due.append(after)
    found = [each for each in due if _is_open(rules.turn(each.state))]
    return found if len(found) <= MOST else None


def _closest(episode: Episode) -> Iterator[_Found]:
    """Of each kind in turn, the usual positions' closest calls: there an attitude can matter."""
    first: dict[tuple[str, object], _Found] = {}
    visits, chance = Counter[tuple[str, object]](), Random(0)
    for _ in range(_GAMES):
        for here in _dealt(episode.rules, chance):
            kind, situation = _name(episode, here)
            key = (kind, situation or here.state)
            visits[key] += 1
            if key not in first or len(here.log) < len(first[key].log):
                first[key] = here
    kinds: dict[str, list[_Found]] = defaultdict(list)
    for key, _ in visits.most_common(_USUAL):
        kinds[key[0]].append(first[key])
    solver = cache(episode.solver().following)

    def lead(found: _Found) -> float:
        """As a share of the best option's value. A tie teaches nothing, and comes last."""
        best, *others = solver(found.chooser(episode.rules)).options(found.state)
        second = next((each.value for each in others[:1] if not each.best), None)
        return round(1 - second / best.value, 9) if second is not None and best.value else inf

    return _in_turns(*(sorted(each, key=lead)[:_OF_A_KIND] for each in kinds.values()))


def _dealt(rules: Rules[Any], chance: Random) -> Iterator[_Found]:
    """The decisions of one game, whose player chooses at random but never quits."""
    here = _Found((), (), rules.start())
    while len(here.log) < limits.EVENTS and (steps := _steps(turn := rules.turn(here.state))):
        if _is_open(turn):
            yield here
        numbered = list(enumerate(steps))
        if isinstance(turn, Chance):
            here = here.after(rules, *chance.choices(numbered, list(steps.values()))[0])
            continue
        chance.shuffle(numbered)
        afters = (here.after(rules, *each) for each in numbered)
        going_on = (each for each in afters if not isinstance(rules.turn(each.state), Over))
        if not (following := next(going_on, None)):
            return
        here = following


def _in_turns(*lists: Any) -> Iterator[_Found]:
    return filter(None, chain(*zip_longest(*lists)))


def _steps(turn: Turn) -> dict[str, float]:
    if isinstance(turn, Chance):
        return {event: chance for event, chance in turn.outcomes if chance}
    return dict.fromkeys(some_events(turn), 1)


def _is_open(turn: Turn) -> bool:
    return isinstance(turn, Choice) and len(turn.options) > 1


def _kind(episode: Episode, rules: Rules[Any], state: Any, seat: int) -> str:
    """Options that differ only in a number, as bets do, are of one kind whatever the numbers."""
    options = events_of(cast(Choice, choice_for(rules, state, rules.turn(state), seat)))
    if len(options) <= _NAMED and not any(re.search("[0-9]", event) for event in options):
        return episode.said_of(seat, listed([episode.describe(event) for event in options]))
    return episode.said_of(seat, re.sub(r"\s*[0-9][0-9.,]*", "", rules.decision(options[0])))


def _name(episode: Episode, found: _Found) -> tuple[str, str]:
    """Its kind, and the show's words for it."""
    rules = episode.rules
    situation = rules.situation(found.state, episode.amount)
    return _kind(episode, rules, found.state, found.chooser(rules)), situation.rstrip(".")


def _words(episode: Episode, found: _Found, said: Counter[tuple[str, str]]) -> str:
    """With the way there, where the show's words alone do not tell it from another row."""
    kind, situation = _name(episode, found)
    way = ", ".join(map(episode.describe, found.log))
    if not situation:
        return f"After {way}" if way else "At the start"
    return f"{situation}, after {way}" if way and said[kind, situation] > 1 else situation

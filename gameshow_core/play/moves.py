"""A log stepped through the rules, with no solver."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from gameshow_core.errors import BadLog, IllegalEvent, MalformedEvent
from gameshow_core.model.rules import Choice, Over, Rules, events_of
from gameshow_core.text import words
from gameshow_core.text.words import MoneyText

_NAMED_EVENTS = 6  # in a message


class Move(NamedTuple):
    event: str  # as the rules spell it
    position: int  # events of the log played so far; an implied one adds none
    before: Any
    after: Any
    implied: bool
    decided: bool  # by the player, whether or not `turn` lists it


class Played(NamedTuple):
    moves: tuple[Move, ...]
    state: Any  # after the last of them
    problem: BadLog | None  # the event at which play had to stop


def play(
    rules: Rules[Any],
    log: Iterable[str],
    money: MoneyText = words.money,
    since: tuple[int, Any] | None = None,
) -> Played:
    """As far as the log is legal. It carries on from `since`, a position and its state."""
    played, state = since or (0, rules.start())
    moves: list[Move] = []
    for position, text in enumerate(log, played + 1):
        try:
            event = rules.spell(text)
        except (MalformedEvent, IllegalEvent) as cause:
            return Played(tuple(moves), state, BadLog(position, text, cause))
        try:
            implied = rules.implied(state, event)
            first = [_move(rules, state, implied, position - 1, True, money)] if implied else []
            last = _move(rules, first[0].after if first else state, event, position, False, money)
        except (MalformedEvent, IllegalEvent) as cause:
            problem = BadLog(position, text, cause, rules.describe(event, money))
            return Played(tuple(moves), state, problem)
        moves += [*first, last]
        state = last.after
    return Played(tuple(moves), state, None)


def _move(
    rules: Rules[Any], state: Any, event: str, position: int, implied: bool, money: MoneyText
) -> Move:
    turn = rules.turn(state)
    if rules.takes_unlisted and not isinstance(turn, Choice):
        return Move(event, position, state, rules.apply(state, event), implied, False)
    listed = events_of(turn)
    outside = event not in listed and rules.outside(event)
    if not (event in listed or outside or rules.takes_unlisted):
        due = [rules.describe(each, money) for each in listed[:_NAMED_EVENTS]]
        more = f" and {len(listed) - len(due):,} more" * (len(listed) > len(due))
        raise IllegalEvent(
            f"that cannot come next. What can: {', '.join(due)}{more}."
            if listed
            else "the game is over."
        )
    decided = isinstance(turn, Choice) and not outside
    return Move(event, position, state, rules.apply(state, event), implied, decided)


def has_ended(rules: Rules[Any], log: Iterable[str]) -> bool:
    """It takes no solve."""
    _, state, problem = play(rules, log)
    return not problem and isinstance(rules.turn(state), Over)

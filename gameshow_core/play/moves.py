"""A log stepped through the rules, with no solver."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from gameshow_core.errors import BadLog, IllegalEvent, MalformedEvent
from gameshow_core.model.rules import Choice, Over, Rules, Turn, amounts_of, events_of
from gameshow_core.model.seats import choice_made
from gameshow_core.text import words
from gameshow_core.text.words import MoneyText

_NAMED_EVENTS = 6  # in a message


class Move(NamedTuple):
    event: str  # as the rules spell it
    position: int  # events of the log played so far; an implied one adds none
    before: Any
    after: Any
    implied: bool
    choice: Choice | None  # that it settled, whether or not `turn` lists it

    @property
    def by(self) -> int:
        """The seat that decided, or 0."""
        return self.choice.by if self.choice else 0

    @property
    def decided(self) -> bool:
        return self.choice is not None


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
    if not (rules.takes_unlisted or event in events_of(turn) or rules.outside(event)):
        raise IllegalEvent(_refusal(rules, turn, money))
    choice = choice_made(rules, state, turn, event)
    return Move(event, position, state, rules.apply(state, event), implied, choice)


def _refusal(rules: Rules[Any], turn: Turn, money: MoneyText) -> str:
    if not (listed := events_of(turn)):
        return "the game is over."
    if (amounts := amounts_of(turn)) and amounts[1:2]:
        least, most = (rules.describe(amounts[end], money) for end in (0, -1))
        steps = f", in steps of {amounts.step:,}" * (amounts.step > 1)
        return f"that cannot come next. What can: from {least} to {most}{steps}."
    due = [rules.describe(each, money) for each in listed[:_NAMED_EVENTS]]
    more = f" and {len(listed) - len(due):,} more" * (len(listed) > len(due))
    return f"that cannot come next. What can: {', '.join(due)}{more}."


def has_ended(rules: Rules[Any], log: Iterable[str]) -> bool:
    """It takes no solve."""
    _, state, problem = play(rules, log)
    return not problem and isinstance(rules.turn(state), Over)

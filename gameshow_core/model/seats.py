"""How many seats a show has, and which of them a choice belongs to."""

from contextlib import suppress
from random import Random
from time import monotonic
from typing import Any

from gameshow_core import limits
from gameshow_core.compute.memory import memo
from gameshow_core.model.rules import Choice, Over, Rules, Turn, events_of

_LINE_SECONDS = 0.25


@memo(1024)
def seats_in(rules: Rules[Any]) -> int:
    """As many as one line of play pays. Where that does not end, as many as chose on the way."""
    most, chance, until = 1, Random(0), monotonic() + _LINE_SECONDS
    with suppress(Exception, SystemExit):  # the solver names a fault, with the way to it
        state = rules.start()
        for _ in range(limits.EVENTS):
            turn = rules.turn(state)
            if isinstance(turn, Over):
                return 1 + len(turn.others)
            if isinstance(turn, Choice):
                most, event = max(most, turn.by), chance.choice(events_of(turn))
            else:
                event = chance.choice([event for event, odds in turn.outcomes if odds])
            if monotonic() > until:
                break
            state = rules.apply(state, event)
    return min(most, limits.SEATS)


def choice_for(rules: Rules[Any], state: Any, turn: Turn, seat: int) -> Choice | None:
    """The seat's own: one that is still hidden, or the turn."""
    for choice in (*rules.hidden_choices(state), turn):
        if isinstance(choice, Choice) and choice.by == seat:
            return choice
    return None


def choice_made(rules: Rules[Any], state: Any, turn: Turn, event: str) -> Choice | None:
    """The one that an event settles, if it is a decision at all."""
    for choice in rules.hidden_choices(state):
        if event in choice.options:
            return choice
    if isinstance(turn, Choice) and (event in turn.options or not rules.outside(event)):
        return turn
    return None

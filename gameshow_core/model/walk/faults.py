"""What can be wrong with a show's rules, in words for their author."""

import re
import reprlib
import traceback
from collections.abc import Sequence
from math import inf
from numbers import Integral
from pathlib import Path
from typing import Any

from gameshow_core import limits
from gameshow_core.errors import BadInput, MalformedEvent
from gameshow_core.model.amounts import Amounts
from gameshow_core.model.rules import Chance, Choice, Over, Rules
from gameshow_core.text.words import count

_EVENT = re.compile(r"[A-Za-z0-9.]+")  # which letter case is for `spell` to say
_SLACK = 1e-9  # in a sum of chances
_EVENTS_SHOWN = 12
_brief = reprlib.Repr()
_brief.maxother = _brief.maxstring = 120
_brief.maxtuple = 12


class ShowFault(BadInput):
    """A fault in a show's own code, which its author can mend."""


def brief(value: object) -> str:
    """An author's value, short and on one line."""
    try:
        return " ".join(_brief.repr(value).split())
    except ValueError:  # it holds a number too long for Python to write
        return f"a very long {type(value).__name__}"


def log_of(events: Sequence[str]) -> str:
    """Events as a link's log has them, without the middle of a long list."""
    if len(events) <= _EVENTS_SHOWN:
        return "-".join(events)
    half = _EVENTS_SHOWN // 2
    return f"{log_of(events[:half])}-…-{log_of(events[-half:])} ({len(events):,} events)"


def raised(error: BaseException, file: str | None) -> str:
    """An exception, with the last line of the author's file that it came through."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == file]
    place = f" at line {lines[-1]} of {Path(file).name}" if file and lines else ""
    message = " ".join(str(error).split())[:200].rstrip(".")
    return f"{type(error).__name__}{place}{': ' * bool(message)}{message}"


class TurnReader:
    """Takes apart what `turn` returns. Raises ShowFault where that makes no sense."""

    def __init__(self, rules: Rules[Any]) -> None:
        self._rules = rules
        self._spelled: set[str] = set()
        self._seats = 0  # that an end pays, once one has been read
        self._last_chooser = 1

    def options(self, turn: Choice) -> Sequence[str]:
        if turn.by != 1:
            self._check_chooser(turn.by)
        if isinstance(turn.options, Amounts) and turn.options:
            if len(turn.options) > limits.STATES:
                raise ShowFault(f"a Choice has more than the limit of {limits.STATES:,} amounts")
            self._check_events(turn.options[:1])
            return turn.options
        if not isinstance(turn.options, tuple | list | Amounts):
            raise ShowFault(f"Choice takes a tuple of events, not {brief(turn.options)}")
        if not turn.options:
            raise ShowFault("a Choice has no options")
        self._check_events(turn.options)
        return turn.options

    def outcomes(self, turn: Chance) -> tuple[Sequence[str], Sequence[float]]:
        if not isinstance(turn.outcomes, tuple | list):
            raise _not_pairs(turn)
        if not turn.outcomes:
            raise ShowFault("a Chance has no outcomes")
        try:
            events, chances = zip(*turn.outcomes, strict=True)
            total, least = float(sum(chances)), min(chances)
        except (TypeError, ValueError, OverflowError):
            raise _not_pairs(turn) from None
        self._check_events(events)
        if least < 0 or not abs(total - 1) <= _SLACK:
            for event, chance in turn.outcomes:
                if not chance >= 0:
                    raise ShowFault(f"the chance of {event!r} is {_unfit(chance)}")
            raise ShowFault(f"the chances sum to {total:.12g}, not 1")
        return events, chances

    def payout(self, turn: object) -> float:
        if not isinstance(turn, Over):
            raise ShowFault(f"turn returned {brief(turn)}, not a Choice, a Chance or an Over")
        if (seats := 1 + len(turn.others)) != self._seats:
            if self._seats:
                raise ShowFault(f"this end pays {count(seats, 'seat')}, and another {self._seats}")
            if seats > limits.SEATS:
                raise ShowFault(f"it pays {seats} seats, past the limit of {limits.SEATS}")
            self._seats = seats
            self._check_chooser(self._last_chooser)
        return checked_payout(turn.payout)

    def _check_chooser(self, seat: object) -> None:
        if not isinstance(seat, Integral) or not 1 <= int(seat) <= limits.SEATS:
            raise ShowFault(f"by must be a seat from 1 to {limits.SEATS}, not {brief(seat)}")
        self._last_chooser = max(self._last_chooser, int(seat))
        if 0 < self._seats < self._last_chooser:
            paid = count(self._seats, "seat")
            raise ShowFault(f"seat {self._last_chooser} has a choice, but the end pays {paid}")

    def _check_events(self, events: Sequence[str]) -> None:
        try:
            distinct = set(events)
            if len(distinct) == len(events) and distinct <= self._spelled:
                return
        except TypeError:
            pass  # an event that is no text, which is named below
        seen = set()
        for event in events:
            if not self._is_spelled(event):
                raise ShowFault(
                    f"the event {brief(event)} must be text made of lower-case letters, "
                    "digits and full stops"
                )
            if event in seen:
                raise ShowFault(f"the event {event!r} is listed twice")
            seen.add(event)
        if len(self._spelled) < 100_000:  # only a short cut, so it need not grow with the game
            self._spelled |= seen

    def _is_spelled(self, event: object) -> bool:
        if not isinstance(event, str):
            return False
        try:
            return event in self._spelled or bool(
                _EVENT.fullmatch(event) and self._rules.spell(event) == event
            )
        except MalformedEvent:
            return False


def checked_payout(given: float | None) -> float:
    if given is None:
        raise ShowFault("the payout is missing")
    try:
        payout = given + 0.0
        if 0 <= payout < inf:
            return float(payout)
    except (TypeError, ValueError):
        raise ShowFault(f"the payout is {brief(given)}, not a number") from None
    except OverflowError:
        payout = inf
    raise ShowFault(f"the payout is {_unfit(payout)}")


def _not_pairs(turn: Chance) -> ShowFault:
    return ShowFault(f"Chance takes a tuple of (event, chance) pairs, not {brief(turn.outcomes)}")


def _unfit(number: float) -> str:
    if number < 0:
        return f"negative ({float(number):g})"
    return "too large to compute with" if number == inf else "not a number (nan)"

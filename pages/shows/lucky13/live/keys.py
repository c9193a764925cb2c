"""Lucky 13's pads: before the bet, and after it by rating or by question number."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from gameshow_core import limits
from gameshow_core.errors import IllegalEvent
from gameshow_core.lucky13.ratings import NAMES, Rating, rating_name
from gameshow_core.lucky13.rules import NUMBERS, number_of
from pages.live.pad import NUMBER_SHORTCUTS, OFFER_FIRST, OVER, Entry, Key, Row, undo
from pages.live.scene import short_value
from pages.shows.lucky13.live.moment import Now
from pages.shows.lucky13.live.ratings import rerating
from pages.widgets.actions import GAP, change, rate, record_typed

_MARKS = {"y": ("✓", "right", "good"), "n": ("✗", "wrong", "bad")}
_ALL_RATED = "All 13 answers are rated. To change one, tap it above the chart."
_BY_NUMBER = Key("1–13", "by number", action=change(keys="number"), tone="plain")


def rating_keys(now: Now, rerate: int = 0) -> Row:
    is_full = not (rerate or now.unrated)
    keys = [
        Key(
            name,
            f"{now.rules.chance(letter):.0%}",
            rating=letter,
            action=rerating(now, {rerate: letter}) if rerate else None,
            shortcut=letter.lower(),
            dim=is_full,
            barred=_ALL_RATED if is_full else None,
        )
        for letter, name in NAMES.items()
    ]
    action = rerating(now, {rerate: GAP}) if rerate else rate(GAP)
    typed = Entry("Confidence in percent", "Any %", action, 100, shortcut="p", percent=True)
    return [*keys, replace(typed, disabled=True) if is_full else typed]


def before_the_bet(now: Now) -> list[Row]:
    bets = [
        Key(
            f"Bet {number}",
            short_value(now.episode, bet.value),
            event=bet.event,
            best=bet.best and not now.unrated,
            dim=bool(now.unrated),
            tone="tight",
            shortcut=NUMBER_SHORTCUTS[number - 1],
            name=f"Bet on {number}, {now.episode.value(bet.value)}",
        )
        for number, bet in sorted((number_of(bet.event), bet) for bet in now.bets)
    ]
    more = {"scroll": ".gs-panels"}
    counts = Key(
        "Counts", "or late", action=change(panel="ratings"), data={**more}, tone="plain.tight"
    )
    return [rating_keys(now), bets[:7], [*bets[7:], counts]]


def by_rating(now: Now) -> list[Row]:
    return [*_reveals(now, NAMES), [_offer(1.7, _is_over(now)), *_answers(now), _BY_NUMBER]]


def by_number(now: Now) -> list[Row]:
    right, wrong = _reveals(now, NUMBERS)
    take, refuse = (replace(key, tone="tight") for key in _answers(now))
    return [
        [*right[:7], take],
        [*wrong[:7], refuse],
        [*right[7:], _offer(2.07, _is_over(now))],
        [*wrong[7:], undo(2.07)],
    ]


def _reveals(now: Now, subjects: Collection[str | int]) -> list[list[Key]]:
    """A row for right and one for wrong. A key's second line is what the game would be worth."""
    rows = [[f"{result}{each}" for each in subjects] for result in _MARKS]
    after, barred = {}, {}
    for event in chain(*rows):
        try:
            after[event] = now.rules.apply(now.state, event)
        except IllegalEvent as cause:
            barred[event] = f"Not recorded: {cause}" if now.state.hidden else OVER
    worths = zip(after, now.solver.playing_on_each(after.values(), now.state.bet or 1), strict=True)
    values = {event: short_value(now.episode, worth.value) for event, worth in worths}
    return [
        [
            _reveal_key(x, now.rules.rating_revealed(x), values.get(x, ""), barred.get(x))
            for x in row
        ]
        for row in rows
    ]


@lru_cache(maxsize=1024)
def _reveal_key(event: str, rating: Rating, value: str, barred: str | None) -> Key:
    (mark, result, tone), subject, name = _MARKS[event[0]], event[1:], rating_name(rating)
    if subject.isdigit():
        label, name, shortcut = f"{subject}{mark}", f"Question {subject} ({name})", None
    else:
        label = f"{NAMES[subject]} {mark}"
        shortcut = subject.lower() if result == "right" else subject
    name = f"{name} {result}, then {value}" if value else f"{name} {result}"
    return Key(
        label,
        value,
        event=event,
        tone=tone,
        dim=not value,
        barred=barred,
        shortcut=shortcut,
        name=name,
    )


def _is_over(now: Now) -> bool:
    return now.game.payout is not None


def _offer(span: float, is_over: bool) -> Entry:
    action = record_typed("offer")
    return Entry("The offer", "Offer…", action, limits.AMOUNT, span, "o", disabled=is_over)


def _answers(now: Now) -> list[Key]:
    can_answer = now.game.options or now.game.now.event == "refuse"  # which Take would replace
    barred = OVER if _is_over(now) else None if can_answer else OFFER_FIRST
    return _answer_keys(barred, *[option.event for option in now.game.options if option.best])


def _answer_keys(barred: str | None, *best: str) -> list[Key]:
    return [
        Key(
            event.capitalize(),
            event=event,
            barred=barred,
            best=event in best,
            dim=not best,
            shortcut=event[0],
        )
        for event in ("take", "refuse")
    ]

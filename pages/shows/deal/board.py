"""The board, which is also the pad: the amounts in their two colours, opened ones dimmed."""

from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from markupsafe import Markup

from gameshow_core import limits
from gameshow_core.deal.board import Amounts
from gameshow_core.deal.rules import ANSWERS, Position
from gameshow_core.model.offers import OFFER, REFUSE, TAKE
from gameshow_core.play.episode import Episode
from gameshow_core.play.replay import Replay
from gameshow_core.text.numbers import plain
from gameshow_core.text.words import short_money
from pages.live.pad import OFFER_FIRST, OVER, Entry, Key, Row, SteadyRow, ended, undo
from pages.shows.deal.house_rules import rules_of
from pages.widgets.actions import record_typed, step
from pages.widgets.markup import classes, tag
from pages.widgets.page import Page

_OPENED = "That case is already open. If that was a slip, tap Edit beside it."
_IN_A_ROW = 7  # keys of 44 px, on a phone
_SHORTCUTS = ("1234567", "qwertyu", "asdfghj", "xcvbnm")  # laid out as the board is


class _Case(NamedTuple):
    amount: float
    label: str
    colour: str
    is_alone: bool  # no other has its amount
    is_open: bool = False


@lru_cache(maxsize=32)
def _closed(amounts: Amounts, sign: str) -> tuple[_Case, ...]:
    labels = {amount: short_money(amount, sign) for amount in amounts}
    sharing = Counter(labels.values())
    return tuple(
        _Case(
            amount,
            labels[amount] if sharing[labels[amount]] == 1 else sign + plain(amount),
            "blue" if place < len(amounts) // 2 else "red",
            is_alone=amounts.count(amount) == 1,
        )
        for place, amount in enumerate(amounts)
    )


def _rows(episode: Episode, state: Position) -> list[tuple[_Case, ...]]:
    amounts = rules_of(episode).cases
    cases, blues = list(_closed(amounts, episode.sign)), len(amounts) // 2
    for amount in state.opened:
        place = amounts.index(amount)
        while cases[place].is_open:  # equal amounts stand together
            place += 1
        cases[place] = cases[place]._replace(is_open=True)
    rows = []
    for side in (tuple(cases[:blues]), tuple(cases[blues:])):
        half = (len(side) + 1) // 2
        rows += [side] if len(side) <= _IN_A_ROW else [side[:half], side[half:]]
    return rows


@lru_cache(maxsize=512)
def _row(row: tuple[_Case, ...], shortcuts: str) -> Row:
    return SteadyRow(
        Key(
            case.label,
            event=plain(case.amount),
            once=case.is_alone,
            tone=f"gs-case.{case.colour}" + classes(tight=len(case.label) * len(row) > 35),
            dim=case.is_open,
            barred=_OPENED if case.is_open and case.is_alone else None,
            shortcut=shortcut,
            name=case.label + ", opened" * case.is_open,
        )
        for case, shortcut in zip(row, shortcuts, strict=False)
    )


def _board(episode: Episode, state: Position) -> list[Row]:
    return list(map(_row, _rows(episode, state), _SHORTCUTS))


def bare_keys(page: Page, state: Position) -> list[Row]:
    return [*_board(page.episode, state), _last_row(None, page.viewer.is_behind, None)]


def keys(game: Replay, state: Position, is_behind: bool) -> list[Row]:
    best = game.options[0].event if game.options else None
    can_answer = best or game.now.event == REFUSE  # which Deal would replace
    barred = OVER if game.payout is not None else None if can_answer else OFFER_FIRST
    rows = [*_board(game.episode, state), _last_row(best, is_behind, barred)]
    return ended(rows) if len(state.left) == 1 else rows


@cache
def _last_row(best: str | None, is_behind: bool, barred: str | None) -> Row:
    answers = [
        Key(
            ANSWERS[event],
            event=event,
            best=event == best,
            dim=not best,
            barred=barred,
            span=span,
            shortcut=shortcut,
        )
        for event, span, shortcut in ((TAKE, 1.2, "D"), (REFUSE, 1.55, "N"))
    ]
    offer = Entry("The offer", "Offer…", record_typed(OFFER), limits.AMOUNT, 2.5, shortcut="o")
    onward = Key("›", action=step(1), tone="plain.step.onward", name="Next", dim=not is_behind)
    return SteadyRow((offer, *answers, onward, undo(1.25)))


def picture(episode: Episode, state: Position) -> Markup:
    """For practice, where the app opens the cases and the pad has other keys."""

    def cell(case: _Case) -> Markup:
        name = f"{'s' if case.is_open else 'span'}.gs-case.{case.colour}"
        return tag(name + classes(dim=case.is_open), case.label)

    rows = _rows(episode, state)
    return tag("div.gs-cases", *(tag("div", *map(cell, row)) for row in rows))

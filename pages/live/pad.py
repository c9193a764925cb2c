"""The pad: rows of keys that act in the browser, with no wait for the server."""

import json
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from operator import attrgetter
from typing import Any

from markupsafe import Markup

from gameshow_core.compute.lazy import lazy
from gameshow_core.model.amounts import Amounts
from pages.widgets.actions import UNDO, Action
from pages.widgets.markup import HOLE, Pieces, around_holes, classes, filled, tag

# For keys numbered from 1: the digits, then the letters under them.
NUMBER_SHORTCUTS = "1234567890qwe"
OVER = "The game is over. To change an event, tap Edit beside it."
OFFER_FIRST = "There is no offer to answer. Type it first."
_html = attrgetter("html")
_ROWS = 4  # that fit; with more, all but the last scroll
_PAD, _SCROLLING_PAD = (
    around_holes(tag("div.gs-pad", many, HOLE, role="group", aria_label="Keys"))
    for many in (None, tag("div.gs-many", HOLE))
)


@dataclass(frozen=True)
class Key:
    """A dim key still records, since an event may have been missed. A barred one does not."""

    label: str
    sub: str = ""
    event: str | None = None
    rating: str | None = None
    action: Action | None = None  # where it is more than recording its event or rating
    is_fact: bool = False  # its second line and name give no advice away
    once: bool = False  # its event never comes twice running, so a double tap counts once
    data: Mapping[str, Hashable] = field(default_factory=dict)  # other data-* that keys.js acts on
    span: float = 1
    tone: str = ""  # classes of console.css: good, bad, gold, plain, tight
    best: bool = False
    dim: bool = False
    barred: str | None = None  # why it cannot apply, whatever was missed
    disabled: bool = False
    shortcut: str | None = None
    name: str | None = None  # for screen readers, where the label is terse

    def __hash__(self) -> int:
        return hash((self.label, self.sub, self.name, self.dim, self.best))

    @lazy
    def html(self) -> Markup:
        return _key_html(self)


@lru_cache(maxsize=4096)  # most keys are the same on the screens that a tap may lead to
def _key_html(key: Key) -> Markup:
    is_shifted = key.shortcut and len(key.shortcut) == 1 and key.shortcut.isupper()
    return tag(
        f"button.gs-key.{key.tone}" + classes(best=key.best, dim=key.dim),
        tag("b", key.label),
        tag("small", key.sub) if key.sub else None,
        type="button",
        style=f"flex:{key.span}" if key.span != 1 else None,
        disabled=key.disabled,
        aria_label=key.name,
        aria_keyshortcuts=f"Shift+{key.shortcut}" if is_shifted else key.shortcut,
        data_shortcut=key.shortcut,
        data_event=key.event,
        data_rating=key.rating,
        data_action=key.action and json.dumps(key.action),
        data_once=key.once,
        data_barred=key.barred,
        **{f"data_{name}": value for name, value in key.data.items()},
    )


@dataclass(frozen=True)
class Entry:
    """A typed number, which fills the gap in its action."""

    label: str
    placeholder: str
    action: Action
    most: float
    span: float = 1
    shortcut: str | None = None
    percent: bool = False
    disabled: bool = False
    amounts: Amounts | None = None  # where it is one of these

    @lazy
    def html(self) -> Markup:
        bounds = {"low": 0, "high": self.most, "percent": self.percent}
        box = tag(
            "input",
            name=self.label,
            inputmode="decimal",
            enterkeyhint="done",
            autocomplete="off",
            placeholder=self.placeholder,
            aria_label=self.label,
            disabled=self.disabled,
            data_shortcut=self.shortcut,
            data_fill=json.dumps(self.action),
            data_number=json.dumps(
                bounds | ({"low": self.amounts.low, "whole": True} if self.amounts else {})
            ),
        )
        enter = tag("button", "↵", type="submit", aria_label=f"Record: {self.label}")
        return tag("form.gs-entry", box, enter, style=f"flex:{self.span}")


Row = Sequence[Key | Entry]


class SteadyRow(tuple[Key | Entry, ...]):
    """One that is kept from screen to screen."""

    @lazy
    def html(self) -> Markup:
        return _row_html(self)


def undo(span: float = 1.4) -> Key:
    return Key("Undo", event="undo", action=UNDO, span=span, tone="plain", shortcut="z")


def keys_of(rows: Sequence[Row]) -> list[Key]:
    return [key for row in rows for key in row if isinstance(key, Key)]


def blank(rows: Sequence[Row]) -> list[Row]:
    """The same keys, saying nothing of any one moment."""
    bare: dict[str, Any] = {"sub": "", "name": None, "best": False, "dim": False, "barred": None}
    return [[replace(k, **bare) if isinstance(k, Key) else k for k in row] for row in rows]


def ended(rows: Sequence[Row]) -> list[Row]:
    """The same keys once nothing more can happen."""
    return [[_ended(key) for key in row] for row in rows]


def _ended(key: Key | Entry) -> Key | Entry:
    if isinstance(key, Entry):
        return replace(key, disabled=True)
    return replace(key, barred=OVER) if key.event and not key.action else key


def in_rows(keys: Sequence[Key]) -> list[Row]:
    """As evenly as they go, with no more in a row than a phone has room for their labels."""
    letters = max((max(len(key.label), 0.7 * len(key.sub)) for key in keys), default=0)
    rows = -(-len(keys) // min(max(int(34 / (letters + 1)), 1), 7))
    return [keys[len(keys) * row // rows : len(keys) * (row + 1) // rows] for row in range(rows)]


def keys_row(row: Row) -> Markup:
    return row.html if type(row) is SteadyRow else _row_html(row)


def _row_html(row: Row) -> Markup:
    return tag("div.gs-keys", *map(_html, row))


def pad(rows: Sequence[Row]) -> Pieces:
    lines = [keys_row(row) for row in rows]
    if len(lines) > _ROWS:
        return filled(_SCROLLING_PAD, Pieces(lines[:-1]), lines[-1])
    return filled(_PAD, Pieces(lines))

"""The pad: rows of keys that act in the browser, with no wait for the server."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from pages.widgets.actions import UNDO, Action
from pages.widgets.markup import classes, tag

# For keys numbered from 1: the digits, then the letters under them.
NUMBER_SHORTCUTS = "1234567890qwe"
_ROWS = 4  # that fit; with more, all but the last scroll


@dataclass(frozen=True)
class Key:
    """A dim key still records: the page may be a tap behind, and no tap may be lost."""

    label: str
    sub: str = ""
    event: str | None = None
    rating: str | None = None
    action: Action | None = None  # where it is more than recording its event or rating
    is_fact: bool = False  # its second line and name give no advice away
    once: bool = False  # its event never comes twice running, so a double tap counts once
    data: dict[str, object] = field(default_factory=dict)  # other data-* that keys.js acts on
    span: float = 1
    tone: str = ""  # classes of console.css: good, bad, gold, plain, tight
    best: bool = False
    dim: bool = False
    disabled: bool = False
    shortcut: str | None = None
    name: str | None = None  # for screen readers, where the label is terse

    def html(self) -> Markup:
        is_shifted = self.shortcut and len(self.shortcut) == 1 and self.shortcut.isupper()
        return tag(
            f"button.gs-key.{self.tone}" + classes(best=self.best, dim=self.dim),
            tag("b", self.label),
            tag("small", self.sub) if self.sub else None,
            type="button",
            style=f"flex:{self.span}" if self.span != 1 else None,
            disabled=self.disabled,
            aria_label=self.name,
            aria_keyshortcuts=f"Shift+{self.shortcut}" if is_shifted else self.shortcut,
            data_shortcut=self.shortcut,
            data_event=self.event,
            data_rating=self.rating,
            data_action=self.action and json.dumps(self.action),
            data_once=self.once,
            **{f"data_{name}": value for name, value in self.data.items()},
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

    def html(self) -> Markup:
        box = tag(
            "input",
            name=self.label,
            inputmode="decimal",
            enterkeyhint="done",
            autocomplete="off",
            placeholder=self.placeholder,
            aria_label=self.label,
            data_shortcut=self.shortcut,
            data_fill=json.dumps(self.action),
            data_number=json.dumps({"low": 0, "high": self.most, "percent": self.percent}),
        )
        enter = tag("button", "↵", type="submit", aria_label=f"Record: {self.label}")
        return tag("form.gs-entry", box, enter, style=f"flex:{self.span}")


Row = Sequence[Key | Entry]


def undo(span: float = 1.4) -> Key:
    return Key("Undo", event="undo", action=UNDO, span=span, tone="plain", shortcut="z")


def keys_of(rows: Sequence[Row]) -> list[Key]:
    return [key for row in rows for key in row if isinstance(key, Key)]


def in_rows(keys: Sequence[Key]) -> list[Row]:
    """As evenly as they go, with no more in a row than a phone has room for their labels."""
    letters = max((max(len(key.label), 0.7 * len(key.sub)) for key in keys), default=0)
    rows = -(-len(keys) // min(max(int(34 / (letters + 1)), 1), 7))
    return [keys[len(keys) * row // rows : len(keys) * (row + 1) // rows] for row in range(rows)]


def keys_row(row: Row) -> Markup:
    return tag("div.gs-keys", *(key.html() for key in row))


def pad(rows: Sequence[Row]) -> Markup:
    lines = [keys_row(row) for row in rows]
    if len(lines) > _ROWS:
        lines = [tag("div.gs-many", *lines[:-1]), lines[-1]]
    return tag("div.gs-pad", *lines, role="group", aria_label="Keys")

"""The pad: rows of keys that edit the link in the browser, with no wait for the server."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from pages.widgets.markup import Edit, classes, tag

# For keys numbered from 1: the digits, then the letters under them.
NUMBER_SHORTCUTS = "1234567890qwe"


@dataclass(frozen=True)
class Key:
    """A dim key still records: the page may be a tap behind, and no tap may be lost."""

    label: str
    sub: str = ""
    event: str | None = None
    rating: str | None = None
    edit: Edit | None = None
    data: dict[str, object] = field(default_factory=dict)  # other data-* that keys.js acts on
    span: float = 1
    tone: str = ""  # classes of console.css: good, bad, gold, plain, tight
    best: bool = False
    dim: bool = False
    disabled: bool = False
    shortcut: str | None = None
    name: str | None = None  # for screen readers, where the label is terse

    def html(self) -> Markup:
        return tag(
            f"button.gs-key.{self.tone}" + classes(best=self.best, dim=self.dim),
            tag("b", self.label),
            tag("small", self.sub) if self.sub else None,
            type="button",
            style=f"flex:{self.span}" if self.span != 1 else None,
            disabled=self.disabled,
            aria_label=self.name,
            aria_keyshortcuts=_spoken(self.shortcut),
            data_shortcut=self.shortcut,
            data_event=self.event,
            data_rating=self.rating,
            data_edit=None if self.edit is None else json.dumps(self.edit),
            **{f"data_{name}": value for name, value in self.data.items()},
        )


@dataclass(frozen=True)
class Entry:
    """A typed number; `kind` tells typed.js what it becomes."""

    kind: str
    label: str
    placeholder: str
    most: float
    span: float = 1
    shortcut: str | None = None

    def html(self) -> Markup:
        box = tag(
            "input",
            name=self.kind,
            inputmode="decimal",
            enterkeyhint="done",
            autocomplete="off",
            placeholder=self.placeholder,
            aria_label=self.label,
            data_shortcut=self.shortcut,
        )
        enter = tag("button", "↵", type="submit", aria_label=f"Record: {self.label}")
        style = f"flex:{self.span}"
        return tag(
            "form.gs-entry", box, enter, data_typed=self.kind, data_most=self.most, style=style
        )


Row = Sequence[Key | Entry]


def undo(span: float = 1.4) -> Key:
    return Key("Undo", event="undo", span=span, tone="plain", shortcut="z")


def pad(rows: Sequence[Row]) -> Markup:
    lines = (tag("div.gs-keys", *(key.html() for key in row)) for row in rows)
    return tag("div.gs-pad", *lines, role="group", aria_label="Keys")


def _spoken(shortcut: str | None) -> str | None:
    return f"Shift+{shortcut}" if shortcut in tuple("SUG") else shortcut

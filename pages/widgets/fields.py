"""Fields. Each shows a value of the link, and acts through the browser's reducer as a key does.

static/input/numbers.js reads what is typed into any of them.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import streamlit as st
from markupsafe import Markup

from gameshow_core.errors import BadInput
from gameshow_core.model.fields import parameters_of, values_of
from gameshow_core.model.parameters import Flag, Number, Numbers, OneOf, Parameter, Text, Whole
from gameshow_core.play.episode import CURRENCY, SEAT
from gameshow_core.text.numbers import plain, split
from pages.widgets import text
from pages.widgets.actions import GAP, Action, change, item
from pages.widgets.component import drawn_query, mount
from pages.widgets.markup import tag
from pages.widgets.page import Page

_LISTED = 20  # a choice among fewer whole numbers than this is a list to pick from
_OWN = object()


def show(name: str, *parts: Markup | None, width: int = 150) -> None:
    """Fields side by side, as many as fit. `name` tells this row from the page's others."""
    html = tag("div.gs-fields", *parts, style=f"--width:{width}px")
    mount("fields", f"fields-{name}", {"html": html, "query": drawn_query()})


def _field(label: str, control: Markup, help: str = "", style: str = "") -> Markup:
    return tag(
        f"div.gs-field.{style}",
        tag("span.gs-label", label, title=label, aria_hidden="true"),
        control,
        tag("p.gs-complaint", data_keep=True, role="alert"),
        tag("p.gs-note", help) if help else None,
    )


def box(
    label: str,
    value: str,
    action: Action | None,
    bounds: Number | Whole | Numbers | None = None,
    *,
    help: str = "",
    words: Sequence[str] = (),
    nudged: bool = True,
) -> Markup:
    """Text, or a number within `bounds`, or one of the `words` that may stand for one."""
    number = bounds and {
        "low": bounds.low,
        "high": bounds.high,
        "step": bounds.step,
        "whole": isinstance(bounds, Whole) or getattr(bounds, "whole", False),
        "percent": "%" in label,
        "words": words,
    }
    entry = tag(
        "input",
        name=label,
        value=value,
        # A phone's number pad has no minus and no letters.
        inputmode="decimal" if bounds and bounds.low >= 0 and not words else None,
        enterkeyhint="done",
        autocomplete="off",
        aria_label=label,
        data_fill=action and json.dumps(action),
        data_number=json.dumps(number) if number else None,
    )
    steps = (
        tag("button", sign, type="button", data_nudge=by, tabindex=-1, aria_hidden="true")
        for sign, by in (("−", -1), ("+", 1))
        if bounds and nudged
    )
    return _field(label, tag("div.gs-box", entry, *steps), help)


def select(label: str, chosen: str, options: Mapping[str, Action], help: str = "") -> Markup:
    """Each option by its words."""
    choices = (
        tag("option", words, selected=words == chosen, data_action=json.dumps(action))
        for words, action in options.items()
    )
    return _field(label, tag("select", *choices, name=label, aria_label=label), help)


def choice(label: str, name: str, value: str, options: Mapping[str, str], help: str = "") -> Markup:
    """`options` maps link values to words."""
    actions = {words: change({name: text}) for text, words in options.items()}
    return select(label, options[value], actions, help)


def tick(label: str, is_on: bool, action: Action, style: str = "") -> Markup:
    mark = tag("input", type="checkbox", name=label, checked=is_on, data_fill=json.dumps(action))
    return tag(f"label.{style}", mark, label)


def declared(page: Page, parameter: Parameter[Any], value: Any = _OWN, name: str = "") -> Markup:
    """The field that a parameter's declaration asks for, or one for each item of a list."""
    value, name = page[parameter] if value is _OWN else value, name or parameter.name
    label, help, action = parameter.label, parameter.help, change({name: GAP})
    match parameter:
        case Flag():
            note = tag("p.gs-note", help) if help else None
            return tag("div.gs-field.switch", tick(label, value, action), note)
        case OneOf():
            return choice(label, name, parameter.write(value), parameter.options, help)
        case Whole() if parameter.high - parameter.low < _LISTED:
            few = map(str, range(int(parameter.low), int(parameter.high) + 1))
            return choice(label, name, str(value), {each: each for each in few}, help)
        case Number() | Whole():
            return box(label, plain(value), action, parameter, help=help)
        case Numbers():
            items = typed_items(page, name, parameter.write(value), parameter.length)
            numbered = [f"{label} {place}" for place in range(1, len(items) + 1)]
            return boxes(parameter.labels or numbered, name, items, parameter)
    typed = value if isinstance(parameter, Text) else parameter.write(value)
    return box(label, typed, action, help=help)


def typed_items(page: Page, name: str, otherwise: str, length: int | None = None) -> list[str]:
    """A list as the link has it, usable or not, so that one bad item does not cost the others."""
    items = split(page.typed.get(name, ""))
    return items if items and length in (None, len(items)) else split(otherwise)


def boxes(
    labels: Iterable[str], name: str, items: Sequence[str], bounds: Numbers, **options: Any
) -> Markup:
    """A field for each item of a list."""
    return Markup().join(
        box(label, items[place], item(name, items, place, GAP), bounds, **options)
        for place, label in enumerate(labels)
    )


def of(page: Page, owner: object, but: Iterable[str] = ()) -> list[Markup]:
    """A field for each parameter of a dataclass."""
    values = values_of(owner)
    return [
        declared(page, parameter, values[parameter.name])
        for parameter in parameters_of(owner)
        if parameter.name not in but
    ]


def rule_fields(page: Page, *more: Markup, but: Iterable[str] = ()) -> None:
    episode = page.episode
    rules = of(page, episode.rules, (*but, *page.idle, *episode.show.per_game))
    currency = None if CURRENCY.name in page.idle else declared(page, CURRENCY, episode.currency)
    has_seat = episode.has_rivals and SEAT.name not in (*but, *page.idle)
    show("rules", *rules, *more, seat(page) if has_seat else None, currency)


def seat(page: Page) -> Markup:
    names = {str(seat): page.episode.rules.seat_name(seat) for seat in page.episode.seats}
    return choice(SEAT.label, SEAT.name, str(page.episode.seat), names)


def form(
    page: Page,
    title: str,
    about: str,
    counts: Mapping[str, int],
    most: int,
    submit: str,
    work_out: Callable[..., Action],
) -> None:
    """Counts that make sense only together. The browser asks, and this sends it their action."""
    name = "".join(filter(str.isalpha, submit)).lower()
    asked, *given = page.viewer.ask.split("_")
    answer, refusal = None, None
    numbers = [int(each) for each in given[:-1] if each.isascii() and each.isdigit()]
    if asked == name and len(numbers) == len(counts):
        try:
            action = work_out(*numbers)
            answer = [*([action] if isinstance(action, Mapping) else action), change(ask=None)]
        except BadInput as error:
            refusal = text.alert(str(error))
    bounds = Whole(name, 0, high=most)
    entries = (box(label, str(count), None, bounds) for label, count in counts.items())
    html = tag(
        "form.gs-card",
        tag("h3", title),
        tag("p.gs-lead", about),
        tag("div.gs-fields", *entries, style="--width:108px"),
        tag("button.gs-button.primary", submit, type="submit"),
        refusal,
        data_ask=name,
    )
    mount("fields", f"fields-{name}", {"html": html, "query": drawn_query(), "answer": answer})


def cards(columns: int = 2, width: int = 340) -> AbstractContextManager[object]:
    """Equal columns that fill the page, and stack where they would be narrower than `width`."""
    return st.grid(columns, min_column_width=width)


@contextmanager
def drawer(label: str, name: str) -> Iterator[bool]:
    """An expander that says whether it is open, so that a shut one costs nothing."""
    key = f"drawer-{name}"
    # Its label may change with what is inside, and Streamlit would take it for a new one.
    was_open = bool(st.session_state.get(key))
    with (expander := st.expander(label, was_open, key=key, on_change="rerun")):
        yield bool(expander.open)

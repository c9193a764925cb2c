"""Streamlit's widgets, with the link as their only memory.

Each shows the value read from the link and, when changed, edits the link. Streamlit's own
binding would silently drop a bad value, where we name it.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from gameshow_core import limits
from gameshow_core.episode import VERSION
from gameshow_core.params import MINUS, Params, decimal, joined, plain, split
from pages.widgets.markup import Edit

Write = Callable[[Any], Edit]


def read_params() -> Params:
    return Params(st.query_params.to_dict().items())


def edit_link(edit: Edit) -> None:
    values = {"v": str(VERSION), **read_params().values, **edit}
    st.query_params.from_dict({name: value for name, value in values.items() if value})


def linked(name: str, value: object, write: Write) -> dict[str, Any]:
    """The arguments that tie any widget to the link.

    Give the widget `value` as its default too: a browser that comes back to the page starts from
    the default, and would report anything else as the viewer's change.
    """
    key = f"field-{name}"
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return {"key": key, "on_change": lambda: edit_link(write(st.session_state[key]))}


def number(
    label: str,
    name: str,
    value: float,
    step: float = 1,
    *,
    help: str | None = None,
    write: Write | None = None,
) -> None:
    """Unbounded, so that the link's reader is the one judge of a value."""
    tie = linked(name, float(value), write or (lambda new: {name: plain(round(new, 10))}))
    st.number_input(label, value=float(value), step=float(step), format="%.10g", help=help, **tie)


def typed(name: str) -> list[str]:
    """A list as the link has it, usable or not, so that one bad item does not cost the others."""
    return split(read_params().values.get(name, ""))


def typed_numbers(name: str, otherwise: tuple[float, ...]) -> tuple[float, ...]:
    items = [decimal(item.replace(MINUS, "-")) for item in typed(name)]
    found = tuple(item for item in items if item is not None and abs(item) < 1e300)
    return found if items and len(found) == len(items) else otherwise


def numbers(labels: list[str], name: str, values: tuple[float, ...], step: float) -> None:
    """A field for each item of a list."""
    shown = typed_numbers(name, values)
    shown = shown if len(shown) == len(labels) else values
    with row():
        for index, label in enumerate(labels):

            def write(new: float, index: int = index) -> Edit:
                return {name: joined((*shown[:index], round(new, 10), *shown[index + 1 :]))}

            number(label, f"{name}-{index}", shown[index], step, write=write)


def select(
    label: str,
    name: str,
    value: str,
    options: Mapping[str, str],
    *,
    help: str | None = None,
    write: Write | None = None,
) -> None:
    """`options` maps link values to words."""
    # The browser knows an option by its words, so those are what the widget holds.
    values = {words: value for value, words in options.items()}
    change = write or (lambda new: {name: new})
    tie = linked(name, options[value], lambda words: change(values[words]))
    st.selectbox(
        label, list(values), list(options).index(value), help=help, filter_mode=None, **tie
    )


def whole(
    label: str, name: str, value: int, low: int, high: int, write: Write | None = None
) -> None:
    """A choice among a few whole numbers."""
    select(label, name, str(value), {str(n): str(n) for n in range(low, high + 1)}, write=write)


def toggle(label: str, name: str, value: bool, help: str | None = None) -> None:
    st.toggle(
        label, value, help=help, **linked(name, value, lambda on: {name: "yes" if on else "no"})
    )


def row(width: int = 150) -> DeltaGenerator:
    """Fields side by side, as many as fit."""
    return st.grid(min_column_width=width, vertical_alignment="bottom")


def cards(columns: int = 2, width: int = 340) -> DeltaGenerator:
    """Equal columns that fill the page, and stack where they would be narrower than `width`."""
    return st.grid(columns, min_column_width=width)


def simulation(params: Params, runs: int) -> tuple[int, int]:
    """The number of games and the seed."""
    runs = params.whole("runs", runs, 1, limits.SIMULATION_RUNS)
    seed = params.whole("seed", 1, 0, limits.SEED)
    with row():
        number("Games", "runs", runs, 10_000, help=f"Up to {limits.SIMULATION_RUNS:,}.")
        number("Seed", "seed", seed, help="The same seed gives the same games.")
    return runs, seed


@contextmanager
def drawer(label: str, name: str) -> Iterator[bool]:
    """An expander that says whether it is open, so that a shut one costs nothing."""
    key = f"drawer-{name}"
    # Its label may change with what is inside, and Streamlit would take it for a new one.
    was_open = bool(st.session_state.get(key))
    with (box := st.expander(label, was_open, key=key, on_change="rerun")):
        yield bool(box.open)

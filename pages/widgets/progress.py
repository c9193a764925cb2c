"""A bar for long work, shown only once there is a wait."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

import streamlit as st

from gameshow_core.compute import work

_PATIENCE = 0.3  # seconds before a progress bar is worth showing


@contextmanager
def progress_bar() -> Iterator[None]:
    """At this point of the page, for the work that is done within."""
    slot, due, is_shown = st.empty(), monotonic() + _PATIENCE, False

    def listen(fraction: float, doing: str) -> None:
        nonlocal due, is_shown
        if monotonic() >= due:
            due, is_shown = monotonic() + 0.1, True
            slot.progress(fraction, doing)

    with work.reporting(listen):
        yield
    if is_shown:
        slot.empty()

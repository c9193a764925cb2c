"""The table that a viewer chose. Their tab keeps the file, and sends it whenever it is not here.

`st.file_uploader` forgets its file at a reload, and loses a second one that is slow to arrive.
"""

from base64 import b64decode
from dataclasses import dataclass, field
from pathlib import Path

import streamlit as st

from gameshow_core import limits
from gameshow_core.errors import BadInput
from gameshow_core.season import Row, read_table
from pages.widgets import text
from pages.widgets.component import mount, served

_KEY, _KEPT = "season-chooser", "season-chosen"


@dataclass(frozen=True)
class _Chosen:
    id: str = ""  # the browser's, for this choice
    rows: list[Row] = field(default_factory=list)
    fault: str = ""


def chosen_rows() -> list[Row]:
    """Draws the chooser (static/chooser.js)."""
    chosen: _Chosen = st.session_state.get(_KEPT, _Chosen())
    folder = served(Path(__file__).parent / "static")
    data = {"folder": folder, "held": chosen.id, "limit": limits.TABLE_BYTES}
    mount("season", _KEY, data, on_file_change=_receive)
    if chosen.fault:
        text.show(text.alert(chosen.fault))
    return chosen.rows


def _receive() -> None:
    match st.session_state[_KEY].get("file"):
        case {"id": str(choice), "name": str(name), "base64": str(content)}:
            try:
                st.session_state[_KEPT] = _Chosen(choice, read_table(_bytes(content), name))
            except BadInput as error:
                st.session_state[_KEPT] = _Chosen(choice, fault=f"{name}: {error}")
        case dict():  # cleared
            for key in (_KEPT, "season-file"):
                st.session_state.pop(key, None)


def _bytes(content: str) -> bytes:
    try:
        return b64decode(content)
    except ValueError:
        raise BadInput("The file was damaged on its way. Choose it again.") from None

"""Where a season's games come from, and keeping what has been worked out about them."""

from dataclasses import dataclass

import streamlit as st

from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.errors import BadInput
from gameshow_core.model.parameters import OneOf
from gameshow_core.model.utility import Utility
from gameshow_core.play.season_hook import hook_of
from gameshow_core.season import Row, hooks, read_table
from gameshow_core.season.study import Ranking, rank
from gameshow_core.shows import SHOWS
from pages.widgets import text
from pages.widgets.my_games import download, my_games_as_rows

_SAMPLES = hooks.samples()
OWN = {"mine": "My games", "file": "A table"}
_TITLES = {source: sample.title for source, sample in _SAMPLES.items()} | OWN
SOURCE = OneOf("source", next(iter(_TITLES)), "Games to study", options=_TITLES)


@dataclass(frozen=True)
class _Upload:
    name: str
    rows: list[Row]
    fault: str = ""


@dataclass(frozen=True, eq=False)
class _Own:
    """A viewer's own games. Their study counts against the shared cache, under this key alone."""

    rows: list[Row]


def ranking_of(source: str, utility: Utility) -> Ranking | None:
    """Draws the source's own controls. None while it has no games."""
    if source in _SAMPLES:
        if about := _SAMPLES[source].about:
            text.note(about)
        return sample_ranking(source, utility)
    rows = my_games_as_rows() if source == "mine" else _uploaded()
    if not rows:
        return None
    key = f"season-{source}"
    if key not in st.session_state or st.session_state[key].rows != rows:
        st.session_state[key] = _Own(rows)
    return work.solved(_own_ranking, st.session_state[key], utility)


def _own_ranking(own: _Own, utility: Utility) -> Ranking:
    return rank(own.rows, utility)


def sample_ranking(source: str, utility: Utility) -> Ranking:
    """One for all viewers, with its findings once the first of them has waited for those."""
    return work.solved(_sample_ranking, source, utility)


def _sample_ranking(source: str, utility: Utility) -> Ranking:
    return rank(_SAMPLES[source].rows(), utility)


def _uploaded() -> list[Row]:
    text.say(_layouts())
    download("Download a template", hooks.template(), "season-template.csv")
    # The uploader forgets its file on another page, and can only be emptied by a new key.
    key = f"season-uploader-{st.session_state.get('season-cleared', 0)}"
    kinds = ["csv", "tsv", "txt", "xlsx"]
    st.file_uploader("A CSV, TSV or xlsx table", kinds, key=key, on_change=_read, args=(key,))
    upload: _Upload | None = st.session_state.get("season-upload")
    if not upload:
        return []
    if upload.fault:
        text.show(text.alert(f"{upload.name}: {upload.fault}"))
    elif not st.session_state.get(key):
        text.note(f"{upload.name}, which you uploaded earlier, is still here.")
    st.button("Clear the table", on_click=_clear)
    return upload.rows


def _layouts() -> str:
    own = (
        f"; or, for {show.title}, name, {', '.join(hook.counts)}"
        + f" and, if known, {', '.join(hook.optional)}" * bool(hook.optional)
        for show in SHOWS.values()
        if (hook := hook_of(show)).counts
    )
    return (
        f"A row for each game: name and link{''.join(own)}. "
        f"Up to {limits.TABLE_BYTES // 10**6} MB and {limits.TABLE_ROWS:,} rows."
    )


def _read(key: str) -> None:
    if not (file := st.session_state[key]):
        _clear()
        return
    try:
        upload = _Upload(file.name, read_table(file.getvalue(), file.name))
    except BadInput as error:
        upload = _Upload(file.name, [], str(error))
    st.session_state["season-upload"] = upload


def _clear() -> None:
    st.session_state["season-cleared"] = st.session_state.get("season-cleared", 0) + 1
    for key in ("season-upload", "season-file"):
        st.session_state.pop(key, None)

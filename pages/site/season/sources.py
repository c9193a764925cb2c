"""Where a season's games come from, and keeping what has been worked out about them."""

from dataclasses import dataclass

import streamlit as st

from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.model.parameters import OneOf
from gameshow_core.model.utility import Utility
from gameshow_core.play.season_hook import hook_of
from gameshow_core.season import Row, hooks
from gameshow_core.season.study import Ranking, rank
from gameshow_core.shows import SHOWS
from pages.site.season.chosen import chosen_rows
from pages.widgets import text
from pages.widgets.my_games import download, my_games_as_rows

_SAMPLES = hooks.samples()
OWN = {"mine": "My games", "file": "A table"}
_TITLES = {source: sample.title for source, sample in _SAMPLES.items()} | OWN
SOURCE = OneOf("source", next(iter(_TITLES)), "Games to study", options=_TITLES)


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
    return chosen_rows()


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

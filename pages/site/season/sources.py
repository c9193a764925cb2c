"""Where a season's games come from, and keeping what has been worked out about them."""

from dataclasses import dataclass
from functools import cache
from typing import cast

import streamlit as st

from gameshow_core import limits
from gameshow_core.compute import work
from gameshow_core.model.parameters import OneOf
from gameshow_core.model.utility import Money, Utility
from gameshow_core.play.season_hook import hook_of
from gameshow_core.season import Row, hooks
from gameshow_core.season.leaning import leaning
from gameshow_core.season.study import Ranking, rank
from gameshow_core.shows import SHOWS
from pages.site.season.chosen import chosen_rows
from pages.widgets import text
from pages.widgets.my_games import download, my_games_as_rows

_SAMPLES = hooks.samples()
OWN = {"mine": "My games", "file": "A table"}
_USUAL = "real"
_TITLES = {_USUAL: ""} | {source: sample.title for source, sample in _SAMPLES.items()} | OWN
SOURCE = OneOf("source", _USUAL, "Games to study", options=_TITLES)


@dataclass(frozen=True, eq=False)
class Season:
    """Its study counts against the shared cache, under this key alone."""

    rows: list[Row]
    source: str

    def ranking(self, utility: Utility) -> Ranking:
        """It keeps its findings, once someone has waited for those."""
        return work.solved(_ranking, self, utility)

    def leaning(self, show: str) -> str:
        return work.solved(_leaning, self, self.ranking(Money()), show)


def _leaning(season: Season, ranking: Ranking, show: str) -> str:
    return leaning(season.rows, ranking, show)


def _ranking(season: Season, utility: Utility) -> Ranking:
    return rank(season.rows, utility)


@cache
def sample(source: str) -> Season:
    """One for all viewers."""
    return Season(_SAMPLES[source].rows(), _SAMPLES[source].about)


def season_of(source: str) -> Season | None:
    """Draws the source's own controls. None while it has no games."""
    if source in _SAMPLES:
        return sample(source)
    rows = my_games_as_rows() if source == "mine" else _uploaded()
    if not rows:
        return None
    key = f"season-{source}"
    if key not in st.session_state or st.session_state[key].rows != rows:
        st.session_state[key] = Season(rows, "The games are the viewer’s own record.")
    return cast(Season, st.session_state[key])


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

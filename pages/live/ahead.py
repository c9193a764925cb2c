"""The chart as each key would leave it, sent ahead so that a tap paints before the round trip."""

import threading
from collections.abc import Sequence

from gameshow_core.replay import Replay
from pages.charts.style import Figure
from pages.live.screen import LiveView
from pages.live.pad import Key, Row
from pages.widgets.page import Page

MOST = 13  # keys; more would slow this tap by as much as they speed up the next
CROWD = 2  # with more pages than this being drawn at once, answering comes first


def charts_ahead(
    page: Page, game: Replay, view: LiveView, rows: Sequence[Row], now: Figure
) -> dict[str, Figure]:
    """By event or rating, for chance's keys. A layout that stays as it is is left out."""
    if game.problem or game.episode.practice is not None or game.episode.at is not None:
        return {}
    if sum(thread.name.startswith("ScriptRunner") for thread in threading.enumerate()) > CROWD:
        return {}
    choices = {option.event for option in game.options}
    keys = [key for row in rows for key in row if isinstance(key, Key) and not key.dim]
    taps = [tap for key in keys if (tap := key.event or key.rating) and tap not in choices]
    figures = {
        tap: view.figure(page, after)
        for tap in (taps if len(taps) <= MOST else ())
        if not (after := view.after(game, tap)).problem
    }
    return {
        tap: {"data": figure["data"]} if figure["layout"] == now["layout"] else figure
        for tap, figure in figures.items()
    }

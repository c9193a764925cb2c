"""The chart as each key would leave it, sent ahead so that a tap paints before the round trip."""

from collections.abc import Sequence

from gameshow_core.play.replay import Replay
from pages.charts.style import Figure
from pages.live.pad import Row, keys_of
from pages.live.screen import LiveView
from pages.widgets.host import pages_being_drawn
from pages.widgets.page import Page

MOST = 13  # keys; more would slow this tap by as much as they speed up the next
CROWD = 2  # with more pages than this being drawn at once, answering comes first


def charts_ahead(
    page: Page, game: Replay, view: LiveView, rows: Sequence[Row], now: Figure
) -> dict[str, Figure]:
    """By event or rating, for chance's keys. A layout that stays as it is is left out."""
    if game.problem or game.episode.practice is not None or page.viewer.is_behind:
        return {}
    if page.viewer.correcting or page.viewer.is_following or pages_being_drawn() > CROWD:
        return {}
    choices = {option.event for option in game.options}
    keys = [key for key in keys_of(rows) if not (key.dim or key.action)]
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

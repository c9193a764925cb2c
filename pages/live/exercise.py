"""A position put to a learner: the live view's verdict, board and keys, with no advice or chart."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from markupsafe import Markup

from gameshow_core.model.fields import read_one
from gameshow_core.model.parameters import Parameter
from gameshow_core.play.replay import Replay
from gameshow_core.text.query import Query
from pages.live import practice
from pages.live.pad import Entry, Key, Row, keys_row
from pages.live.scene import LiveView, Scene, Verdict
from pages.widgets.actions import GAP, Action
from pages.widgets.component import STATIC, mount, served
from pages.widgets.markup import tag
from pages.widgets.page import Page, Viewer

_COMPLAINT = tag("p.gs-complaint", data_keep=True, role="alert")


def page_of(page: Page, view: LiveView, game: Replay) -> Page:
    """As if the viewer had opened this game, whatever game and place their own link carries."""
    at = len(game.episode.log)
    viewer = Viewer(at, at, False, False, None, example=None, ask="", along=None, quiz="")
    plain = (each for each in view.parameters if isinstance(each, Parameter))
    values = {each.name: read_one(Query(), each).value for each in plain}
    return replace(page, episode=game.episode, viewer=viewer, values=values)


def screen_of(page: Page, view: LiveView, game: Replay) -> Scene:
    """Of a practice game."""
    own = page_of(page, view, game)
    return practice.dealt_scene(own, game, view.scene(own, game), view)


def choices(scene: Scene, action: Callable[[str], Action]) -> list[Row]:
    """Its keys, doing something other than recording their event in the link's game."""

    def rewired(key: Key | Entry) -> Key | Entry:
        if isinstance(key, Key):
            return replace(key, event=None, data={}, action=action(key.event or ""))
        return replace(key, action=action(key.amounts.stem + GAP)) if key.amounts else key

    return [[*map(rewired, row)] for row in scene.keys]


def show(
    page: Page,
    script: str,
    verdict: Verdict,
    stage: Sequence[Markup],
    caption: object,
    rows: Sequence[Row],
    data: Mapping[str, object],
) -> None:
    """`script` fills in what the viewer's browser has kept."""
    words = tag(
        "div",
        tag("p.gs-headline", verdict.headline),
        tag("p.gs-detail", verdict.detail),
        role="status",
        aria_atomic="true",
    )
    html = tag(
        "div.gs-exercise",
        tag(f"section.gs-verdict.{verdict.tone}", words),
        tag("div.gs-stage", *stage, tag("p.gs-caption", caption), _COMPLAINT),
        tag("div.gs-answers", *map(keys_row, rows), role="group", aria_label="Keys"),
        tag("div.gs-record", data_keep=True),
    )
    styles = (*page.styles, f"{served(STATIC)}styles/exercise.css")
    mount(script, script, {"html": html, "styles": styles, "show": page.episode.show.name, **data})

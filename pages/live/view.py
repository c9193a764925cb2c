"""The live view that all shows share: verdict, chart and keys, then panels on request."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial

from markupsafe import Markup

from gameshow_core import limits
from gameshow_core.compute.work import Unfinished
from gameshow_core.model.parameters import Text
from gameshow_core.play.moves import has_ended
from gameshow_core.play.replay import Replay, replay
from pages.charts.style import Figure
from pages.live import along, practice, review, working
from pages.live.console import SLOT, Console, SparePad, under_way, working_screen
from pages.live.moves import moves
from pages.live.pad import keys_row
from pages.live.picks import Picked, picks_on
from pages.live.scene import LiveView, Panel
from pages.widgets import actions, attitude
from pages.widgets.actions import Action, change
from pages.widgets.chart import downloads
from pages.widgets.markup import Pieces, button, classes, tag
from pages.widgets.page import Page, View
from pages.widgets.site import href

PANEL = Text("panel", "")
_HOW = tag("a.gs-quiet", "How it works", href=href("learn", {}), data_go="learn")
_SEAM = Markup("<!--screen-->")  # round the part that the browser may swap for one sent ahead


@dataclass(frozen=True)
class Live(View):
    """A view that can also be worked out with no session, and before it is asked for."""

    own: LiveView = field(kw_only=True)

    def console(self, page: Page, earlier: Replay | None = None) -> Console:
        return Console(self.own, page, (earlier.on_to if earlier else replay)(page.episode))


def live_view(view: LiveView) -> Live:
    return Live(
        "Live",
        lambda _page: "",
        (PANEL, SLOT, review.FROM, working.OPTION, *view.parameters),
        own=view,
    )


@dataclass(frozen=True)
class Download:
    title: str
    figure: Figure


@dataclass(frozen=True)
class Words:
    """How My games lists a game."""

    title: str
    summary: str
    finished: bool


@dataclass(frozen=True)
class Body:
    """All below the bar that needs no Streamlit (static/draw/console.js)."""

    html: Markup
    chart: Download | None = None
    words: Words | None = None
    is_under_way: bool | None = None
    spare_pads: Sequence[SparePad] = ()
    picks: Sequence[Picked] = ()


def body_of(console: Console) -> Body:
    page, game, panel = console.page, console.game, chosen_panel(console)
    aside = tag(
        "div.gs-aside",
        keys_row(console.below),
        tag("div", console.scene.aside()),
        moves(page, game, console.view, console.is_blind),
    )
    tabs = _panel_tabs(page, game, list(_panels(console)), panel, console.title)
    return Body(
        _console(page, console.first_screen, aside, tabs, has_panel=bool(panel)),
        Download(console.title, console.figure),
        _words(console),
        console.is_under_way,
        console.spare_pads(),
        picks_on(console),
    )


def working_body(view: LiveView, page: Page, work: Unfinished) -> Body:
    """While a long solve holds the verdict up, the keys go on recording."""
    is_under_way = under_way(page, has_ended(page.episode.rules, page.episode.log))
    return Body(_console(page, working_screen(view, page, work)), is_under_way=is_under_way)


def _console(page: Page, screen: Pieces, *rest: Markup, has_panel: bool = False) -> Markup:
    return tag(
        "div.gs-console" + classes(**{"has-panel": has_panel}),
        tag("div.gs-screen", _SEAM, screen.joined(), _SEAM),
        *rest,
        data_log="-".join(page.episode.log),
    )


def draw_panel(console: Console) -> None:
    if panel := chosen_panel(console):
        _panels(console)[panel](console.page, console.game)


def chosen_panel(console: Console) -> str | None:
    name = console.page[PANEL].lower()
    return next((each for each in _panels(console) if each.lower() == name), None) if name else None


def _panels(console: Console) -> dict[str, Panel]:
    view, game, scored = console.view, console.game, console.scored
    panels: dict[str, Panel] = {}
    if scored:
        panels["Score"] = partial(along.panel, scored)
    if console.reasons == "why":
        panels["Why"] = partial(working.panel, view.in_terms_of)
    if console.reasons:
        panels |= {"Review": review.panel, **view.panels}
    elif scored and not console.page.viewer.is_following:
        panels |= {title: view.panels[title] for title in view.entering}
    panels["Rules"] = lambda page, _game: view.rules(page)
    if not view.in_terms_of or game.episode.has_attitude:
        panels["Attitude"] = lambda page, _game: attitude.panel(page)
    return panels


def _panel_tabs(
    page: Page, game: Replay, titles: list[str], chosen: str | None, chart: str
) -> Markup:
    if page.episode.practice is None:
        others: dict[str, Action] = {"Practice": practice.opening(page.episode)}
    else:
        others = {"New live game": actions.fresh({})}
    others = along.switch(page, game) | others
    if page.viewer.is_behind and not page.viewer.along:
        others["Skip to the end"] = actions.see(limits.EVENTS)
    return tag(
        "div.gs-panels",
        _tabs(chosen, *titles),
        tag(
            "div.gs-row",
            _HOW,
            *(
                button("gs-quiet", action, label, data_scroll=".gs-bar")
                for label, action in others.items()
            ),
            downloads(chart),
        ),
    )


@lru_cache(maxsize=256)
def _tabs(chosen: str | None, *titles: str) -> Markup:
    tabs = [
        button(
            "gs-tab",
            change(panel=None if title == chosen else title.lower(), ask=None),
            title,
            aria_pressed=str(title == chosen).lower(),
            data_scroll=title != chosen and ".gs-panels",
        )
        for title in titles
    ]
    return tag("div.gs-tabs", *tabs, role="group", aria_label="More")


def _words(console: Console) -> Words | None:
    """None unless what is drawn is the whole game."""
    page, scene, viewer = console.page, console.scene, console.page.viewer
    is_cut = viewer.is_behind or viewer.correcting
    if viewer.is_what_if or is_cut or (viewer.along and viewer.along.asking):
        return None
    finished = console.is_under_way is False
    summary = scene.verdict.headline if finished else scene.situation
    return Words(page.title, summary, finished)

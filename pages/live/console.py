"""A phone's first screen of the live view: verdict, chart and keys. It needs no session."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

from markupsafe import Markup

from gameshow_core.compute.lazy import lazy
from gameshow_core.compute.work import Unfinished
from gameshow_core.model.parameters import Text
from gameshow_core.play.moves import play
from gameshow_core.play.replay import Replay
from pages.charts.plain.svg import svg
from pages.live import along, amounts, practice
from pages.live.pad import Key, Row, pad, undo
from pages.live.scene import LiveView, Scene, Stage, Verdict
from pages.live.status import notes, status
from pages.widgets import actions
from pages.widgets.actions import change
from pages.widgets.markup import HOLE, Pieces, around_holes, button, classes, filled, tag
from pages.widgets.page import Page

SLOT = Text("slot", "")  # `chart`, where a phone would show the board
_FLIPS = [
    button("gs-button.gs-flip", change(slot=slot), other, data_shortcut="c")
    for other, slot in (("Chart", "chart"), ("Board", None))
]
_SAVING = tag("p.gs-saving", data_keep=True, role="status")
_TAKEN = tag("p.gs-taken", data_keep=True, role="status")
_COMPLAINT = tag("p.gs-complaint", data_keep=True, role="alert")


@dataclass(frozen=True)
class SparePad:
    """Keys for a stage of the game, for when the server is away."""

    after: tuple[str, ...]  # it begins with any of these events; with none, at the start
    html: Markup


class Console:
    def __init__(self, view: LiveView, page: Page, game: Replay) -> None:
        self.view, self.page, self.game = view, page, game
        scene, played = view.scene(page, game), page.viewer.along
        if page.episode.practice is not None:
            scene = practice.dealt_scene(page, game, scene, view)
        self._own_keys = scene.keys
        self.scored = scored = along.scored(played, game) if played else None
        # No value shows until the end: one from a tap earlier would give the next answer away.
        self.is_blind = page.is_asked_first and game.payout is None
        if played and scored:
            scene = (
                along.blind_scene(page, scene, played, scored)
                if self.is_blind
                else along.final_scene(page, scene, scored)
            )
        if self.is_blind:
            scene = replace(scene, aside=Markup)
        self.scene, self.title = scene, f"{page.title}: {scene.situation}"
        self.verdict, self._mends = status(page, game, scene)
        self._slider = Markup()
        if self.is_blind:
            self.figure = along.figure(page.episode, scored or practice.own_score(game))
        elif choice := amounts.due(game):
            self.figure, self._slider = amounts.figure(game, choice), amounts.slider(game, choice)
        else:
            self.figure = view.figure(page, game)
        self._shared = _shared_keys(page, game)
        # The pad, and the shared keys that go below it because it has an Undo of its own.
        self._rows, self.below = _with_shared(scene.keys, self._shared)

    @property
    def reasons(self) -> str | None:
        """The panel that explains the verdict."""
        is_open = self.game.payout is None and not self.game.problem
        return None if self.is_blind else "why" if is_open else "review"

    @property
    def is_under_way(self) -> bool | None:
        return under_way(self.page, self.game.payout is not None and not self.game.problem)

    @property
    def is_whole(self) -> bool:
        """False where something was left out, so as not to hold the verdict up."""
        return self.game.is_at_hand and not self.scene.later

    def finish(self) -> None:
        """Works that out, for the next console of this page to find."""
        if self.scene.later:
            self.scene.later()
        tuple(self.game.moments)

    @lazy
    def first_screen(self) -> Pieces:
        page, game = self.page, self.game
        caption = _caption(page, game, self.scene, self.view)
        pieces = _verdict_box(page.episode.show.title, self.verdict, self._mends, self.reasons)
        chart = Pieces(svg(self.figure))
        pieces += _stage(page, self.scene, self.title, chart, self._slider, caption)
        pieces += pad(_unlit(self._rows) if game.problem else self._rows)
        return pieces

    def spare_pads(self) -> list[SparePad]:
        if not _is_recording(self.page):
            return []
        stages = self.view.stages(self.page)
        if self.page.viewer.along and not stages:  # a question's keys only pick
            stages = [Stage((), along.blind_keys(self.page, self._own_keys))]
        return [
            SparePad(stage.after, pad(_with_shared(stage.keys, self._shared)[0]).joined())
            for stage in stages
        ]


def working_screen(view: LiveView, page: Page, work: Unfinished) -> Pieces:
    """It takes no solve."""
    episode, rows = page.episode, list[Row]()
    if _is_recording(page):
        rows = list(view.bare_keys(page, play(episode.rules, episode.log).state))
    shared = _usual_keys(None, not episode.log, page.viewer.is_behind, False)
    verdict = Verdict("Working it out", "Keep tapping: no tap is lost." * bool(rows))
    meter = tag("label.gs-working", tag("progress", value=f"{work.fraction:.2f}"), work.doing)
    pieces = _verdict_box(episode.show.title, verdict, (), None)
    pieces.append(tag("div.gs-stage", meter, _SAVING, _TAKEN, _COMPLAINT))
    return Pieces(pieces + pad(_with_shared(rows, shared)[0]))


def under_way(page: Page, has_ended: bool) -> bool | None:
    """None where what is drawn is not the end of the viewer's real game."""
    viewer = page.viewer
    is_cut = viewer.is_behind or viewer.correcting or (viewer.along and viewer.along.waiting)
    return None if is_cut or viewer.is_what_if or viewer.is_following else not has_ended


def _is_recording(page: Page) -> bool:
    """Whether keys enter a game, which they can do with no figures on them."""
    viewer = page.viewer
    is_stepping = viewer.along and viewer.is_behind
    return not (page.episode.practice is not None or viewer.is_following or is_stepping)


def _unlit(rows: list[Row]) -> list[Row]:
    """While events are on hold, the advice and the bars are for a moment that has passed."""
    bare: dict[str, Any] = {"best": False, "barred": None}
    return [[replace(k, **bare) if isinstance(k, Key) else k for k in row] for row in rows]


def _verdict_box(
    title: str, verdict: Verdict, mends: Sequence[Markup], reasons: str | None
) -> Pieces:
    frame = _verdict_frame(title, verdict.tone, tuple(mends), reasons)
    return filled(frame, verdict.headline, verdict.detail)


@lru_cache(maxsize=256)
def _verdict_frame(
    title: str, tone: str, mends: Sequence[Markup], reasons: str | None
) -> list[str]:
    explain, down = change(panel=reasons), ".gs-panels"
    words = tag(
        "div",
        tag("p.gs-headline", HOLE),
        tag("p.gs-detail", HOLE),
        role="status",
        aria_live="polite",
        aria_atomic="true",
        data_verdict=True,
        data_action=reasons and json.dumps(explain),
        data_scroll=reasons and down,
    )
    box = tag(
        f"section.gs-verdict.{tone}",
        tag("h1.gs-unseen", title),
        words,
        tag("div.gs-actions", *mends) if mends else None,
        button("gs-why", explain, "Why?", data_scroll=down) if reasons and not mends else None,
    )
    return around_holes(box)


def _caption(page: Page, game: Replay, scene: Scene, view: LiveView) -> str:
    waiting = "" if game.is_at_hand else "The earlier events are being worked out."
    return " ".join(filter(None, [waiting, *notes(page, view), scene.caption]))


def _stage(
    page: Page, scene: Scene, title: str, chart: Pieces, slider: Markup, caption: str
) -> Pieces:
    on_chart = not scene.board or page[SLOT].lower() == "chart"
    frame = _stage_frame(bool(scene.board), on_chart)
    return filled(frame, scene.strip, scene.board, f"Chart. {title}", chart, slider, caption)


@cache
def _stage_frame(has_board: bool, on_chart: bool) -> list[str]:
    chart = tag("div.gs-plot.gs-plain", HOLE, role="img", aria_label=HOLE)
    stage = tag(
        "div.gs-stage",
        tag("div.gs-strip", HOLE),
        tag(
            "div.gs-slot" + classes(shared=has_board, charted=on_chart),
            tag("div.gs-board-box", HOLE),
            tag("div.gs-plot-box", chart),
            _FLIPS[on_chart] if has_board else None,
        ),
        tag("div.gs-slide", HOLE),
        tag("p.gs-caption", HOLE),
        _SAVING,
        _TAKEN,
        _COMPLAINT,
    )
    return around_holes(stage)


def _with_shared(rows: Sequence[Row], shared: Sequence[Key]) -> tuple[list[Row], list[Key]]:
    if rows and rows[-1] and rows[-1][-1].action is actions.UNDO:
        return list(rows), [key for key in shared if key.action is not actions.UNDO]
    return [*rows, shared], []


def _shared_keys(page: Page, game: Replay) -> Sequence[Key]:
    viewer = page.viewer
    if viewer.correcting:
        return [
            Key("Cancel", action=change(fix=None, insert=None), tone="plain", shortcut="Escape")
        ]
    ending = "Score" if viewer.along and viewer.along.picked else "Review"
    is_asked = bool(viewer.along and viewer.along.asking)
    keys = _usual_keys(
        None if game.payout is None else ending, not game.now.position, viewer.is_behind, is_asked
    )
    if page.episode.practice is None:
        return keys
    return [replace(keys[0], action=actions.fresh(practice.start(page.episode.show))), *keys[1:]]


@cache
def _usual_keys(
    ending: str | None, is_start: bool, is_behind: bool, is_asked: bool
) -> Sequence[Key]:
    more = Key("More", data={"scroll": ".gs-panels"}, tone="plain.more", span=1.2)
    if ending:
        more = replace(more, label=ending, action=change(panel=ending.lower()), best=True)
    steps = (
        ("‹", -1, "Step back", "ArrowLeft", is_start),
        ("›", 0 if is_asked else 1, "Step forward", "ArrowRight", is_asked or not is_behind),
    )
    return (
        Key("New game", action=actions.fresh({}), tone="plain.fresh", span=1.5),
        more,
        *(
            Key(sign, action=actions.step(by), tone="plain.step", name=name, shortcut=key, dim=dim)
            for sign, by, name, key, dim in steps
        ),
        undo(),
    )

"""The live view that all shows share: verdict, chart and keys, then panels on request."""

import json
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

import streamlit as st
from markupsafe import Markup

from gameshow_core import limits
from gameshow_core.model.parameters import Text
from gameshow_core.model.utility import Money
from gameshow_core.play.along import Score, score
from gameshow_core.play.replay import Replay, replay
from pages.charts.export import figure_csv
from pages.live import along, practice, review, working
from pages.live.ahead import charts_ahead
from pages.live.moves import moves
from pages.live.pad import Key, Row, keys_of, keys_row, pad, undo
from pages.live.screen import LiveView, Panel, Screen, Verdict, is_quizzed
from pages.live.status import notes, status
from pages.widgets import actions, attitude, fields
from pages.widgets.actions import Action, change
from pages.widgets.chart import downloads, plot
from pages.widgets.host import drawn_query, mount
from pages.widgets.markup import button, classes, tag
from pages.widgets.page import Page, View
from pages.widgets.progress import progress_bar
from pages.widgets.site import href

PANEL = Text("panel", "")
SLOT = Text("slot", "")  # `chart`, where a phone would show the board


def live_view(view: LiveView) -> View:
    return View("Live", partial(_draw, view), (PANEL, SLOT, review.FROM, *view.parameters))


def _draw(view: LiveView, page: Page) -> str:
    episode, game = page.episode, replay(page.episode)
    screen = view.screen(page, game)
    if episode.practice is not None:
        screen = practice.dealt_screen(page, game, screen, view)
    played = page.viewer.along
    scored = score(game.solver, played.picked) if played else None
    is_blind = is_quizzed(game) or bool(played and game.payout is None)
    if played and scored:
        screen = (
            along.blind_screen(page, game, screen, played, scored)
            if is_blind
            else along.final_screen(page, screen, scored)
        )
    verdict, mends = status(page, game, screen)
    panels = _panels(view, game, scored, is_blind)
    panel = next((title for title in panels if title.lower() == page[PANEL].lower()), None)
    rows, spare = _keys(page, game, screen)
    title = f"{page.title}: {screen.situation}"
    html = tag(
        "div.gs-console" + classes(**{"has-panel": panel}),
        tag(
            "div.gs-screen",
            _verdict_box(episode.show.title, verdict, mends, panels),
            _stage(page, screen, title, _caption(page, game, screen, view)),
            pad(_unlit(rows) if game.problem else rows),
        ),
        tag(
            "div.gs-aside",
            keys_row(spare),
            tag("div", screen.aside),
            moves(page, game, is_blind),
        ),
        _panel_tabs(page, game, list(panels), panel, title),
        data_log="-".join(episode.log),
    )
    figure = along.figure(episode, scored) if scored and is_blind else view.figure(page, game)
    data = {
        "html": html,
        "figure": figure,
        "title": title,
        "csv": figure_csv(figure),
        "ahead": {} if played else charts_ahead(page, game, view, screen.keys, figure),
        "words": _words(page, game, screen),
        "query": drawn_query(),
        "styles": page.styles,
    }
    mount("console", "console", data)
    if screen.later or not game.is_at_hand:
        _finish(game, screen)
    if panel:
        panels[panel](page, game)
    return f"{page.title}: {verdict}"


def _finish(game: Replay, screen: Screen) -> None:
    """With the verdict on its way, works out what was left out, and draws the page again."""
    # Its bar is below the keys, which must stay where they are.
    with progress_bar():
        if screen.later:
            screen.later()
        tuple(game.moments)
    st.rerun()


def _panels(view: LiveView, game: Replay, scored: Score | None, is_blind: bool) -> dict[str, Panel]:
    panels: dict[str, Panel] = {}
    if scored:
        panels["Score"] = partial(along.panel, scored)
    if not is_blind:
        if game.payout is None and not game.problem:
            panels["Why"] = partial(working.panel, view.in_terms_of)
        panels |= {"Review": review.panel, **view.panels}
    panels["Rules"] = lambda page, _game: (view.rules or fields.rule_fields)(page)
    if not view.in_terms_of or game.episode.utility != Money():
        panels["Attitude"] = lambda page, _game: attitude.panel(page)
    return panels


def _unlit(rows: list[Row]) -> list[Row]:
    """While events are on hold, the advice is for a moment that has passed."""
    return [[replace(k, best=False) if isinstance(k, Key) else k for k in row] for row in rows]


def _verdict_box(
    title: str, verdict: Verdict, mends: Sequence[Markup], panels: Collection[str]
) -> Markup:
    reasons = next((each.lower() for each in ("Why", "Review") if each in panels), None)
    explain, down = change(panel=reasons), ".gs-panels"
    words = tag(
        "div",
        tag("p.gs-headline", verdict.headline),
        tag("p.gs-detail", verdict.detail),
        role="status",
        aria_live="polite",
        aria_atomic="true",
        data_verdict=True,
        data_action=reasons and json.dumps(explain),
        data_scroll=reasons and down,
    )
    return tag(
        f"section.gs-verdict.{verdict.tone}",
        tag("h1.gs-unseen", title),
        words,
        tag("div.gs-actions", *mends) if mends else None,
        button("gs-why", explain, "Why?", data_scroll=down) if reasons and not mends else None,
    )


def _caption(page: Page, game: Replay, screen: Screen, view: LiveView) -> str:
    waiting = "" if game.is_at_hand else "The earlier events are being worked out."
    return " ".join(filter(None, [waiting, *notes(page, view.charts_value), screen.caption]))


def _stage(page: Page, screen: Screen, title: str, caption: str) -> Markup:
    on_chart = not screen.board or page[SLOT].lower() == "chart"
    other, slot = ("Board", None) if on_chart else ("Chart", "chart")
    flip = button("gs-button.gs-flip", change(slot=slot), other, data_shortcut="c")
    return tag(
        "div.gs-stage",
        tag("div.gs-strip", screen.strip),
        tag(
            "div.gs-slot" + classes(shared=screen.board, charted=on_chart),
            tag("div.gs-board-box", screen.board),
            tag("div.gs-plot-box", plot(f"Chart. {title}")),
            flip if screen.board else None,
        ),
        tag("p.gs-caption", caption),
        tag("p.gs-saving", data_keep=True, role="status"),
        tag("p.gs-complaint", data_keep=True, role="alert"),
    )


def _keys(page: Page, game: Replay, screen: Screen) -> tuple[list[Row], list[Key]]:
    """The pad, and the shared keys that go below it because it has an Undo of its own."""
    shared = _shared_keys(page, game)
    if any(key.action is actions.UNDO for key in keys_of(screen.keys)):
        return list(screen.keys), [key for key in shared if key.action is not actions.UNDO]
    return [*screen.keys, shared], []


def _shared_keys(page: Page, game: Replay) -> list[Key]:
    viewer, show = page.viewer, page.episode.show
    if viewer.correcting:
        return [
            Key("Cancel", action=change(fix=None, insert=None), tone="plain", shortcut="Escape")
        ]
    again = {} if page.episode.practice is None else practice.start(show)
    ending = "Score" if viewer.along and viewer.along.picked else "Review"
    more = Key("More", data={"scroll": ".gs-panels"}, tone="plain.more", span=1.2)
    is_asked = bool(viewer.along and viewer.along.asking)
    steps = (
        ("‹", -1, "Step back", "ArrowLeft", not game.now.position),
        ("›", 0 if is_asked else 1, "Step forward", "ArrowRight", is_asked or not viewer.is_behind),
    )
    return [
        Key("New game", action=actions.fresh(again), tone="plain", span=1.5),
        more
        if game.payout is None
        else replace(more, label=ending, action=change(panel=ending.lower()), best=True),
        *(
            Key(sign, action=actions.step(by), tone="plain.step", name=name, shortcut=key, dim=dim)
            for sign, by, name, key, dim in steps
        ),
        undo(),
    ]


def _panel_tabs(
    page: Page, game: Replay, titles: list[str], chosen: str | None, chart: str
) -> Markup:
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
    if page.episode.practice is None:
        others: dict[str, Action] = {"Practice": actions.fresh(practice.start(page.episode.show))}
    else:
        others = {"New live game": actions.fresh({})}
    others = along.switch(page, game) | others
    if page.viewer.is_behind and not page.viewer.along:
        others["Skip to the end"] = actions.see(limits.EVENTS)
    return tag(
        "div.gs-panels",
        tag("div.gs-tabs", *tabs, role="group", aria_label="More"),
        tag(
            "div.gs-row",
            tag("a.gs-quiet", "How it works", href=href("learn", {}), data_go="learn"),
            *(
                button("gs-quiet", action, label, data_scroll=".gs-bar")
                for label, action in others.items()
            ),
            downloads(chart),
        ),
    )


def _words(page: Page, game: Replay, screen: Screen) -> dict[str, object] | None:
    """How My games lists this game, if what is drawn is the whole of it."""
    viewer = page.viewer
    is_cut = viewer.is_behind or viewer.correcting
    if viewer.is_what_if or is_cut or (viewer.along and viewer.along.asking):
        return None
    finished = game.payout is not None and not game.problem
    summary = screen.verdict.headline if finished else screen.situation
    return {"title": page.title, "summary": summary, "finished": finished}

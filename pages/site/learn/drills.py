"""Drills: one position at a time, in which the obvious choice is wrong."""

import re
import secrets
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from typing import cast

import streamlit as st
from markupsafe import Markup

from gameshow_core import limits
from gameshow_core.model.parameters import Parameter, Text
from gameshow_core.model.risk import described
from gameshow_core.model.utility import Crra
from gameshow_core.play.drills import GAMES, MARGIN, Drill, daily, drill
from gameshow_core.play.grading import BEST, Judgement, judge
from gameshow_core.play.picks import Pick, kind_of
from gameshow_core.play.replay import Replay, replay
from gameshow_core.play.story import why
from pages.live import exercise, practice, working
from pages.live.pad import Key, Row
from pages.live.scene import LiveView, Scene, Verdict
from pages.live.status import graded
from pages.live.view import Live
from pages.shows import rule_fields, views_of
from pages.widgets import actions, text
from pages.widgets.actions import Step, change
from pages.widgets.markup import button, tag
from pages.widgets.page import Page, View
from pages.widgets.parts import settings
from pages.widgets.site import href

_LATEST_EVENTS = 12  # listed for a show with no picture
_DAY = 24 * 60
_TRIES = 12  # drills, for one of the kind that is asked for


class _Name(Parameter[int | date | None]):
    allowed = f"a number up to {limits.SEED:,} or a date such as 2026-01-31"

    def read(self, text: str) -> int | date:
        if re.fullmatch("[0-9]{1,10}", text) and int(text) <= limits.SEED:
            return int(text)
        with suppress(ValueError):
            return date.fromisoformat(text)
        raise self.refusal(text)

    def write(self, value: int | date | None) -> str:
        return str(value)


DRILL = _Name("drill", None)
FOCUS = Text("drill-on", "")  # a kind of decision


def _today() -> date:
    """Where the viewer is. The time is the server's, which no phone's wrong clock can move."""
    behind = st.context.timezone_offset or 0  # minutes, as their browser has it at this run
    return (datetime.now(UTC) - timedelta(minutes=max(-_DAY, min(behind, _DAY)))).date()


def _going_to(name: int | date) -> Step:
    return change(drill=str(name), drilled=None)


def _another() -> Step:
    return _going_to(secrets.randbelow(10**6))


def _draw(page: Page) -> str:
    show, name = page.episode.show, page[DRILL]
    name = _today() if name is None else name
    if page[FOCUS] and isinstance(name, int):
        name = _first_on(page, name)
    found = daily(show, name) if isinstance(name, date) else drill(page.episode, name)
    view = cast(Live, views_of(show).own["live"]).own
    if found:
        line = _put(page, view, found, name)
    else:
        line = text.finding(
            f"In {GAMES} simulated games, the obvious choice never gave up {MARGIN:.0%} or more. "
            "Other rules, or another attitude, may have traps."
        )
        text.show(button("gs-button", _another(), "Search again"))
    text.note(_terms(page, found, name))
    settings(page, rule_fields, attitudes=not view.in_terms_of or page.episode.has_attitude)
    return line


def _is_on(found: Drill | None, kind: str) -> bool:
    """Either answer may be the right one, or the kind would give it away."""
    options = (found.obvious.chosen, found.obvious.best) if found else ()
    return any(found and kind_of(found.episode.rules, x.event) == kind for x in options)


def _first_on(page: Page, first: int) -> int:
    for number in range(first, min(first + _TRIES, limits.SEED)):
        found = drill(page.episode, number)
        if not found or _is_on(found, page[FOCUS]):
            return number
    return first


def _terms(page: Page, found: Drill | None, name: int | date) -> str:
    """Whether the settings below apply, which a viewer who changes them would want to know."""
    if isinstance(name, date):
        return (
            "The daily drill is the same for everyone, and changes at your midnight. The settings "
            "below apply to the drills after it."
        )
    if found and page[FOCUS] and not _is_on(found, page[FOCUS]):
        return "No trap of the kind that you came for turned up, so here is another."
    if found and found.episode.utility != page.episode.utility:
        asked, used = (described(each.utility, each.sign) for each in (page.episode, found.episode))
        return (
            f"Drills follow the settings below, but the answer seldom varies under “{asked}”, so "
            f"“{used}” stands in."
        )
    return "Drills follow the settings below."


def _put(page: Page, view: LiveView, found: Drill, name: int | date) -> str:
    game = replay(found.episode)
    scene, judged = exercise.screen_of(page, view, game), _answer(page, found, game)
    title = f"Daily drill, {name.day} {name:%b}" if isinstance(name, date) else f"Drill {name}"
    facts = scene.facts
    if judged:
        verdict, rows = _graded(found, judged), _onward(found)
    else:
        verdict = Verdict("What would you do?", facts)
        # The answer names its drill, so it cannot pass to another when rules or the date change.
        rows = exercise.choices(
            scene, lambda event: change(drill=str(name), drilled=f"{found.key}_{event}")
        )
    data = {
        "drill": {"key": found.key, "name": str(name)},
        "under": practice.learn_link(page.episode, "drills"),
        "isDaily": isinstance(name, date),
        "pick": judged and Pick.of(found.episode, judged.chosen.event),
        "isRight": judged and judged.grade in (BEST, "toss-up"),
        "links": {"Skip": None if judged else _another()}
        | {"Today’s": None if name == _today() else _going_to(_today())},
    }
    caption = f"{title}: {_footing(view, game)}"
    exercise.show(page, "drills", verdict, [_picture(game, scene)], caption, rows, data)
    if judged:
        habit = found.habit and f"The rule of thumb that fails here: {found.habit}"
        text.say(*facts.splitlines(), habit)
        working.panel(view.in_terms_of, page, game)
    return f"{found.episode.show.title}. {title} (simulated). {facts} What would you do?"


def _answer(page: Page, found: Drill, game: Replay) -> Judgement | None:
    """Not a declared parameter, so that Share leaves it out."""
    key, _, event = page.typed.get("drilled", "").lower().partition("_")
    chosen = game.choice and key == found.key and game.choice.option(event)
    return judge(game.solver, game.now.state, chosen) if chosen else None


def _graded(found: Drill, judged: Judgement) -> Verdict:
    episode, obvious = found.episode, found.obvious
    if judged.chosen == obvious.chosen:
        detail = f"That is the obvious choice. {why(episode, judged)}"
    else:
        margin = episode.compared(obvious.best.value, obvious.chosen.value).margin
        trap = f"The obvious choice, {episode.describe(obvious.chosen.event)}, gives up {margin}."
        detail = f"{why(episode, judged)} {trap * judged.chosen.best}".strip()
    return graded(episode, judged, detail)


def _onward(found: Drill) -> list[Row]:
    live = actions.open_link(href(found.episode.show.name, found.episode.params()))
    return [
        [
            Key("Open in Live", action=live, tone="plain"),
            Key("Next drill", action=_another(), best=True, shortcut="n", data={"next": True}),
        ]
    ]


def _picture(game: Replay, scene: Scene) -> Markup:
    if scene.board:
        return tag("div.gs-slot", tag("div.gs-board-box", scene.board))
    log = game.episode.log
    events = ["…"] * (len(log) > _LATEST_EVENTS)
    events += map(game.episode.describe, log[-_LATEST_EVENTS:])
    listed = tag("p", f"So far: {', '.join(events)}." if log else "The game has just begun.")
    return tag("div.gs-strip", scene.strip or listed)


def _footing(view: LiveView, game: Replay) -> str:
    """What the answer rests on besides the position."""
    utility = game.episode.utility
    if view.in_terms_of and not game.episode.has_attitude:
        return "simulated."
    attitude = f"“{described(utility, game.episode.sign)}”"
    if isinstance(utility, Crra):
        usual = replace(utility, wealth=Crra.wealth)
        attitude = f"“{described(usual)}”, with {game.episode.money(utility.wealth)} to your name"
    return f"simulated. Attitude: {attitude}."


PART = View("Drills", _draw, (DRILL, FOCUS))

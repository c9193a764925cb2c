"""The live view of a show that has none of its own, from its rules and their wording alone."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import islice
from math import ceil
from random import Random
from string import ascii_lowercase, digits
from typing import Any

import streamlit as st

from gameshow_core.model.rules import Chance, Rules, events_of
from gameshow_core.model.show import Show
from gameshow_core.play.replay import Replay
from gameshow_core.text.words import percent, sentence
from pages.charts.style import Figure, shared
from pages.charts.trajectory import ceiling, path, trajectory
from pages.live.pad import NUMBER_SHORTCUTS, OVER, Key, Row, in_rows, undo
from pages.live.scene import (
    OUT_OF_REACH,
    LiveView,
    Scene,
    Stage,
    Verdict,
    ending,
    just_cost,
    margin,
    short_value,
    worth_words,
)
from pages.widgets import text
from pages.widgets.markup import figures, table
from pages.widgets.page import Page

_DIGITS = {digit: digit for digit in digits} | {"10": "0"}
_TYPED = set(digits + ascii_lowercase) - {undo().shortcut}
_STEADY_KEYS = 9  # a show with no more events than this keeps a key for each in its place
_STATES_SAMPLED = 200
_TURNS_PLAYED = 2000
_MOST_KEYS = 120
_USUAL_EVENTS = 6
_EVENTS_TOLD = 4


def default_view(show: Show) -> LiveView:
    panels = {title: partial(_own_panel, title, draw) for title, draw in show.panels.items()}
    return LiveView(_scene, _figure, _bare_keys, panels, deal="Play on", stages=_stages)


def _figure(_page: Page, game: Replay) -> Figure:
    points = [(step, moment.worth.expected) for step, moment in enumerate(game.at_hand)]
    traces = [path("Expected winnings", points)]
    steps = _USUAL_EVENTS * max(ceil((len(game.moments) - 1) / _USUAL_EVENTS), 1)
    return {"data": traces, "layout": _axes(steps, game.episode.sign, ceiling(traces))}


@shared
def _axes(steps: int, sign: str, top: float) -> Figure:
    return trajectory([], steps, "Events", sign, top)


def _scene(_page: Page, game: Replay) -> Scene:
    episode, worth = game.episode, game.now.worth
    situation = episode.rules.situation(game.now.state, episode.amount)
    odds = {
        "Expected winnings": episode.money(worth.expected),
        "Chance of winning": percent(worth.win_probability),
    }
    return Scene(
        verdict=_verdict(game, f"{sentence(situation)}\n" if situation else ""),
        keys=in_rows(_keys(game)),
        situation=situation.rstrip(".") or _so_far(game),
        aside=lambda: figures(odds if game.payout is None else {}),
    )


def _so_far(game: Replay) -> str:
    """Where the rules have no words for a state, a player still has to see what was dealt."""
    events = [moment.event for moment in game.at_hand if moment.event]
    if not events:
        return "At the start"
    latest = ", ".join(map(game.episode.describe, events[-_EVENTS_TOLD:]))
    return f"So far: {'… ' * (len(events) > _EVENTS_TOLD)}{latest}"


def _verdict(game: Replay, situation: str) -> Verdict:
    episode, value = game.episode, game.now.worth.value
    if game.payout is not None:
        return ending(game, f"Won {episode.amount(game.payout)}" if game.payout else "Nothing won")
    if not game.options:
        headline = f"Tap what happens: {worth_words(episode, value)}"
        return Verdict(headline, f"{situation}{just_cost(game)}".strip())
    best, *others = game.options
    if episode.utility.is_chance and not value:
        detail = OUT_OF_REACH
    elif others:
        lead, rival = margin(episode, game.options), episode.describe(others[0].event)
        detail = f"{lead[0].upper()}{lead[1:]} {'as' if others[0].best else 'than'} “{rival}”."
    else:
        detail = "There is no other choice."
    headline = f"{episode.describe(best.event)}: {worth_words(episode, value)}"
    return Verdict(headline, situation + detail, "good")


def _keys(game: Replay) -> list[Key]:
    episode, turn = game.episode, game.turn
    subs = {option.event: short_value(episode, option.value) for option in game.options}
    if isinstance(turn, Chance):
        subs = {event: percent(chance, 0) for event, chance in turn.outcomes}
    due = events_of(turn)
    best = {option.event for option in game.options if option.best}
    events = _on_the_pad(episode.rules, due)
    labels = tuple(map(episode.describe, events))
    return [
        Key(
            label,
            subs.get(event, ""),
            event=event,
            is_fact=isinstance(turn, Chance),
            best=event in best,
            dim=event not in subs,
            barred=None if due else OVER,
            shortcut=shortcut,
        )
        for event, label, shortcut in zip(events, labels, _shortcuts(labels), strict=True)
    ]


def _on_the_pad(rules: Rules[Any], due: tuple[str, ...]) -> tuple[str, ...]:
    steady = tuple(dict.fromkeys(_usual_events(rules) + due))
    return steady if len(steady) <= _STEADY_KEYS else due


def _shortcuts(labels: tuple[str, ...]) -> list[str | None]:
    """By place; but where keys show digits, each has its own, and the others their initials."""
    if not any(label in _DIGITS for label in labels):
        return [NUMBER_SHORTCUTS[place : place + 1] or None for place in range(len(labels))]
    wanted = [_DIGITS.get(label, label[:1].lower().strip(digits)) for label in labels]
    return [
        each if each in _TYPED and each not in wanted[:place] else None
        for place, each in enumerate(wanted)
    ]


@lru_cache(maxsize=64)
def _usual_events(rules: Rules[Any]) -> tuple[str, ...]:
    """Those of a game's first few turns, in the order that they come up."""
    states = [rules.start()]
    found: dict[str, None] = {}
    for state in islice(states, _STATES_SAMPLED):
        events = events_of(rules.turn(state))
        found |= dict.fromkeys(events)
        if len(found) > _STEADY_KEYS:
            break
        states += [rules.apply(state, event) for event in events]
    return tuple(found)


def _bare_keys(page: Page, state: Any) -> list[Row]:
    rules = page.episode.rules
    return _plain_keys(page, _on_the_pad(rules, events_of(rules.turn(state))))


def _stages(page: Page) -> list[Stage]:
    """Where keys come and go, one pad with them all."""
    events = _events_met(page.episode.rules)
    if len(events) <= _STEADY_KEYS and set(events) <= set(_usual_events(page.episode.rules)):
        return []
    return [Stage((), _plain_keys(page, events))]


def _plain_keys(page: Page, events: tuple[str, ...]) -> list[Row]:
    return in_rows([Key(page.episode.describe(event), event=event) for event in events])


@lru_cache(maxsize=64)
def _events_met(rules: Rules[Any]) -> tuple[str, ...]:
    """All that come up in some games played at random."""
    chance, state, found = Random(0), rules.start(), dict[str, None]()
    for _ in range(_TURNS_PLAYED):
        events = events_of(rules.turn(state))
        found |= dict.fromkeys(events)
        state = rules.apply(state, chance.choice(events)) if events else rules.start()
    return tuple(found)[:_MOST_KEYS]


def _own_panel(title: str, draw: Callable[[Any, Any], Any], _page: Page, game: Replay) -> None:
    """What the show's author returns: words, a table or a Plotly figure."""
    drawn = draw(game.episode.rules, game.now.state)
    if hasattr(drawn, "to_plotly_json"):
        st.plotly_chart(drawn)
    elif hasattr(drawn, "itertuples"):
        frame = drawn.reset_index() if any(drawn.index.names) else drawn
        text.show(table(title, list(map(str, frame.columns)), frame.to_numpy(object).tolist()))
    else:
        text.say(*str(drawn).split("\n\n"))

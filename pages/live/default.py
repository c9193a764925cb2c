"""The live view of a show that has none of its own, from its rules and their wording alone."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import islice
from math import ceil
from random import Random
from string import ascii_lowercase, digits
from typing import Any

import streamlit as st
from markupsafe import Markup

from gameshow_core import limits
from gameshow_core.model.amounts import Amounts
from gameshow_core.model.rules import (
    Chance,
    Choice,
    Rules,
    Turn,
    amounts_of,
    events_of,
    some_events,
)
from gameshow_core.model.show import Show
from gameshow_core.model.solver import Option
from gameshow_core.play.grading import judge
from gameshow_core.play.replay import Replay
from gameshow_core.play.story import fate
from gameshow_core.text.words import percent, sentence
from pages.charts.style import Figure, shared
from pages.charts.trajectory import ceiling, path, trajectory
from pages.live import amounts, seats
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


def _figure(page: Page, game: Replay) -> Figure:
    if game.episode.has_rivals:
        return seats.figure(page, game)
    points = [(step, moment.worth.expected) for step, moment in enumerate(game.at_hand)]
    traces = [path("Expected winnings", points)]
    steps = _USUAL_EVENTS * max(ceil((len(game.moments) - 1) / _USUAL_EVENTS), 1)
    return {"data": traces, "layout": _axes(steps, game.episode.sign, ceiling(traces))}


@shared
def _axes(steps: int, sign: str, top: float) -> Figure:
    return trajectory([], steps, "Events", sign, top)


def _scene(page: Page, game: Replay) -> Scene:
    episode, worth = game.episode, game.now.worth
    situation = episode.rules.situation(game.now.state, episode.amount)
    odds = {
        "Expected winnings": episode.money(worth.expected),
        "Chance of winning": percent(worth.win_probability),
    }
    return Scene(
        verdict=_verdict(game, f"{sentence(situation)}\n" if situation else ""),
        keys=[*in_rows(_keys(game)), *_typed(page, game.turn)],
        strip=seats.strip(page, game) if episode.has_rivals else Markup(),
        situation=situation.rstrip(".") or _so_far(game),
        aside=lambda: figures(odds if game.payout is None and not episode.show.for_the_win else {}),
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
        won = f"Won {episode.amount(game.payout)}" if game.payout else "Nothing won"
        won = fate(game.payout).capitalize() if episode.show.for_the_win else won
        return ending(game, episode.said_of(episode.seat, won))
    if not isinstance(game.turn, Choice):
        headline = f"Tap what happens: {worth_words(episode, value)}"
        return Verdict(headline, f"{situation}{just_cost(game)}".strip())
    best, *others = options = _options(game)
    episode, value = episode.judging(game.turn.by), best.value
    if episode.utility.is_chance and not value:
        detail = OUT_OF_REACH
    elif others:
        lead, rival = margin(episode, options), episode.describe(others[0].event)
        detail = f"{lead[0].upper()}{lead[1:]} {'as' if others[0].best else 'than'} “{rival}”."
    else:
        detail = "There is no other choice."
    headline = f"{episode.describe(best.event)}: {worth_words(episode, value)}"
    whose = f"{episode.rules.seat_name(game.turn.by)}, " * episode.has_rivals
    return Verdict(whose + headline, situation + detail, "good")


def _options(game: Replay) -> tuple[Option, ...]:
    """Of whoever's turn it is."""
    if game.options or not isinstance(game.turn, Choice):
        return game.options
    return game.solver.options_of(game.now.state, game.turn)


def _typed(page: Page, *turns: Turn) -> list[Row]:
    ranges = filter(None, map(amounts_of, turns))
    return [[amounts.entry(page.episode, each)] for each in ranges]


def _keys(game: Replay) -> list[Key]:
    episode, turn, options = game.episode, game.turn, _options(game)
    if any_of := amounts_of(turn):
        events = amounts.offered(any_of, options[0].event)
        options = tuple(judge(game.solver, game.now.state, event).chosen for event in events)
        labels = tuple(amounts.label(episode, event) for event in events)
    else:
        events = _on_the_pad(episode.rules, turn)
        labels = tuple(map(episode.describe, events))
    terms = episode.judging(turn.by) if isinstance(turn, Choice) else episode
    subs = {option.event: short_value(terms, option.value) for option in options}
    if isinstance(turn, Chance):
        subs = {event: percent(chance, 0) for event, chance in turn.outcomes}
    best = {option.event for option in options if option.best}
    return [
        Key(
            label,
            subs.get(event, ""),
            event=event,
            is_fact=isinstance(turn, Chance),
            best=event in best,
            dim=event not in subs,
            barred=None if game.payout is None else OVER,
            shortcut=shortcut,
        )
        for event, label, shortcut in zip(events, labels, _shortcuts(labels), strict=True)
    ]


def _keyed(turn: Turn) -> tuple[str, ...]:
    """An amount can always be typed."""
    return () if amounts_of(turn) else tuple(events_of(turn))


def _on_the_pad(rules: Rules[Any], turn: Turn) -> Sequence[str]:
    due = _keyed(turn)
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
        events = some_events(turn := rules.turn(state))
        found |= dict.fromkeys(_keyed(turn))
        if len(found) > _STEADY_KEYS:
            break
        states += [rules.apply(state, event) for event in events]
    return tuple(found)


def _bare_keys(page: Page, state: Any) -> list[Row]:
    rules, turn = page.episode.rules, page.episode.rules.turn(state)
    return [*_plain_keys(page, _on_the_pad(rules, turn)), *_typed(page, turn)]


def _stages(page: Page) -> list[Stage]:
    """Where keys come and go, one pad with them all."""
    events, ranges = _events_met(page.episode.rules)
    is_steady = set(events) <= set(_usual_events(page.episode.rules))
    if len(events) <= _STEADY_KEYS and is_steady and not ranges:
        return []
    return [Stage((), [*_plain_keys(page, events), *_typed(page, *ranges)])]


def _plain_keys(page: Page, events: Sequence[str]) -> list[Row]:
    return in_rows([Key(page.episode.describe(event), event=event) for event in events])


@lru_cache(maxsize=64)
def _events_met(rules: Rules[Any]) -> tuple[tuple[str, ...], list[Choice]]:
    """All that come up in some games played at random, and a choice for each kind of amount."""
    stems: dict[str, Choice] = {}
    chance, state, found = Random(0), rules.start(), dict[str, None]()
    for _ in range(_TURNS_PLAYED):
        events = events_of(turn := rules.turn(state))
        found |= dict.fromkeys(_keyed(turn))
        if any_of := amounts_of(turn):
            stems[any_of.stem] = Choice(Amounts(any_of.stem, 0, limits.AMOUNT))
        state = rules.apply(state, chance.choice(events)) if events else rules.start()
    return tuple(found)[:_MOST_KEYS], list(stems.values())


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

"""Following a game of Go Big or Go Home."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import cast

from markupsafe import Markup

from gameshow_core import limits
from gameshow_core.go_big.analyses.break_even import break_even_prize
from gameshow_core.go_big.rules import Kind, Phase, Position, Space
from gameshow_core.go_big.solver import GoBigSolver
from gameshow_core.model.solver import Option
from gameshow_core.play.episode import Episode
from gameshow_core.play.replay import Replay
from gameshow_core.text.words import at_least, money, percent
from pages.charts.style import Figure
from pages.live.pad import NUMBER_SHORTCUTS, OVER, Entry, Key, Row, SteadyRow, keys_row
from pages.live.scene import (
    OUT_OF_REACH,
    LiveView,
    Scene,
    Verdict,
    ending,
    just_cost,
    margin,
    worth_words,
)
from pages.shows.go_big.board import PRESETS, holds, loop, rule_fields, rules_of
from pages.shows.go_big.charts import rolls_so_far
from pages.widgets import text
from pages.widgets.actions import GAP, change
from pages.widgets.markup import figures, tag
from pages.widgets.page import Page

_TONES = {Kind.GO_BIG: "gold", Kind.PRIZE: "good", Kind.GO_HOME: "bad", Kind.USED: "bad"}
_FACES_IN_A_ROW = 7


def _figure(_page: Page, game: Replay) -> Figure:
    rules, rolls, expected, bank = rules_of(game.episode), 0, [], {}
    for moment in game.at_hand:
        rolls += (moment.event or "").isdigit()
        expected.append((rolls, moment.worth.expected))
        if rolls not in bank:
            bank[rolls] = rules.bank(moment.state)
    return rolls_so_far(expected, list(bank.items()), game.episode.sign)


def _scene(_page: Page, game: Replay) -> Scene:
    episode, rules = game.episode, rules_of(game.episode)
    solver, state = cast(GoBigSolver, game.solver), cast(Position, game.now.state)
    go_home, go_big = (
        percent(rules.go_home_chance(state)),
        percent(solver.never_stopping_chance(state)),
    )
    return Scene(
        verdict=_verdict(game, state, f"Go Home next roll {go_home}, Go Big from here {go_big}."),
        keys=_keys(episode, state, game.options),
        situation=f"Space {state.space}, {episode.amount(rules.bank(state))} in the bank",
        stakes=f"Go Big wins {episode.amount(rules.prize)}{' and the bank' * rules.keep}.",
        strip=_prize_line(episode.amount(rules.prize)),
        board=loop(rules, state, episode.sign),
        aside=lambda: _aside(game, go_home, go_big),
    )


def _aside(game: Replay, go_home: str, go_big: str) -> Markup:
    odds = {
        "Expected winnings": game.episode.money(game.now.worth.expected),
        "Go Home next roll": go_home,
        "Go Big, never stopping": go_big,
    }
    prize = keys_row(_prize_keys(game.episode.sign)) if game.episode.log else Markup()
    return figures({} if game.now.state.over else odds) + prize


def _verdict(game: Replay, state: Position, odds: str) -> Verdict:
    episode = game.episode
    bank, worth = episode.amount(rules_of(episode).bank(state)), game.now.worth.value
    if game.payout is not None:
        paid = episode.amount(game.payout)
        headlines = {Phase.WENT_BIG: f"Go Big! Won {paid}", Phase.STOPPED: f"Stopped with {paid}"}
        return ending(game, headlines.get(state.phase, "Go Home: nothing won"))
    if not game.options:
        which = "the roll" if state.used else "the first roll"
        headline = f"Tap {which}: {worth_words(episode, worth)}"
        return Verdict(headline, f"{just_cost(game)} {odds}".strip())
    best = game.options[0].event
    headline = f"{best.capitalize()}: {margin(episode, game.options)}"
    rolling = worth_words(episode, next(o.value for o in game.options if o.event == "roll"))
    if episode.utility.is_chance and not worth:
        return Verdict(headline, f"{OUT_OF_REACH}\n{odds}", "gold")
    rolling = f"has a {rolling} of your goal" if episode.utility.is_chance else f"is {rolling}"
    detail = f"Bank {bank}; rolling {rolling}."
    return Verdict(headline, f"{detail}\n{odds}", "gold" if best == "stop" else "good")


def _keys(episode: Episode, state: Position, offered: Sequence[Option]) -> list[Row]:
    rules = rules_of(episode)
    spaces: Sequence[Space | None] = rules.within_reach(state) or [None] * rules.sides
    faces = [_face_key(face, space, episode.sign) for face, space in enumerate(spaces, 1)]
    options = {each.event: (episode.value(each.value), each.best) for each in offered}
    barred = OVER if state.over else None if state.used else "The first roll comes first."
    choices = [
        _choice_key(event, episode.describe(event), barred, *options.get(event, ("", False)))
        for event in ("stop", "roll")
    ]
    half = (len(faces) + 1) // 2
    dice = [faces[:half], faces[half:]] if len(faces) > _FACES_IN_A_ROW else [faces]
    # The prize is announced before the first roll, and then its row moves below the pad.
    return [*([] if episode.log else [_prize_keys(episode.sign)]), *dice, choices]


@lru_cache(maxsize=1024)
def _face_key(face: int, space: Space | None, sign: str) -> Key:
    return Key(
        str(face),
        holds(space, sign) if space else "",
        event=str(face),
        is_fact=True,
        tone=_TONES[space.kind] if space else "",
        dim=not space,
        barred=None if space else OVER,
        shortcut=NUMBER_SHORTCUTS[face - 1],
    )


def _choice_key(event: str, label: str, barred: str | None, value: str, is_best: bool) -> Key:
    return Key(
        label, value, event=event, best=is_best, dim=not value, barred=barred, shortcut=event[0]
    )


def _prize_line(prize: str) -> Markup:
    """A new game keeps the last one's prize, and all the advice rests on it."""
    return tag("p.gs-prize", "Grand prize ", tag("b", prize))


@cache
def _prize_keys(sign: str) -> Row:
    presets = (
        Key(money(amount, sign), name, action=change(prize=str(amount)), tone="plain")
        for amount, name in PRESETS.items()
    )
    prize = Entry(
        "The grand prize", "Another prize…", change(prize=GAP), limits.AMOUNT, 1.7, shortcut="p"
    )
    return SteadyRow((prize, *presets))


def _break_even(_page: Page, game: Replay) -> None:
    episode = game.episode
    if not game.options:
        text.say("When there is a choice to stop or roll, this finds the grand prize that tips it.")
        return
    prize = break_even_prize(rules_of(episode), episode.utility, game.now.state)
    if prize is None:
        text.finding("No grand prize makes rolling right here.")
    elif prize == 0:
        text.finding("Rolling is right here even with no grand prize at all.")
    else:
        text.finding(
            f"The smallest grand prize that makes rolling right here is "
            f"{at_least(prize, episode.sign)}."
        )


VIEW = LiveView(
    _scene,
    _figure,
    lambda page, state: _keys(page.episode, state, ()),
    {"Break-even": _break_even},
    rules=rule_fields,
    deal="Throw the die",
    stated=("prize", "board", "sides"),
)

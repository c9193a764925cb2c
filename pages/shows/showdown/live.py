"""Following a Showcase Showdown."""

from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import cast

from gameshow_core.compute.memory import memo
from gameshow_core.model.solver import Option
from gameshow_core.model.utility import Win
from gameshow_core.model.walk import WalkingSolver
from gameshow_core.play.replay import Replay
from gameshow_core.showdown.rules import OPTIONS, TOP, WHEEL, Showdown, Wheel
from gameshow_core.showdown.strategy import Case, limit
from gameshow_core.text.words import money, percent
from pages.live import seats
from pages.live.pad import OVER, Key, Row, SteadyRow, undo
from pages.live.scene import LiveView, Scene, Stage, Verdict, ending, just_cost
from pages.widgets.fields import rule_fields
from pages.widgets.page import Page

# The tens have the digits, and each five the letter under the next ten.
_SHORTCUTS = dict(zip(WHEEL, "q1w2e3r4t5y6u7i8o9p0", strict=True))
_SPIN_OFF = "All have spun. Tap who wins the spin-off."


def _scene(page: Page, game: Replay) -> Scene:
    rules, state = cast(Showdown, game.episode.rules), cast(Wheel, game.now.state)
    situation, options = _standing(rules, state)
    return Scene(
        verdict=_verdict(game, rules, state, situation, options),
        keys=_keys(rules, state, options),
        situation=situation,
        strip=seats.strip(page, game, _spins(game, state)),
        caption="Rivals are taken to play their best. Tap a seat to follow it.",
    )


@memo(4096)  # as many as there are states, and each tap draws twenty
def _standing(rules: Showdown, state: Wheel) -> tuple[str, tuple[Option, ...]]:
    """In words, and the options of whoever is at the wheel."""
    solver = WalkingSolver(rules, Win()).following(min(state.seat, rules.seats))
    return rules.situation(state, money), solver.options(state)


def _verdict(
    game: Replay, rules: Showdown, state: Wheel, situation: str, options: tuple[Option, ...]
) -> Verdict:
    if game.payout is not None:
        return ending(game, situation)
    followed, value = rules.seat_name(game.episode.seat), game.now.worth.value
    chance = f"{followed} has a {percent(value)} chance." if value else f"{followed} is out."
    if state.seat > rules.seats:
        return Verdict("A spin-off: tap who wins", f"{situation}.\n{just_cost(game) or chance}")
    name = rules.seat_name(state.seat)
    if options:
        best, other = options
        advice = "stay" if best.event == "stay" else "spin again"
        advice = "can stay or spin" if other.best else f"should {advice}"
        wins, loses, _ = game.episode.compared(best.value, other.value)
        words = (rules.decision(each.event) for each in options)
        against = f"{situation}.\n" * bool(state.to_beat)  # or else the headline has said it all
        detail = f"{against}{next(words)} wins {wins}; {next(words).lower()}, {loses}."
        return Verdict(f"{name} {advice} on {state.first}", detail, "good")
    if state.first:
        least, most = max(state.to_beat - state.first, WHEEL[0]), TOP - state.first
        headline = f"{name} {'must spin' if state.first < state.to_beat else 'spins'} again"
        needs = f"{least} to {most}" if least < most else f"exactly {most}"
        hint = f"They have {state.first}, and need {needs}."
    else:
        headline, hint = situation, _plan(rules, state)
    cost = just_cost(game)
    return Verdict(headline, f"{hint}\n{cost or chance}", "gold" * bool(cost))


def _plan(rules: Showdown, state: Wheel) -> str:
    """Before a seat's first spin."""
    if state.seat == rules.seats:
        return "Tap the number." if state.to_beat else "The others are out, so any spin wins."
    enough = max(limit(rules, Case(state.seat, 0)), state.to_beat) + WHEEL.step
    return "Tap the number." + f" They should stay on {enough} or more." * (enough < TOP)


def _spins(game: Replay, state: Wheel) -> list[str]:
    """For each seat: "40 + 45 = 85"."""
    spins: dict[int, list[int]] = {seat: [] for seat in game.episode.seats}
    for before, moment in pairwise(game.moments):
        if moment.event and moment.event.isdigit():
            spins[before.state.seat].append(int(moment.event))
    lines = []
    for seat, own in spins.items():
        total = f" = {sum(own)}" if sum(own) <= TOP else ": over"
        waiting = "At the wheel" if seat == state.seat else "To come"
        lines.append(" + ".join(map(str, own)) + total * (len(own) > 1) or waiting)
    return lines


def _keys(rules: Showdown, state: Wheel, options: tuple[Option, ...] = ()) -> list[Row]:
    barred = OVER if rules.winner(state) else _SPIN_OFF if state.seat > rules.seats else None
    if barred is _SPIN_OFF:
        return [*_wheel(barred), [*(_winner_key(rules, seat) for seat in state.leaders), undo()]]
    return [*_wheel(barred), _choices(rules, options, state.is_choosing, barred)]


@memo(256)
def _choices(rules: Showdown, options: tuple[Option, ...], is_due: bool, barred: str | None) -> Row:
    valued = {option.event: option for option in options}
    keys = (
        Key(
            rules.describe(event, str),
            f"{percent(valued[event].value)} to win" if valued else "",
            event=event,
            once=True,
            span=1.6,
            best=bool(valued) and valued[event].best,
            dim=not is_due,
            barred=barred,
            shortcut="s" if event == "stay" else "a",
        )
        for event in OPTIONS
    )
    return SteadyRow((*keys, undo()))


def _winner_key(rules: Showdown, seat: int) -> Key:
    return Key(rules.seat_name(seat), "wins", event=f"won{seat}", is_fact=True, span=1.6)


@cache
def _wheel(barred: str | None) -> list[Row]:
    keys = [
        Key(
            str(spin),
            event=str(spin),
            is_fact=True,
            tone="gold" * (spin == TOP),
            span=2 if spin == TOP else 1,
            dim=bool(barred),
            barred=barred,
            shortcut=_SHORTCUTS[spin],
        )
        for spin in WHEEL
    ]
    return [SteadyRow(keys[start : start + 7]) for start in range(0, len(keys), 7)]


def _bare_keys(page: Page, state: Wheel) -> list[Row]:
    return _keys(cast(Showdown, page.episode.rules), state)


def _stages(page: Page) -> list[Stage]:
    """With no server, nothing says whether a spin-off is due, and a key shows only its label."""
    rules = cast(Showdown, page.episode.rules)
    *wheel, (stay, _, back) = _keys(rules, Wheel(is_choosing=True))
    winners = (
        replace(_winner_key(rules, seat), label=f"{place} wins", sub="", tone="tight")
        for seat, place in zip(page.episode.seats, ("1st", "2nd", "3rd"), strict=False)
    )
    return [Stage((), [*wheel, [stay, *winners, back]])]


VIEW = LiveView(
    _scene,
    seats.figure,
    _bare_keys,
    rules=lambda page: rule_fields(replace(page, idle=["currency"])),
    in_terms_of=Win(),
    deal="Play on",
    stages=_stages,
    stated=("seats",),
)

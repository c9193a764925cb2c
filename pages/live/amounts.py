"""A choice of any amount: its keys, its slider, and its value across the whole range."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from zlib import crc32

from markupsafe import Markup

from gameshow_core.compute.lazy import lazy
from gameshow_core.model.amounts import Amounts
from gameshow_core.model.rules import Choice, amounts_of
from gameshow_core.play.episode import Episode
from gameshow_core.play.replay import Replay
from pages.charts import style
from pages.charts.style import Figure
from pages.charts.trajectory import aside, ceiling, corner_label, trajectory
from pages.live.pad import Entry, Key, Row, in_rows
from pages.live.seats import colour
from pages.widgets.actions import GAP, Action, record
from pages.widgets.markup import tag

_KEYS = 10  # amounts that get a key each
_SPREAD = 5  # keys across a longer range
_SNAPS = 12


@dataclass(frozen=True, kw_only=True)
class Slider(Entry):
    """Its key says what it would record (static/input/slider.js). Sliding alone records nothing."""

    amounts: Amounts = field()
    start: int
    value: str = ""  # at the start
    curve: object = None

    @lazy
    def html(self) -> Markup:
        amounts, event = self.amounts, self.amounts.event(self.start)
        setup = json.dumps({"words": self.placeholder, "action": self.action, "curve": self.curve})
        words = self.placeholder.replace(GAP, f"{self.start:,}")
        bounds = {"min": amounts.low, "max": amounts.high, "step": amounts.step}
        slider = tag(
            "input",
            type="range",
            **bounds,
            value=self.start,
            aria_label=f"Slide: {self.label}",
            aria_valuetext=f"{words} {self.value}".strip(),
        )
        action = json.dumps(self.action, ensure_ascii=False).replace(GAP, str(self.start))
        key = Key(words, self.value, action=json.loads(action), tone="tight")
        # Its first class tells it from another's, so that a redrawn screen leaves the thumb alone.
        name = f"gs-slider-{crc32(f'{setup}{bounds}{event}'.encode()):x}"
        return tag(f"div.{name}.gs-slider", slider, key.html, data_keep=True, data_slider=setup)


def due(game: Replay) -> Choice | None:
    """Any seat's. A secret one is due only until something has been shown."""
    choice = game.choice or game.turn
    if isinstance(choice, Choice) and amounts_of(choice):
        return None if choice.is_secret and game.now.position else choice
    return None


def _wording(episode: Episode, amounts: Amounts) -> str:
    """The show's own, with a gap for the amount."""
    amount = amounts.range[-1]
    words = re.sub(f"{amount:,}|{amount}", GAP, episode.describe(amounts[-1]), count=1)
    return words if GAP in words else GAP


def _name(episode: Episode, amounts: Amounts) -> str:
    """ "The bet"."""
    words = episode.rules.decision(amounts[0])
    return "The amount" if amounts[0] in words else words


def entry(episode: Episode, amounts: Amounts, act: Callable[[str], Action] = record) -> Entry:
    span = f"Type any amount: {label(episode, amounts[0])} to {label(episode, amounts[-1])}"
    action = act(amounts.stem + GAP)
    return Entry(_name(episode, amounts), span, action, amounts.high, shortcut="a", amounts=amounts)


def offered(amounts: Amounts, *more: str) -> Sequence[str]:
    """Those that get a key."""
    events = amounts if len(amounts) <= _KEYS else {*amounts.spread(_SPREAD), *more}
    return sorted(events, key=lambda event: amounts.amount(event) or 0)


def label(episode: Episode, event: str) -> str:
    """ "$400" of "Bet $400", and "400" of "Bet400"."""
    words = episode.describe(event)
    if words.lower() == event:  # the show has no words for it
        return f"{int(re.split('[^0-9]', event)[-1]):,}"
    return next(iter(re.findall(r"\S*[0-9]\S*", words)), words)


def asking(episode: Episode, amounts: Amounts, act: Callable[[str], Action]) -> list[Row]:
    """For a viewer who is to choose with no advice."""
    keys = [Key(label(episode, each), event=each, action=act(each)) for each in offered(amounts)]
    typed = entry(episode, amounts, act)
    slider = Slider(
        typed.label,
        _wording(episode, amounts),
        typed.action,
        amounts.high,
        amounts=amounts,
        start=amounts.range[len(amounts) // 2],
    )
    return [keys, [slider], [typed]] if len(amounts) > _KEYS else [*in_rows(keys), [typed]]


def _drawn(game: Replay, choice: Choice) -> list[Choice]:
    """Beside a secret choice are the others, if they are on one scale."""
    episode = game.episode
    hidden = episode.rules.hidden_choices(game.now.state) * episode.show.for_the_win
    return [*(each for each in hidden if each != choice), choice]


def _widest(game: Replay, choice: Choice) -> tuple[int, int]:
    ranges = [amounts.range for each in _drawn(game, choice) if (amounts := amounts_of(each))]
    low = min(each[0] for each in ranges)
    return low, max(low + 1, *(each[-1] for each in ranges))


def slider(game: Replay, choice: Choice) -> Markup:
    episode, curve = game.episode.judging(choice.by), game.solver.curve(game.now.state, choice)
    amounts, best = curve.amounts, curve.best[0][0]
    if len(amounts) < 2:
        return Markup()
    snaps = {best, *game.solver.edges(curve, choice)[:_SNAPS]}
    exact = {*curve.corners, *snaps} if amounts.is_wide else amounts.range
    drawn = {
        "points": [(amount, round(curve.value(amount), 6)) for amount in sorted(exact)],
        "snaps": sorted(snaps),
        "axis": _widest(game, choice),
        "sign": None if episode.utility.is_chance else episode.sign,
    }
    return Slider(
        _name(episode, amounts),
        _wording(episode, amounts),
        record(amounts.stem + GAP),
        amounts.high,
        amounts=amounts,
        start=best,
        value=episode.value(curve.value(best)),
        curve=drawn,
    ).html


def figure(game: Replay, choice: Choice) -> Figure:
    """Shaded where an amount is as good as the best, or nearly."""
    episode, solver, traces = game.episode.judging(choice.by), game.solver, []
    for each in _drawn(game, choice):
        curve = solver.curve(game.now.state, each)
        points = [(amount, curve.value(amount)) for amount in sorted(curve.corners)]
        name = episode.rules.seat_name(each.by) if episode.has_rivals else episode.utility.measure
        dash = "solid" if each == choice else "dot"
        traces.append(aside(name, points, colour(each.by, episode.seat), dash, legendrank=each.by))
    best = curve.best[0][0]
    traces.append(style.dots("Best", [best], [curve.value(best)], style.GOOD, cliponaxis=False))
    good = curve.within(solver.good_within) if solver.good_within else curve.best
    is_chance, (low, high) = episode.utility.is_chance, _widest(game, choice)
    top = ceiling(traces) if not is_chance else min(ceiling(traces, least=0.1), 1.04)
    sign = episode.sign if episode.sign in episode.describe(curve.amounts[-1]) else ""
    x = style.money_axis(sign, _name(episode, curve.amounts), range=[low, high])
    return trajectory(
        traces,
        0,
        "",
        None if is_chance else episode.sign,
        top,
        xaxis={**x, "showgrid": False, "nticks": 5},
        shapes=[style.band(run[0], run[-1], "var(--good-wash)") for run in good],
        annotations=[corner_label("To win", 4)] * episode.show.for_the_win,
        margin={"l": 46, "r": 14, "t": 28, "b": 38, "autoexpand": False},
    )

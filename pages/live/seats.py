"""A show with rivals: a tab for each seat, and the chart of them all."""

from collections.abc import Sequence
from functools import cache
from itertools import chain, zip_longest
from math import ceil

from markupsafe import Markup

from gameshow_core.play.replay import Replay
from pages.charts import style
from pages.charts.style import Figure, shared
from pages.charts.trajectory import aside, ceiling, corner_label, path, trajectory
from pages.widgets.actions import change
from pages.widgets.markup import HOLE, around_holes, button, filled, tag
from pages.widgets.page import Page

_USUAL_EVENTS = 6


def colour(seat: int, followed: int) -> str:
    """A rival keeps theirs, whoever is followed."""
    others = style.SERIES[1:]
    return style.ACCENT if seat == followed else others[(seat - 1) % len(others)]


def strip(page: Page, game: Replay, facts: Sequence[str] = ()) -> Markup:
    """`facts` has a line for each seat. A tap follows that seat, except against the app."""
    episode, value = game.episode, game.episode.in_payouts().value
    is_told = not page.is_asked_first or game.payout is not None
    paid = map(value, game.solver.seats(game.now.state)) if is_told else ()
    is_fixed = episode.practice is not None and bool(episode.log or page.name != episode.show.name)
    words = zip_longest(map(episode.rules.seat_name, episode.seats), paid, facts, fillvalue="")
    frame = _tabs(episode.seats, episode.seat, is_fixed)
    return filled(frame, *chain.from_iterable(words)).joined()


@cache
def _tabs(seats: range, followed: int, is_fixed: bool) -> list[str]:
    tabs = (
        button(
            "gs-seat",
            change(seat=str(seat)),
            *(tag(name, HOLE) for name in ("span", "b", "small")),
            style=f"--mark:{colour(seat, followed)}",
            aria_pressed=str(seat == followed).lower(),
            data_seat=seat,
            disabled=is_fixed,
        )
        for seat in seats
    )
    return around_holes(tag("div.gs-seats", *tabs, role="group", aria_label="Seat followed"))


def figure(_page: Page, game: Replay) -> Figure:
    """Everybody's expected payout, with the followed seat's in front."""
    episode, names = game.episode, game.episode.rules.seat_name
    paid = [game.solver.seats(moment.state) for moment in game.at_hand]
    points = {seat: list(enumerate(each[seat - 1] for each in paid)) for seat in episode.seats}
    own = points.pop(episode.seat)
    traces = [
        aside(names(seat), points[seat], colour(seat, episode.seat), "dot", legendrank=seat)
        for seat in points
    ]
    for rival in traces:
        rival.update(mode="lines+markers", cliponaxis=False)
        rival["marker"]["size"] = [0] * (len(own) - 1) + [8]
    traces.append(path(names(episode.seat), own, legendrank=episode.seat))
    steps = _USUAL_EVENTS * max(ceil((len(game.moments) - 1) / _USUAL_EVENTS), 1)
    # Where the seats share a single 1, their payouts are their chances.
    are_chances = episode.show.for_the_win or all(abs(sum(each) - 1) < 1e-9 for each in paid)
    layout = _axes(steps, "", 1.04) if are_chances else _axes(steps, episode.sign, ceiling(traces))
    return {"data": traces, "layout": layout}


@shared
def _axes(steps: int, sign: str, top: float) -> Figure:
    label = corner_label("Expected" if sign else "To win", 4)
    return trajectory([], steps, "Events", sign or None, top, annotations=[label])

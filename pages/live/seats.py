"""A show with rivals: a tab for each seat, and the chart of them all."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from markupsafe import Markup

from gameshow_core.compute.memory import memo
from gameshow_core.play.episode import Episode
from gameshow_core.play.replay import Replay
from pages.charts import style
from pages.charts.style import Figure, shared
from pages.charts.trajectory import aside, ceiling, corner_label, path, trajectory
from pages.widgets.actions import change
from pages.widgets.markup import button, tag
from pages.widgets.page import Page

_USUAL_EVENTS = 6


def colour(episode: Episode, seat: int) -> str:
    """A rival keeps theirs, whoever is followed."""
    others = style.SERIES[1:]
    return style.ACCENT if seat == episode.seat else others[(seat - 1) % len(others)]


def strip(page: Page, game: Replay, facts: Sequence[str] = ()) -> Markup:
    """`facts` has a line for each seat. A tap follows that seat, except against the app."""
    episode, names = game.episode, game.episode.rules.seat_name
    in_payouts = replace(episode, utility=episode.show.utility) if episode.has_attitude else episode
    paid = () if page.is_asked_first and game.payout is None else game.solver.seats(game.now.state)
    is_fixed = episode.practice is not None and bool(episode.log or page.name != episode.show.name)
    tabs = (
        _tab(
            seat,
            (
                names(seat),
                in_payouts.value(paid[seat - 1]) if paid else "",
                *facts[seat - 1 : seat],
            ),
            colour(episode, seat),
            seat == episode.seat,
            is_fixed,
        )
        for seat in episode.seats
    )
    return tag("div.gs-seats", *tabs, role="group", aria_label="Seat followed")


@memo(1024)
def _tab(seat: int, words: tuple[str, ...], mark: str, is_followed: bool, is_fixed: bool) -> Markup:
    return button(
        "gs-seat",
        change(seat=str(seat)),
        *map(tag, ("span", "b", "small"), words),
        style=f"--mark:{mark}",
        aria_pressed=str(is_followed).lower(),
        data_seat=seat,
        disabled=is_fixed,
    )


def figure(_page: Page, game: Replay) -> Figure:
    """Everybody's expected payout, with the followed seat's in front."""
    episode, names = game.episode, game.episode.rules.seat_name
    paid = [game.solver.seats(moment.state) for moment in game.at_hand]
    points = {seat: list(enumerate(each[seat - 1] for each in paid)) for seat in episode.seats}
    own = points.pop(episode.seat)
    traces = [aside(names(seat), points[seat], colour(episode, seat), "dot") for seat in points]
    for rival in traces:
        rival.update(mode="lines+markers", cliponaxis=False)
        rival["marker"]["size"] = [0] * (len(own) - 1) + [8]
    traces.append(path(names(episode.seat), own))
    steps = _USUAL_EVENTS * max(ceil((len(game.moments) - 1) / _USUAL_EVENTS), 1)
    # Where the seats share a single 1, their payouts are their chances.
    are_chances = episode.show.for_the_win or all(abs(sum(each) - 1) < 1e-9 for each in paid)
    layout = _axes(steps, "", 1.04) if are_chances else _axes(steps, episode.sign, ceiling(traces))
    return {"data": traces, "layout": layout}


@shared
def _axes(steps: int, sign: str, top: float) -> Figure:
    label = corner_label("Expected" if sign else "To win", 4)
    return trajectory([], steps, "Events", sign or None, top, annotations=[label])

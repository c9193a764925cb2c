"""Deal or No Deal's charts."""

from collections.abc import Mapping, Sequence
from math import isfinite

import numpy as np

from gameshow_core.deal.analyses.plans import Plan
from gameshow_core.deal.editions import Banker
from gameshow_core.deal.real.banker import RealOffer
from gameshow_core.model.payouts import Payouts
from gameshow_core.play.episode import Episode
from gameshow_core.text.words import short_money
from pages.charts import style, trajectory
from pages.charts.style import Figure, Trace
from pages.charts.trajectory import Point

_OFFERS = "The banker’s offers"


def so_far(
    episode: Episode,
    values: Sequence[Point],
    means: Sequence[Point],
    offers: Sequence[tuple[int, float, bool]],  # cases opened, amount, and whether it was for real
    cases: int,
) -> Figure:
    is_chance = episode.utility.is_chance
    average = trajectory.aside("Average", means, style.SOFT, "dot")
    value = trajectory.path("Your goal" if is_chance else "Value", values)
    traces = [value, average]
    if offers:
        opened, amounts, real = zip(*offers, strict=True)
        symbols = ["diamond" if each else "diamond-open" for each in real]
        marker = {"color": style.GOLD, "size": 11, "symbol": symbols}
        traces.append(style.dots("Offers", opened, amounts, marker=marker, cliponaxis=False))
    top = trajectory.ceiling(traces[is_chance:])
    if is_chance:
        value["yaxis"] = "y2"
    return {"data": traces, "layout": _axes(cases, episode.sign, top, is_chance)}


@style.shared
def _axes(cases: int, sign: str, top: float, is_chance: bool) -> Figure:
    figure = trajectory.trajectory([], cases - 1, "Cases opened", sign, top)
    if is_chance:
        trajectory.with_chances(figure, 1, 38, color=style.ACCENT, tickmode="linear", dtick=0.25)
    return figure


def _percent_axis(title: str, **options: object) -> dict[str, object]:
    return style.axis(title, ticksuffix="%", rangemode="tozero", **options)


def _rounds_axis() -> dict[str, object]:
    return style.axis("Round", dtick=1)


def _assumed(name: str, banker: Mapping[int, Sequence[float]], shift: float = 0) -> Trace:
    rounds = [number + shift for number, percents in banker.items() for _ in percents]
    percents = [percent for each in banker.values() for percent in each]
    marker = {"color": style.INK, "size": 7, "symbol": "diamond"}
    return style.dots(name, rounds, percents, marker=marker)


def least_offers(plans: Mapping[str, Plan], banker: Banker) -> Figure:
    traces = []
    for place, (name, plan) in enumerate(plans.items()):
        least = [
            each.least[1] if isfinite(each.least[1]) else None for each in plan.rounds.values()
        ]
        colour, dash = style.SERIES[place % len(style.SERIES)], "dash" if place else "solid"
        traces.append(style.line(name, plan.rounds, least, colour, dash, mode="lines+markers"))
    to_come = {number: banker[number - 1] for number in next(iter(plans.values())).rounds}
    traces.append(_assumed(_OFFERS, to_come))
    return style.figure(traces, _rounds_axis(), _percent_axis("Of the average case"))


def when_they_deal(plan: Plan) -> Figure:
    names = [*map(str, plan.rounds), "Never"]
    chances = [*(each.deals for each in plan.rounds.values()), 1 - plan.deals]
    colours = [style.GOLD] * len(plan.rounds) + [style.ACCENT]
    x = style.axis("Round of the deal", type="category")
    return style.figure([style.bars("Chance", names, chances, colours)], x, style.chance_axis())


def at_least(payouts: Mapping[str, Payouts], sign: str) -> Figure:
    """On a scale of powers of ten, as the board's amounts are."""
    traces, most = [], max(max(each) for each in payouts.values()) or 1
    for place, (name, each) in enumerate(payouts.items()):
        amounts = np.union1d(np.geomspace(most / 3e3, most, 200), most)
        tails = np.append(each.chances[::-1].cumsum()[::-1], 0)
        colour, dash = style.SERIES[place % len(style.SERIES)], "dash" if place else "solid"
        chances = tails[np.searchsorted(each.payouts, amounts)]
        traces.append(style.line(name, amounts, chances, colour, dash))
    ticks = [10.0**power for power in range(-2, 11)]
    words = [short_money(tick, sign) for tick in ticks]
    x = style.money_axis(sign, "Winnings", type="log", tickvals=ticks, ticktext=words)
    return style.figure(traces, x, style.chance_axis("Chance of at least this", range=[0, 1]))


def real_offers(offers: Sequence[RealOffer], banker: Banker, top: float) -> Figure:
    """Each round's games are spread sideways in the order of their broadcast."""
    last, traces = max(offer.game for offer in offers), []
    for name, taken, colour in (("Refused", False, style.SERIES[4]), ("Taken", True, style.GOLD)):
        these = [offer for offer in offers if offer.taken == taken]
        x = [round(offer.round + 0.7 * (offer.game / last - 0.5), 3) for offer in these]
        y = [round(offer.percent, 1) for offer in these]
        marker = {"color": colour, "size": 4, "opacity": 0.75 if taken else 0.35}
        games = {"hovertext": [f"Game {offer.game}" for offer in these], "hoverinfo": "text+y"}
        traces.append(style.dots(name, x, y, marker=marker, **games))
    traces.append(_assumed("The model’s banker", dict(enumerate(banker, 1))))
    return style.figure(
        traces, _rounds_axis(), _percent_axis("Of the average case", range=[0, top])
    )

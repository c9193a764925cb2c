"""Utility curves and the weighting of chances, with one gamble drawn on them."""

from collections.abc import Mapping

import numpy as np

from gameshow_core.model.utility import Utility
from gameshow_core.model.weighting import TITLE, weight
from gameshow_core.text.words import short_money
from pages.charts import style
from pages.charts.style import Figure

_DECADES = 3  # of a log axis
_STEPS = 400


def curves(
    utilities: Mapping[str, Utility],
    prices: Mapping[str, float],
    prize: float,
    chance: float,
    sign: str,
    is_log: bool,
) -> Figure:
    """Each runs from 0 at nothing to 1 at the prize, so the gamble's utility is its chance for all.

    `prices` are the certainty equivalents, where a curve reaches that height.
    """
    least = prize / 10**_DECADES
    straight = np.union1d(np.linspace(0, prize, _STEPS + 1), prize * 1e-9)  # a step at 0 is upright
    amounts = np.geomspace(least, prize, _STEPS + 1) if is_log else straight
    traces, drops, amounts_at = [], [], list[dict[str, object]]()
    for (name, utility), colour, dash in zip(
        utilities.items(), style.SERIES, style.DASHES, strict=False
    ):
        looks = {"cliponaxis": False, "hoverinfo": "name+x+y"}
        traces.append(
            style.line(name, amounts, utility.scaled_curve(amounts), colour, dash, **looks)
        )
        if (price := prices.get(name)) is not None and price >= amounts[0]:
            marker = {"color": colour, "size": 11, "line": {"color": style.CARD, "width": 2}}
            dot = f"{name}: certainty equivalent"
            traces.append(style.dots(dot, [price], [chance], marker=marker, showlegend=False))
            drops.append(style.rule("x", price, colour) | {"yref": "y", "y1": chance})
            # Each at its own height on the drop, as two prices can be close.
            at, height = (
                np.log10(price) if is_log else price,
                chance * (0.8 - 0.2 * len(amounts_at)),
            )
            amounts_at.append(
                style.label(short_money(price, sign), at, height, colour, bgcolor=style.CARD)
            )
    x = style.money_axis(sign, "Winnings", range=[0, 1.02 * prize], nticks=6)
    if is_log:
        ticks = np.geomspace(least, prize, _DECADES + 1).tolist()
        x |= style.axis("Winnings (log scale)", type="log", tickvals=ticks)
        x |= {"ticktext": [short_money(tick, sign) for tick in ticks], "tickprefix": ""}
        x["range"] = np.log10([least, 1.15 * prize]).tolist()
    label = style.label("The gamble", 1, chance, xref="x domain", xanchor="right", yanchor="top")
    y = style.axis("Utility, scaled to 1 at the prize", range=[0, 1.04], hoverformat=".3f")
    return style.figure(
        traces, x, y, shapes=[style.rule("y", chance), *drops], annotations=[label, *amounts_at]
    )


def weights(gamma: float, chance: float) -> Figure:
    """How large each chance feels, with the gamble's marked."""
    chances = np.sin(np.linspace(0, np.pi / 2, _STEPS // 2)) ** 2  # closest where it is steep
    colour = style.SERIES[4]
    traces = [
        style.line("As it is", [0, 1], [0, 1], style.MUTED, "dot"),
        style.line(TITLE, chances, weight(chances, gamma), colour),
        style.dots("The gamble", [chance], weight([chance], gamma), colour, showlegend=False),
    ]
    x, y = style.chance_axis("The chance", range=[0, 1]), style.chance_axis("How large it feels")
    return style.figure(traces, x, y)

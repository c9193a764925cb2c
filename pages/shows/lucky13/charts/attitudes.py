"""Charts that compare attitudes to risk."""

from collections.abc import Mapping, Sequence
from itertools import cycle

import numpy as np

from gameshow_core.compute.spans import Span
from gameshow_core.lucky13.rules import number_of, range_of
from gameshow_core.model.risk import DEAL_OR_NO_DEAL, RISKS
from gameshow_core.model.solver import Option
from gameshow_core.model.utility import Utility
from gameshow_core.text.words import short_money
from pages.charts import style
from pages.charts.style import Figure

_CAUTION = "← bolder   Caution   more careful →"


def curves(utilities: Mapping[str, Utility], prizes: Sequence[float], sign: str) -> Figure:
    """Each step across multiplies the prize, or the small ones would all lie in the corner."""
    paid = sorted({prize for prize in prizes if prize}) or [1.0]
    amounts = np.union1d(np.geomspace(paid[0] / 2, paid[-1], 121), paid)
    traces = [
        style.line(name, amounts, utility.scaled_curve(amounts), colour, dash)
        for (name, utility), colour, dash in zip(
            utilities.items(), style.SERIES, style.DASHES, strict=False
        )
    ]
    y = style.chance_axis("Worth, beside the top prize", range=[0, 1.04])
    x = style.axis(
        "Prize (small ones are spread out)",
        type="log",
        range=np.log10([amounts[0], 1.3 * amounts[-1]]).tolist(),
        tickvals=paid,
        ticktext=[short_money(prize, sign) for prize in paid],
        tickfont={"size": 11},
        showgrid=True,
    )
    return style.figure(traces, x, y, hovermode="x unified")


def frontier(bets: Sequence[Option], efficient: Sequence[Option], sign: str) -> Figure:
    floor = 0.03 * max(bet.expected for bet in bets)
    # The three bets of a range share one chance, so their labels go to different sides.
    order = sorted(bets, key=lambda bet: (range_of(number_of(bet.event)), -bet.expected))
    turns = cycle(("top right", "middle left", "bottom right"))
    sides = {bet.event: side for bet, side in zip(order, turns, strict=False)}

    def trace(name: str, some: Sequence[Option], colour: str, mode: str) -> dict[str, object]:
        return style.dots(
            name,
            [bet.win_probability for bet in some],
            [bet.expected for bet in some],
            colour,
            mode=mode,
            hovertext=[f"Bet on {number_of(bet.event)}" for bet in some],
            # Bets that win next to nothing lie in one heap, where labels cannot be read.
            text=[str(number_of(bet.event)) * (bet.expected > floor) for bet in some],
            textposition=[sides[bet.event] for bet in some],
            cliponaxis=False,
        )

    traces = [
        trace(
            "Another bet is better",
            [bet for bet in bets if bet not in efficient],
            style.MUTED,
            "markers+text",
        ),
        trace("Worth considering", efficient, style.ACCENT, "lines+markers+text"),
    ]
    x = style.chance_axis("Chance of winning", rangemode="normal")
    return style.figure(traces, x, style.money_axis(sign, "Expected winnings"))


def _landmark() -> dict[str, object]:
    return {
        "shapes": [style.band(*DEAL_OR_NO_DEAL)],
        "annotations": [style.top_label("Real contestants", sum(DEAL_OR_NO_DEAL) / 2)],
    }


def bets_along_the_scale(spans: Sequence[Span[tuple[int, ...]]]) -> Figure:
    traces = [
        style.line(
            f"Bet on {span.answer[0]}",
            [span.low, span.high],
            [span.answer[0]] * 2,
            line={"color": style.SERIES[range_of(span.answer[0])], "width": 12},
        )
        for span in spans
    ]
    numbers = [span.answer[0] for span in spans]
    y = style.axis("Best Lucky Number", dtick=1, range=[min(numbers) - 0.6, max(numbers) + 0.9])
    return style.figure(traces, style.axis(_CAUTION, dtick=1), y, showlegend=False, **_landmark())


def price_of_quitting(prices: Sequence[float], offer: float, risk: float, sign: str) -> Figure:
    traces = [
        style.line("Playing on is worth", RISKS, prices),
        style.line("The offer", RISKS[[0, -1]], [offer] * 2, style.GOLD, "dash"),
    ]
    if RISKS[0] < risk < RISKS[-1]:
        traces.append(
            style.dots("Where the answer changes", [risk], [offer], style.GOLD, showlegend=False)
        )
    y = style.money_axis(sign, "Sure amount")
    return style.figure(traces, style.axis(_CAUTION, dtick=1), y, **_landmark())

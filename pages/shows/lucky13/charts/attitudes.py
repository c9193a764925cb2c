"""Charts that compare attitudes to risk."""

from collections.abc import Sequence
from itertools import cycle

from gameshow_core.compute.spans import Span
from gameshow_core.lucky13.rules import number_of, range_of
from gameshow_core.model.risk import DEAL_OR_NO_DEAL, RISKS
from gameshow_core.model.solver import Option
from pages.charts import style
from pages.charts.style import Figure

_CAUTION = "← bolder   Caution   more careful →"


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
        trace("No other is better on both", efficient, style.ACCENT, "lines+markers+text"),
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
            line={"color": style.ACCENT, "width": 12},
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

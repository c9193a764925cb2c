"""Higher or Lower's charts."""

from collections.abc import Sequence

from gameshow_core.higher_lower.analyses.overview import CallMap, FirstCard, SwapChart
from gameshow_core.higher_lower.analyses.simulation import SimulatedChart
from gameshow_core.higher_lower.analyses.waiting import Wait
from pages.charts import style
from pages.charts.style import Figure
from pages.charts.trajectory import Point, ceiling, corner_label, path, trajectory, with_chances

ARROWS = {"higher": "▲", "lower": "▼", "either": "="}
_SYMBOLS = ("circle", "square-open", "x-thin-open")


def run_of_calls(points: Sequence[Point], cards: int, jackpot: float, sign: str) -> Figure:
    """One line on two axes: with a single prize, expected winnings are the chance times it."""
    traces = [path("Expected winnings", points)]
    top = ceiling(traces, 0.2 * jackpot)
    if jackpot:
        chances = [(x, y / jackpot) for x, y in points]
        # Plotly draws an axis only for a trace; this one lies exactly under the other.
        twin = path(
            "Chance of winning", chances, yaxis="y2", fill="none", opacity=0, showlegend=False
        )
        traces.append(twin)
    return {"data": traces, "layout": _axes(cards, jackpot, sign, top)}


@style.shared
def _axes(cards: int, jackpot: float, sign: str, top: float) -> Figure:
    figure = trajectory([], cards, "Cards dealt", sign, top)
    if jackpot:
        with_chances(figure, top / jackpot, 40, nticks=5, tickmode="auto")
        figure["layout"]["annotations"] = [corner_label("Chance of winning", 38)]
    return figure


def swap_curves(exact: SwapChart, simulated: SimulatedChart | None = None) -> Figure:
    ranges = [each.label for each in exact.ranges]
    traces = []
    for index, curve in enumerate(exact.curves):
        colour = style.SERIES[index]
        marker = {"color": colour, "size": 9, "symbol": _SYMBOLS[index], "line": {"width": 2}}
        looks = (
            {"offsetgroup": curve.strategy.capitalize()}
            if simulated
            else {"mode": "lines+markers", "marker": marker}
        )
        name = curve.strategy.capitalize()
        traces.append(style.line(name, ranges, curve.chances, colour, style.DASHES[index], **looks))
        if simulated:
            estimates = simulated.curves[index].estimates
            trace = style.intervals(f"{name}, simulated", ranges, estimates, colour)
            traces.append({**trace, "showlegend": False, "offsetgroup": name})
    x = style.axis("First cards swapped", type="category")
    # The curves differ by a fraction of a point, which an axis from zero would hide.
    drawn = [chance for curve in exact.curves for chance in curve.chances]
    for run in simulated.curves if simulated else ():
        drawn += [end for each in run.estimates for end in (each.low, each.high)]
    room = 0.08 * (max(drawn) - min(drawn)) + 1e-4
    span = [min(drawn) - room, max(drawn) + room]
    y = style.chance_axis("Chance of winning", range=span, hoverformat=".4%")
    lanes = {"scattermode": "group", "scattergap": 0.6} if simulated else {}
    return style.figure(traces, x, y, hovermode="x unified", **lanes)


def keep_or_swap(cards: Sequence[FirstCard]) -> Figure:
    labels = [card.label for card in cards]
    colours = [style.ACCENT if card.best == "keep" else style.MUTED for card in cards]
    traces = [style.bars("Keep", labels, [card.keep for card in cards], colours)]
    if cards[0].swap is not None:
        swaps = [card.swap for card in cards]
        traces.append(style.line("Swap", labels, swaps, style.GOLD, mode="lines+markers"))
    x = style.axis("First card", type="category", tickangle=0)
    return style.figure(traces, x, style.chance_axis("Chance of winning"))


def best_calls(calls: CallMap) -> Figure:
    words = [
        [f"{ARROWS[best]}<br>{100 * chance:.0f}" for best, chance in zip(*row, strict=True)]
        for row in zip(calls.best, calls.chance, strict=True)
    ]
    hover = "%{x} showing, %{y} calls left: %{z:.2%}<extra></extra>"
    trace = style.heatmap(
        "Chance of winning",
        calls.labels,
        calls.calls_left,
        calls.chance,
        text=words,
        texttemplate="%{text}",
        textfont={"size": 12},
        hovertemplate=hover,
    )
    x = style.axis("Card showing", type="category", tickangle=0)
    return style.figure([trace], x, style.axis("Calls left", dtick=1, showgrid=False))


def no_win(wait: Wait) -> Figure:
    trace = style.line("No win yet", wait.weeks, wait.no_win, fill="tozeroy", fillcolor=style.VEIL)
    return style.figure([trace], style.axis("Weeks"), style.chance_axis("Chance of no win yet"))


def growing_jackpot(wait: Wait, sign: str) -> Figure:
    trace = style.line("Jackpot", wait.weeks, wait.jackpots, style.GOLD, shape="hv")
    return style.figure([trace], style.axis("Week"), style.money_axis(sign, "Jackpot"))

"""The live chart that every show has: expected winnings as the game goes on."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial
from math import floor, log10
from typing import Any

from pages.charts import style
from pages.charts.style import Figure, Trace

Point = tuple[float, float]
_PATH = {"mode": "lines+markers", "cliponaxis": False, "fill": "tozeroy", "fillcolor": style.VEIL}
_STEPS = (1.1, 1.6, 2.2, 3.2, 5.5, 8, 11)


def path(name: str, points: Sequence[Point], **options: Any) -> Trace:
    """The line of the game itself, its latest point the largest."""
    # A best choice moves nothing, and gets no point of its own.
    trace = aside(name, list(dict.fromkeys(points)), style.ACCENT, "solid")
    sizes = [6] * (len(trace["x"]) - 1) + [11]
    trace["marker"] = {"color": style.ACCENT, "size": sizes, "opacity": 1}
    trace.update(_PATH, **options)
    return trace


def aside(name: str, points: Sequence[Point], colour: str, dash: str, **options: Any) -> Trace:
    """A line to read the game's own against."""
    x, y = zip(*points, strict=True) if points else ((), ())
    return style.line(name, x, y, colour, dash, **options)


def ceiling(traces: Sequence[Trace], *amounts: float, least: float = 1) -> float:
    """Above every point, in coarse steps, so that the scale seldom moves under the viewer."""
    most = 1.05 * max([*[max(trace["y"]) for trace in traces if trace["y"]], *amounts, least])
    decade = 10.0 ** floor(log10(most))
    return _STEPS[bisect_left(_STEPS, most, key=decade.__mul__)] * decade


def corner_label(text: str, shift: int) -> dict[str, Any]:
    """Top right, level with the legend."""
    place = {"xref": "paper", "yref": "paper", "yanchor": "bottom", "xanchor": "right"}
    return style.label(text, 1, 1, style.SOFT, xshift=shift, yshift=4, **place)


def trajectory(
    traces: Sequence[Trace], steps: int, step_name: str, sign: str | None, top: float, **layout: Any
) -> Figure:
    """Margins and ranges are fixed: finding them would make Plotly lay the chart out twice.

    With no `sign` its values are chances.
    """
    fixed = {"automargin": False, "ticklabeloverflow": "allow"}
    every = steps // 16 + 1
    x = style.axis(step_name, range=[-0.4, steps + 0.6], dtick=every, tickangle=0, **fixed)
    upright = style.chance_axis if sign is None else partial(style.money_axis, sign)
    y = upright(range=[0, top], nticks=6 if sign is None else 5, **fixed)
    legend = {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "itemclick": False}
    frame = {
        "margin": {"l": 46, "r": 6, "t": 28, "b": 38, "autoexpand": False},
        "showlegend": True,
        "legend": {**legend, "font": {"size": 12}},
    }
    return style.figure(traces, x, y, **{**frame, **layout})


@style.shared
def axes(steps: int, step_name: str, sign: str, top: float) -> Figure:
    return trajectory([], steps, step_name, sign, top)


def with_chances(figure: Figure, top: float, margin: int, **options: Any) -> None:
    """Adds an axis of chances on the right, `y2`."""
    right = {"overlaying": "y", "side": "right", "showgrid": False, "automargin": False}
    figure["layout"]["yaxis2"] = style.chance_axis(range=[0, top], **right, **options)
    figure["layout"]["margin"]["r"] = margin

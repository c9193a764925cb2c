"""The one chart style.

Figures are plain dicts in Plotly's schema: building `graph_objects` would cost more than the
rest of a tap. Colours are the CSS variables of widgets/static/theme.css.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache, wraps
from typing import Any

import numpy as np

from gameshow_core.compute.simulate import Estimate

Figure = dict[str, Any]
Trace = dict[str, Any]

INK, SOFT, LINE, GRID, CARD, MUTED = (
    f"var(--{name})" for name in ("ink", "soft", "line", "grid", "card", "muted")
)
ACCENT, VEIL, GOOD, BAD = (f"var(--{name})" for name in ("accent", "accent-veil", "good", "bad"))
SERIES = tuple(f"var(--series-{number})" for number in range(1, 7))
STEPS = tuple(f"var(--step-{number})" for number in range(1, 6))
GOLD = SERIES[1]
DASHES = ("solid", "dash", "dot", "dashdot")
SCALE = [[index / (len(STEPS) - 1), colour] for index, colour in enumerate(STEPS)]


class Shared(dict[str, Any]):
    """A layout of many figures, or a figure of many screens: never changed, and drawn only once."""

    __hash__ = object.__hash__  # type: ignore[assignment]


def shared(empty: Callable[..., Figure]) -> Callable[..., Shared]:
    """Keeps the layouts of figures with no traces: axes seldom move from one tap to the next."""

    @wraps(empty)
    def layout(*arguments: Hashable) -> Shared:
        return Shared(empty(*arguments)["layout"])

    return lru_cache(maxsize=256)(layout)


def figure(traces: Iterable[Trace], x: dict[str, Any], y: dict[str, Any], **layout: Any) -> Figure:
    data = list(traces)
    return {
        "data": data,
        "layout": {
            "font": {"family": "Source Sans, sans-serif", "size": 12, "color": SOFT},
            "paper_bgcolor": "rgba(0,0,0,0)",
            "plot_bgcolor": "rgba(0,0,0,0)",
            "margin": {"l": 8, "r": 8, "t": 8, "b": 8},
            "xaxis": {"showgrid": False, **x},
            "yaxis": y,
            "dragmode": False,
            "showlegend": len(data) > 1,
            "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "itemclick": False},
            "hoverlabel": {"bgcolor": CARD, "bordercolor": LINE, "font": {"color": INK}},
            **layout,
        },
    }


def axis(title: str = "", /, **options: Any) -> dict[str, Any]:
    return {
        "title": {"text": title, "standoff": 6, "font": {"size": 13}},
        "automargin": True,
        "fixedrange": True,
        "gridcolor": GRID,
        "zeroline": False,
        **options,
    }


def money_axis(sign: str, title: str = "", /, **options: Any) -> dict[str, Any]:
    numbers = {"tickprefix": sign, "exponentformat": "B", "hoverformat": ",.0f"}
    return axis(title, **{**numbers, "separatethousands": True, "rangemode": "tozero", **options})


def chance_axis(title: str = "", /, **options: Any) -> dict[str, Any]:
    numbers = {"tickformat": ".2~%", "hoverformat": ".2%", "rangemode": "tozero"}
    return axis(title, **{**numbers, **options})


def values(items: Iterable[Any]) -> list[Any]:
    """As JSON holds them: a gap is None."""
    if isinstance(items, np.ndarray):
        return list(np.ma.masked_invalid(items).tolist())
    return list(items)


def line(
    name: str, x: Any, y: Any, colour: str = ACCENT, dash: str = "solid", /, **options: Any
) -> Trace:
    return {
        "type": "scatter",
        "mode": "lines",
        "name": name,
        "x": values(x),
        "y": values(y),
        "line": {
            "color": colour,
            "width": 2.5,
            "dash": dash,
            "shape": options.pop("shape", "linear"),
        },
        "marker": {"color": colour, "size": 7},
        **options,
    }


def dots(
    name: str, x: Any, y: Any, colour: str = ACCENT, symbol: str = "circle", /, **options: Any
) -> Trace:
    marker = {"color": colour, "size": 9, "symbol": symbol}
    return line(name, x, y, colour, **{"mode": "markers", "marker": marker, **options})


def bars(name: str, x: Any, y: Any, colour: str | list[str] = ACCENT, /, **options: Any) -> Trace:
    marker = {"color": colour, "cornerradius": 3}
    return {
        "type": "bar",
        "name": name,
        "x": values(x),
        "y": values(y),
        "marker": marker,
        **options,
    }


def intervals(name: str, x: Any, estimates: Sequence[Estimate], colour: str = INK) -> Trace:
    """Estimates with their 95% intervals."""
    reach = {
        "array": [each.high - each.mean for each in estimates],
        "arrayminus": [each.mean - each.low for each in estimates],
        "color": colour,
        "thickness": 1.5,
        "width": 4,
    }
    marker = {"color": colour, "size": 5}
    return dots(name, x, [each.mean for each in estimates], colour, error_y=reach, marker=marker)


def heatmap(name: str, x: Any, y: Any, z: Any, **options: Any) -> Trace:
    """`z` has a row for each y."""
    grid = {"x": values(x), "y": values(y), "z": values(z), "xgap": 1, "ygap": 1}
    looks = {"colorscale": SCALE, "showscale": False, "hoverongaps": False}
    return {"type": "heatmap", "name": name, **grid, **looks, **options}


def colour_bar(**options: Any) -> dict[str, Any]:
    """Arguments for `heatmap`."""
    bar = {"thickness": 10, "outlinewidth": 0, "xpad": 4, **options}
    return {"showscale": True, "colorbar": bar}


def rule(direction: str, at: float, colour: str = SOFT, dash: str = "dot") -> dict[str, Any]:
    """A line right across the plot, at one value of x or of y."""
    across = "y" if direction == "x" else "x"
    ends = {f"{direction}0": at, f"{direction}1": at, f"{across}0": 0, f"{across}1": 1}
    looks = {"line": {"color": colour, "width": 1.5, "dash": dash}}
    return {"type": "line", f"{across}ref": f"{across} domain", **ends, **looks}


def band(low: float, high: float, colour: str = VEIL) -> dict[str, Any]:
    """A shaded stretch of x."""
    return {
        **rule("x", low),
        "type": "rect",
        "x1": high,
        "fillcolor": colour,
        "line": {"width": 0},
        "layer": "below",
    }


def outline(x: float, y: float, colour: str = INK) -> dict[str, Any]:
    """A frame round one cell of a heatmap."""
    corners = {"x0": x - 0.5, "x1": x + 0.5, "y0": y - 0.5, "y1": y + 0.5}
    return {"type": "rect", **corners, "line": {"color": colour, "width": 3}}


def label(text: str, x: float, y: float, colour: str = SOFT, **options: Any) -> dict[str, Any]:
    return {"text": text, "x": x, "y": y, "showarrow": False, "font": {"color": colour}, **options}


def top_label(text: str, x: float, colour: str = SOFT, **options: Any) -> dict[str, Any]:
    return label(text, x, 1, colour, yref="y domain", yanchor="top", **options)


def key(name: str, colour: str, symbol: str = "square") -> Trace:
    """An entry of the legend, for a colour or an outline that has no trace of its own."""
    marker = {"color": colour, "size": 13, "symbol": symbol}
    if symbol.endswith("open"):
        marker["line"] = {"width": 3}
    return dots(name, [None], [None], marker=marker)


def share_y(figures: Sequence[Figure]) -> None:
    """One scale for charts that are compared by eye."""
    axes = [figure["layout"]["yaxis"] for figure in figures]
    top = max(axis["range"][1] for axis in axes)
    for axis in axes:
        axis["range"] = [0, top]

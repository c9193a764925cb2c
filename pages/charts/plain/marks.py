"""A figure as marks. Places are percents of the plot and sizes are pixels, so any box will do."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import repeat
from typing import Any, NamedTuple

from pages.charts.plain.scales import Scale
from pages.charts.style import GRID, SOFT, Trace

Layout = Mapping[str, Any]
Place = tuple[float, float]
DASHES = {"solid": (), "dash": (9, 7), "dot": (3, 3), "dashdot": (9, 3, 3, 3)}
_ANCHORS = {"left": "start", "right": "end"}


class Line(NamedTuple):
    points: tuple[Place, ...]
    colour: str
    width: float = 1
    dash: str = "solid"


class Area(NamedTuple):
    points: tuple[Place, ...]
    colour: str


class Dot(NamedTuple):
    x: float
    y: float
    size: float  # 0 only marks where its tip belongs
    colour: str
    tip: str
    is_hollow: bool = False


class Bar(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: str
    tip: str


class Words(NamedTuple):
    x: float
    y: float
    text: str
    right: float = 0  # pixels from the place to the anchor,
    down: float = 0  # which is halfway up the letters
    anchor: str = "middle"
    size: float = 12
    colour: str = SOFT


@dataclass(frozen=True, eq=False)
class Stretch:
    """Some of a path's points, which the charts that have them in common share."""

    dots: list[Dot]


class Trail(NamedTuple):
    """An area, a line over it and dots over that."""

    earlier: Stretch
    latest: Dot | None
    area: tuple[float, str] | None  # the ground's place, and a colour
    line: tuple[str, float, str] | None  # colour, width and dash


Mark = Line | Area | Dot | Bar | Words
Named = tuple[str, str, str | None, bool]  # in the legend: name, colour, dash, whether it has a dot
Scales = Mapping[str, Scale]


def scales_of(layout: Layout) -> Scales:
    axes = {"x": "xaxis", "y": "yaxis", "y2": "yaxis2"}
    return {name: Scale(layout[axis], name != "x") for name, axis in axes.items() if axis in layout}


def legend(layout: Layout, traces: Sequence[Trace]) -> Iterator[Named]:
    ranked = sorted(traces, key=lambda trace: trace.get("legendrank", 1000))  # as Plotly does
    for trace in ranked if layout["showlegend"] else ():
        if trace.get("showlegend", True) and trace["x"]:
            mode = trace.get("mode", "markers")
            dash = trace["line"]["dash"] if "lines" in mode else None
            colour = trace["marker"]["color"]
            yield trace["name"], colour[0] if type(colour) is list else colour, dash, "mark" in mode


def frame(layout: Layout, scales: Scales) -> Iterator[Mark]:
    """All that lies under the traces: grid, ticks, rules and labels."""
    for name, scale in scales.items():
        yield from _across(scale) if name == "x" else _upright(scale)
    for shape in layout.get("shapes", ()):
        (x0, y0), (x1, y1) = (_place(shape, scales, end) for end in "01")
        if shape["type"] == "line":
            looks = shape["line"]
            yield Line(((x0, y0), (x1, y1)), looks["color"], looks["width"], looks["dash"])
        else:
            yield Area(((x0, y0), (x1, y0), (x1, y1), (x0, y1)), shape["fillcolor"])
    for label in layout.get("annotations", ()):
        anchor, pad = _ANCHORS.get(label.get("xanchor"), "middle"), label.get("borderpad", 1) + 1
        right = label.get("xshift", 0) + pad * {"start": 1, "end": -1}.get(anchor, 0)
        down = (pad + 8) * {"top": 1, "bottom": -1}.get(label.get("yanchor"), 0)
        down -= label.get("yshift", 0)
        colour = label["font"]["color"]
        yield Words(*_place(label, scales), label["text"], right, down, anchor, 12, colour)


def _place(item: Mapping[str, Any], scales: Scales, end: str = "") -> Place:
    def on(axis: str) -> float:
        value, (name, *domain) = item[axis + end], item.get(f"{axis}ref", axis).split()
        if name == "paper":
            return float(100 * (value if axis == "x" else 1 - value))
        return scales[name].along(value) if domain else scales[name](value)

    return on("x"), on("y")


def _across(scale: Scale) -> Iterator[Mark]:
    for value, text in scale.ticks():
        yield Words(scale(value), 100, text, down=10)
    yield Words(50, 100, scale.axis["title"]["text"], down=28, size=13)


def _upright(scale: Scale) -> Iterator[Mark]:
    axis = scale.axis
    x, right, anchor = (100, 3, "start") if axis.get("side") == "right" else (0, -3, "end")
    for value, text in scale.ticks():
        y = scale(value)
        if value and axis.get("showgrid", True):
            yield Line(((0, y), (100, y)), GRID)
        size = axis.get("tickfont", {}).get("size", 12)
        yield Words(x, y, text, right, 0, anchor, size, axis.get("color", SOFT))


def traced(trace: Trace, scales: Scales) -> Iterable[Mark | Trail]:
    x, y = scales["x"], scales[trace.get("yaxis", "y")]
    return _bars(trace, x, y) if trace["type"] == "bar" else (_path(trace, x, y),)


def _each(value: Any) -> Iterator[Any]:
    """A look is given once for a trace, or once for each point."""
    return iter(value) if isinstance(value, list | tuple) else repeat(value)


def _path(trace: Trace, x: Scale, y: Scale) -> Trail:
    mode, marker = "" if trace.get("opacity") == 0 else trace["mode"], trace["marker"]
    size = marker["size"] if "markers" in mode else 0
    columns = trace["x"], trace["y"], size, marker["color"], marker.get("symbol", "")
    # The charts that a tap may lead to differ in their last point alone.
    but_last = [tuple(each[:-1]) if type(each) is list else each for each in columns]
    earlier = _stretch(x, y, trace["name"], *but_last)
    last: Any = trace["x"] and [each[-1] if type(each) is list else each for each in columns]
    latest = _dot(x, y, trace["name"], *last) if last and last[1] is not None else None
    if "lines" not in mode or len(earlier.dots) + bool(latest) < 2:
        return Trail(earlier, latest, None, None)
    line = trace["line"]
    area = (y(0), trace["fillcolor"]) if trace.get("fill") == "tozeroy" else None
    return Trail(earlier, latest, area, (line["color"], line["width"], line["dash"]))


@lru_cache(maxsize=1024)
def _stretch(x: Scale, y: Scale, name: str, *columns: Any) -> Stretch:
    points = zip(*map(_each, columns), strict=False)
    return Stretch([_dot(x, y, name, *point) for point in points if point[1] is not None])


def _dot(
    x: Scale, y: Scale, name: str, across: float, up: float, size: float, colour: str, symbol: str
) -> Dot:
    return Dot(x(across), y(up), size, colour, f"{name}: {y.words(up)}", "open" in symbol)


def _bars(trace: Trace, x: Scale, y: Scale) -> Iterator[Mark]:
    width, ground = trace.get("width", 0.85) * x.unit, y(0)
    font, down = trace.get("textfont", {}), 9 if trace.get("textposition") == "inside" else -8
    looks = _each(trace["marker"]["color"]), _each(trace.get("text", ""))
    for across, value, colour, text in zip(trace["x"], trace["y"], *looks, strict=False):
        middle, top, tip = x(across), y(value), f"{trace['name']}: {y.words(value)}"
        yield Bar(middle - width / 2, min(top, ground), width, abs(ground - top), colour, tip)
        if text:
            yield Words(middle, top, text, 0, down, "middle", font["size"], font["color"])

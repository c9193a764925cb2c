"""Names beside a chart's dots, placed so that none covers another on any screen."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import product
from typing import Any, NamedTuple

from pages.charts import style

# In pixels, the least that a plot gets. Names that lie apart there only move further apart.
_WIDTH, _HEIGHT = 200, 200
_LINE, _GAP = 18, 3
_WIDEST = 130  # of a name, so that it fits over any dot or to one side of it
_ANCHORS = {"center": 0.5, "left": 0, "right": 1}  # how much of the name lies left of its dot

Range = tuple[float, float]
Dot = tuple[str, float, float]  # its name, x and y


class _Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    def meets(self, other: "_Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.bottom < other.top and other.bottom < self.top

    @property
    def fits(self) -> bool:
        return min(self.left, self.bottom) >= 0 and self.right <= _WIDTH and self.top <= _HEIGHT


def roomy(values: Iterable[float]) -> Range:
    """A range that holds these and 0, with room for a line of text past each end."""
    held = [0, *values]
    margin = 0.14 * (max(held) - min(held)) or 1
    return min(held) - margin, max(held) + margin


def hovering(names: Iterable[str]) -> dict[str, Any]:
    """Arguments for a trace. Plotly reads text as HTML, so names are escaped."""
    return {"text": [escape(name[:60], quote=False) for name in names], "hoverinfo": "text+x+y"}


def placed(dots: Sequence[Dot], named: Iterable[int], xs: Range, ys: Range) -> list[dict[str, Any]]:
    """Annotations for the dots at these places, in turn, where no dot or name is in the way."""
    points = [(_along(x, xs) * _WIDTH, _along(y, ys) * _HEIGHT) for _, x, y in dots]
    taken, labels = [_Box(x, y, x, y) for x, y in points], []
    for place in named:
        (name, x, y), (across, up) = dots[place], points[place]
        short = _shortened(name)
        width = _width(short)
        for above, (anchor, share) in product((True, False), _ANCHORS.items()):
            left, bottom = across - width * share, up - (_LINE + _GAP) * (not above)
            box = _Box(left, bottom, left + width, bottom + _LINE + _GAP)
            if box.fits and not any(map(box.meets, taken)):
                taken.append(box)
                labels.append(_label(short, x, y, above, anchor))
                break
    return labels


def _along(value: float, ends: Range) -> float:
    return (value - ends[0]) / (ends[1] - ends[0])


def _shortened(name: str) -> str:
    cuts = (f"{name[:end].rstrip(' ,(')}…" for end in range(min(len(name), 30), -1, -1))
    return next(text for text in (name, name.partition(", ")[0], *cuts) if _width(text) <= _WIDEST)


def _width(text: str) -> float:
    """No less than it takes at the charts' size of type."""
    wide = sum(letter in "mwMW@%" or not letter.isascii() for letter in text)
    return 4 + 6.5 * len(text) + 2 * sum(map(str.isupper, text)) + 6.5 * wide


def _label(text: str, x: float, y: float, above: bool, anchor: str) -> dict[str, Any]:
    return style.label(
        escape(text, quote=False),
        x,
        y,
        style.INK,
        xanchor=anchor,
        yanchor="bottom" if above else "top",
        yshift=_GAP if above else -_GAP,
    )

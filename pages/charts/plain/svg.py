"""A figure as markup that fits any box and either theme, with no script."""

from collections.abc import Sequence
from functools import lru_cache
from html import escape

from pages.charts.plain import marks
from pages.charts.plain.marks import Area, Bar, Dot, Line, Mark, Named, Place, Stretch, Trail, Words
from pages.charts.style import Figure, Shared

# Only lines and areas stretch with the box; styles/console.css keeps their strokes from it.
_STRETCHED = '<svg viewBox="0 0 100 100" preserveAspectRatio="none">'


def svg(figure: Figure) -> Sequence[str]:
    """In pieces, most of which the charts of one game have in common."""
    return _shared_pieces(figure) if isinstance(figure, Shared) else _pieces(figure)


def _pieces(figure: Figure) -> Sequence[str]:
    layout, traces = figure["layout"], figure["data"]
    scales, opening = (_shared_frame if isinstance(layout, Shared) else _frame)(layout)
    pieces = [opening]
    for trace in traces:
        for mark in marks.traced(trace, scales):
            pieces += _trail(mark) if isinstance(mark, Trail) else (_paint(mark),)
    names = "".join(map(_named, marks.legend(layout, traces)))
    pieces.append(f"</g></svg><p>{names}</p></div>")
    return pieces


def _frame(layout: marks.Layout) -> tuple[marks.Scales, str]:
    scales = marks.scales_of(layout)
    inset = " ".join(f"{layout['margin'][side]}px" for side in "trbl")
    under = "".join(map(_paint, marks.frame(layout, scales)))
    box = f'<div class="gs-drawing" style="inset:{inset}">'
    return scales, f'{box}<svg><g>{under}</g><g class="gs-traces">'


_shared_frame = lru_cache(maxsize=256)(_frame)
_shared_pieces = lru_cache(maxsize=64)(_pieces)


def _trail(trail: Trail) -> tuple[str, ...]:
    earlier, latest, area, line = trail
    (points, dots), under = _stretch(earlier), ""
    if latest:
        points += f" {_point(latest.x, latest.y)}"
    if area:
        (ground, colour), first, last = area, earlier.dots[0], latest or earlier.dots[-1]
        under = _polygon(f"{_point(first.x, ground)} {points} {_point(last.x, ground)}", colour)
    if line:
        under += _polyline(points, *line)
    return under, dots, _paint(latest) if latest else ""


@lru_cache(maxsize=1024)
def _stretch(stretch: Stretch) -> tuple[str, str]:
    """Its points, and its dots."""
    return _points(stretch.dots), "".join(map(_paint, stretch.dots))


@lru_cache(maxsize=4096, typed=True)  # a tap adds a few marks to those that the last tap drew
def _paint(mark: Mark) -> str:
    match mark:
        case Dot(x, y, size, colour, tip, is_hollow):
            place = f'cx="{x:.2f}%" cy="{y:.2f}%" r="{size / 2:g}"'
            place += f' stroke="{colour}" fill-opacity="0"' * is_hollow
            return f'<circle {place} fill="{colour}" data-tip="{escape(tip)}"/>'
        case Bar(x, y, width, height, colour, tip):
            place = f'x="{x:.2f}%" y="{y:.2f}%" width="{width:.2f}%" height="{height:.2f}%"'
            return f'<rect {place} rx="3" fill="{colour}" data-tip="{escape(tip)}"/>'
        case Words(x, y, text, right, down, anchor, size, colour):
            place = f'x="{x:.2f}%" y="{y:.2f}%" dx="{right:g}" dy="{down + 0.35 * size:.1f}"'
            looks = f'text-anchor="{anchor}" font-size="{size}" fill="{colour}"'
            return f"<text {place} {looks}>{escape(text)}</text>"
        case Line(points, colour, width, dash):
            return _polyline(_points(points), colour, width, dash)
        case Area(points, colour):
            return _polygon(_points(points), colour)


def _polyline(points: str, colour: str, width: float, dash: str) -> str:
    return f'{_STRETCHED}<polyline points="{points}" {_stroke(colour, width, dash)}/></svg>'


def _polygon(points: str, colour: str) -> str:
    return f'{_STRETCHED}<polygon points="{points}" fill="{colour}"/></svg>'


def _points(points: Sequence[Place | Dot]) -> str:
    return " ".join([_point(point[0], point[1]) for point in points])


def _point(x: float, y: float) -> str:
    return f"{x:.2f},{y:.2f}"


@lru_cache(maxsize=64)
def _stroke(colour: str, width: float, dash: str) -> str:
    pattern = f' stroke-dasharray="{" ".join(map(str, marks.DASHES[dash]))}"' * (dash != "solid")
    return f'stroke="{colour}" stroke-width="{width}"{pattern}'


def _named(entry: Named) -> str:
    name, colour, dash, has_dot = entry
    line = f'<path d="M0 6h25" {_stroke(colour, 2.5, dash)}/>' if dash else ""
    dot = f'<circle cx="12.5" cy="6" r="3.5" fill="{colour}"/>' * has_dot
    return f'<span><svg width="25" height="12">{line}{dot}</svg>{escape(name)}</span>'

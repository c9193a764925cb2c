"""A figure as markup that fits any box and either theme, with no script."""

import pickle
from collections.abc import Iterable
from functools import lru_cache
from html import escape

from markupsafe import Markup

from pages.charts.plain import marks
from pages.charts.plain.marks import Area, Bar, Dot, Dots, Line, Mark, Named, Place, Words
from pages.charts.style import Figure

# Only lines and areas stretch with the box; styles/console.css keeps their strokes from it.
_STRETCHED = '<svg viewBox="0 0 100 100" preserveAspectRatio="none">'


def svg(figure: Figure) -> Markup:
    layout, traces = figure["layout"], figure["data"]
    scales, opening = _frame(pickle.dumps(layout))
    drawn = "".join([_painted(marks.traced(trace, scales)) for trace in traces])
    names = "".join(map(_named, marks.legend(layout, traces)))
    return Markup(f'{opening}<g class="gs-traces">{drawn}</g></svg><p>{names}</p></div>')


@lru_cache(maxsize=256)  # axes seldom move from one tap to the next
def _frame(frozen: bytes) -> tuple[marks.Scales, str]:
    layout = pickle.loads(frozen)
    scales = marks.scales_of(layout)
    inset = " ".join(f"{layout['margin'][side]}px" for side in "trbl")
    under = _painted(marks.frame(layout, scales))
    return scales, f'<div class="gs-drawing" style="inset:{inset}"><svg><g>{under}</g>'


def _painted(found: Iterable[Mark]) -> str:
    return "".join(map(_paint, found))


@lru_cache(maxsize=4096, typed=True)  # a tap adds a few marks to those that the last tap drew
def _paint(mark: Mark) -> str:
    match mark:
        case Dot(x, y, size, colour, tip, is_hollow):
            place = f'cx="{x:.2f}%" cy="{y:.2f}%" r="{size / 2:g}"'
            place += f' stroke="{colour}" fill-opacity="0"' * is_hollow
            return f'<circle {place} fill="{colour}" data-tip="{escape(tip)}"/>'
        case Dots(dots):
            return _painted(dots)
        case Bar(x, y, width, height, colour, tip):
            place = f'x="{x:.2f}%" y="{y:.2f}%" width="{width:.2f}%" height="{height:.2f}%"'
            return f'<rect {place} rx="3" fill="{colour}" data-tip="{escape(tip)}"/>'
        case Words(x, y, text, right, down, anchor, size, colour):
            place = f'x="{x:.2f}%" y="{y:.2f}%" dx="{right:g}" dy="{down + 0.35 * size:.1f}"'
            looks = f'text-anchor="{anchor}" font-size="{size}" fill="{colour}"'
            return f"<text {place} {looks}>{escape(text)}</text>"
        case Line(points, colour, width, dash):
            looks = _stroke(colour, width, dash)
            return f'{_STRETCHED}<polyline points="{_points(points)}" {looks}/></svg>'
        case Area(points, colour):
            return f'{_STRETCHED}<polygon points="{_points(points)}" fill="{colour}"/></svg>'


def _points(points: tuple[Place, ...]) -> str:
    return " ".join([*_written(points[:-2]), *map(_point, points[-2:])])


@lru_cache(maxsize=512)
def _written(points: tuple[Place, ...]) -> tuple[str, ...]:
    return tuple(map(_point, points))


@lru_cache(maxsize=2048)
def _point(point: Place) -> str:
    return "{:.2f},{:.2f}".format(*point)


@lru_cache(maxsize=64)
def _stroke(colour: str, width: float, dash: str) -> str:
    pattern = f' stroke-dasharray="{" ".join(map(str, marks.DASHES[dash]))}"' * (dash != "solid")
    return f'stroke="{colour}" stroke-width="{width}"{pattern}'


@lru_cache(maxsize=64)
def _named(entry: Named) -> str:
    line = f'<path d="M0 6h25" {_stroke(entry.colour, 2.5, entry.dash)}/>' if entry.dash else ""
    dot = f'<circle cx="12.5" cy="6" r="3.5" fill="{entry.colour}"/>' * entry.has_dot
    return f'<span><svg width="25" height="12">{line}{dot}</svg>{escape(entry.name)}</span>'

"""A link's preview in a chat: its words, over its chart."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from itertools import cycle, pairwise
from math import dist
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw, ImageFont

from pages.charts.plain import marks
from pages.charts.plain.marks import Area, Bar, Dot, Line, Mark, Place, Trail, Words
from pages.charts.style import ACCENT, CARD, LINE, SOFT, Figure

WIDTH, HEIGHT = 1200, 630
_FINE = 2  # drawn this much larger, since Pillow does not smooth edges
_ZOOM = 1.9  # of the chart's own sizes, for a picture that is seen small
_EDGE = 48
_CHART = (_EDGE, 196, WIDTH - _EDGE, HEIGHT - 28)
_NO_CHARACTER = "\uffff"
_ANCHORS = {"start": "lm", "middle": "mm", "end": "rm"}


@dataclass(frozen=True)
class Looks:
    palette: Mapping[str, str]  # by `var(--name)`
    font: Path  # of variable weight


def png(looks: Looks, title: str, headline: str, tone: str, figure: Figure | None) -> bytes:
    """With no figure, the title is the picture."""
    pen = _Pen(looks)
    if figure:
        pen.write((_EDGE, 62), title, 36, SOFT, weight=600)
        pen.write((_EDGE, 132), headline, 64, f"var(--{tone or 'accent'})", weight=700)
        pen.box(_CHART, CARD, 24, LINE)
        pen.chart(figure)
    else:
        pen.box((0, HEIGHT - 24, WIDTH, HEIGHT), ACCENT, 0)
        pen.write((WIDTH / 2, 265), title, 104, ACCENT, "middle", 700)
        pen.write((WIDTH / 2, 375), headline, 44, SOFT, "middle", 600)
    file = BytesIO()
    pen.image.reduce(_FINE).save(file, "PNG", compress_level=3)
    return file.getvalue()


def can_write(looks: Looks, text: str) -> bool:
    """Whether the font has all of its letters. Other signs that it lacks are left out."""
    return all(_has(looks.font, each) for each in text if each.isalnum())


@lru_cache(maxsize=1024)
def _has(file: Path, character: str) -> bool:
    """Pillow does not say, but draws the same box for all that a font lacks."""
    font = ImageFont.truetype(file, 24, layout_engine=ImageFont.Layout.BASIC)
    return bytes(font.getmask(character)) != bytes(font.getmask(_NO_CHARACTER))


class _Pen:
    def __init__(self, looks: Looks) -> None:
        self._looks = looks
        size = (WIDTH * _FINE, HEIGHT * _FINE)
        self.image = Image.new("RGB", size, self._colour("var(--paper)"))
        self._draw = ImageDraw.Draw(self.image, "RGBA")
        self._fonts: dict[tuple[float, int], ImageFont.FreeTypeFont] = {}

    def _colour(self, name: str) -> tuple[int, ...]:
        colour = self._looks.palette.get(name, name)
        # Pillow counts opacity to 255, and CSS to 1.
        return ImageColor.getrgb(re.sub(r"0\.\d+", lambda m: str(int(255 * float(m[0]))), colour))

    def _font(self, size: float, weight: int) -> ImageFont.FreeTypeFont:
        if (size, weight) not in self._fonts:
            self._fonts[size, weight] = ImageFont.truetype(self._looks.font, size * _FINE)
            self._fonts[size, weight].set_variation_by_axes([weight])
        return self._fonts[size, weight]

    def write(
        self,
        at: Place,
        text: str,
        size: float,
        colour: str,
        anchor: str = "start",
        weight: int = 400,
    ) -> float:
        """Smaller, and then shorter, if it would not fit. Returns its width."""
        known = (each for each in text[:200] if each.isspace() or _has(self._looks.font, each))
        room, text = (WIDTH - 2 * _EDGE) * _FINE, " ".join("".join(known).split())
        share = room / max(self._font(size, weight).getlength(text), room)
        font = self._font(int(size * max(share, 0.6)), weight)
        while font.getlength(text) > room:
            text = text[:-2] + "…"
        self._draw.text(_fine([at])[0], text, self._colour(colour), font, _ANCHORS[anchor])
        return font.getlength(text) / _FINE

    def box(self, edges: Sequence[float], colour: str, radius: float, line: str = "") -> None:
        fill, outline = self._colour(colour), self._colour(line or colour)
        corners = [edge * _FINE for edge in edges]
        self._draw.rounded_rectangle(corners, radius * _FINE, fill, outline, _FINE)

    def _dot(self, at: Place, size: float, colour: str) -> None:
        self._draw.circle(_fine([at])[0], size * _ZOOM * _FINE / 2, self._colour(colour))

    def _line(self, points: Sequence[Place], colour: str, width: float, dash: str) -> None:
        pattern = [length * _ZOOM for length in marks.DASHES[dash]]
        for piece in _dashed(points, pattern) if pattern else [points]:
            self._draw.line(_fine(piece), self._colour(colour), int(width * _ZOOM * _FINE), "curve")

    def chart(self, figure: Figure) -> None:
        layout, traces = figure["layout"], figure["data"]
        inset = [14 + _ZOOM * layout["margin"][side] for side in "ltrb"]
        left, top = _CHART[0] + inset[0], _CHART[1] + inset[1]
        plot = (left, top, _CHART[2] - inset[2] - left, _CHART[3] - inset[3] - top)
        scales = marks.scales_of(layout)
        drawn = (mark for trace in traces for mark in marks.traced(trace, scales))
        for mark in (*marks.frame(layout, scales), *drawn):
            self._paint(mark, *plot)
        y = top - 14 * _ZOOM
        for name, colour, dash, has_dot in marks.legend(layout, traces):
            if dash:
                self._line([(left, y), (left + 48, y)], colour, 2.5, dash)
            if has_dot:
                self._dot((left + 24, y), 7, colour)
            left += 84 + self.write((left + 58, y), name, 12 * _ZOOM, SOFT)

    def _paint(self, mark: Mark | Trail, left: float, top: float, wide: float, high: float) -> None:
        def at(x: float, y: float) -> Place:
            return left + x * wide / 100, top + y * high / 100

        match mark:
            case Trail(earlier, latest, area, line):
                dots = [*earlier.dots, *filter(None, [latest])]
                points = tuple((dot.x, dot.y) for dot in dots)
                parts: list[Mark] = [*([Line(points, *line)] if line else []), *dots]
                if area:
                    first, last = ((dots[end].x, area[0]) for end in (0, -1))
                    parts.insert(0, Area((first, *points, last), area[1]))
                for part in parts:
                    self._paint(part, left, top, wide, high)
            case Line(points, colour, width, dash):
                self._line([at(*point) for point in points], colour, width, dash)
            case Area(points, colour):
                self._draw.polygon(_fine([at(*point) for point in points]), self._colour(colour))
            case Dot(x, y, size, colour, _, is_hollow) if size:
                self._dot(at(x, y), size, colour)
                if is_hollow:
                    self._dot(at(x, y), size - 3, CARD)
            case Bar(x, y, width, height, colour):
                self.box((*at(x, y), *at(x + width, y + height)), colour, 3 * _ZOOM)
            case Words(x, y, text, right, down, anchor, size, colour):
                x, y = at(x, y)
                self.write(
                    (x + right * _ZOOM, y + down * _ZOOM), text, size * _ZOOM, colour, anchor
                )


def _fine(points: Sequence[Place]) -> list[Place]:
    return [(x * _FINE, y * _FINE) for x, y in points]


def _dashed(points: Sequence[Place], pattern: Sequence[float]) -> Iterator[Sequence[Place]]:
    lengths = cycle(pattern)
    left, is_ink = next(lengths), True
    for here, end in pairwise(points):
        while (rest := dist(here, end)) > 1e-6:
            share = min(left / rest, 1)
            there = (here[0] + share * (end[0] - here[0]), here[1] + share * (end[1] - here[1]))
            if is_ink:
                yield here, there
            here, left = there, left - rest
            if left <= 0:
                left, is_ink = next(lengths), not is_ink

"""Where a value lies along an axis, and the axis's ticks."""

from collections.abc import Iterable, Mapping
from math import ceil, floor, log10
from typing import Any

from gameshow_core.text.words import money, percent, short_money


class Scale:
    """Places are percents of the plot, from its left or its top."""

    def __init__(self, axis: Mapping[str, Any], is_upright: bool) -> None:
        self.axis = axis
        self.low, self.high = axis["range"]
        start, end = (100 * each for each in axis.get("domain", (0, 1)))
        self.start, self.end = (100 - start, 100 - end) if is_upright else (start, end)
        self.unit = (self.end - self.start) / (self.high - self.low)
        self._sign, self._is_chance = axis.get("tickprefix"), "%" in axis.get("tickformat", "")

    def __call__(self, value: float) -> float:
        return float(self.start + (value - self.low) * self.unit)

    def along(self, share: float) -> float:
        return float(self.start + share * (self.end - self.start))

    def words(self, value: float) -> str:
        if self._sign:
            return money(value, self._sign)
        return percent(value) if self._is_chance else f"{value:g}"

    def ticks(self) -> Iterable[tuple[float, str]]:
        values = self.axis.get("tickvals") or self._round_values()
        return zip(values, self.axis.get("ticktext") or map(self._short, values), strict=True)

    def _round_values(self) -> list[float]:
        rough = (self.high - self.low) / self.axis.get("nticks", 6)
        decade = 10 ** floor(log10(rough))
        step = self.axis.get("dtick") or next(n * decade for n in (2, 5, 10) if n * decade >= rough)
        return [n * step for n in range(ceil(self.low / step), floor(self.high / step + 1e-9) + 1)]

    def _short(self, value: float) -> str:
        if self._sign:
            return short_money(value, self._sign)
        return f"{100 * value:.4g}%" if self._is_chance else f"{value:g}"

"""Numbers as links write them."""

import re
from collections.abc import Iterable
from math import inf
from numbers import Integral
from typing import Any

import numpy as np

_DECIMAL = re.compile(r"-?([0-9]+\.?[0-9]*|\.[0-9]+)")


MINUS = "−"  # keeps a negative item, which will be refused, from splitting its list


def decimal(text: str) -> float | None:
    """A plain number. Unlike `float`, it takes no nan, infinity or exponent."""
    return float(text) + 0.0 if _DECIMAL.fullmatch(text) else None


def plain(number: float) -> str:
    """The shortest text that `decimal` reads back as the same number."""
    text = repr(float(number))  # as short, and far quicker, but it may have an exponent
    return (
        np.format_float_positional(float(number), trim="-")
        if "e" in text
        else text.removesuffix(".0")
    )


def joined(numbers: Iterable[float]) -> str:
    return "-".join(plain(number).replace("-", MINUS) for number in numbers)


def split(text: str) -> list[str]:
    return [item.strip() for item in text.split("-") if item.strip()]


def real(value: Any) -> Any:
    """A Fraction, a Decimal or one of NumPy's numbers as an int or a float. All else stays."""
    if type(value) in (int, float, bool) or isinstance(value, str | complex):
        return value
    try:
        if hasattr(value, "__float__"):
            return int(value) if isinstance(value, Integral) else float(value)
    except OverflowError:
        return inf if value > 0 else -inf
    except (TypeError, ValueError):  # an array, or a signalling nan
        pass
    return value

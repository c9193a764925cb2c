"""A utility's `mix` and `sure` for the twins, which ask for one small gamble at a time."""

from functools import lru_cache
from math import fsum

from gameshow_core.model.utility import Money, Utility


@lru_cache(2**12)
def sure(utility: Utility, payout: float) -> float:
    return float(utility.sure(payout))


@lru_cache(2**12)
def mix(utility: Utility, values: tuple[float, ...], chances: tuple[float, ...] = ()) -> float:
    """Equally likely, unless `chances` says otherwise. NumPy is left out where a mean will do."""
    chances = chances or (1 / len(values),) * len(values)
    if min(values) == max(values):
        return values[0]
    if utility.is_chance or isinstance(utility, Money):
        return fsum(value * chance for value, chance in zip(values, chances, strict=True))
    return float(utility.mix(values, chances))

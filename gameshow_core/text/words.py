"""Numbers as a viewer reads them."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil

MoneyText = Callable[[float], str]  # writes an amount in the viewer's currency

CURRENCIES = {"usd": "$", "gbp": "£", "eur": "€"}


class Shown(str):
    """A rounded figure, which keeps its exact number for a table's download."""

    exact: float


def standing_for(words: str, exact: float) -> Shown:
    shown = Shown(words)
    shown.exact = float(exact)
    return shown


def needs_cents(amount: float) -> bool:
    """Whether an amount has cents, and is small enough for them to matter."""
    size = round(abs(amount), 2)
    return size < 100 and size != round(size)


@lru_cache(maxsize=4096)  # a chart's points are written again after every tap
def money(amount: float, sign: str = "$") -> str:
    minus = "−" if round(amount, 2) < 0 else ""
    return standing_for(f"{minus}{sign}{abs(amount):,.{2 * bool(needs_cents(amount))}f}", amount)


def to_the_cent(amount: float, sign: str = "$") -> str:
    return f"{'−' * (round(amount, 2) < 0)}{sign}{abs(amount):,.2f}".removesuffix(".00")


def at_least(amount: float, sign: str = "$") -> str:
    """A threshold, rounded up so that the amount shown is enough."""
    return to_the_cent(amount, sign) if needs_cents(amount) else money(ceil(amount), sign)


def short_money(amount: float, sign: str = "$") -> str:
    """Three figures at most, for a key or an axis: $85.2k."""
    rounded = float(f"{amount:.3g}")
    for unit, suffix in ((1e9, "B"), (1e6, "M"), (1e3, "k")):
        if rounded >= unit:
            return f"{sign}{rounded / unit:g}{suffix}"
    return money(amount, sign)


def percent(chance: float, digits: int = 1) -> str:
    """Never rounds an open question to 0% or 100%."""
    return standing_for(_percent(chance, digits), chance)


def _percent(chance: float, digits: int) -> str:
    if chance <= 0 or chance >= 1 - 1e-12:
        return f"{chance:.0%}"
    step = 10.0**-digits
    if 100 * chance < step / 2:
        return f"<{step:.{digits}f}%"
    if 100 * chance >= 100 - step / 2:
        return f">{100 - step:.{digits}f}%"
    return f"{chance:.{digits}%}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def sentence(words: str) -> str:
    """With a full stop, unless it has an end of its own."""
    return words if not words or words.endswith((".", "?", "!")) else f"{words}."


def listed(items: Sequence[str], joint: str = "or") -> str:
    return f" {joint} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def worth(figure: str, is_chance: bool) -> str:
    """ "worth $69,616", or "62.8% chance": only a sure amount is a worth."""
    return f"{figure} chance" if is_chance else f"worth {figure}"


def chances(gap: str) -> str:
    """A difference of two percents is itself a chance, gained or lost. "Points" are a quiz's."""
    return gap.replace("%", "% chance")

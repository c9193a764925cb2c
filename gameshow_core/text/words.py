"""Numbers as a viewer reads them."""

from collections.abc import Callable

MoneyText = Callable[[float], str]  # writes an amount in the viewer's currency

CURRENCIES = {"usd": "$", "gbp": "£", "eur": "€"}


def money(amount: float, sign: str = "$") -> str:
    """Whole units, with cents only where an amount is small enough for them to matter."""
    size = round(abs(amount), 2)
    digits = 2 if size < 100 and size != round(size) else 0
    return f"{'−' if amount < 0 and size else ''}{sign}{abs(amount):,.{digits}f}"


def to_the_cent(amount: float, sign: str = "$") -> str:
    return f"{sign}{amount:,.2f}".removesuffix(".00")


def short_money(amount: float, sign: str = "$") -> str:
    """Three figures at most, for a key or an axis: $85.2k."""
    rounded = float(f"{amount:.3g}")
    for unit, suffix in ((1e9, "B"), (1e6, "M"), (1e3, "k")):
        if rounded >= unit:
            return f"{sign}{rounded / unit:g}{suffix}"
    return money(amount, sign)


def percent(chance: float, digits: int = 1) -> str:
    """Never rounds an open question to 0% or 100%."""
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

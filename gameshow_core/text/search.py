"""Finding a game by its name, as people type one."""

import re
from contextlib import suppress
from datetime import datetime

_DATES = ("%Y-%m-%d", "%d/%m/%Y", "%d.%m.%Y", "%b %d %Y", "%B %d %Y")


def finder(typed: str) -> re.Pattern[str]:
    """Its words in a row. A word may be cut short, but a number is whole: 2 is not 12 or 2005."""
    typed = re.sub(r"(?<=\d)(st|nd|rd|th)\b|,", " ", typed, flags=re.IGNORECASE)
    typed = " ".join(typed.split())
    for form in _DATES:
        with suppress(ValueError):
            day = datetime.strptime(typed, form)
            return re.compile(f"{_pattern(typed)}|{_pattern(f'{day:%d %B %Y}')}", re.IGNORECASE)
    return re.compile(_pattern(typed), re.IGNORECASE)


def _pattern(typed: str) -> str:
    words = (
        rf"(?<!\d)0*{word.lstrip('0') or 0}(?!\d)(?:st|nd|rd|th)?"
        if word.isdecimal()
        else rf"{word}[^\W\d]*+"
        for word in re.findall(r"\d+|[^\W\d]+", typed)
    )
    return r"\W*".join(words) or re.escape(typed)

"""A log that cannot be read at a glance, and whose length tells nothing. It is no secret.

The log is padded with `-`, and each letter moved along the alphabet by a stream that starts from
its checksum, which ends the text and shows up a link cut short. The browser has a twin of this,
static/game/seal.js.
"""

import re
from collections.abc import Iterator

import numpy as np

from gameshow_core.errors import BadParameter

_PLAIN = "abcdefghijklmnopqrstuvwxyz0123456789.-"
_SEALED = "abcdefghijklmnopqrstuvwxyz0123456789_-"
_CHECK_DIGITS = 5
_MODULUS = 36**_CHECK_DIGITS - 7  # a prime, and small enough for JavaScript's numbers
DAMAGED = "The sealed game in this link is cut short or damaged. Ask for the whole link again."


def _checksum(text: str) -> int:
    total = 1
    for letter in text:
        total = (total * 41 + _PLAIN.index(letter) + 1) % _MODULUS
    return total


def _stream(seed: int) -> Iterator[int]:
    while True:
        seed = (seed * 48_271 + 1) % _MODULUS
        yield seed


def _moved(text: str, source: str, target: str, seed: int, way: int) -> str:
    steps = zip(text, _stream(seed), strict=False)
    return "".join(target[(source.index(each) + way * step) % len(target)] for each, step in steps)


def seal(log: str, length: int) -> str:
    """Padded to a multiple of `length`."""
    text = re.sub("[^a-z0-9-]", ".", log.lower())
    text += "-" * (-len(text) % length)
    check = _checksum(text)
    return _moved(text, _PLAIN, _SEALED, check, 1) + np.base_repr(check, 36).lower().zfill(
        _CHECK_DIGITS
    )


def unseal(text: str) -> str:
    if found := re.fullmatch(f"([a-z0-9_-]+)([a-z0-9]{{{_CHECK_DIGITS}}})", text.lower()):
        check = int(found[2], 36)
        log = _moved(found[1], _SEALED, _PLAIN, check, -1)
        if _checksum(log) == check:
            return log.rstrip("-")
    raise BadParameter("link", DAMAGED)

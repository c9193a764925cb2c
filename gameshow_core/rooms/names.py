"""Players' names, in any script. Two that look the same on a scoreboard are the same."""

import re
import unicodedata
from collections.abc import Iterable

from gameshow_core import limits
from gameshow_core.compute.memory import memo
from gameshow_core.errors import BadInput

CONTESTANTS_NAME = "Contestant"  # on every scoreboard
_TURNS_TEXT = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# What Unicode has a screen ignore, besides the category Cf. Tags count: they tell flags apart.
_IGNORED = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8\U0001d159"
    "\U000e0000-\U000e0fff]"
)
_FLAG = re.compile("(\U0001f3f4[\U000e0061-\U000e007a]+\U000e007f)")
_BLANK_BRAILLE = "\u2800"
# Letters that fonts draw as these Latin ones.
_TWINS = {
    "CYRILLIC CAPITAL": "A=A,VE=B,IE=E,KA=K,EM=M,EN=H,O=O,ER=P,ES=C,TE=T,HA=X,DZE=S,JE=J,"
    "STRAIGHT U=Y,BYELORUSSIAN-UKRAINIAN I=I",
    "CYRILLIC SMALL": "A=a,IE=e,O=o,ER=p,ES=c,U=y,HA=x,DZE=s,JE=j,SHHA=h,"
    "BYELORUSSIAN-UKRAINIAN I=i",
    "GREEK CAPITAL": "ALPHA=A,BETA=B,EPSILON=E,ZETA=Z,ETA=H,IOTA=I,KAPPA=K,MU=M,NU=N,OMICRON=O,"
    "RHO=P,TAU=T,UPSILON=Y,CHI=X",
    "GREEK SMALL": "OMICRON=o,NU=v",
}
_AS_LATIN = {
    ord(unicodedata.lookup(f"{script} LETTER {pair[:-2]}")): pair[-1]
    for script, pairs in _TWINS.items()
    for pair in pairs.split(",")
}


def read_name(text: str) -> str:
    """On one line, with nothing that would turn the text around it."""
    name = "".join(
        letter
        for letter in " ".join(unicodedata.normalize("NFC", text).split())
        if unicodedata.category(letter) not in ("Cc", "Cs")
        and unicodedata.bidirectional(letter) not in _TURNS_TEXT
    )
    if len(name) > limits.NAME_LENGTH:
        raise BadInput(f"A name has at most {limits.NAME_LENGTH} characters.")
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in _seen(name)):
        raise BadInput("Type a name to play under.")
    return name


def is_taken(name: str, others: Iterable[str]) -> bool:
    return any(_looks(name) & _looks(other) for other in others)


def _seen(name: str) -> str:
    parts = _FLAG.split(unicodedata.normalize("NFKD", name).replace(_BLANK_BRAILLE, " "))
    parts[::2] = [
        "".join(x for x in _IGNORED.sub("", part) if unicodedata.category(x) != "Cf")
        for part in parts[::2]
    ]
    return " ".join("".join(parts).split())


@memo(4096)  # each newcomer is held against the whole room
def _looks(name: str) -> frozenset[str]:
    """Two, since a capital may pass for a Latin letter where its small form does not."""
    seen = _seen(name)
    forms = (seen, seen.translate(_AS_LATIN))
    return frozenset(unicodedata.normalize("NFKD", each.casefold()) for each in forms)

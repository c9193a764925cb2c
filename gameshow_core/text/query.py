"""A link's query, read once: what chats, mail and redirects did to it is undone or named."""

import re
from collections.abc import ItemsView, Iterable, Iterator, Mapping, Sequence
from html.entities import codepoint2name
from urllib.parse import parse_qsl, unquote, urlencode

from gameshow_core import limits
from gameshow_core.errors import BadParameter

CHAT_DEBRIS = ".()[]{}<> \t\r\n"
TOO_LONG = f"The link is longer than the limit of {limits.LINK_LENGTH:,} characters."
CUT_SHORT = "The link has been cut short at its “…”. Copy the whole link, not the text shown."
TRAILS_OFF = "The link ends in “...”. If it was cut short there, part of the game is missing."

_AMP = r"(?:amp;|#0*38;|#x26;)"
_NAME = r"(?=[a-z_][a-z0-9_]*=)"
# Mail reads the start of `&currency=` as an entity, and leaves `¤cy=`.
_ENTITIES = {chr(code): name for code, name in codepoint2name.items() if code > 127}
_SWALLOWED = re.compile(f"([{''.join(_ENTITIES)}])(?=[a-zA-Z0-9_]*=)")
_ESCAPED_JOIN = re.compile(rf"(?:&{_AMP}+|\?+){_NAME}", re.IGNORECASE)
_ANY_JOIN = re.compile(rf"(?:&{_AMP}*|\?+){_NAME}", re.IGNORECASE)
_PLAIN_NAME, _PLAIN_VALUE = re.compile(r"[a-z0-9_-]+"), re.compile(r"[A-Za-z0-9_.-]*")
_CUT_NAME, _CUT_VALUE = re.compile(r"…|\.{3}"), re.compile(r"…|[-=_%]\.{3,}$")
_LEFTOVER = re.compile(rf"^(?:{_AMP}|[?\s])+")

Pairs = Iterable[tuple[str, str]]


class Query(Mapping[str, str]):
    """Immutable. Names are in lower case and values as typed; an empty value counts as missing."""

    def __init__(self, source: str | Mapping[str, str] | Pairs = ()) -> None:
        if isinstance(source, str):
            source = parse_qsl(source, keep_blank_values=True)
        given = list(source.items() if isinstance(source, Mapping) else source)
        too_long = sum(len(name) + len(value) + 2 for name, value in given) > limits.LINK_LENGTH
        pairs = [] if too_long else _all_untangled(given)
        ending = "=".join(pairs[-1]).removesuffix("=").rstrip(CHAT_DEBRIS[1:]) if pairs else ""
        if pairs:
            pairs[-1] = (pairs[-1][0], pairs[-1][1].rstrip(CHAT_DEBRIS))
        self._values = {name: value for name, value in dict(pairs).items() if value}
        self._given: dict[str, list[str]] = {}
        for name, value in pairs:
            self._given.setdefault(name, []).append(value)
        # Full stops after a whole value may just end a sentence; anywhere else they are a cut.
        cut = _CUT_VALUE.search(ending) or _CUT_NAME.search(" ".join(self._given))
        self._fault = TOO_LONG if too_long else CUT_SHORT if cut else ""
        self._trails_off = ending.endswith("...") and not cut

    @property
    def problems(self) -> tuple[BadParameter, ...]:
        """What is wrong with the link as a whole."""
        return (BadParameter("link", self._fault),) if self._fault else ()

    @property
    def doubt(self) -> str:
        """A warning to show beside a game that may be only the start of the one meant."""
        return TRAILS_OFF if self._trails_off else ""

    def every(self, name: str) -> Sequence[str]:
        """Each value that a name was given. The last is the one in the mapping."""
        return self._given.get(name, ())

    def __getitem__(self, name: str) -> str:
        return self._values[name]

    def __contains__(self, name: object) -> bool:
        return name in self._values  # the default would raise and catch

    def items(self) -> ItemsView[str, str]:
        return self._values.items()

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __repr__(self) -> str:
        return f"Query({query(self)!r})"


def _all_untangled(given: Pairs) -> list[tuple[str, str]]:
    pairs = []
    for name, value in given:
        if _PLAIN_NAME.fullmatch(name) and _PLAIN_VALUE.fullmatch(value):  # as nearly all are
            pairs.append((name, value))
        else:
            pairs += _untangled(name, value)
    return pairs


def _untangled(name: str, value: str) -> Iterator[tuple[str, str]]:
    """The parameters that have been run together into one."""
    whole = f"{name}={value}" if value else name
    first, *swallowed = _SWALLOWED.split(whole)
    restored = (
        _ENTITIES[sign] + rest for sign, rest in zip(swallowed[::2], swallowed[1::2], strict=True)
    )
    for part in (first, *restored):
        head, _, rest = part.partition("=")
        # A bare & is a join only where it cannot be someone's text: our links begin with these.
        joins = _ANY_JOIN if "=" in name or head.lower() in ("v", "currency") else _ESCAPED_JOIN
        nested = re.search("[=/]", _ANY_JOIN.split(rest)[0])  # the value is a link of its own
        for piece in [part] if nested else joins.split(part):
            head, _, rest = piece.partition("=")
            if piece:
                yield _LEFTOVER.sub("", head.lower()).strip(), rest.strip()


def query(values: Mapping[str, str]) -> str:
    """`currency` goes first: after an `&`, mail would take it for an entity."""
    return urlencode(sorted(values.items(), key=lambda item: item[0] != "currency"))


def split_link(link: str) -> tuple[str, Query]:
    """The last part of a link's path, in lower case, and its query."""
    link = re.sub("&(?:amp;)*#(?:0*38|x26);", "&", link).partition("#")[0]
    path, _, text = link.partition("?")
    name = unquote(path.lstrip(CHAT_DEBRIS)).rstrip(CHAT_DEBRIS + "/").rpartition("/")[2]
    return name.lower(), Query(text)

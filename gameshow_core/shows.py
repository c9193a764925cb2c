"""The registry of shows, and which of them a link names. docs/links.md is the contract."""

import re
from urllib.parse import unquote

from gameshow_core import deal, go_big, higher_lower, jeopardy, limits, lucky13, showdown
from gameshow_core.errors import BadInput, quoted
from gameshow_core.model.show import Show
from gameshow_core.play import episode
from gameshow_core.text.query import TOO_LONG, Query, split_link

SHOWS: dict[str, Show] = {
    each.SHOW.name: each.SHOW for each in (lucky13, higher_lower, go_big, deal, showdown, jeopardy)
}
_WRAPPINGS = 3


def read_link(link: str) -> episode.Episode:
    """Raises BadInput for a bad show or parameter. Events are judged when they are replayed."""
    return episode.read_episode(*open_link(link)).checked()


def open_link(link: str) -> tuple[Show, Query]:
    """The show and the query, from inside a redirect if need be."""
    if len(link) > limits.LINK_LENGTH:
        raise BadInput(TOO_LONG)
    links = [link]
    for _ in range(_WRAPPINGS + 1):
        for name, query in map(split_link, links):
            if name in SHOWS:
                return SHOWS[name], query
        links = [inner for outer in links for inner in _wrapped_in(outer)]
    name = quoted(split_link(link)[0])
    raise BadInput(f"The link's show must be one of {', '.join(SHOWS)}, not {name}.")


def _wrapped_in(link: str) -> list[str]:
    if "?" not in link:
        return [unquote(link)]
    # Only a link that was encoded whole: one that was not has lost all after its first &.
    values = (pair.partition("=")[2] for pair in link.partition("?")[2].split("&"))
    return [unquote(value) for value in values if re.fullmatch("[^=?]*%(25)?3[Ff][^=?]*", value)]

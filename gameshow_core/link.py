"""Reading links, the save format. `Episode.link` writes them; docs/links.md is the contract."""

from urllib.parse import unquote

from gameshow_core import limits
from gameshow_core.errors import BadInput, MalformedEvent, quoted
from gameshow_core.model.rules import Rules, State
from gameshow_core.model.show import Show
from gameshow_core.model.utility import read_utility
from gameshow_core.play.episode import VERSION, Episode
from gameshow_core.shows import SHOWS
from gameshow_core.text import words
from gameshow_core.text.numbers import decimal, split
from gameshow_core.text.query import CHAT_DEBRIS, TOO_LONG, Params


def read_link(link: str) -> Episode:
    """Raises BadInput for a bad show or parameter. Events are judged when they are replayed."""
    if len(link) > limits.LINK_LENGTH:
        raise BadInput(TOO_LONG)
    path = link.partition("#")[0].partition("?")[0].lstrip(CHAT_DEBRIS)
    name = unquote(path).rstrip(CHAT_DEBRIS + "/").rpartition("/")[2].lower()
    if name not in SHOWS:
        raise BadInput(f"The link's show must be one of {', '.join(SHOWS)}, not {quoted(name)}.")
    params = link_params(link)
    episode = read_episode(SHOWS[name], params)
    params.check()
    return episode


def link_params(link: str) -> Params:
    return Params.from_query(link.partition("#")[0].rstrip(CHAT_DEBRIS).partition("?")[2])


def read_episode(show: Show, params: Params) -> Episode:
    """As much of the game as can be read; what cannot is left in `params.problems`."""
    _check_version(params)
    rules = show.read_rules(params)
    log = split(params.text("log"))
    if len(log) > limits.EVENTS:
        message = f"log has {len(log)} events, past the limit of {limits.EVENTS}."
        log = log[: limits.EVENTS]
        params.refuse("log", message, "-".join(log))
    at = params.whole("at", len(log), 0, limits.EVENTS)
    practice = params.whole("practice", -1, 0, limits.SEED)
    return Episode(
        show=show,
        rules=rules,
        utility=read_utility(params),
        log=tuple(_spelled(rules, text) for text in log),
        currency=params.choice("currency", words.CURRENCIES, show.currency),
        view=params.choice("view", show.views, "live"),
        at=at if at < len(log) else None,
        practice=practice if practice >= 0 else None,
    )


def _check_version(params: Params) -> None:
    text = params.text("v", str(VERSION))
    version = decimal(text)
    if version is not None and version > VERSION:
        params.refuse(
            "v", f"v={text[:20]} is a newer link format than this app reads (v={VERSION})."
        )
    elif version != VERSION:
        params.refuse("v", f"v must be {VERSION}, the link format's version, not {quoted(text)}.")


def _spelled(rules: Rules[State], text: str) -> str:
    try:
        return rules.spell(text)
    except MalformedEvent:
        return text  # stays in the log, where the replay flags it

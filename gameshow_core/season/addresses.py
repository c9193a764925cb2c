"""The game that a row's link cell means: its text, or the hyperlink behind it."""

import re
from contextlib import suppress

from gameshow_core.errors import BadInput, BadParameter, quoted
from gameshow_core.play.episode import Episode, read_episode
from gameshow_core.play.season_hook import Row
from gameshow_core.shows import open_link

_CUT_BEFORE_LOG = re.compile(r"[?&]lo?g?$", re.IGNORECASE)
_HINT = "The cell must hold the whole link, as its text or as its hyperlink in an xlsx file."


def linked_game(row: Row) -> Episode:
    text, hyperlink = row.cells.get("link", ""), row.hyperlink
    if (hyperlink or text).startswith("="):
        raise BadInput(f"The formula {quoted(hyperlink or text)} cannot be followed. {_HINT}")
    if not hyperlink:
        return _read(text)
    shown, behind = _if_a_game(text), _if_a_game(hyperlink)
    if not behind:
        # Of a label and an address that is no game's, the address is the one to mend.
        return shown or _read(hyperlink)
    if not shown or _goes_on(hyperlink, text) or shown.link == behind.link:
        return behind
    if _goes_on(text, hyperlink):  # a spreadsheet keeps the hyperlink when the text is added to
        return shown
    raise BadInput(
        f"The cell shows {quoted(shown.link)}, but its hyperlink is another game, "
        f"{quoted(behind.link)}. Remove one of them."
    )


def _goes_on(link: str, start: str) -> bool:
    """Whether one link is another with more at its end, whatever their hosts."""
    return link.rpartition("/")[2].startswith(start.rstrip("/").rpartition("/")[2])


def _if_a_game(link: str) -> Episode | None:
    with suppress(BadInput):
        return _read(link)
    return None


def _read(link: str) -> Episode:
    try:
        show, query = open_link(link)
        if query.doubt:  # a lone game can be shown with a doubt beside it; a rank cannot
            raise BadInput(query.doubt)
        if _CUT_BEFORE_LOG.search(link):
            raise BadInput("The link has been cut short before its events.")
        return read_episode(show, query).checked()
    except BadInput as error:
        # A bad parameter is at least in a whole link; the rest may be a hyperlink's label.
        if isinstance(error, BadParameter) and error.name != "link":
            raise
        raise BadInput(f"{error} {_HINT}") from None

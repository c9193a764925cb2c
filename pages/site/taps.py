"""A tap on the live view, answered with no run. It sends what frame.py would draw."""

from gameshow_core.compute.work import patience
from gameshow_core.errors import BadInput
from gameshow_core.play.replay import Replay
from gameshow_core.text.query import Query
from pages.live.console import Console
from pages.live.view import answer, chosen_panel
from pages.site import load
from pages.site.ahead import Link, packed
from pages.site.glance import live_view_of, open_link
from pages.site.reading import Opened
from pages.site.shell import shell_of
from pages.widgets.host.shortcut import Pairs, Parts, Send

_PATIENCE = 0.15  # seconds, after which a run takes over, as it can show progress


def is_plain(console: Console, opened: Opened) -> bool:
    """Whether there is nothing below the live view."""
    return not (opened.share or chosen_panel(console))


class Taps:
    """One viewer's, on one show's page."""

    def __init__(self, page: str, viewer: str) -> None:
        self._page, self._viewer = page, viewer
        self._drawn: Link | None = None
        self._game: Replay | None = None  # which the next link is likely to carry on

    def ahead(self, console: Console, opened: Opened, link: Link) -> dict[str, object]:
        before, self._drawn, self._game = self._drawn, link, console.game.shelved()
        return packed(console, opened, link, before, load.is_crowded(self._viewer))

    def answer(self, pairs: Pairs, send: Send) -> Parts | None:
        try:
            with load.counted(self._viewer):
                return self._answer(Query(pairs), dict(pairs), send)
        except (TimeoutError, BadInput):
            return None

    def _answer(self, query: Query, link: Link, send: Send) -> Parts | None:
        opened = open_link(self._page, query)
        if not (live := live_view_of(opened, query)):
            return None
        with patience(_PATIENCE):
            earlier, self._game = self._game, None  # so that its solver is used once, by one thread
            if not is_plain(console := live.console(opened.page, earlier), opened):
                return None
            send({"shell": shell_of(opened, query, link), "console": answer(console, link)})
            while not console.is_whole:
                console.finish()
                console = live.console(opened.page, console.game)
                send({"console": answer(console, link)})
        return {"ahead": self.ahead(console, opened, link)}

"""The screen that each key would lead to, sent after the answer so that a tap need not wait.

Each is what `open_page` makes of the link that the key would write. The browser shows one only
when its address is that link (static/draw/ahead.js).
"""

import json
import zlib
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from threading import Lock
from time import thread_time

from cachetools import LRUCache

from gameshow_core.compute.work import patience
from gameshow_core.errors import BadInput
from gameshow_core.text.numbers import split
from gameshow_core.text.query import Query
from pages.live.console import Console
from pages.live.pad import keys_of
from pages.site.reading import RETYPED, Opened, one_further, open_page
from pages.widgets.markup import Pieces
from pages.widgets.page import Page

Link = dict[str, str]

_SECONDS = 0.1  # of the processor's, after which the remaining keys wait for the server
_shared: LRUCache[object, str] = LRUCache(4 * 2**20, getsizeof=len)
_lock = Lock()


def packed(
    console: Console,
    opened: Opened,
    link: Link,
    before: Link | None = None,
    is_crowded: bool = False,
) -> dict[str, object]:
    """Empty where a viewer's keys do not simply record, or what they lead to is a surprise."""
    page, viewer, real = opened.page, opened.page.viewer, opened.real
    is_hiding = viewer.is_behind or opened.is_sealed or (real and real.at is not None)
    is_special = viewer.correcting or viewer.is_following or page.episode.practice is not None
    if is_hiding or is_special or page.problems:
        return {}
    if viewer.along:  # no screen, but keys to go on recording with
        return {"page": page.name, "query": link, "deflated": _deflated(console, [])}
    # The browser keeps what it has been shown, so after a tap it has Undo's screen already.
    is_undo_known = before == link | _undone(console, link)
    key = (page.name, frozenset(link.items()), is_undo_known)
    with _lock:
        deflated = _shared.get(key)
    if not deflated:
        if is_crowded:  # answering comes first
            return {}
        undone = {} if is_undo_known else _undone(console, link)
        spent = {RETYPED.name: ""} if viewer.retyped else {}
        changes = [each | spent for each in (*_tapped(console, link), undone) if each]
        screens, is_whole = _screens(console, opened, link, changes)
        deflated = _deflated(console, screens)
        if is_whole:
            with _lock:
                _shared[key] = deflated
    return {"page": page.name, "query": link, "deflated": deflated}


def _tapped(console: Console, link: Link) -> Iterator[Link]:
    """What the keys that are lit would change in the link, the advised one first."""
    keys = [
        key for key in keys_of(console.scene.keys) if not (key.action or key.dim or key.disabled)
    ]
    log = split(link.get("log", ""))
    for key in sorted(keys, key=lambda key: not key.best):
        if key.event:
            yield {"log": "-".join([*log, key.event])}
        elif key.rating and (tally := console.page.episode.show.tally):
            yield {tally.name: tally.with_one_more(link.get(tally.name, ""), key.rating)}


def _undone(console: Console, link: Link) -> dict[str, str]:
    if log := split(link.get("log", "")):
        return {"log": "-".join(log[:-1])}
    tally = console.page.episode.show.tally
    if tally and (items := link.get(tally.name)):
        return {tally.name: tally.with_one_less(items)}
    return {}


def _screens(
    console: Console, opened: Opened, link: Link, changes: list[Link]
) -> tuple[list[tuple[Link, Pieces]], bool]:
    """Those that are quickly made, and whether that is all of them."""
    found: list[tuple[Link, Pieces]] = []
    until = thread_time() + _SECONDS
    with suppress(TimeoutError, BadInput), patience(_SECONDS):
        for change in changes:
            if then := _opened(opened, link, change):
                game = console.game.on_to(then.episode)
                if isinstance(game.moments, tuple):  # none is pending
                    found.append((change, Console(console.view, then, game).first_screen))
            if thread_time() > until:
                break
    return found, len(found) == len(changes)


def _opened(opened: Opened, link: Link, change: Link) -> Page | None:
    before, _, event = change.get("log", "").rpartition("-")
    if event and before == "-".join(opened.whole.log) and (page := one_further(opened, event)):
        return page
    then = open_page(opened.page.name, Query(link | change), lambda _: opened.view)
    return None if then.action or then.page.problems else then.page


def _deflated(console: Console, screens: list[tuple[Link, Pieces]]) -> str:
    """Screens differ little from each other, so each is a list of pieces that are sent once."""
    pads, pieces = console.spare_pads(), defaultdict[str, int](count().__next__)
    drawn = [*(screen for _, screen in screens), *pads.values()]
    contents = {
        "changes": [change for change, _ in screens],
        "stages": list(pads),
        "screens": [list(map(pieces.__getitem__, each)) for each in drawn],
    }
    text = "\0".join([json.dumps(contents), *[str.replace(each, "\0", "") for each in pieces]])
    return b64encode(zlib.compress(text.encode(), 1)).decode()

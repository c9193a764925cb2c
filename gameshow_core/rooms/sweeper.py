"""Deleting idle rooms for as long as a server runs, whether or not anyone uses a room."""

import logging
import threading
import time
from functools import cache

from gameshow_core.rooms.location import configured_url, may_hold_rooms

_EVERY, _AGAIN = 3600, 60  # seconds until the next sweep, and after one that failed


@cache
def keep_swept() -> None:
    threading.Thread(target=_run, name="Rooms sweeper", daemon=True).start()


def _run() -> None:
    url = configured_url()
    while not may_hold_rooms(url):
        time.sleep(_EVERY)
    # Only now, so that a site without rooms never loads SQLAlchemy.
    from gameshow_core.rooms.database import Database, Unavailable
    from gameshow_core.rooms.store import Store

    store = Store(Database(url))
    while True:
        try:
            store.sweep()
        except Exception as error:
            if not isinstance(error, Unavailable):  # whose cause is in the log already
                logging.getLogger(__name__).exception("Idle rooms could not be deleted.")
            time.sleep(_AGAIN)
        else:
            time.sleep(_EVERY)

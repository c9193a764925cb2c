"""The one store, reader and writer that all visitors of this process share."""

from functools import partial

from gameshow_core.rooms.audience import Audience
from gameshow_core.rooms.database import Database
from gameshow_core.rooms.location import configured_url
from gameshow_core.rooms.reader import Reader
from gameshow_core.rooms.store import Store
from gameshow_core.rooms.writer import Writer

STORE = Store(Database(configured_url()))
AUDIENCE = Audience(partial(Reader, STORE))
WRITER = Writer(AUDIENCE.reader.poke)

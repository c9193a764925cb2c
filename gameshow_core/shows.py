"""The registry: one line a show."""

from gameshow_core import lucky13
from gameshow_core.game import Show

SHOWS: dict[str, Show] = {show.name: show for show in (lucky13.SHOW,)}

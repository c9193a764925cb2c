"""A room's names in a link. They load no database library."""

from gameshow_core import limits
from gameshow_core.model.parameters import Number, OneOf, Text, Whole

ROOM = "room"
# No rule can take a name with a hyphen.
DELAY = Whole("room-delay", 0, "Delay in seconds", high=limits.ROOM_DELAY, step=5)
PAUSE = Number("room-pause", 0, high=2**40)
SCREEN = OneOf("room-screen", "own", options=dict.fromkeys(("own", "big", "near", "overlay"), ""))
PANEL = Text("room-panel", "")
VOTES = "room-votes"  # of the bell's: which of them to ring for

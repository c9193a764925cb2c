"""A browser keeps games by address, so a dashboard on another port seems to have lost them."""

import os
import socket
from errno import EACCES, EADDRINUSE

USUAL = 8501
_TAKEN = "GAMESHOW_USUAL_PORT_WAS_TAKEN"  # from the launcher to the server that it becomes
MOVED = (
    f"Port {USUAL} was in use, so this dashboard took another. A browser keeps My games apart for "
    f"each port, and yours are safe at {USUAL}. To get back to them, stop what is using that port "
    "and start again. If that is this dashboard too, open it there, or bring a backup from it."
)


def note_if_taken(address: str) -> bool:
    """Before the server starts, which then picks the next free port by itself."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        socket.create_server((address, USUAL), family=family).close()
    except OSError as error:
        if error.errno in (EADDRINUSE, EACCES):
            os.environ[_TAKEN] = "yes"
    return was_taken()


def was_taken() -> bool:
    return _TAKEN in os.environ

"""Where rooms are stored. It imports no database library, so asking costs nothing."""

import os
from pathlib import Path
from urllib.parse import unquote

from platformdirs import user_data_path

VARIABLE = "GAMESHOW_DATABASE_URL"
_FILE = "sqlite:///"


def configured_url() -> str:
    default = user_data_path("gameshow", appauthor=False) / "rooms.sqlite"
    return os.environ.get(VARIABLE) or f"{_FILE}{default}"


def may_hold_rooms(url: str) -> bool:
    """False for an SQLite file that no room has made yet."""
    path = url.removeprefix(_FILE).partition("?")[0]
    return not url.startswith(_FILE) or Path(path).exists() or Path(unquote(path)).exists()

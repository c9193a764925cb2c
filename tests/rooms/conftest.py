import time

import pytest

from gameshow_core.rooms.database import Database
from gameshow_core.rooms.keys import id_of
from gameshow_core.rooms.room import Change
from gameshow_core.rooms.store import Store

KEY = "0123456789abcdef" * 2
ROOM = id_of(KEY)


def secret(number):
    return f"{number:032x}"


def change(revision, log="4", game="a"):
    return Change(revision, game, f"/go_big?v=1&log={log}")


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "data" / "rooms.sqlite"


@pytest.fixture
def database(file):
    return Database(f"sqlite:///{file}")


@pytest.fixture
def store(database):
    return Store(database)

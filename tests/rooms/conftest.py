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


def read(store, old=None):
    return store.read({ROOM: old}).get(ROOM)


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


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/rooms.sqlite"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def replicas(url):
    databases = [Database(url), Database(url)]
    yield [Store(each) for each in databases]
    for each in databases:
        each.engine.dispose()

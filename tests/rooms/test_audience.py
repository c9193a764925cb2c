import threading
import time
from contextlib import ExitStack
from functools import partial

import pytest
from sqlalchemy import event

from gameshow_core import limits
from gameshow_core.errors import BadInput
from gameshow_core.rooms import reader
from gameshow_core.rooms.audience import Audience, Lag, Listener
from gameshow_core.rooms.database import Unavailable
from gameshow_core.rooms.reader import Heard, Reader
from gameshow_core.rooms.room import Room, Vote
from gameshow_core.rooms.store import Receipt
from gameshow_core.rooms.writer import Writer
from tests.rooms.conftest import KEY, ROOM, change, secret, until


class Bell:
    """Notes the revision of the game at each ring."""

    def __init__(self, store, stack):
        self.audience, self._stack, self.rung = Audience(partial(Reader, store)), stack, {}
        self.audience.reader.heard(ROOM, patience=20)

    def join(self, viewer, votes="", **lag):
        rung = self.rung[viewer] = []

        def ring(revision):
            rung.append(revision.game.rpartition(".")[2])

        self._stack.enter_context(self.audience.listening(Listener(ROOM, Lag(**lag), votes, ring)))


@pytest.fixture
def bell(store):
    store.publish(ROOM, KEY, [change(1)])
    with ExitStack() as stack:
        yield Bell(store, stack)


def test_a_follower_is_rung_only_when_what_they_see_has_changed(store, bell):
    bell.join("live")
    bell.join("voter", votes="all")
    bell.join("paused", paused=time.time())
    until(lambda: all(bell.rung.values()))
    store.publish(ROOM, KEY, [change(2)])
    until(lambda: bell.rung["live"] == bell.rung["voter"] == ["1", "2"])
    store.play(ROOM, secret(1), "Ann", [Vote("a", "x", "stop")])
    until(lambda: bell.rung["voter"] == ["1", "2", "2"])
    assert bell.rung["live"] == ["1", "2"] and bell.rung["paused"] == ["1"]


def test_a_late_follower_gets_each_change_that_much_later():
    changes = tuple(change(n)._replace(at=100.0 * n) for n in (1, 2, 3))
    heard = Heard(Room(ROOM, "b", changes=changes), True)
    seen = [Lag(delay=30).change(heard, now) for now in (129, 130, 229, 230, 999)]
    assert [each and each.revision for each in seen] == [None, 1, 1, 2, 3]
    assert Lag(delay=30, paused=250).change(heard, 999).revision == 2
    assert Lag().change(heard, 0).revision == 3


def test_a_full_room_refuses_one_more_and_costs_the_reads_of_one(database, bell):
    readers = []
    event.listen(
        database.engine,
        "before_cursor_execute",
        lambda *_: readers.append(threading.current_thread().name),
    )
    for number in range(limits.ROOM_FOLLOWERS - 1):
        bell.join(number)
    last = bell.audience.listening(Listener(ROOM, Lag(), "", list))
    with last, pytest.raises(BadInput, match="full: it takes 1,000 followers"):
        bell.join("one more")
    bell.join("one more")
    until(lambda: all(bell.rung.values()) and readers)
    assert set(readers) == {"Rooms reader"} and len(readers) < limits.ROOM_FOLLOWERS / 10


def test_a_hanging_database_holds_up_no_page_and_is_named(store, monkeypatch):
    monkeypatch.setattr(reader, "SILENCE", 0.01)
    store.publish(ROOM, KEY, [change(1)])
    answers, read = threading.Event(), store.read
    store.read = lambda known: answers.wait() and read(known)
    one = Reader(store)
    assert one.heard(ROOM, patience=0.01).is_open is None
    until(lambda: one.heard(ROOM).trouble == reader.SILENT)
    write = Writer().submit(lambda: answers.wait() and Receipt(), "host")
    assert not write.done()
    answers.set()
    until(lambda: one.heard(ROOM)[1:] == (True, ""))
    assert write.result(20) == Receipt()


def test_a_closed_room_is_gone_for_those_who_stay_and_those_who_come(store, bell):
    bell.join("live")
    until(lambda: bell.rung["live"])
    store.close(ROOM, KEY)  # as another process would: nobody tells this one
    until(lambda: bell.rung["live"] == ["1", "False"])
    assert bell.audience.reader.heard(ROOM) == Heard(None, is_open=False)
    store.publish(ROOM, KEY, [change(5)])  # as after a wipe
    until(lambda: bell.rung["live"] == ["1", "False", "5"])


def test_the_reader_outlives_an_error_that_nobody_foresaw(store, caplog):
    store.publish(ROOM, KEY, [change(1)])
    read, store.read = store.read, lambda known: b"" + "a driver's oddity"
    one = Reader(store)
    assert "cannot be read" in one.heard(ROOM, patience=20).trouble and "TypeError" in caplog.text
    store.read = read
    one.poke()
    until(lambda: one.heard(ROOM)[1:] == (True, ""))


def test_writes_past_the_rate_are_refused_at_once_and_only_for_a_while():
    now = [0.0]
    writer = Writer(clock=lambda: now[0])
    for number in range(limits.WRITES):
        now[0] = number / 100
        writer.submit(Receipt, "host").result(20)
    with pytest.raises(Unavailable, match="at most 50 changes in 10 seconds"):
        writer.submit(Receipt, "host").result(0)
    assert writer.submit(Receipt, "another host").result(20) == Receipt()
    now[0] = limits.WRITE_SECONDS
    assert writer.submit(Receipt, "host").result(20) == Receipt()

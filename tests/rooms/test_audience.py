import threading
import time
from functools import partial

import pytest
from sqlalchemy import event

from gameshow_core import limits
from gameshow_core.errors import BadInput
from gameshow_core.rooms import reader
from gameshow_core.rooms.audience import Audience, Lag
from gameshow_core.rooms.database import Unavailable
from gameshow_core.rooms.reader import Heard, Reader
from gameshow_core.rooms.room import Room, Vote
from gameshow_core.rooms.store import Receipt
from gameshow_core.rooms.writer import Writer
from tests.rooms.conftest import KEY, ROOM, change, secret, until


class Screens:
    def __init__(self, store):
        self.audience = Audience(self, partial(Reader, store))
        self.lags, self.drawn = {}, {}

    def join(self, viewer, **lag):
        self.lags[viewer] = Lag(**lag)
        self.redraw(viewer)

    def is_there(self, viewer):
        return viewer in self.lags

    def redraw(self, viewer):
        seat = self.audience.seat(viewer, ROOM, viewer.rstrip("'"), self.lags[viewer], patience=20)
        if viewer == "voter":
            self.audience.show_votes(viewer, 0)
        self.drawn.setdefault(viewer, []).append(seat.change and seat.change.revision)
        return True

    def copy(self, model, viewers):
        for viewer in viewers:
            self.drawn[viewer].append(f"as {model}")
        return viewers


@pytest.fixture
def screens(store):
    store.publish(ROOM, KEY, [change(1)])
    made = Screens(store)
    yield made
    for viewer in made.lags:
        made.audience.leave(viewer)


def test_a_page_is_redrawn_only_when_what_it_shows_has_changed(store, screens):
    screens.join("live")
    screens.join("live'")  # with the same link
    screens.join("voter")
    screens.join("paused", paused=time.time())
    store.publish(ROOM, KEY, [change(2)])
    until(lambda: screens.drawn["live"] == screens.drawn["voter"] == [1, 2])
    store.play(ROOM, secret(1), "Ann", [Vote("a", "x", "stop")])
    until(lambda: screens.drawn["voter"] == [1, 2, 2])
    assert screens.drawn["live"] == [1, 2] and screens.drawn["paused"] == [1]
    assert screens.drawn["live'"] == [1, "as live"]


def test_a_late_follower_gets_each_change_that_much_later():
    changes = tuple(change(n)._replace(at=100.0 * n) for n in (1, 2, 3))
    heard = Heard(Room(ROOM, "b", changes=changes), True)
    seen = [Lag(delay=30).change(heard, now) for now in (129, 130, 229, 230, 999)]
    assert [each and each.revision for each in seen] == [None, 1, 1, 2, 3]
    assert Lag(delay=30, paused=250).change(heard, 999).revision == 2
    assert Lag().change(heard, 0).revision == 3


def test_a_full_room_refuses_one_more_and_costs_the_reads_of_one(database, screens):
    assert limits.ROOM_FOLLOWERS >= 200
    readers = []
    event.listen(
        database.engine,
        "before_cursor_execute",
        lambda *_: readers.append(threading.current_thread().name),
    )
    for number in range(limits.ROOM_FOLLOWERS):
        screens.join(str(number))
    with pytest.raises(BadInput, match="full: it takes 250 followers"):
        screens.join("one more")
    screens.redraw("0")
    del screens.lags["1"]
    screens.join("one more")
    assert set(readers) == {"Rooms reader"} and len(readers) < limits.ROOM_FOLLOWERS / 2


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


def test_a_closed_room_is_gone_for_those_who_stay_and_those_who_come(store, screens):
    screens.join("live")
    store.close(ROOM, KEY)  # as another process would: nobody tells this one
    until(lambda: screens.drawn["live"] == [1, None])
    screens.join("newcomer")
    assert screens.drawn["newcomer"] == [None]
    assert screens.audience.reader.heard(ROOM) == Heard(None, is_open=False)
    store.publish(ROOM, KEY, [change(5)])  # as after a wipe
    until(lambda: screens.drawn["live"] == [1, None, 5])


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
        writer.submit(Receipt, "host", f"tab {number}").result(20)
    with pytest.raises(Unavailable, match="at most 50 changes in 10 seconds"):
        writer.submit(Receipt, "host", "another tab").result(0)
    assert writer.submit(Receipt, "another host").result(20) == Receipt()
    now[0] = limits.WRITE_SECONDS
    assert writer.submit(Receipt, "host").result(20) == Receipt()

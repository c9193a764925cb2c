import os
import random
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from gameshow_core import limits
from gameshow_core.errors import BadInput
from gameshow_core.rooms.board import Board
from gameshow_core.rooms.database import Database, Unavailable
from gameshow_core.rooms.keys import ID, hashed, id_of
from gameshow_core.rooms.location import VARIABLE, configured_url
from gameshow_core.rooms.room import Change, Vote
from gameshow_core.rooms.store import Receipt, Store
from tests.rooms.conftest import KEY, ROOM, change, read, secret
from tests.support.pgbouncer import pgbouncer
from tests.support.server import free_port

DAY = 24 * 3600


def test_nothing_is_stored_until_a_room_is_started(store, file):
    assert read(store) is None
    assert store.publish(ROOM, KEY, []) == store.close(ROOM, KEY) == Receipt()
    store.sweep()
    with pytest.raises(BadInput, match="not open"):
        store.play(ROOM, secret(1), "Ann")
    assert not file.parent.exists()


def test_the_default_is_a_file_in_the_users_data_folder(monkeypatch, tmp_path):
    monkeypatch.delenv(VARIABLE)
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    assert configured_url().startswith(f"sqlite:///{tmp_path}")
    assert configured_url().endswith("gameshow/rooms.sqlite")


def test_only_the_key_writes_closes_or_restores_and_it_is_not_stored(store, file):
    def refuses_others():
        for wrong in (secret(1), hashed(KEY)[:32], hashed(KEY), ROOM, ""):
            with pytest.raises(BadInput, match=r"Only the host|not a key"):
                store.publish(ROOM, wrong, [change(9, "1")])
            with pytest.raises(BadInput, match=r"Only the host|not a key"):
                store.close(ROOM, wrong)

    first = store.publish(ROOM, KEY, [change(1)])
    store.play(ROOM, secret(7), "Ann")
    refuses_others()
    assert read(store).revision == 1
    stored = file.read_bytes().decode("latin-1")
    assert hashed(KEY) in stored and KEY not in stored and secret(7) not in stored

    old = read(store)
    file.unlink()
    refuses_others()
    assert store.publish(ROOM, KEY, [change(3)], since=2) == Receipt()  # asks for all of it
    again = store.publish(ROOM, KEY, [change(1), change(3, "5", "b")])
    assert again.revision == 3 and again.born != first.born
    assert read(store, old).players == {} and len(read(store, old).changes) == 2


def test_ids_of_neighbouring_keys_have_nothing_in_common():
    ids = [id_of(secret(number)) for number in range(2_000)]
    assert all(map(ID.fullmatch, ids)) and len(set(ids)) == len(ids)
    assert all(len(set(letters)) == 32 for letters in zip(*ids, strict=True))


def test_replicas_agree_with_a_plain_model_whatever_comes_late_or_twice(replicas):
    chance, seen = random.Random(1), [None, None]
    links, votes = {}, {}
    replicas[0].publish(ROOM, KEY, [change(1)])
    links[1] = change(1).link
    for step in range(2, 50):
        store = chance.choice(replicas)
        if chance.random() < 0.5:
            sent = change(max(step - chance.randrange(6), 1), str(step))
            store.publish(ROOM, KEY, [sent])
            if sent.revision > max(links):
                links[sent.revision] = sent.link
        else:
            player = chance.randrange(3)
            cast = [Vote("a", chance.choice("xyz"), chance.choice("rs")) for _ in range(2)]
            store.play(ROOM, secret(player), f"P{player}", [*cast, Vote("other", "x", "r")])
            for vote in cast:
                votes.setdefault(vote[:2], {}).setdefault(id_of(secret(player)), vote.event)
        index = chance.randrange(2)
        room = seen[index] = read(replicas[index], seen[index])
        assert {each.revision: each.link for each in room.changes} == links
        assert room.votes == votes
    assert read(replicas[index], room) is room
    replicas[0].close(ROOM, KEY)
    assert read(replicas[1]) is None


def test_replicas_that_race_keep_to_the_limits(replicas, monkeypatch):
    monkeypatch.setattr(limits, "ROOMS", 3)
    monkeypatch.setattr(limits, "ROOM_PLAYERS", 2)

    def race(write):
        def attempt(number):
            try:
                return write(replicas[number % 2], secret(number)) and ""
            except BadInput as refusal:
                return str(refusal)

        with ThreadPoolExecutor(6) as pool:
            return list(pool.map(attempt, range(6)))

    opened = race(lambda store, key: store.publish(id_of(key), key, [change(1)]))
    assert sorted(opened) == [""] * 3 + ["This server has its limit of 3 rooms open."] * 3
    room = id_of(secret(opened.index("")))
    joined = race(lambda store, key: store.play(room, key, key[-1]))
    assert sorted(joined) == [""] * 2 + ["This room has its limit of 2 players."] * 4


def test_a_room_keeps_its_latest_changes_and_the_end_of_each_game(store, monkeypatch):
    for name, limit in {"ROOM_CHANGES": 2, "ROOM_GAMES": 2, "ROOM_VOTES": 2}.items():
        monkeypatch.setattr(limits, name, limit)
    store.publish(ROOM, KEY, [change(1)])
    store.play(ROOM, secret(1), "Ann", [Vote("a", "x", "r")])
    old = read(store)
    for revision, game in enumerate("bbcccc", 2):
        store.publish(ROOM, KEY, [change(revision, game=game)])
    assert [each.revision for each in read(store).changes] == [3, 6, 7]
    assert read(store).votes == read(store, old).votes == {}
    with pytest.raises(BadInput, match="limit of 2 votes"):
        store.play(ROOM, secret(1), "Ann", [Vote("c", each, "r") for each in "xyz"])


def test_an_idle_room_expires_and_is_deleted(database, file):
    now = [0.0]
    store = Store(database, lambda: now[0])
    store.publish(ROOM, KEY, [change(1)])
    store.play(ROOM, secret(1), "Ann", [Vote("a", "x", "r")])
    now[0] = (limits.ROOM_IDLE_DAYS - 1) * DAY
    store.publish(ROOM, KEY, [change(2)])
    now[0] += limits.ROOM_IDLE_DAYS * DAY
    assert store.publish(ROOM, KEY, []).revision == 2  # which is no sign of life
    now[0] += 1
    assert read(store) is None
    store.sweep()
    assert ROOM.encode() not in file.read_bytes()


@pytest.mark.parametrize("journal", ["delete", "wal"])
def test_a_closed_room_leaves_no_trace_in_sqlites_files(store, file, journal):
    other = id_of(secret(9))
    store.publish(other, secret(9), [change(1, "6")])
    # Another program has the file open, and leaves what it deletes where it was.
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        db.executescript(f"PRAGMA journal_mode = {journal}; PRAGMA secure_delete = OFF")
        db.execute("SELECT * FROM gameshow_rooms").fetchall()
        store.publish(ROOM, KEY, [change(n, "4-" * n + "stop") for n in range(1, 99)])
        store.play(ROOM, secret(1), "Zoë", [Vote("a", "x", "r")])
        db.execute("DELETE FROM gameshow_changes WHERE revision BETWEEN 2 AND 90")
        store.close(ROOM, KEY)
        left = b"".join(each.read_bytes() for each in file.parent.iterdir())
    assert [each for each in (ROOM, "Zoë", "4-stop") if each.encode() in left] == []
    assert store.read({other: None})[other].changes[0].link.endswith("log=6")


def test_the_hosts_copy_follows_the_board_and_puts_it_back(replicas):
    store, other = replicas
    ann, bob = id_of(secret(1)), id_of(secret(2))
    x, y = Vote("a", "x", "r"), Vote("a", "y", "s")
    store.publish(ROOM, KEY, [change(1)])
    store.play(ROOM, secret(1), "Ann", [x])
    first = store.publish(ROOM, KEY, [], 1, Board()).board
    assert (first.players, first.votes) == ({ann: "Ann"}, [(ann, x)])
    assert store.publish(ROOM, KEY, [], 1, Board(*first[:2])).board is None
    store.play(ROOM, secret(2), "Bob", [y])
    later = store.publish(ROOM, KEY, [], 1, Board(*first[:2])).board
    assert (later.players, later.votes) == ({ann: "Ann", bob: "Bob"}, [(bob, y)])

    store.close(ROOM, KEY)
    odd = [("nobody", x), (ann, Vote("gone", "x", "r")), (ann, Vote("a", "\0", "r"))]
    names = later.players | {"nobody": "Cy", id_of(secret(3)): "\0"}
    copy = later._replace(players=names, votes=[*odd, (ann, x), (bob, y)])
    assert store.publish(ROOM, KEY, [], 0, copy) == Receipt()  # a board alone opens nothing
    store.publish(ROOM, KEY, [change(1)])
    store.play(ROOM, secret(1), "Anne", [x._replace(event="s")])  # her own browser is first
    seen = read(other)
    for _ in range(2):
        whole = store.publish(ROOM, KEY, [], 1, copy).board
        room = read(other, seen)
        assert room.players == whole.players == {ann: "Anne", bob: "Bob"} and len(whole.votes) == 2
        assert room.votes == {("a", "x"): {ann: "s"}, ("a", "y"): {bob: "s"}}


@pytest.mark.parametrize(
    "bad",
    [
        Change(0, "a", "/go_big"),
        Change(2**31, "a", "/go_big"),
        Change(1, "<a>", "/go_big"),
        Change(1, "a", "/nothing"),
        Change(1, "a", "/go_big?log=\0"),
        Change(1, "a", "/go_big?log=" + "4-" * limits.LINK_LENGTH),
    ],
)
def test_what_is_no_game_is_refused(store, file, bad):
    with pytest.raises(BadInput):
        store.publish(ROOM, KEY, [bad])
    assert not file.exists()


@pytest.mark.parametrize("first_use", ["read", "write"])
def test_the_first_version_is_migrated_whole_by_whichever_replica_comes_first(url, first_use):
    script = Path(__file__).with_name("first_version.sql").read_text("utf-8")
    databases, player = [Database(url), Database(url)], id_of("a" * 32)
    with databases[0].engine.begin() as db:
        for statement in script.replace("DOUBLE", "DOUBLE PRECISION").split(";")[1:-2]:
            db.exec_driver_sql(statement)
    stores = [Store(each, lambda: 1_800_000_001.0) for each in databases]
    use = read if first_use == "read" else lambda store: store.play(ROOM, "a" * 32, "Zoë")
    with ThreadPoolExecutor(2) as pool:
        assert all(pool.map(use, stores))
    store = stores[0]
    store.publish(ROOM, KEY, [change(3)], since=2)
    room = read(store)
    assert [each.link[-3:] for each in room.changes] == ["g=4", "4-3", "g=4"]
    assert (room.players, room.votes) == ({player: "Zoë"}, {("a", "d1"): {player: "stop"}})
    assert (room.born, room.is_locked) == ("fbc720ec", False)
    store.rule(ROOM, KEY, player, "Zoe")
    assert read(store).players == {player: "Zoe"}
    for each in databases:
        each.engine.dispose()


def test_a_later_version_is_left_alone(store, database, file):
    store.publish(ROOM, KEY, [change(1)])
    with database.writing() as db:
        db.exec_driver_sql("UPDATE gameshow_schema SET version = 3")
    before = file.read_bytes()
    for use in (lambda: read(store), lambda: store.publish(ROOM, KEY, [change(4)])):
        with pytest.raises(Unavailable, match="version 3"):
            use()
    assert file.read_bytes() == before


def test_a_database_that_cannot_be_used_says_why_and_keeps_its_address(tmp_path):
    (tmp_path / "text").write_text("no database, but long enough to be read as one " * 9)
    urls = {
        f"postgres://me:hunter2@127.0.0.1:{free_port()}/x": "cannot be reached",
        f"sqlite:///{tmp_path}/text": "cannot be reached",
        f"sqlite:///{tmp_path}/text/below": "cannot be reached",
        "mysql://me:hunter2@127.0.0.1/x": "must name a PostgreSQL",
        "hunter2": "not a database’s address",
    }
    for url, why in urls.items():
        with pytest.raises(Unavailable, match=why) as raised:
            Store(Database(url)).publish(ROOM, KEY, [change(1)])
        assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("setup", ["SQL_ASCII", "LATIN1", "pooler"])
def test_postgres_works_in_any_encoding_and_behind_a_pooler(postgres, setup):
    names = ["Zoë", "李 👩‍🔬", r"\xe9 100%", r"é\u00e9"]
    with ExitStack() as stack:
        url = postgres.new_database("UTF8" if setup == "pooler" else setup)
        try:
            url = stack.enter_context(pgbouncer(url)) if setup == "pooler" else url
        except FileNotFoundError as error:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))
        databases = [Database(url), Database(url)]
        # The driver would prepare a statement at its sixth use. A read between resets its count.
        for revision in range(1, 17):
            store = Store(databases[revision % 2])
            store.publish(ROOM, KEY, [change(revision)], revision - 1)
        for number, name in enumerate(names):
            store.play(ROOM, secret(number), name, [Vote("a", "x", "r")])
        room = read(store)
        assert room.players == {id_of(secret(n)): name for n, name in enumerate(names)}
        assert room.revision == 16 and len(room.votes["a", "x"]) == 4
        with databases[0].writing() as db:  # as the first version stored a name
            db.exec_driver_sql("UPDATE gameshow_players SET name = %s", (names[3],))
        assert set(read(store).players.values()) == {names[3]}
        for each in databases:
            each.engine.dispose()


def test_a_restarted_postgres_is_found_again(postgres):
    database = Database(postgres.new_database())
    store = Store(database)
    store.publish(ROOM, KEY, [change(1)])
    postgres.stop()
    try:
        with pytest.raises(Unavailable):
            read(store)
    finally:
        postgres.start()
    assert read(store).revision == 1
    database.engine.dispose()

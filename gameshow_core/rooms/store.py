"""Every read and write of rooms. Each write can be repeated, and may arrive late."""

import secrets
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from hmac import compare_digest
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, exists, func, select

from gameshow_core import limits
from gameshow_core.errors import BadInput
from gameshow_core.rooms import players
from gameshow_core.rooms.board import Board
from gameshow_core.rooms.checks import check_change, check_device, check_vote, read_board
from gameshow_core.rooms.database import CHANGES, PLAYERS, ROOMS, RULINGS, VOTES, Database
from gameshow_core.rooms.keys import ID, hashed, id_of
from gameshow_core.rooms.names import read_name
from gameshow_core.rooms.places import UNKNOWN, Place, giving_way
from gameshow_core.rooms.room import REMOVED, Change, Room, Vote, corrections

NOT_HOST = "Only the host can change the room’s game."
NOT_OPEN = "This room is not open."
_DAY = 24 * 3600


class Moved(BadInput):
    """The key is right, but another device has taken the room over."""


class Receipt(NamedTuple):
    """What the room has after a write. One that is not there has revision 0."""

    born: str = ""
    revision: int = 0
    players: int = 0
    board: Board | None = None  # for a host whose copy is behind: what it lacks
    changes: Sequence[Change] = ()  # for a device that takes the room over


class Store:
    """A host's writes name its `device`, which is blank for the one that opened the room."""

    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self._database, self._clock = database, clock

    def publish(
        self,
        room: str,
        key: str,
        changes: Sequence[Change],
        since: int = 0,
        copy: Board | None = None,
        device: str = "",
        visitor: str = UNKNOWN,
    ) -> Receipt:
        """Opens or restores the room if need be.

        `changes` are those after revision `since`. A room that lacks that one takes none, and
        its receipt tells the host to send more. `copy` is the host's board, or only how far it
        goes. Names, votes and rulings in it that the room lacks are put back.
        """
        _check_host(room, key, device)
        for change in changes:
            check_change(change)
        copy = copy and read_board(copy)
        lost = copy if copy and not copy.is_blank else None
        if not changes and not (lost and self._look(room)):
            with self._database.reading() as db:
                _check_host(room, key, device, self._head(db, room) if db else None)
                return self._receipt(db, room, copy) if db else Receipt()
        with self._database.writing() as db:
            _check_host(room, key, device, head := self._head(db, room))
            if since <= (head.revision if head else 0) and (head or changes):
                head = head or self._open(db, key, device, visitor)
                self._append(db, head, changes)
                if lost:
                    players.put_back(db, head, lost)
            return self._receipt(db, room, copy)

    def close(self, room: str, key: str, device: str = "") -> Receipt:
        _check_host(room, key, device, self._look(room))
        self._erase(ROOMS.c.room == room)
        return Receipt()

    def rule(self, room: str, key: str, player: str, name: str | None, device: str = "") -> Receipt:
        """Renames a player for good or, with no name, removes them and their votes."""
        name = REMOVED if name is None else read_name(name)
        with self._changing(room) as (db, head):
            _check_host(room, key, device, head)
            players.rule(db, room, player, name)
            players.count_write(db, room)
            return self._receipt(db, room)

    def lock(self, room: str, key: str, is_locked: bool, device: str = "") -> Receipt:
        with self._changing(room) as (db, head):
            _check_host(room, key, device, head)
            db.execute(ROOMS.update().filter_by(room=room).values(is_locked=is_locked))
            players.count_write(db, room)
            return self._receipt(db, room)

    def take_over(self, room: str, key: str, device: str) -> Receipt:
        """From now on only this device hosts. It is told all that a host's browser keeps."""
        _check_host(room, key, device)
        with self._changing(room) as (db, _):
            db.execute(ROOMS.update().filter_by(room=room).values(device=device))
            return self._receipt(db, room, Board())._replace(changes=_changes(db, room))

    def play(self, room: str, secret: str, name: str, votes: Sequence[Vote] = ()) -> Receipt:
        """Joins under a name or takes another. Only a player's first vote at a decision stands."""
        player, name = id_of(secret), read_name(name)
        for vote in votes:
            check_vote(vote)
        with self._changing(room) as (db, head):
            players.admit(db, head, player, name)
            own = [(player, vote) for vote in votes]
            new = players.uncast(db, room, own, VOTES.c.player == player)
            if new and players.count(db, VOTES, room) + len(new) > limits.ROOM_VOTES:
                raise BadInput(f"This room has its limit of {limits.ROOM_VOTES:,} votes.")
            players.count_write(db, room, new)
            return self._receipt(db, room)

    def read(self, known: Mapping[str, Room | None]) -> dict[str, Room]:
        """Those of the rooms that are open. One query finds which have changed."""
        with self._database.reading() as db:
            if not db:
                return {}
            heads = db.execute(select(ROOMS).where(ROOMS.c.room.in_(known), ~self._is_idle))
            return {head.room: _caught_up(db, head, known[head.room]) for head in heads.all()}

    def sweep(self) -> None:
        """Deletes idle rooms, which count as gone even before that."""
        self._erase(self._is_idle)

    def _erase(self, which: Any) -> None:
        rooms = select(ROOMS.c.room).where(which)
        with self._database.reading() as db:
            is_due = db and db.scalar(rooms)
        if is_due:
            with self._database.writing() as db:
                _delete(db, db.scalars(rooms).all())
        self._database.scrub(bool(is_due))

    @property
    def _is_idle(self) -> Any:
        return ROOMS.c.touched < self._clock() - limits.ROOM_IDLE_DAYS * _DAY

    def _head(self, db: Connection, room: str) -> Row[Any] | None:
        return db.execute(select(ROOMS).filter_by(room=room).where(~self._is_idle)).first()

    def _look(self, room: str) -> Row[Any] | None:
        with self._database.reading() as db:
            return self._head(db, room) if db else None

    @contextmanager
    def _changing(self, room: str) -> Iterator[tuple[Connection, Row[Any]]]:
        """A room that is open. It looks first, since writing would create the database."""
        if not (ID.fullmatch(room) and self._look(room)):
            raise BadInput(NOT_OPEN)
        with self._database.writing() as db:
            if not (head := self._head(db, room)):
                raise BadInput(NOT_OPEN)
            yield db, head

    def _receipt(self, db: Connection, room: str, copy: Board | None = None) -> Receipt:
        if not (head := self._head(db, room)):
            return Receipt()
        news = copy and players.news(db, head, copy)
        return Receipt(head.born, head.revision, players.count(db, PLAYERS, room), news)

    def _open(self, db: Connection, key: str, device: str, visitor: str) -> Row[Any]:
        room, has_players = id_of(key), exists().where(PLAYERS.c.room == ROOMS.c.room)
        taken = select(ROOMS.c.room, ROOMS.c.visitor, ROOMS.c.touched, has_players)
        places = [Place(*row) for row in db.execute(taken.where(~self._is_idle))]
        # With an idle one of this id, which has not been swept yet.
        _delete(db, [room, *filter(None, [giving_way(places, visitor, self._clock())])])
        new = ROOMS.insert().values(
            room=room,
            key_hash=hashed(key),
            born=secrets.token_hex(4),
            serial=0,
            revision=0,
            touched=0,
            visitor=visitor,
            device=device,
            is_locked=False,
        )
        db.execute(new)
        return db.execute(select(ROOMS).filter_by(room=room)).one()

    def _append(self, db: Connection, head: Row[Any], changes: Sequence[Change]) -> None:
        new = {change.revision: change for change in changes if change.revision > head.revision}
        if not new:
            return
        now = max(self._clock(), head.touched)  # replicas' clocks differ a little
        rows = [{**each._asdict(), "room": head.room, "at": now} for each in new.values()]
        db.execute(CHANGES.insert(), rows)
        moved = {"serial": head.serial + 1, "revision": max(new), "touched": now}
        db.execute(ROOMS.update().filter_by(room=head.room).values(moved))
        _prune(db, head.room, max(new))


def _check_host(room: str, key: str, device: str, head: Row[Any] | None = None) -> None:
    check_device(device)
    if id_of(key) != room or (head and not compare_digest(hashed(key), head.key_hash)):
        raise BadInput(NOT_HOST)
    if head and head.device != device:
        raise Moved("Your room is now hosted on another device.")


def _delete(db: Connection, rooms: Sequence[str]) -> None:
    for table in (VOTES, PLAYERS, RULINGS, CHANGES, ROOMS):
        db.execute(table.delete().where(table.c.room.in_(rooms)))


def _changes(db: Connection, room: str) -> tuple[Change, ...]:
    rows = db.execute(select(CHANGES).filter_by(room=room).order_by(CHANGES.c.revision))
    return tuple(Change(row.revision, row.game, row.link, row.at) for row in rows)


def _games(db: Connection, room: str) -> dict[str, int]:
    """Each game's last revision, the latest first."""
    last = func.max(CHANGES.c.revision)
    games = select(CHANGES.c.game, last).where(CHANGES.c.room == room).group_by(CHANGES.c.game)
    return {row[0]: row[1] for row in db.execute(games.order_by(last.desc()))}


def _prune(db: Connection, room: str, revision: int) -> None:
    games = _games(db, room)
    if dropped := list(games)[limits.ROOM_GAMES :]:
        for table in (CHANGES, VOTES):
            db.execute(table.delete().filter_by(room=room).where(table.c.game.in_(dropped)))
    old = CHANGES.c.revision <= revision - limits.ROOM_CHANGES
    if revision > limits.ROOM_CHANGES:
        kept = [*games.values(), *corrections(_changes(db, room))[-limits.ROOM_CHANGES :]]
        db.execute(
            CHANGES.delete().filter_by(room=room).where(old, CHANGES.c.revision.not_in(kept))
        )


def _caught_up(db: Connection, head: Row[Any], old: Room | None) -> Room:
    """Rows may be newer than the head. They are then read once more, which does no harm."""
    if not old or old.born != head.born or old.serial > head.serial:
        old = Room(head.room, head.born)
    if old.serial == head.serial:
        return old
    changes = old.changes if old.revision == head.revision else _changes(db, head.room)
    games = {change.game for change in changes}
    votes = {where: cast for where, cast in old.votes.items() if where[0] in games}
    later = select(VOTES).filter_by(room=head.room).where(VOTES.c.serial > old.serial)
    voters = set(old.players)
    for row in db.execute(later):
        where = (row.game, row.decision)
        votes[where] = {**votes.get(where, {}), row.player: row.event}
        voters.add(row.player)
    names, rulings = (players.names(db, head.room, table) for table in (PLAYERS, RULINGS))
    if voters - names.keys():  # the host has removed someone
        votes = {at: {who: x for who, x in votes[at].items() if who in names} for at in votes}
    return Room(
        head.room,
        head.born,
        head.serial,
        head.revision,
        changes,
        names,
        votes,
        rulings,
        head.is_locked,
    )

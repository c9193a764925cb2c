"""Every read and write of rooms. Each write can be repeated, and may arrive late."""

import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from hmac import compare_digest
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Table, func, select

from gameshow_core import limits
from gameshow_core.errors import BadInput
from gameshow_core.rooms.board import Board, Votes
from gameshow_core.rooms.checks import check_change, check_vote, read_board, read_name
from gameshow_core.rooms.database import CHANGES, PLAYERS, ROOMS, VOTES, Database
from gameshow_core.rooms.keys import ID, hashed, id_of
from gameshow_core.rooms.room import Change, Room, Vote, corrections

NOT_HOST = "Only the host can change the room’s game."
NOT_OPEN = "This room is not open."
_DAY = 24 * 3600


class Receipt(NamedTuple):
    """What the room has after a write. One that is not there has revision 0."""

    born: str = ""
    revision: int = 0
    players: int = 0
    board: Board | None = None  # for a host whose copy is behind: what it lacks


class Store:
    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self._database, self._clock = database, clock

    def publish(
        self,
        room: str,
        key: str,
        changes: Sequence[Change],
        since: int = 0,
        copy: Board | None = None,
    ) -> Receipt:
        """Opens or restores the room if need be.

        `changes` are those after revision `since`. A room that lacks that one takes none, and
        its receipt tells the host to send more. `copy` is the host's board, or only how far it
        goes. Names and votes in it that the room lacks are put back.
        """
        _check_key(room, key)
        for change in changes:
            check_change(change)
        copy = copy and read_board(copy)
        if not changes and not (copy and copy.players and self._has(room)):
            with self._database.reading() as db:
                return self._receipt(db, room, copy) if db else Receipt()
        with self._database.writing() as db:
            head = self._head(db, room)
            if since <= (head.revision if head else 0) and (head or changes):
                head = head or self._open(db, room, key)
                _check_key(room, key, head)
                self._append(db, head, changes)
                if copy and copy.players:
                    _put_back(db, room, copy)
            return self._receipt(db, room, copy)

    def close(self, room: str, key: str) -> Receipt:
        _check_key(room, key)
        self._erase(ROOMS.c.room == room)
        return Receipt()

    def play(self, room: str, secret: str, name: str, votes: Sequence[Vote] = ()) -> Receipt:
        """Joins under a name or takes another. Only a player's first vote at a decision stands."""
        player, name = id_of(secret), read_name(name)
        for vote in votes:
            check_vote(vote)
        if not (ID.fullmatch(room) and self._has(room)):
            raise BadInput(NOT_OPEN)
        with self._database.writing() as db:
            if not (head := self._head(db, room)):
                raise BadInput(NOT_OPEN)
            _name(db, room, player, name)
            new = _uncast(db, room, [(player, vote) for vote in votes], VOTES.c.player == player)
            if new and _count(db, VOTES, room) + len(new) > limits.ROOM_VOTES:
                raise BadInput(f"This room has its limit of {limits.ROOM_VOTES:,} votes.")
            _cast(db, room, head.serial + 1, new)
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

    def _has(self, room: str) -> bool:
        with self._database.reading() as db:
            return bool(db and self._head(db, room))

    def _receipt(self, db: Connection, room: str, copy: Board | None = None) -> Receipt:
        if not (head := self._head(db, room)):
            return Receipt()
        news = copy and _news(db, head, copy)
        return Receipt(head.born, head.revision, _count(db, PLAYERS, room), news)

    def _open(self, db: Connection, room: str, key: str) -> Row[Any]:
        _delete(db, [room])  # an idle one of this id, which has not been swept yet
        if (db.scalar(select(func.count()).where(~self._is_idle)) or 0) >= limits.ROOMS:
            raise BadInput(f"This server has its limit of {limits.ROOMS:,} rooms open.")
        new = ROOMS.insert().values(
            room=room,
            key_hash=hashed(key),
            born=secrets.token_hex(4),
            serial=0,
            revision=0,
            touched=0,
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


def _check_key(room: str, key: str, head: Row[Any] | None = None) -> None:
    if id_of(key) != room or (head and not compare_digest(hashed(key), head.key_hash)):
        raise BadInput(NOT_HOST)


def _count(db: Connection, table: Table, room: str) -> int:
    return db.scalar(select(func.count()).where(table.c.room == room)) or 0


def _delete(db: Connection, rooms: Sequence[str]) -> None:
    for table in (VOTES, PLAYERS, CHANGES, ROOMS):
        db.execute(table.delete().where(table.c.room.in_(rooms)))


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
        rows = select(CHANGES.c.revision, CHANGES.c.game, CHANGES.c.link).filter_by(room=room)
        changes = [Change(*row) for row in db.execute(rows.order_by(CHANGES.c.revision))]
        kept = [*games.values(), *corrections(changes)[-limits.ROOM_CHANGES :]]
        db.execute(
            CHANGES.delete().filter_by(room=room).where(old, CHANGES.c.revision.not_in(kept))
        )


def _players(db: Connection, room: str) -> dict[str, str]:
    return {row.player: row.name for row in db.execute(select(PLAYERS).filter_by(room=room))}


def _name(db: Connection, room: str, player: str, name: str) -> None:
    others = _players(db, room)
    if others.pop(player, None) == name:
        return
    if name.casefold() in map(str.casefold, others.values()):
        raise BadInput("Someone in this room already has that name.")
    if len(others) >= limits.ROOM_PLAYERS:
        raise BadInput(f"This room has its limit of {limits.ROOM_PLAYERS:,} players.")
    db.execute(PLAYERS.delete().filter_by(room=room, player=player))
    db.execute(PLAYERS.insert().values(room=room, player=player, name=name))


def _uncast(db: Connection, room: str, votes: Votes, *only: Any) -> Votes:
    """Each player's first vote at a decision of the room's games, unless it has one already."""
    stored = db.execute(select(VOTES).filter_by(room=room).where(*only))
    cast, games = {(row.player, row.game, row.decision) for row in stored}, _games(db, room)
    first = {(who, vote.game, vote.decision): (who, vote) for who, vote in reversed(votes)}
    return [each for where, each in first.items() if where not in cast and where[1] in games]


def _cast(db: Connection, room: str, serial: int, votes: Votes) -> None:
    """As the write `serial`, by which readers notice it."""
    rows = [{"room": room, "player": who, "serial": serial, **x._asdict()} for who, x in votes]
    if rows:
        db.execute(VOTES.insert(), rows)
    db.execute(ROOMS.update().filter_by(room=room).values(serial=serial))


def _put_back(db: Connection, room: str, copy: Board) -> None:
    """What players' own browsers have restored meanwhile stands."""
    here = _players(db, room)
    absent = [player for player in copy.players if player not in here]
    back = absent[: max(limits.ROOM_PLAYERS - len(here), 0)]
    if back:
        rows = [{"room": room, "player": who, "name": copy.players[who]} for who in back]
        db.execute(PLAYERS.insert(), rows)
    known = {*here, *back}
    votes = _uncast(db, room, [each for each in copy.votes if each[0] in known])
    serial = db.execute(select(ROOMS.c.serial).filter_by(room=room)).scalar_one()
    _cast(db, room, serial + 1, votes[: max(limits.ROOM_VOTES - _count(db, VOTES, room), 0)])


def _news(db: Connection, head: Row[Any], copy: Board) -> Board | None:
    """All of the board for a copy of another life, or of one that an older backup has undone."""
    if (copy.born, copy.serial) == (head.born, head.serial):
        return None
    since = copy.serial if copy.born == head.born and 0 < copy.serial < head.serial else 0
    rows = db.execute(select(VOTES).filter_by(room=head.room).where(VOTES.c.serial > since))
    votes = [(row.player, Vote(row.game, row.decision, row.event)) for row in rows]
    return Board(head.born, head.serial, _players(db, head.room), votes)


def _caught_up(db: Connection, head: Row[Any], old: Room | None) -> Room:
    """Rows may be newer than the head. They are then read once more, which does no harm."""
    if not old or old.born != head.born or old.serial > head.serial:
        old = Room(head.room, head.born)
    if old.serial == head.serial:
        return old
    changes = old.changes
    if old.revision != head.revision:
        rows = db.execute(select(CHANGES).filter_by(room=head.room).order_by(CHANGES.c.revision))
        changes = tuple(Change(row.revision, row.game, row.link, row.at) for row in rows)
    games = {change.game for change in changes}
    votes = {where: cast for where, cast in old.votes.items() if where[0] in games}
    later = select(VOTES).filter_by(room=head.room).where(VOTES.c.serial > old.serial)
    for row in db.execute(later):
        where = (row.game, row.decision)
        votes[where] = {**votes.get(where, {}), row.player: row.event}
    players = _players(db, head.room)
    return Room(head.room, head.born, head.serial, head.revision, changes, players, votes)

"""A room's players, their votes and the host's rulings, within one of the store's transactions."""

from typing import Any

from sqlalchemy import Connection, Row, Table, func, select

from gameshow_core import limits
from gameshow_core.errors import BadInput
from gameshow_core.rooms.board import Board, Votes
from gameshow_core.rooms.database import CHANGES, PLAYERS, ROOMS, RULINGS, VOTES
from gameshow_core.rooms.names import CONTESTANTS_NAME, is_taken
from gameshow_core.rooms.room import REMOVED, Vote


def count(db: Connection, table: Table, room: str) -> int:
    return db.scalar(select(func.count()).where(table.c.room == room)) or 0


def names(db: Connection, room: str, table: Table = PLAYERS) -> dict[str, str]:
    return {row.player: row.name for row in db.execute(select(table).filter_by(room=room))}


def admit(db: Connection, head: Row[Any], player: str, name: str) -> None:
    """Or gives them another name, unless the host has chosen theirs."""
    ruling = names(db, head.room, RULINGS).get(player)
    if ruling == REMOVED:
        raise BadInput("The host has removed you from this room’s scoreboard.")
    others = names(db, head.room)
    was = others.pop(player, None)
    if was and (ruling or was == name):
        return
    if head.is_locked and not was:
        raise BadInput("The host has locked this room to newcomers. You can still watch.")
    if len(others) >= limits.ROOM_PLAYERS:
        raise BadInput(f"This room has its limit of {limits.ROOM_PLAYERS:,} players.")
    _check_free(name, others)
    _put(db, PLAYERS, head.room, player, name)


def rule(db: Connection, room: str, player: str, name: str) -> None:
    """The host's name for a player, or REMOVED."""
    others = names(db, room)
    if not others.pop(player, None):
        return  # removed already, and this letter is late
    if name == REMOVED:
        for table in (PLAYERS, VOTES, RULINGS):
            db.execute(table.delete().filter_by(room=room, player=player))
    else:
        _check_free(name, others)
        _put(db, PLAYERS, room, player, name)
    if name != REMOVED or count(db, RULINGS, room) < limits.ROOM_PLAYERS:
        _put(db, RULINGS, room, player, name)


def _check_free(name: str, others: dict[str, str]) -> None:
    if is_taken(name, [CONTESTANTS_NAME]):
        raise BadInput(f"“{CONTESTANTS_NAME}” is kept for the one on the show. Pick another name.")
    if is_taken(name, others.values()):
        raise BadInput("Someone in this room already has that name.")


def _put(db: Connection, table: Table, room: str, player: str, name: str) -> None:
    db.execute(table.delete().filter_by(room=room, player=player))
    db.execute(table.insert().values(room=room, player=player, name=name))


def uncast(db: Connection, room: str, votes: Votes, *only: Any) -> Votes:
    """Each player's first vote at a decision of the room's games, unless it has one already."""
    stored = db.execute(select(VOTES).filter_by(room=room).where(*only))
    cast = {(row.player, row.game, row.decision) for row in stored}
    games = set(db.scalars(select(CHANGES.c.game).filter_by(room=room).distinct()))
    first = {(who, vote.game, vote.decision): (who, vote) for who, vote in reversed(votes)}
    return [each for where, each in first.items() if where not in cast and where[1] in games]


def count_write(db: Connection, room: str, votes: Votes = ()) -> None:
    """With the votes that it casts. Readers notice a write by its number."""
    serial = db.execute(select(ROOMS.c.serial).filter_by(room=room)).scalar_one() + 1
    rows = [{"room": room, "player": who, "serial": serial, **x._asdict()} for who, x in votes]
    if rows:
        db.execute(VOTES.insert(), rows)
    db.execute(ROOMS.update().filter_by(room=room).values(serial=serial))


def put_back(db: Connection, head: Row[Any], copy: Board) -> None:
    """What players' own browsers have restored meanwhile stands, unless the host had ruled."""
    room = head.room
    ruled = names(db, room, RULINGS)
    for player, name in copy.rulings.items():
        if player not in ruled:
            ruled[player] = name
            _put(db, RULINGS, room, player, name)
            for table in (PLAYERS, VOTES) if name == REMOVED else (PLAYERS,):
                db.execute(table.delete().filter_by(room=room, player=player))
    if copy.is_locked and copy.born != head.born:
        db.execute(ROOMS.update().filter_by(room=room).values(is_locked=True))
    here = names(db, room)
    absent = [who for who in copy.players if who not in here and ruled.get(who) != REMOVED]
    back = absent[: max(limits.ROOM_PLAYERS - len(here), 0)]
    if back:
        rows = [{"room": room, "player": who, "name": copy.players[who]} for who in back]
        db.execute(PLAYERS.insert(), rows)
    known = {*here, *back}
    votes = uncast(db, room, [each for each in copy.votes if each[0] in known])
    count_write(db, room, votes[: max(limits.ROOM_VOTES - count(db, VOTES, room), 0)])


def news(db: Connection, head: Row[Any], copy: Board) -> Board | None:
    """All of the board for a copy of another life, or of one that an older backup has undone."""
    if (copy.born, copy.serial) == (head.born, head.serial):
        return None
    since = copy.serial if copy.born == head.born and 0 < copy.serial < head.serial else 0
    rows = db.execute(select(VOTES).filter_by(room=head.room).where(VOTES.c.serial > since))
    votes = [(row.player, Vote(row.game, row.decision, row.event)) for row in rows]
    players, rulings = (names(db, head.room, table) for table in (PLAYERS, RULINGS))
    return Board(head.born, head.serial, players, votes, rulings, head.is_locked)

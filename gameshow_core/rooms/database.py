"""The tables, and transactions on SQLite or PostgreSQL."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Dialect,
    Double,
    Integer,
    Table,
    Text,
    TypeDecorator,
)
from sqlalchemy.exc import SQLAlchemyError

from gameshow_core.rooms.location import VARIABLE

VERSION = 2
_PATIENCE = 3  # seconds, for a connection, a lock or a statement
_LOCK = 0x67616D65  # PostgreSQL's advisory locks go by number
_log = logging.getLogger(__name__)

_TABLES = sql.MetaData()


class _Name(TypeDecorator[str]):
    """A PostgreSQL database may be in an encoding that lacks a name's letters. All have ASCII."""

    impl, cache_ok = Text, True
    _ESCAPED = "\x1b"  # which no name holds

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        if value and not value.isascii() and dialect.name == "postgresql":
            return self._ESCAPED + value.encode("unicode_escape").decode()
        return value

    def process_result_value(self, value: str | None, dialect: Dialect) -> str | None:
        if value and value.startswith(self._ESCAPED):
            return value[1:].encode().decode("unicode_escape")
        return value


def _table(name: str, keys: dict[str, Any], /, **others: Any) -> Table:
    columns = [Column(each, kind, primary_key=True) for each, kind in keys.items()]
    columns += [Column(each, kind, nullable=False) for each, kind in others.items()]
    return Table(f"gameshow_{name}", _TABLES, *columns)


SCHEMA = _table("schema", {}, version=Integer)
ROOMS = _table(
    "rooms",
    {"room": Text},
    key_hash=Text,
    born=Text,
    serial=Integer,
    revision=Integer,
    touched=Double,
    visitor=Text,  # who opened it (places.py)
    device=Text,  # that hosts it, once it has been moved
    is_locked=Boolean,
)
CHANGES = _table("changes", {"room": Text, "revision": Integer}, game=Text, link=Text, at=Double)
PLAYERS = _table("players", {"room": Text, "player": Text}, name=_Name)
RULINGS = _table("rulings", {"room": Text, "player": Text}, name=_Name)
VOTES = _table(
    "votes",
    dict.fromkeys(("room", "game", "decision", "player"), Text),
    event=Text,
    serial=Integer,
)


class Unavailable(Exception):
    """Why rooms do not work just now, in words for a viewer."""


class Database:
    """It may be wiped at any time, so each transaction looks for the tables afresh."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._logged = ""
        self._has_traces = False

    @cached_property
    def engine(self) -> sql.Engine:
        try:
            url = sql.make_url(self._url)
        except (SQLAlchemyError, ValueError):
            raise Unavailable(f"{VARIABLE} is not a database’s address.") from None
        if url.get_backend_name() == "sqlite" and url.database:
            # A pooled connection would go on using a file that has been deleted.
            return sql.create_engine(
                url, poolclass=sql.NullPool, connect_args={"timeout": _PATIENCE}
            )
        if url.get_backend_name() not in ("postgres", "postgresql"):
            raise Unavailable(f"{VARIABLE} must name a PostgreSQL database or an SQLite file.")
        waits = {"connect_timeout": _PATIENCE, "tcp_user_timeout": _PATIENCE * 1000}
        return sql.create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args={
                **waits,
                "keepalives_idle": _PATIENCE,
                "client_encoding": "utf8",  # or SQL_ASCII would answer in bytes
                "prepare_threshold": None,  # behind a pooler, each transaction is on another server
            },
            pool_pre_ping=True,
            pool_timeout=_PATIENCE,
        )

    @property
    def _file(self) -> Path | None:
        return Path(self.engine.url.database or "") if self.engine.name == "sqlite" else None

    @contextmanager
    def reading(self) -> Iterator[Connection | None]:
        """None where nothing is stored yet. Reading creates nothing, but may migrate."""
        with self._explained():
            if self._file and not self._file.exists():
                yield None
                return
            with self.engine.connect() as connection:
                if (version := _version(connection)) in (None, VERSION):
                    yield connection if version else None
                    return
            with self.writing() as connection:
                yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One writer at a time among all replicas, so a limit that was checked still holds."""
        with self._explained():
            if self._file:
                self._file.parent.mkdir(parents=True, exist_ok=True)
            with self.engine.begin() as connection:
                if self._file:
                    connection.exec_driver_sql("PRAGMA secure_delete = ON")
                connection.exec_driver_sql(
                    "BEGIN IMMEDIATE"
                    if self._file
                    # A replica that freezes must not keep the lock.
                    else f"SET LOCAL idle_in_transaction_session_timeout = '{_PATIENCE}s';"
                    f"SET LOCAL statement_timeout = '{_PATIENCE}s';"
                    f"SELECT pg_advisory_xact_lock({_LOCK})"
                )
                if (version := _version(connection)) != VERSION:
                    _set_up(connection, version)
                yield connection

    def scrub(self, has_deleted: bool) -> None:
        """Rewrites an SQLite file, in whose pages and log copies of deleted rows would stay.

        If a long read of another program's is in the way, the next call tries again.
        """
        self._has_traces |= has_deleted
        if not (self._has_traces and self._file and self._file.exists()):
            return
        with self._explained(), self.engine.connect() as connection:
            connection.execution_options(isolation_level="AUTOCOMMIT").exec_driver_sql("VACUUM")
            if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                raise Unavailable("The rooms’ database is busy.")
        self._has_traces = False

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """The driver's words may name hosts and users, so they go only to the log."""
        try:
            yield
        except (SQLAlchemyError, OSError, ImportError) as error:
            cause = str(getattr(error, "orig", error))
            if cause != self._logged:
                self._logged = cause
                _log.warning("The rooms' database cannot be used: %s", cause)
            raise Unavailable("The rooms’ database cannot be reached.") from error


def _set_up(connection: Connection, version: int | None) -> None:
    """From nothing or from version 1, in one transaction."""
    if version == 1:
        for column in (
            "visitor TEXT NOT NULL DEFAULT ''",
            "device TEXT NOT NULL DEFAULT ''",
            "is_locked BOOLEAN NOT NULL DEFAULT FALSE",
        ):
            connection.exec_driver_sql(f"ALTER TABLE {ROOMS.name} ADD COLUMN {column}")
    _TABLES.create_all(connection)
    connection.execute(SCHEMA.delete())
    connection.execute(SCHEMA.insert().values(version=VERSION))


def _version(connection: Connection) -> int | None:
    if not sql.inspect(connection).has_table(SCHEMA.name):
        return None
    version: int | None = connection.scalar(sql.select(SCHEMA.c.version))
    if version not in (None, 1, VERSION):
        raise Unavailable(
            f"The rooms’ database is of version {version}, and this app reads version {VERSION}."
        )
    return version

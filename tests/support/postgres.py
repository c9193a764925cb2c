"""A PostgreSQL of the tests' own, on loopback, in a temporary folder."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path
from typing import Self

import psycopg

from tests.support.server import free_port


class Postgres:
    def __init__(self) -> None:
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        if not (initdb := debian[-1] if debian else shutil.which("initdb")):
            raise FileNotFoundError("PostgreSQL's initdb was not found.")
        self._programs = Path(initdb).resolve().parent
        # It refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        self._port, self._numbers = free_port(), count()

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._programs / program), "-D", "data", *arguments]
        subprocess.run(
            command, cwd=self._folder.name, user=self._user, check=True, stdout=subprocess.DEVNULL
        )

    def start(self) -> None:
        options = f"-F -h 127.0.0.1 -p {self._port} -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", "--log", "log", "--options", options)

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "--mode", "fast")

    def log(self) -> str:
        return Path(self._folder.name, "log").read_text("utf-8")

    def new_database(self, encoding: str = "UTF8") -> str:
        name, root = f"rooms{next(self._numbers)}", f"postgresql://tests@127.0.0.1:{self._port}"
        with psycopg.connect(f"{root}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING {encoding} TEMPLATE template0")
        return f"{root}/{name}"

    def __enter__(self) -> Self:
        self._folder = tempfile.TemporaryDirectory()
        if self._user:
            shutil.chown(self._folder.name, self._user)
        self._run("initdb", "-U", "tests", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._folder.cleanup()

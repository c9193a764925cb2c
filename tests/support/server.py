"""A server on loopback, for tests and benchmarks."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Self
from urllib.request import ProxyHandler, build_opener

import psutil

from tests.support import ROOT

_START_SECONDS = 60


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def wait_for(root: str, process: "subprocess.Popen[bytes]") -> None:
    """Until the app at `root` is healthy."""
    deadline = time.monotonic() + _START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        try:
            build_opener(ProxyHandler({})).open(f"{root}/_stcore/health", timeout=10).close()
        except OSError:
            time.sleep(0.1)
        else:
            return
    process.kill()
    raise RuntimeError(f"Nothing answered at {root}.")


class Server:
    """By default the dashboard, started as `gameshow` starts it."""

    def __init__(
        self,
        command: Sequence[str] = (sys.executable, "-m", "gameshow_core", "--port"),
        folder: Path = ROOT,
        database: str = "",
    ) -> None:
        """`command` ends where the port goes. Rooms go to `database`, or to a file of its own."""
        self._data = tempfile.TemporaryDirectory()
        self.rooms_file = Path(self._data.name, "rooms.sqlite")
        self._database = database or f"sqlite:///{self.rooms_file}"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._command, self._folder = [*command, str(self.port)], folder
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115 (closed on exit)

    def start(self) -> None:
        self._process = subprocess.Popen(
            self._command,
            cwd=self._folder,
            env={
                **os.environ,
                "STREAMLIT_SERVER_HEADLESS": "true",
                "GAMESHOW_DATABASE_URL": self._database,
            },
            stdout=self._log,
            stderr=subprocess.STDOUT,
        )
        try:
            wait_for(self.url, self._process)
        except RuntimeError as error:
            error.add_note(self.output())
            raise

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def output(self) -> str:
        self._log.seek(0)
        return self._log.read()

    def megabytes(self, figure: str = "VmRSS") -> float:
        """Resident now or, with VmHWM, the most there has been (Linux)."""
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.split(f"{figure}:")[1].split()[0]) * 1024 / 10**6

    def cpu_seconds(self) -> float:
        return float(sum(psutil.Process(self._process.pid).cpu_times()[:2]))

    def viewers(self) -> int:
        """Open connections."""
        connections = psutil.Process(self._process.pid).net_connections()
        return sum(each.status == psutil.CONN_ESTABLISHED for each in connections)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._log.close()
        self._data.cleanup()


def streamlit_run(script: Path, *options: str) -> Server:
    command = [sys.executable, "-m", "streamlit", "run", str(script), *options]
    return Server([*command, "--server.address", "127.0.0.1", "--server.port"], script.parent)


def stock() -> Server:
    """The baseline, in Streamlit's default configuration but for the call home."""
    return streamlit_run(ROOT / "benchmarks/stock/page.py", "--browser.gatherUsageStats", "false")

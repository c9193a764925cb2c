"""A PgBouncer of the tests' own, on loopback, which pools by transaction as Supabase does."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.server import free_port


@contextmanager
def pgbouncer(url: str) -> Iterator[str]:
    """The address of the database at `url`, for clients who all share one connection to it."""
    if not (program := shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")):
        raise FileNotFoundError("PgBouncer is not installed.")
    behind, port = urlsplit(url), free_port()
    user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # it refuses root
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        (configuration := Path(folder, "pgbouncer.ini")).write_text(
            f"[databases]\n* = host=127.0.0.1 port={behind.port} user={behind.username}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 1\n"
        )
        process = subprocess.Popen([program, "-q", configuration], user=user)
        try:
            while not _is_listening(port):
                if process.poll() is not None:
                    raise RuntimeError("PgBouncer did not start.")
                time.sleep(0.02)
            yield url.replace(f":{behind.port}/", f":{port}/")
        finally:
            process.kill()
            process.wait()


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return not probe.connect_ex(("127.0.0.1", port))

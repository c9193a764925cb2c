"""An nginx of the tests' own, on loopback."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.support.server import free_port, wait_for


@contextmanager
def nginx(site: str, app: str, log: Path = Path(os.devnull)) -> Iterator[str]:
    """Serves `site`, whose `listen 80` gets a free port, once the app answers at the path `app`.

    Unless the site says otherwise, requests and errors go to `log`, as a stock nginx logs them.
    """
    if not (program := shutil.which("nginx") or shutil.which("/usr/sbin/nginx")):
        raise FileNotFoundError("nginx is not installed.")
    port = free_port()
    site = site.replace("listen 80;", f"listen 127.0.0.1:{port};")
    with tempfile.TemporaryDirectory() as folder:
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
        (configuration := Path(folder, "nginx.conf")).write_text(
            f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
            f"http {{ access_log {log}; error_log {log}; {folders}\n{site} }}"
        )
        process = subprocess.Popen([program, "-e", "stderr", "-c", configuration])
        try:
            wait_for(f"http://127.0.0.1:{port}{app}", process)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()
            process.wait()

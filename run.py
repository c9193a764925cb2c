"""Sets the project up in .venv, with nothing but Python, and runs one task.

python run.py          the dashboard; any other argument of `gameshow` works too
python run.py test     the tests; further arguments go to pytest
python run.py lint     ruff, mypy and import-linter
python run.py bench    the benchmarks, or those named
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an old Python meets first)
    sys.exit("Gameshow needs Python 3.11 or later.")

import tomllib
import venv

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")
# A file at a time and in order, so that the long browser tests do not come last.
IN_PARALLEL = ["-n", "2", "--dist", "loadfile", "--no-loadscope-reorder"]


def call(*command: str) -> None:
    if status := subprocess.call(command, cwd=ROOT):
        sys.exit(status)


def install(*groups: str) -> None:
    """requirements.txt and some of pyproject.toml's groups, unless they are in place."""
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
    wanted = (ROOT / "requirements.txt").read_text("utf-8").split()
    wanted += [package for group in groups for package in listed[group]]
    record = VENV / "installed.txt"
    if not record.exists():
        venv.create(VENV, with_pip=True)
    installed = record.read_text("utf-8").split() if record.exists() else []
    if not set(wanted) <= set(installed):
        print("Installing into .venv; this happens once.", file=sys.stderr, flush=True)
        if uv := shutil.which("uv"):  # several times quicker
            call(uv, "pip", "install", "--quiet", "--python", PYTHON, *wanted)
        else:
            call(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *wanted)
        record.write_text("\n".join({*installed, *wanted}), "utf-8")


def main(arguments: list[str]) -> None:
    match arguments:
        case ["test", *rest]:
            install("test")
            call(PYTHON, "-m", "tests.support.chromium")
            call(PYTHON, "-m", "pytest", *(rest or IN_PARALLEL))
        case ["lint"]:
            install("test", "lint")
            call(PYTHON, "-m", "ruff", "check")
            call(PYTHON, "-m", "ruff", "format", "--check")
            call(PYTHON, "-m", "mypy")
            call(str(BIN / "lint-imports"))
        case ["bench", *rest]:
            install("test")
            call(PYTHON, "-m", "tests.support.chromium")
            call(PYTHON, "-m", "benchmarks", *rest)
        case _:
            install()
            # From the caller's directory, where a file named on the command line is.
            here = {**os.environ, "PYTHONPATH": str(ROOT)}
            command = [PYTHON, "-P", "-m", "gameshow_core", *arguments]
            if os.name == "nt":
                sys.exit(subprocess.call(command, env=here))
            os.execve(PYTHON, command, here)


if __name__ == "__main__":
    main(sys.argv[1:])

"""The one Streamlit component, in which our scripts draw, and the folders that they come from."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec
import plotly
import streamlit as st
from streamlit.components.v1 import declare_component

STATIC = Path(__file__).parent / "static"
LOADER = (STATIC / "loader.js").read_text(encoding="utf-8")
FOLDERS: dict[str, Path] = {}  # by address
_SERVED = f"component/{__name__}."  # where Streamlit serves the folders that are declared here
_FIRST_PAINT = (STATIC / "styles/first-paint.css").read_text(encoding="utf-8")
_declared: set[str] = set()


@cache
def served(folder: Path, version: str = "") -> str:
    """The address of a folder, which changes with its files. Any host serves it, with no route."""
    version = version or _digest(folder.rglob("*"))
    address = f"{_SERVED}{folder.parent.name}-{version}/"
    FOLDERS[address] = folder
    return address


@cache
def addresses() -> dict[str, str]:
    """What loader.js and the scripts need to find each other."""
    theirs = served(Path(plotly.__file__).parent / "package_data", plotly.__version__)
    scripts = " ".join(sorted(script.stem for script in STATIC.glob("draw/*.js")))
    return {"static": served(STATIC), "scripts": scripts, "plotly": theirs, "build": build()}


@cache
def build() -> str:
    """Names this release's scripts and styles. A page that has another's loads itself afresh."""
    return _digest(STATIC.parents[1].rglob("static/**/*"))


def _digest(paths: Iterable[Path]) -> str:
    files = sorted(path for path in paths if path.is_file())
    return sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:10]


@cache
def _component() -> Callable[..., Any]:
    return st.components.v2.component("gameshow", js=LOADER, css=_FIRST_PAINT, isolate_styles=False)


def mount(
    script: str, key: str, data: Mapping[str, object], **callbacks: Callable[[], None]
) -> Any:
    """Calls the default export of static/draw/<script>.js now and whenever `data` changes."""
    for address in set(FOLDERS) - _declared:  # it counts only while a page is being drawn
        declare_component(address.removeprefix(_SERVED)[:-1], path=FOLDERS[address])
        _declared.add(address)
    # In a list: Streamlit would load pandas to search a dict, or even a string, for data frames.
    sent = [as_json({"script": script, **addresses(), **data}).decode()]
    return _component()(key=key, data=sent, **callbacks)


def as_json(data: object) -> bytes:
    """A dataclass goes as its fields. The standard library would take a tenth of a screen."""
    return msgspec.json.encode(data, enc_hook=_plain)


def _plain(value: str | float) -> str | float:
    """Markup and NumPy's floats are subclasses, which msgspec does not take."""
    return str(value) if isinstance(value, str) else float(value)


def drawn_query() -> dict[str, str]:
    """The address that this run is for, by which the browser tells a late answer from its own."""
    return st.query_params.to_dict()

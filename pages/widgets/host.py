"""Mounting our scripts (static/*.js) as Streamlit components."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import plotly
import streamlit as st
from streamlit.components.v1 import declare_component

STATIC = Path(__file__).parent / "static"
_LOADER = (STATIC / "loader.js").read_text(encoding="utf-8")
_FIRST_PAINT = (STATIC / "first-paint.css").read_text(encoding="utf-8")


@cache
def _folders() -> dict[str, str]:
    """A declared component's folder is served by any host, with no route of our own."""
    contents = b"".join(path.read_bytes() for path in sorted(STATIC.iterdir()))
    folders = {
        "static": (sha256(contents).hexdigest()[:10], STATIC),
        "plotly": (plotly.__version__, Path(plotly.__file__).parent / "package_data"),
    }
    return {
        name: f"component/{declare_component(f'{name}-{version}', path=path).name}/"
        for name, (version, path) in folders.items()
    }


def mount(
    script: str, key: str, data: Mapping[str, object], **callbacks: Callable[[], None]
) -> Any:
    """Calls the default export of static/<script>.js now and whenever `data` changes."""
    component: Callable[..., Any] = st.components.v2.component(
        "gameshow", js=_LOADER, css=_FIRST_PAINT, isolate_styles=False
    )
    # As one string: Streamlit would search each value of a dict for data frames.
    text = json.dumps({"script": script, **_folders(), **data}, allow_nan=False)
    return component(key=key, data=text, **callbacks)

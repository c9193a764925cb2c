"""Streamlit's own page and files, on which the first HTML is built."""

import json
from functools import cache
from pathlib import Path

import streamlit as st

FOLDER = Path(st.__file__).parent / "static"
# The first saves it from looking for the server under the page's own name. The second lets it start
# in a browser whose storage is all but full, where it would throw on saving its theme.
SETTINGS = """window.__streamlit = { BACKEND_BASE_URL: new URL('.', location).href };
{ const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    try { setItem.call(this, key, text); }
    catch (error) { if (!/^(st[A-Z]|ajs_)/.test(key)) throw error; }
  }; }"""


def root_path() -> str:
    return f"/{st.get_option('server.baseUrlPath').strip('/')}/".replace("//", "/")


@cache
def _manifest() -> dict[str, dict[str, str]]:
    return dict(json.loads((FOLDER / "manifest.json").read_bytes()))


@cache
def scripts() -> list[str]:
    """Its main script, then the parts that it would fetch in turn to mount a component."""
    wanted = ["index.html", next(key for key in _manifest() if key.endswith("/BidiComponent.tsx"))]
    for key in wanted:
        wanted += [each for each in _manifest()[key].get("imports", ()) if each not in wanted]
    return [_manifest()[key]["file"] for key in wanted]


def sheet() -> str:
    return _manifest()["index.html"]["css"][0]


@cache
def font() -> str:
    return next(FOLDER.glob("static/media/SourceSansVF-Upright*")).relative_to(FOLDER).as_posix()

"""What a host installs, forces and changes."""

import ast
import builtins
import sys
from importlib.metadata import packages_distributions

import pytest
import streamlit as st
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from streamlit.testing.v1 import AppTest

from pages.site import frame, hosting
from tests.support import ROOT

LINES = (ROOT / "requirements.txt").read_text().split()
REQUIRED = {canonicalize_name(each.name): each for each in map(Requirement, LINES)}
# SQLAlchemy and Uvicorn load these, and `pytest` must run after installing this file alone.
NOT_IMPORTED = {"psycopg", "uvloop", "httptools", "pytest"}


def imports():
    folders = ("gameshow_core", "pages", "examples")
    for path in [ROOT / "app.py", *(p for each in folders for p in (ROOT / each).rglob("*.py"))]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_the_requirements_are_what_is_imported():
    outside = set(imports()) - sys.stdlib_module_names - {"gameshow_core", "pages"}
    packages = packages_distributions()
    imported = {canonicalize_name(packages[module][0]) for module in outside}
    assert imported | NOT_IMPORTED == set(REQUIRED)


def test_a_live_page_does_not_load_pandas(draw, monkeypatch):
    """Streamlit would, to see whether our data is a frame."""
    asked, load = set(), builtins.__import__
    monkeypatch.setattr(
        builtins, "__import__", lambda name, *a, **k: asked.add(name) or load(name, *a, **k)
    )
    assert draw("/go_big?log=4&panel=review").figures
    assert asked and "pandas" not in asked


def home():
    return AppTest.from_file(ROOT / "app.py", default_timeout=60).run()


def test_no_traceback_is_shown_though_the_host_asks_for_them(monkeypatch):
    monkeypatch.setattr(frame, "screen_of", lambda *_: {}["a secret"])
    st.set_option("client.showErrorDetails", "full")
    (shown,) = home().exception
    assert not shown.stack_trace and "secret" not in shown.message


def test_code_that_changes_under_the_server_is_told_to_viewers_and_the_log(
    monkeypatch, tmp_path, caplog
):
    def is_told():
        hosting._is_updated.cache_clear()
        return any(hosting.UPDATED in each.proto.body for each in home().get("html"))

    monkeypatch.setattr(hosting, "_FOLDERS", (tmp_path,))
    monkeypatch.setattr(hosting, "_STARTED_WITH", hosting._sources())
    assert not is_told()
    (tmp_path / "pushed.py").touch()
    assert is_told() and "restart it" in caplog.text
    hosting._is_updated.cache_clear()


@pytest.mark.parametrize("given", ["1GB", "-5", "100"])
def test_a_bad_budget_is_named(monkeypatch, given):
    monkeypatch.setenv("GAMESHOW_MEMORY_MB", given)
    with pytest.raises(SystemExit, match=f"GAMESHOW_MEMORY_MB must be .* not '{given}'"):
        hosting.hold_memory()

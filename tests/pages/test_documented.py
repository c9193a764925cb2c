"""The source uses only what Streamlit documents, so that it runs on a range of its versions."""

import ast
import re

import pytest

from tests.support import ROOT

# Each has its page in Streamlit's API reference. Look one up there before adding it.
DOCUMENTED = {
    *("App", "Page", "navigation", "rerun", "stop", "get_option", "set_option"),
    *("session_state", "query_params", "context.url", "context.timezone_offset"),
    *("context.ip_address", "context.headers"),
    *("columns", "container", "empty", "expander", "grid"),
    *("html", "progress", "plotly_chart", "download_button"),
    *("components.v1.declare_component", "components.v2.component"),
}
PRYING = r"\bgc\.get_(objects|referrers)|\bsys\.modules\b.*streamlit|import_module\(.streamlit"
FOLDERS = ("gameshow_core", "pages", "examples")
SOURCES = [ROOT / "app.py", *(path for each in FOLDERS for path in (ROOT / each).rglob("*.py"))]


def used(source):
    """Every dotted name of Streamlit's, with a mark on any that is assigned to or handed on."""
    tree, aliases = ast.parse(source), set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for alias in node.names:
                if alias.name.partition(".")[0] == "streamlit":
                    aliases.add(alias.asname or "streamlit")
                    yield from alias.name.split(".", 1)[1:]
        elif isinstance(node, ast.ImportFrom) and (node.module or "").split(".")[0] == "streamlit":
            yield from (f"{node.module}.{x.name}".removeprefix("streamlit.") for x in node.names)
    inner = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute | ast.Name) and id(node) not in inner:
            first, _, rest = ast.unparse(node).partition(".")
            if first in aliases:
                yield rest if isinstance(node.ctx, ast.Load) else f"patched {rest}"


def undocumented(source):
    def is_documented(name):
        is_listed = any(f"{name}.".startswith((f"{x}.", f"{x}(", f"{x}[")) for x in DOCUMENTED)
        return is_listed and "._" not in name

    return [name for name in used(source) if not is_documented(name)] + re.findall(PRYING, source)


def test_the_source_uses_only_what_is_documented():
    found = {path.name: undocumented(path.read_text("utf-8")) for path in SOURCES}
    assert {name: each for name, each in found.items() if each} == {}


@pytest.mark.parametrize(
    "source",
    [
        "from streamlit.runtime import Runtime",
        "import streamlit.proto.ForwardMsg_pb2",
        "import streamlit as st; st.__file__",
        "import streamlit as st; st.html = print",
        "import streamlit as st; st.session_state._state",
        "import streamlit as st; getattr(st, 'runtime')",
        "import gc; gc.get_objects()",
    ],
)
def test_a_reach_into_streamlit_is_found(source):
    assert undocumented(source)

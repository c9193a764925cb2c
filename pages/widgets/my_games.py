"""Games kept in the viewer's own browser (static/games.js)."""

import streamlit as st

from gameshow_core import limits
from gameshow_core.season import Row
from gameshow_core.spreadsheet import to_csv
from pages.widgets.host import mount


def resume_banner() -> None:
    mount("my-games", "resume", {"mode": "resume"})


def my_games(listed: bool = True) -> list[Row]:
    """Draws the list, if asked, and returns the games that the browser reports."""
    data: dict[str, object] = {"mode": "list" if listed else "silent"}
    reported = mount("my-games", "my-games", data, on_games_change=lambda: None).get("games")
    games = reported[: limits.TABLE_ROWS] if isinstance(reported, list) else []
    rows = [
        Row(number, {"name": str(game.get("name")), "link": str(game.get("link"))})
        for number, game in enumerate(games, 1)
        if isinstance(game, dict)
    ]
    if rows and listed:
        table = to_csv(("name", "link"), [list(row.cells.values()) for row in rows])
        download("Download all as a table", table, "my-games.csv")
    return rows


def download(label: str, table: str, file_name: str) -> None:
    # The byte-order mark makes Excel read it as UTF-8.
    st.download_button(label, table.encode("utf-8-sig"), file_name, "text/csv", on_click="ignore")

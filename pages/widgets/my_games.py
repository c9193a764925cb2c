"""Games kept in the viewer's own browser (static/game/store.js)."""

import streamlit as st

from gameshow_core import limits
from gameshow_core.errors import BadInput
from gameshow_core.play.moves import has_ended
from gameshow_core.season import Row
from gameshow_core.shows import SHOWS, read_link
from pages.widgets.component import STATIC, mount, served


def styles() -> list[str]:
    return [f"{served(STATIC)}styles/games.css"]


def resume_banner() -> None:
    """Only the rules can tell whether a game that was left offline had ended, so it asks."""
    asked = st.session_state.get("resume", {}).get("unread")
    links = asked[: len(SHOWS)] if isinstance(asked, list) else []
    data = {"ended": {str(link): _has_ended(str(link)) for link in links}}
    mount("resume", "resume", data, on_unread_change=lambda: None)


def _has_ended(link: str) -> bool:
    try:
        episode = read_link(link)
        return has_ended(episode.rules, episode.log)
    except BadInput:
        return False


def my_games() -> None:
    mount("my-games", "my-games", {"mode": "listed", "styles": styles()})


def my_games_as_rows() -> list[Row]:
    """Draws the list, and asks the browser for it. Nothing else sends it to the server."""
    data = {"mode": "studied", "styles": styles()}
    reported = mount("my-games", "studied-games", data, on_games_change=lambda: None).get("games")
    games = reported[: limits.TABLE_ROWS] if isinstance(reported, list) else []
    return [
        Row(number, {"name": str(game.get("name")), "link": str(game.get("link"))})
        for number, game in enumerate(games, 1)
        if isinstance(game, dict)
    ]


def download(label: str, table: str, file_name: str) -> None:
    # The byte-order mark makes Excel read it as UTF-8.
    st.download_button(label, table.encode("utf-8-sig"), file_name, "text/csv", on_click="ignore")

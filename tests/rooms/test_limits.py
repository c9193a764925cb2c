from gameshow_core import limits
from tests.support import ROOT


def test_the_scripts_and_the_manual_name_the_limits_that_hold():
    days = limits.ROOM_IDLE_DAYS
    named = {
        "pages/site/rooms/static/hosting.js": [
            f"GAMES = {limits.ROOM_GAMES};",
            f"MS = {days} * 24",
        ],
        "pages/site/rooms/static/host-view.js": [f"for {days} days"],
        "pages/site/rooms/static/follower.js": [f"LONGEST_DELAY = {limits.ROOM_DELAY};"],
        "docs/rooms.md": [
            f"for {days} days",
            f"| {limits.ROOM_FOLLOWERS:,} on each process",
            f"| {limits.ROOM_PLAYERS} and {limits.ROOM_VOTES:,} in a room",
            f"| {limits.ROOMS:,}.",
            f"share is {limits.VISITOR_ROOMS}",
            f"| {limits.NAME_LENGTH} characters",
            f"| {limits.WRITES} in {limits.WRITE_SECONDS} seconds",
            f"{limits.ROOM_GAMES} games and {limits.ROOM_CHANGES} changes",
        ],
    }
    for path, phrases in named.items():
        text = (ROOT / path).read_text("utf-8")
        assert [phrase for phrase in phrases if phrase not in text] == []

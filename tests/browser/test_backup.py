"""A backup of My games comes back whole, and restoring loses nothing."""

import json
import re

from playwright.sync_api import expect

from tests.browser.conftest import SAVED, SCRIPT
from tests.support import ROOT

NAME = '=1+1, "<b>Zoë</b>"'
STORE = """(items) => {
    for (const [name, item] of Object.entries(items)) localStorage[name] = JSON.stringify(item);
}"""
STORED = """() => Object.fromEntries(Object.entries(localStorage)
    .filter(([name]) => name.startsWith('gameshow')).map(([name, x]) => [name, JSON.parse(x)]))"""


def saved_game(id, log, updated, name=""):
    link, title = f"/go_big?v=1&log={log}", "Go Big or Go Home"
    about = {"show": "go_big", "title": title, "practice": False, "summary": "", "finished": False}
    return {"v": 1, "id": id, "name": name, "revision": 1, "link": link, "updated": updated} | about


def backup(*games, version=1, **more):
    about = {"kind": "gameshow-backup", "version": version}
    return json.dumps({**about, "games": games, **more}).encode()


def restore(viewer, name, data, outcome):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    viewer.page.locator(".gs input[type=file]").set_input_files(file)
    expect(viewer.page.locator(".gs-outcome")).to_contain_text(outcome)
    expect(viewer.page.locator(".gs-outcome")).to_be_in_viewport(ratio=1)
    return viewer.page.evaluate(SAVED)


def test_a_backup_and_a_table_bring_back_what_the_browser_cleared(desk):
    page = desk.open("/go_big?utility=crra&risk=2")
    desk.tap("4 6")
    desk.catch_up()
    desk.open("/higher_lower?calls=2")
    desk.tap("7")
    desk.catch_up()
    desk.open("/")
    desk.sees("Safari, for one, clears them")
    page.get_by_label("Name of the game").last.fill(NAME)
    games = page.evaluate(SAVED)
    whole = desk.download("Download a backup").read_bytes()
    table = desk.download("Download all").read_bytes()

    page.evaluate("localStorage.clear()")
    desk.open("/")
    desk.sees("Watching a game show?")
    with page.expect_file_chooser():
        desk.press("Restore a backup")
    assert restore(desk, "b.json", whole, "Restored 2 games from b.json.") == games
    expect(page.get_by_role("link", name="Resume")).to_have_count(2)
    assert restore(desk, "t.csv", table, "Restored 0 games from t.csv. 2 were here") == games

    page.evaluate("localStorage.clear()")
    found = restore(desk, "t.csv", table, "Restored 2 games")
    assert [game["link"] for game in found] == [game["link"] for game in games]
    assert found[0]["name"] == NAME and "risk=2" in found[0]["link"]
    assert restore(desk, "again.csv", table, "Restored 0 games") == found


def test_restoring_never_shortens_a_game_and_a_bad_file_changes_nothing(phone):
    phone.open("/")
    here = [saved_game("newer", "4-6", 50), saved_game("behind", "1", 1, "Mine")]
    restore(phone, "a.json", backup(*here, saved_game("apart", "2-2", 2)), "Restored 3")
    other = backup(
        saved_game("newer", "4", 10), saved_game("behind", "1-1", 20), saved_game("apart", "3", 30)
    )
    games = restore(phone, "b.json", other, "Restored 2 games from b.json. 1 was here already")
    assert [(game["link"].split("log=")[1], game["name"]) for game in games] == [
        ("2-2", ""),
        ("1-1", "Mine"),
        ("3", ""),
        ("4-6", ""),
    ]
    good = saved_game("good", "5", 99)
    for number, (data, outcome) in enumerate(
        [
            (other, "Restored 0"),
            (backup(good)[:-9], "it is cut short or damaged"),
            (backup(good, version=2), "it was made by a later version"),
            (b'{"games": 1}', "it is not a backup of My games"),
            (b"\x89PNG\r\n\x1a\n", "it is not UTF-8 text"),
            (b"", "it is neither a backup nor a table"),
        ]
    ):
        named = f"<b>{number}.json was not restored: " * bool(number)
        assert restore(phone, f"<b>{number}.json", data, named + outcome) == games


def test_an_odd_game_costs_no_other_and_one_whose_show_is_not_loaded_is_kept(phone):
    page = phone.open("/")
    own = {"show": "three-boxes", "title": "Three boxes", "link": "/three-boxes?v=1&log=open"}
    odd = backup(
        saved_game("a", "4", 1),
        saved_game("b", "", 2) | own,
        saved_game("c", "5", 3, NAME) | {"link": "javascript:alert(1)"},
        None,
        saved_game("a", "6", 4) | {"name": 7, "revision": "x"},  # with the id of the first
        saved_game("d", "2", "yesterday"),
    )
    words = (
        "Restored 4 games from b.json. Games of three-boxes are kept, and open where their show is "
        f"loaded. Keep the file: its game 3 (“{NAME}”) and game 4 have no link to a game"
    )
    games = restore(phone, "b.json", odd, words)
    assert [game["link"].split("log=")[1] for game in games] == ["4", "open", "6", "2"]
    page.locator(".gs-saved").evaluate("list => { list.style.paddingBottom = '200px' }")  # late
    expect(page.locator(".gs-outcome")).to_be_in_viewport(ratio=1)
    card = page.locator(".gs-saved .gs-game", has=page.get_by_placeholder("Three boxes"))
    expect(card).to_contain_text("Kept, but its show (three-boxes) is not loaded")
    expect(card.get_by_role("link")).to_have_count(0)
    assert json.loads(phone.download("Download a backup").read_bytes())["games"] == games[::-1]
    assert restore(phone, "again.json", odd, "Restored 0 games") == games

    table = b"Mine; all\nname,link\n,/three-boxes?v=1&log=open\n"
    table += b",/three-boxes?v=1&log=stop\nB,/season?log=1\n"
    games = restore(phone, "t.csv", table, "its row 5 (“B”) has no link")
    assert [game["link"].split("log=")[1] for game in games] == ["stop", "4", "open", "6", "2"]


def drills(results, updated, streak, **more):
    """Of a drill for each letter. A capital is a right answer."""
    scores = {letter.lower(): int(letter.isupper()) for letter in results}
    counts = {"answered": len(scores), "right": sum(scores.values()), "streak": streak}
    record = {"v": 1, "updated": updated, "counted": [*scores], "scores": scores, **counts}
    return record | {"best": streak, "mistakes": []} | more


def ratings(**rounds):
    total = [sum(each) for each in zip(*rounds.values(), strict=True)]
    scores = {name: {"U": counts} for name, counts in rounds.items()}
    return {"v": 1, "updated": 1, "counted": [*rounds], "scores": scores, "ratings": {"U": total}}


# An item of each kind that a backup holds.
EVERYTHING = {
    "gameshow.game.a": saved_game("a", "4-6", 5, "Friday"),
    "gameshow.deleted.b": {"id": "b", "show": "deal", "practice": False, "updated": 1},
    "gameshow.drills.go_big": drills("aBC", 5, 2),
    "gameshow.ratings.lucky13": ratings(one=[3, 4]),
    "gameshow.attitude": {"v": 1, "values": {"utility": "crra", "risk": "2"}, "updated": 5},
    "gameshow.picks": {"v": 1, "updated": 5, "since": 0, "picks": [["/go_big?log=4", "roll", 5]]},
    "gameshow.player": {"a" * 16: {"key": "1" * 32, "name": "Ann", "ballots": {"a 1_4": "roll"}}},
    "gameshow.following": {"room": "a" * 16, "room-delay": "30"},
}
STAYING = {"gameshow.room", "gameshow.room.", "gameshow.keys", "gameshow.hosting", "gameshow.table"}


def test_a_backup_holds_every_kind_of_item_that_any_script_stores(desk):
    page = desk.open("/")
    kinds = page.evaluate_handle(SCRIPT, "stored/kinds.js")
    scripts = {path: path.read_text("utf-8") for path in (ROOT / "pages").rglob("*.js")}
    reaching = {path.name for path, text in scripts.items() if re.search(r"localStorage", text)}
    assert reaching == {"storage.js", "early.js"}  # which only reads
    named = re.findall(r"""["`](gameshow\.[\w.]*)""", "".join(scripts.values()))
    kind_of = "(kinds, names) => names.map((name) => kinds.kindOf(name)?.key ?? `no kind: ${name}`)"
    travelling = set(kinds.evaluate(kind_of, [*EVERYTHING]))
    assert set(kinds.evaluate(kind_of, named)) == travelling | STAYING
    storage = page.evaluate_handle(SCRIPT, "stored/storage.js")
    storage.evaluate("({ kept }) => kept('gameshow.unlisted').put({ a: 1 })")
    assert page.evaluate(STORED).keys() <= STAYING

    page.evaluate(STORE, EVERYTHING)
    desk.open("/")
    page.evaluate(STORE, {"gameshow.room": {"key": "the secret"}})
    file = desk.download("Download a backup").read_bytes()
    assert b"the secret" not in file
    page.evaluate("localStorage.clear()")
    desk.open("/")
    brought = "Brought in your attitude to risk, drill streaks, picks, places in rooms and ratings."
    restore(desk, "b.json", file, f"Restored 1 game from b.json. {brought}")
    assert page.evaluate(STORED) == EVERYTHING
    restore(desk, "again.json", file, "Nothing has changed.")
    assert page.evaluate(STORED) == EVERYTHING

    # The attitude is for the games that they start, and never for a link.
    page.get_by_role("link", name="Follow live").first.click()
    desk.sees("Advice for “Cautious”")
    desk.open("/go_big?panel=attitude")
    assert "utility" not in desk.query
    page.get_by_label("Attitude to risk").select_option("Very cautious")
    assert page.evaluate(STORED)["gameshow.attitude"]["values"]["risk"] == desk.query["risk"] != "2"


def test_restoring_merges_two_devices_and_brings_the_later_name(phone):
    mistake = {"key": "e", "name": "5", "under": "", "due": 7}
    released = {"v": 1, "counted": ["p", "q"], "answered": 2, "right": 2, "streak": 2, "best": 9}
    here = {
        "gameshow.game.a": saved_game("a", "4", 5, "Old"),
        "gameshow.game.b": saved_game("b", "5", 6),
        "gameshow.game.c": saved_game("c", "6", 7, "Named by the first release"),
        "gameshow.drills.go_big": drills("aBCD", 9, 3),
        "gameshow.drills.deal": drills("Z", 9, 1),
        "gameshow.ratings.lucky13": ratings(one=[3, 4], two=[1, 2]),
    }
    page = phone.open("/go_big")
    page.evaluate(STORE, here)
    phone.open("/").get_by_label("Name of the game").nth(1).fill("Mine, just now")
    file = backup(
        saved_game("a", "4", 5, "New") | {"renamed": 8},
        saved_game("b", "5", 6, "Theirs, long ago") | {"renamed": 8},
        saved_game("c", "6", 7, "Renamed by it"),
        items={
            "gameshow.drills.go_big": drills("aBeFG", 8, 2, mistakes=[mistake]),
            "gameshow.drills.deal": released,
            "gameshow.ratings.lucky13": ratings(one=[3, 4], three=[5, 7]),
            "gameshow.deleted.a": {"id": "a"},
            "gameshow.room": {"key": "planted"},
            "gameshow.attitude": "damaged",
        },
    )
    games = restore(phone, "b.json", file, "Renamed 2 games. 1 was here already")
    phone.sees("could not use 2 other items")
    assert [game["name"] for game in games] == ["New", "Mine, just now", "Renamed by it"]
    stored = page.evaluate(STORED)
    assert stored.keys() - {"gameshow.keys"} == here.keys()
    for show, figures in {"go_big": [7, 5, 4, 4, [mistake]], "deal": [3, 3, 3, 9, []]}.items():
        record = stored[f"gameshow.drills.{show}"]
        assert [record[x] for x in ("answered", "right", "streak", "best", "mistakes")] == figures
    assert stored["gameshow.ratings.lucky13"]["ratings"] == {"U": [9, 13]}
    restore(phone, "again.json", file, "3 were here already, as new or newer. Nothing has changed.")
    assert page.evaluate(STORED) == stored

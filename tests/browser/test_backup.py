"""A backup of My games comes back whole, and restoring loses nothing."""

import json

from playwright.sync_api import expect

from tests.browser.conftest import SAVED

NAME = '=1+1, "<b>Zoë</b>"'


def saved_game(id, log, updated, name=""):
    link, title = f"/go_big?v=1&log={log}", "Go Big or Go Home"
    about = {"show": "go_big", "title": title, "practice": False, "summary": "", "finished": False}
    return {"v": 1, "id": id, "name": name, "revision": 1, "link": link, "updated": updated} | about


def backup(*games, version=1):
    return json.dumps({"kind": "gameshow-backup", "version": version, "games": games}).encode()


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
    card = page.locator(".gs-saved .gs-game", has_text="Three boxes")
    expect(card).to_contain_text("Kept, but its show (three-boxes) is not loaded")
    expect(card.get_by_role("link")).to_have_count(0)
    assert json.loads(phone.download("Download a backup").read_bytes())["games"] == games[::-1]
    assert restore(phone, "again.json", odd, "Restored 0 games") == games

    table = b"name,link\n,/three-boxes?v=1&log=open\n,/three-boxes?v=1&log=stop\nB,/season?log=1\n"
    games = restore(phone, "t.csv", table, "its row 4 (“B”) has no link")
    assert [game["link"].split("log=")[1] for game in games] == ["stop", "4", "open", "6", "2"]

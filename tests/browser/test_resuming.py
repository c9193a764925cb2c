"""What comes back with a saved game, in the make-believe browser of test_actions.py."""

import pytest
from playwright.sync_api import Error

from gameshow_core.text.seal import seal
from pages.widgets.actions import KEEP_WHAT_IF, UNDO, change, fresh, pick, record, splice, step
from tests.browser.test_actions import drawn, page, tabs

__all__ = ["page", "tabs"]
SEALED = f"/go_big?sealed={seal('4-6-1-stop', 160)}"
AWAY_AND_BACK = [{"do": "visit", "page": name} for name in ("lucky13", "go_big")]
RESTORE = """async (bytes) => {
    const { decoded, withCommas } = await import('/game/backup.js');
    const { fromCsv } = await import('/draw/download.js');
    return fromCsv(withCommas(decoded(new Uint8Array(bytes)))).slice(0, 2);
}"""


def test_a_game_that_was_played_along_is_resumed_so_with_its_picks(tabs):
    tabs.start("/go_big?along=1")
    resumed = tabs.act(record("4"), pick("1_4", "stop"), *AWAY_AND_BACK)
    assert resumed["viewer"] == {"v": "1", "along": "1", "picks": "1_4_stop"}
    assert tabs.act(change(along=None, picks=None), *AWAY_AND_BACK)["viewer"] == {"v": "1"}


def test_undo_puts_a_question_again_that_a_slip_passed_but_no_other(tabs):
    tabs.start("/go_big?log=4&along=1")
    tabs.act(drawn())
    slip = [pick("1_4", "_"), record("6")]
    assert "picks" not in tabs.act(slip, UNDO)["viewer"]
    assert tabs.act(pick("1_4", "stop"), slip, UNDO)["viewer"]["picks"] == "1_4_stop"


def test_undoing_keep_this_puts_the_seal_back(tabs):
    tabs.start(SEALED)
    undone = tabs.act(record("4"), record("3"), KEEP_WHAT_IF, UNDO)
    (saved,) = tabs.saved.values()
    assert "stop" not in undone["link"] + saved["link"] and "at=1" in saved["link"]


def test_a_saved_sealed_game_is_resumed_as_far_as_it_has_been_seen(tabs):
    tabs.start(SEALED)
    resumed = tabs.act(change(prize="9"), KEEP_WHAT_IF, step(1), step(1), step(-1), *AWAY_AND_BACK)
    assert resumed["viewer"]["at"] == "2" and "stop" not in resumed["link"]
    tabs.act(step(1), step(1))
    assert [each["link"] for each in tabs.saved.values()] == ["/go_big?v=1&prize=9&log=4-6-1-stop"]


@pytest.mark.parametrize(
    ("table", "encoding"),
    [
        ('name,link\r\n"Zoë’s; 1, 2",/a', "utf-8-sig"),
        ('"name";"link"\r\n"Zoë’s; 1, 2";/a', "utf-8"),
        ("name\tlink\r\nZoë’s; 1, 2\t/a", "utf-8"),
    ],
)
def test_a_table_is_read_as_a_spreadsheet_saves_it(page, table, encoding):
    rows = page.evaluate(RESTORE, list(table.encode(encoding)))
    assert rows == [["name", "link"], ["Zoë’s; 1, 2", "/a"]]


def test_a_table_in_another_encoding_is_refused_by_name(page):
    with pytest.raises(Error, match="not UTF-8"):
        page.evaluate(RESTORE, list("name,link\nZoë,/a".encode("cp1252")))


def test_a_game_that_an_undo_reopens_takes_a_tap_before_the_server_has_said_so(tabs):
    tabs.start("/go_big?log=4-3")
    tab = tabs.act(drawn(), record("1"), drawn(False), UNDO, record("stop"))
    assert (tab["game"], tab.get("branch")) == ({"log": "4-3-stop"}, None)


def test_a_game_that_an_undo_ends_again_is_only_looked_at(tabs):
    tabs.start("/go_big?log=4-stop")
    deleting = [change(fix="2"), splice(2, ["stop"])]
    tab = tabs.act(drawn(False), *deleting, drawn(), UNDO, UNDO)
    assert (tab["game"], tab["viewer"].get("at")) == ({"log": "4-stop"}, "1")


def test_a_game_that_is_gone_back_to_takes_a_tap_before_the_server_has_answered(tabs):
    tabs.start("/go_big?log=4-3")
    tab = tabs.act(drawn(), fresh({}), UNDO, record("stop"))
    assert (tab["game"], tab.get("branch")) == ({"log": "4-3-stop"}, None)


@pytest.mark.parametrize(("finished", "log"), [(False, "4-3-5-6"), (True, "4-3-5")])
def test_a_tab_that_has_just_caught_up_records_unless_the_game_has_ended(tabs, finished, log):
    tabs.start("/go_big?log=4")
    tabs.act(drawn(), record("3"))
    tabs.step("duplicate")
    link = tabs.act(record("5"))["link"]
    tabs.act({"do": "label", "link": link, "words": {"finished": finished}})
    tabs.step("wake", 1)
    tabs.step("act", 1, record("6"))
    assert [game["game"] for game in tabs.saved.values()] == [{"log": log}]

"""The browser's own action code under random sequences, held against a simple model."""

import json
from pathlib import Path

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from gameshow_core import review
from gameshow_core.text.seal import seal
from pages.widgets.component import STATIC
from pages.widgets.site import schema
from tests.stored import STORED, STORED_VIEWS

UNDO = {"do": "undo"}
GAME = "/lucky13?v=1&q=SUG&log=bet7-yS-nU"


class Browser:
    def __init__(self, page):
        self.page = page

    def step(self, name, tab=0, argument=None):
        found = json.loads(self.page.evaluate("step", json.dumps([name, tab, argument])))
        self.saved, self.tabs = found["saved"], found["tabs"]
        return self.tabs[tab] if self.tabs else None

    def start(self, link, **items):
        self.step("start", argument=items)
        return self.step("open", argument=link)

    def act(self, *actions):
        return [self.step("act", 0, action) for action in actions][-1]


@pytest.fixture(scope="module")
def page(browser):
    page = browser.new_page()
    folder = "http://127.0.0.1/"
    page.route(folder, lambda route: route.fulfill(body="", content_type="text/html"))
    page.route(
        "**/*.js", lambda route: route.fulfill(path=STATIC / route.request.url.removeprefix(folder))
    )
    page.goto(folder)
    page.evaluate((Path(__file__).parent / "tabs.js").read_text(), [folder, schema()])
    yield page
    page.close()


@pytest.fixture
def tabs(page):
    return Browser(page)


def log(game):
    return game["log"].split("-") if "log" in game else []


def shown(tab):
    return tab.get("branch", tab["game"])


def is_entering(tab):
    """Whether a key may change the game: any other is only being looked at."""
    viewer = tab["viewer"]
    is_open = tab.get("isUnderWay") or (tab["hasPast"] and "view" not in viewer)
    is_correcting = {"fix", "rerate"} & set(viewer)
    is_behind = int(viewer.get("at", 999)) < len(log(tab["game"]))
    return is_correcting or "log" not in tab["game"] or (is_open and not is_behind)


def tap(event):
    return {"do": "record", "event": event}


def drawn(is_under_way=True):
    """The server's word on whether the game has ended."""
    return {"do": "drawn", "isUnderWay": is_under_way}


def change(**to):
    return {"do": "set", "to": to}


any_tab = st.integers(0, 2)
events = st.sampled_from(["bet7", "bet9", "yS", "nU", "yG", "offer500", "offer50"])
places = st.integers(0, 7)


class Viewers(RuleBasedStateMachine):
    """Up to three tabs on one storage. None hears of another's writes until it wakes."""

    def __init__(self, browser):
        super().__init__()
        self.browser, self.deleted, self.drawn = browser, set(), {}

    @initialize(link=st.sampled_from(["/lucky13", GAME, f"{GAME}&at=0"]))
    def start(self, link):
        self.browser.start(link)

    def tab(self, index):
        index %= len(self.browser.tabs)
        return index, self.browser.tabs[index]

    def records(self):
        kept = ("game", "name", "revision", "updated")
        return {id: [game[name] for name in kept] for id, game in self.browser.saved.items()}

    def look(self, name, index, argument=None):
        before = self.records()
        after = self.browser.step(name, self.tab(index)[0], argument)
        assert self.records() == before
        return after

    def alter(self, index, action, expected_log, then_undo, is_named=False):
        """`expected_log` is the model's: of the what-if if there is one, else of the game."""
        index, before = self.tab(index)
        if before["page"] != "lucky13":
            return
        records = self.records()
        after = self.browser.step("act", index, action)
        assert log(shown(after)) == expected_log
        if "branch" in after or not (is_named or is_entering(before)):
            assert after["game"] == before["game"]
        self.saved_fairly(before, after, records)
        if then_undo and (shown(after), after["game"]) != (shown(before), before["game"]):
            records = self.records()
            undone = self.browser.step("act", index, UNDO)
            assert (undone["game"], shown(undone)) == (before["game"], shown(before))
            self.saved_fairly(after, undone, records)

    def saved_fairly(self, before, after, records):
        now = self.records()
        assert not self.deleted & set(now)
        if after["game"] == before["game"]:
            assert now == records
            return
        for id, record in records.items():
            # Only the very game that the viewer had before them may be overwritten.
            if now.get(id) != record:
                assert (id, record[0]) == (before["id"], before["game"])
        if before.get("id") not in self.deleted and {"log", "q"} & set(after["game"]):
            assert now[after["id"]][0] == after["game"]
        if before.get("id") not in (None, after.get("id")):
            assert after["told"]

    @rule(index=any_tab, event=events, then_undo=st.booleans())
    def key(self, index, event, then_undo):
        _, tab = self.tab(index)
        events, viewer = log(shown(tab)), tab["viewer"]
        at, fix = int(viewer.get("at", len(events))), int(viewer.get("fix", 0))
        if 1 <= fix <= len(events):
            events[fix - 1 : fix - 1 if "insert" in viewer else fix] = [event]
        elif events[at : at + 1] != [event]:
            last = "".join(events[:at][-1:])
            is_restated = event[:3] == last[:3] in ("bet", "off")
            if not (is_restated and last == event):
                events[at - is_restated :] = [event]
        self.alter(index, tap(event), events, then_undo)
        _, after = self.tab(index)
        if at < len(log(shown(tab))) and not 1 <= fix <= len(log(shown(tab))):
            assert after["game"] == tab["game"]

    @rule(index=any_tab, rating=st.sampled_from(["S", "U", "62.5"]), then_undo=st.booleans())
    def rate(self, index, rating, then_undo):
        events = log(shown(self.tab(index)[1]))
        self.alter(index, {"do": "rate", "value": rating}, events, then_undo)

    @rule(index=any_tab, bonus=st.sampled_from(["1", "2", None]), then_undo=st.booleans())
    def change_a_rule(self, index, bonus, then_undo):
        self.alter(index, change(bonus=bonus), log(shown(self.tab(index)[1])), then_undo)

    @rule(index=any_tab, is_under_way=st.sampled_from([True, True, False]))
    def hear_from_the_server(self, index, is_under_way):
        index, tab = self.tab(index)
        self.look("act", index, drawn(is_under_way))
        self.drawn[index] = log(shown(tab))

    @rule(index=any_tab, place=places, new=st.lists(events, max_size=2), then_undo=st.booleans())
    def mend_as_last_drawn(self, index, place, new, then_undo):
        """The connection may have been dead since, with any number of taps made."""
        index, tab = self.tab(index)
        events = log(shown(tab))
        if listed := self.drawn.get(index, events[:]):
            place %= len(listed)
            old = listed[place : place + 1]
            if events[place : place + 1] == old:
                events[place : place + 1] = new
            action = {"do": "splice", "place": place + 1, "old": old, "events": new}
            self.alter(index, action, events, then_undo)

    @rule(index=any_tab, then_undo=st.booleans())
    def keep_the_what_if(self, index, then_undo):
        self.alter(index, {"do": "keep"}, log(shown(self.tab(index)[1])), then_undo, True)

    @rule(index=any_tab)
    def undo(self, index):
        index, before = self.tab(index)
        if before["hasWayBack"]:
            self.shows_the_saved_game(self.look("act", index, UNDO))
        elif before["page"] == "lucky13":
            records = self.records()
            after = self.browser.step("act", index, UNDO)
            self.saved_fairly(before, after, records)
            may_shorten = before["hasPast"] or before.get("isUnderWay") or not log(before["game"])
            assert after["game"] == before["game"] or (may_shorten and "branch" not in before)

    @rule(
        index=any_tab,
        action=st.sampled_from(
            [
                *({"do": "step", "by": by} for by in (-1, -1, 1)),
                *({"do": "see", "at": at} for at in (0, 1, 200)),
                {"do": "real"},
                change(fix="1", insert=None),
                change(fix="2", insert="yes"),
                change(rerate="2"),
                change(utility="win"),
                change(along="1"),
                change(share="start"),
                {"do": "pick", "key": "1_", "event": "bet9"},
                change(view="strategy", panel="review"),
            ]
        ),
    )
    def look_around(self, index, action):
        before = self.tab(index)[1]
        assert self.look("act", index, action)["game"] == before["game"]

    @rule(index=any_tab, page=st.sampled_from(["home", "lucky13", "lucky13", "go_big"]))
    def use_the_menu(self, index, page):
        after = self.look("act", index, {"do": "visit", "page": page})
        assert after.get("id") not in self.deleted

    @rule(index=any_tab, by=st.sampled_from([-2, -1, 1]))
    def back_or_forward(self, index, by):
        self.shows_the_saved_game(self.look("travel", index, by))

    @rule(index=any_tab, how=st.sampled_from(["reload", "wake"]))
    def come_back(self, index, how):
        before, after = self.tab(index)[1], self.look(how, index)
        self.shows_the_saved_game(after)
        assert after.get("branch") == before.get("branch")
        assert after["game"] == before["game"] or after["id"] in self.browser.saved

    def shows_the_saved_game(self, tab):
        if saved := self.browser.saved.get(tab.get("id")):
            assert tab["game"] == saved["game"]

    @rule(index=any_tab, how=st.sampled_from(["open", "duplicate"]))
    def second_tab(self, index, how):
        if len(self.browser.tabs) < 3:
            self.look(how, index, self.tab(index)[1]["link"])

    @rule(index=any_tab)
    def new_game(self, index):
        if self.tab(index)[1]["page"] == "lucky13":
            assert "log" not in self.look("act", index, {"do": "fresh", "to": {}})["game"]

    @rule(index=any_tab, delete=st.sampled_from([False, False, True]))
    def resume_or_delete(self, index, delete):
        for id in list(self.browser.saved)[:1]:
            if delete:
                self.browser.step("act", self.tab(index)[0], {"do": "delete", "id": id})
                self.deleted.add(id)
                assert id not in self.browser.saved
            else:
                self.shows_the_saved_game(self.look("act", index, {"do": "resume", "id": id}))


def test_random_viewers_never_lose_or_bend_a_game(tabs):
    # Shrinking a failure here would take minutes.
    quick = settings(max_examples=70, stateful_step_count=50, phases=[Phase.generate])
    run_state_machine_as_test(lambda: Viewers(tabs), settings=quick)


@pytest.mark.parametrize("link", [each.link for each in STORED if each.value] + STORED_VIEWS)
def test_a_released_link_is_the_same_game_after_the_browser_has_rewritten_it(tabs, link):
    tabs.start(link)
    rewritten = tabs.act(change(slot="chart"))["link"]
    assert review(rewritten) == review(link) and not tabs.saved


def test_a_released_what_if_and_correction_still_lead_back(tabs):
    tabs.start("/go_big?v=1&prize=9&log=4-1&real=v%3D1%26utility%3Dwin%26log%3D4-6-1")
    assert tabs.act({"do": "real"})["game"] == {"log": "4-6-1"}
    tabs.start("/lucky13?v=1&q=SS&log=bet7&was=q%3DSU%26log%3D")
    assert tabs.act(change(panel="rules"), UNDO)["game"] == {"q": "SU"}


def test_a_game_saved_by_the_first_release_goes_on_with_its_name_and_attitude(tabs):
    link = "/go_big?v=1&prize=56000&utility=win&currency=eur&log=4"
    stored = {"v": 1, "id": "a", "name": "Friday", "show": "go_big", "link": link, "updated": 1}
    tabs.start("/", **{"gameshow.game.a": json.dumps(stored)})
    tabs.act({"do": "visit", "page": "go_big"}, drawn(), tap("6"))
    assert [(game["id"], game["name"]) for game in tabs.saved.values()] == [("a", "Friday")]
    assert review(tabs.saved["a"]["link"]) == review(f"{link}-6")


def test_a_game_that_outgrew_a_full_storage_is_not_rolled_back(tabs):
    tabs.start("/go_big")
    tabs.act(tap("4"))
    tabs.step("fill", argument=True)
    tabs.act(tap("6"), tap("1"))
    assert tabs.step("reload")["game"] == {"log": "4-6-1"}
    tabs.step("fill", argument=False)
    tabs.act(tap("4"))
    assert [game["game"] for game in tabs.saved.values()] == [{"log": "4-6-1-4"}]


def test_rating_a_later_answer_early_leaves_those_between_unrated(tabs):
    tabs.start("/lucky13?q=SU&rerate=10")
    rate = {"do": "rate", "value": "S"}
    assert tabs.act(rate)["game"] == {"q": "SU_______S"}
    assert tabs.act(rate)["game"] == {"q": "SUS______S"}
    assert tabs.act(UNDO, UNDO)["game"] == {"q": "SU"}


def test_a_sealed_game_that_is_saved_before_its_end_stays_sealed(tabs):
    tabs.start(f"/go_big?sealed={seal('4-6-stop', 160)}")
    tabs.act(tap("4"), change(prize="9"), {"do": "keep"}, {"do": "visit", "page": "home"})
    (saved,) = tabs.saved.values()
    resumed = tabs.act({"do": "resume", "id": saved["id"]})
    assert "stop" not in saved["link"] + resumed["link"] and resumed["viewer"]["at"] == "1"


@pytest.mark.parametrize(
    ("late", "revision", "kept"),
    [("4", 1, ["4-6"]), ("4-2", 2, ["4-2", "4-6"])],
    ids=["words for the game as it was", "a tap at the same moment"],
)
def test_a_tap_outlives_a_write_from_a_tab_that_had_not_seen_it(tabs, late, revision, kept):
    tabs.start("/go_big")
    id = tabs.act(tap("4"), tap("6"))["id"]
    record = tabs.saved[id] | {"link": f"/go_big?v=1&log={late}", "revision": revision}
    tabs.step("write", argument={f"gameshow.game.{id}": json.dumps(record)})
    tab = tabs.step("wake")
    assert sorted(each["game"]["log"] for each in tabs.saved.values()) == kept
    assert tab["game"] == tabs.saved[tab["id"]]["game"] == {"log": "4-6"}
    assert bool(tab["told"]) == (len(kept) == 2)

"""A link holds what the sharer meant, and a question never shows its answer."""

import re

import pytest

from gameshow_core.shows import read_link
from tests.pages.sharing import ASKED, box, figures, share
from tests.stored import GAME_3, B

CAREFUL = "utility=crra&risk=2"
GAMES = [
    f"/lucky13?{B}&at=3&panel=bets&{CAREFUL}",
    f"/deal?{GAME_3}&at=6&currency=eur",
    "/higher_lower?log=7-swap-K-lower-3&jackpot=900&at=3&seen=4&panel=review",
    "/go_big?log=4-1&real=log%3D4-6-stop&prize=56000",
    "/go_big?log=4-6-1-4-stop&along=1&picks=1_4_stop",
    "/go_big?log=4-6&practice=3",
    f"/utilities?show=go_big&log=4-6-1-4-stop&prize=7&{CAREFUL}",
    f"/utilities?show=lucky13&{B}&utility2=cara&compare=2",
    f"/learn?show=go_big&prize=56000&part=cribs&{CAREFUL}",
]


@pytest.mark.parametrize("link", [x for x in GAMES if not ASKED.search(x)])
def test_a_friend_sees_the_figures_that_the_sharer_saw(draw, link):
    assert figures(draw(share(draw, link))) == figures(draw(link))


def test_a_friend_is_asked_the_sharers_question_and_gets_none_of_their_answers(draw):
    sent = share(draw, GAMES[4])
    friends = draw(sent)
    assert "picks" not in sent and "stop" not in sent
    assert "What would you do?" in friends.text and 'data-log="4-6"' in friends.html


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("/go_big?log=4-6-1-4-stop&at=2", "/go_big?log=4-6-5&at=2"),
        ("/go_big?log=4-6-1-4-stop&at=2&seen=4", "/go_big?log=4-6-5&at=2"),
        ("/go_big?log=4-6-1-4-stop&fix=3", "/go_big?log=4-6-5&fix=3"),
        ("/go_big?log=4-6-stop&along=1", "/go_big?log=4-1-1&along=1"),
        ("/go_big?log=4-1&real=log%3D4-6-stop", "/go_big?log=4-1&real=log%3D4-5"),
        ("/go_big?log=4-6-stop&at=1&view=strategy", "/go_big?log=4-1&at=1&view=strategy"),
        ("/utilities?show=go_big&log=4-6-stop&at=1", "/utilities?show=go_big&log=4-1&at=1"),
    ],
)
def test_from_here_holds_nothing_later_than_here(draw, one, other):
    assert share(draw, one) == share(draw, other)


@pytest.mark.parametrize("way", ["start", "along"])
@pytest.mark.parametrize("link", [*GAMES[:3], GAMES[4]])
def test_from_the_start_holds_the_whole_game_and_shows_none_of_it(draw, link, way):
    sent, game = share(draw, link, way), read_link(link)
    assert read_link(sent).log == tuple(map(game.rules.spell, game.log)) and "log=" not in sent
    friends = draw(sent)
    assert 'data-log=""' in friends.html
    if way == "along":
        assert "Score" in friends.text and "Why" not in friends.text


@pytest.mark.parametrize(
    ("link", "offered"),
    [
        ("/go_big?log=4-6-stop", ["From the start", "Play along"]),
        ("/go_big?log=4-1&real=log%3D4-6-stop", ["From the start"]),
        ("/go_big?log=4-6&practice=3", ["From the start"]),
        ("/go_big?log=4-6-stop&view=strategy", []),
        ("/go_big?v=1", []),
    ],
)
def test_a_way_of_sharing_that_cannot_work_is_not_offered(draw, link, offered):
    drawn = box(draw, link, "along")
    assert [way for way in ("From the start", "Play along") if way in drawn] == offered


@pytest.mark.parametrize(
    "link",
    [
        f"/go_big?log=4&{CAREFUL}&wealth=123456",
        f"/go_big?log=4-1&real=log%3D4-6%26wealth%3D123456%26utility%3Dcrra&{CAREFUL}&wealth=123456",
        "/utilities?part=offer&savings=123456",
        "/utilities?utility2=crra&wealth2=123456",
        f"/?{CAREFUL}&wealth=123456",
    ],
)
def test_a_typed_wealth_is_sent_only_by_choice(draw, link):
    assert not re.search("123,?456", box(draw, link))
    assert "123456" in share(draw, f"{link}&share-wealth=yes")


def test_practice_shows_no_value_on_the_tap_before_an_offer(draw):
    game = f"/deal?{CAREFUL}&log=250-15000-500-3000-100000"
    value = "|".join(["15,424", "1542[34]", "15.4k"])
    assert re.search(value, draw(game).text)
    practice = draw(f"{game}&practice=48045")
    assert not re.search(value, practice.html + str(practice.components))


def test_the_quizs_attitude_enters_a_comparison_that_has_a_third(draw):
    page = draw("/utilities?part=own&utility3=cara&quiz=sgsgs")
    changes = {name: text for step in page.action("Use it") for name, text in step["to"].items()}
    link = "&".join(f"{name}={text}" for name, text in changes.items() if text)
    assert changes["compare"] == "4" and changes["risk4"] == changes["risk"]
    assert len(draw(f"/utilities?utility3=cara&{link}").figures[0]["data"]) >= 4

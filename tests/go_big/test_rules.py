import pytest
from hypothesis import given
from hypothesis import strategies as st

from gameshow_core.errors import BadParameter
from gameshow_core.go_big.rules import START, GoBig, Kind
from gameshow_core.model.fields import read_fields, write_fields
from gameshow_core.model.rules import Chance, Choice, Over
from gameshow_core.play.replay import replay
from gameshow_core.shows import read_link
from gameshow_core.text.query import Query
from tests.go_big import twin
from tests.go_big.twin import after

SHOW = GoBig()


def played(query):
    return replay(read_link(f"/go_big?{query}"))


def test_from_space_15_a_1_wins_and_a_2_lands_on_space_1():
    state = after(SHOW, [4, 6, 1, 4])
    assert (state.space, SHOW.bank(state)) == (15, 4_000)
    assert SHOW.turn(SHOW.apply(state, "1")) == Over(14_000)
    assert GoBig(keep=False).turn(SHOW.apply(state, "1")) == Over(10_000)
    assert SHOW.apply(state, "2").space == 1


def test_the_board_shows_what_each_face_would_bring():
    state = after(SHOW, [4, 6, 1, 4])
    assert [
        (face, space.number, space.kind, total) for face, space, total in SHOW.landings(state)
    ] == [
        (1, 0, Kind.GO_BIG, 14_000),
        (2, 1, Kind.PRIZE, 4_250),
        (3, 2, Kind.PRIZE, 4_500),
        (4, 3, Kind.PRIZE, 4_250),
        (5, 4, Kind.USED, 0),
        (6, 5, Kind.PRIZE, 4_250),
    ]
    assert SHOW.go_home_chance(state) == 1 / 6
    spaces = SHOW.spaces(state)
    assert [space.number for space in spaces if space.kind is Kind.USED] == [4, 10, 11, 15]
    assert [space.number for space in spaces if space.kind is Kind.GO_HOME] == [8, 14]


def test_a_finished_game_has_no_next_roll():
    lost = after(SHOW, [4, 4])
    assert (SHOW.landings(lost), SHOW.go_home_chance(lost), SHOW.bank(lost)) == ((), 0, 0)


def test_a_full_lap_in_one_roll_lands_on_the_prize_just_won():
    rules = GoBig(board=(100, 200))
    assert rules.turn(after(rules, [1, 3])) == Over(0)


def test_the_start_is_chances_turn_and_a_prize_gives_the_player_one():
    assert isinstance(SHOW.turn(START), Chance)
    assert SHOW.turn(after(SHOW, [4])) == Choice(("stop", "roll"))
    assert SHOW.turn(after(SHOW, [4, "stop"])) == Over(1_000)


def test_a_die_implies_rolling_on():
    assert [moment.event for moment in played("log=4-6").moments] == [None, "4", "roll", "6"]
    assert played("log=4-6").now.worth == played("log=4-ROLL-6").now.worth


def test_an_opening_roll_is_harmless():
    game = played("log=roll")
    assert (game.problem, game.luck, game.skill, game.options) == (None, 0, 0, ())


def test_decimal_prizes_add_up_exactly():
    rules = GoBig(board=(0.1, 0.7, 5))
    assert rules.bank(after(rules, [1, 1])) == 0.8


@pytest.mark.parametrize(
    ("log", "message"),
    [
        ("4-7", "Event 2, '7': a die with 6 sides has no 7"),
        ("0", "has no 0"),
        ("jump", "unknown event"),
        ("stop", "a stop before the first roll"),
        ("roll-stop", "a stop before the first roll"),
        ("roll-roll", "already chosen to roll"),
        ("4-roll-stop", "already chosen to roll"),
        ("4-4-1", "a roll after the game is over: the player went home"),
        ("4-stop-roll", "a roll after the game is over: the player stopped"),
        ("4-6-6-stop", "a stop after the game is over: the player went big"),
    ],
)
def test_a_bad_event_is_named(log, message):
    assert message in str(played(f"log={log}").problem)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("board=" + "-".join(["5"] * 20), "board has 20 spaces; the limit is 1 to 19"),
        ("board=250-car-H", "Space 2 of board is 'car'"),
        ("board=250--5", "Space 2 of board is empty or negative"),
        ("board=1000000001", "Space 1 of board"),
        ("sides=13", "sides must be a whole number from 2 to 12"),
        ("prize=-1", "prize must be"),
        ("keep=maybe", "keep must be"),
    ],
)
def test_a_bad_rule_is_named(query, message):
    with pytest.raises(BadParameter, match=message):
        read_link(f"/go_big?{query}")


def test_rules_made_in_python_keep_to_the_limits():
    with pytest.raises(BadParameter, match="20 spaces"):
        GoBig(board=(5,) * 20)
    with pytest.raises(BadParameter, match="sides"):
        GoBig(sides=1)


def test_a_bad_space_leaves_the_others_in_place():
    rules, problems = read_fields(Query("board=250-car-h-500"), GoBig)
    assert rules.board == (250, 0, None, 500)
    assert problems[0].mended == "250-0-H-500"


@given(st.text("0123456789.-hHx ", max_size=60))
def test_any_board_text_gives_usable_rules(text):
    rules = read_fields(Query({"board": text}), GoBig).value
    assert len(rules.landings(START)) == 6
    assert rules.within_reach(START) == [each.space for each in rules.landings(START)]


@given(twin.games)
def test_rules_survive_a_link(rules):
    assert read_fields(Query(write_fields(rules)), GoBig) == (rules, ())


def test_the_shows_own_rules_need_no_parameter():
    assert write_fields(SHOW) == {}
    board = write_fields(SHOW, defaults=True)["board"]
    assert board == "250-500-250-1000-250-750-750-H-500-1000-1000-500-750-H-1000"

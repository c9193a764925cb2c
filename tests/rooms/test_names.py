import pytest

from gameshow_core.errors import BadInput
from gameshow_core.rooms.names import is_taken, read_name
from tests.rooms.conftest import KEY, ROOM, change, read, secret

ENGLAND, SCOTLAND = (
    "\U0001f3f4" + "".join(chr(0xE0000 + ord(letter)) for letter in f"gb{land}\x7f")
    for land in ("eng", "sct")
)
DISTINCT = ["Sam", "S am", "Sám", "Вера", "Bepa1", "李", "김", "سام", "می\u200cخواهم", "सम", "साम"]  # noqa: RUF001
DISTINCT += ["👩‍🔬", "👩", "👍🏽", "👍", "❤️", "<b>$x$", ENGLAND, SCOTLAND]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        *(
            ("Sam", f"S{unseen}am{unseen}")
            for unseen in "\u200b\xad\u2060\u3164\ufe0f\u034f\U000e0061"
        ),
        *(
            ("Sam", each)
            for each in ("sAM", "\uff33am", "\U0001d412am", "\u0405\u0430m", "Sam\u2800")
        ),
        ("Sam Lee", "Sam \u200b Lee"),
        ("Zoë", "Zoe\u200d\u0308"),
        ("Straße", "STRASSE"),
        ("\u0412\u0435\u0440\u0430", "\u0432\u0435\u0440\u0430"),
        ("❤️", "❤"),
    ],
)
def test_names_that_look_the_same_are_the_same(one, other):
    assert is_taken(read_name(other), [one]) and is_taken(one, [read_name(other)])


def test_names_in_any_script_and_with_emoji_are_kept_and_told_apart():
    for place, name in enumerate(DISTINCT):
        assert read_name(name) == name and not is_taken(name, DISTINCT[:place])


@pytest.mark.parametrize(
    "name", ["", " \u200b", "\u3164", "\u115f\u1160", "\uffa0", "\u2800", "\u0301"]
)
def test_a_name_must_show_something(name):
    with pytest.raises(BadInput, match="Type a name"):
        read_name(name)


def test_a_name_is_one_short_line():
    assert read_name("  Ann\n\x00\u202eLee ") == "Ann Lee"
    with pytest.raises(BadInput, match="at most 24"):
        read_name("x" * 25)


def test_a_name_is_free_again_once_its_player_takes_another(store):
    store.publish(ROOM, KEY, [change(1)])
    store.play(ROOM, secret(1), "Ann")
    with pytest.raises(BadInput, match="already has that name"):
        store.play(ROOM, secret(2), "A\xadNN")
    store.play(ROOM, secret(1), "Anne")
    store.play(ROOM, secret(2), "ANN")
    assert sorted(read(store).players.values()) == ["ANN", "Anne"]


def test_nobody_plays_under_the_contestants_name(store):
    store.publish(ROOM, KEY, [change(1)])
    for name in ("Contestant", "c\u043entestant\u200b"):
        with pytest.raises(BadInput, match="kept for the one on the show"):
            store.play(ROOM, secret(1), name)
    store.play(ROOM, secret(1), "Contestant 2")
    assert list(read(store).players.values()) == ["Contestant 2"]

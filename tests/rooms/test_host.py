"""What a host may do to their room, and how it ends."""

import re

import pytest

from gameshow_core.errors import BadInput
from gameshow_core.rooms.board import Board
from gameshow_core.rooms.keys import id_of
from gameshow_core.rooms.room import Vote
from gameshow_core.rooms.store import Moved
from tests.rooms.conftest import KEY, ROOM, change, read, secret
from tests.rooms.pub import SITE, Pub, words

ANN, BOB = id_of(secret(1)), id_of(secret(2))
X, Y = Vote("a", "x", "r"), Vote("a", "y", "s")


def test_rulings_and_the_lock_hold_on_every_replica_and_through_a_wipe(replicas):
    store, other = replicas
    store.publish(ROOM, KEY, [change(1)])
    for number, name in enumerate(("Rude", "Bob", "Cy"), 1):
        store.play(ROOM, secret(number), name, [X])
    seen = read(other)
    with pytest.raises(BadInput, match="already has that name"):
        store.rule(ROOM, KEY, ANN, "cy")
    store.rule(ROOM, KEY, ANN, "Ann")
    store.rule(ROOM, KEY, BOB, None)
    store.lock(ROOM, KEY, True)
    copy = store.publish(ROOM, KEY, [], 1, Board()).board
    for is_wiped in (False, True):
        if is_wiped:
            store.close(ROOM, KEY)
            store.publish(ROOM, KEY, [change(1)], 0, copy)
        other.play(ROOM, secret(1), "Rude", [Y])  # as their browser sends with each vote
        for number, why in {2: "removed you", 4: "locked this room"}.items():
            with pytest.raises(BadInput, match=why):
                other.play(ROOM, secret(number), "New", [Y])
        room = read(other, seen)
        assert sorted(room.players.values()) == ["Ann", "Cy"]
        assert room.votes["a", "x"].keys() == room.players.keys() and ANN in room.votes["a", "y"]
    store.lock(ROOM, KEY, False)
    assert other.play(ROOM, secret(4), "Bob").players == 3


def test_only_the_key_gives_orders_and_only_on_the_device_that_took_the_room_last(store):
    store.publish(ROOM, KEY, [change(1), change(2, "4-3")])
    store.play(ROOM, secret(1), "Ann", [X])
    orders = [
        lambda key, **device: store.publish(ROOM, key, [], **device),
        lambda key, **device: store.publish(ROOM, key, [change(3)], **device),
        lambda key, **device: store.rule(ROOM, key, ANN, None, **device),
        lambda key, **device: store.lock(ROOM, key, True, **device),
        lambda key, **device: store.close(ROOM, key, **device),
    ]
    for order in (*orders, lambda key: store.take_over(ROOM, key, "thief")):
        with pytest.raises(BadInput, match="Only the host"):
            order(secret(1))
    taken = store.take_over(ROOM, KEY, "tablet")
    assert [each.link for each in taken.changes] == [change(1).link, change(2, "4-3").link]
    assert (taken.board.players, taken.board.votes) == ({ANN: "Ann"}, [(ANN, X)])
    for order in orders:
        with pytest.raises(Moved):
            order(KEY)
        order(KEY, device="tablet")
    assert read(store) is None


@pytest.fixture
def pub():
    pub = Pub("/go_big?v=1&utility=crra&risk=0.1&wealth=73519")
    votes = {"Ann": "roll roll", "=Bob": "roll stop", "Cy": "roll stop", "Di": "stop stop"}
    for number, (name, events) in enumerate(votes.items()):
        pub.vote(secret(number), name, list(zip(("1_4", "2_3"), events.split(), strict=True)))
    return pub


def podium(pub, screen="big"):
    side = pub.see(f"room-screen={screen}").room["side"]
    return [words(each) for each in re.findall(r"<li data-place.*?</li>", side)]


def test_a_game_ends_on_a_podium_and_its_results_are_a_table(pub):
    pub.host("4-3")
    assert podium(pub) == []
    pub.host("4-3-stop")
    assert podium(pub) == podium(pub, "overlay") == ["Ann 1 6 points", "=Bob Cy 2 3 points"]
    assert podium(pub, "big&room-delay=60") == []
    assert pub.letter("results")["enclosure"].splitlines() == [
        "place,name,role,points,best_picks,picks",
        "1,Ann,player,6,2,2",
        "2,'=Bob,player,3,1,2",
        "2,Cy,player,3,1,2",
        "2,Contestant,contestant,3,1,2",
        "5,Di,player,0,0,2",
    ]


@pytest.mark.parametrize("order", ["results", "handover", "take", "lock"])
def test_a_player_gets_nothing_of_the_hosts(pub, order):
    letter = {"do": order, "key": secret(0), "room": pub.id, "isLocked": True}
    assert SITE.post("/api/letter", json=letter).json().keys() == {"number", "refusal", "isMoved"}


def test_an_overlay_holds_no_advice_invitation_wealth_or_key(pub):
    pub.host("4")
    key = re.search("#host=([0-9a-f]{32})", pub.letter("handover")["enclosure"])[1]
    assert id_of(key) == pub.id
    html = SITE.get(f"/?room={pub.id}&room-screen=overlay").text
    assert "What would you do?" in html and "4 of 4 in" in html and "theirs.js" not in html
    assert not re.search(f"better|Scan to play|73,?519|{key}", html.partition("<body>")[2])
    assert key not in SITE.get(f"/?room={pub.id}&room-screen=big&share=here").text
    assert "Following live" in pub.see("room-delay=0").part("strip")


def test_a_hundred_phones_behind_one_address_all_join():
    pub = Pub("/go_big?v=1")
    for number in range(100):
        letter = {"do": "play", "room": pub.id, "key": secret(500 + number), "votes": []}
        reply = SITE.post("/api/letter", json={**letter, "name": f"Table {number}"}).json()
    assert reply["players"] == 100

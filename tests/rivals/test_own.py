"""Seats and amounts in a show of one's own."""

import json
import random
from dataclasses import dataclass

import pytest
from pytest import approx

from gameshow_core import Amounts, BadInput, Chance, Choice, Over, Rules, review
from gameshow_core.cli import main
from gameshow_core.crib_sheet import sheet
from gameshow_core.model.show import Show
from gameshow_core.play.drills import drill
from gameshow_core.shows import SHOWS, read_link
from tests.pages.conftest import Drawn
from tests.support.games import finished


@dataclass(frozen=True)
class Tangle(Rules):
    """Three seats and chance take turns at random, and ties are common."""

    seed: int = 0
    width: int = 2

    def start(self):
        return ()

    def turn(self, state):
        chance = random.Random(f"{self.seed}{state}")
        if len(state) == 4:
            return Over([chance.choice([0, 0, 10, 90]) for _ in range(3)])
        if by := chance.randrange(4):
            return Choice(tuple("xyz"[: self.width]), by=by)
        return Chance((("h", 0.25), ("t", 0.75)))

    def apply(self, state, event):
        return (*state, event)


@dataclass(frozen=True)
class Duel(Rules):
    """Each bids some of their own money for a better chance of 100."""

    most: int = 40
    step: int = 1

    def start(self):
        return ()

    def turn(self, bids):
        if len(bids) < 2:
            return Choice(Amounts("bid", 0, self.most, step=self.step), by=len(bids) + 1)
        if len(bids) == 2:
            first = (bids[0] + 1) / (sum(bids) + 2)
            return Chance((("won1", first), ("won2", 1 - first)))
        return Over([self.most - bids[n] + 100 * (bids[2] == n + 1) for n in (0, 1)])

    def apply(self, bids, event):
        return (*bids, int(event[3:]))


@pytest.fixture(autouse=True)
def _shows(monkeypatch):
    for rules in (Tangle, Duel):
        name = rules.__name__.lower()
        monkeypatch.setitem(SHOWS, name, Show(name, rules.__name__, rules))


def slow(rules, utility, seat, state):
    """The followed seat's value, and then every seat's expected payout."""
    turn = rules.turn(state)
    if isinstance(turn, Over):
        return (float(utility.sure(turn.to(seat))), turn.payout, *turn.others)
    if isinstance(turn, Chance):
        events, chances = zip(*turn.outcomes, strict=True)
        values, *paid = zip(*(slow(rules, utility, seat, (*state, e)) for e in events), strict=True)
        means = (sum(p * x for p, x in zip(chances, each, strict=True)) for each in paid)
        return (float(utility.mix(values, chances)), *means)
    after = [slow(rules, utility, seat, (*state, event)) for event in turn.options]
    return max(after, key=lambda x: (round(x[0], 9) * (turn.by == seat), round(x[turn.by], 9)))


@pytest.mark.parametrize("utility", ["money", "win", "crra&risk=6&wealth=5"])
def test_rivals_go_for_their_own_payout_and_only_the_followed_seat_has_the_attitude(utility):
    chance = random.Random(3)
    for seed in range(12):
        seat = 1 + seed % 3
        link = finished(
            f"/tangle?seed={seed}&width={2 + seed % 2}&seat={seat}&utility={utility}", chance
        )
        episode, found = read_link(link), review(link)
        for at, step in enumerate(found.steps):
            twin = slow(episode.rules, episode.utility, seat, episode.log[:at])
            assert (step.value, *step.seats) == approx(twin) and step.expected == step.seats[
                seat - 1
            ]
            assert (step.grade is None) == (step.by is None)
            assert not (step.skill if step.by != seat else step.rivals) and not (
                step.by and step.luck
            )
        total = found.steps[0].value + found.luck + found.skill + found.rivals
        assert total == approx(found.steps[-1].value, abs=1e-9)
        assert found.payout == found.steps[-1].seats[seat - 1]


def test_a_narrow_range_lists_every_amount_and_a_wide_one_those_that_matter():
    narrow, wide = (review(f"/duel?{rules}&log=bid20&seat=2").options for rules in ("step=5", ""))
    assert sorted(each.event for each in narrow) == sorted(f"bid{n}" for n in range(0, 41, 5))
    assert wide[0].event == "bid24" and {"bid0", "bid40"} < {each.event for each in wide}
    assert len(wide) < 16 and wide[0].value == approx(16 + 100 * 25 / 46)
    unlisted = next(n for n in range(41) if f"bid{n}" not in {each.event for each in wide})
    step = review(f"/duel?log=bid20-bid{unlisted}&seat=2").steps[-1]
    assert step.skill == approx(
        40 - unlisted + 100 * (unlisted + 1) / (unlisted + 22) - wide[0].value
    )
    for bad in ("bid45", "bid7", "bid05"):
        with pytest.raises(BadInput, match="from Bid0 to Bid40, in steps of 5"):
            review(f"/duel?step=5&log={bad}")


def test_the_command_prints_seats_only_where_there_are_several(capsys):
    main(["review", "/duel?log=bid3", "--json"])
    found = json.loads(capsys.readouterr().out)
    assert found["options"] == [] and len(found["steps"][1]["seats"]) == 2 and found["rivals"] == 0
    main(["review", "/duel?log=bid3&seat=2"])
    printed = capsys.readouterr().out
    assert "following Seat 2" in printed and "Rivals" in printed and "Seat 1: Bid3" in printed
    main(["review", "/go_big?log=4-6&seat=2"])
    assert not {"rivals", "seat", "following"} & set(capsys.readouterr().out.lower().split())
    assert list(review("/duel?log=bid3").to_frame())[-4:] == ["rivals", "by", "seat1", "seat2"]


@pytest.mark.parametrize(
    ("turns", "cause"),
    [
        ((Choice(("x", "y")), Over((1, 0)), Over(1)), "pays 1 seat, and another 2"),
        ((Choice(("x", "y"), by=3), Over((1, 0)), Over((0, 1))), "seat 3 has a choice"),
        ((Choice(("x", "y"), by=0), Over(0), Over(1)), "by must be a seat"),
        ((Choice(("x", "y")), Over((1, -2)), Over((0, 1))), "negative"),
        ((Choice(Amounts("x", 5, 4)),), "no options"),
        ((Choice(Amounts("X", 1, 4)),), "lower-case"),
    ],
)
def test_a_fault_in_seats_or_amounts_is_named(turns, cause, monkeypatch):
    @dataclass(frozen=True)
    class Faulty(Tangle):
        def turn(self, state):
            return turns[(state and "_xy".index(state[0])) or 0]

    monkeypatch.setitem(SHOWS, "faulty", Show("faulty", "Faulty", Faulty))
    with pytest.raises(BadInput, match=cause):
        review("/faulty")


def test_it_gets_cribs_drills_a_strategy_table_and_a_live_view():
    episode = read_link("/duel?step=10&seat=2")
    found = sheet(episode)
    assert found.cribs[-1].value == approx(review(episode.link).steps[0].value) == found.best
    assert review(drill(episode, 1).episode.link).options
    assert "seat=2" in Drawn("/duel?step=10&view=strategy").html
    live = Drawn("/duel?log=bid20")
    assert "Type any amount: 0 to 40" in live.html and 'aria-label="The amount"' in live.html
    assert (
        live.advised == ["bid24"] and 'type="range"' in live.html and 'data-seat="2"' in live.html
    )
    assert [trace["name"] for trace in Drawn("/duel?log=bid1-bid2").figures[0]["data"]] == [
        "Seat 2",
        "Seat 1",
    ]

from fractions import Fraction

import pytest
from pytest import approx

from gameshow_core import BadInput, review
from gameshow_core.crib_sheet import sheet
from gameshow_core.showdown import Showdown
from gameshow_core.showdown.strategy import Case, WithBonus, best_shares, cases, limit, options
from gameshow_core.shows import read_link
from tests.rivals import twins


def exactly(figures):
    return approx(figures, abs=1e-9, rel=0)


@pytest.mark.parametrize(
    ("query", "seats"),
    [
        ("", (6311 / 20480, 42188819 / 128000000, 46367431 / 128000000)),
        ("seats=2", (29289 / 64000, 34711 / 64000)),
        ("log=70-stay", (0.21563125, 0.3828, 0.40156875)),
        ("log=70-stay-85-stay", (0, 0.685, 0.315)),
        ("log=100", (0.90566875,)),
    ],
)
def test_the_reference_chances(query, seats):
    for seat, chance in enumerate(seats, 1):
        now = review(f"/showdown?{query}&seat={seat}").steps[-1]
        assert (now.value, *now.seats[: len(seats)]) == exactly((chance, *seats))


@pytest.mark.parametrize(
    ("query", "stay", "spin"),
    [
        ("log=65", 0.1631875, 0.178564167),
        ("log=70", 0.21563125, 0.167782604),
        ("log=20-stay-50&seat=2", 0.23875, 0.2946875),
        ("log=20-stay-55&seat=2", 0.2875, 0.2803125),
        ("log=65-stay-65&seat=2", 0.20625, 0.24325),
    ],
)
def test_the_reference_options(query, stay, spin):
    found = review(f"/showdown?{query}").options
    assert {each.event: each.value for each in found} == exactly({"stay": stay, "spin": spin})


def test_the_reference_limits_and_what_the_bonus_changes():
    plain, bonus = Showdown(), WithBonus(3, 20)
    assert [limit(plain, case) for case in cases(plain)] == [65, 50, 65, 45, 65]
    # Any bonus also tips the last seat's exact tie on 50, which moves nobody's chance.
    assert [limit(bonus, case) for case in cases(plain)] == [65, 55, 65, 50, 65]
    assert limit(Showdown(2), Case(1, 0)) == 50
    assert best_shares(bonus).tolist() == exactly([0.308583555, 0.329477961, 0.361938484])
    level = review("/showdown?log=50-stay-10-100-50&seat=3").options
    assert [(each.event, each.best) for each in level] == [("stay", True), ("spin", True)]


@pytest.mark.parametrize(("seats", "bonus"), [(3, 0), (2, 0), (2, 85), (3, 150)])
def test_every_choice_is_the_twins(seats, bonus):
    rules = WithBonus(seats, bonus) if bonus else Showdown(seats)
    before, choices = twins.showdown(seats, Fraction(bonus, 100))
    assert best_shares(rules).tolist() == exactly(list(map(float, before(())[:seats])))
    for case in cases(rules):
        for first, found in options(rules, case).items():
            totals = (first,) * case.level_with + (0,) * (case.seat - 1 - case.level_with)
            slow = {e: float(paid[seats + case.seat - 1]) for e, paid in choices(totals, first)}
            assert {event: each.value for event, each in found.items()} == exactly(slow)
            assert list(found) == list(slow)


def test_a_game_books_each_choice_to_whoever_made_it():
    found = review("/showdown?log=60-stay-85-10-30-90&seat=3")
    assert [(s.event, s.by, s.grade) for s in found.steps if s.by] == [
        ("stay", 1, "blunder"),
        ("spin", 2, "blunder"),
    ]
    assert found.skill == 0 and found.rivals == approx(sum(s.rivals for s in found.steps if s.by))
    assert found.rivals > 0.2 and "rivals gave" in found.story and found.payout == 0
    assert review("/showdown?log=60&seat=3").options == ()
    assert review("/showdown?log=100-100-100-won2&seat=2").payout == 1
    assert review("/showdown?log=60-60-60-60-5&seat=3").payout == 1


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("log=70-stay-42", "Event 3.*not on the wheel"),
        ("log=105", "not on the wheel"),
        ("log=70-stay-40-stay", "Second is behind"),
        ("log=100-100-5-5-won3", "First or Second"),
        ("log=70-won1", "no spin-off"),
        ("log=70-stay-5-5-5-5-5", "First has won"),
        ("seats=2&seat=3", "no seat '3' to follow: the seats are 1 to 2"),
    ],
)
def test_what_cannot_be_is_named(query, cause):
    with pytest.raises(BadInput, match=cause):
        review(f"/showdown?{query}")


def test_a_seats_crib_ends_on_best_play():
    found = sheet(read_link("/showdown?seat=2"))
    simple, whole = found.cribs
    assert whole.rule == (
        "If you are ahead, spin again on 50 or less. If you are level, spin again on 65 or less."
    )
    assert whole.value == found.best == approx(0.329600148) and simple.loss > 1e-4
    assert all(review(each.link).options for each in simple.wrong) and simple.wrong

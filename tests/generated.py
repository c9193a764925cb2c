"""Hypothesis strategies for whole games of any show."""

import random
from itertools import pairwise

from hypothesis import strategies as st

from gameshow_core.shows import SHOWS
from tests.support.games import finished

UTILITIES = [
    "utility=money",
    "utility=win",
    "utility=target&target=2000",
    "utility=target&target=50000",
    "utility=crra&risk=-2",
    "utility=crra&risk=1",
    "utility=crra&risk=10&wealth=1000",
    "utility=cara&tolerance=300",
    "utility=custom&amounts=400-3000-90000&worths=5-7-40",
    "utility=loss&reference=750",
]

percents = st.sampled_from([0, 100, 50]) | st.integers(0, 1000).map(lambda n: n / 10)
ratings = st.lists(st.sampled_from("SUG") | percents.map(str), max_size=13)


@st.composite
def deal_rules(draw):
    amounts = st.sampled_from(["0", "0.01", "5", "750", "2000", "50000", "250000"])
    cases = draw(st.lists(amounts, min_size=2, max_size=6))
    calls = sorted(draw(st.sets(st.integers(0, len(cases) - 2), min_size=1)))
    rounds = [str(after - before) for before, after in pairwise([0, *calls])]
    offers = st.lists(st.sampled_from(["0", "12.5", "50", "100", "130"]), min_size=1, max_size=3)
    banker = ["_".join(draw(offers)) for _ in rounds]
    return f"cases={'-'.join(cases)}&rounds={'-'.join(rounds)}&banker={'-'.join(banker)}"


@st.composite
def jeopardy_rules(draw):
    """Small scores, so that ties are common and a twin can try every wager."""

    def some(items, count):
        return "-".join(str(draw(items)) for _ in range(count))

    seats, shares = draw(st.integers(2, 3)), st.sampled_from([0, 10, 35])
    habits = (f"{n}={some(shares, k)}-{draw(st.sampled_from([1, 50]))}" for n, k in HABITS.items())
    return (
        f"scores={some(st.integers(1, 9), seats)}&seat={draw(st.integers(1, seats))}"
        f"&right={some(percents, seats)}&alike={draw(percents)}&{'&'.join(habits)}"
    )


HABITS = {"leader": 1, "second": 3, "third": 3}
RULES = {
    "showdown": st.sampled_from(["seat=1", "seat=2", "seat=3", "seats=2", "seats=2&seat=2"]),
    "jeopardy": jeopardy_rules(),
    "deal": deal_rules(),
    "lucky13": st.builds(lambda q, u: f"q={'-'.join(q)}&unsure={u}", ratings, percents),
    "higher_lower": st.builds(
        "calls={}&ranks={}&suits={}&pairs={}&swap={}&aces={}".format,
        st.integers(1, 4),
        st.integers(3, 13),
        st.integers(2, 4),
        st.sampled_from(["win", "lose"]),
        st.sampled_from(["yes", "no"]),
        st.sampled_from(["low", "high"]),
    ),
    "go_big": st.builds(
        lambda board, sides, prize: f"board={'-'.join(board)}&sides={sides}&prize={prize}",
        st.lists(st.sampled_from(["H", "0", "250", "500", "1000"]), min_size=1, max_size=9),
        st.integers(2, 8),
        st.sampled_from([0, 3000, 56000]),
    ),
}


# With one prize, a chance, a goal out of reach and a caution stand for them all.
SHOWS_AND_UTILITIES = [
    (show, utility)
    for show in RULES
    for utility in ([UTILITIES[n] for n in (1, 2, 6)] if SHOWS[show].for_the_win else UTILITIES)
]


@st.composite
def games(draw, show, utilities=UTILITIES):
    """The link of a game played to its end, every choice at random."""
    opening = f"/{show}?{draw(RULES[show])}&{draw(st.sampled_from(utilities))}"
    return finished(opening, random.Random(draw(st.integers(0, 10**6))))

"""A position and its wagers in a fan's words."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from gameshow_core.jeopardy.habits import habit_of
from gameshow_core.jeopardy.rules import FinalJeopardy
from gameshow_core.model.amounts import Curve
from gameshow_core.text.words import MoneyText

_MATTERS = 0.005  # of a chance: a smaller step of the curve is no edge
_PLACES = ("the leader", "second", "third")
# Each holds while second's score is under its share of the leader's.
_NAMES = {
    Fraction(1, 2): "a lock",
    Fraction(2, 3): "a crush",
    Fraction(3, 4): "a two-thirds game",
    Fraction(4, 5): "a three-quarters game",
    Fraction(1): "a four-fifths game",
}


def name_of(rules: FinalJeopardy) -> str:
    first, second, _ = rules.ranked
    names = (name for bound, name in _NAMES.items() if Fraction(second, first) < bound)
    return "a lock-tie" if first == 2 * second else next(names, "a tie at the top")


class Textbook(NamedTuple):
    wager: int
    words: str


def textbook(rules: FinalJeopardy, seat: int) -> Textbook:
    """The leader covers. The others count on that, and on the leader missing."""
    (a, b, c), place, score = rules.ranked, rules.place(seat), rules.scores[seat - 1]
    if place == 1:
        return (
            Textbook(0, "sit on the lock")
            if a > 2 * b
            else Textbook(min(2 * b - a + 1, a), "cover second")
        )
    if score <= a - (2 * b - a + 1):
        return Textbook(score, "bet everything")
    if place == 2 and 2 * c >= b > c:
        return Textbook(2 * c - b + 1, "cover third")
    return Textbook(0, "stand pat")


class Edge(NamedTuple):
    """The least wager that does something, or the most."""

    wager: int
    is_least: bool
    template: str  # with a gap for `amount`
    amount: int

    def words(self, money: MoneyText) -> str:
        return self.template.format(money(self.amount))


def _landmarks(rules: FinalJeopardy, seat: int) -> Iterator[tuple[int, str, str, int]]:
    """A total that a rival may end on, the words for passing it and for staying above it, and the
    amount in those. The plainest come first."""
    rivals = sorted(set(rules.seats) - {seat}, key=rules.place)
    places = [rules.place(each) for each in rules.seats]
    names = {
        each: _PLACES[places[each - 1] - 1]
        if places.count(places[each - 1]) == 1
        else rules.seat_name(each)
        for each in rivals
    }
    for rival, who in names.items():
        score = rules.scores[rival - 1]
        yield 2 * score, f"covers {who}’s double by {{}}", f"stays above {who}’s double", 1
        yield score, f"passes {who}’s score by {{}}", f"stays above {who}’s score if you miss", 1
    yield 0, "", "keeps {} if you miss", 1
    for rival, who in names.items():
        score = rules.scores[rival - 1]
        for wager, _ in habit_of(rules, rival).usual:
            passes, stays, they = f"passes {who} if", f"stays above {who} if", "(they bet {})"
            yield (
                score - wager,
                f"{passes} they miss {they}",
                f"{stays} you both miss {they}",
                wager,
            )
            yield (
                score + wager,
                f"{passes} you are both right {they}",
                f"{stays} you miss {they}",
                wager,
            )


def _every_edge(rules: FinalJeopardy, seat: int) -> dict[tuple[int, bool], tuple[str, int]]:
    score, found = rules.scores[seat - 1], dict[tuple[int, bool], tuple[str, int]]()
    for total, passing, staying, amount in _landmarks(rules, seat):
        if total < score:
            found.setdefault((score - total - 1, False), (staying, amount))
        elif total < 2 * score:
            found.setdefault((total - score + 1, True), (passing, amount))
        elif total == 2 * score:
            found.setdefault((score, True), ("can just force a tie, on {}", total))
    return found


def edges(rules: FinalJeopardy, seat: int, curve: Curve) -> list[Edge]:
    """Where the chance takes a step, and the ends of the best wagers. The least comes first."""
    score, found = rules.scores[seat - 1], []
    ends = {end for run in curve.best for end in ((run[0], True), (run[-1], False))}
    for (wager, is_least), words in sorted(_every_edge(rules, seat).items()):
        past = max(wager - 2, 0) if is_least else min(wager + 2, score)  # the dollar between ties
        step = curve.value(wager) - curve.value(past)
        if step >= _MATTERS or (wager, is_least) in ends:
            found.append(Edge(wager, is_least, *words))
    return found


def why_best(rules: FinalJeopardy, seat: int, curve: Curve, money: MoneyText) -> str:
    """Of the first run of best wagers: each end of it, or else the nearest step."""
    run, found = curve.best[0], edges(rules, seat, curve)
    if not curve.value(run[0]):
        return "No wager can win, if the others keep to their habits."
    ends = [e for e in found if e.wager == (run[0] if e.is_least else run[-1])]
    if ends and len(run) == 1:
        return f"It {ends[0].words(money)}."
    if ends:
        return "; ".join(f"{money(edge.wager)} {edge.words(money)}" for edge in ends) + "."
    kept = [e for e in found if (e.wager <= run[0] if e.is_least else e.wager >= run[-1])]
    if edge := min(kept, key=lambda each: abs(each.wager - run[0]), default=None):
        return f"{'From' if edge.is_least else 'Up to'} {money(edge.wager)} {edge.words(money)}."
    return "It best balances what a right answer adds and a miss takes."

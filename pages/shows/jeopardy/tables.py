"""One seat's wagers in words and tables, for the live view and the strategy view alike."""

from typing import cast

from markupsafe import Markup

from gameshow_core.compute.memory import memo
from gameshow_core.jeopardy.reasons import edges, textbook
from gameshow_core.jeopardy.rules import Board, FinalJeopardy
from gameshow_core.jeopardy.solver import GOOD_WITHIN, chance_of, curve_of, marks, wager_of
from gameshow_core.play.episode import Episode
from gameshow_core.text.words import listed, percent
from pages.widgets.markup import table, tag

EACH_ITS_BEST = (
    "Each seat’s chance is with its own best wager, until that is shown, against rivals who keep "
    "to the habits under Rules. So the chances need not add up to 100%."
)


def rules_of(episode: Episode) -> FinalJeopardy:
    return cast(FinalJeopardy, episode.rules)


def span(episode: Episode, wagers: range) -> str:
    return " to ".join(dict.fromkeys(map(episode.amount, (wagers[0], wagers[-1]))))


@memo(64)
def wagers(episode: Episode, seat: int) -> Markup:
    """The best, the textbook's, and every edge."""
    rules, money = rules_of(episode), episode.amount
    curve, book = curve_of(rules, seat), textbook(rules, seat)
    best = [end for run in curve.best for end in (run[0], run[-1])]
    said: dict[int, list[str]] = {wager: [] for wager in (0, *best, book.wager, curve.amounts.high)}
    said[0].append("Risks nothing.")
    said[curve.amounts.high].append("Risks everything.")
    for edge in edges(rules, seat, curve):
        words = f"The {'least' if edge.is_least else 'most'} that {edge.words(money)}."
        said.setdefault(edge.wager, []).append(words)
    said[book.wager].append(f"Textbook: {book.words}.")
    top = curve.value(best[0])

    def mark(wager: int) -> Markup | None:
        grade = "best" if wager in best else "good" * (curve.value(wager) >= top - GOOD_WITHIN)
        return (
            tag(f"span.gs-badge.{grade.replace('good', 'toss-up')}", grade)
            if top and grade
            else None
        )

    rows = [
        (money(wager), percent(curve.value(wager)), tag("span", mark(wager), " ", " ".join(words)))
        for wager, words in sorted(said.items())
    ]
    good = listed([span(episode, run) for run in curve.within(GOOD_WITHIN)], "and")
    name = rules.seat_name(seat)
    return table(
        f"{name}’s wagers", (f"{name} bets", "Wins", "Why"), rows, style="gs-prose.gs-wagers"
    ) + tag("p.gs-note", f"Good, within one point of the best: {good}.")


def ways(episode: Episode, seat: int, board: Board) -> Markup:
    """How the answers can still fall."""
    rules = rules_of(episode)
    made = [textbook(rules, s).wager if w is None else w for s, w in enumerate(board.wagers, 1)]
    made[seat - 1] = wager_of(rules, seat, board)
    rows = [
        (
            marks(rules, way),
            percent(chance),
            listed([*map(rules.seat_name, rules.winners(Board(tuple(made), way)))]) or "Nobody",
            percent(chance_of(rules, seat, Board(board.wagers, way))),
        )
        for way, chance in rules.ways(board.answers).items()
    ]
    name = rules.seat_name(seat)
    bets = listed(
        [f"{rules.seat_name(s)} {episode.amount(w)}" for s, w in enumerate(made, 1)], "and"
    )
    note = (
        f"Winner: with wagers of {bets}, where a hidden one is {name}’s best or a rival’s "
        f"textbook wager. {name} wins: against all that the rivals are assumed to wager."
    )
    header = ("Answers", "Chance", "Winner", f"{name} wins")
    return table("How the answers can fall", header, rows) + tag("p.gs-note", note)

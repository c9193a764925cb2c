"""How Go Big or Go Home works."""

from gameshow_core.go_big.analyses.strategies import never_stopping
from gameshow_core.go_big.solver import best_outcome
from gameshow_core.model.payouts import Gamble
from gameshow_core.model.utility import Money
from gameshow_core.play.episode import Episode
from gameshow_core.play.examples import last_decision, simulated
from gameshow_core.text.words import percent
from pages.shows.go_big.board import loop, rule_fields, rules_of
from pages.widgets import lesson
from pages.widgets.lesson import Bar, Lesson, Step
from pages.widgets.markup import tag

CREDIT = (
    "The game is from Let’s Make a Deal. Its board and its study are from Ryan Timpe, ",
    lesson.cited(
        "“Simulating a game show: Let’s make a deal”", "ryantimpe.com/posts/gameshow_lmad_gbgh"
    ),
    ".",
)


def figure_of(episode: Episode, play: Gamble) -> str:
    """In the attitude's own terms, the only ones in which best play is sure to be best."""
    return episode.value(play.value(episode.utility))


def fares(episode: Episode, play: Gamble) -> str:
    figure = figure_of(episode, play)
    if episode.utility.is_chance:
        return f"reaches the goal {figure} of the time"
    return f"averages {figure}" if episode.utility == Money() else f"is worth {figure}"


def _teach(episode: Episode) -> Lesson:
    rules = rules_of(episode)
    best = best_outcome(rules, episode.utility)
    board = Step(
        "Roll round the board",
        f"Each prize that you land on goes into your bank. Land exactly on the start to Go Big: "
        f"{episode.amount(rules.prize)}{', and the bank too' * rules.keep}.",
        tag("div.gs-small-board", loop(rules, rules.start(), episode.sign)),
        "The dark numbers show where each face of the die would land.",
    )
    endings = {"Go Big": best.go_big, "Stop": best.stop, "Go Home": best.go_home}
    rows = (Bar(name, each, percent(each, 0), name == "Go Big") for name, each in endings.items())
    ending = Step(
        "Stop, or roll again",
        "After any prize you may stop and keep the bank. The bigger it is, and the more Go Homes "
        "lie ahead, the better stopping looks.",
        lesson.bars(rows),
        "How games end with best play.",
    )
    moral = (
        f"Stopping at the right moments {fares(episode, best)}, against "
        f"{figure_of(episode, never_stopping(rules))} for never stopping."
    )
    return Lesson([board, *_later(episode), ending], moral, CREDIT)


def _later(episode: Episode) -> list[Step]:
    if not (move := last_decision(simulated(episode))):
        return []
    risk = percent(rules_of(episode).go_home_chance(move.before), 0)
    return [
        Step(
            "Keep off Go Home",
            "Land on Go Home and you leave with nothing. Every prize that you win turns into "
            "another Go Home.",
            tag("div.gs-small-board", loop(rules_of(episode), move.before, episode.sign)),
            f"Late in a simulated game: the chance of Go Home on the next roll is {risk}.",
        )
    ]


PART = lesson.part(_teach, rule_fields)

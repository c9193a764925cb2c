"""Practice on real questions: answer, rate, bet, and see the results revealed."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, cast

from markupsafe import Markup

from gameshow_core import limits
from gameshow_core.lucky13.questions.facts import CREDIT, SOURCE
from gameshow_core.lucky13.questions.round import Answer, Answers, Round
from gameshow_core.lucky13.ratings import NAMES, QUESTIONS
from gameshow_core.lucky13.rules import Lucky13, number_of
from gameshow_core.model.fields import Reading, read_all
from gameshow_core.model.parameters import Whole
from gameshow_core.play.episode import Episode
from gameshow_core.play.picks import Pick
from gameshow_core.play.practice import setting
from gameshow_core.play.replay import Replay, replay
from gameshow_core.play.story import why
from gameshow_core.text.query import Query
from pages.live import exercise, practice
from pages.live.pad import Key, Row
from pages.live.scene import Scene, Verdict
from pages.live.status import graded
from pages.shows.lucky13.live.moment import Now
from pages.shows.lucky13.live.verdict import verdict
from pages.shows.lucky13.live.view import VIEW
from pages.widgets import actions, fields, text
from pages.widgets.actions import GAP, Step, change
from pages.widgets.chart import basis_of, chart
from pages.widgets.markup import table, tag
from pages.widgets.page import Page, Together, View
from pages.widgets.parts import settings
from pages.widgets.site import href

SEED = Whole("questions", 0, high=limits.SEED).optional()
ANSWERS = Answers("answers", ())
BET = Whole("bet", 1, low=1, high=QUESTIONS).optional()
REVEALED = Whole("revealed", 0, high=QUESTIONS)
_A_GUESS = 50  # percent. A worse record is bad luck, or a reason to give the other answer
_TRUTH = {True: "True", False: "False"}
_CREDIT = tag("a", CREDIT, href=SOURCE, target="_blank", rel="noopener")


class Progress(NamedTuple):
    round: Round | None
    bet: int | None
    revealed: int


class Shown(NamedTuple):
    verdict: Verdict
    stage: Sequence[Markup]
    rows: Sequence[Row]


def _read(query: Query, _episode: Episode) -> Reading[Progress]:
    """Each stage counts only once the one before is complete."""
    values, problems = read_all(query, (SEED, ANSWERS, BET, REVEALED))
    seed, answers, bet, revealed = values.values()
    played = None if seed is None else Round(seed, answers)
    bet = bet if played and len(answers) == QUESTIONS else None
    return Reading(Progress(played, bet, revealed if bet else 0), problems)


# Share passes on the questions alone, so that a friend can try the same ones.
PROGRESS = Together("progress", (SEED.name,), _read)


def _draw(page: Page) -> str:
    played, bet, revealed = page[PROGRESS]
    under = setting(page.episode)
    if played is None:
        _show(page, _welcome(under))
    else:
        game = replay(played.episode(under, bet, revealed))
        scene = exercise.screen_of(page, VIEW, game)
        if bet:
            shown = _revealing(played, game, scene, revealed)
        elif len(played.answers) == QUESTIONS:
            shown = _betting(played, scene)
        else:
            shown = _asking(played)
        _show(page, shown._replace(stage=[tag("div.gs-strip", scene.strip), *shown.stage]))
        if revealed:
            figure = VIEW.figure(exercise.page_of(page, VIEW, game), game)
            basis = f"{VIEW.colours} {basis_of(page)}"
            chart("Your practice game, reveal by reveal", figure, height=240, basis=basis)
            text.show(_facts(played, revealed))
    settings(page, fields.rule_fields)
    return "Lucky 13 practice: thirteen real true-or-false questions. How sure are you?"


def _show(page: Page, shown: Shown) -> None:
    played, bet, revealed = page[PROGRESS]
    link = practice.learn_link(page.episode, page.episode.show.practice_part, unsure=GAP)
    now = cast(Lucky13, page.episode.rules).unsure
    unsure = {"link": link, "gap": GAP, "now": now, "least": _A_GUESS}
    data = {
        "round": played and played.seed,
        "tally": played.tally() if played and bet else None,
        "pick": _pick(played.episode(setting(page.episode), bet, 0)) if played and bet else None,
        "ratings": NAMES,
        "isShown": not played or revealed == QUESTIONS,  # sooner, it would give the results away
        "uses": {"U": unsure},
    }
    exercise.show(page, "ratings", shown.verdict, shown.stage, _CREDIT, shown.rows, data)


def _pick(bet: Episode) -> Pick:
    return Pick.of(replace(bet, log=()), bet.log[0])


def _fresh() -> Step:
    return change(questions=str(secrets.randbelow(10**6)), answers=None, bet=None, revealed=None)


def _welcome(under: Episode) -> Shown:
    dealt = href(under.show.name, under.params() | practice.start(under.show))
    steps = (
        "Answer each question, and say how sure you are: Sure, Unsure or Guess. Then bet on how "
        "many you got right, and see them revealed one by one."
    )
    keys = [
        Key("Just the bet", "on dealt ratings", action=actions.open_link(dealt), tone="plain"),
        Key("Start", action=_fresh(), best=True, shortcut="n"),
    ]
    about = Verdict("Play it yourself", "Thirteen real true-or-false questions about the world.")
    return Shown(about, [tag("p", steps)], [keys])


def _answering(answers: tuple[Answer, ...]) -> Step:
    return change(answers=ANSWERS.write(answers) or None, bet=None, revealed=None)


def _back(played: Round) -> Row:
    action = _answering(played.answers[:-1])
    return [Key("Undo", action=action, tone="plain", disabled=not played.answers, shortcut="z")]


def _asking(played: Round) -> Shown:
    number = len(played.answers) + 1
    # With the number in its label, a double tap's second half does not answer the next question.
    which = tag("span.gs-unseen", f", question {number},")
    rows: list[Row] = [
        [
            Key(
                Markup("{}{}").format(word, which),
                name,
                action=_answering((*played.answers, Answer(says_true, rating))),
                tone="good" if says_true else "bad",
                shortcut=rating.lower() if says_true else rating,
            )
            for rating, name in NAMES.items()
        ]
        for says_true, word in _TRUTH.items()
    ]
    statement = tag("p.gs-statement", played.questions[number - 1].statement, aria_live="polite")
    asking = Verdict(f"Question {number} of {QUESTIONS}", "True or false, and how sure are you?")
    return Shown(asking, [statement], [*rows, _back(played)])


def _betting(played: Round, scene: Scene) -> Shown:
    rows = exercise.choices(scene, lambda bet: change(bet=str(number_of(bet)), revealed=None))
    return Shown(replace(scene.verdict, headline="Your bet"), [], [*rows, _back(played)])


def _revealing(played: Round, game: Replay, scene: Scene, revealed: int) -> Shown:
    keys = [
        Key("Reveal all", action=change(revealed=str(QUESTIONS)), tone="plain"),
        Key("Reveal", action=change(revealed=str(revealed + 1)), best=True, shortcut="d"),
    ]
    if not revealed:
        bet = game.judgements[0]
        grade = graded(game.episode, bet, why(game.episode, bet))
        waiting = "That grade goes by your ratings. Now for the results."
        return Shown(grade, [tag("p.gs-statement", waiting)], [keys])
    question, is_right = played.questions[revealed - 1], played.results[revealed - 1]
    fact = tag("small", tag("b", f"{_TRUTH[question.is_true]}. "), question.fact)
    stage = [tag("p.gs-statement", question.statement, fact)]
    if revealed < QUESTIONS:
        said = f"You said {_said(played.answers[revealed - 1])}. {scene.situation}."
        headline = f"Question {revealed}: {'right' if is_right else 'wrong'}"
        return Shown(Verdict(headline, said, "good" if is_right else "bad"), stage, [keys])
    review = href(game.episode.show.name, game.episode.params() | {"panel": "review"})
    keys = [
        Key("New questions", action=_fresh(), best=True, shortcut="n"),
        Key(
            "Review", action=actions.open_link(review), tone="plain", data={"scroll": ".gs-panels"}
        ),
    ]
    return Shown(verdict(Now(game)), stage, [keys])


def _said(answer: Answer) -> str:
    return f"{_TRUTH[answer.says_true]} ({NAMES[answer.rating]})"


def _facts(played: Round, revealed: int) -> Markup:
    lines = zip(played.questions[:revealed], played.answers, played.results, strict=False)
    rows = [
        (
            f"{number}\N{NO-BREAK SPACE}{'✓' if is_right else '✗'}",
            tag("span", each.statement, " ", tag("b", f"{_TRUTH[each.is_true]}. "), each.fact),
            _said(answer),
        )
        for number, (each, answer, is_right) in enumerate(lines, 1)
    ]
    header = ("No.", "Question and facts", "You")
    return table("The facts", header, rows, style="gs-prose.gs-whole-table")


PART = View("Practice", _draw, (PROGRESS,))

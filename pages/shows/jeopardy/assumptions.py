"""What the advice rests on: its fields, and how the advice moves with each."""

from collections.abc import Mapping
from dataclasses import replace

from markupsafe import Markup

from gameshow_core.jeopardy.habits import PRESETS, preset_of
from gameshow_core.jeopardy.rules import HABITS, RIGHT, SCORES, FinalJeopardy
from gameshow_core.jeopardy.solver import curve_of
from gameshow_core.play.episode import Episode
from gameshow_core.text.numbers import joined, plain
from gameshow_core.text.words import percent
from pages.shows.jeopardy.tables import rules_of, span
from pages.widgets import fields, text
from pages.widgets.actions import GAP, Action, Step, change, item
from pages.widgets.markup import button, table, tag
from pages.widgets.page import Page
from pages.widgets.tables import split

KNOWING = "How well do I know this category?"
_KNOWLEDGE = {"Hardly": 20, "A little": 35, "So-so": 50, "Well": 70, "Very well": 90}
_ALIKE = (0, 20, 40, 60, 80)
_ASSUMED = (
    "The rivals’ habits are assumptions, not measurements. Second’s are rounded from figures for "
    "close games in Tesauro and others (2013), as quoted at second hand; the rest are guesses."
)


def _knowing(episode: Episode) -> dict[str, FinalJeopardy]:
    rules, at = rules_of(episode), episode.seat - 1
    return {
        f"{words}: {x}%": replace(rules, right=(*rules.right[:at], x, *rules.right[at + 1 :]))
        for words, x in _KNOWLEDGE.items()
    }


def _presets(rules: FinalJeopardy) -> dict[str, FinalJeopardy]:
    return {
        name: replace(rules, leader=leader, second=second, third=third)
        for name, (leader, second, third) in PRESETS.items()
    }


def _adopt(episode: Episode, rules: FinalJeopardy, *names: str) -> Step:
    written = episode.show.write(rules)
    if RIGHT.name in names and len(rules.scores) == 2:  # two percents are of the two who play
        written[RIGHT.name] = joined(rules.right[:2])
    return change({name: written.get(name) for name in names})


def knowing_tabs(episode: Episode) -> Markup:
    tabs = (
        button(
            "gs-tab",
            _adopt(episode, rules, RIGHT.name),
            words.partition(":")[0],
            title=f"{words} to be right",
            aria_pressed=str(rules == episode.rules).lower(),
        )
        for words, rules in _knowing(episode).items()
    )
    return tag("p.gs-note", KNOWING) + tag("div.gs-tabs", *tabs, role="group", aria_label=KNOWING)


def _table(episode: Episode, title: str, cases: Mapping[str, FinalJeopardy], *names: str) -> Markup:
    rows = []
    for words, rules in cases.items():
        curve, key = (
            curve_of(rules, episode.seat),
            button("gs-quiet", _adopt(episode, rules, *names), words),
        )
        best = curve.best[0]
        wagers = split(span(episode, best), {"least": best[0], "most": best[-1]})
        rows.append((key, wagers, percent(curve.value(best[0]))))
    marked = [place for place, rules in enumerate(cases.values()) if rules == episode.rules]
    return table(title, (title, "Best wager", "Wins"), rows, marked, "gs-wagers")


def draw(page: Page) -> str:
    episode, rules = page.episode, rules_of(page.episode)
    line = f"How {rules.seat_name(episode.seat)}’s best wager moves"
    text.heading(line, "Tap a line to make it the game’s.")
    alike = {f"{each}%": replace(rules, correlation=each) for each in _ALIKE}
    tables = (
        _table(episode, KNOWING, _knowing(episode), RIGHT.name),
        _table(episode, "How alike the answers are", alike, "alike"),
        _table(episode, "The rivals’ habits", _presets(rules), *(each.name for each in HABITS)),
    )
    text.show(tag("div.gs-cards.gs-moving", *tables))
    text.note(_ASSUMED, "Answers are alike because a clue that is easy for one is easy for all.")
    return f"{line}."


def scoring(rules: FinalJeopardy) -> dict[str, Action]:
    """What typing each score does, by its label.

    A link may still hold a player on 0, and then its lists are not in the order of the seats.
    """
    scores = [*map(plain, rules.scores)]
    steps = [item(SCORES.name, scores, at, GAP) for at in range(len(scores))]
    steps.append(change(scores=f"{joined(rules.scores)}-{GAP}"))
    is_unsure = len(scores) == 2 and rules.right != RIGHT.default
    settle = [change(right=joined(rules.right[:2]))] if is_unsure else []
    return {f"{x}’s score": [*settle, step] for x, step in zip("ABC", steps, strict=False)}


def score_fields(page: Page) -> None:
    rules = rules_of(page.episode)
    boxes = (
        fields.box(label, plain(score), action, SCORES, nudged=False)
        for score, (label, action) in zip((*rules.scores, 0), scoring(rules).items(), strict=False)
    )
    fields.show("scores", Markup().join(boxes), fields.seat(page), width=80)


def rule_fields(page: Page) -> None:
    episode, rules = page.episode, rules_of(page.episode)
    labels = [f"{rules.seat_name(seat)} is right (%)" for seat in rules.seats]
    right = fields.boxes(labels, RIGHT.name, [*map(plain, rules.right[: len(labels)])], RIGHT)
    names = [each.name for each in HABITS]
    presets = {name: _adopt(episode, each, *names) for name, each in _presets(rules).items()}
    chosen = preset_of(rules) or "My own"
    habits = fields.select("Rivals’ habits", chosen, {chosen: change(), **presets})
    fields.show("answers", right, habits)
    fields.rule_fields(page, but=["third"] * (len(rules.scores) < 3))
    text.note(
        _ASSUMED,
        "To cover is to beat second’s double by 1. To mind third is to cover them, or to stay out "
        "of their reach. To overtake is to pass the leader’s score by 1. Anything is every wager "
        "alike. Each place’s shares are scaled to add up to 100.",
    )

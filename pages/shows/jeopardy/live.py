"""Following Final Jeopardy: the scores, the advice, and the reveal."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from gameshow_core import limits
from gameshow_core.compute.memory import memo
from gameshow_core.jeopardy.habits import preset_of
from gameshow_core.jeopardy.reasons import name_of, textbook, why_best
from gameshow_core.jeopardy.rules import LETTERS, RIGHT, SCORES, Board, FinalJeopardy
from gameshow_core.jeopardy.solver import curve_of, wager_of
from gameshow_core.model.amounts import Amounts
from gameshow_core.model.utility import Win
from gameshow_core.play.episode import Episode
from gameshow_core.play.replay import Replay
from gameshow_core.play.story import named
from gameshow_core.text.words import listed, money, percent
from pages.live import seats
from pages.live.pad import Entry, Key, Row, SteadyRow
from pages.live.scene import GRADE_TONES, LiveView, Scene, Stage, Verdict, ending
from pages.shows.jeopardy import assumptions, strategy, tables
from pages.shows.jeopardy.tables import rules_of, span
from pages.widgets.actions import GAP, record
from pages.widgets.markup import tag
from pages.widgets.page import Page

_SCORES = Amounts("", 0, limits.SCORE)
_OUT = (None, False)  # the third column, where two play
_ANSWERED = "That answer is in. To change it, tap Edit beside it."


def _scene(page: Page, game: Replay) -> Scene:
    episode, rules, board = game.episode, rules_of(game.episode), game.now.state
    habits = (preset_of(rules) or "my own").lower()
    is_sample = rules.scores == SCORES.default and not episode.log
    footing = "Sample scores: type your own below." if is_sample else f"Assumed habits: {habits}."
    if rules.right != RIGHT.default:
        footing += (
            f" Right: {', '.join(f'{each:g}%' for each in rules.right[: len(rules.scores)])}."
        )
    return Scene(
        verdict=_verdict(game),
        keys=_keys(episode, board, game.now.event or ""),
        situation=rules.situation(board, episode.amount),
        stakes=f"You are {rules.seat_name(episode.seat)}.",
        strip=seats.strip(page, game, [_facts(episode, board, seat) for seat in rules.seats]),
        aside=partial(_aside, game),
        caption=f"{name_of(rules).capitalize()}. {footing}",
    )


def _verdict(game: Replay) -> Verdict:
    if game.payout is not None:
        return ending(game, _result(game.episode, game.now.state))
    return _revealing(game) if game.now.position else _advice(game.episode)


def _advice(episode: Episode) -> Verdict:
    rules, seat, amount = rules_of(episode), episode.seat, episode.amount
    name, curve, book = rules.seat_name(seat), curve_of(rules, seat), textbook(rules, seat).wager
    best, reason = curve.best[0], why_best(rules, seat, curve, amount)
    if not (chance := curve.value(best[0])):
        return Verdict(f"{name} cannot win", reason, "bad")
    cost = round(chance - curve.value(book), 9)
    beside = (
        f"The textbook’s {amount(book)} {f'costs {episode.gap(cost)}' if cost else 'is as good'}."
    )
    beside = "That is the textbook wager." if best == range(book, book + 1) else beside
    headline = f"{name}: bet {span(episode, best)}, {percent(chance)} to win"
    return Verdict(headline, f"{reason}\n{beside}", "good")


def _revealing(game: Replay) -> Verdict:
    episode, rules, now = game.episode, rules_of(game.episode), game.now
    name, due, judged = rules.seat_name(episode.seat), rules.due(now.state), now.judgement
    headline = f"{name}: {percent(now.worth.value)} to win"
    if game.choice:
        headline += f", if they bet {episode.amount(wager_of(rules, episode.seat, now.state))}"
    kind = "answer" if now.state.answers[due - 1] is None else "wager"
    said, then = named(episode, now), f"Next: {rules.seat_name(due)}’s {kind}."
    if not judged:
        return Verdict(headline, f"{said}: {episode.change(now.luck)} for {name}.\n{then}")
    best = "That" if judged.chosen.best else episode.amount(int(judged.best.event[1:]))
    tone = GRADE_TONES.get(judged.grade, "bad") if judged.by == episode.seat else ""
    detail = f"{said} ({judged.grade}).\n{best} was best on the scores alone. {then}"
    return Verdict(headline, detail, tone)


def _result(episode: Episode, board: Board) -> str:
    rules = rules_of(episode)
    if not (winners := rules.winners(board)):
        return "Nobody wins: all end on nothing"
    total = episode.amount(rules.totals(board)[winners[0] - 1] or 0)
    names = listed([*map(rules.seat_name, winners)], "and")
    return f"{names} tie on {total}" if winners[1:] else f"{names} wins with {total}"


def _facts(episode: Episode, board: Board, seat: int) -> str:
    rules, at = rules_of(episode), seat - 1
    mark = {None: "", True: "✓ ", False: "✗ "}[board.answers[at]]
    if (total := rules.totals(board)[at]) is not None:
        return f"{mark}Ends {episode.amount(total)}"
    return mark + episode.amount(rules.scores[at])


def _keys(episode: Episode, board: Board, last: str = "") -> list[Row]:
    """A column for each seat. What was shown last can be said again, in its place."""
    rules, sign = rules_of(episode), episode.sign
    wagers, answers = (
        [(shown, shown is None or last.startswith(opening)) for shown, opening in pairs]
        for pairs in (
            zip(board.wagers, LETTERS, strict=False),
            zip(board.answers, ((f"y{x}", f"n{x}") for x in LETTERS), strict=False),
        )
    )
    return [_score_row(rules, sign), _answer_row(*answers), _wager_row(rules, sign, *wagers)]


@memo(64)
def _score_row(rules: FinalJeopardy, sign: str) -> Row:
    said = [f"{rules.seat_name(s)}: {money(x, sign)}" for s, x in enumerate(rules.scores, 1)]
    boxes = zip("123", (*said, "Add a third"), assumptions.scoring(rules).items(), strict=False)
    return SteadyRow(
        Entry(label, words, action, limits.SCORE, shortcut=key, amounts=_SCORES)
        for key, words, (label, action) in boxes
    )


@memo(256)
def _answer_row(*seats: tuple[bool | None, bool]) -> Row:
    """For each seat, its answer and whether one can be given."""
    return SteadyRow(
        Key(
            f"{letter.upper()} {'✗✓'[is_right]}",
            event="ny"[is_right] + letter,
            is_fact=True,
            once=True,
            tone=("good" if is_right else "bad") + ".shown" * (answer is is_right),
            dim=answer not in (None, is_right),
            barred=None if is_open else _ANSWERED,
            disabled=at >= len(seats),
            shortcut=letter if is_right else letter.upper(),
            name=f"{letter.upper()} is {'right' if is_right else 'wrong'}",
        )
        for at, (letter, (answer, is_open)) in enumerate(zip(LETTERS, (*seats, _OUT), strict=False))
        for is_right in (True, False)
    )


@memo(256)
def _wager_row(rules: FinalJeopardy, sign: str, *seats: tuple[int | None, bool]) -> Row:
    columns = zip(LETTERS, "456", (*rules.scores, 0), (*seats, _OUT), strict=False)
    return SteadyRow(
        Entry(
            label := f"{letter.upper()}’s wager",
            label if wager is None else f"Bet {money(wager, sign)}",
            record(letter + GAP),
            score,
            shortcut=key,
            disabled=not is_open,
            amounts=Amounts(letter, 0, score),
        )
        for letter, key, score, (wager, is_open) in columns
    )


def _aside(game: Replay) -> Markup:
    episode = game.episode
    knowing = Markup() if episode.log else assumptions.knowing_tabs(episode)
    ways = tables.ways(episode, episode.seat, game.now.state) if game.payout is None else Markup()
    wagers = tables.wagers(replace(episode, log=()), episode.seat)
    both = ways + wagers if episode.log else wagers + ways
    return knowing + both + tag("p.gs-note", tables.EACH_ITS_BEST)


def _stages(page: Page) -> list[Stage]:
    """Spare keys outlast a game, and so its scores."""
    rules = FinalJeopardy((limits.SCORE,) * len(LETTERS))
    return [Stage((), _keys(replace(page.episode, rules=rules), rules.start())[1:])]


def _rules(page: Page) -> None:
    assumptions.score_fields(page)
    assumptions.rule_fields(replace(page, idle=["seat"]))


VIEW = LiveView(
    _scene,
    seats.figure,
    lambda page, board: _keys(page.episode, board),
    panels={
        "What if": lambda page, _game: assumptions.draw(page),
        "Unexploitable": lambda page, _game: strategy.mixes(page),
    },
    rules=_rules,
    in_terms_of=Win(),
    deal="Reveal",
    stages=_stages,
    stated=("leader", "second", "third"),
)

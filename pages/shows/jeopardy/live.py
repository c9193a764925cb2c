"""Following Final Jeopardy: the scores, the advice, and the reveal."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from gameshow_core import limits
from gameshow_core.jeopardy.habits import preset_of
from gameshow_core.jeopardy.reasons import name_of, textbook, why_best
from gameshow_core.jeopardy.rules import LETTERS, SCORES, Board, FinalJeopardy
from gameshow_core.jeopardy.solver import curve_of, wager_of
from gameshow_core.model.amounts import Amounts
from gameshow_core.model.utility import Win
from gameshow_core.play.episode import Episode
from gameshow_core.play.replay import Replay
from gameshow_core.play.story import named
from gameshow_core.text.numbers import joined, plain
from gameshow_core.text.words import listed, percent
from pages.live import seats
from pages.live.pad import Entry, Key, Row
from pages.live.scene import GRADE_TONES, LiveView, Scene, Stage, Verdict, ending
from pages.shows.jeopardy import assumptions, strategy, tables
from pages.shows.jeopardy.tables import rules_of, span
from pages.widgets.actions import GAP, change, item, record
from pages.widgets.page import Page

_SCORES = Amounts("", 0, limits.SCORE)


def _scene(page: Page, game: Replay) -> Scene:
    episode, rules, board = game.episode, rules_of(game.episode), game.now.state
    habits = (preset_of(rules) or "my own").lower()
    is_sample = rules.scores == SCORES.default and not episode.log
    opening = "Sample scores: type your own. " * is_sample
    return Scene(
        verdict=_verdict(game),
        keys=_keys(episode, board, game.now.event or ""),
        situation=rules.situation(board, episode.amount),
        stakes=f"You are {rules.seat_name(episode.seat)}.",
        strip=seats.strip(page, game, [_facts(episode, board, seat) for seat in rules.seats]),
        aside=partial(_aside, game),
        caption=f"{opening}{name_of(rules).capitalize()}. Each seat is taken to wager its best, "
        f"against assumed habits ({habits}).",
    )


def _verdict(game: Replay) -> Verdict:
    if game.payout is not None:
        return ending(game, _result(game.episode, game.now.state))
    return _revealing(game) if game.now.position else _advice(game.episode)


def _advice(episode: Episode) -> Verdict:
    rules, seat, money = rules_of(episode), episode.seat, episode.amount
    name, curve, book = rules.seat_name(seat), curve_of(rules, seat), textbook(rules, seat).wager
    best, reason = curve.best[0], why_best(rules, seat, curve, money)
    if not (chance := curve.value(best[0])):
        return Verdict(f"{name} cannot win", reason, "bad")
    cost = round(chance - curve.value(book), 9)
    beside = (
        f"The textbook’s {money(book)} {f'costs {episode.gap(cost)}' if cost else 'is as good'}."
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
    rules, scores = rules_of(episode), [*map(plain, rules_of(episode).scores)]
    rows: list[list[Key | Entry]] = [[], [], []]
    for at, letter in enumerate(LETTERS):
        name, plays = letter.upper(), at < len(scores)
        answer, wager = (board.answers[at], board.wagers[at]) if plays else (None, None)
        action = (
            item(SCORES.name, scores, at, GAP)
            if plays
            else change(scores=f"{joined(rules.scores)}-{GAP}")
        )
        score = f"{name}: {episode.amount(rules.scores[at])}" if plays else "Add a third"
        rows[0].append(
            Entry(
                f"{name}’s score",
                score,
                action,
                limits.SCORE,
                shortcut=str(at + 1),
                amounts=_SCORES,
            )
        )
        rows[1] += (
            Key(
                f"{name} {'✓' if is_right else '✗'}",
                event=event,
                is_fact=True,
                once=True,
                tone=("good" if is_right else "bad") + ".shown" * (answer is is_right),
                dim=answer not in (None, is_right),
                barred=None
                if answer is None or last[1:] == letter
                else f"{name}’s answer is in. To change it, tap Edit beside it.",
                disabled=not plays,
                shortcut=letter if is_right else name,
                name=rules.describe(event, episode.amount),
            )
            for is_right, event in ((True, f"y{letter}"), (False, f"n{letter}"))
        )
        rows[2].append(
            Entry(
                f"{name}’s wager",
                f"{name}’s wager" if wager is None else f"Bet {episode.amount(wager)}",
                record(letter + GAP),
                rules.scores[at] if plays else 0,
                shortcut=str(at + 4),
                disabled=not plays or not (wager is None or last.startswith(letter)),
                amounts=rules.wagers(at + 1) if plays else None,
            )
        )
    return [*rows]


def _aside(game: Replay) -> Markup:
    episode = game.episode
    knowing = Markup() if episode.log else assumptions.knowing_tabs(episode)
    ways = tables.ways(episode, episode.seat, game.now.state) if game.payout is None else Markup()
    wagers = tables.wagers(episode, episode.seat)
    return knowing + (ways + wagers if episode.log else wagers + ways)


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

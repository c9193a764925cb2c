"""Following a game of Higher or Lower."""

from functools import cache, lru_cache
from typing import cast

from markupsafe import Markup

from gameshow_core.higher_lower.analyses.row import Card, row
from gameshow_core.higher_lower.rules import CALLS, OPENINGS, Position, card_name, cards_needed
from gameshow_core.higher_lower.solver import HigherLowerSolver
from gameshow_core.model.utility import Win
from gameshow_core.play.replay import Replay
from gameshow_core.text.words import count, percent
from pages.charts.style import Figure
from pages.live.pad import OVER, Key, Row
from pages.live.scene import LiveView, Scene, Verdict, ending, just_decided
from pages.shows.higher_lower.charts import ARROWS, run_of_calls
from pages.shows.higher_lower.house_rules import rule_fields, rules_of
from pages.widgets.markup import classes, table, tag
from pages.widgets.page import Page
from pages.widgets.tables import split

_TOO_LATE = "Only the first card can be kept or swapped."
_SHORTCUTS = {"10": "0", "keep": "e", "swap": "s", "lower": "l", "higher": "h"}


def _figure(_page: Page, game: Replay) -> Figure:
    rules = rules_of(game.episode)
    deck = sum(rules.deck)
    points = [(deck - sum(moment.state.left), moment.worth.expected) for moment in game.at_hand]
    cards = cards_needed(rules.calls, game.now.state.swapped)
    return run_of_calls(points, cards, rules.jackpot, game.episode.sign)


def _scene(_page: Page, game: Replay) -> Scene:
    rules = rules_of(game.episode)
    solver, state = cast(HigherLowerSolver, game.solver), cast(Position, game.now.state)
    jackpot = f"The jackpot is {game.episode.amount(rules.jackpot)}."
    return Scene(
        verdict=_verdict(game, solver, state),
        keys=_keys(game, solver, state),
        situation=rules.situation(state, game.episode.amount),
        stakes=jackpot,
        caption=jackpot,
        strip=_hand(game, state, cards_needed(rules.calls, state.swapped)),
        aside=lambda: _odds(solver, state),
    )


def _chance_after(solver: HigherLowerSolver, state: Position, event: str) -> float:
    return solver.chance(solver.rules.apply(state, event))


def _verdict(game: Replay, solver: HigherLowerSolver, state: Position) -> Verdict:
    rules, jackpot = solver.rules, game.episode.amount(solver.rules.jackpot)
    chance = percent(solver.chance(state))
    if state.won:
        return ending(game, f"Jackpot! Won {jackpot}")
    if state.lost:
        is_pair = game.moments[-2].state.showing == state.showing
        cause = "A pair loses" if is_pair else "Wrong call"
        return ending(game, f"{cause}: out with {count(state.calls_left, 'call')} to go")
    if state.showing is None:
        which = "new" if state.swapped else "first"
        return _graded(game, f"Tap the {which} card", f"Chance of the {jackpot} jackpot: {chance}.")
    if state.call:
        odds = f"{percent(rules.survival(state, state.call), 0)} to survive, {chance} to win."
        return _graded(game, f"Called {state.call}: tap the card", odds)
    best, other = game.options
    wins, loses = (percent(_chance_after(solver, state, o.event)) for o in (best, other))
    if state.may_swap:
        card = card_name(rules.labels[state.showing])
        headline = f"{best.event.capitalize()} the {card}: {wins} to win"
        detail = f"{rules.decision(other.event)} it wins {loses}."
        return Verdict(headline, detail + " Calling straight away keeps it.", "good")
    survives, other_survives = (percent(rules.survival(state, o.event), 0) for o in (best, other))
    name = "Either call" if other.best else best.event.capitalize()
    return Verdict(
        f"{name}: {wins} to win {jackpot}",
        f"{best.event.capitalize()} survives this call {survives} of the time.\n"
        f"{other.event.capitalize()} survives it {other_survives}, and wins {loses}.",
        "good",
    )


def _graded(game: Replay, headline: str, detail: str) -> Verdict:
    """While a card is awaited, the choice just made gets its grade."""
    judged = just_decided(game)
    if not judged or judged.chosen.best:
        return Verdict(headline, f"{detail}{' The best choice.' if judged else ''}")
    chosen = f"{game.episode.rules.decision(judged.chosen.event)} ({judged.grade})"
    better = f"{judged.best.event} would win {percent(judged.best.win_probability)}"
    return Verdict(headline, f"{detail}\n{chosen}: {better}.", "gold")


def _keys(game: Replay, solver: HigherLowerSolver, state: Position) -> list[Row]:
    rules = solver.rules
    is_due = not (game.options or state.over)
    cards = rules.cards_left(state).items()
    ranks = [_rank_key(label, left, is_due, state.over) for label, left in cards]
    # A keep or a swap can be changed until the next event.
    is_late = not state.may_swap and game.now.event not in OPENINGS
    offered = {option.event for option in game.options}
    offered |= set(CALLS) if offered else set()
    best = {option.event for option in game.options if option.best}
    choices = [
        _choice_key(
            event,
            percent(_chance_after(solver, state, event)) if event in offered else "",
            event in best,
            OVER if state.over else _TOO_LATE if is_late and event in OPENINGS else None,
        )
        for event in ("swap", "keep") * rules.swap + CALLS
    ]
    return _in_rows(ranks, choices)


def _bare_keys(page: Page, state: Position) -> list[Row]:
    rules = rules_of(page.episode)
    ranks = [_rank_key(*each, True, False) for each in rules.cards_left(state).items()]
    choices = [_choice_key(x, "", False, None) for x in ("swap", "keep") * rules.swap + CALLS]
    return _in_rows(ranks, choices)


def _in_rows(ranks: list[Key], choices: list[Key]) -> list[Row]:
    half = (len(ranks) + 1) // 2
    return [ranks[:half], ranks[half:], choices]


@lru_cache(maxsize=1024)
def _rank_key(label: str, left: int, is_due: bool, is_over: bool) -> Key:
    return Key(
        label,
        f"{left} left",
        event=label,
        is_fact=True,
        dim=not (left and is_due),
        barred=OVER if is_over else None if left else f"Every {card_name(label)} has been dealt.",
        shortcut=_SHORTCUTS.get(label, label.lower()),
        name=f"{card_name(label)}, {left} left",
    )


@lru_cache(maxsize=1024)
def _choice_key(event: str, chance: str, is_best: bool, barred: str | None) -> Key:
    return Key(
        f"{ARROWS.get(event, '')} {event.capitalize()}".strip(),
        chance and f"{chance} to win",
        event=event,
        span=1.35 if event in CALLS else 1,
        best=is_best,
        dim=not chance,
        barred=barred,
        shortcut=_SHORTCUTS[event],
    )


def _hand(game: Replay, state: Position, cards: int) -> Markup:
    dealt = row(rules_of(game.episode), (moment.state for moment in game.moments))
    faces = [_face(card, card is dealt[-1]) for card in dealt]
    backs = _backs(cards - len(dealt), state.call)
    return tag("ol.gs-hand", *faces, *backs, aria_label="Cards so far")


def _face(card: Card, is_last: bool) -> Markup:
    showing = is_last and not (card.discarded or card.lost)
    return tag(
        "li" + classes(discarded=card.discarded, lost=card.lost, showing=showing),
        card.label,
        tag("small", ARROWS.get(card.call or "", ""), aria_hidden="true"),
    )


@cache
def _backs(cards: int, call: str | None) -> list[Markup]:
    arrows = [ARROWS.get(call or "", "")] + [""] * cards
    return [tag("li.down", arrow, aria_hidden="true") for arrow in arrows[:cards]]


def _odds(solver: HigherLowerSolver, state: Position) -> Markup:
    rows = [
        (
            odds.call.capitalize(),
            split(
                f"{odds.right_cards} of {odds.cards_left}",
                {"": odds.right_cards, "of": odds.cards_left},
            ),
            percent(odds.survival),
            percent(odds.chance, 2),
        )
        for odds in solver.call_odds(state)
    ]
    header = ("Call", "Right cards", "Survives", "Wins jackpot")
    return table("Both calls", header, rows) if rows else Markup()


VIEW = LiveView(
    _scene,
    _figure,
    _bare_keys,
    rules=rule_fields,
    in_terms_of=Win(),
    stated=("jackpot", "calls", "ranks", "suits", "aces", "swap"),
)

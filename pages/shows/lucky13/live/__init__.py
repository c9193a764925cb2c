"""Following an episode of Lucky 13."""

from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest

from markupsafe import Markup

from gameshow_core.lucky13.advice import range_chance
from gameshow_core.lucky13.course import course, results
from gameshow_core.lucky13.examples import example_of
from gameshow_core.lucky13.ratings import NAMES, QUESTIONS, dealt_mix, rating_name
from gameshow_core.lucky13.rules import NUMBERS, RANGE_NAMES
from gameshow_core.replay import Replay, replay
from gameshow_core.words import count, percent, short_money
from pages.shows.lucky13.charts import game as charts
from pages.charts.style import Figure
from pages.charts.trajectory import trajectory
from pages.live.view import draw_live
from pages.shows.lucky13 import keys, panels
from pages.shows.lucky13.bets import bets_table
from pages.shows.lucky13.live.moment import Now
from pages.shows.lucky13.live.verdict import situation, verdict
from pages.live.screen import LiveView, Screen, Verdict, is_quizzed
from pages.widgets.markup import Edit, button, classes, figures, tag
from pages.live.pad import Key, Row
from pages.widgets.page import Page


def draw(page: Page) -> None:
    draw_live(page, VIEW)


def _screen(page: Page, game: Replay) -> Screen:
    now = Now(game)
    rerate = page.params.whole("rerate", 0, 1, QUESTIONS) if game.episode.practice is None else 0
    asking = Verdict(f"Question {rerate}: how sure are they?", "The game so far stays.", "gold")
    return Screen(
        verdict=asking if rerate else verdict(now),
        keys=_keys(page, now, rerate),
        situation=situation(now),
        strip=_chips(now, rerate),
        aside=_pad_switch(page, now) + _aside(now),
        caption=_caption(page, now),
        stakes=_stakes(now) if is_quizzed(game) else "",
        mends=_retyped_offer(page),
    )


def _stakes(now: Now) -> str:
    if now.state.offer is not None:
        return f"The offer is {now.episode.money(now.state.offer)}."
    bonus, *prizes = (
        short_money(x, now.episode.sign) for x in (now.rules.bonus, *now.rules.prizes)
    )
    pays = ", ".join(map("{}\N{NO-BREAK SPACE}{}".format, RANGE_NAMES, prizes))
    return f"How many are right?\nRanges pay: {pays}. The exact number adds {bonus}."


def _retyped_offer(page: Page) -> dict[str, Edit]:
    """A second offer refuses the first, but is more often a mended slip of the thumb."""
    log = page.episode.log
    if [event[:5] for event in log[-2:]] != ["offer"] * 2:
        return {}
    return {"Typo": page.without(len(log) - 1, len(log) - 1)}


def _keys(page: Page, now: Now, rerate: int) -> list[Row]:
    if rerate:
        cancel = Key("Cancel", edit={"rerate": None}, tone="plain", shortcut="Escape")
        return [keys.rating_keys(now), [cancel]]
    if now.state.bet is None:
        return keys.before_the_bet(now)
    numbered = page.params.choice("keys", ("rating", "number"), "rating") == "number"
    return keys.by_number(now) if numbered or now.rules.mix is None else keys.by_rating(now)


def _after(game: Replay, tap: str) -> Replay:
    if tap not in NAMES:
        return game.after(tap)
    rules = Now(game).rules
    rated = replace(rules, ratings=(*rules.ratings, tap)[:QUESTIONS])
    return replay(replace(game.episode, rules=rated))


def _figure(page: Page, game: Replay) -> Figure:
    now = Now(game)
    bet, sign = now.state.bet, now.episode.sign
    if is_quizzed(game) and bet is None:
        return trajectory([], QUESTIONS, "The chart appears once you have bet", sign, 100_000)
    if bet is None:
        return charts.score_bars(now.scores, now.best_number)
    versus = panels.read_versus(page, now)
    other = course(game, versus) if versus not in (0, bet) else None
    return charts.reveal_by_reveal(course(game, bet), other, sign)


def _chips(now: Now, rerate: int) -> Markup:
    """The thirteen ratings; a tap on one corrects it."""
    rules, revealed = now.rules, results(now.game)
    upcoming = rerate or (len(rules.ratings) + 1 if now.state.bet is None else 0)
    fixed = now.episode.practice is not None
    chips = (
        _chip(question, rating, revealed.get(question), question == upcoming, fixed)
        for question, rating in zip_longest(NUMBERS, rules.ratings)
    )
    return tag("div.gs-chips", *chips, role="group", aria_label="Ratings: tap one to correct it")


@lru_cache(maxsize=1024)
def _chip(question: int, rating: str | None, right: bool | None, due: bool, fixed: bool) -> Markup:
    return button(
        "gs-chip" + classes(unrated=not rating, right=right, wrong=right is False, next=due),
        {"rerate": str(question)},
        tag("small", {True: "✓", False: "✗", None: question}[right]),
        rating[:4] if rating else "·",
        disabled=fixed,
        aria_label=f"Question {question}: {rating_name(rating) if rating else 'unrated'}",
    )


def _pad_switch(page: Page, now: Now) -> Markup:
    """The numbered pad has no room for a way back."""
    if not (now.state.bet and now.rules.mix and page.params.text("keys") == "number"):
        return Markup()
    return button("gs-quiet", {"keys": None}, "Back to six keys", data_scroll=".gs-bar")


def _aside(now: Now) -> Markup:
    bet = now.state.bet
    if bet is None:
        return bets_table(now.episode, now.bets, now.scores)
    return figures(
        {
            "Expected winnings": now.episode.money(now.game.now.worth.expected),
            "Chance of range": percent(range_chance(now.scores, bet)),
            "Chance of number": percent(now.scores[bet]),
        }
    )


def _caption(page: Page, now: Now) -> str:
    if example := example_of(page.episode):
        return f"{example.name}. The order is partly reconstructed: see Ratings."
    if now.state.bet is None:
        return "Orange: best number. Blue: its range. Tap a rating to correct it."
    if _retyped_offer(page):
        return "A new offer refuses the last. If that was a typo, tap Typo."
    if now.state.taken is not None:
        return "The dotted line is what would have happened."
    return f"{count(now.unrated, 'unrated answer')} counted as Guess." if now.unrated else ""


VIEW = LiveView(
    _screen,
    _figure,
    {"Bets": panels.bets, "Ratings": panels.ratings, "Rules": panels.rules},
    line="Rate each answer, see the best bet, and know whether to take the offer.",
    art="13",
    deal="Reveal",
    option_label=lambda event: event.removeprefix("bet").capitalize(),
    practice_rules=lambda seed: {"q": "".join(dealt_mix(seed).ratings)},
    per_game=("q", "rerate", "versus"),
    after=_after,
)

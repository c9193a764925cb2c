"""Following an episode of Lucky 13."""

from functools import cache
from typing import cast

from markupsafe import Markup

from gameshow_core.lucky13.analyses.advice import range_chance
from gameshow_core.lucky13.analyses.reveals import Reveals, course
from gameshow_core.lucky13.ratings import NAMES, QUESTIONS
from gameshow_core.lucky13.rules import RANGE_NAMES, Lucky13, range_of
from gameshow_core.model.parameters import OneOf
from gameshow_core.play.replay import Replay, replay
from gameshow_core.shows import read_link
from gameshow_core.text.words import count, percent, short_money
from pages.charts.style import Figure
from pages.live.pad import Key, Row, blank
from pages.live.scene import LiveView, Scene, Stage, Verdict, retyped_offer
from pages.shows.lucky13.bets import bets_table
from pages.shows.lucky13.charts import game as charts
from pages.shows.lucky13.live import bets, keys
from pages.shows.lucky13.live.moment import Now
from pages.shows.lucky13.live.ratings import RERATE, chips, editor, panel
from pages.shows.lucky13.live.verdict import situation, verdict
from pages.widgets.actions import change
from pages.widgets.markup import button, figures
from pages.widgets.page import Page

KEYS = OneOf("keys", "rating", options={"rating": "By rating", "number": "By number"})


def _scene(page: Page, game: Replay) -> Scene:
    now = Now(game)
    rerate = page[RERATE] if game.episode.practice is None else 0
    numbered = page[KEYS] == "number" or now.rules.mix is None
    which = "This answer" if now.state.missed and not numbered else f"Question {rerate}"
    asking = Verdict(f"{which}: how sure are they?", "The game so far stays.", "gold")
    retyped = retyped_offer(page, game)
    return Scene(
        verdict=asking if rerate else verdict(now),
        keys=_keys(now, rerate, numbered),
        situation=situation(now),
        strip=chips(page, now, rerate, numbered),
        aside=lambda: _pad_switch(page, now) + _aside(now),
        caption=retyped.caption or _caption(page, now),
        stakes=_stakes(now) if page.is_asked_first else "",
        mends={**retyped.mends},
        is_correcting=bool(rerate),
    )


def _stakes(now: Now) -> str:
    unsure = f" Unsure means {now.rules.unsure:g}%." * ("U" in now.rules.ratings)
    if now.state.offer is not None:
        return f"The offer is {now.episode.amount(now.state.offer)}. {_pays(now)}{unsure}"
    bonus, *prizes = (
        short_money(x, now.episode.sign) for x in (now.rules.bonus, *now.rules.prizes)
    )
    ranges = (name.replace("-", "-\N{WORD JOINER}") for name in RANGE_NAMES)
    pays = ", ".join(map("{}\N{NO-BREAK SPACE}{}".format, ranges, prizes))
    return f"How many are right?{unsure}\nRanges pay: {pays}. Exact: +{bonus}."


def _pays(now: Now) -> str:
    bet, money = now.state.bet or QUESTIONS, now.episode.amount
    exact = f"{money(now.rules.payout(bet, bet))} for exactly {bet}"
    if bet == QUESTIONS:
        return f"The bet pays {exact}."
    place = range_of(bet)
    return f"The bet pays {money(now.rules.prizes[place])} for {RANGE_NAMES[place]}, or {exact}."


def _keys(now: Now, rerate: int, numbered: bool) -> list[Row]:
    if rerate:
        cancel = Key("Cancel", action=change(rerate=None), tone="plain", shortcut="Escape")
        return [keys.rating_keys(now, rerate), [cancel]]
    if now.state.bet is None:
        return keys.before_the_bet(now)
    return keys.by_number(now) if numbered else keys.by_rating(now)


def _stages(page: Page) -> list[Stage]:
    return _pads(page[KEYS] == "number" or cast(Lucky13, page.episode.rules).mix is None)


@cache
def _pads(numbered: bool) -> list[Stage]:
    now = Now(replay(read_link("/lucky13")))
    reveals = keys.by_number(now) if numbered else keys.by_rating(now)
    bets = tuple(bet.event for bet in now.bets)
    return [Stage((), blank(keys.before_the_bet(now))), Stage(bets, blank(reveals))]


def _figure(page: Page, game: Replay) -> Figure:
    now = Now(game)
    bet, sign = now.state.bet, now.episode.sign
    if bet is None:
        return charts.score_bars(now.scores, now.best_number)
    versus = bets.versus(page, now)
    other = course(game, versus) if versus not in (0, bet) else None
    return charts.reveal_by_reveal(course(game, bet), other, sign)


def _pad_switch(page: Page, now: Now) -> Markup:
    """The numbered pad has no room for a way back."""
    if not (now.state.bet and now.rules.mix and page[KEYS] == "number"):
        return Markup()
    return button("gs-quiet", change(keys=None), "Back to six keys", data_scroll=".gs-bar")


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
    if example := page.viewer.example:
        return f"{example.name}. The order is partly reconstructed: see Ratings."
    if now.state.bet is None:
        return "Orange: best number. Blue: its range. Tap a rating to correct it."
    if now.state.taken is not None and now.game.now.event != "take":
        return "The dotted line is what would have happened."
    unrated = now.unrated - now.state.missed
    guessed = f"{count(unrated, 'unrated answer')} counted as Guess." * (unrated > 0)
    return f"{_still_hidden(now)} {guessed}".strip()


def _still_hidden(now: Now) -> str:
    """A reveal by rating marks no question above the chart."""
    reveals = Reveals.of(now.rules, now.played)
    left = (f"{reveals.hidden(x)} {name}" for x, name in NAMES.items() if reveals.hidden(x))
    is_told = now.rules.mix and now.state.hidden and any(reveals.by_rating.values())
    return f"Still hidden: {', '.join(left)}." if is_told else ""


VIEW = LiveView(
    _scene,
    _figure,
    lambda page, state: _stages(page)[state.bet is not None].keys,
    {"Bets": bets.panel, "Ratings": panel},
    (RERATE, KEYS, bets.VERSUS),
    deal="Reveal",
    option_label=lambda event: event.removeprefix("bet").capitalize(),
    stages=_stages,
    entering=("Ratings",),
    editor=editor,
    colours="Among scores, orange is the bet’s number and blue its range. Among reveals, green is "
    "right and red wrong.",
)

"""How Deal or No Deal works."""

from statistics import median_low

import numpy as np

from gameshow_core.deal.editions import EDITIONS
from gameshow_core.deal.real.games import GAMES
from gameshow_core.model.offers import OFFER
from gameshow_core.play.episode import Episode
from gameshow_core.play.moves import play
from gameshow_core.text.numbers import plain
from gameshow_core.text.words import count, short_money
from pages.shows.deal.board import picture
from pages.shows.deal.house_rules import rule_fields, rules_of
from pages.widgets import lesson
from pages.widgets.lesson import Bar, Lesson, Step
from pages.widgets.markup import tag

_CREDIT = (
    f"The {len(GAMES)} real games were recorded by the fan site dond.co.uk and ",
    lesson.cited("collected by Will Sutton", "github.com/wjsutton/deal_or_no_deal"),
    " (MIT licence).",
)


def _teach(episode: Episode) -> Lesson:
    rules = rules_of(episode)
    start = rules.start()
    cases = Step(
        "Keep one sealed case",
        f"Each of {len(rules.cases)} cases holds one of these amounts, and nobody knows which. "
        f"You keep one, and open the others.",
        tag("div.gs-small-cases", picture(episode, start)),
    )
    moral = (
        f"Never dealing wins {episode.money(start.mean)} on average, but half of the cases hold "
        f"{episode.money(median_low(rules.cases))} or less. So the right answer depends on how "
        f"careful you are: change the attitude below and see."
    )
    return Lesson([cases, _banker(episode), _answer(episode)], moral, _CREDIT)


def _banker(episode: Episode) -> Step:
    rules = rules_of(episode)
    usual = {left: median_low(percents) for left, percents in rules.calls.items()}
    rows = (Bar(f"{count(left, 'case')} left", each, f"{each:g}%") for left, each in usual.items())
    edition = EDITIONS[rules.edition]
    return Step(
        "The banker calls",
        "After each round of opening, he offers cash to quit. Here is his usual offer, as a share "
        "of the average of the cases left.",
        lesson.bars(rows),
        edition.source * (rules.banker == edition.banker),
    )


def _answer(episode: Episode) -> Step:
    """At the banker's last call, with cases left from all over the board."""
    rules = rules_of(episode)
    kept = np.linspace(0, len(rules.cases) - 1, min(rules.calls)).round()
    opened = [plain(amount) for place, amount in enumerate(rules.cases) if place not in kept]
    state = play(rules, opened).state
    offer = median_low(rules.offers(state))
    *others, top = (short_money(amount, episode.sign) for amount in state.left)
    return Step(
        "Deal, or no deal?",
        f"Deal, and the offer is yours. Refuse them all, and you win what is in your own case. Say "
        f"that {', '.join(others)} and {top} are left, and he offers {episode.money(offer)}.",
        lesson.choice_bars(episode, rules.apply(state, OFFER + plain(offer))),
        f"Made up for illustration. {lesson.measure(episode)}",
    )


PART = lesson.part(_teach, rule_fields)

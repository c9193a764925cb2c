"""How Higher or Lower works."""

from gameshow_core.higher_lower.analyses.overview import first_cards
from gameshow_core.higher_lower.rules import CALLS, HigherLower, card_name
from gameshow_core.play.episode import Episode
from gameshow_core.text.words import count, percent
from pages.shows.higher_lower.house_rules import rule_fields, rules_of
from pages.widgets import lesson
from pages.widgets.lesson import Bar, Lesson, Step
from pages.widgets.markup import classes, tag

CREDIT = (
    "The game and its study are from Eclectic Stacks, ",
    lesson.cited(
        "a post on a pub quiz’s Play Your Cards Right round",
        "eclecticstacks.com/post/play-your-cards-right-jackpot-game-monte-carlo",
    ),
    ".",
)


def _teach(episode: Episode) -> Lesson:
    rules = rules_of(episode)
    chance = sum(max(card.keep, card.swap or 0) for card in first_cards(rules)) / rules.ranks
    dots = (tag("i" + classes(lit=game < round(100 * chance))) for game in range(100))
    jackpot = Step(
        f"Get {count(rules.calls, 'call')} right",
        f"The jackpot is {episode.amount(rules.jackpot)}. One wrong call, and there is nothing.",
        tag("div.gs-hundred", *dots, aria_hidden="true"),
        f"Of 100 games played perfectly, about {round(100 * chance)} are won.",
    )
    moral = f"Perfect play wins {percent(chance)} of games. The rest is up to the deck."
    return Lesson([_first_card(rules), _call(rules), jackpot], moral, CREDIT)


def _first_card(rules: HigherLower) -> Step:
    cards = (
        tag("li" + classes(discarded=card.best == "swap"), card.label)
        for card in first_cards(rules)
    )
    swap = "You may swap it, once, for the next." if rules.swap else "These rules have no swap."
    return Step(
        "One card is dealt",
        f"It comes from a deck of {sum(rules.deck)}, with aces "
        f"{'high' if rules.aces_high else 'low'}. {swap}",
        tag("ol.gs-hand.gs-ranks", *cards),
        "Keep a white card, and swap a grey one. A card near either end is easy to call from."
        * rules.swap,
    )


def _call(rules: HigherLower) -> Step:
    label = rules.labels[rules.ranks // 3]
    state = rules.apply(rules.start(), label)
    right, left = {call: rules.right_cards(state, call) for call in CALLS}, sum(state.left)
    rows = (
        Bar(call.capitalize(), cards, f"{cards} of {left}", cards == max(right.values()))
        for call, cards in right.items()
    )
    return Step(
        "Call higher or lower",
        f"Will the next card be higher or lower? One of the same rank "
        f"{'counts as right' if rules.pairs_win else 'loses'}. Dealt cards stay out of the deck, "
        f"so the odds shift as you go.",
        lesson.bars(rows),
        f"The cards that make each call right, with the {card_name(label)} showing.",
    )


PART = lesson.part(_teach, rule_fields, attitudes=False)

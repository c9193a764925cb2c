"""The table of ranked bets, which several views show."""

from collections.abc import Sequence

from markupsafe import Markup

from gameshow_core.lucky13.analyses.advice import range_chance
from gameshow_core.lucky13.models.misjudged import Sensitivity
from gameshow_core.lucky13.ratings import NAMES, Mix
from gameshow_core.lucky13.rules import RANGE_NAMES, RANGES, number_of, range_of
from gameshow_core.model.solver import Option
from gameshow_core.model.utility import Floats, Money
from gameshow_core.play.episode import Episode
from gameshow_core.text.words import percent
from pages.widgets.markup import table, tag
from pages.widgets.tables import either, split


def bet_name(number: int) -> str:
    """ "11 (10-12)"; 13 is a range of its own."""
    name = RANGE_NAMES[range_of(number)]
    return name if name == str(number) else f"{number} ({name})"


def bet_cell(numbers: Sequence[int], shown: object = None) -> Markup:
    """For a table: the best bet, and any that tie with it."""
    within = RANGES[range_of(numbers[0])]
    shown = shown or " or ".join(map(bet_name, numbers))
    return either(shown, numbers, range_from=within[0], range_to=within[-1])


def range_cell(place: int) -> Markup:
    return split(RANGE_NAMES[place], {"from": RANGES[place][0], "to": RANGES[place][-1]})


def mix_cell(mix: Mix) -> Markup:
    return split(mix, dict(zip(NAMES.values(), mix, strict=True)))


def bets_table(episode: Episode, bets: Sequence[Option], scores: Floats) -> Markup:
    own_value = not isinstance(episode.utility, Money)
    mark = "tie" if bets[1].best else "best"
    rows = []
    for bet in bets:
        number = number_of(bet.event)
        name = tag("span.gs-whole", bet_name(number))
        rows.append(
            (
                bet_cell(
                    [number], tag("span", name, " ", bet.best and tag("span.gs-badge.best", mark))
                ),
                *[episode.value(bet.value)] * own_value,
                episode.money(bet.expected),
                percent(range_chance(scores, number)),
                percent(scores[number]),
            )
        )
    header = (
        "Bet",
        *["Chance of goal" if episode.utility.is_chance else "Worth to you"] * own_value,
        "Expected winnings",
        "Chance of range",
        "Chance of number",
    )
    return table("All 13 bets, best first", header, rows, range(sum(bet.best for bet in bets)))


def span_words(found: Sensitivity) -> str:
    return (
        f"The bet on {found.number} stays best while Unsure answers are right between "
        f"{found.low:.1f}% and {found.high:.1f}% of the time."
    )

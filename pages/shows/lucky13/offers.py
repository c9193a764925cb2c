"""The least offer to take, for one bet, however the reveals stand."""

from dataclasses import replace
from itertools import groupby
from math import ceil

from markupsafe import Markup

from gameshow_core import limits
from gameshow_core.lucky13.analyses.advice import CENT
from gameshow_core.lucky13.analyses.offers import LeastOffer, least_offers
from gameshow_core.lucky13.examples import CONTESTANT_B
from gameshow_core.lucky13.ratings import QUESTIONS
from gameshow_core.lucky13.rules import NUMBERS
from gameshow_core.lucky13.solver import best_numbers, score_distribution
from gameshow_core.model.offers import offer_of
from gameshow_core.model.parameters import Whole
from gameshow_core.play.episode import Episode
from gameshow_core.text.numbers import joined
from gameshow_core.text.words import at_least, needs_cents
from pages.shows.lucky13.bets import bet_name
from pages.shows.lucky13.contestant import MIX, choose_contestant, contestant
from pages.widgets import fields, text
from pages.widgets.markup import table, tag
from pages.widgets.page import Page, View
from pages.widgets.site import href
from pages.widgets.tables import split

_BET = Whole("bet", 1, low=1, high=QUESTIONS).optional()


def _draw(page: Page) -> str:
    mix, utility = contestant(page, CONTESTANT_B.mix).mix or CONTESTANT_B.mix, page.episode.utility
    rules = replace(contestant(page, mix), ratings=mix.ratings)
    best = best_numbers(rules, utility, score_distribution(rules.chances))[0]
    bet, names = page[_BET] or best, {str(n): bet_name(n) + ", best" * (n == best) for n in NUMBERS}
    with fields.drawer(f"{mix.words}; bet on {bet}", "contestant") as is_open:
        if is_open:
            bets = fields.choice("Bet on", _BET.name, str(bet), names)
            choose_contestant(page, CONTESTANT_B.mix, bets)
    if not contestant(page, CONTESTANT_B.mix).mix:
        text.note(f"This needs answers rated by letter, so it shows {mix.words}.")
    game = Episode(page.episode.show, rules, utility, (), page.episode.currency)
    if not (found := least_offers(rules, utility, mix, bet)):
        return text.finding("With every answer Sure, take only an offer that beats the prize.")
    first = found[0].least
    line = text.finding(
        f"With {mix.words} and a bet on {bet}, take "
        f"{f'at least {at_least(first, game.sign)}' if first > CENT else 'any offer'} at the start."
    )
    columns = 1 + max(each.wrong for each in found)
    rows = []
    for (unsure, guess), standings in groupby(found, lambda each: (each.unsure, each.guess)):
        cells = [_cell(game, each) for each in standings]
        hidden = split(
            f"{unsure} Unsure, {guess} Guess", {"Unsure hidden": unsure, "Guess hidden": guess}
        )
        rows.append((tag("span.gs-whole", hidden), *cells, *[""] * (columns - len(cells))))
    header = ("Still hidden", *(f"{wrong} wrong" for wrong in range(columns)))
    card = href(
        "learn", {"show": page.name, **game.params(), "part": "cribs", "usual": joined(mix)}
    )
    text.show(
        tag("h2", "The least offer to take"),
        table(f"The least offer to take on {bet}", header, rows, style="gs-whole-table"),
        tag(
            "p.gs-note",
            "These are exact. Sure answers count as right already. With more wrong than shown, "
            "take anything. ",
            tag("a", "The crib has a rule of thumb for this.", href=card, data_go=True),
        ),
    )
    return line


def _cell(game: Episode, standing: LeastOffer) -> Markup:
    least, words = standing.least, at_least(standing.least, game.sign)
    shown = least if needs_cents(least) else ceil(least)
    log = (*standing.log, offer_of(shown)) if shown <= limits.AMOUNT else standing.log
    link = tag(
        "a", words if least > CENT else "Any", href=f".{replace(game, log=log).link}", data_go=True
    )
    return split(link, {"": least})


PART = View("Offers", _draw, (MIX, _BET))

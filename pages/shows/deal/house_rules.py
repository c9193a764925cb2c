"""The fields for the edition, the amounts, the rounds and the banker."""

from typing import cast

from markupsafe import Markup

from gameshow_core import limits
from gameshow_core.deal.board import Amounts
from gameshow_core.deal.editions import EDITIONS, Banker
from gameshow_core.deal.parameters import BANKER, CASES, EDITION, FEWEST_CASES, ROUNDS
from gameshow_core.deal.rules import Deal, fitted_banker, fitted_rounds
from gameshow_core.model.fields import write_fields
from gameshow_core.model.parameters import Numbers
from gameshow_core.play.episode import CURRENCY, Episode
from gameshow_core.text.numbers import joined, plain, split
from pages.widgets import fields, text
from pages.widgets.actions import GAP, Step, change, item
from pages.widgets.markup import button, tag
from pages.widgets.page import Page

_PERCENT = Numbers("banker", (), high=limits.BANKER_PERCENT)
_ITV = Deal("itv")
_OWN = ("cases", "rounds", "banker")


def rules_of(episode: Episode) -> Deal:
    return cast(Deal, episode.rules)


def caveat(rules: Deal) -> str:
    return "Rounds and banker assumed to be Channel 4’s." if rules == _ITV else ""


def rule_fields(page: Page) -> None:
    rules = rules_of(page.episode)
    edition, afresh = EDITIONS[rules.edition], dict.fromkeys(_OWN)
    editions = {each.title: change(afresh, edition=name) for name, each in EDITIONS.items()}
    sizes = {
        str(size): _become(rules, cases=_resized(rules.cases, size))
        for size in range(FEWEST_CASES, limits.CASES + 1)
    }
    fields.show(
        "rules",
        fields.select(EDITION.label, edition.title, editions, edition.source),
        fields.select("Cases", str(len(rules.cases)), sizes, "The rounds are cut to fit."),
        fields.declared(page, CURRENCY, page.episode.currency),
        width=220,
    )
    _list(page, CASES, rules.cases, "Case")
    _list(page, ROUNDS, rules.rounds, "Round")
    can_add = sum(rules.rounds) < len(rules.cases) - FEWEST_CASES
    _buttons(
        ("Add a round", can_add and _become(rules, rounds=(*rules.rounds, 1))),
        ("Remove the last", len(rules.rounds) > 1 and _become(rules, rounds=rules.rounds[:-1])),
    )
    _banker(rules)
    offers = max(map(len, rules.banker))
    more = tuple((*each, each[-1])[: limits.BANKER_OFFERS] for each in rules.banker)
    fewer = tuple(each[: offers - 1] for each in rules.banker)
    _buttons(
        ("One more offer a round", more != rules.banker and _become(rules, banker=more)),
        ("One fewer offer a round", offers > 1 and _become(rules, banker=fewer)),
        ("Back to the edition’s rules", rules != Deal(rules.edition) and change(afresh)),
    )


def _list(page: Page, parameter: Numbers, values: tuple[float, ...], noun: str) -> None:
    items = fields.typed_items(page, parameter.name, joined(values))
    labels = [f"{noun} {place}" for place in range(1, len(items) + 1)]
    text.heading(parameter.label, parameter.help, level=3)
    boxes = fields.boxes(labels, parameter.name, items, parameter, nudged=False)
    fields.show(parameter.name, boxes, width=84)


def _banker(rules: Deal) -> None:
    text.heading(BANKER.label, BANKER.help, level=3)
    rounds = split(BANKER.write(rules.banker))

    def row(place: int, percents: tuple[float, ...]) -> Markup:
        boxes = (
            fields.box(
                f"Round {place + 1}, offer {part + 1}, %",
                plain(percent),
                item(BANKER.name, rounds, place, GAP, part),
                _PERCENT,
                nudged=False,
            )
            for part, percent in enumerate(percents)
        )
        return tag("div.gs-percents", tag("span.gs-label", f"Round {place + 1}"), *boxes)

    fields.show("banker", *map(row, range(len(rounds)), rules.banker), width=320)


def _buttons(*keys: tuple[str, Step | bool]) -> None:
    shown = (
        button("gs-button", action, label) for label, action in keys if isinstance(action, dict)
    )
    text.show(tag("div.gs-row", *shown))


def _resized(cases: Amounts, size: int) -> Amounts:
    """Without the smallest amounts, or with more of the smallest, to type over."""
    return (*cases[:1] * (size - len(cases)), *cases[-size:])


def _become(
    rules: Deal, cases: Amounts = (), rounds: tuple[int, ...] = (), banker: Banker = ()
) -> Step:
    """Changes some rules, and the others as far as they must to go with them."""
    cases = cases or rules.cases
    rounds = fitted_rounds(rounds or rules.rounds, len(cases))
    changed = Deal(rules.edition, cases, rounds, fitted_banker(banker or rules.banker, len(rounds)))
    return change(dict.fromkeys(_OWN) | write_fields(changed))

"""The one picker of an attitude to risk: presets in plain words, parameters behind them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import cast

import streamlit as st
from markupsafe import Markup

from gameshow_core import limits
from gameshow_core.model import risk
from gameshow_core.model.fields import parameters_of, values_of
from gameshow_core.model.parameters import Numbers
from gameshow_core.model.show import Show
from gameshow_core.model.utility import Crra, Custom, Debt, Loss, Target, Utility, wealth_in
from gameshow_core.play.reference import expected_sum, sum_in_hand
from gameshow_core.text.numbers import decimal, joined, plain
from pages.widgets import fields, long_shot, text
from pages.widgets.actions import Action, Step, change
from pages.widgets.markup import button, tag
from pages.widgets.page import Page

Use = Callable[[Utility], Action]  # what picking one does

_CHOICES = risk.PRESETS | risk.KINDS


def adopt(show: Show, utility: Utility, suffix: str = "") -> Step:
    """Replaces the link's utility. It is always named, so that it is known to be chosen."""
    values = {"utility": utility.name, **utility.params()}
    names = show.utility_names(suffix)
    return change({linked: values.get(name) for name, linked in names.items()})


def select(page: Page, utility: Utility, use: Use, label: str = "Attitude to risk") -> Markup:
    wealth, own = wealth_in(utility), page.episode.utility
    choices = {
        name: Crra(each.risk, wealth) if isinstance(each, Crra) else each
        for name, each in _CHOICES.items()
    }
    choices[Loss.title] = Loss(expected_sum(page.episode) or Loss.reference)
    if isinstance(utility, Target):  # who may well have meant this
        choices[Debt.title] = Debt(max(utility.target, 1))
    # The viewer's own figures are never swapped for the defaults of their kind.
    quizzed = _quizzed(page, wealth)
    for known in ([Crra(quizzed, wealth)] if quizzed is not None else []) + [own, utility]:
        choices[risk.attitude(known)] = known
    options = {name: use(each) for name, each in choices.items()}
    return fields.select(label, risk.attitude(utility), options)


def parameter_fields(page: Page, utility: Utility, suffix: str = "") -> None:
    if isinstance(utility, Custom):
        _custom_fields(page, utility, suffix)
    elif boxes := _boxes(page, utility, suffix):
        fields.show(f"utility{suffix}", *boxes)
        _references(page, utility, suffix)


def _references(page: Page, utility: Utility, suffix: str = "") -> None:
    if not isinstance(utility, Loss):
        return
    episode, name = page.episode, page.episode.show.utility_names(suffix)["reference"]
    sums = {"About average": expected_sum(episode), "In hand": sum_in_hand(episode)}
    keys = [
        button(
            "gs-tab",
            change({name: plain(amount)}),
            f"{label}: {episode.amount(amount)}",
            aria_pressed=str(amount == utility.reference).lower(),
        )
        for label, amount in sums.items()
        if amount
    ]
    if keys:
        text.show(tag("div.gs-tabs", *keys, role="group", aria_label="Count as already mine"))


def _boxes(page: Page, utility: Utility, suffix: str = "", helped: bool = True) -> list[Markup]:
    names, values = page.episode.show.utility_names(suffix), values_of(utility)
    return [
        fields.declared(page, p if helped else replace(p, help=""), values[p.name], names[p.name])
        for p in parameters_of(utility)
    ]


def picker(page: Page, utility: Utility | None = None, use: Use | None = None) -> None:
    """In one row, to stand by the title of a view whose figures all depend on it."""
    utility, use = utility or page.episode.utility, use or partial(adopt, page.episode.show)
    boxes = [] if isinstance(utility, Custom) else _boxes(page, utility, helped=False)
    fields.show("attitude", tag("div.gs-picker", select(page, utility, use), *boxes), width=2000)
    if isinstance(utility, Custom):
        with fields.drawer("The curve’s prizes", "curve") as is_open:
            if is_open:
                _custom_fields(page, utility, "")
    elif isinstance(utility, Target | Debt | Loss):
        _references(page, utility)
        text.note(utility.meaning)


def panel(page: Page, use: Use | None = None) -> None:
    utility, use = page.episode.utility, use or partial(adopt, page.episode.show)
    left, right = st.columns(2, gap="large")
    with left:
        fields.show("attitude", select(page, utility, use), width=260)
        parameter_fields(page, utility)
        low, high = risk.DEAL_OR_NO_DEAL
        text.note(
            utility.meaning,
            f"For scale: Post, Baltussen and van den Assem (Tinbergen Institute paper 2006-009) "
            f"put Deal or No Deal contestants at a caution of about {low:g} to {high:g}.",
        )
    with right:
        _quiz(page, use)
        if page.name == page.episode.show.name and not page.is_asked_first:
            long_shot.card(page.episode)


def drawer(page: Page) -> None:
    """The picker folded away, where an exercise needs the room."""
    label = f"Attitude to risk: {risk.attitude(page.episode.utility)}"
    with fields.drawer(label, "attitude") as is_open:
        if is_open:
            panel(page)


def _custom_fields(page: Page, utility: Custom, suffix: str) -> None:
    names = [page.episode.show.utility_names(suffix)[name] for name in ("amounts", "worths")]
    usable = [utility.amounts, utility.worths]
    typed = [fields.typed_items(page, n, joined(u)) for n, u in zip(names, usable, strict=True)]
    read = [[decimal(item) or 0 for item in items] for items in typed]
    is_whole = len(read[0]) == len(read[1]) <= limits.CUSTOM_POINTS
    amounts, worths = read if is_whole else map(list, usable)
    labels = (
        [f"Prize {number}" for number in range(1, len(amounts) + 1)],
        [f"Utility of {amount:,.10g}" for amount in amounts],
    )
    for name, parameter, values, words in zip(
        names, parameters_of(Custom), (amounts, worths), labels, strict=True
    ):
        items = [plain(value) for value in values]
        fields.show(name, fields.boxes(words, name, items, cast(Numbers, parameter)))

    def resized(label: str, *lists: Sequence[float]) -> Markup:
        return button("gs-button", change(dict(zip(names, map(joined, lists), strict=True))), label)

    text.show(
        tag(
            "div.gs-row",
            len(amounts) < limits.CUSTOM_POINTS
            and resized("Add a prize", (*amounts, 2 * amounts[-1]), (*worths, worths[-1] + 10)),
            len(amounts) > 1 and resized("Remove the last", amounts[:-1], worths[:-1]),
        )
    )


def _asked(page: Page, wealth: float) -> risk.Quiz:
    # One letter an answer: s took the sure amount, g the gamble.
    return risk.quiz(tuple(letter == "s" for letter in page.viewer.quiz), wealth)


def _quizzed(page: Page, wealth: float) -> float | None:
    """The caution that the quiz found, once it is over."""
    if len(page.viewer.quiz) < risk.QUIZ_QUESTIONS:
        return None
    return round(min(_asked(page, wealth).risk, limits.RISK[1]), 1) + 0.0


def _quiz(page: Page, use: Use) -> None:
    episode, answers, wealth = page.episode, page.viewer.quiz, wealth_in(page.episode.utility)
    if (found := _quizzed(page, wealth)) is not None:
        words = (
            f"You are nearest to “{risk.nearest_preset(found)}”: a caution of about "
            f"{plain(found)}, for a wealth of {episode.money(wealth)}."
        )
        own = Crra(found, wealth)
        is_used = episode.utility == own and isinstance(use(own), Mapping)  # with no more to do
        badge = tag("span.gs-badge.best", "In use")
        keys = [badge if is_used else button("gs-button.primary", use(own), "Use it")]
    else:
        words = f"Question {len(answers) + 1} of {risk.QUIZ_QUESTIONS}: which would you take?"
        sure = f"{episode.money(_asked(page, wealth).offer or 0)} for sure"
        toss = f"A coin toss for {episode.money(risk.QUIZ_PRIZE)} or nothing"
        keys = [
            button("gs-button", change(quiz=answers + "s"), sure),
            button("gs-button", change(quiz=answers + "g"), toss),
        ]
    if answers:
        keys.append(button("gs-quiet", change(quiz=None), "Start again"))
    title = tag("span.gs-card-title", "Find your own caution")
    text.show(tag("div.gs-card", title, tag("p", words), tag("div.gs-row", *keys)))

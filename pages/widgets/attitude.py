"""The one picker of an attitude to risk: presets in plain words, parameters behind them."""

import streamlit as st

from gameshow_core import limits, risk
from gameshow_core.params import joined, plain
from gameshow_core.utility import PARAMETERS, Cara, Crra, Custom, Target, Utility
from gameshow_core.words import money
from pages.widgets import fields, text
from pages.widgets.markup import Edit, button, tag
from pages.widgets.page import Page

_CHOICES = risk.PRESETS | risk.KINDS
_MEANINGS = {
    "money": "Goes for the most money on average (expected winnings).",
    "win": "Goes for the best chance of winning anything at all.",
    "target": "Goes for the best chance of winning at least the target.",
    "crra": "Weighs prizes against what you already have. A gamble is worth the sure amount "
    "you would swap it for (its certainty equivalent).",
    "cara": "Equally cautious however rich you are. A gamble is worth the sure amount you "
    "would swap it for.",
    "custom": "Say what each prize is worth to you on any scale, with nothing worth 0. "
    "Amounts in between are read off a straight line.",
}


def utility_edit(utility: Utility, suffix: str = "") -> Edit:
    """Replaces the link's utility. A numbered one is always named, to hold its place."""
    values = {"utility": utility.name, **utility.params()} if suffix else utility.params()
    return {name + suffix: values.get(name) for name in PARAMETERS}


def utility_select(utility: Utility, suffix: str = "", label: str = "Attitude to risk") -> None:
    def choose(name: str) -> Edit:
        chosen = _CHOICES[name]
        if isinstance(chosen, Crra) and isinstance(utility, Crra):
            chosen = Crra(chosen.risk, utility.wealth)
        return utility_edit(chosen, suffix)

    options = {name: name for name in _CHOICES}
    meaning = f"The utility function. {_MEANINGS[utility.name]}"
    fields.select(
        label, f"utility{suffix}", risk.attitude(utility), options, help=meaning, write=choose
    )


def parameter_fields(utility: Utility, suffix: str = "") -> None:
    match utility:
        case Target():
            fields.number("Target", f"target{suffix}", utility.target, 5_000)
        case Crra():
            with fields.row(130):
                scale = "Relative risk aversion, from -2 (seeks risk) through 0 (neutral) to 10."
                fields.number("Caution", f"risk{suffix}", utility.risk, 0.5, help=scale)
                fields.number("Wealth", f"wealth{suffix}", utility.wealth, 10_000)
        case Cara():
            meaning = "You would just toss a coin to win this much or lose about half as much."
            fields.number(
                "Tolerance", f"tolerance{suffix}", utility.tolerance, 10_000, help=meaning
            )
        case Custom():
            _custom_fields(utility, suffix)


def utility_panel(page: Page) -> None:
    utility = page.episode.utility
    left, right = st.columns(2, gap="large")
    with left:
        utility_select(utility)
        parameter_fields(utility)
        low, high = risk.DEAL_OR_NO_DEAL
        text.note(
            _MEANINGS[utility.name],
            f"For scale: Post, Baltussen and van den Assem (Tinbergen Institute paper 2006-009) "
            f"put Deal or No Deal contestants at a caution of about {low:g} to {high:g}.",
        )
    with right:
        _quiz(page)


def utility_drawer(page: Page) -> None:
    """The picker folded away, for pages with no panels."""
    label = f"Attitude to risk: {risk.attitude(page.episode.utility)}"
    with fields.drawer(label, "attitude") as is_open:
        if is_open:
            utility_panel(page)


def _custom_fields(utility: Custom, suffix: str) -> None:
    amounts = fields.typed_numbers(f"amounts{suffix}", utility.amounts)
    worths = fields.typed_numbers(f"worths{suffix}", utility.worths)
    if len(amounts) != len(worths) or len(amounts) > limits.CUSTOM_POINTS:
        amounts, worths = utility.amounts, utility.worths
    labels = [f"Prize {number}" for number in range(1, len(amounts) + 1)]
    fields.numbers(labels, f"amounts{suffix}", amounts, 1_000)
    fields.numbers([f"Worth of {amount:,.10g}" for amount in amounts], f"worths{suffix}", worths, 5)

    def resized(label: str, amounts: tuple[float, ...], worths: tuple[float, ...]) -> object:
        edit = {f"amounts{suffix}": joined(amounts), f"worths{suffix}": joined(worths)}
        return button("gs-button", edit, label)

    text.show(
        tag(
            "div.gs-row",
            len(amounts) < limits.CUSTOM_POINTS
            and resized("Add a prize", (*amounts, 2 * amounts[-1]), (*worths, worths[-1] + 10)),
            len(amounts) > 1 and resized("Remove the last", amounts[:-1], worths[:-1]),
        )
    )


def _quiz(page: Page) -> None:
    utility, sign = page.episode.utility, page.episode.sign
    wealth = utility.wealth if isinstance(utility, Crra) else Crra.wealth
    # One letter an answer: s took the sure amount, g the gamble.
    answers = "".join(letter for letter in page.params.text("quiz") if letter in "sg")
    quiz = risk.quiz(tuple(letter == "s" for letter in answers), wealth)
    if quiz.offer is None:
        found = round(min(quiz.risk, limits.RISK[1]), 1) + 0.0
        words = (
            f"You are nearest to “{risk.nearest_preset(found)}”: a caution of about "
            f"{plain(found)}, for a wealth of {money(wealth, sign)}."
        )
        use = {**utility_edit(Crra(found, wealth)), "quiz": None}
        keys = [button("gs-button.primary", use, "Use it")]
    else:
        words = f"Question {len(answers) + 1} of {risk.QUIZ_QUESTIONS}: which would you take?"
        toss = f"A coin toss for {money(risk.QUIZ_PRIZE, sign)} or nothing"
        keys = [
            button("gs-button", {"quiz": answers + "s"}, f"{money(quiz.offer, sign)} for sure"),
            button("gs-button", {"quiz": answers + "g"}, toss),
        ]
    if answers:
        keys.append(button("gs-quiet", {"quiz": None}, "Start again"))
    title = tag("span.gs-card-title", "Find your own caution")
    text.show(tag("div.gs-card", title, tag("p", words), tag("div.gs-row", *keys)))

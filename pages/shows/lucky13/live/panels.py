"""What Lucky 13's live view shows on request."""

from collections.abc import Callable

import streamlit as st

from gameshow_core.errors import BadInput
from gameshow_core.lucky13.advice import helpful_change, joined_late
from gameshow_core.lucky13.examples import example_of
from gameshow_core.lucky13.models.misjudged import sensitivity
from gameshow_core.lucky13.ratings import NAMES, QUESTIONS, Mix, write_ratings
from gameshow_core.lucky13.rules import NUMBERS, RANGE_NAMES, Lucky13, Position, number_of
from gameshow_core.replay import Replay
from pages.shows.lucky13.charts.game import score_bars
from pages.shows.lucky13.bets import bets_table, span_words
from pages.shows.lucky13.live.moment import Now
from pages.widgets import fields, text
from pages.widgets.chart import chart
from pages.widgets.markup import Edit, button
from pages.widgets.page import Page


def read_versus(page: Page, now: Now) -> int:
    """The bet laid over the trajectory; 0 is none."""
    return page.params.whole("versus", 0 if now.unrated else now.best_number, 0, QUESTIONS)


def bets(page: Page, game: Replay) -> None:
    now = Now(game)
    left, right = st.columns(2)
    with left:
        text.show(bets_table(now.episode, now.bets, now.solver.scores(Position())))
        text.note("As they stood before any reveal.")
    with right:
        overlays = {"0": "None"} | {
            str(n): f"Bet on {n}" + " (best)" * (n == now.best_number) for n in NUMBERS
        }
        fields.select("Overlay on the chart", "versus", str(read_versus(page, now)), overlays)
        number = now.state.bet or now.best_number
        chart("Chance of each score, from here", score_bars(now.scores, number), height=240)
        if "U" in now.rules.ratings:
            text.say(span_words(sensitivity(now.rules, now.episode.utility)))
        _change(page, now)


def _change(page: Page, now: Now) -> None:
    change = helpful_change(now.rules, now.episode.utility)
    if not change:
        text.say("Changing an answer would not help.")
        return
    text.say(
        f"Changing answer {change.question} would help: a bet on {number_of(change.bet.event)} "
        f"is then worth {now.episode.value(change.bet.value)}."
    )
    edit = page.correction({"q": write_ratings(change.rules.ratings)})
    text.show(button("gs-button", edit, f"They changed answer {change.question}"))


def ratings(page: Page, game: Replay) -> None:
    now = Now(game)
    if example := example_of(page.episode):
        text.say(f"{example.name}’s order of reveals is reconstructed. {example.known}")
    left, right = st.columns(2)
    with left:
        counts = {name: now.rules.ratings.count(letter) for letter, name in NAMES.items()}
        _form(page, "Type the three counts", counts, "Use these counts", _counts)
    with right:
        late = {"Their bet": now.state.bet or now.best_number, "Right so far": 0, "Wrong so far": 0}
        hidden = {"Sure, still hidden": 0, "Unsure, still hidden": 0}
        about = "The other hidden answers count as Guess. This replaces the game so far."
        _form(page, "Tuned in late?", late | hidden, "Join the game", joined_late, about)


def _counts(sure: int, unsure: int, guess: int) -> Edit:
    if (total := sure + unsure + guess) != QUESTIONS:
        raise BadInput(f"The counts add up to {total}, but there are 13 answers.")
    return {"q": write_ratings(Mix(sure, unsure, guess).ratings)}


def _form(
    page: Page,
    title: str,
    counts: dict[str, int],
    action: str,
    use: Callable[..., Edit],
    about: str = "",
) -> None:
    def submit() -> None:
        try:
            edit = use(*(st.session_state[f"count-{name}"] for name in counts))
            if page.episode.log or page.params.text("q"):
                edit = page.correction(edit)
            fields.edit_link({**edit, "panel": None, "at": None})
        except BadInput as error:
            st.session_state[f"refused-{title}"] = str(error)

    with st.form(title):
        text.heading(title, *[about] * bool(about), level=3)
        with fields.row(90):
            for name, value in counts.items():
                st.number_input(name, 0, QUESTIONS, value, key=f"count-{name}")
        if message := st.session_state.pop(f"refused-{title}", None):
            text.show(text.alert(message))
        st.form_submit_button(action, on_click=submit)


def rules(_page: Page, game: Replay) -> None:
    rule_fields(Now(game).rules)


def rule_fields(rules: Lucky13) -> None:
    with fields.row():
        fields.number("Unsure is right (%)", "unsure", rules.unsure, 5)
        fields.number("Lucky Number bonus", "bonus", rules.bonus, 5_000)
    fields.numbers([f"Prize for {name}" for name in RANGE_NAMES], "prizes", rules.prizes, 5_000)

"""The thirteen ratings: the row of chips, and the ways to correct them."""

from collections.abc import Mapping
from functools import partial

import streamlit as st
from markupsafe import Markup

from gameshow_core.compute.memory import memo
from gameshow_core.lucky13.analyses.corrections import LateStart, counted, recounted, rerated
from gameshow_core.lucky13.analyses.reveals import results
from gameshow_core.lucky13.ratings import (
    BLANK,
    NAMES,
    QUESTIONS,
    Rating,
    rating_name,
    write_ratings,
)
from gameshow_core.model.parameters import Whole
from gameshow_core.play.replay import Replay
from pages.shows.lucky13.live.moment import Now
from pages.widgets import fields, text
from pages.widgets.actions import GAP, Action, Step, change, rate, see, splice
from pages.widgets.markup import button, classes, tag
from pages.widgets.page import Page

RERATE = Whole("rerate", 0, low=1, high=QUESTIONS)
_FORMS = change(panel="ratings", fix=None, insert=None, rerate=None)
_LATE = ("Their bet", "Right so far", "Wrong so far", "Sure, still hidden", "Unsure, still hidden")
_A_PERCENT = "1"  # stands in for one that is yet to be typed


def rerating(now: Now, ratings: Mapping[int, Rating]) -> list[Step]:
    """The new ratings, and any reveal that can only have been of one of those answers."""
    log = now.episode.log
    known = {n: _A_PERCENT if rating == GAP else rating for n, rating in ratings.items()}
    events = zip(log, rerated(now.rules, log, known), strict=True)
    return [
        *(rate(rating, question) for question, rating in ratings.items()),
        *(splice(at, [old], [new]) for at, (old, new) in enumerate(events, 1) if old != new),
    ]


def chips(page: Page, now: Now, rerate: int, numbered: bool) -> Markup:
    """A tap on one corrects it. A late viewer never heard the questions' numbers."""
    rules, state = now.rules, now.state
    known = results(rules, now.played)
    due = rerate or (rules.next_unrated if state.bet is None else 0)
    # Later reveals may hang on the rating, so it is corrected with them in sight.
    latest = page.viewer.seen if page.viewer.seen > page.viewer.at else None
    looks = (numbered or not state.missed, now.episode.practice is not None, latest)
    ratings = (*rules.ratings, *[BLANK] * QUESTIONS)[: QUESTIONS - state.missed]
    row = [_chip(n, rating, known.get(n), n == due, looks) for n, rating in enumerate(ratings, 1)]
    if state.missed:
        words = f"{state.missed} missed" if state.missed > 2 else state.missed
        edit = [*([see(latest)] if latest else []), _FORMS]
        wide = f"grid-column:span {state.missed}"
        row.insert(0, button("gs-chip.unrated", edit, words, style=wide, data_scroll=".gs-panels"))
    return tag("div.gs-chips", *row, role="group", aria_label="Ratings: tap one to correct it")


@memo(1024)
def _chip(
    question: int,
    given: Rating,
    right: bool | None,
    due: bool,
    looks: tuple[bool, bool, int | None],
) -> Markup:
    numbered, fixed, latest = looks
    rating = None if given == BLANK else given
    result = {True: ", right", False: ", wrong", None: ""}[right]
    name = f"Question {question}" if numbered else "Answer"
    return button(
        "gs-chip" + classes(unrated=not rating, right=right, wrong=right is False, next=due),
        [*([see(latest)] if latest else []), change(rerate=str(question), fix=None, insert=None)],
        tag("small", {True: "✓", False: "✗", None: question if numbered else "?"}[right]),
        rating[:4] if rating else "·",
        disabled=fixed,
        aria_label=f"{name}: {rating_name(rating) if rating else 'unrated'}{result}",
    )


def panel(page: Page, game: Replay) -> None:
    now, viewer = Now(game), page.viewer
    if example := viewer.example:
        text.say(
            f"{example.name}’s order of reveals is reconstructed. "
            + ("What is on record shows here at the end." if viewer.is_behind else example.note)
        )
    if now.episode.practice is not None:
        text.say("In practice, the app gives the ratings.")
    elif viewer.is_behind or viewer.correcting:
        text.say("Counts and a late start can be entered at the game’s latest event.")
    else:
        _forms(page, now)


def _forms(page: Page, now: Now) -> None:
    left, right = st.columns(2)
    with left:
        counts = {NAMES[letter]: n for letter, n in counted(now.rules, now.episode.log).items()}
        about = "Leave out the answers that you missed. " * bool(now.state.missed)
        about += "Ratings that already fit the counts stay where they are."
        use = partial(_counts, now)
        fields.form(
            page, "Type the three counts", about, counts, QUESTIONS, "Use these counts", use
        )
    with right:
        likely = QUESTIONS if page.viewer.along else now.best_number  # which would be advice
        late = dict(zip(_LATE, LateStart.of(now.rules, now.episode.log, likely), strict=True))
        about = "As it stood when you joined. The other hidden answers count as Guess."
        about += " What you have tapped since then stays." * bool(now.episode.log)
        use = partial(_join, now)
        fields.form(page, "Tuned in late?", about, late, QUESTIONS, "Join the game", use)


def _counts(now: Now, *counts: int) -> Action:
    return [*rerating(now, recounted(now.rules, now.episode.log, *counts)), change(panel=None)]


def _join(now: Now, *counts: int) -> Action:
    ratings, log = LateStart(*counts).entered(now.rules, now.episode.log)
    return [splice(1, now.episode.log, log), change(q=write_ratings(ratings), panel=None)]


def editor(event: str) -> Step | None:
    return _FORMS if event.startswith("missed") else None

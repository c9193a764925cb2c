"""The review under every live view: luck and decisions, grades, and how it could have ended."""

from itertools import pairwise

import streamlit as st

from gameshow_core import limits
from gameshow_core.model.parameters import Whole
from gameshow_core.play.grading import GRADES
from gameshow_core.play.replay import Replay
from gameshow_core.play.story import named, placing, story, why
from gameshow_core.text.spreadsheet import to_csv
from pages.charts.review import payout_bars, waterfall
from pages.live import seats
from pages.live.moves import badge, shown_grade
from pages.widgets import fields, text
from pages.widgets.actions import see
from pages.widgets.chart import chart
from pages.widgets.markup import button, figures, table
from pages.widgets.page import Page

FROM = Whole("from", 0, high=limits.EVENTS)


def panel(page: Page, game: Replay) -> None:
    if game.caveat:
        text.heading("A rough review", f"{game.caveat} {story(game)}")
    else:
        text.heading(story(game))
    totals = {
        "At the start": game.ledger.start,
        "Decisions": game.ledger.decisions,
        "Luck": game.ledger.luck,
        **({"Rivals": game.ledger.rivals} if game.episode.has_rivals else {}),
        "Now" if game.payout is None else "Result": game.ledger.result,
    }
    text.show(figures(totals))
    left, right = st.columns([3, 2])
    with left:
        header = ("event", "value", "luck", "skill", *["rivals"] * game.episode.has_rivals)
        steps = (
            (m.event or "start", m.worth.value, m.luck, m.skill, m.rivals) for m in game.moments
        )
        csv = to_csv(header, (step[: len(header)] for step in steps))
        chart(
            f"From the start to the result{page.label}",
            waterfall(game),
            height=110 + 22 * len(game.moments),
            csv=csv,
        )
    with right:
        if game.episode.show.for_the_win:
            chart(f"Everybody’s chance of winning{page.label}", seats.figure(page, game))
        else:
            _endings(page, game)
    _decisions(game)


def _endings(page: Page, game: Replay) -> None:
    episode = game.episode
    moments = {moment.position: moment for moment in game.moments if not moment.implied}
    start = min(page[FROM], game.now.position)
    names = {
        str(position): f"{position}. {episode.describe(moment.event)}"
        if moment.event
        else "The start"
        for position, moment in moments.items()
    }
    seen_from = fields.choice("How it could end, seen from", FROM.name, str(start), names)
    fields.show("from", seen_from, width=260)
    ending = game.solver.ending(moments[start].state)
    payouts = ending.pooled()
    caption = "" if game.payout is None else placing(episode, ending, game.payout)
    if len(payouts) < len(ending.payouts):
        caption += " Payouts that are nearly equal are counted together."
    chart(
        f"Final payouts under best play{page.label}",
        payout_bars(payouts, episode.sign, game.payout),
        height=290,
        caption=caption.strip(),
        csv=to_csv(("payout", "chance"), payouts.items()),
    )


def _decisions(game: Replay) -> None:
    episode = game.episode
    rows = [
        (
            named(episode, moment) + " (implied)" * moment.implied,
            badge(shown_grade(episode, judged)),
            episode.rules.caveat(judged.chosen.event) or why(episode, judged),
            button("gs-quiet", see(before.position), "What if?", data_scroll=".gs-bar"),
        )
        for before, moment in pairwise(game.moments)
        if (judged := moment.judgement)
    ]
    if rows:
        text.show(
            table("Decisions", ("Decision", "Grade", "Why", "Replay"), rows, style="gs-prose")
        )
    bounds = ", ".join(f"{grade} under {bound:.0%}" for grade, bound in GRADES[:-1])
    text.note(
        f"A decision is graded on what was known then, by the share of the best option’s value "
        f"given up: {bounds}, {GRADES[-1][0]} beyond. Step back and tap another key for a what-if."
    )

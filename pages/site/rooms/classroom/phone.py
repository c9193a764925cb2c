"""A student's phone. Their link holds their answers, which become a vote once handed in.

A vote is also a pick of the same name, so the browser can put its votes back into any link.
"""

from collections.abc import Mapping
from itertools import takewhile

from markupsafe import Markup

from gameshow_core.model import lotteries
from gameshow_core.model.lotteries import PRIZES, PUBLISHED, ROWS, Sheet
from gameshow_core.model.offers import REFUSE, TAKE
from gameshow_core.play.along import read_picks
from gameshow_core.rooms.classroom import LESSON, SHEET, Offer, Step, offers
from gameshow_core.rooms.room import Room
from gameshow_core.text.words import CURRENCIES, money
from pages.site.rooms.classroom import wording
from pages.site.rooms.panel import name_form
from pages.widgets.actions import change, pick
from pages.widgets.markup import button, classes, tag

_BACK_AND_FORTH = (
    "You went back to A after choosing B. Plenty of people do, and you still count. B only gets "
    "better as its chance rises, so next time look for the one place to switch."
)
_LAST = "In the last choice B paid more for certain, which is easy to miss. You still count."


class Student:
    def __init__(self, picks: str) -> None:
        self._picks = read_picks(picks)
        answers = (self._picks.get(_row_key(row)) for row in range(1, ROWS + 1))
        self.letters = "".join(map(str, takewhile(PRIZES.__contains__, answers)))
        self.sheet = Sheet.read(self._picks.get(SHEET, ""))

    def said(self, offer: Offer) -> str | None:
        return event if (event := self._picks.get(offer.key)) in (TAKE, REFUSE) else None

    def ballots(self) -> Mapping[str, object]:
        """As `Votes.ballots` are."""
        cast = {offer.key: self.said(offer) for offer in offers().values()}
        cast[SHEET] = self.sheet.letters if self.sheet else None
        picks = [((key,), event) for key, event in cast.items() if event]
        return {"game": LESSON, "picks": picks, "isRecalled": True, "shown": [], "onScreen": []}


def _row_key(row: int) -> str:
    return f"row_{row}"


def screen(room: Room, step: Step, student: Student) -> Markup:
    """The browser alone knows whether it has joined, and shows the form or the rest."""
    joining = tag(
        "section.gs-card.gs-class-join",
        tag("h1", "How much risk do you like?"),
        tag("p", "Ten quick choices between two lotteries. This is a matter of taste, not a test."),
        name_form(room, "Start", {"along": "1"}, wording.SEEN_BY),
    )
    if not student.sheet:
        cards = [_choosing(student.letters, CURRENCIES[step.currency])]
    else:
        cards = [_advising(step.offer, student, student.sheet)] if step.offer else []
        cards.append(_attitude(student.sheet))
    return tag("div.gs-class", joining, tag("div.gs-class-step", *cards))


def _choosing(letters: str, sign: str) -> Markup:
    row = len(letters) + 1
    earlier = "-".join(f"{_row_key(n)}_{letter}" for n, letter in enumerate(letters[:-1], 1))
    back = button("gs-button", change(picks=earlier or None), "Back", disabled=not letters)
    if row > ROWS:
        title, about = "That is all ten", "Go back to change any. Once handed in, they stand."
        keys = [button("gs-button.primary", pick(SHEET, letters), "Hand them in")]
    else:
        title, about = (
            f"Choice {row} of {ROWS}",
            "One ball is drawn from ten. Which would you play?",
        )
        keys = [_lottery(option, row, sign) for option in PRIZES]
    heading = tag("div", tag("h1", title), tag("p", about), role="status")
    return tag("section.gs-card", heading, _answers(letters), *keys, back)


def _lottery(option: str, row: int, sign: str) -> Markup:
    high, low = (money(prize, sign) for prize in PRIZES[option])
    balls = (tag("i" + classes(high=ball < row)) for ball in range(ROWS))
    # With its number in the label, a double tap's second half does not answer the next one.
    return button(
        "gs-lottery",
        pick(_row_key(row), option),
        tag("b", option.upper(), tag("span.gs-unseen", f", choice {row}:")),
        tag(
            "span.gs-prizes",
            tag("span.high", tag("strong", high), f" {row} in {ROWS}"),
            row < ROWS and tag("span", tag("strong", low), f" {ROWS - row} in {ROWS}"),
        ),
        tag("span.gs-balls", *balls, aria_hidden="true"),
        data_shortcut=option,
    )


def _answers(letters: str) -> Markup:
    marks = (tag(f"li.{each.strip()}", each.upper()) for each in letters.ljust(ROWS))
    return tag("ol.gs-class-answers", *marks, aria_label="Your choices")


def _attitude(sheet: Sheet) -> Markup:
    safe = sheet.safe_choices
    kindly = _BACK_AND_FORTH * sheet.switches_back, _LAST * sheet.spurns_a_sure_gain
    return tag(
        "section.gs-card",
        tag("h1", f"You: {lotteries.name_for(safe).lower()}"),
        _answers(sheet.letters),
        tag(
            "p",
            f"You chose the safer A in {safe} of {ROWS}, which puts your caution at ",
            tag("b", wording.risks(*sheet.risks)),
            f". Going for the most money on average gives {lotteries.neutral_choices()}, and "
            f"people in the original experiment averaged {PUBLISHED:g}.",
        ),
        *(tag("p.gs-alert", words) for words in kindly if words),
        tag("p.gs-note", f"{wording.NO_WEALTH} After {lotteries.SOURCE}."),
    )


def _advising(offer: Offer, student: Student, sheet: Sheet) -> Markup:
    if said := student.said(offer):
        rest = [
            tag("p", "You said: ", tag("b", wording.ADVICE[said])),
            tag("p", "Your ten choices say: ", tag("b", wording.ADVICE[offer.advice(sheet)])),
            tag("p.gs-note", wording.turning(offer)),
        ]
    else:
        rest = [
            button("gs-button", pick(offer.key, event), wording.ADVICE[event])
            for event in (TAKE, REFUSE)
        ]
    title = tag("h1", f"Would you take {money(offer.amount)}?")
    return tag("section.gs-card", title, tag("p", wording.position(offer)), *rest)

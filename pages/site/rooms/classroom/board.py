"""The lesson on the big screen. It names nobody."""

from collections import Counter
from collections.abc import Iterable
from statistics import fmean

from markupsafe import Markup

from gameshow_core.model import lotteries
from gameshow_core.model.lotteries import PUBLISHED, ROWS
from gameshow_core.model.offers import REFUSE, TAKE
from gameshow_core.rooms.classroom import Offer, Step, said, sheets, spread
from gameshow_core.rooms.room import Room
from gameshow_core.text.words import count, money
from pages.site.rooms.classroom import wording
from pages.widgets.markup import tag

_NO_SHEETS, _NO_ANSWERS = (
    "Nobody has handed them in yet.",
    "Would you take it? Answer on your phone.",
)


def screen(room: Room, step: Step) -> Markup:
    parts = _advice(room, step.offer) if step.offer else _spread(spread(room))
    return tag("section.gs-card.gs-class-board", *parts)


def progress(room: Room, step: Step) -> Markup:
    done, joined = sheets(room).values(), len(room.players)
    title, many = (
        ("Answered", len(said(room, step.offer))) if step.offer else ("Handed in", len(done))
    )
    wavering = sum(sheet.switches_back for sheet in done)
    return tag(
        "section",
        tag("h2", title, tag("span", f"{many} of {joined}")),
        tag("div.gs-meter", style=f"--share:{many / max(joined, 1):.0%}"),
        wavering > 0
        and tag("p.gs-note", f"Switched back and forth, and still counted: {wavering}"),
    )


def _spread(made: Counter[int]) -> list[Markup]:
    tallest, marks = max(made.values(), default=1), [_mark("published", "Published", PUBLISHED)]
    headline = "How much risk does this class like?"
    if made:
        mean = fmean(made.elements())
        headline = f"This class averages {mean:.1f} safe choices in {ROWS}"
        marks.append(_mark("ours", "This class", mean))
    columns = (
        tag(
            "li",
            tag("b", made[safe] or ""),
            tag("i", style=f"--share:{made[safe] / tallest:.2f}"),
            tag("span", safe),
            aria_label=f"{count(safe, 'safe choice')}: {count(made[safe], 'student')}",
        )
        for safe in range(ROWS + 1)
    )
    scale = ("← bolder", f"Safe choices ({lotteries.neutral_choices()} is neutral)", "warier →")
    about = (
        f"Published: the subjects of {lotteries.SOURCE}, who played for a hundredth of these sums."
    )
    return [
        tag("h1", headline),
        tag("div.gs-spread-chart", tag("ol", *columns), *marks),
        tag("p.gs-class-scale", *(tag("span", words) for words in scale)),
        tag("p.gs-note", about),
    ]


def _mark(style: str, name: str, mean: float) -> Markup:
    place = f"--at:{(mean + 0.5) / (ROWS + 1):.1%}"
    return tag(f"p.gs-class-mark.{style}", tag("span", f"{name}: {mean:.1f}"), style=place)


def _advice(room: Room, offer: Offer) -> list[Markup]:
    implied = Counter(map(offer.advice, sheets(room).values()))
    outright = Counter(said(room, offer).values())
    lead = implied[TAKE] - implied[REFUSE]
    verdict = wording.ADVICE[TAKE if lead > 0 else REFUSE].lower() if lead else "it is split"
    if not implied:
        verdict = "none yet"
    return [
        tag("h1", f"An offer of {money(offer.amount)}. The class’s advice: {verdict}"),
        tag("p", wording.position(offer)),
        tag(
            "div.gs-class-advice",
            _bars("Going by your ten choices", implied, wording.ADVICE, _NO_SHEETS),
            _bars("Asked outright", outright, (REFUSE, TAKE), _NO_ANSWERS),
        ),
        tag("p.gs-note", f"{wording.turning(offer)} A real game, from Berger and Conus’s paper."),
    ]


def _bars(title: str, cast: Counter[str], events: Iterable[str], if_none: str) -> Markup:
    rows = (
        tag(
            "li",
            tag("span", wording.ADVICE[event]),
            tag("b", cast[event]),
            style=f"--share:{cast[event] / max(cast.total(), 1):.0%}",
        )
        for event in events
    )
    bars = tag("ol.gs-votes", *rows, aria_label=title) if cast else tag("p", if_none)
    return tag("div", tag("h2", title), bars)

"""One game under each of the compared attitudes, and where they part."""

from dataclasses import replace

from gameshow_core.model.parameters import Whole
from gameshow_core.play.episode import Episode
from gameshow_core.play.examples import examples_for
from gameshow_core.play.partings import Comparison, compare
from gameshow_core.shows import read_link
from gameshow_core.text.words import count
from pages.charts.partings import letter, side_by_side
from pages.widgets import fields, text
from pages.widgets.chart import basis_of, chart
from pages.widgets.compared import COMPARED, aims
from pages.widgets.lesson import titled
from pages.widgets.markup import table
from pages.widgets.page import Page, View

_EXAMPLE = Whole("example", 1, low=1, high=99).optional()
_UNITS = {
    False: ("its worth to each attitude", "The sure amount that they would swap the game for."),
    True: ("the chance of each goal", "With best play for that goal."),
}


def _game(page: Page) -> str:
    games = _games(page)
    compared = [compare(game, page[COMPARED]) for _, game in games]
    # Until one is chosen, the example with most to show.
    telling = max(range(len(games)), key=lambda place: len(compared[place].partings))
    place = min(page[_EXAMPLE] or telling + 1, len(games)) - 1
    (name, episode), found = games[place], compared[place]
    if problem := next(iter(found.games.values())).problem:
        text.show(text.alert(f"{problem} The game is drawn up to there."))
    line = text.finding(_finding(found))
    with fields.cards():
        for in_chances in sorted({each.is_chance for each in page[COMPARED].values()}):
            _chart(replace(page, episode=episode), name, found, in_chances)
    if found.partings:
        _partings(episode, found)
    if len(games) > 1:
        names = {str(number): name for number, (name, _) in enumerate(games, 1)}
        fields.show(
            "example", fields.choice("Game", _EXAMPLE.name, str(place + 1), names), width=280
        )
    if not page.episode.log:
        text.note("Come here from a game that you are following, and it takes this one’s place.")
    return f"{episode.show.title}, {name}: {line}"


def _games(page: Page) -> list[tuple[str, Episode]]:
    """With their names: the game being followed, or else the show's examples."""
    if page.episode.log:
        return [(f"Your game{page.label}", page.episode)]
    return [
        (
            titled(each) + f" ({each.label})" * bool(each.label),
            replace(read_link(each.link), at=None),
        )
        for each in examples_for(page.episode)
    ]


def _chart(page: Page, game: str, found: Comparison, in_chances: bool) -> None:
    title, caption = _UNITS[in_chances]
    drawn = (name for name, utility in page[COMPARED].items() if utility.is_chance == in_chances)
    chart(
        f"{game}: {title}",
        side_by_side(found, in_chances),
        caption=caption + " Shaded letters mark where the attitudes part." * bool(found.partings),
        basis=basis_of(page, *aims(page, *drawn)),
        key=f"chart-attitudes-{in_chances}",
    )


def _finding(found: Comparison) -> str:
    if not found.decisions:
        return "This game has had no decision yet."
    decisions = f"this game’s {count(found.decisions, 'decision')}"
    if not found.partings:
        return f"These attitudes all choose alike in {decisions}."
    return f"These attitudes part at {len(found.partings)} of {decisions}."


def _partings(episode: Episode, found: Comparison) -> None:
    moments = next(iter(found.games.values())).moments
    rows = []
    for place, parting in enumerate(found.partings):
        moment = moments[parting.moment]
        where = episode.rules.situation(moment.state, episode.amount).rstrip(".")
        where = where or (episode.describe(moment.event) if moment.event else "At the start")
        events = (*(option.event for option in parting.leaders.values()), parting.chosen)
        choices = (episode.describe(event) if event else "Not yet" for event in events)
        rows.append((f"{letter(place)}. {where}", *choices))
    header = ("Decision", *found.games, "In the game")
    text.show(table("Where they part", header, rows, style="gs-prose.gs-stacked"))


PART = View("One game", _game, (_EXAMPLE,))

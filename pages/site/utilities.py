"""The utilities page: two to four attitudes to risk, compared by eye, one show at a time."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gameshow_core.model.parameters import Whole
from gameshow_core.model.show import Show
from gameshow_core.play.episode import Episode
from gameshow_core.play.examples import examples_for
from gameshow_core.play.partings import Comparison, compare
from gameshow_core.shows import SHOWS, read_link
from gameshow_core.text.words import count
from pages.charts.partings import letter, side_by_side
from pages.shows import views_of
from pages.widgets import attitude, text
from pages.widgets.chart import chart
from pages.widgets.compared import COMPARED, adopt_and_compare, pickers
from pages.widgets.lesson import titled
from pages.widgets.markup import table, tabs, tag
from pages.widgets.page import Page, View, part_of
from pages.widgets.parts import show_tabs

_EXAMPLE = Whole("example", 1, low=1, high=99).optional()


def view() -> View:
    return View("Utilities", _draw, (COMPARED,), _parts(*SHOWS.values()))


def _parts(*shows: Show) -> dict[str, View]:
    own = {
        name: replace(part, draw=partial(_about, show, part.draw))
        for show in shows
        for name, part in views_of(show).compared.items()
    }
    return {"game": View("One game", _game, (_EXAMPLE,)), **own, "own": View("Find your own", _own)}


def _about(show: Show, draw: Callable[[Page], str], page: Page) -> str:
    return draw(page.about(show))


def _own(page: Page) -> str:
    attitude.panel(page, partial(adopt_and_compare, page))
    return ""


def _draw(page: Page) -> str:
    chosen = page[part_of(_parts(*SHOWS.values()))]
    # A link may name one show's part and carry another's game, or none.
    owners = (show for show in SHOWS.values() if chosen in views_of(show).compared)
    show = next(owners, page.episode.show)
    parts = _parts(show)
    kept = {name: page.typed[name] for name in COMPARED.names if name in page.typed}
    text.show(
        show_tabs(page.about(show), kept),
        tag("h1.gs-unseen", "What does an attitude to risk change?"),
        tabs("Parts", "part", {name: part.title for name, part in parts.items()}, chosen),
    )
    if chosen not in ("game", "own"):
        pickers(page)
    return parts[chosen].draw(page) or f"Attitudes to risk compared: {', '.join(page[COMPARED])}."


def _game(page: Page) -> str:
    games = _games(page)
    compared = [compare(game, page[COMPARED]) for _, game in games]
    # Until one is chosen, the example with most to show.
    telling = max(range(len(games)), key=lambda place: len(compared[place].partings))
    place = min(page[_EXAMPLE] or telling + 1, len(games)) - 1
    (name, episode), found = games[place], compared[place]
    if problem := next(iter(found.games.values())).problem:
        text.show(text.alert(f"{problem} The game is drawn up to there."))
    chart(
        f"{name}: its worth to each attitude to risk",
        side_by_side(found),
        height=350,
        caption=_caption(found),
        key="chart-attitudes",
    )
    line = text.finding(_finding(found))
    if found.partings:
        _partings(episode, found)
    pickers(page)
    if len(games) > 1:
        names = {str(number): name for number, (name, _) in enumerate(games, 1)}
        text.show(tabs("Examples", _EXAMPLE.name, names, str(place + 1)))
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


def _caption(found: Comparison) -> str:
    kinds = {game.episode.utility.is_chance for game in found.games.values()}
    sentences = (
        "An amount is the sure sum that they would swap the game for." * (False in kinds),
        "A percent is their chance of reaching their goal." * (True in kinds),
        "Letters mark where they would choose differently." * bool(found.partings),
    )
    return " ".join(filter(None, sentences))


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

"""What a shared link holds: what the sharer meant, and nothing that they have yet to see."""

from dataclasses import replace
from itertools import takewhile

from gameshow_core import limits
from gameshow_core.play.along import decisions
from gameshow_core.play.episode import Episode
from gameshow_core.shows import SHOWS
from gameshow_core.text.query import query
from pages.site.reading import Opened
from pages.widgets.compared import MOST
from pages.widgets.page import Page
from pages.widgets.parts import SAVINGS


def ways(opened: Opened) -> dict[str, str]:
    """Those that work for the game in hand, with their labels."""
    page, game = opened.page, _from_the_start(opened)
    found = {"here": "From here"}
    if page.name in SHOWS and game.view == "live" and game.log:
        found["start"] = "From the start"
        if game.practice is None and not opened.real and decisions(game.rules, game.log):
            found["along"] = "Play along"
    return found


def wealth_names(page: Page) -> set[str]:
    suffixes = ("", *map(str, range(1, MOST + 1)))
    names = {SAVINGS.name, *(page.episode.show.utility_names(n)["wealth"] for n in suffixes)}
    return names - set(page.episode.show.rule_names)


def shared(opened: Opened, way: str) -> dict[str, str]:
    """The game in its shortest form, if the page shows it, and the view's own settings."""
    page = opened.page
    game = _up_to_here(opened) if way == "here" else _from_the_start(opened)
    if page.name in SHOWS:
        params = game.params() if way == "here" else game.sealed_params()
        params |= {"along": "1"} if way == "along" else _question(page) if way == "here" else {}
    elif opened.view.parts and ("show" in page.typed or game.log):  # Home and Season only carry one
        params = {"show": game.show.name, **game.params()}
    else:
        return game.utility.params() | opened.settings
    if opened.real:  # which keeps a what-if labelled as one
        real = replace(_until_they_part(opened.real, game), utility=game.show.utility, seat=1)
        params["real"] = query(real.params() if way == "here" else real.sealed_params())
    private = {"rerate", *(() if way == "here" else ("panel", "from"))}
    return params | {name: text for name, text in opened.settings.items() if name not in private}


def _up_to_here(opened: Opened) -> Episode:
    """Part of an example is no longer known by its events, so its title keeps its label."""
    game, example = opened.page.episode, opened.page.viewer.example
    if example and example.label and not game.example:
        label = f" ({example.label})"
        return replace(
            game, title=(game.title or example.name)[: limits.TITLE - len(label)] + label
        )
    return game


def _from_the_start(opened: Opened) -> Episode:
    """A sealed game is passed on whole. What a room's host has tapped since is not a follower's."""
    return (
        opened.page.episode if opened.page.viewer.is_following else replace(opened.whole, at=None)
    )


def _question(page: Page) -> dict[str, str]:
    """A friend is asked what the sharer is, and gets their picks only with their score."""
    along = page.viewer.along
    if along and along.picked and page.typed.get("panel", "").lower() == "score":
        return {name: page.typed[name] for name in ("along", "picks")}
    return {"along": str(along.asking.number)} if along and along.asking else {}


def _until_they_part(real: Episode, what_if: Episode) -> Episode:
    alike = takewhile(lambda pair: pair[0] == pair[1], zip(real.log, what_if.log, strict=False))
    return replace(real, log=tuple(event for event, _ in alike), at=None)

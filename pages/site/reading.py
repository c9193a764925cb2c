"""The link, read once. This is the one place that decides what the viewer may see."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import parse_qsl

from gameshow_core import limits
from gameshow_core.compute.lazy import lazy
from gameshow_core.errors import BadParameter
from gameshow_core.model.fields import Reading, read_all, read_one
from gameshow_core.model.parameters import OneOf, Parameter, Text, Whole
from gameshow_core.model.show import Show
from gameshow_core.play.along import Along, Decision, decisions, read_picks, with_corrections
from gameshow_core.play.branches import implied_at, place_in
from gameshow_core.play.episode import Episode, read_episode
from gameshow_core.shows import SHOWS
from gameshow_core.text.query import Query
from pages.shows import styles_of, views_of
from pages.widgets.actions import Step
from pages.widgets.page import Correction, Declared, Page, Together, View, Viewer, part_of
from pages.widgets.parts import attitude_in, signpost
from pages.widgets.site import href

_RETYPED = Text("typed-before", "")
_VIEWER: tuple[Parameter[Any], ...] = (
    Whole("seen", 0, high=limits.EVENTS),
    Whole("fix", 0, low=1, high=limits.EVENTS),
    *(Text(name, "") for name in ("on", "insert", "ask", "quiz", "share", "picks")),
    _RETYPED,
    Whole("along", 0, low=1, high=limits.EVENTS),  # the first decision that is put to the viewer
)
_LOGS = ("log", "sealed", "real", "was")
FATAL = ("v", "link")  # with a problem in these, any game drawn might be the wrong one
_UNDRAWN = View("", lambda _page: "")


@dataclass(frozen=True)
class Link:
    page: str
    pairs: tuple[tuple[str, str], ...]  # as they arrived
    site: str = ""  # its root, as the visitor has it

    @classmethod
    def of(cls, page: str, query: str, site: str = "") -> "Link":
        """Streamlit keeps `embed` and its options from a page, so nobody else gets them."""
        pairs = parse_qsl(query, keep_blank_values=True)
        return cls(page, tuple(each for each in pairs if not each[0].startswith("embed")), site)

    @lazy
    def query(self) -> Query:
        return Query(self.pairs)

    @property
    def arrived(self) -> dict[str, str]:
        return dict(self.pairs)


@dataclass(frozen=True)
class Opened:
    """Only `page` goes to a view."""

    page: Page
    view: View
    whole: Episode  # the game shown, with its later events
    real: Episode | None  # where that is a what-if
    declared: tuple[Declared, ...]
    is_sealed: bool  # its end has not been seen, and must not show in a link
    settings: dict[str, str]  # the view's own part of the link
    share: str
    action: Step | None  # for the browser to take
    bad_game: tuple[BadParameter, ...]  # of the page's problems, those that the commands refuse

    @property
    def is_refused(self) -> bool:
        return any(each.name in FATAL for each in self.page.problems)

    @property
    def is_plain(self) -> bool:
        """Whether anyone who is handed the link may see all of its game."""
        viewer = self.page.viewer
        is_placed = {"at", "along"} & self.page.typed.keys() or viewer.correcting
        is_another = viewer.is_following or viewer.is_what_if or self.action
        return not (self.is_sealed or is_placed or is_another)


def open_page(
    name: str,
    query: Query,
    view_of: Callable[[Episode], View] | None = None,
    asked: Sequence[Decision] | None = None,
) -> Opened:
    """A show's page needs no `view_of`. `asked` are the game's decisions as a room knows them."""
    show, unknown = Reading(name) if name in SHOWS else _carried(query)
    whole, bad_game = _game(SHOWS[show], query)
    if whole.show.for_the_win:  # other pages pass the viewer's attitude on to other shows
        is_about_it = name in (show, "learn")
        whole = (
            whole.plainly() if is_about_it else replace(whole, utility=attitude_in(query, whole))
        )
    place, bad_place = read_all(query, _VIEWER)

    real = _game(whole.show, Query(query["real"])).value if "real" in query else None
    rejoined = real and whole.at is None and place_in(real, whole)
    action = (
        {"do": "rejoin", "log": "-".join(whole.log), **rejoined._asdict()} if rejoined else None
    )
    if real and rejoined:
        at = rejoined.at if rejoined.at < len(real.log) else None
        seen = len(real.log) if real.at is None else real.at
        whole, real = replace(whole, log=real.log, at=at), None
        place |= {"on": rejoined.on or "", "seen": seen}

    viewer = _viewer(whole, place, real is not None, asked)
    log = _visible(whole, viewer, place["on"])
    episode = whole if (log, None) == (whole.log, whole.at) else replace(whole, log=log, at=None)
    if name in SHOWS:
        view = views_of(whole.show).own[whole.view]
    else:
        view = view_of(whole) if view_of else _UNDRAWN
    if moved := view.moved.get(query.get("part", "").lower()):
        params = {"show": whole.show.name, **replace(episode, view="live").params()}
        link = href(moved[0], params | {"part": moved[1]})
        view, action = signpost(link), {"do": "respell", "link": link}
    declared = _declared(view, query)
    values, bad_settings = _read(query, episode, declared)
    typed = {name: text for name, text in query.items() if name not in _LOGS}
    problems = (*unknown, *bad_game, *bad_place, *bad_settings)
    page = Page(name, episode, viewer, values, typed, problems, styles_of(whole.show))
    names = (n for each in declared for n in getattr(each, "names", (each.name,)))
    settings = {name: query[name] for name in names if name in query}
    is_sealed = "sealed" in query or ("real" in query and "sealed" in Query(query["real"]))
    share = place["share"].lower()
    return Opened(page, view, whole, real, declared, is_sealed, settings, share, action, bad_game)


def _carried(query: Query) -> Reading[str]:
    """Pages that are no show's carry the game that the viewer came from."""
    return read_one(query, OneOf("show", next(iter(SHOWS)), options=dict.fromkeys(SHOWS, "")))


def _game(show: Show, query: Query) -> Reading[Episode]:
    episode, problems = read_episode(show, query)
    is_unopened = "sealed" in query and "at" not in query and episode.log
    return Reading(replace(episode, at=0) if is_unopened else episode, problems)


def _along(
    whole: Episode, place: dict[str, Any], is_what_if: bool, asked: Sequence[Decision] | None
) -> Along | None:
    if not place["along"] or whole.practice is not None or is_what_if:
        return None
    at, picks = len(whole.shown), read_picks(place["picks"])
    if asked is None:
        asked = with_corrections(whole.rules, decisions(whole.rules, whole.log), picks)
    reached = (
        decision.seen_at(at)
        for decision in asked[place["along"] - 1 :]
        if decision.at < at or (decision.at == at and decision.on in (None, place["on"]))
        if decision.is_for(whole)
    )
    along = Along.of(reached, picks)
    if along.asking and whole.at is None:
        return replace(along, waiting=at - along.asking.at)
    return along


def _viewer(
    whole: Episode, place: dict[str, Any], is_what_if: bool, asked: Sequence[Decision] | None
) -> Viewer:
    along, fix = _along(whole, place, is_what_if, asked), place["fix"]
    at = along.asking.at if along and along.asking else len(whole.shown)
    # In practice, the keys for correcting a choice would show its advice.
    is_correcting = 1 <= fix <= at and whole.practice is None
    return Viewer(
        at=at,
        seen=max(at, min(place["seen"], len(whole.log))),
        is_behind=whole.at is not None,
        is_what_if=is_what_if,
        correcting=Correction(fix, whole.log[fix - 1], bool(place["insert"]))
        if is_correcting
        else None,
        example=whole.example,
        along=along,
        ask=place["ask"],
        quiz="".join(letter for letter in place["quiz"].lower() if letter in "sg"),
        retyped=place[_RETYPED.name].lower(),
    )


def _visible(whole: Episode, viewer: Viewer, on: str) -> tuple[str, ...]:
    if viewer.correcting:
        return whole.log[: viewer.correcting.position - 1]
    if viewer.along and (asking := viewer.along.asking):
        return (*whole.log[: asking.at], *filter(None, [asking.on]))
    return (*whole.shown, on) if on and on == implied_at(whole, viewer.at) else whole.shown


def _declared(view: View, query: Query) -> tuple[Declared, ...]:
    if not view.parts:
        return view.parameters
    part = part_of(view.parts)
    return (*view.parameters, part, *_declared(view.parts[read_one(query, part).value], query))


def _read(query: Query, episode: Episode, declared: Iterable[Declared]) -> Reading[dict[str, Any]]:
    values: dict[str, Any] = {}
    problems: tuple[BadParameter, ...] = ()
    for each in declared:
        value, found = (
            each.read(query, episode) if isinstance(each, Together) else read_one(query, each)
        )
        values[each.name], problems = value, problems + found
    return Reading(values, problems)

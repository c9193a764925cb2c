"""What a view is given: the game as far as the viewer may see it, and the link's other values."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, NamedTuple, TypeVar, cast

from gameshow_core.errors import BadParameter
from gameshow_core.model.fields import Reading
from gameshow_core.model.parameters import OneOf, Parameter
from gameshow_core.model.show import Example, Show
from gameshow_core.play.along import Along
from gameshow_core.play.episode import Episode
from gameshow_core.text.query import Query

T = TypeVar("T")


@dataclass(frozen=True)
class Together(Generic[T]):
    """Parameters that are read as one value, because they are judged together."""

    name: str
    names: tuple[str, ...]  # in the link
    read: Callable[[Query, Episode], Reading[T]]


Declared = Parameter[Any] | Together[Any]


class Correction(NamedTuple):
    position: int
    event: str
    is_insertion: bool  # before that event, not in its place


@dataclass(frozen=True)
class Viewer:
    at: int  # events of the log before the point looked at
    seen: int  # the furthest that they have been
    is_behind: bool  # the game goes on past that point
    is_what_if: bool
    correcting: Correction | None
    example: Example | None  # which the whole game is
    ask: str  # what a form of theirs has asked
    along: Along | None  # if they are playing along
    quiz: str  # their answers to the quiz on caution
    retyped: str = ""  # the event that their last one took the place of
    is_following: bool = False  # a room, whose game is not theirs to change


@dataclass(frozen=True)
class Page:
    name: str
    episode: Episode  # its log ends at the point looked at
    viewer: Viewer
    values: Mapping[str, Any]  # of the view's own parameters
    typed: Mapping[str, str]  # settings as the link spells them, usable or not
    problems: tuple[BadParameter, ...]
    styles: tuple[str, ...] = ()  # the addresses of the show's own
    idle: Collection[str] = ()  # the view's

    def __getitem__(self, declared: Parameter[T] | Together[T]) -> T:
        return cast(T, self.values[declared.name])

    @property
    def is_asked_first(self) -> bool:
        """In practice and playing along, the viewer chooses before any advice shows."""
        return self.episode.practice is not None or bool(self.viewer.along)

    @property
    def label(self) -> str:
        """Marks a game that nobody played on air just so, after a title."""
        example = self.viewer.example
        marks = [
            *["practice, simulated"] * (self.episode.practice is not None),
            *["a what-if"] * self.viewer.is_what_if,
            *([example.label] if example and example.label else []),
        ]
        return f" ({', '.join(marks)})" if marks else ""

    @property
    def title(self) -> str:
        own = f"{self.episode.title}, " if self.episode.title else ""
        return own + self.episode.show.title + self.label

    def about(self, show: Show) -> "Page":
        """With the game being followed if it is of that show, and otherwise a fresh one."""
        if self.episode.show is show:
            return self
        rules = show.rules()
        fresh = Episode(show, rules, self.episode.utility, (), show.currency_for(rules))
        return replace(self, episode=fresh)


@dataclass(frozen=True)
class View:
    """`draw` returns the page's line for sharing. Of its parts, only the chosen one is read."""

    title: str
    draw: Callable[[Page], str]
    parameters: tuple[Declared, ...] = ()
    parts: Mapping[str, "View"] = field(default_factory=dict)
    # Settings that change nothing here, so neither a field nor a picture names them: rules,
    # `currency` and `utility`.
    idle: Collection[str] = ()
    moved: Mapping[str, tuple[str, str]] = field(default_factory=dict)  # a part's new page and part


def part_of(parts: Mapping[str, View]) -> OneOf[str]:
    titles = {name: part.title for name, part in parts.items()}
    return OneOf("part", next(iter(parts)), "Parts", options=titles)

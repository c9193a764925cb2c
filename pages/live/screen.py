"""What a show's live view says about one moment. `live.py` does the rest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from gameshow_core.episode import Episode
from gameshow_core.game import Option
from gameshow_core.grading import Judgement
from gameshow_core.replay import Moment, Replay
from gameshow_core.story import story
from gameshow_core.words import percent, short_money
from pages.charts.style import Figure
from pages.widgets.markup import Edit
from pages.live.pad import Row
from pages.widgets.page import Page

OUT_OF_REACH = "The goal is out of reach, so this goes by expected winnings."


@dataclass(frozen=True)
class Verdict:
    headline: str
    detail: str = ""
    tone: str = ""  # good, bad or gold; by default the accent

    def __str__(self) -> str:
        return " ".join(
            f"{self.headline}{'' if self.headline.endswith('?') else '.'} {self.detail}".split()
        )


@dataclass(frozen=True)
class Screen:
    verdict: Verdict
    keys: Sequence[Row]  # three rows at most, above the shared one; or four, with their own Undo
    situation: str  # where the game stands, in words that give no advice away
    strip: Markup = field(default_factory=Markup)  # above the chart
    board: Markup = field(default_factory=Markup)  # shares the chart's slot on a phone
    aside: Markup = field(default_factory=Markup)
    caption: str = ""
    stakes: str = ""  # what a player must know to choose, for practice
    mends: dict[str, Edit] = field(default_factory=dict)  # by label, for a likely slip


Panel = Callable[[Page, Replay], None]


@dataclass(frozen=True)
class LiveView:
    screen: Callable[[Page, Replay], Screen]
    figure: Callable[[Page, Replay], Figure]
    panels: dict[str, Panel]  # by title, besides Review and Attitude; Rules is expected
    line: str  # what the page does, for the home page
    art: str  # a sign to know it by there
    deal: str  # the practice key's label
    option_label: Callable[[str], str] = str.capitalize
    practice_rules: Callable[[int], dict[str, str]] = lambda _seed: {}
    per_game: tuple[str, ...] = ()  # parameters that New game clears, besides the log
    after: Callable[[Replay, str], Replay] = Replay.after  # what a key's event or rating leads to


def is_quizzed(game: Replay) -> bool:
    """In practice, whatever would give the best option away is hidden until the player chooses."""
    return game.episode.practice is not None and bool(game.options)


def margin(episode: Episode, options: Sequence[Option]) -> str:
    """How far the best option leads the next: "$950 better", or "just as good"."""
    runner_up = Judgement(options[1], options[0])
    if runner_up.chosen.best:
        return "just as good"
    if not runner_up.cost:
        return f"{episode.money(options[0].expected - options[1].expected)} better on average"
    return f"{episode.gap(runner_up.cost)} better"


def ending(game: Replay, headline: str) -> Verdict:
    return Verdict(headline, story(game), "good" if game.payout else "bad")


def worth_words(episode: Episode, value: float) -> str:
    """ "worth $69,616", or "62.8% chance" where the goal is a chance."""
    words = episode.value(value)
    return f"{words} chance" if episode.utility.is_chance else f"worth {words}"


def short_value(episode: Episode, value: float) -> str:
    """To fit on a key."""
    return percent(value, 0) if episode.utility.is_chance else short_money(value, episode.sign)


def plotted(game: Replay) -> Sequence[Moment]:
    """The moments that a chart may show: the value of a choice not yet made would give it away."""
    return game.moments[:-1] if is_quizzed(game) else game.moments

"""What a show's live view says about one moment. `view.py` does the rest."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from markupsafe import Markup

from gameshow_core.model.solver import Option
from gameshow_core.model.utility import Utility
from gameshow_core.play.episode import Episode
from gameshow_core.play.grading import Judgement
from gameshow_core.play.moves import play
from gameshow_core.play.replay import Replay
from gameshow_core.play.story import story
from gameshow_core.text.words import percent, sentence, short_money, worth
from pages.charts.style import Figure
from pages.live.pad import Row
from pages.widgets.actions import Action, Step, splice
from pages.widgets.fields import rule_fields
from pages.widgets.page import Declared, Page

GRADE_TONES = {"best": "good", "toss-up": "", "inaccuracy": "gold"}  # the others are bad
_NOTHING = Markup()
OUT_OF_REACH = "The goal is out of reach, so this goes by expected winnings."


@dataclass(frozen=True)
class Verdict:
    headline: str
    detail: str = ""
    tone: str = ""  # good, bad or gold; by default the accent

    def __str__(self) -> str:
        return " ".join(f"{sentence(self.headline)} {self.detail}".split())


@dataclass  # not frozen, which would triple the time to make one
class Scene:
    verdict: Verdict
    keys: Sequence[Row]  # three rows fit above the shared one; or four that end in their own Undo
    situation: str  # where the game stands, in words that give no advice away
    strip: Markup = _NOTHING  # above the chart
    board: Markup = _NOTHING  # shares the chart's slot on a phone
    aside: Callable[[], Markup] = Markup  # not part of a screen that is sent ahead
    caption: str = ""
    stakes: str = ""  # what a player must know to choose, when the advice is hidden
    mends: dict[str, Action] = field(default_factory=dict)  # by label, for a likely slip
    later: Callable[[], object] | None = None  # caches what was too slow to say yet
    is_correcting: bool = False  # the verdict asks for a correction, and holds no advice

    @property
    def facts(self) -> str:
        return f"{sentence(self.situation)} {self.stakes}".strip()


class Stage(NamedTuple):
    """Keys for recording a part of the game while the server is away."""

    after: tuple[str, ...]  # it begins with any of these events; with none, at the start
    keys: Sequence[Row]


Panel = Callable[[Page, Replay], object]


@dataclass(frozen=True)
class LiveView:
    scene: Callable[[Page, Replay], Scene]
    figure: Callable[[Page, Replay], Figure]
    bare_keys: Callable[[Page, Any], Sequence[Row]]  # in a state, with no solve
    panels: Mapping[str, Panel] = field(default_factory=dict)  # besides Review, Rules and Attitude
    parameters: tuple[Declared, ...] = ()  # of the link, that these read
    rules: Callable[[Page], None] = rule_fields  # its form, on every page
    in_terms_of: Utility | None = None  # where no attitude changes the advice: the verdict's own
    deal: str = "Deal"  # the practice key's label
    option_label: Callable[[str], str] | None = None  # for practice; by default the rules' words
    charts_value: bool = False  # in the utility's terms, where others chart expected winnings
    stages: Callable[[Page], Sequence[Stage]] = lambda _page: ()  # where one pad is not enough
    entering: tuple[str, ...] = ()  # panels for entering the game, which playing along leaves open
    stated: tuple[str, ...] = ()  # rules that the screen shows itself
    colours: str = ""  # a key to those that its charts do not label, for a saved picture
    editor: Callable[[str], Step | None] = lambda _event: (
        None
    )  # opens one, where no key corrects it


def margin(episode: Episode, options: Sequence[Option]) -> str:
    """How far the best option leads the next: "$950 better", or "just as good"."""
    runner_up = Judgement(options[1], options[0])
    if runner_up.chosen.best:
        return "just as good"
    if not runner_up.cost:
        return f"{episode.money(options[0].expected - options[1].expected)} better on average"
    lead = episode.compared(options[0].value, options[1].value).margin
    return lead.replace("chance", "more chance") if "chance" in lead else f"{lead} better"


def just_decided(game: Replay) -> Judgement | None:
    """Of the decisions in the latest tap, the one that it implied included, the costliest."""
    before = game.at_hand[-2:-1]
    moments = [game.now, *(moment for moment in before if moment.implied)]
    made = [moment.judgement for moment in moments if moment.judgement]
    return max(made, key=lambda each: (each.cost, not each.chosen.best), default=None)


def just_cost(game: Replay) -> str:
    """ "Stopping cost $1,208 (mistake).", if the latest tap gave anything up."""
    judged, episode = just_decided(game), game.episode
    if not (judged and judged.cost) or episode.rules.caveat(judged.chosen.event):
        return ""
    decision = episode.said_of(judged.by, episode.rules.decision(judged.chosen.event))
    return f"{decision} cost {episode.judging(judged.by).gap(judged.cost)} ({judged.grade})."


class Retyped(NamedTuple):
    caption: str = ""
    mends: Mapping[str, Action] = {}


def retyped_offer(page: Page, game: Replay) -> Retyped:
    """A second offer has replaced the first, as a mended slip of the thumb. Both may be real."""
    episode, first = page.episode, page.viewer.retyped
    log = episode.log
    if not (first.startswith("offer") and log and log[-1].startswith("offer") and game.options):
        return Retyped()
    both = (first, "refuse", log[-1])
    if page.viewer.is_behind or play(episode.rules, (*log[:-1], *both)).problem:
        return Retyped()
    caption = f"This replaced the {episode.describe(first).lower()}."
    return Retyped(caption, {"Both were made": splice(len(log), log[-1:], both)})


def ending(game: Replay, headline: str) -> Verdict:
    return Verdict(
        headline, story(game) if game.is_at_hand else "", "good" if game.payout else "bad"
    )


def worth_words(episode: Episode, value: float) -> str:
    """ "worth $69,616", or "62.8% chance" where the goal is a chance."""
    return worth(episode.value(value), episode.utility.is_chance)


def short_value(episode: Episode, value: float) -> str:
    """To fit on a key."""
    return percent(value, 0) if episode.utility.is_chance else short_money(value, episode.sign)

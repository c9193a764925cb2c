"""How the room voted and who leads, as far as one follower may know."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from gameshow_core.model.risk import described
from gameshow_core.model.rules import events_of
from gameshow_core.model.utility import Money
from gameshow_core.play.along import PASS, Decision, decisions
from gameshow_core.rooms.room import Change, Room
from gameshow_core.rooms.scores import CONTESTANT, Standing, episode_of, split, standings
from pages.widgets.markup import classes, tag
from pages.widgets.page import Page

_BARS = 4
RULES = "The best choice scores 3, a toss-up 2 and an inaccuracy 1. Luck does not count."


@dataclass(frozen=True)
class Votes:
    room: Room
    change: Change
    page: Page  # whose game ends where the follower is

    @cached_property
    def reached(self) -> tuple[Decision, ...]:
        return decisions(self.page.episode.rules, self.page.episode.log)

    @property
    def asking(self) -> Decision | None:
        return self.page.viewer.along.asking if self.page.viewer.along else None

    @property
    def picked(self) -> tuple[tuple[Decision, str], ...]:
        return self.page.viewer.along.picked if self.page.viewer.along else ()

    def ballots(self, game: str, is_near_screen: bool) -> dict[str, object]:
        """For the browser, which alone knows what each of its tabs has shown (static/player.js)."""
        episode = self.page.episode
        hidden = self.asking.key if self.asking and episode.view == "live" else None
        shown = [each.key for each in self.answered if each.key != hidden]
        whole = episode_of(self.change.link)
        on_screen = decisions(whole.rules, whole.log) if is_near_screen else ()
        return {
            "game": game,
            "picks": [(each.key, pick) for each, pick in self.picked if pick != PASS],
            "shown": shown,
            "onScreen": [each.key for each in on_screen if each.made],
        }

    @property
    def answered(self) -> tuple[Decision, ...]:
        """By the page's advice. Until a show's tally has begun, that is about no contestant."""
        episode = self.page.episode
        tally = episode.show.tally
        is_unrated = tally and not episode.log and tally.name not in episode.params()
        return () if is_unrated else self.reached

    def count(self, decision: Decision) -> Counter[str]:
        """By event as the rules spell it, in their order."""
        cast = split(self.room, self.change.game, decision)
        options = events_of(self.page.episode.rules.turn(decision.state))
        return +Counter({event: cast[event.lower()] for event in options})

    def line(self) -> str:
        """Only of a decision that the follower has answered."""
        if not self.picked or not (cast := self.count(self.picked[-1][0])):
            return ""
        shares = (
            f"{self.page.episode.describe(event)} {votes / cast.total():.0%}"
            for event, votes in cast.most_common(2)
        )
        return ", ".join(shares)

    def bars(self, decision: Decision, marks: dict[str, list[str]] | None = None) -> Markup:
        """`marks` are words for some events, which are listed even with no vote."""
        cast, marks = self.count(decision), marks or {}
        leading = [event for event, _ in cast.most_common(_BARS)]
        rows = (
            tag(
                "li",
                tag("span", self.page.episode.describe(event)),
                *(
                    tag("span.gs-badge" + classes(best=m == "best"), m)
                    for m in marks.get(event, ())
                ),
                tag("b", cast[event]),
                style=f"--share:{cast[event] / max(cast.total(), 1):.0%}",
            )
            for event in dict.fromkeys([*leading, *marks])
        )
        return tag("ol.gs-votes", *rows, aria_label="How the room voted")

    @property
    def standings(self) -> tuple[Standing, ...]:
        reached = () if self.page.viewer.is_what_if else self.reached
        return standings(self.room, self.change, sum(bool(each.made) for each in reached))

    def name(self, standing: Standing) -> Markup:
        """No player's name can look like the contestant's row."""
        if standing.player == CONTESTANT:
            return tag("i", "Contestant")
        return tag("bdi", self.room.players[standing.player])

    @property
    def rules(self) -> str:
        utility = episode_of(self.change.link).utility
        attitude = f" Choices are judged for the host’s attitude: “{described(utility)}”."
        return RULES + attitude * (utility != Money())

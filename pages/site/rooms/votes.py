"""How the room voted and who leads, as far as one follower may know."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from markupsafe import Markup

from gameshow_core.compute.lazy import lazy
from gameshow_core.model.risk import described
from gameshow_core.model.utility import Crra
from gameshow_core.play.along import PASS, Decision, decisions, read_picks
from gameshow_core.rooms.names import CONTESTANTS_NAME
from gameshow_core.rooms.quiz import Asked, Quiz, episode_of, quiz_of
from gameshow_core.rooms.room import Change, Room
from gameshow_core.rooms.scores import CONTESTANT, Answers, Standing, questions, split, standings
from pages.widgets.markup import classes, tag
from pages.widgets.page import Page

_BARS = 4
RULES = "The best choice scores 3, a toss-up 2 and an inaccuracy 1. Luck does not count."


@dataclass(frozen=True)
class Votes:
    room: Room
    change: Change
    page: Page  # whose game ends where the follower is

    @lazy
    def quiz(self) -> Quiz:
        return quiz_of(self.room, self.change)

    @lazy
    def reached(self) -> tuple[Decision, ...]:
        """By the room's keys, as far as a what-if has the same decisions."""
        known = {(each.number, each.after): each.keys for each in self.quiz.decisions}
        return tuple(
            each.named(known.get((each.number, each.after), each.keys))
            for each in decisions(self.page.episode.rules, self.page.episode.log)
        )

    @property
    def open(self) -> Asked | None:
        """The decision that the room's game ends on."""
        unmade = (each for each in self.quiz.asked if not each.decision.made)
        return next((each for each in unmade if each.decision.is_for(self.page.episode)), None)

    @property
    def made(self) -> list[tuple[Decision, Answers]]:
        """Of those that this page asks: another seat's may be a secret from it."""
        every = questions(self.room, self.change)
        return [each for each in every if each[0].is_for(self.page.episode)]

    @property
    def asking(self) -> Decision | None:
        return self.page.viewer.along.asking if self.page.viewer.along else None

    @property
    def overtaking(self) -> Decision | None:
        """The last decision made, if the page still asks that one or an earlier one."""
        if not (asking := self.asking):
            return None
        made = (x for x in self.quiz.decisions[::-1] if x.made and x.is_for(self.page.episode))
        return next((each for each in made if each.number >= asking.number), None)

    @property
    def picked(self) -> tuple[tuple[Decision, str], ...]:
        return self.page.viewer.along.picked if self.page.viewer.along else ()

    @property
    def is_shut_out(self) -> bool:
        """Of a decision that the host has taken back, after a big screen gave its answer."""
        if not (self.page.viewer.along and self.open and self.open.is_closed) or self.asking:
            return False
        return self.open.decision.key not in (each.key for each, _ in self.picked)

    def ballots(self, game: str, given: Collection[str]) -> dict[str, object]:
        """For the browser, which alone knows what each of its tabs has shown (static/player.js).

        Each decision is a list of its keys, the one to write down first. `given` are the keys
        that a big screen has answered.
        """
        own = {each.decision.key: each.own_keys for each in self.quiz.asked}
        named = read_picks(self.page.typed.get("picks", ""))
        picks = [
            ((each.picked_as(named), *own.get(each.key, ())), pick)
            for each, pick in self.picked
            if pick != PASS
        ]
        for each, pick in self.picked:  # one tap may also answer a decision that is yet to come
            if not each.made and (key := each.key_after(pick)) in named:
                picks.insert(0, ((key,), named[key]))
        shown = [own.get(each.key, each.keys) for each in self.answered]
        return {
            "game": game,
            "picks": picks,
            "isFresh": bool(self.picked) and self.picked[-1][1] != PASS and not self.asking,
            "shown": shown,
            "onScreen": [keys for keys in shown if any(key in given for key in keys)],
        }

    @property
    def answered(self) -> tuple[Decision, ...]:
        """By the page's advice. Until a show's tally has begun, that is about no contestant."""
        episode = self.page.episode
        tally = episode.show.tally
        is_unrated = tally and not episode.log and tally.name not in episode.params()
        if self.page.viewer.along and episode.view == "live":  # which holds back what is open
            graded = {each.key for each, pick in self.picked if not episode.rules.caveat(pick)}
            return tuple(each for each in self.reached if each.made or each.key in graded)
        return () if is_unrated else self.reached

    def count(self, decision: Decision) -> Counter[str]:
        """By event as the rules spell it, in their order."""
        cast, options = split(self.room, self.change.game, decision), decision.choice.options
        events = sorted(filter(None, map(decision.choice.option, cast)), key=options.index)
        return Counter({event: cast[event.lower()] for event in events})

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
                tag("b", cast[event]) if cast else None,
                style=f"--share:{cast[event] / max(cast.total(), 1):.0%}",
            )
            for event in dict.fromkeys([*leading, *marks])
        )
        return tag("ol.gs-votes", *rows, aria_label="How the room voted")

    @property
    def standings(self) -> tuple[Standing, ...]:
        reached = () if self.page.viewer.is_what_if else self.reached
        decided = max((each.number for each in reached if each.made), default=0)
        hidden = frozenset(each.number for each in reached[:decided] if not each.made)
        return standings(self.room, self.change, decided, hidden)

    def name(self, standing: Standing) -> Markup:
        """No player's name can look like the contestant's row."""
        if standing.player == CONTESTANT:
            return tag("i", CONTESTANTS_NAME)
        return tag("bdi", self.room.players[standing.player])

    @property
    def rules(self) -> str:
        utility = (episode := episode_of(self.change.link)).utility
        if isinstance(utility, Crra):  # whose wealth is the host's secret
            utility = Crra(utility.risk)
        name = described(utility, episode.sign)
        attitude = f" Choices are judged for the host’s attitude: “{name}”."
        return RULES + attitude * episode.has_attitude

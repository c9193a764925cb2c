"""From what a browser has kept to picks at positions. None of it is trusted."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any, NamedTuple

from gameshow_core import limits
from gameshow_core.compute.memory import memo
from gameshow_core.errors import BadInput
from gameshow_core.model.rules import Choice
from gameshow_core.model.seats import choice_for
from gameshow_core.play.along import decisions, read_picks, with_corrections
from gameshow_core.play.episode import Episode, read_episode
from gameshow_core.play.moves import play
from gameshow_core.play.picks import Pick
from gameshow_core.shows import open_link, read_link


class Placed(NamedTuple):
    episode: Episode  # up to the decision
    state: Any
    choice: Choice
    event: str


def placed(picks: Iterable[Pick], games: Iterable[str] = ()) -> list[Placed]:
    """The first pick at each position. Saved `games` add those made before any were kept.

    Both come the latest first, which are the ones that count past the limit.
    """
    first: dict[str, str] = {}
    for link, event in chain(picks, *map(_picks_in, islice(games, limits.PROFILE_PICKS))):
        if len(first) < limits.PROFILE_PICKS:
            first.setdefault(link, event)
    return [found for pick in first.items() if (found := _place(*pick))]


def _picks_in(link: str) -> Iterator[Pick]:
    with suppress(BadInput):
        show, query = open_link(link)
        episode, picks = read_episode(show, query).checked(), read_picks(query.get("picks", ""))
        for each in with_corrections(episode.rules, decisions(episode.rules, episode.log), picks):
            is_own = episode.practice is not None and each.choice.by == episode.seat
            if event := each.made if is_own else picks.get(each.picked_as(picks) or ""):
                yield Pick.of(episode, event, each)


@memo(2 * limits.PROFILE_PICKS)
def _place(link: str, text: str) -> Placed | None:
    """None for a pass, a show that is not loaded, or a choice that cannot be graded."""
    with suppress(BadInput):
        episode = read_link(link)
        rules, event = episode.rules, episode.rules.spell(text)
        _, state, problem = play(rules, episode.log)
        choice = None if problem else choice_for(rules, state, rules.turn(state), episode.seat)
        if (
            choice
            and len(choice.options) > 1
            and event in choice.options
            and not rules.caveat(event)
        ):
            return Placed(episode, state, choice, event)
    return None

"""Practice: the app deals, and the advice waits until the player has chosen."""

import secrets
from dataclasses import replace

from gameshow_core.compute.memory import memo
from gameshow_core.model.rules import amounts_of
from gameshow_core.model.show import Show
from gameshow_core.play.along import Score, decisions, score
from gameshow_core.play.episode import Episode
from gameshow_core.play.practice import next_deal, setting
from gameshow_core.play.replay import Replay
from gameshow_core.play.story import named, why
from pages.live import amounts
from pages.live.pad import NUMBER_SHORTCUTS, Key, Row, in_rows, keys_of
from pages.live.scene import LiveView, Scene, Verdict
from pages.live.status import graded
from pages.widgets.actions import Step, fresh, open_link, record
from pages.widgets.page import Page
from pages.widgets.site import href


def start(show: Show) -> dict[str, str]:
    """The parameters of a fresh practice game."""
    seed = secrets.randbelow(10**6)
    return {**show.practice_rules(seed), "practice": str(seed)}


def opening(episode: Episode) -> Step:
    """What the Practice button does."""
    if not episode.show.practice_part:
        return fresh(start(episode.show))
    return open_link(learn_link(episode, episode.show.practice_part))


def learn_link(episode: Episode, part: str, **more: str) -> str:
    """Under its rules and attitude, but to no game, so that nothing there can change one."""
    return _learn_link(replace(episode, log=(), at=None), part, **more)


@memo(1024)  # it stays the same through a game
def _learn_link(start: Episode, part: str, **more: str) -> str:
    under = setting(start).params()
    return href("learn", {"show": start.show.name, **under, "part": part, **more})


def own_score(game: Replay) -> Score:
    """The player is the contestant."""
    episode = game.episode
    found = decisions(episode.rules, episode.log)
    made = (each for each in found if each.made and each.choice.by == episode.seat)
    return score(game.solver, ((replace(x, made=None), (x.made or "").lower()) for x in made))


def dealt_scene(page: Page, game: Replay, scene: Scene, view: LiveView) -> Scene:
    """The show's board and strip, which hold only facts, with the app's keys."""
    verdict, judgement = scene.verdict, game.now.judgement
    if judgement and judgement.by == game.episode.seat:
        detail = why(game.episode, judgement) + (" Now choose again." if game.options else "")
        verdict = graded(game.episode, judgement, detail)
    elif game.options:
        verdict = Verdict("Your choice", scene.facts)
    elif game.payout is None:
        theirs = f"{named(game.episode, game.now)}. " if judgement else ""  # a rival's choice
        verdict = Verdict(scene.situation, f"{theirs}Tap {view.deal}.")
    return replace(
        scene,
        verdict=verdict,
        keys=_keys(page, game, scene, view),
        mends={},
        caption="Practice: a simulated game.",
    )


def _keys(page: Page, game: Replay, scene: Scene, view: LiveView) -> list[Row]:
    turn = game.choice
    once: dict[str, object] = {"after": page.viewer.at}
    if not turn:
        event = None if game.problem else next_deal(game.episode)
        on = bool(event)
        return [[Key(view.deal, event=event, data=once, best=on, disabled=not on, shortcut="d")]]
    if any_of := amounts_of(turn):
        return amounts.asking(game.episode, any_of, lambda event: {**record(event), **once})
    # In the live pad's order, so that practice trains the right thumb.
    live = [key.event for key in keys_of(scene.keys) if key.event and key.event in turn.options]
    label = view.option_label or game.episode.describe
    return in_rows(
        [
            Key(
                label(event), event=event, data=once, shortcut=NUMBER_SHORTCUTS[at : at + 1] or None
            )
            for at, event in enumerate(dict.fromkeys([*live, *turn.options]))
        ]
    )

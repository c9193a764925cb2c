"""What a live view must say besides its advice: problems, corrections, what-ifs."""

import re
from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from gameshow_core.compute.memory import memo
from gameshow_core.model.fields import parameters_of, write_fields
from gameshow_core.model.risk import described
from gameshow_core.model.rules import Rules
from gameshow_core.model.utility import Debt, Target
from gameshow_core.play.episode import Episode
from gameshow_core.play.grading import Judgement, thrown_away
from gameshow_core.play.replay import Replay
from gameshow_core.text.words import count
from pages.live.moves import event_name
from pages.live.scene import GRADE_TONES, LiveView, Scene, Verdict
from pages.widgets.actions import KEEP_WHAT_IF, REAL_GAME, Action, change, see, splice
from pages.widgets.attitude import adopt
from pages.widgets.markup import button
from pages.widgets.page import Page

Status = tuple[Verdict, Mapping[str, Action]]


def status(page: Page, game: Replay, scene: Scene) -> tuple[Verdict, list[Markup]]:
    """The advice, unless something needs mending first; and the keys that mend it."""
    verdict, mends = _correction(page) or _problem(page, game) or _advice(page, game, scene)
    return verdict, [button("gs-button", action, label) for label, action in mends.items()]


def _advice(page: Page, game: Replay, scene: Scene) -> Status:
    """It ends on a warning, where an all-or-nothing attitude pays dearly for its chance."""
    episode, verdict = game.episode, scene.verdict
    ways_on = {} if page.viewer.correcting else _ways_on(page, scene)
    is_advising = not (page.is_asked_first or scene.is_correcting) and episode.utility.is_chance
    is_advising = is_advising and not episode.show.for_the_win
    richest = thrown_away(game.options) if is_advising and game.options else None
    if not richest or episode.rules.caveat(richest.event):
        return verdict, ways_on
    lost = episode.money(richest.expected - game.options[0].expected)
    against = f", beside “{episode.describe(richest.event)}”" * (len(game.options) > 2)
    first_line = verdict.detail.partition("\n")[0]
    advised = episode.describe(game.options[0].event)
    detail = f"{first_line}\nBut “{advised}” throws away {lost} on average{against}."
    debt = Debt(max(episode.utility.target, 1)) if isinstance(episode.utility, Target) else Debt()
    return Verdict(verdict.headline, detail, "gold"), ways_on or {
        Debt.title: adopt(episode.show, debt)
    }


def graded(episode: Episode, judged: Judgement, detail: str) -> Verdict:
    headline = f"{episode.describe(judged.chosen.event)}: {judged.grade}"
    return Verdict(headline, detail, GRADE_TONES.get(judged.grade, "bad"))


def _correction(page: Page) -> Status | None:
    if not (fix := page.viewer.correcting):
        return None
    name = event_name(page.episode, fix.event)
    if fix.is_insertion:
        return Verdict("Add a missed event", f"Tap what came just before: {name}.", "gold"), {}
    mends = {"Delete it": splice(fix.position, [fix.event]), "Add one before": change(insert="yes")}
    detail = f"It was: {name}. Tap the right key."
    return Verdict(f"Correct event {fix.position}", detail, "gold"), mends


def _problem(page: Page, game: Replay) -> Status | None:
    if not game.problem:
        return None
    position = game.problem.position
    held = page.episode.log[position - 1 :]
    remove = splice(position, held[:1])
    mends, headline = {"Remove it": remove}, "That can’t be played"
    if held[1:]:
        mends["Drop the rest"] = splice(position, held)
        headline = f"{count(len(held) - 1, 'later event')} on hold"
    if game.skips_an_event and page.episode.practice is None:
        add = change(fix=str(position), insert="yes")
        mends, headline = {"Add it": add, "Remove this": remove}, "Missed one?"
    return Verdict(headline, game.problem.words, "bad"), mends


def _ways_on(page: Page, scene: Scene) -> Mapping[str, Action]:
    viewer = page.viewer
    if viewer.is_what_if:
        keep = "Save a copy" if viewer.is_following else "Keep this"
        return {"Real game": REAL_GAME, keep: KEEP_WHAT_IF}
    if viewer.along:
        return scene.mends
    # "Latest" is as far as this viewer has been, so it gives nothing away.
    return {"Latest": see(viewer.seen)} if viewer.seen > viewer.at else scene.mends


@memo(256)
def _house_rules(rules: Rules[Any], but: tuple[str, ...]) -> list[str]:
    """A new game keeps them, and the advice rests on them."""
    changed = write_fields(rules)
    said = [
        f"{each.label or each.name}: {re.sub('(?<=.)-', ', ', changed[each.name])}"
        for each in parameters_of(rules)
        if each.name in changed and each.name not in but
    ]
    return [f"{' · '.join(said)}."] if said else []


def notes(page: Page, view: LiveView) -> list[str]:
    """For the line under the chart."""
    episode, viewer = page.episode, page.viewer
    said = [f"“{episode.title}”."] if episode.title else []
    said += _house_rules(episode.rules, (*episode.show.per_game, *view.stated))
    if viewer.along:
        return said
    if viewer.is_what_if:
        said.append("A what-if: the real game is kept.")
    elif viewer.seen > viewer.at:
        said.append(f"Looking back, after {count(viewer.at, 'event')}; other keys try a what-if.")
    elif viewer.is_behind:
        said.append("Tap › for what happened next; other keys try a what-if.")
    if episode.has_attitude:
        said.append(f"Advice for “{described(episode.utility, episode.sign)}”.")
        if episode.log and not (episode.utility.is_chance or view.charts_value):
            said.append("The chart shows averages.")
    return said

"""Playing along: the viewer picks first, and no figure shows that would give a pick away."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate
from math import ceil

from markupsafe import Markup

from gameshow_core.model.rules import amounts_of
from gameshow_core.play.along import PASS, Along, Decision, Round, Score, decisions, score
from gameshow_core.play.episode import Episode
from gameshow_core.play.grading import Judgement
from gameshow_core.play.replay import Replay
from gameshow_core.text.words import count, sentence
from pages.charts import style
from pages.charts.style import Figure
from pages.charts.trajectory import aside, ceiling, corner_label, path, trajectory
from pages.live import amounts
from pages.live.moves import badge
from pages.live.pad import Entry, Key, Row, keys_of
from pages.live.scene import Scene, Verdict
from pages.live.status import graded
from pages.widgets import text
from pages.widgets.actions import UNDO, Action, change, pick, record, see, step
from pages.widgets.markup import button, table, tag
from pages.widgets.page import Page

_USUAL_DECISIONS = 4
_SHARE = change(share="along")


def switch(page: Page, game: Replay) -> dict[str, Action]:
    """A decision whose advice has been on screen is not asked, unless the game starts again."""
    episode, viewer = page.episode, page.viewer
    if viewer.along:
        return {"Stop playing along": change(along=None, picks=None)}
    if episode.practice is not None or viewer.is_what_if:
        return {}
    if game.payout is not None:
        return {"Play along from the start": [see(0), change(along="1", picks=None, panel=None)]}
    seen = game.decisions if episode.log else 0
    return {"Play along": change(along=str(seen + 1), picks=None, panel=None)}


def scored(along: Along, game: Replay) -> Score:
    solver = replace(game.episode, utility=along.judge).solver() if along.judge else game.solver
    return score(solver, along.picked)


def blind_scene(page: Page, scene: Scene, along: Along, score: Score) -> Scene:
    """The show's own board and keys, in their places, with nothing on them but facts."""
    episode, asking = page.episode, None if page.viewer.correcting else along.asking
    keys = blind_keys(page, scene.keys, asking)
    if asking and (any_of := amounts_of(asking.choice)):
        keys = amounts.asking(episode, any_of, partial(pick, asking.key))
    latest, said = along.picked[-1] if along.picked else (None, PASS)
    last = next((each for each in score.rounds[-1:] if each.decision is latest), None)
    is_tapping = not page.viewer.is_following  # in a room, only the host is
    slips = scene.mends if is_tapping and not (page.viewer.is_behind or along.waiting) else {}
    mends: dict[str, Action] = {"Next": step(1)} if page.viewer.is_behind else slips
    caption = (
        f"Last time: {_recap(episode, last)}" if last else "Luck does not count: only choices."
    )
    if scene.is_correcting:
        verdict, mends = scene.verdict, {}
    elif asking:
        is_rating = any(key.rating and not key.dim for key in keys_of(scene.keys))
        headline = (
            "Rate their answers, then choose" if is_rating and is_tapping else "What would you do?"
        )
        verdict = Verdict(headline, scene.facts, "gold")
        mends = {**slips, "Pass": pick(asking.key, PASS)}
        if along.waiting and is_tapping:
            caption = f"{count(along.waiting, 'later event')} recorded: choose or pass to catch up."
    elif latest and not latest.made and (caveat := episode.rules.caveat(said)):
        verdict = Verdict(f"{episode.describe(said)}: not graded yet", caveat, "gold")
    elif last and len(episode.log) - last.decision.at <= 1 + bool(last.decision.on):
        detail = _recap(episode, last) + " Tap what they do." * (is_tapping and not last.theirs)
        verdict = graded(episode, last.yours, detail)
        caption = f"{standing(episode, score)}."
    else:
        onward = "Tap Next." if page.viewer.is_behind else "Tap what happens." * is_tapping
        detail = (
            f"{standing(episode, score)}."
            if score.rounds
            else "You choose first, at each decision."
        )
        verdict = Verdict(scene.situation, f"{detail} {onward}".strip())
    return replace(scene, verdict=verdict, keys=keys, caption=caption, mends=mends)


def blind_keys(page: Page, rows: Sequence[Row], asking: Decision | None = None) -> list[Row]:
    return [[_blind(key, page, asking) for key in row] for row in rows]


def _blind(key: Key | Entry, page: Page, asking: Decision | None) -> Key | Entry:
    is_stepping = page.viewer.is_behind and not page.viewer.correcting
    is_recording = not (is_stepping or page.viewer.is_following)
    # What happened next passes the question, which would otherwise hide that it was recorded.
    passing = [pick(asking.key, PASS)] if asking and is_recording else []
    if isinstance(key, Entry):
        if not is_recording:
            return Key(key.placeholder, span=key.span, disabled=True)
        if passing and isinstance(key.action, Mapping) and key.action["do"] == "record":
            return replace(key, action=[*passing, key.action])
        return key
    if key.event and not key.is_fact:
        key = replace(key, sub="", name=None, best=False)
    if asking and key.event and not key.action:
        if picks := asking.picks(page.episode.rules, key.event):
            steps = [pick(*each) for each in picks.items()]
            return replace(key, action=steps if steps[1:] else steps[0], dim=False)
        if passing:
            return replace(key, action=[*passing, {**record(key.event), "once": key.once}])
    # A what-if would show the advice.
    if page.viewer.is_following and (key.event or key.rating or key.action):
        return replace(key, disabled=True, shortcut=None)
    is_idle = is_stepping and key.event and key.action is not UNDO
    return (
        replace(key, event=None, action=None, shortcut=None, tone=f"{key.tone}.idle")
        if is_idle
        else key
    )


def final_scene(page: Page, scene: Scene, score: Score) -> Scene:
    if not score.rounds:
        return scene
    tone = "good" if score.yours <= score.theirs else "gold"
    episode, detail = page.episode, sentence(scene.verdict.headline)
    if sum(x.is_for(episode) for x in decisions(episode.rules, episode.log)) > len(score.rounds):
        detail += " Only decisions that you answered count."
    verdict = Verdict(standing(episode, score), detail, tone)
    # A log may go on past the payout, to show what would have happened.
    mends: dict[str, Action] = {"Next": step(1)} if page.viewer.is_behind else {}
    mends["Share"] = _SHARE
    return replace(scene, verdict=verdict, aside=partial(_side_by_side, page, score), mends=mends)


def standing(episode: Episode, score: Score) -> str:
    yours, theirs = (
        episode.gap(cost) if cost else "nothing" for cost in (score.yours, score.theirs)
    )
    chosen = [each.theirs is not None for each in score.rounds]
    if chosen == [False]:
        return f"You gave up {yours}; the contestant has yet to choose"
    return f"You gave up {yours}; the contestant, {theirs}" + " so far" * (not all(chosen))


def result(page: Page, score: Score) -> str:
    """To paste into a chat. It says nothing of how the game went, or how long it was."""
    if not score.rounds:
        return f"{page.title}: I passed every question. Your turn:"
    kept = 100 if not score.yours else min(round(100 * score.kept), 99)
    has_passed = page.viewer.along and len(page.viewer.along.picked) > len(score.rounds)
    choices = "I passed on some, and my other choices" if has_passed else "My choices"
    return f"{page.title} {score.squares} {choices} kept {kept}% of best play. Your turn:"


def _recap(episode: Episode, played: Round) -> str:
    yours, theirs = played.yours, played.theirs
    cost = f" (−{episode.gap(yours.cost)})" if yours.cost else ""
    return " ".join(
        [
            f"You: {episode.describe(yours.chosen.event)}{cost}.",
            *([f"They: {episode.describe(theirs.chosen.event)}."] if theirs else []),
            f"Best: {episode.describe((yours.chosen if yours.chosen.best else yours.best).event)}.",
        ]
    )


def figure(episode: Episode, score: Score) -> Figure:
    is_chance = episode.utility.is_chance

    def running(costs: list[float]) -> list[tuple[float, float]]:
        return list(
            enumerate(accumulate([cost * (100 if is_chance else 1) for cost in costs], initial=0))
        )

    theirs = running([each.theirs.cost for each in score.rounds if each.theirs])
    traces = [
        path("You", running([each.yours.cost for each in score.rounds])),
        aside("Contestant", theirs, style.GOLD, "dash", mode="lines+markers"),
    ][: 1 if episode.practice is not None else 2]
    steps = _USUAL_DECISIONS * max(ceil(len(score.rounds) / _USUAL_DECISIONS), 1)
    label = corner_label(f"{'Points g' if is_chance else 'G'}iven up", 4)
    sign = "" if is_chance else episode.sign
    return trajectory(traces, steps, "Decisions", sign, ceiling(traces, 10), annotations=[label])


def panel(score: Score, page: Page, game: Replay) -> None:
    text.heading(standing(page.episode, score), "Each choice is judged on what was known then.")
    share = button("gs-button.primary", _SHARE, "Share your result")
    text.show(_side_by_side(page, score), share if game.payout is not None else Markup())


def _side_by_side(page: Page, score: Score) -> Markup:
    episode = page.episode

    def cell(judged: Judgement | None) -> Markup | str:
        if not judged:
            return ""
        words = episode.describe(judged.chosen.event)
        return words if judged.chosen.best else tag("span", words, " ", badge(judged.grade))

    rows: list[tuple[object, ...]] = [
        (
            each.decision.number,
            cell(each.yours),
            cell(each.theirs),
            episode.describe(each.yours.best.event),
        )
        for each in score.rounds
    ]
    rows.append(("Given up", *map(episode.gap, (score.yours, score.theirs, 0))))
    header = ("Decision", "You", "Contestant", "Best play")
    return table("Your choices", header, rows, [len(rows) - 1], "gs-prose")

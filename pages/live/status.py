"""What a live view must say besides its advice: problems, corrections, what-ifs."""

from urllib.parse import parse_qsl

from markupsafe import Markup

from gameshow_core.errors import MalformedEvent, quoted
from gameshow_core.lucky13.examples import example_of
from gameshow_core.replay import Replay
from gameshow_core.risk import described
from gameshow_core.utility import Money
from gameshow_core.words import count
from pages.live.screen import Screen, Verdict
from pages.widgets.markup import Edit, button
from pages.widgets.page import Page, mend_button

Actions = list[Markup]


def status(page: Page, game: Replay, screen: Screen, fix: int) -> tuple[Verdict, Actions]:
    """The advice, unless something needs mending first; and the keys that mend it."""
    log, advice, cut = page.episode.log, screen.verdict, page.without
    if page.params.problems:
        problem = page.params.problems[0]
        page.told.append(problem)
        return Verdict("That can’t be used", str(problem), "bad"), [mend_button(page, problem)]
    if fix:
        event = _event_name(page, log[fix - 1])
        if page.params.text("insert"):
            return Verdict("Add a missed event", f"Tap what came just before: {event}.", "gold"), []
        verdict = Verdict(f"Correct event {fix}", f"It was: {event}. Tap the right key.", "gold")
        return verdict, _actions({"Delete it": cut(fix, fix), "Add one before": {"insert": "yes"}})
    if game.problem:
        position = game.problem.position
        mends, headline = {"Remove it": cut(position, position)}, "That can’t be played"
        if waiting := len(game.episode.shown) - position:
            mends["Drop the rest"] = cut(position, len(log))
            headline = f"{count(waiting, 'later event')} on hold"
        if game.skips_an_event:
            insert = {"fix": str(position), "insert": "yes"}
            mends, headline = {"Add it": insert, "Remove this": mends["Remove it"]}, "Missed one?"
        return Verdict(headline, str(game.problem), "bad"), _actions(mends)
    if real := page.params.values.get("real"):
        back = dict.fromkeys(page.params.values) | dict(parse_qsl(real))
        adopt = {"real": None, "log": "-".join(log)}
        return advice, _actions({"Real game": back, "Keep this": adopt})
    return advice, _actions(screen.mends if page.episode.at is None else {"Latest": {"at": None}})


def notes(page: Page) -> list[str]:
    """For the line under the chart."""
    episode, said = page.episode, []
    if page.params.text("real"):
        said.append("A what-if: the real game is kept.")
    elif episode.at is not None:
        said.append(f"Looking back, after {count(episode.at, 'event')}; other keys try a what-if.")
    if episode.utility != Money():
        said.append(f"Advice for “{described(episode.utility)}”.")
        if episode.shown and not episode.utility.is_chance:
            said.append("The chart shows averages.")
    return said


def kind_of_game(page: Page) -> str:
    """Marks a game that nobody played on air just so, after a title."""
    if page.episode.practice is not None:
        return " (practice, simulated)"
    if page.params.text("real"):
        return " (a what-if)"
    return " (reconstructed)" if example_of(page.episode) else ""


def _actions(edits: dict[str, Edit]) -> Actions:
    return [button("gs-button", edit, label) for label, edit in edits.items()]


def _event_name(page: Page, text: str) -> str:
    try:
        return page.episode.describe(page.episode.rules.spell(text))
    except MalformedEvent:
        return quoted(text)

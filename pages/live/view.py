"""The live view that all shows share: verdict, chart and keys, then panels on request."""

from dataclasses import replace

from markupsafe import Markup

from gameshow_core import limits
from gameshow_core.replay import Replay, replay
from pages.charts.export import figure_csv
from pages.views import practice, review
from pages.live.ahead import charts_ahead
from pages.live.moves import moves
from pages.live.screen import LiveView, Panel, Screen, Verdict, is_quizzed
from pages.live.status import Actions, kind_of_game, notes, status
from pages.widgets.host import mount
from pages.widgets.chart import downloads, plot
from pages.widgets.markup import Edit, button, classes, tag
from pages.live.pad import Key, Row, pad, undo
from pages.widgets.page import Page
from pages.widgets.attitude import utility_panel

# What belongs to one game, and so does not pass to the next.
_PER_GAME = ("log", "at", "fix", "insert", "was", "real", "practice", "panel", "from")


def draw_live(page: Page, view: LiveView) -> None:
    episode = page.episode
    fix = page.params.whole("fix", 0, 1, limits.EVENTS)
    fix = fix if fix <= len(episode.log) else 0
    game = replay(replace(episode, at=fix - 1) if fix else episode)
    screen = view.screen(page, game)
    if episode.practice is not None and not fix:
        screen = practice.dealt_screen(game, screen, view)
    verdict, actions = status(page, game, screen, fix)
    page.summary = f"{episode.show.title}{kind_of_game(page)}: {verdict}"

    panels: dict[str, Panel] = {"Review": review.panel, **view.panels}
    panels["Attitude"] = lambda page, _game: utility_panel(page)
    if is_quizzed(game):
        panels = {title: panels[title] for title in ("Rules", "Attitude")}
    chosen = page.params.text("panel")
    panel = next((title for title in panels if title.lower() == chosen), None)

    shared = _shared_keys(page, game, view, fix)
    if len(screen.keys) < 4:
        rows, spare = [*screen.keys, shared], []
    else:  # the pad has its own Undo, and the other shared keys move below it
        rows = list(screen.keys)
        spare = [key.html() for key in shared if isinstance(key, Key) and key.event != "undo"]
    title = f"{episode.show.title}{kind_of_game(page)}: {screen.situation}"
    html = tag(
        "div.gs-console" + classes(**{"has-panel": panel}),
        tag(
            "div.gs-screen",
            _verdict_box(episode.show.title, verdict, actions),
            _stage(page, screen, title),
            pad(_unlit(rows) if game.problem else rows),
        ),
        tag(
            "div.gs-aside",
            tag("div.gs-keys", *spare),
            tag("div", screen.aside),
            moves(game, episode),
        ),
        _panel_tabs(page, view, list(panels), panel, title),
    )
    figure = view.figure(page, game)
    ahead = charts_ahead(page, game, view, screen.keys, figure)
    data = {"html": html, "figure": figure, "title": title, "csv": figure_csv(figure)}
    mount("console", "console", {**data, "ahead": ahead, "game": _record(page, game, screen)})
    if panel:
        panels[panel](page, game)


def _unlit(rows: list[Row]) -> list[Row]:
    """While events are on hold, the advice is for a moment that has passed."""
    return [[replace(k, best=False) if isinstance(k, Key) else k for k in row] for row in rows]


def _verdict_box(title: str, verdict: Verdict, actions: Actions) -> Markup:
    words = tag(
        "div",
        tag("p.gs-headline", verdict.headline),
        tag("p.gs-detail", verdict.detail),
        role="status",
        aria_live="polite",
        aria_atomic="true",
    )
    keys = tag("div.gs-actions", *actions) if actions else None
    return tag(f"section.gs-verdict.{verdict.tone}", tag("h1.gs-unseen", title), words, keys)


def _stage(page: Page, screen: Screen, title: str) -> Markup:
    on_chart = not screen.board or page.params.text("slot") == "chart"
    other = ("Board", None) if on_chart else ("Chart", "chart")
    flip = button("gs-button.gs-flip", {"slot": other[1]}, other[0], data_shortcut="c")
    return tag(
        "div.gs-stage",
        tag("div.gs-strip", screen.strip),
        tag(
            "div.gs-slot" + classes(shared=screen.board, charted=on_chart),
            tag("div.gs-board-box", screen.board),
            tag("div.gs-plot-box", plot(f"Chart. {title}")),
            flip if screen.board else None,
        ),
        tag("p.gs-caption", " ".join([*notes(page), screen.caption]).strip()),
        tag("p.gs-complaint", data_keep=True, role="alert"),
    )


def _new_game(view: LiveView) -> Edit:
    return dict.fromkeys((*_PER_GAME, *view.per_game))


def _shared_keys(page: Page, game: Replay, view: LiveView, fix: int) -> Row:
    if fix:
        done = {"fix": None, "insert": None}
        return [Key("Cancel", edit=done, tone="plain", shortcut="Escape")]
    episode = page.episode
    again = {} if episode.practice is None else practice.start(view)
    more = Key("More", data={"scroll": ".gs-panels"}, tone="plain.more", span=1.2)
    steps = (
        ("‹", -1, "Step back", "ArrowLeft", not game.now.position),
        ("›", 1, "Step forward", "ArrowRight", episode.at is None),
    )
    return [
        Key(
            "New game",
            edit={**_new_game(view), **again},
            data={"fresh": True},
            tone="plain",
            span=1.5,
        ),
        more
        if game.payout is None
        else replace(more, label="Review", edit={"panel": "review"}, best=True),
        *(
            Key(label, data={"step": by}, tone="plain", name=name, shortcut=shortcut, dim=dim)
            for label, by, name, shortcut, dim in steps
        ),
        undo(),
    ]


def _panel_tabs(
    page: Page, view: LiveView, titles: list[str], chosen: str | None, chart: str
) -> Markup:
    tabs = [
        button(
            "gs-tab",
            {"panel": None if title == chosen else title.lower()},
            title,
            aria_pressed=str(title == chosen).lower(),
            data_scroll=title != chosen and ".gs-panels",
        )
        for title in titles
    ]
    new = _new_game(view)
    starts = {"Practice": {**new, **practice.start(view)}, "New live game": new}
    return tag(
        "div.gs-panels",
        tag("div.gs-tabs", *tabs, role="group", aria_label="More"),
        tag(
            "div.gs-row",
            *(button("gs-quiet", edit, label, data_fresh=True) for label, edit in starts.items()),
            downloads(chart),
        ),
    )


def _record(page: Page, game: Replay, screen: Screen) -> dict[str, object] | None:
    """What My games keeps. A what-if, a look back or a broken link leaves the record as it was."""
    episode = page.episode
    if page.params.text("real") or page.params.problems or game.episode.at is not None:
        return None
    finished = game.payout is not None
    return {
        "show": episode.show.name,
        "title": episode.show.title + kind_of_game(page),
        "practice": episode.practice is not None,
        "link": episode.link,
        "summary": screen.verdict.headline if finished else screen.situation,
        "begun": bool(episode.log or page.params.text("q")),
        "finished": finished,
    }

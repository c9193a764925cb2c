"""The learn page: one show at a time, under the link's rules, in parts."""

from gameshow_core.model.show import Show
from gameshow_core.play.episode import Episode
from pages.shows import views_of
from pages.site.learn import cribs, drills, how
from pages.widgets import text
from pages.widgets.markup import tag
from pages.widgets.page import Page, View, part_of
from pages.widgets.parts import draw_part, part_tabs
from pages.widgets.show_picker import show_picker

# Every show has these. Its `Views.learn` adds others, or replaces one by its name.
_SHARED = ("how", "cribs", "drills")


def view_of(episode: Episode) -> View:
    return View("Learn", _draw, parts=_parts(episode.show))


def _parts(show: Show) -> dict[str, View]:
    shared = zip(_SHARED, (how.PART, cribs.part(show), drills.PART), strict=True)
    return {**dict(shared), **views_of(show).learn}


def _draw(page: Page) -> str:
    show = page.episode.show
    parts = _parts(show)
    part = page[part_of(parts)]
    kept = {"part": part} if part in _SHARED else {}
    show_picker(page, kept)
    text.show(tag("h1.gs-unseen", f"Learn {show.title}"), part_tabs(page, parts))
    return draw_part(page, parts[part]) or f"Learn {show.title}."

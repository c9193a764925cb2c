"""The learn page: one show at a time, under the link's rules, in parts."""

from gameshow_core.model.show import Show
from gameshow_core.play.episode import Episode
from pages.shows import views_of
from pages.site.learn import cribs, drills, how
from pages.widgets import text
from pages.widgets.markup import tag
from pages.widgets.page import Page, View, part_of
from pages.widgets.parts import draw_parts, show_tabs

# Every show has these. Its `Views.learn` adds others, or replaces one by its name.
_PARTS: dict[str, View] = {
    "how": how.PART,
    "cribs": cribs.PART,
    "drills": drills.PART,
}


def view_of(episode: Episode) -> View:
    return View("Learn", _draw, parts=_parts(episode.show))


def _parts(show: Show) -> dict[str, View]:
    return _PARTS | dict(views_of(show).learn)


def _draw(page: Page) -> str:
    show = page.episode.show
    parts = _parts(show)
    part = page[part_of(parts)]
    kept = {"part": part} if part in _PARTS else {}
    text.show(show_tabs(page, kept), tag("h1.gs-unseen", f"Learn {show.title}"))
    return draw_parts(page, parts) or f"Learn {show.title}."

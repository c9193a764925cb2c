"""What a picture that is saved from a page says besides its own title and note."""

from gameshow_core.play.assumptions import ATTITUDE, assumptions
from gameshow_core.shows import SHOWS
from pages.shows import live_view_of
from pages.widgets.page import Page
from pages.widgets.site import NAME


def caption(page: Page) -> dict[str, str]:
    """A live view's charts are all of one game. Any other chart states its own basis."""
    episode, credit = page.episode, f"Computed by {NAME}"
    if page.name not in SHOWS or episode.view != "live":
        return {"settings": "", "credit": credit}
    view = live_view_of(episode.show)
    assumed = assumptions(episode, [ATTITUDE] * bool(view.in_terms_of))
    return {
        "settings": f"{', '.join(filter(None, (page.title, assumed)))}. {view.colours}".strip(),
        "credit": f"{episode.show.credit} {credit}".strip(),
    }

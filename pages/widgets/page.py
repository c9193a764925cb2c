"""One run of one page: what its link says, and what the view leaves for the frame."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from markupsafe import Markup

from gameshow_core.episode import VERSION, Episode
from gameshow_core.errors import BadParameter
from gameshow_core.params import Params, query
from gameshow_core.shows import SHOWS
from pages.widgets.markup import Edit, button, tag
from pages.widgets.site import href


@dataclass
class Page:
    name: str
    params: Params
    episode: Episode
    summary: str  # one line for sharing; a view replaces it with its verdict
    told: list[BadParameter] = field(default_factory=list)  # problems the view shows itself

    def carried(self, to: str) -> dict[str, str]:
        """What goes along to another page: the utility always, the game where it can."""
        episode = self.episode
        has_game = self.name in SHOWS or "show" in self.params.values
        if not has_game or (to in SHOWS and to != episode.show.name):
            return episode.utility.params()
        return self._game if to in SHOWS else {"show": episode.show.name, **self._game}

    def correction(self, edit: Edit) -> Edit:
        """An edit of the game that Undo takes back."""
        now = self.episode.params()
        was = query({name: now.get(name, "") for name in edit})
        return {**edit, "was": was, "fix": None, "insert": None}

    def without(self, first: int, last: int) -> Edit:
        """Cuts these positions, from 1, out of the log."""
        log = self.episode.log
        return self.correction({"log": "-".join(log[: first - 1] + log[last:])})

    @cached_property
    def _game(self) -> dict[str, str]:
        real = self.params.values.get("real")
        return replace(self.episode, view="live").params() | ({"real": real} if real else {})


def mend_button(page: Page, problem: BadParameter) -> Markup:
    if problem.name == "link":
        return tag("a.gs-button", "Start afresh", href=href(page.name, {}), data_go=True)
    if problem.name == "v":
        return button("gs-button", {"v": str(VERSION)}, "Try it anyway")
    label = "Keep the rest" if problem.mended else "Use the default"
    return button("gs-button", {problem.name: problem.mended}, label)

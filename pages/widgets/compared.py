"""Two to four attitudes to risk side by side, as a link numbers them: `utility2`, `risk2`."""

from functools import partial

from gameshow_core.model.fields import Reading, read_one
from gameshow_core.model.parameters import Whole
from gameshow_core.model.risk import PRESETS, described
from gameshow_core.model.utility import Crra, Money, Utility, Win, read_utility, utility_names
from gameshow_core.play.episode import Episode
from gameshow_core.text.query import Query
from pages.widgets import attitude, fields, text
from pages.widgets.actions import Action, Step, change
from pages.widgets.markup import button, tag
from pages.widgets.page import Page, Together

FEWEST, MOST = 2, 4
_SIZE = Whole("compare", 3, low=FEWEST, high=MOST)


def _read(query: Query, episode: Episode) -> Reading[dict[str, Utility]]:
    """By name. Until the link says otherwise, the viewer's own attitude is among them."""
    third = PRESETS["Cautious"] if episode.utility in (Win(), Money()) else episode.utility
    size, problems = read_one(query, _SIZE)
    compared: dict[str, Utility] = {}
    for number, default in enumerate((Win(), Money(), third, Crra(-1))[:size], 1):
        names = episode.show.utility_names(str(number))
        usual = {names[name]: value for name, value in default.settings().items()}
        given = query if names["utility"] in query else Query({**usual, **query})
        utility, found = read_utility(given, str(number), episode.show.rule_names)
        name, problems = described(utility, episode.sign), problems + found
        compared[f"{name} ({number})" if name in compared else name] = utility
    return Reading(compared, problems)


_NUMBERED = (name for number in range(MOST) for name in utility_names(str(number + 1)).values())
COMPARED = Together("compared", (_SIZE.name, *_NUMBERED), _read)


def aims(page: Page, *names: str) -> list[str]:
    """Clauses for the basis of a chart that shows these."""
    return [f"“{name}” {page[COMPARED][name].aim(page.episode.amount)}" for name in names]


def adopt_and_compare(page: Page, utility: Utility) -> Action:
    """Makes it the viewer's own, and one of those compared, beside any that they picked."""
    show, compared = page.episode.show, list(page[COMPARED].values())
    own = attitude.adopt(show, utility)
    follows_own = len(compared) >= 3 and show.utility_names("3")["utility"] not in page.typed
    if follows_own or utility in compared:
        return own
    return [own, *compare_too(page, utility)]


def compare_too(page: Page, utility: Utility) -> list[Step]:
    """In the last one's place, if there is no room for another."""
    place = str(min(len(page[COMPARED]) + 1, MOST))
    return [attitude.adopt(page.episode.show, utility, place), change(compare=place)]


def pickers(page: Page) -> None:
    """Folded into one line, so that the page opens on its picture."""
    with fields.drawer(f"Comparing: {', '.join(page[COMPARED])}", "compared") as is_open:
        if is_open:
            _pickers(page)


def _pickers(page: Page) -> None:
    compared = page[COMPARED]
    numbered = [(str(number), *each) for number, each in enumerate(compared.items(), 1)]
    choices = (
        attitude.select(
            page, each, partial(attitude.adopt, page.episode.show, suffix=n), f"Attitude {n}"
        )
        for n, _, each in numbered
    )
    fields.show("compared", *choices, width=170)
    for number, name, utility in numbered:
        if utility not in PRESETS.values():
            text.heading(name, level=3)
            attitude.parameter_fields(page, utility, number)
    size = len(compared)
    sizes = {"+ Add one": size + 1, "− Remove the last": size - 1}
    keys = (
        button("gs-quiet", change(compare=str(size)), label)
        for label, size in sizes.items()
        if FEWEST <= size <= MOST
    )
    text.show(tag("div.gs-row", *keys))

"""The registry: one line a show."""

from gameshow_core import deal, go_big, higher_lower, lucky13
from gameshow_core.model.show import Show

SHOWS: dict[str, Show] = {
    show.name: show for show in (lucky13.SHOW, higher_lower.SHOW, go_big.SHOW, deal.SHOW)
}

"""Higher or Lower's views."""

from pages.live.view import live_view
from pages.shows import Views
from pages.shows.higher_lower import how, live, strategy

VIEWS = Views({"live": live_view(live.VIEW), "strategy": strategy.VIEW}, learn={"how": how.PART})

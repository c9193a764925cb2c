"""Deal or No Deal's views."""

from pages.live.view import live_view
from pages.shows import Views
from pages.shows.deal import games, how, live, strategy

VIEWS = Views(
    {"live": live_view(live.VIEW), "strategy": strategy.VIEW, "games": games.VIEW},
    learn={"how": how.PART},
)

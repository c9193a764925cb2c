"""Go Big or Go Home's views."""

from pages.live.view import live_view
from pages.shows import Views
from pages.shows.go_big import compared, how, live, strategy

VIEWS = Views(
    {"live": live_view(live.VIEW), "strategy": strategy.VIEW},
    compared={"stopping": compared.PART},
    learn={"how": how.PART},
)

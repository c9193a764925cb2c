from gameshow_core.higher_lower import SHOW
from pages.shows.higher_lower import live, strategy
from pages.widgets.frame import show_page

show_page(SHOW, {"live": live.draw, "strategy": strategy.draw})

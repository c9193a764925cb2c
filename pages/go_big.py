from gameshow_core.go_big import SHOW
from pages.shows.go_big import live, strategy
from pages.widgets.frame import show_page

show_page(SHOW, {"live": live.draw, "strategy": strategy.draw})

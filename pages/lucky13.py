from gameshow_core.lucky13 import SHOW
from pages.shows.lucky13 import live, models, strategy
from pages.widgets.frame import show_page

show_page(SHOW, {"live": live.draw, "strategy": strategy.draw, "models": models.draw})

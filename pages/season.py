from pages.views import season
from pages.widgets.frame import draw_page

draw_page("season", season.draw)

from pages.views import utilities
from pages.widgets.frame import draw_page

draw_page("utilities", utilities.draw)

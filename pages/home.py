from pages.views import home
from pages.widgets.frame import draw_page

draw_page("home", home.draw)

from pages.site import utilities
from pages.site.frame import draw_page

draw_page("utilities", utilities.view())

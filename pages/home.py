from pages.site import home
from pages.site.frame import draw_page

draw_page("home", home.VIEW)

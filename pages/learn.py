from pages.site import learn
from pages.site.frame import draw_page

draw_page("learn", learn.view_of)

from pages.site import season
from pages.site.frame import draw_page

draw_page("season", season.VIEW)

from pages.site.frame import draw_page

draw_page("deal")

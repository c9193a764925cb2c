from pages.site.frame import draw_show

draw_show("deal")

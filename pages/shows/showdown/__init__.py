"""The Showcase Showdown's views."""

from pages.live.view import live_view
from pages.shows import Views
from pages.shows.showdown import live, strategy

VIEWS = Views({"live": live_view(live.VIEW), "strategy": strategy.VIEW})

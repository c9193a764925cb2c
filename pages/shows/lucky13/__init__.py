"""Lucky 13's views."""

from pages.live.view import live_view
from pages.shows import Views
from pages.shows.lucky13 import models, strategy
from pages.shows.lucky13.compared import contestant, mixes, people
from pages.shows.lucky13.contestant import usual_mix
from pages.shows.lucky13.learn import how, paper, questions
from pages.shows.lucky13.live import view as live

VIEWS = Views(
    {"live": live_view(live.VIEW), "strategy": strategy.VIEW, "models": models.VIEW},
    compared=mixes.PARTS | people.PARTS | contestant.PARTS,
    player=usual_mix,
    learn={"how": how.PART, "practice": questions.PART, "paper": paper.PART},
)

"""The functions of release 1.0 that took a `Params`."""

from gameshow_core import go_big, higher_lower, lucky13
from gameshow_core.go_big.rules import SPACES, Board
from gameshow_core.lucky13.models import population, priors
from gameshow_core.lucky13.ratings import RATINGS, Mix, MixParameter, Rating
from gameshow_core.lucky13.strategy import RANGE_FIRST
from gameshow_core.model import utility
from gameshow_core.model.show import Show
from gameshow_core.play import episode
from gameshow_core.released.params import FieldReader, Params
from gameshow_core.text.query import split_link

read_lucky13 = lucky13.SHOW.read_rules
read_higher_lower = higher_lower.SHOW.read_rules
read_go_big = go_big.SHOW.read_rules
read_population = FieldReader(population.Population)


def link_params(link: str) -> Params:
    return Params(split_link(link)[1].items())


def read_episode(show: Show, params: Params) -> episode.Episode:
    read = params.note(episode.read_episode(show, params.query))
    params.asked.update(read.params(), ("log", "at", "view"))
    return read


def read_utility(params: Params, suffix: str = "") -> utility.Utility:
    read = params.note(utility.read_utility(params.query, suffix))
    params.asked.update(name + suffix for name in read.settings())
    return read


def read_board(params: Params) -> Board:
    return params.read(SPACES)


def read_ratings(params: Params) -> tuple[Rating, ...]:
    return params.read(RATINGS)


def read_mix(params: Params, default: Mix) -> Mix:
    return params.read(MixParameter("mix", default))


def read_range_first(params: Params) -> bool:
    return params.read(RANGE_FIRST)


def read_specialities(params: Params) -> list[int]:
    return sorted({int(number) - 1 for number in params.read(population.MINE)})


def typed_priors(params: Params, unsure: int) -> list[priors.Typed]:
    return priors.for_each(params.read(priors.PRIORS), unsure)


def read_contestant(params: Params, mix: Mix) -> priors.Contestant:
    return params.note(priors.contestant_in(params.query, mix), ["priors"])

"""The review of a game as plain data: what `gameshow review` prints."""

from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING

from gameshow_core.errors import BadInput, quoted
from gameshow_core.model.solver import Option
from gameshow_core.play.replay import Moment, Replay, replay
from gameshow_core.play.story import story, why
from gameshow_core.shows import read_link

if TYPE_CHECKING:
    import pandas as pd
    import plotly.graph_objects as go


@dataclass(frozen=True)
class Step:
    event: str | None
    value: float
    expected: float
    win_probability: float
    luck: float
    skill: float
    implied: bool
    grade: str | None  # this and the next two: decisions only
    better: str | None
    why: str | None
    rivals: float  # the change of value at another seat's choice
    seats: tuple[float, ...]  # every seat's expected payout
    by: int | None  # the seat that decided


@dataclass(frozen=True)
class Payout:
    amount: float
    probability: float


@dataclass(frozen=True)
class Review:
    link: str
    steps: tuple[Step, ...]
    options: tuple[Option, ...]
    luck: float
    skill: float
    payout: float | None
    story: str
    payouts: tuple[Payout, ...]  # how the game can end from here, under best play
    simulated: bool  # a practice game, dealt by the app
    rivals: float
    forecast: dict[str, float] | None  # by event: the chance that a real contestant now picks it

    def to_frame(self) -> "pd.DataFrame":
        """A row a step, the start first."""
        import pandas as pd  # here, as Plotly is below, so that the command starts quickly

        frame = pd.DataFrame(map(asdict, self.steps)).rename_axis("step")
        seats = pd.DataFrame(frame.pop("seats").tolist())
        if len(seats.columns) == 1:
            return frame.drop(columns=["rivals", "by"])
        return frame.join(seats.rename(columns=lambda place: f"seat{place + 1}"))

    def figure(self) -> "go.Figure":
        """The trajectory: the value after each step."""
        from gameshow_core.notebook import trajectory

        return trajectory(replay_link(self.link))


def review(link: str) -> Review:
    """The review of the game in a link. Raises BadInput, a ValueError, naming what is wrong."""
    if not isinstance(link, str):  # such as the NaN of a DataFrame's empty cell
        raise BadInput(f"A link is text, not {quoted(link)}.")
    return summarise(replay_link(link))


def replay_link(link: str) -> Replay:
    game = replay(read_link(link))
    if game.problem:
        raise game.problem
    return game


def summarise(game: Replay) -> Review:
    return Review(
        link=game.episode.link,
        steps=tuple(_step(game, moment) for moment in game.moments),
        options=game.options,
        luck=game.luck,
        skill=game.skill,
        payout=game.payout,
        story=story(game),
        payouts=tuple(Payout(*item) for item in game.solver.payouts(game.now.state).items()),
        simulated=game.episode.practice is not None,
        rivals=game.rivals,
        forecast=game.episode.show.forecast(game.episode.rules, game.episode.shown),
    )


def _step(game: Replay, moment: Moment) -> Step:
    judgement = moment.judgement
    return Step(
        moment.event,
        *moment.worth,
        luck=moment.luck,
        skill=moment.skill,
        implied=moment.implied,
        grade=judgement.grade if judgement else None,
        better=judgement.best.event if judgement and not judgement.chosen.best else None,
        why=why(game.episode, judgement) if judgement else None,
        rivals=moment.rivals,
        seats=game.solver.seats(moment.state),
        by=moment.by or None,
    )

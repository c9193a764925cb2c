"""Code that was written against release 1.0 keeps working."""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

import pytest

from gameshow_core.play.replay import Replay

# A module of that release on each line, then the public names that it defined.
NAMES = Path(__file__).with_name("released_names.txt").read_text().splitlines()


def test_every_released_module_imports_with_its_names():
    missing = [
        f"{module}.{name}"
        for module, *names in map(str.split, NAMES)
        for name in ["__name__", *names]
        if not hasattr(import_module(module), name)
    ]
    assert not missing


def test_an_old_path_gives_the_same_object_and_invents_none():
    from gameshow_core import replay

    assert replay.Replay is Replay
    with pytest.raises(ImportError):
        from gameshow_core.replay import nothing  # noqa: F401
    with pytest.raises(ImportError):
        import gameshow_core.nothing  # noqa: F401


def test_a_show_written_for_the_release_still_plays():
    from gameshow_core.episode import Episode
    from gameshow_core.replay import replay

    from gameshow_core.game import Chance, Over, Rules, Show, Solver, Worth
    from gameshow_core.link import link_params, read_episode

    @dataclass(frozen=True)
    class Envelope(Rules):
        top: float = 10

        start, spell = lambda self: None, lambda self, text: text
        implied, apply = lambda self, *_: None, lambda self, state, event: float(event)
        describe = decision = lambda self, event, *_: event

        def turn(self, state):
            return Chance(((f"{self.top:g}", 1.0),)) if state is None else Over(state)

        def settings(self):
            return {"most": f"{self.top:g}"}

    class Opener(Solver):
        def worth(self, state):
            return Worth.of_payout(self.rules.top if state is None else state, self.utility)

    def read_rules(params):
        return Envelope(params.amount("most", 10))

    for show in (
        Show("envelope", "Envelope", read_rules, Opener),
        Show(name="envelope", title="Envelope", read_rules=read_rules, solver=Opener),
    ):
        params = link_params("/envelope?most=8&log=5&at=x")
        episode = read_episode(show, params)
        assert isinstance(episode, Episode) and episode.link == "/envelope?v=1&most=8&log=5"
        assert [problem.name for problem in params.problems] == ["at"]
        assert replay(episode).luck == -3

import re
from pathlib import Path

import pytest

from gameshow_core.shows import SHOWS

ROOT = Path(__file__).parents[2]
WHEEL = re.search("```python\n(.*?)```", (ROOT / "docs/your-own-show.md").read_text("utf-8"), re.S)[
    1
]


def forgetting_shows():
    before = dict(SHOWS)
    yield
    SHOWS.clear()
    SHOWS.update(before)


shows_of_test = pytest.fixture(forgetting_shows, name="shows_of_test")
shows_of_module = pytest.fixture(forgetting_shows, name="shows_of_module", scope="module")


@pytest.fixture
def write(tmp_path, shows_of_test):
    """Writes the docs' wheel.py, with some text replaced and some added."""

    def file(old="", new="", more="", name="wheel.py"):
        assert old in WHEEL
        (tmp_path / name).write_text(WHEEL.replace(old, new, 1) + more, "utf-8")
        return str(tmp_path / name)

    return file

import gc
import os
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings

from gameshow_core.compute import work
from tests.support.postgres import Postgres

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("thorough", settings.get_profile("seeded"), max_examples=250)
settings.load_profile("seeded")

# The twins remember millions of tuples, which the collector would keep going through.
gc.set_threshold(50_000, 20, 20)


def pytest_configure(config):
    """Keeps rooms out of the data folder. A fixture would be too late for what tests import."""
    folder = TemporaryDirectory(ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)
    os.environ["GAMESHOW_DATABASE_URL"] = f"sqlite:///{folder.name}/rooms.sqlite"


@pytest.fixture(autouse=True)
def no_budget_of_memory():
    """A test that runs app.py sets one, which would count all that the tests have loaded."""
    yield
    work._cache.budget = None


@pytest.fixture(scope="session")
def postgres():
    try:
        server = Postgres()
    except FileNotFoundError as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))
    with server:
        yield server

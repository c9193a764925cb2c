"""The tests' rooms stay out of the data folder, where a real room would be."""

from gameshow_core.rooms.database import Database
from gameshow_core.rooms.location import configured_url
from tests.rooms.pub import Pub


def test_a_room_goes_to_this_runs_own_database():
    room = Pub("/go_big?v=1").id
    with Database(configured_url()).reading() as db:
        assert db and room in db.exec_driver_sql("SELECT room FROM gameshow_rooms").scalars()

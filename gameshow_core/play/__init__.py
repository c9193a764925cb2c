"""One game, played through: its replay, grades, story and practice."""

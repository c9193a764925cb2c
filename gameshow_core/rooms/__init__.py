"""Rooms: one browser publishes its games, and others follow them and vote."""

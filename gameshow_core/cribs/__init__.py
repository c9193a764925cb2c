"""Cribs: rules of thumb short enough to carry, found by search and valued exactly."""

"""Lucky 13's own parts of the learn page."""

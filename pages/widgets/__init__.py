"""The parts that pages are built from, with their scripts and styles in static/."""

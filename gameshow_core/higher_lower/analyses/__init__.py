"""What the pages ask of Higher or Lower beyond the value of a position."""

"""What the pages ask of one game of Lucky 13 beyond the value of a position."""

"""What the pages ask of Go Big or Go Home beyond the value of a position."""

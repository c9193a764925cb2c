"""Questions about Deal or No Deal that go beyond one position's value."""

"""What every position of Deal or No Deal is worth, exactly."""

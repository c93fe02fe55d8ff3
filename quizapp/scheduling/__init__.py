"""When each card is due: pure functions, given the time."""

"""A card and a seed give a problem, which can be marked and verified."""

"""Writing, checking, finding and changing cards."""

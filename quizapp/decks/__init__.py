"""YAML text to cards and back, with positions and findings."""

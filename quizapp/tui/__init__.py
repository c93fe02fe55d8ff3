"""Textual screens and widgets, with no rules of their own."""

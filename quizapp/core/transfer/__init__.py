"""Importing into the library, and exporting from it."""

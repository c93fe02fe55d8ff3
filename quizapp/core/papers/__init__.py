"""Exams and worksheets."""

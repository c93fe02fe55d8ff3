"""Logistic regression, metrics and cross-validation on NumPy."""

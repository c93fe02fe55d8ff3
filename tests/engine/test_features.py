import math

import numpy as np
import pytest
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

import engine

X = np.random.default_rng(1).normal(5, 3, size=(12, 3))


@pytest.mark.parametrize("degree", [1, 2, 8])
def test_polynomial_features_match_scikit_learn(degree):
    theirs = PolynomialFeatures(degree, include_bias=False).fit(X)
    np.testing.assert_allclose(engine.polynomial_features(X, degree), theirs.transform(X))
    names = ["a", "b", "c"]
    assert engine.polynomial_names(names, degree) == list(theirs.get_feature_names_out(names))


def test_scaler_uses_training_rows_and_survives_a_constant_column():
    table = np.column_stack([X, np.full(12, 0.1), np.zeros(12)])
    expected = StandardScaler().fit(table[:7]).transform(table[7:] + 1)
    np.testing.assert_allclose(engine.fit_scaler(table[:7]).transform(table[7:] + 1), expected)
    assert engine.standardise([1e200, 3e200]).ravel() == pytest.approx([-1, 1])


def test_straight_boundaries():
    assert engine.boundary_point(2, -3) == 1.5
    assert engine.boundary_point([1], 0, threshold=0.7) == pytest.approx(math.log(7 / 3))
    assert engine.boundary_line([1, 2], -6) == (-0.5, 3)
    with pytest.raises(ValueError, match="vertical line x1 = 3"):
        engine.boundary_line([2, 0], -6)


def test_a_circular_boundary():
    grid = np.linspace(-3, 3, 61)
    points = engine.boundary_points([0, 0, 1, 0, 1], -4, grid, grid[5:-5], degree=2)
    assert len(points) > 100
    np.testing.assert_allclose(np.hypot(*points.T), 2, atol=2e-3)
    assert engine.boundary_points([1, 1], 100, grid, grid).shape == (0, 2)


def test_an_offset_costs_standardising_no_digits():
    found = engine.standardise(1e12 + np.array([1, 2, 3]))
    np.testing.assert_allclose(found[:, 0], [-(1.5**0.5), 0, 1.5**0.5], rtol=1e-14)

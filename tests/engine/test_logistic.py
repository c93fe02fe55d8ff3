import math

import numpy as np
import pytest
from scipy import special
from sklearn import metrics

import engine

rng = np.random.default_rng(0)
X, y = rng.normal(size=(30, 3)), rng.integers(0, 2, 30)
w, b = np.array([0.5, -1.2, 2.0]), -0.3


def test_sigmoid_and_logit_match_scipy():
    z, p = np.linspace(-700, 700, 401), np.linspace(0, 1, 41)
    np.testing.assert_allclose(engine.sigmoid(z), special.expit(z), rtol=1e-14)
    np.testing.assert_allclose(engine.logit(p), special.logit(p), atol=1e-14)


def test_numbers_in_give_plain_numbers_out():
    assert repr(engine.sigmoid(0)) == "0.5"
    assert repr(engine.odds(0.75)) == "3.0"
    assert repr(engine.log_loss(1, 1)) == repr(engine.log_loss_two_branch(0, 0)) == "0.0"
    assert engine.odds(1) == math.inf


def test_p_equal_to_the_threshold_gives_one():
    assert engine.classify([0.69, 0.7, 0.71], 0.7).tolist() == [0, 1, 1]
    assert engine.classify(0.5) == 1


@pytest.mark.parametrize("loss", [engine.log_loss, engine.log_loss_two_branch])
def test_one_loss(loss):
    assert loss(1, 0.8) == pytest.approx(-math.log(0.8))
    assert loss(0, 0.8) == pytest.approx(-math.log(0.2))
    assert loss([1, 0, 1, 0], [1, 0, 0, 1]).tolist() == [0, 0, math.inf, math.inf]


def test_a_column_of_labels_is_not_broadcast_against_a_row():
    assert engine.log_loss([[1], [0]], [0.8, 0.3]).shape == (2,)


def test_small_table_by_hand():
    assert engine.mean_log_loss([1, 0], [0.8, 0.3]) == pytest.approx(0.2899, abs=5e-5)
    assert engine.likelihood([1, 0], [0.8, 0.3]) == pytest.approx(0.56)
    assert engine.squared_error([1, 0], [0.8, 0.3]) == pytest.approx(0.13 / 4)


@pytest.mark.parametrize("cost", [engine.cost, engine.cost_two_branch])
def test_cost_matches_scikit_learn_and_spares_the_bias(cost):
    expected = metrics.log_loss(y, special.expit(X @ w + b))
    assert cost(X, y, w, b) == pytest.approx(expected)
    assert cost(X, y, w, b, l2=3) == pytest.approx(expected + 3 / 60 * 5.69)


@pytest.mark.parametrize("cost", [engine.cost, engine.cost_two_branch])
def test_huge_z_gives_finite_losses(cost):
    assert engine.sigmoid([-1000, 1000]).tolist() == [0, 1]
    assert cost([1000, -1000, 1000, -1000], [0, 1, 1, 0], 1, 0) == 500
    assert engine.gradient([1000, -1000], [0, 1], 1, 0)[0] == [1000]


@pytest.mark.parametrize("l2", [0, 2.5])
@pytest.mark.parametrize(
    ("cost", "gradient"),
    [(engine.cost, engine.gradient), (engine.squared_error_cost, engine.squared_error_gradient)],
)
def test_gradients_match_finite_differences(cost, gradient, l2):
    slopes = [
        (cost(X, y, w + h[:3], b + h[3], l2) - cost(X, y, w - h[:3], b - h[3], l2)) / 2e-6
        for h in 1e-6 * np.eye(4)
    ]
    np.testing.assert_allclose(np.append(*gradient(X, y, w, b, l2)), slopes, atol=1e-8)


@pytest.mark.parametrize(
    ("loss", "cost", "gradient"),
    [
        ("log", engine.cost, engine.gradient),
        ("squared", engine.squared_error_cost, engine.squared_error_gradient),
    ],
)
def test_descent_takes_textbook_steps(loss, cost, gradient):
    path = engine.gradient_descent(X, y, 0.3, 2, w=w, b=b, l2=2, loss=loss)
    assert path.steps == 2
    point = np.append(w, b)
    for step in range(3):
        np.testing.assert_allclose(np.append(path.weights[step], path.biases[step]), point)
        assert path.costs[step] == pytest.approx(cost(X, y, point[:3], point[3], 2))
        point = point - 0.3 * np.append(*gradient(X, y, point[:3], point[3], 2))


@pytest.mark.parametrize(
    ("start", "end"),
    [
        (0, (-0.05231, 0.51916, 0.106989)),
        (1, (0.82288, 0.47520, 0.153100)),
    ],
)
def test_squared_error_has_two_minima(start, end):
    path = engine.gradient_descent(
        [-20, -2, -1, 0, 1, 2], [1, 0, 1, 0, 1, 1], 0.5, 2500, w=start, loss="squared"
    )
    assert (path.weights[-1, 0], path.biases[-1], path.costs[-1]) == pytest.approx(end, abs=1e-5)
    assert path.gradient_norm < 1e-7
    assert not path.diverged


@pytest.mark.parametrize(("rate", "l2"), [(100, 0), (100, 10), (1e300, 0), (1e308, 1e300)])
def test_a_diverging_rate_is_reported_and_stays_finite(rate, l2):
    path = engine.gradient_descent(X, y, rate, 500, l2=l2)
    assert path.diverged
    assert np.isfinite(path.costs).all()
    assert np.isfinite(path.weights).all()


def test_a_single_precision_p_can_equal_the_threshold():
    assert engine.classify(np.array([0.69, 0.7, 0.9], np.float32), 0.7).tolist() == [0, 1, 1]

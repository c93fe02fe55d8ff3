import tracemalloc

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy.optimize import linprog
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

import engine


def draw(m, n, correlation=0.0, bias=0.3, strength=1.0):
    rng = np.random.default_rng([m, n])
    X = rng.normal(size=(m, n)) * (1 - correlation) ** 0.5
    X += rng.normal(size=(m, 1)) * correlation**0.5
    z = X @ rng.normal(size=n)
    return X, (rng.random(m) < expit(strength * z / z.std() + bias)).astype(int)


def theta(model):
    return np.append(model.bias, model.weights)


def scikit_learn(X, y, l2=0):
    model = LogisticRegression(C=1 / l2 if l2 else np.inf, solver="newton-cholesky", tol=1e-12)
    model.fit(X, y)
    return np.append(model.intercept_, model.coef_)


@pytest.mark.parametrize("correlation", [0, 0.99])
@pytest.mark.parametrize("shape", [(20, 1), (60, 4), (900, 25), (9000, 3), (9000, 20)])
def test_fit_matches_both_peers(shape, correlation):
    X, y = draw(*shape, correlation)
    expected = sm.Logit(y, sm.add_constant(X)).fit(disp=False, tol=1e-12).params
    np.testing.assert_allclose(theta(engine.fit_logistic(X, y)), expected, rtol=0, atol=1e-6)
    penalised = theta(engine.fit_logistic(X, y, l2=4))
    np.testing.assert_allclose(penalised, scikit_learn(X, y, 4), rtol=0, atol=1e-6)


@pytest.mark.parametrize("m", [3000, 12000])
@pytest.mark.parametrize("kind", ["rare column", "rare class", "heavy tails", "sorted", "easy"])
def test_awkward_data_reaches_the_optimum(kind, m):
    bias, strength = {"rare class": (-5, 1), "easy": (0, 40)}.get(kind, (0, 1))
    X, y = draw(m, 18, bias=bias, strength=strength)
    if kind == "rare column":
        X[:, 0] = 0
        X[[*np.flatnonzero(y)[1:3], *np.flatnonzero(1 - y)[1:4]], 0] = 1
    if kind == "heavy tails":
        X = X**5
    if kind == "sorted":
        X, y = X[np.lexsort([X[:, 0], y])], np.sort(y)
    np.testing.assert_allclose(theta(engine.fit_logistic(X, y)), scikit_learn(X, y), atol=1e-6)


@pytest.mark.parametrize("m", [50, 50_000])
@pytest.mark.parametrize(
    ("scale", "shift"), [([1e-9, 1, 1e9], 0), ([1e-200, 1, 1e200], 0), (1, 1e3), (1, 1e8)]
)
def test_units_do_not_change_the_model(m, scale, shift):
    X, y = draw(m, 3)
    weights = engine.fit_logistic(X * scale + shift, y).weights
    np.testing.assert_allclose(weights * scale, scikit_learn(X, y)[1:], atol=1e-6)


@pytest.mark.parametrize(("m", "shift"), [(50, 0), (50, 1e8), (50_000, 0)])
def test_standardise_penalises_the_scaled_weights(m, shift):
    X, y = draw(m, 3)
    X = X * [100, 1, 0.1]
    scaler = StandardScaler().fit(X)
    weights = engine.fit_logistic(X + shift, y, l2=30, standardise=True).weights
    expected = scikit_learn(scaler.transform(X), y, 30)[1:]
    np.testing.assert_allclose(weights * scaler.scale_, expected, atol=1e-6)


def test_a_far_outlier_on_its_own_side_changes_nothing():
    model = engine.fit_logistic([1, 2, 3, 4, 1e12], [0, 1, 0, 1, 1])
    np.testing.assert_allclose(theta(model), scikit_learn([[1], [2], [3], [4]], [0, 1, 0, 1]))


@pytest.mark.parametrize("l2", [1e-9, 1e-3, 10])
def test_high_degree_polynomials_reach_a_flat_point(l2):
    X, y = engine.make_rings(80, seed=3)
    X = engine.polynomial_features(X, 8)
    model = engine.fit_logistic(X, y, l2)
    dw, db = engine.gradient(X, y, model.weights, model.bias, l2)
    assert np.abs(np.append(dw / X.std(axis=0), db)).max() < 1e-9


def test_rounding_does_not_decide_a_row_on_the_boundary():
    for shift in np.arange(0, 5, 0.1):
        model = engine.fit_logistic(np.array([1, 2, 4, 5]) * 0.7 + shift, [0, 1, 0, 1])
        assert model.predict_proba([2.1 + shift]) == [0.5]
        model = engine.fit_logistic([shift] * 5 + [9] * 2, [1, 1, 1, 0, 0, 1, 0])
        assert model.predict([shift], threshold=0.6) == [1]


@pytest.mark.parametrize(
    ("X", "y"),
    [
        ([1, 2, 3, 4], [0, 0, 1, 1]),
        ([1, 2, 2, 3], [0, 0, 1, 1]),
        ([0, 0.3, 0.1 + 0.2, 1], [0, 1, 0, 1]),
        ([[0, 2], [1, 1], [2, 0], [0, 0], [2, 2]], [0, 1, 0, 0, 1]),
    ],
)
def test_separable_rows_need_a_penalty(X, y):
    with pytest.raises(engine.SeparationError, match="l2"):
        engine.fit_logistic(X, y)
    expected = scikit_learn(np.reshape(X, (len(y), -1)), y, 1)
    np.testing.assert_allclose(theta(engine.fit_logistic(X, y, l2=1)), expected, atol=1e-9)


def test_the_slightest_overlap_has_an_optimum():
    # By symmetry the boundary is at 2, and the slope solves e^-w = 1e-9 / 4.
    model = engine.fit_logistic([1, 2 + 5e-10, 2 - 5e-10, 3], [0, 0, 1, 1])
    assert model.weights[0] == pytest.approx(np.log(4e9), abs=1e-4)


def has_separating_direction(X, y):
    rows = np.column_stack([np.ones(len(y)), X]) * (2 * y - 1)[:, None]
    return linprog(-rows.sum(axis=0), -rows, np.zeros(len(y)), bounds=(-1, 1)).fun < -1e-7


def test_separation_agrees_with_a_linear_programme():
    rng = np.random.default_rng(5)
    seen = []
    while len(seen) < 500:
        n = rng.integers(1, 5)
        m = rng.integers(n + 2, 9 * n)
        # Few distinct values put many rows on the boundary, which makes quasi-separation common.
        X = rng.integers(0, rng.choice([2, 3, 5, 50]), (m, n))
        z = X @ rng.integers(-2, 3, n)
        y = (z + rng.normal(0, rng.choice([0.01, 1 + z.std()]), m) > np.sort(z)[m // 2]) * 1
        if y.min() == y.max() or np.linalg.matrix_rank(X - X[0]) < n:
            continue
        seen.append(has_separating_direction(X, y))
        mixing = np.eye(n) + np.triu(rng.normal(0, 5, (n, n)), 1)
        scaled, shifted = X * 10.0 ** rng.integers(-9, 9, n), X / 10 + 10 ** rng.integers(0, 9, n)
        for table in (X, scaled, shifted, X @ mixing):
            try:
                engine.fit_logistic(table, y)
            except engine.SeparationError:
                assert seen[-1], (table, y)
            else:
                assert not seen[-1], (table, y)
    assert 100 < sum(seen) < 400


@pytest.mark.parametrize("m", [2000, 32_000])
@pytest.mark.parametrize("members", [1, 200])
def test_quasi_separation_is_found_among_many_rows(m, members):
    X, y = draw(m, 18)
    X[:, 0] = X[:, 1] + (np.arange(m) < members)
    y[:members] = 1
    with pytest.raises(engine.SeparationError):
        engine.fit_logistic(X, y)


@pytest.mark.parametrize("shape", [(40, 4), (2000, 20), (2500, 70)])
def test_dependent_columns_are_named(shape):
    X, y = draw(*shape)
    X[:, 3] = 0.1 * X[:, 0] - 7 * X[:, 2] + 32
    with pytest.raises(
        engine.DependentColumnsError, match=r"column 3 .* column 0 and column 2,"
    ) as e:
        engine.fit_logistic(X, y)
    assert e.value.columns == (0, 2, 3)
    np.testing.assert_allclose(
        theta(engine.fit_logistic(X, y, 1)), scikit_learn(X, y, 1), atol=1e-6
    )


def test_data_frames_lend_their_headings():
    frame = pd.DataFrame({"hours": [1, 2, 3, 4], "coffee": [True, False, False, True], "year": 7})
    with pytest.raises(engine.DependentColumnsError, match="'year' is constant"):
        engine.fit_logistic(frame, pd.Series([0, 1, 0, 1]))
    model = engine.fit_logistic(frame, pd.Series([0, 1, 0, 1]), l2=1)
    np.testing.assert_allclose(theta(model), scikit_learn(frame, [0, 1, 0, 1], 1), atol=1e-9)
    assert model.predict_proba([1, 1, 7])[0] == pytest.approx(model.predict_proba(frame)[0])
    with pytest.raises(ValueError, match="were fitted"):
        model.predict(frame[["year", "coffee", "hours"]])


def test_an_optimum_out_of_reach_is_never_returned():
    with pytest.raises(engine.ConvergenceError):
        engine.fit_logistic([1, 2, 3, 4], [0, 0, 1, 1], l2=1e-300)


@pytest.mark.parametrize("kind", ["plain", "offset", "separable"])
def test_large_fits_stay_within_three_times_the_data(kind):
    X, y = draw(60_000, 12)
    X, y = X + 1e7 * (kind == "offset"), (X.sum(axis=1) > 0 if kind == "separable" else y)
    before = X.copy()
    tracemalloc.start()
    engine.fit_logistic(X, y, l2=1e-3)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2 * X.nbytes
    np.testing.assert_array_equal(X, before)


def test_one_long_column_stays_within_three_times_the_data():
    X, y = draw(600_000, 1)
    tracemalloc.start()
    engine.fit_logistic(X, y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3 * X.nbytes


@pytest.mark.parametrize("standardise", [False, True])
def test_far_more_columns_than_rows(standardise):
    X, y = draw(12, 250)
    scale = X.std(axis=0) if standardise else 1
    model = engine.fit_logistic(X, y, l2=2, standardise=standardise)
    ours = np.append(model.bias, model.weights * scale)
    np.testing.assert_allclose(ours, scikit_learn(X / scale, y, 2), atol=1e-8)
    with pytest.raises((engine.DependentColumnsError, engine.SeparationError)):
        engine.fit_logistic(X, y)


def test_a_table_too_large_both_ways_is_refused():
    with pytest.raises(ValueError, match="5,001 rows and 5,001 columns"):
        engine.fit_logistic(np.zeros((5001, 5001)), np.arange(5001) % 2)


@pytest.mark.parametrize("shape", [(60, 3), (2100, 70)])
@pytest.mark.parametrize("offset", [0, 32, 5000])
@pytest.mark.parametrize("holder", [np.asarray, lambda X: pd.DataFrame(X).astype({1: float})])
def test_single_precision_rounding_does_not_hide_a_dependent_column(shape, offset, holder):
    X, y = draw(*shape)
    X[:, 2] = 1.8 * X[:, 0] + offset
    X = holder(X.astype(np.float32))
    with pytest.raises(engine.DependentColumnsError) as raised:
        engine.fit_logistic(X, y)
    assert raised.value.columns == (0, 2)
    with pytest.raises(engine.DependentColumnsError):
        engine.cross_validate(X, y, engine.kfold(len(y), 3))


def test_single_precision_rounding_does_not_hide_quasi_separation():
    X = np.array([[0.1, 0.2], [0.2, 0.1], [0.3, 0], [0, 0.3], [0, 0], [0.5, 0.5]], np.float32)
    with pytest.raises(engine.SeparationError):
        engine.fit_logistic(X, [0, 1, 0, 0, 0, 1])


@pytest.mark.parametrize("offset", [0, 2000, 100_000])
def test_single_precision_columns_that_differ_are_fitted(offset):
    X, y = draw(200, 3, correlation=0.9)
    X = (X + offset).astype(np.float32)
    expected = scikit_learn(X.astype(float) - offset, y)[1:]
    np.testing.assert_allclose(engine.fit_logistic(X, y).weights, expected, rtol=0, atol=1e-6)


def test_a_long_list_of_dependent_columns_is_cut_short():
    X, y = draw(200, 30)
    with pytest.raises(engine.DependentColumnsError, match="column 4 and 25 others,") as raised:
        engine.fit_logistic(np.column_stack([X, X.sum(axis=1)]), y)
    assert raised.value.columns == tuple(range(31))


def test_a_column_lost_in_its_offset_is_not_called_constant():
    with pytest.raises(engine.DependentColumnsError, match="only in its last digits"):
        engine.fit_logistic(1e15 + np.arange(4), [0, 1, 0, 1])


def test_reordered_headings_are_refused_by_every_model():
    X, y = draw(60, 3)
    frame = pd.DataFrame(X, columns=list("abc"))
    folded = engine.cross_validate(frame, y, engine.kfold(60, 3)).models[0]
    for model in (engine.fit_logistic(frame, y), folded):
        assert model.predict_proba(frame.iloc[0]) == pytest.approx(model.predict_proba(X[0]))
        for reordered in (frame[list("bac")], frame.iloc[0][list("bac")]):
            with pytest.raises(ValueError, match="were fitted"):
                model.predict(reordered)


LARGE = [(2500, 70), (50_000, 3)]


@pytest.mark.parametrize("shape", LARGE)
@pytest.mark.parametrize(
    "kind", ["plain", "correlated", "strong", "rare class", "rare column", "skewed", "by columns"]
)
def test_large_tables_reach_the_optimum(shape, kind):
    settings = {
        "correlated": {"correlation": 0.995},
        "strong": {"strength": 8},
        "rare class": {"bias": -3},
    }
    X, y = draw(*shape, **settings.get(kind, {}))
    if kind == "rare column":
        X[:, 1] = 0
        X[[*np.flatnonzero(y)[1:4], np.flatnonzero(y == 0)[5]], 1] = 1
    X = {"skewed": np.exp, "by columns": np.asfortranarray}.get(kind, np.asarray)(X)
    for l2 in (0, 30):
        found = theta(engine.fit_logistic(X, y, l2))
        np.testing.assert_allclose(found, scikit_learn(X, y, l2), rtol=0, atol=1e-6)


@pytest.mark.parametrize("shape", LARGE)
def test_large_tables_are_accurate_in_the_units_given(shape):
    X, y = draw(*shape)
    scaler = StandardScaler().fit(X)
    expected = scikit_learn(scaler.transform(X), y, 50)
    weights = expected[1:] / (scaler.scale_ / 10)
    bias = expected[0] - weights @ (scaler.mean_ / 10 + 300)
    found = theta(engine.fit_logistic(X / 10 + 300, y, 50, standardise=True))
    np.testing.assert_allclose(found, np.append(bias, weights), rtol=0, atol=1e-6)


def test_a_faint_penalty_settles_dependent_columns_of_a_large_table():
    X, y = draw(*LARGE[0])
    X[:, 2] = X[:, 0] + X[:, 1]
    w = engine.fit_logistic(X, y, 1e-4).weights
    assert w[2] == pytest.approx(w[0] + w[1], abs=1e-6)  # the shortest of the tying weights


@pytest.mark.parametrize("shape", LARGE)
@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize("label", [0, 1])
def test_one_row_can_quasi_separate_a_large_table_or_one_fold(shape, hidden, label):
    X, y = draw(*shape)
    X[:, 1] = X[:, 0] * hidden
    X[np.flatnonzero(y == label)[[7, -7]], 1] += 1
    with pytest.raises(engine.SeparationError):
        engine.fit_logistic(X, y)
    X[np.flatnonzero(y != label)[-1], 1] += 1
    with pytest.raises(engine.SeparationError) as raised:
        engine.cross_validate(X, y, engine.kfold(len(y), 3))
    assert raised.value.fold == 2


def test_a_large_table_with_no_slope_at_the_start():
    X, _ = draw(*LARGE[0])
    X, y = np.repeat(X.round(), 2, axis=0), np.tile([0, 1], len(X))
    np.testing.assert_allclose(theta(engine.fit_logistic(X, y)), 0, atol=1e-9)
    with pytest.raises(engine.DependentColumnsError):
        engine.fit_logistic(np.column_stack([X, X[:, 0]]), y)

import math
import tracemalloc

import numpy as np
import pytest
from sklearn import metrics, model_selection
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import engine

SCORERS = {"accuracy": "accuracy", "precision": "precision", "f1": "f1", "auc": "roc_auc"}


def peer(l2=0, standardise=False):
    model = LogisticRegression(C=1 / l2 if l2 else np.inf, solver="newton-cholesky", tol=1e-12)
    return make_pipeline(StandardScaler(), model) if standardise else model


def peer_probabilities(X, y, folds, *settings):
    model = peer(*settings)
    return model_selection.cross_val_predict(model, X, y, cv=folds, method="predict_proba")[:, 1]


@pytest.mark.parametrize(("l2", "standardise"), [(0, False), (2, False), (2, True)])
@pytest.mark.parametrize(
    ("m", "n", "k"), [(20, 1, 20), (45, 4, 45), (200, 3, 5), (1500, 20, 10), (2500, 70, 3)]
)
def test_probabilities_match_scikit_learn(m, n, k, l2, standardise):
    X, y = engine.make_blobs(m, n, seed=2, distance=1)
    X, folds = X * np.linspace(0.2, 9, n) + 4, engine.kfold(m, k)
    ours = engine.cross_validate(X, y, folds, l2, standardise=standardise).probabilities
    np.testing.assert_allclose(ours, peer_probabilities(X, y, folds, l2, standardise), atol=1e-7)


@pytest.mark.parametrize("l2", [0, 1])
def test_leave_one_out_is_exact_across_batches(l2):
    X, y = engine.make_blobs(500, 8, seed=1)
    X[0] *= 15
    result = engine.cross_validate(X, y, engine.leave_one_out(500), l2)
    for i in (0, 1, 250, 499):
        expected = peer(l2).fit(np.delete(X, i, axis=0), np.delete(y, i))
        np.testing.assert_allclose(result.models[i].weights, expected.coef_[0], atol=1e-7)


@pytest.mark.parametrize("value", [1, 1e9])
def test_a_held_out_row_does_not_reach_the_scaling(value):
    X, y = engine.make_blobs(30, 2, seed=4)
    X = np.column_stack([X, np.eye(30)[0] * value])
    result = engine.cross_validate(X, y, engine.kfold(30, 3), 1, standardise=True)
    expected = peer(1, True).fit(X[10:], y[10:]).predict_proba(X[:10])[:, 1]
    np.testing.assert_allclose(result.probabilities[:10], expected, atol=1e-7)


def test_scores_by_fold_averaged_and_pooled():
    X, y = engine.make_blobs(90, seed=0)
    folds = engine.stratified_kfold(y, 4, seed=1)
    result = engine.cross_validate(X, y, folds)
    theirs = model_selection.cross_validate(peer(), X, y, cv=folds, scoring=SCORERS)
    for name in SCORERS:
        assert [getattr(s, name) for s in result.by_fold] == pytest.approx(theirs[f"test_{name}"])
        assert getattr(result.averaged, name) == pytest.approx(theirs[f"test_{name}"].mean())
    p = peer_probabilities(X, y, folds)
    assert result.pooled.f1 == pytest.approx(metrics.f1_score(y, p >= 0.5))
    assert result.pooled.auc == pytest.approx(metrics.roc_auc_score(y, p))
    assert result.pooled.log_loss == pytest.approx(metrics.log_loss(y, p))
    strict = engine.cross_validate(X, y, folds, threshold=0.8)
    assert strict.pooled.recall == pytest.approx(metrics.recall_score(y, p >= 0.8))
    assert [line.split()[0] for line in str(result).splitlines()[-2:]] == ["averaged", "pooled"]


def test_an_average_over_undefined_folds_is_undefined():
    X, y = engine.make_blobs(20, seed=0)
    result = engine.cross_validate(X, y, engine.leave_one_out(20), l2=1)
    assert math.isnan(result.averaged.f1)
    assert result.averaged.accuracy == pytest.approx(result.pooled.accuracy)
    assert max(map(len, str(result).splitlines())) <= 80


def test_any_pairs_of_rows_serve_as_folds():
    X, y = engine.make_blobs(400, 6, seed=0)
    splitter = model_selection.TimeSeriesSplit(3)
    p = engine.cross_validate(X, y, splitter.split(X)).probabilities
    assert np.isnan(p[:100]).all()
    for train, test in splitter.split(X):
        expected = peer().fit(X[train], y[train]).predict_proba(X[test])[:, 1]
        np.testing.assert_allclose(p[test], expected, atol=1e-7)


def test_a_separable_fold_is_named():
    with pytest.raises(engine.SeparationError, match="fold 3 of 6") as caught:
        engine.cross_validate([1, 2, 3, 4, 5, 6], [0, 0, 1, 0, 1, 1], engine.leave_one_out(6))
    assert caught.value.fold == 2


@pytest.mark.parametrize("m", [30, 600])
@pytest.mark.parametrize("k", [3, None])
@pytest.mark.parametrize("error", [engine.SeparationError, engine.DependentColumnsError])
def test_a_fold_can_fail_where_the_whole_table_fits(m, k, error):
    X, y = engine.make_blobs(m, 3, seed=2, distance=0.5)
    # A rare category, hidden in the difference of two columns.
    rows = [0, 1, m - 1] if error is engine.SeparationError else [0, 1]
    y[[0, 1, m - 1]] = 0, 1, 1
    X[:, 2] = X[:, 1] + np.isin(np.arange(m), rows)
    engine.fit_logistic(X, y)
    with pytest.raises(error if k else engine.SeparationError, match="fold 1 of"):
        engine.cross_validate(X, y, engine.kfold(m, k or m))


@pytest.mark.parametrize("l2", [0, 1])
def test_a_fold_with_one_class_is_named(l2):
    with pytest.raises(engine.FitError, match="fold 1 of 2: Every label is 1"):
        engine.cross_validate([1, 4, 2, 3], [0, 0, 1, 1], engine.kfold(4, 2), l2)


def test_leave_one_out_needs_no_square_of_memory():
    X, y = engine.make_blobs(2500, seed=0)
    tracemalloc.start()
    engine.cross_validate(X, y, engine.leave_one_out(2500))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2500**2


def test_choose_l2_picks_the_best_held_out_loss():
    X, y = engine.make_blobs(24, 10, seed=3)
    folds = engine.kfold(24, 4)
    choice = engine.choose_l2(X, y, iter(folds), [0, 0.01, 2, 500])
    losses = {c: metrics.log_loss(y, peer_probabilities(X, y, folds, c)) for c in (0.01, 2, 500)}
    np.testing.assert_allclose(choice.scores, [np.nan, *losses.values()], atol=1e-6)
    assert choice.l2 == min(losses, key=losses.get)
    with pytest.raises(engine.SeparationError):
        engine.choose_l2(X, y, folds, [0])


def test_choose_l2_gives_a_tie_to_the_stronger_penalty():
    X, y = engine.make_blobs(40, seed=0, distance=20)
    assert engine.choose_l2(X, y, engine.kfold(40, 4), [0.1, 1, 0.5], metric="accuracy").l2 == 1


def test_learning_curve_matches_scikit_learn():
    X, y = engine.make_blobs(60, seed=5)
    rows = np.column_stack([np.flatnonzero(y == 0), np.flatnonzero(y == 1)]).ravel()
    X, y, folds = X[rows], y[rows], engine.kfold(60, 3)
    curve = engine.learning_curve(X, y, folds, [6, 20, 40], l2=1)
    for scoring, offset, ours in [
        ("neg_log_loss", 0, [curve.train_loss, curve.validation_loss]),
        ("accuracy", 1, [curve.train_error, curve.validation_error]),
    ]:
        _, *theirs = model_selection.learning_curve(
            peer(1), X, y, cv=folds, train_sizes=[6, 20, 40], scoring=scoring
        )
        np.testing.assert_allclose(ours, offset - np.mean(theirs, axis=2), atol=1e-7)


def test_learning_curve_copes_with_rows_sorted_by_class():
    X, y = engine.make_blobs(50, seed=5)
    X, y = X[y.argsort()], np.sort(y)
    curve = engine.learning_curve(X, y, engine.stratified_kfold(y, 5), l2=1)
    assert curve.sizes.tolist() == [8, 16, 24, 32, 40]
    with pytest.raises(engine.SeparationError, match="With 3 training rows"):
        engine.learning_curve(X, y, engine.stratified_kfold(y, 5), [3])

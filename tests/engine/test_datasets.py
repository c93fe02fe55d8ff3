import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

import engine


@pytest.mark.parametrize(
    "make", [engine.make_table, engine.make_blobs, engine.make_rings, engine.make_imbalanced]
)
def test_a_seed_or_its_generator_repeats_the_rows(make):
    np.testing.assert_equal(make(seed=3), make(seed=np.random.default_rng(3)))
    assert not np.array_equal(make(seed=3).X, make(seed=4).X)


@pytest.mark.parametrize("rows", [3, 6, 20])
def test_hand_tables_are_whole_numbers_whose_classes_overlap(rows):
    for seed in range(20):
        X, y = engine.make_table(rows, seed=seed, low=-3, high=5)
        assert X.shape == (rows, 1)
        assert set(X.ravel()) <= set(range(-3, 6))
        assert X[y == 0].max() > X[y == 1].min()
        assert X[y == 1].max() > X[y == 0].min()


def test_blobs_have_the_asked_distance_and_share():
    X, y = engine.make_imbalanced(20_000, 3, seed=0, share=0.1, distance=3)
    assert y.sum() == 2000
    assert np.linalg.norm(X[y == 1].mean(0) - X[y == 0].mean(0)) == pytest.approx(3, abs=0.1)


def test_only_the_radius_tells_rings_apart():
    X, y = engine.make_rings(2000, seed=0)
    assert roc_auc_score(y, np.hypot(*X.T)) > 0.95
    assert roc_auc_score(y, X[:, 0]) == pytest.approx(0.5, abs=0.05)

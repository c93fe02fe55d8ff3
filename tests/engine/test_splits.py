import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.model_selection import KFold, StratifiedKFold

import engine

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
seeds = st.none() | st.integers(0, 99)


def assert_even_partition(folds, n):
    assert sorted(np.concatenate([fold.test for fold in folds])) == list(range(n))
    assert all(sorted([*train, *test]) == list(range(n)) for train, test in folds)
    assert np.ptp([len(fold.test) for fold in folds]) <= 1


@seeded
@given(st.integers(2, 20), st.integers(0, 40), seeds)
def test_kfold_holds_out_each_row_once(k, extra, seed):
    folds = engine.kfold(k + extra, k, seed)
    assert len(folds) == k
    assert_even_partition(folds, k + extra)


@seeded
@given(st.lists(st.integers(0, 1), min_size=6, max_size=50), st.integers(2, 6), seeds)
def test_stratified_folds_share_each_class_evenly(y, k, seed):
    folds, y = engine.stratified_kfold(y, k, seed), np.array(y)
    assert_even_partition(folds, len(y))
    for label in (0, 1):
        assert np.ptp([np.sum(y[fold.test] == label) for fold in folds]) <= 1


@seeded
@given(st.integers(10, 200), st.sampled_from([0, 0.1, 0.25]), st.sampled_from([0.1, 0.3]), seeds)
def test_three_way_split(n, validation, test, seed):
    split = engine.train_validation_test_split(n, validation, test, seed)
    assert sorted(np.concatenate(split)) == list(range(n))
    assert abs(len(split.validation) - n * validation) <= 0.5
    assert abs(len(split.test) - n * test) <= 0.5 + 1e-9


@pytest.mark.parametrize("seed", range(5))
def test_unshuffled_folds_are_scikit_learns(seed):
    y = np.random.default_rng(seed).integers(0, 2, 33)
    np.testing.assert_equal(list(engine.kfold(33, 5)), list(KFold(5).split(y)))
    theirs = list(StratifiedKFold(4).split(y, y))
    np.testing.assert_equal(list(engine.stratified_kfold(y, 4)), theirs)


def test_folds_behave_as_a_sequence():
    folds = engine.leave_one_out(4)
    assert folds[-1].test.tolist() == [3]
    assert [fold.train.tolist() for fold in folds[:2]] == [[1, 2, 3], [0, 2, 3]]


def test_a_seed_or_its_generator_repeats_the_shuffle():
    seeds = (7, np.random.default_rng(7), 8)
    first, again, other = (engine.kfold(30, 3, seed)[0].test.tolist() for seed in seeds)
    assert first == again != other


@pytest.mark.parametrize("seed", [False, True, np.False_])
def test_a_boolean_is_not_taken_for_a_seed(seed):
    with pytest.raises(ValueError, match=f"seed is {seed}"):
        engine.kfold(6, 2, seed)

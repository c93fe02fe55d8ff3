import math

import numpy as np
import pytest
from sklearn import metrics

import engine


def draw(seed):
    rng = np.random.default_rng(seed)
    y = rng.permutation(40) < rng.integers(5, 35)
    return y.astype(int), (rng.random(40) + 0.3 * y).round(seed % 3 + 1)


@pytest.mark.parametrize("seed", range(6))
def test_matrix_and_report_match_scikit_learn(seed):
    y, scores = draw(seed)
    predicted = (scores > 0.6).astype(int)
    m = engine.confusion_matrix(y, predicted)
    assert [[m.tn, m.fp], [m.fn, m.tp]] == metrics.confusion_matrix(y, predicted).tolist()
    theirs = metrics.classification_report(y, predicted, output_dict=True)
    report = engine.classification_report(y, predicted)
    rows = [*report.classes, report.macro, report.weighted]
    for key, row in zip(["0", "1", "macro avg", "weighted avg"], rows, strict=True):
        assert list(vars(row).values()) == pytest.approx(list(theirs[key].values()))
    assert report.accuracy == pytest.approx(theirs["accuracy"])
    assert m.specificity == pytest.approx(theirs["0"]["recall"])
    assert m.false_positive_rate == pytest.approx(1 - theirs["0"]["recall"])


@pytest.mark.parametrize("seed", range(6))
def test_curves_and_auc_match_scikit_learn_with_ties(seed):
    y, scores = draw(seed)
    assert engine.roc_auc(y, scores) == pytest.approx(metrics.roc_auc_score(y, scores))
    theirs = metrics.roc_curve(y, scores, drop_intermediate=False)
    np.testing.assert_allclose(engine.roc_curve(y, scores), theirs)
    precision, recall, thresholds = metrics.precision_recall_curve(y, scores)
    theirs = [precision[-2::-1], recall[-2::-1], thresholds[::-1]]
    np.testing.assert_allclose(engine.precision_recall_curve(y, scores), theirs)


def test_zero_over_zero_is_undefined():
    m = engine.confusion_matrix([0, 0], [0, 0])
    assert np.isnan([m.precision, m.recall, m.f1, m.flipped().specificity]).all()
    assert math.isnan(engine.roc_auc([1, 1], [0.2, 0.4]))
    assert np.isnan(engine.roc_curve([1, 1], [0.2, 0.4]).fpr).all()
    assert engine.f1(0, 0, 3) == 0


def test_a_class_with_no_support_has_no_weight():
    report = engine.classification_report([0, 0], [0, 1])
    assert math.isnan(report.macro.recall)
    assert report.weighted.recall == 0.5


def test_report_and_matrix_print_with_labels():
    y, predicted = [0, 0, 0, 1], [0, 0, 0, 0]
    assert str(engine.classification_report(y, predicted)).splitlines() == [
        "                  precision  recall     F1  support",
        "class 0               0.750   1.000  0.857        3",
        "class 1           undefined   0.000  0.000        1",
        "macro average     undefined   0.500  0.429        4",
        "weighted average  undefined   0.750  0.643        4",
        "accuracy                             0.750        4",
    ]
    assert str(engine.confusion_matrix(y, predicted)).splitlines() == [
        "          predicted 0  predicted 1",
        "actual 0         TN 3         FP 0",
        "actual 1         FN 1         TP 0",
    ]

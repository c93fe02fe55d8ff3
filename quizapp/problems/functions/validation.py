"""Folds and cross-validation, as decks call them."""

from collections.abc import Callable
from random import Random

import numpy as np

import engine
from engine.expressions.values import Function, Record, Value, count, numeric, size
from quizapp.problems.functions.chance import seed_from
from quizapp.problems.functions.logistic import fit_cost, source
from quizapp.problems.functions.metrics import matrix_record, record_of
from quizapp.problems.functions.vectors import vector

_SCORES = ("accuracy", "precision", "recall", "specificity", "f1", "auc", "log_loss")
_SPLIT = "split into folds"
_GROUP = "Cross-validation"


def _folds(folds: engine.Folds) -> Record:
    fields = {"k": folds.k, "sizes": np.bincount(folds.fold_of_row), "fold": folds.fold_of_row + 1}
    return Record(_SPLIT, fields, folds)


def _shuffled(chance: Random, n: Value, k: Value) -> Record:
    return _folds(engine.kfold(count(n), count(k), seed_from(chance)))


def _cross_validate(X: Value, y: Value, folds: Value, l2: Value, threshold: Value) -> Record:
    result = engine.cross_validate(
        numeric(X), numeric(y), source(folds, _SPLIT), numeric(l2), threshold=numeric(threshold)
    )
    by_fold = {name: np.array([getattr(fold, name) for fold in result.by_fold]) for name in _SCORES}
    return Record(
        "cross-validation",
        {
            "probabilities": result.probabilities,
            "confusion_matrix": matrix_record(result.confusion_matrix),
            "by_fold": Record("set of scores", by_fold),
            "averaged": record_of("set of scores", result.averaged, _SCORES),
            "pooled": record_of("set of scores", result.pooled, _SCORES),
        },
    )


def _validation_cost(X: Value, _: Value, folds: Value, *__: Value) -> float:
    return float(fit_cost(X) + source(folds, _SPLIT).k * (100 + (fit_cost(X) - 500) / 2))


def _l2_errors(X: Value, y: Value, folds: Value, candidates: Value) -> Record:
    X, y = numeric(X), numeric(y)
    errors = []
    for l2 in vector(candidates).tolist():
        fitted = engine.fit_logistic(X, y, l2).predict_proba(X)
        held_out = engine.cross_validate(X, y, source(folds, _SPLIT), l2).probabilities
        errors.append(
            [engine.mean_log_loss(y, p) for p in (fitted, held_out)]
            + [np.mean(engine.classify(p) != y) for p in (fitted, held_out)]
        )
    names = ("train_loss", "validation_loss", "train_error", "validation_error")
    return Record("set of errors", dict(zip(names, np.array(errors).T, strict=True)))


def _row(
    signature: str,
    summary: str,
    compute: Callable[..., Value],
    cost: int | Callable[..., float] = 60,
) -> Function:
    return Function(_GROUP, signature, summary, compute, cost)


FUNCTIONS = [
    _row(
        "kfold(n, k)",
        "n rows in k folds of neighbours, the larger folds first",
        lambda n, k: _folds(engine.kfold(count(n), count(k))),
    ),
    Function(
        _GROUP, "shuffled_kfold(n, k)", "As kfold, at random (only in given)", _shuffled, 60, True
    ),
    _row(
        "stratified_kfold(y, k)",
        "k folds that share each class evenly",
        lambda y, k: _folds(engine.stratified_kfold(numeric(y), count(k))),
    ),
    _row(
        "leave_one_out(n)", "n folds of one row", lambda n: _folds(engine.leave_one_out(count(n)))
    ),
    _row(
        "cross_validate(X, y, folds, l2=0, threshold=0.5)",
        "Fits a model for each fold, and scores it on the rows held out",
        _cross_validate,
        _validation_cost,
    ),
    _row(
        "l2_errors(X, y, folds, candidates)",
        "For each l2: .train_loss, .validation_loss, .train_error, .validation_error",
        _l2_errors,
        lambda X, y, folds, l2s: size(l2s) * (fit_cost(X) + _validation_cost(X, y, folds)),
    ),
]

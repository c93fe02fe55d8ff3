"""Logistic regression, metrics and cross-validation on NumPy."""

from typing import TYPE_CHECKING

from engine.boundary import boundary_line, boundary_point, boundary_points
from engine.curves import PrecisionRecallCurve, RocCurve, precision_recall_curve, roc_auc, roc_curve
from engine.datasets import Dataset, make_blobs, make_imbalanced, make_rings, make_table
from engine.descent import Descent, gradient_descent
from engine.display import format_score
from engine.errors import ConvergenceError, DependentColumnsError, FitError, SeparationError
from engine.features import Scaler, fit_scaler, polynomial_features, polynomial_names, standardise
from engine.logistic import (
    classify,
    cost,
    cost_two_branch,
    gradient,
    l2_penalty,
    likelihood,
    linear_score,
    log_loss,
    log_loss_from_z,
    log_loss_two_branch,
    logit,
    mean_log_loss,
    odds,
    sigmoid,
    squared_error,
    squared_error_cost,
    squared_error_gradient,
)
from engine.metrics import (
    ConfusionMatrix,
    Report,
    ReportRow,
    accuracy,
    classification_report,
    confusion_matrix,
    f1,
    false_positive_rate,
    precision,
    recall,
    specificity,
)
from engine.model import LogisticModel, fit_logistic
from engine.selection import L2Choice, LearningCurve, choose_l2, learning_curve
from engine.splits import (
    Fold,
    Folds,
    Split,
    kfold,
    leave_one_out,
    stratified_kfold,
    train_validation_test_split,
)
from engine.validation import CrossValidation, Scores, cross_validate

if TYPE_CHECKING:
    from engine.marking import check_formula, check_number
else:

    def __getattr__(name: str) -> object:
        # Marking needs the parser, which is slow to import and which the mathematics never uses.
        if name in ("check_formula", "check_number"):
            from engine import marking

            return getattr(marking, name)
        raise AttributeError(f"module 'engine' has no attribute {name!r}")


__all__ = [
    "ConfusionMatrix",
    "ConvergenceError",
    "CrossValidation",
    "Dataset",
    "DependentColumnsError",
    "Descent",
    "FitError",
    "Fold",
    "Folds",
    "L2Choice",
    "LearningCurve",
    "LogisticModel",
    "PrecisionRecallCurve",
    "Report",
    "ReportRow",
    "RocCurve",
    "Scaler",
    "Scores",
    "SeparationError",
    "Split",
    "accuracy",
    "boundary_line",
    "boundary_point",
    "boundary_points",
    "check_formula",
    "check_number",
    "choose_l2",
    "classification_report",
    "classify",
    "confusion_matrix",
    "cost",
    "cost_two_branch",
    "cross_validate",
    "f1",
    "false_positive_rate",
    "fit_logistic",
    "fit_scaler",
    "format_score",
    "gradient",
    "gradient_descent",
    "kfold",
    "l2_penalty",
    "learning_curve",
    "leave_one_out",
    "likelihood",
    "linear_score",
    "log_loss",
    "log_loss_from_z",
    "log_loss_two_branch",
    "logit",
    "make_blobs",
    "make_imbalanced",
    "make_rings",
    "make_table",
    "mean_log_loss",
    "odds",
    "polynomial_features",
    "polynomial_names",
    "precision",
    "precision_recall_curve",
    "recall",
    "roc_auc",
    "roc_curve",
    "sigmoid",
    "specificity",
    "squared_error",
    "squared_error_cost",
    "squared_error_gradient",
    "standardise",
    "stratified_kfold",
    "train_validation_test_split",
]

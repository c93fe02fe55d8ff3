"""Logistic regression, metrics and cross-validation on NumPy.

Each module loads when one of its names is first used, so that a card which needs only the
sigmoid waits for neither the solver nor the parser.
"""

from importlib import import_module
from typing import TYPE_CHECKING

_NAMES = {
    "boundary": "boundary_line boundary_point boundary_points",
    "curves": "PrecisionRecallCurve RocCurve precision_recall_curve roc_auc roc_curve",
    "datasets": "Dataset make_blobs make_imbalanced make_rings make_table",
    "descent": "Descent gradient_descent",
    "display": "format_score",
    "errors": "ConvergenceError DependentColumnsError FitError SeparationError",
    "features": "Scaler fit_scaler polynomial_features polynomial_names standardise",
    "logistic": "classify cost cost_two_branch gradient l2_penalty likelihood linear_score "
    "log_loss log_loss_from_z log_loss_two_branch logit mean_log_loss odds "
    "sigmoid squared_error squared_error_cost squared_error_gradient",
    "marking": "check_formula check_number",
    "metrics": "ConfusionMatrix Report ReportRow accuracy classification_report "
    "confusion_matrix f1 false_positive_rate precision recall specificity",
    "model": "LogisticModel fit_logistic",
    "selection": "L2Choice LearningCurve choose_l2 learning_curve",
    "splits": "Fold Folds Split kfold leave_one_out stratified_kfold train_validation_test_split",
    "validation": "CrossValidation Scores cross_validate",
}

if TYPE_CHECKING:
    from engine.boundary import boundary_line as boundary_line
    from engine.boundary import boundary_point as boundary_point
    from engine.boundary import boundary_points as boundary_points
    from engine.curves import PrecisionRecallCurve as PrecisionRecallCurve
    from engine.curves import RocCurve as RocCurve
    from engine.curves import precision_recall_curve as precision_recall_curve
    from engine.curves import roc_auc as roc_auc
    from engine.curves import roc_curve as roc_curve
    from engine.datasets import Dataset as Dataset
    from engine.datasets import make_blobs as make_blobs
    from engine.datasets import make_imbalanced as make_imbalanced
    from engine.datasets import make_rings as make_rings
    from engine.datasets import make_table as make_table
    from engine.descent import Descent as Descent
    from engine.descent import gradient_descent as gradient_descent
    from engine.display import format_score as format_score
    from engine.errors import ConvergenceError as ConvergenceError
    from engine.errors import DependentColumnsError as DependentColumnsError
    from engine.errors import FitError as FitError
    from engine.errors import SeparationError as SeparationError
    from engine.features import Scaler as Scaler
    from engine.features import fit_scaler as fit_scaler
    from engine.features import polynomial_features as polynomial_features
    from engine.features import polynomial_names as polynomial_names
    from engine.features import standardise as standardise
    from engine.logistic import classify as classify
    from engine.logistic import cost as cost
    from engine.logistic import cost_two_branch as cost_two_branch
    from engine.logistic import gradient as gradient
    from engine.logistic import l2_penalty as l2_penalty
    from engine.logistic import likelihood as likelihood
    from engine.logistic import linear_score as linear_score
    from engine.logistic import log_loss as log_loss
    from engine.logistic import log_loss_from_z as log_loss_from_z
    from engine.logistic import log_loss_two_branch as log_loss_two_branch
    from engine.logistic import logit as logit
    from engine.logistic import mean_log_loss as mean_log_loss
    from engine.logistic import odds as odds
    from engine.logistic import sigmoid as sigmoid
    from engine.logistic import squared_error as squared_error
    from engine.logistic import squared_error_cost as squared_error_cost
    from engine.logistic import squared_error_gradient as squared_error_gradient
    from engine.marking import check_formula as check_formula
    from engine.marking import check_number as check_number
    from engine.metrics import ConfusionMatrix as ConfusionMatrix
    from engine.metrics import Report as Report
    from engine.metrics import ReportRow as ReportRow
    from engine.metrics import accuracy as accuracy
    from engine.metrics import classification_report as classification_report
    from engine.metrics import confusion_matrix as confusion_matrix
    from engine.metrics import f1 as f1
    from engine.metrics import false_positive_rate as false_positive_rate
    from engine.metrics import precision as precision
    from engine.metrics import recall as recall
    from engine.metrics import specificity as specificity
    from engine.model import LogisticModel as LogisticModel
    from engine.model import fit_logistic as fit_logistic
    from engine.selection import L2Choice as L2Choice
    from engine.selection import LearningCurve as LearningCurve
    from engine.selection import choose_l2 as choose_l2
    from engine.selection import learning_curve as learning_curve
    from engine.splits import Fold as Fold
    from engine.splits import Folds as Folds
    from engine.splits import Split as Split
    from engine.splits import kfold as kfold
    from engine.splits import leave_one_out as leave_one_out
    from engine.splits import stratified_kfold as stratified_kfold
    from engine.splits import train_validation_test_split as train_validation_test_split
    from engine.validation import CrossValidation as CrossValidation
    from engine.validation import Scores as Scores
    from engine.validation import cross_validate as cross_validate
else:
    _HOMES = {name: module for module, names in _NAMES.items() for name in names.split()}
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'engine' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"engine.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return __all__

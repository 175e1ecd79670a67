"""Run DuckDB SQL pipelines that check themselves, and cross-validate models."""

lazy from arcform.api import Outcome, run
lazy from arcform.cv.api import cross_validate, score
lazy from arcform.cv.saved.api import Model, predict
lazy from arcform.errors import ArcformError, SqlError, StepError, UsageError, VerdictError

__version__ = "0.3.0"
__all__ = [
    "ArcformError", "Model", "Outcome", "SqlError", "StepError", "UsageError", "VerdictError", "cross_validate",
    "predict", "run", "score",
]  # fmt: skip

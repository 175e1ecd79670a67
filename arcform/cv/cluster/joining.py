"""Decide what this run can spread over a cluster."""

from typing import Any

from arcform.cv.cluster.client import Cluster
from arcform.cv.cluster.passes import SpreadPasses
from arcform.cv.inputs.parquet import Parquet
from arcform.cv.inputs.source import Source
from arcform.cv.options.reading import Options
from arcform.engine.session import Session
from arcform.errors import UsageError

_FROM_MOMENTS = {"default", "mean", "linear", "ridge", "lasso", "elasticnet"}


def join_cluster(step: Session, options: Options, source: Source) -> str | None:
    """Gives the reason why some of the work stays in this process, if some does."""
    kinds = {spec.kind for spec in options.models}
    reason = _why_passes_stay(step, options, source)
    if reason and "estimator" not in kinds:
        raise UsageError(f"--cluster cannot spread this run: {reason}. Drop the option.")
    cluster = step.shared["cluster"] = Cluster(step, str(step.params["cluster"]))
    if reason is None and isinstance(source, Parquet):
        step.shared["spread_passes"] = SpreadPasses(step, cluster, source)
        step.stand_in = step.shared["spread_passes"].run
    return reason if kinds - {"estimator", "mean"} else None


def _has_shape(settings: dict[str, Any]) -> bool:
    return any(settings.get(key) for key in ("splines", "interactions", "log_target"))


def _why_passes_stay(step: Session, options: Options, source: Source) -> str | None:
    if other := next((spec for spec in options.models if spec.kind not in _FROM_MOMENTS), None):
        return f"of the models in SQL only least squares spreads, and this run has {other.label}"
    if (
        step.params["derive"]
        or step.params["exposure"]
        or any(map(_has_shape, (g for s in options.models for g in s.grid)))
    ):
        return "--derive, --exposure, splines, interactions and log_target need all the rows in one place"
    if not isinstance(source, Parquet) or not source.is_numbered:
        return "least squares spreads over Parquet files, and the data is not that"
    schemes = [*options.schemes, *([options.inner] if any(spec.tuned for spec in options.models) else [])]
    if any(spec.kind not in ("kfold", "holdout") for spec in schemes) or {"group", "key"} & options.roles.keys():
        return "least squares spreads under kfold and holdout, without --group or --key"
    if step.params["learning_curve"] or step.params["importance"] or step.params["labels"]:
        return "--learning-curve, --importance and --labels need all the rows in one place"
    return None

"""Apply a saved estimator, or saved trees, to a table of their features."""

from typing import Any

import numpy as np
import pandas
lazy import lightgbm

from arcform.cv.estimator_fit import Predicted, Rows
from arcform.cv.own_code.values import with_types
from arcform.cv.trees.boosting import predict_scores
from arcform.cv.trees.encoding import NumberEncoder, TargetScaling
from arcform.errors import StepError


def predictions_of(model: dict[str, Any], table: Any, with_ranks: bool, threads: int | None) -> Any:
    """A table of arcform_id, prediction, and any p_LABEL or arcform_ranks. A class is its number."""
    table.columns = [feature["name"] for feature in model["features"]]
    try:
        found = (
            _by_trees(model, table, threads) if model["kind"] == "boosting" else _by_estimator(model, table, with_ranks)
        )
    except ImportError:
        raise
    except Exception as error:
        raise StepError(f"the model cannot score these rows: {type(error).__name__}: {error}") from error
    scored = pandas.DataFrame({"arcform_id": np.arange(len(table)), "prediction": found.values})
    if found.probabilities is not None:
        scored[[f"p_{label}" for label in model["classes"]]] = found.probabilities
    if found.decision_scores is not None:
        scored["arcform_ranks"] = found.decision_scores.tolist()
    return scored


def _by_trees(model: dict[str, Any], table: Any, threads: int | None) -> Predicted:
    booster, rows = lightgbm.Booster(model_str=model["trees"]), table.to_numpy(dtype=float, na_value=np.nan)
    if "target_scaling" in model:
        columns = [
            column if "levels" in feature else _load_encoder(feature).encode(column)
            for feature, column in zip(model["features"], rows.T, strict=True)
        ]
        rows = np.column_stack(columns).astype(np.float32)
    else:
        rows = _impute_medians(booster, rows)
    fallbacks = {index: feature.get("fallback_codes", []) for index, feature in enumerate(model["features"])}
    scores = predict_scores(booster, rows, fallbacks, bool(model["classes"]), threads or 0)
    if model["classes"]:
        return Predicted(scores.argmax(axis=1), scores, None)
    return Predicted(TargetScaling(**model.get("target_scaling", {})).decode(scores), None, None)


def _load_encoder(feature: dict[str, Any]) -> NumberEncoder:
    return NumberEncoder(**{name: feature[name] for name in ("centre", "scale", "offset", "mean") if name in feature})


def _impute_medians(booster: Any, rows: Any) -> Any:
    """Format version 2 has no means, and LightGBM reads a missing value as 0 where training had none.

    The threshold of a feature's most even split stands for its median.
    """
    if not np.isnan(rows).any():
        return rows
    nodes = booster.trees_to_dataframe().set_index("node_index")
    splits = nodes[(nodes.missing_type == "None") & (nodes.decision_type == "<=")]
    left, right = (nodes["count"][splits[side]].to_numpy() for side in ("left_child", "right_child"))
    thresholds = splits.threshold.to_numpy(float)
    splits = splits.assign(
        evenness=np.minimum(left, right),
        median=np.where(left >= right, thresholds, thresholds + 1e-9 * (1 + abs(thresholds))),
    )
    medians = splits.sort_values("evenness", kind="stable").groupby("split_feature")["median"].last()
    return np.where(np.isnan(rows), medians.reindex(booster.feature_name()).to_numpy(), rows)


def _by_estimator(model: dict[str, Any], table: Any, with_ranks: bool) -> Predicted:
    fitted = model["fitted"]
    places = [] if isinstance(fitted.preparation, list) else [feature["column"] for feature in model["features"]]
    encoded = np.zeros((len(table), max(places, default=-1) + 1))
    if places:
        encoded[:, places] = table.to_numpy(dtype=float, na_value=np.nan)
    rows = Rows(encoded, with_types(table, fitted.raw_types or {}), np.zeros(0), None)
    found: Predicted = fitted.predict(rows, np.arange(len(table)), with_ranks)
    return found

"""Prediction intervals: what a saved model keeps of its held-out errors, and the bounds that a level gives."""

import math
from typing import Any

import duckdb

from arcform.engine.session import Session
from arcform.errors import UsageError, counted
from arcform.quoting import literal

_MIN_BIN_SAMPLE_SIZE = 40
# Where groups or weights more than halve the sample size, it is only an estimate, and a tail needs this many errors.
_MIN_ESTIMATED_TAIL_COUNT = 5

Quantiles = dict[str, Any]  # count, quantiles, and perhaps effective_count


def create_error_units(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    """Makes error_units: each row's group, or without --group, its id."""
    units = "id, id AS unit FROM case_rows" if step.params["group"] is None else "id, unit FROM row_roles"
    step.run(f"CREATE VIEW error_units AS SELECT {units}")


def describe_errors(connection: duckdb.DuckDBPyConnection) -> dict[str, Any] | None:
    """Return a saved regression's `errors`, or None if it has no held-out error."""
    execute = connection.execute
    rows = execute("SELECT start, count, effective_count, quantiles FROM error_quantiles ORDER BY bin").fetchall()
    if not rows:
        return None
    pooled, *bins = (dict(zip(("start", "count", "effective_count", "quantiles"), row, strict=True)) for row in rows)
    del pooled["start"]
    predictions, scales = execute("FROM error_scales").fetchall()[0]
    return pooled | {"predictions": predictions, "scales": scales, "bins": bins}


def _find_bounds(errors: Quantiles, level: float) -> tuple[float, float] | None:
    """Of n independent errors, a new one is equally likely to fall in any of the n + 1 intervals that they delimit."""
    count, quantiles = errors["count"], errors["quantiles"]
    sample_size = errors.get("effective_count") or count
    tail_count = (sample_size + 1) * (1 - level) / 2 + 1e-9
    rank = math.floor(tail_count) if sample_size == count else (tail_count - 0.5) * count / sample_size + 0.5
    low, high = int(rank * len(quantiles) // count), int(-(-(count + 1 - rank) * len(quantiles) // count))
    return (quantiles[low - 1], quantiles[high - 1]) if low > 0 and tail_count >= 1 else None


def _check_level(errors: Quantiles, level: float) -> None:
    count = errors["count"]
    sample_size = errors.get("effective_count") or count
    is_reduced = sample_size < count / 2
    min_tail_count = max(_MIN_ESTIMATED_TAIL_COUNT if is_reduced else 1, sample_size / len(errors["quantiles"]))
    max_level = 1 - 2 * min_tail_count / (sample_size + 1)
    if level <= max_level + 1e-12 and _find_bounds(errors, level):
        return
    advice = f"Ask for at most {math.floor(1000 * max_level + 1e-9) / 1000}, or train" if max_level > 0.001 else "Train"
    subject = f"the model's {counted(count, 'held-out error')}"
    if is_reduced:
        subject += f" have an effective sample size of {sample_size:.0f} (too few groups, or too uneven weights), and"
    raise UsageError(f"{subject} cannot bound {level} of new ones. {advice} on more {'groups or ' * is_reduced}rows.")


def build_bound_columns(model: dict[str, Any], level: Any) -> dict[str, str]:
    """Return the SQL of `low` and `high`, over `prediction`. It calls the macro of sql/predict/interpolated.sql."""
    if level is None:
        return {}
    if not (isinstance(level, float) and 0 < level < 1):
        raise UsageError(f"--interval takes a share between 0 and 1, such as 0.9, not {level!r}.")
    if model["classes"]:
        raise UsageError("--interval is for a regression. For classes, the columns p_LABEL say how sure the model is.")
    if not (errors := model.get("errors")):
        raise UsageError("this model holds no errors to give intervals by. Save it again with --save-model.")
    _check_level(errors, level)
    pooled = _find_bounds(errors, level)
    assert pooled
    bins = errors.get("bins", [])
    bounds = [
        (each.get("effective_count", 0) >= _MIN_BIN_SAMPLE_SIZE and _find_bounds(each, level)) or pooled
        for each in bins
    ] or [pooled]
    bin_number = " + ".join(["1", *(f"(prediction >= {literal(each['start'])})::INTEGER" for each in bins[1:])])
    scale = f"interpolated(prediction, {literal(errors['predictions'])}, {literal(errors['scales'])})"
    floor = "0" if {"link", "exposure"} & model.keys() else "NULL"  # no target of such a model is negative
    return {
        name: f"greatest(prediction + {literal(factors)}[{bin_number}] * {scale}, {floor})"
        for name, factors in zip(("low", "high"), zip(*bounds, strict=True), strict=True)
    }

"""Estimate the memory of trees and estimators, which DuckDB's limit does not control, before any is fitted."""

from collections.abc import Iterable
from typing import Any

from arcform.cv.trees.forest import needs_sparse_matrix
from arcform.engine.session import Session
from arcform.errors import StepError

_BYTES_PER_TREE_NODE = 64
_BOOTSTRAP_SHARE = 0.632


def _estimate_tree_bytes(settings: dict[str, Any], row_count: int, class_count: int) -> float:
    sample = settings.get("most_rows") or settings.get("max_samples") or row_count
    sample_count = sample * row_count if isinstance(sample, float) else min(sample, row_count)
    leaf_size = settings.get("min_samples_leaf", 1)
    leaf_size = leaf_size * row_count if isinstance(leaf_size, float) else leaf_size
    # A classifier's nodes stop splitting once they are pure.
    leaf_count = _BOOTSTRAP_SHARE * sample_count / max(leaf_size, 3 if class_count else 1)
    leaf_count = min(leaf_count, 2 ** min(settings.get("max_depth") or 64, 64), settings.get("max_leaf_nodes") or 2**64)
    return float(settings.get("n_estimators", 100) * 2 * leaf_count * (_BYTES_PER_TREE_NODE + 8 * (class_count or 1)))


def _estimate_fit_bytes(
    settings: dict[str, Any], row_count: int, feature_count: int, column_count: int, class_count: int
) -> tuple[float, str]:
    """Return the bytes that one fit takes, and how to lower them."""
    advice = "Use fewer rows or features"
    if settings["estimator"] == "boosting":
        return row_count * (14 * feature_count + 48 * (class_count if class_count > 2 else 1)), advice
    if settings["estimator"] == "forest":
        is_sparse = needs_sparse_matrix(row_count, feature_count, column_count)
        matrix_bytes = row_count * (16 * feature_count + (8 * feature_count if is_sparse else 4 * column_count))
        try:
            tree_bytes = _estimate_tree_bytes(settings, row_count, class_count)
        except TypeError:  # scikit-learn will name the invalid setting
            tree_bytes = 0
        return matrix_bytes + tree_bytes, "Bound its trees, as in most_rows=10000,min_samples_leaf=5, or use boosting"
    if column_count > 2 * feature_count and settings.get("prepare", True):
        advice = f"Its {column_count:,} columns are mostly indicators of levels. Use boosting or prepare=false"
    return row_count * 9 * (column_count if settings.get("prepare", True) else feature_count), advice


def count_concurrent_fits(step: Session, fits: Iterable[Any]) -> int:
    """Return how many of `fits` the memory limit can hold at once. Refuse the run if it cannot hold one."""
    execute = step.connection.execute
    limit, limit_text, row_count, training_row_count, class_count = execute(
        """SELECT try(parse_formatted_bytes(current_setting('memory_limit'))), current_setting('memory_limit'),
                  (SELECT n FROM task), max(train_rows), if($classifying, $class_count, 0) FROM split_sizes"""
    ).fetchall()[0]
    widths = dict(execute("SELECT feature, width FROM features").fetchall())
    shared_bytes = 8 * row_count * (len(widths) + 3)
    largest_bytes = 1.0
    for fit in fits if limit and not step.shared.get("cluster") else []:
        column_count = sum(widths[feature] for feature in fit.features)
        size, advice = _estimate_fit_bytes(
            fit.settings, training_row_count, len(fit.features), column_count, class_count
        )
        if shared_bytes + size > limit:
            raise StepError(
                f"{fit.model} needs about {(shared_bytes + size) / 2**20:,.0f} MiB for {training_row_count:,} training "
                f"rows, and the memory limit is {limit_text}. {advice}, or raise --memory-limit."
            )
        largest_bytes = max(largest_bytes, size)
    return max(int(((limit or 2**62) - shared_bytes) / largest_bytes), 1)

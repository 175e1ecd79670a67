"""The model `forest`: scikit-learn's random forest, with an indicator for each level.

Saved forests hold this class, so it cannot move.
"""

from typing import Any

import numpy as np
from scipy import sparse

from arcform.cv.trees.encoding import LevelEncoder, NumberEncoder, TargetScaling
from arcform.cv.trees.training_rows import TrainingRows

_MAX_DENSE_CELL_COUNT = 50_000_000
_MAX_SPARSE_DENSITY = 0.2


def needs_sparse_matrix(row_count: int, feature_count: int, column_count: int) -> bool:
    """Trees grow faster on a dense matrix, so only a large one of mostly indicators is sparse."""
    return row_count * column_count > _MAX_DENSE_CELL_COUNT and feature_count < _MAX_SPARSE_DENSITY * column_count


class Forest:
    """Has as much of scikit-learn's interface as `Fitted` calls."""

    def __init__(self, forest: Any, max_row_count: int | None, constraints: list[int] | None) -> None:
        """`max_row_count` caps each tree's sample. `constraints` has a monotonic direction for each feature."""
        self.forest, self.max_row_count, self.constraints = forest, max_row_count, constraints
        self.is_classifier = hasattr(forest, "predict_proba")
        self.target_scaling = TargetScaling()

    def get_params(self, deep: bool = False) -> dict[str, Any]:
        return {"forest": self.forest}

    def fit(self, x: Any, y: Any, sample_weight: Any = None, *, training_rows: TrainingRows) -> None:
        rows, x, y, weights = training_rows.expand_frequencies(x, y, sample_weight)
        self.encoders = [
            LevelEncoder.fit(column) if is_category else NumberEncoder.fit(column, weights, keeps_missing=False)
            for column, is_category in zip(x.T, rows.is_category, strict=True)
        ]
        self.widths = [len(encoder.codes) if isinstance(encoder, LevelEncoder) else 1 for encoder in self.encoders]
        if self.constraints:
            self.forest.set_params(monotonic_cst=np.repeat(self.constraints, self.widths))
        if self.max_row_count and self.max_row_count < len(y):
            self.forest.set_params(max_samples=self.max_row_count)
        if not self.is_classifier:
            has_unit = self.forest.min_impurity_decrease or self.forest.ccp_alpha
            shifts = self.forest.criterion != "poisson"
            self.target_scaling = TargetScaling.fit(y, weights, shifts=shifts, scales=not has_unit)
            y = self.target_scaling.encode(y)
        self.forest.fit(self._encode(x), y, sample_weight=weights)
        self.classes_ = getattr(self.forest, "classes_", None)

    def _encode(self, x: Any) -> Any:
        values = np.empty(x.shape, dtype=np.float32)
        column_indices = np.empty(x.shape, dtype=np.int32)
        column_indices[:] = np.cumsum(self.widths) - self.widths
        for index, encoder in enumerate(self.encoders):
            encoded = encoder.encode(x[:, index])
            if isinstance(encoder, LevelEncoder):
                column_indices[:, index] += np.maximum(encoded - 1, 0)
                encoded = encoded > 0
            values[:, index] = encoded
        if sum(self.widths) == len(self.widths):
            return values
        row_starts = np.arange(0, values.size + 1, x.shape[1], dtype=np.int32)
        matrix = sparse.csr_array((values.ravel(), column_indices.ravel(), row_starts), (len(x), sum(self.widths)))
        return matrix if needs_sparse_matrix(len(x), len(self.widths), sum(self.widths)) else matrix.toarray()

    def predict(self, x: Any) -> Any:
        predictions = self.forest.predict(self._encode(x))
        return predictions if self.is_classifier else self.target_scaling.decode(predictions)

    def predict_proba(self, x: Any) -> Any:
        return self.forest.predict_proba(self._encode(x))

"""Map features and targets to float32 values that do not depend on their origin, unit or level names.

LightGBM and scikit-learn's trees compute in float32 and compare with absolute tolerances, and LightGBM bins each side
of zero separately. Saved forests hold these classes, so they cannot move.
"""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

_SAMPLE_ROW_COUNT = 5000
_MAX_MAGNITUDE = 1e30
# Not 0.5, where a new value halfway between two others would get its sign from rounding error.
_ZERO_FRACTION = 0.499


def _describe_middle(values: Any) -> tuple[float, float, float]:
    """Return the middle distinct value, the median distance from it, and the step to the next. All resist outliers."""
    for sample in (values[:: max(len(values) // _SAMPLE_ROW_COUNT, 1)], values):
        distinct = np.unique(sample[~np.isnan(sample)])
        if len(distinct) > 1:
            lower, upper = distinct[len(distinct) // 2 - 1 :][:2]
            return float(lower), float(np.median(abs(distinct - lower))), float(upper - lower)
    return float(distinct[0]) if len(distinct) else 0.0, 1.0, 1.0


@dataclass
class NumberEncoder:
    centre: float = 0
    scale: float = 1
    offset: float = 0  # puts zero, where LightGBM always starts a bin, between two values
    mean: float | None = None  # replaces a missing value; with None it stays NaN

    @classmethod
    def fit(cls, values: Any, weights: Any, *, keeps_missing: bool) -> Self:
        """With `keeps_missing`, a missing value is imputed only if training had none to learn from."""
        centre, scale, step = _describe_middle(values)
        is_present, mean = ~np.isnan(values), None if keeps_missing else centre
        if is_present.all() or (is_present.any() and not keeps_missing):
            present_weights = None if weights is None else weights[is_present]
            mean = centre + float(np.average(values[is_present] - centre, weights=present_weights))
        return cls(centre, scale, _ZERO_FRACTION * step / scale, mean)

    def encode(self, values: Any) -> Any:
        filled = values if self.mean is None else np.where(np.isnan(values), self.mean, values)
        encoded = (filled - self.centre) / self.scale - self.offset
        return np.clip(encoded, -_MAX_MAGNITUDE, _MAX_MAGNITUDE).astype(np.float32)


@dataclass
class LevelEncoder:
    """Numbers the levels from 1 in order of first appearance. A level that training never saw is 0."""

    terms: Any  # sorted
    codes: Any

    @classmethod
    def fit(cls, values: Any) -> Self:
        terms, first_indices = np.unique(values, return_index=True)
        return cls(terms, np.argsort(np.argsort(first_indices)) + 1)

    def encode(self, values: Any) -> Any:
        indices = np.minimum(np.searchsorted(self.terms, values), len(self.terms) - 1)
        return np.where(self.terms[indices] == values, self.codes[indices], 0)


@dataclass
class TargetScaling:
    offset: float = 0.0
    scale: float = 1.0

    @classmethod
    def fit(cls, targets: Any, weights: Any, *, shifts: bool, scales: bool) -> Self:
        """`shifts` and `scales` say which of the two transformations leave the loss and its settings the same."""
        if not shifts:
            return cls(0.0, (scales and abs(float(np.average(targets, weights=weights)))) or 1.0)
        offset, scale, _ = _describe_middle(targets)
        return cls(offset, max(scale, 1e-15 * float(abs(targets - offset).max())) if scales else 1.0)

    def encode(self, targets: Any) -> Any:
        return ((targets - self.offset) / self.scale).astype(np.float32)

    def decode(self, predictions: Any) -> Any:
        return predictions * self.scale + self.offset

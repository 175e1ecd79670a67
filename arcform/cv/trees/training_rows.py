"""A split's training rows as trees see them: weights become repeated rows, and some rows are held out to stop on."""

import math
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

_MAX_REPEATED_ROW_COUNT = 100_000
_MAX_MEAN_FREQUENCY = 10
_MIN_GRID_COVERAGE = 0.25
_MIN_VALIDATION_ROW_COUNT = 10
_MAX_ROW_COUNT_FOR_ALL_FOLDS = 2000

ValidationSplits = list[tuple[Any, Any]]  # pairs of training and validation indices


@dataclass
class TrainingRows:
    """What a tree model needs to know of each training row, beside its features and target."""

    is_category: list[bool]  # for each column
    frequencies: Any  # --weight, or None
    units: Any  # rows of one unit stay on one side of a validation split
    is_grouped: bool
    times: Any  # None without --time
    label_ends: Any

    def expand_frequencies(self, x: Any, y: Any, weights: Any) -> tuple[Self, Any, Any, Any]:
        """Repeat each row by its frequency, since trees count rows. Return the new rows, x, y and weights of mean 1.

        `weights` are the frequencies times any factor from an exposure.
        """
        if weights is None:
            return self, x, y, None
        counts, is_aggregated = self._count_copies(x)
        indices = np.repeat(np.arange(len(y)), counts)
        remainders = weights[indices] / counts[indices]
        expanded = replace(
            self,
            frequencies=None,
            units=np.arange(len(indices)) if is_aggregated and not self.is_grouped else self.units[indices],
            times=None if self.times is None else self.times[indices],
            label_ends=None if self.label_ends is None else self.label_ends[indices],
        )
        is_uniform = remainders.min() == remainders.max()
        return expanded, x[indices], y[indices], None if is_uniform else remainders / remainders.mean()

    def _count_copies(self, x: Any) -> tuple[Any, bool]:
        """Large weights on individual records are survey weights or amounts. As counts they would overfit each row."""
        if self.frequencies is None:
            return np.ones(len(x), dtype=np.int64), False
        positive = self.frequencies[self.frequencies > 0]
        is_aggregated = bool(positive.mean() > 1) and self._is_grid(x)
        are_small_counts = positive.mean() <= _MAX_MEAN_FREQUENCY and (positive % 1 == 0).all()
        if not (is_aggregated or are_small_counts):
            return (self.frequencies > 0).astype(np.int64), False
        ratio = min(1, _MAX_REPEATED_ROW_COUNT / positive.sum())
        return np.ceil(self.frequencies * ratio).astype(np.int64), is_aggregated

    def _is_grid(self, x: Any) -> bool:
        """Whether the rows are the cells of a contingency table."""
        value_counts = [len(np.unique(column)) for column in x.T]
        are_discrete = all(
            is_category or count <= len(x) / 2
            for count, is_category in zip(value_counts, self.is_category, strict=True)
        )
        return are_discrete and math.prod(value_counts) <= len(x) / _MIN_GRID_COVERAGE

    def draw_validation_splits(self, classes: Any, seed: int) -> ValidationSplits:
        """Hold out a fifth of the units, stratified by class, or the last fifth of the times. Few rows get 5 folds."""
        _, first_indices, unit_indices = np.unique(self.units, return_index=True, return_inverse=True)
        order = np.random.default_rng(seed).permutation(len(first_indices))
        if classes is not None and not self.is_grouped:
            order = order[np.argsort(classes[first_indices][order], kind="stable")]
        ranks = np.argsort(order)[unit_indices]
        if self.times is None:
            fold_count = 5 if len(self.units) <= _MAX_ROW_COUNT_FOR_ALL_FOLDS else 1
            masks = [(ranks % 5 != fold, ranks % 5 == fold) for fold in range(fold_count)]
        else:
            distinct = np.unique(self.times)
            cut = distinct[len(distinct) * 4 // 5]
            earlier, later = self.label_ends < cut, self.times >= cut
            is_divided = self.is_grouped and np.intersect1d(unit_indices[earlier], unit_indices[later]).size
            masks = [(earlier & (ranks % 3 > 0), later & (ranks % 3 == 0)) if is_divided else (earlier, later)]
        splits = [(np.flatnonzero(train), np.flatnonzero(test)) for train, test in masks if train.any() and test.any()]
        return splits if sum(len(test) for _, test in splits) >= _MIN_VALIDATION_ROW_COUNT else []

"""The model `boosting`: LightGBM, with the number of trees chosen by early stopping on held-out training rows."""

from typing import Any

import numpy as np
lazy import lightgbm

from arcform.cv.trees.boosting_settings import (
    LOCATION_OBJECTIVES,
    LOG_LINK_OBJECTIVES,
    Settings,
    uses_early_stopping,
)
from arcform.cv.trees.encoding import LevelEncoder, NumberEncoder, TargetScaling
from arcform.cv.trees.training_rows import TrainingRows

MAX_TREE_COUNT = 2000
EARLY_STOPPING_ROUNDS = 30
_TREE_COUNT_WITHOUT_STOPPING = 100
_MIN_CELL_COUNT_FOR_THREADS = 100_000  # below this, waking threads costs more than they save
_DEFAULT_MAX_BIN = 255
_MIN_LEVEL_ROW_COUNT = 3  # LightGBM's min_data_in_bin
_MIN_RARE_ROW_COUNT = 20
_FALLBACK_COUNT = 32
# The values of these are in the target's unit, so the target keeps its scale where one is given.
_UNIT_SETTINGS = ("lambda_l1", "min_gain_to_split", "max_delta_step", "early_stopping_min_delta", "cegb_")
_LOG_LINK_UNIT_SETTINGS = ("lambda_l2", "min_sum_hessian_in_leaf")


def _choose_defaults(row_count: int, encoders: list[NumberEncoder | LevelEncoder], settings: Settings) -> Settings:
    """LightGBM's own defaults cannot split under 40 rows, or by a level of under 100."""
    defaults: Settings = {
        "verbosity": -1,
        "deterministic": True,  # with force_col_wise, a fit is the same on any number of threads
        "force_col_wise": not settings.get("force_row_wise"),
        "min_data_in_leaf": int(np.clip(row_count // 5, 1, 20)),
        "min_data_per_group": int(np.clip(row_count // 40, 1, 20)),
        "cat_smooth": 2,
    }
    level_counts = [len(encoder.codes) if isinstance(encoder, LevelEncoder) else 0 for encoder in encoders]
    if max(level_counts) >= _DEFAULT_MAX_BIN and "max_bin" not in settings:  # or the rarest levels would share a bin
        defaults["max_bin_by_feature"] = [max(_DEFAULT_MAX_BIN, count + 1) for count in level_counts]
    return defaults


def _fit_target_scaling(targets: Any, weights: Any, settings: Settings) -> TargetScaling:
    objective = settings["objective"]
    has_log_link = objective in LOG_LINK_OBJECTIVES
    unit_settings = (*_UNIT_SETTINGS, *(_LOG_LINK_UNIT_SETTINGS if has_log_link else ()))
    has_unit = objective in ("huber", "fair") or any(name.startswith(unit_settings) for name in settings)
    shifts = objective in LOCATION_OBJECTIVES and not settings.get("reg_sqrt")
    return TargetScaling.fit(targets, weights, shifts=shifts, scales=(shifts or has_log_link) and not has_unit)


def _sample_fallback_codes(codes: Any, weights: Any) -> list[int]:
    """Return levels in proportion to their shares, to stand for an unseen one. With none, the trees' own route holds.

    LightGBM routes an unseen level as it does the rare ones, which is arbitrary unless training had enough of those.
    """
    counts = np.bincount(codes)
    if counts[counts < _MIN_LEVEL_ROW_COUNT].sum() >= _MIN_RARE_ROW_COUNT:
        return []
    totals = np.bincount(codes, weights).cumsum()
    quantiles = (np.arange(_FALLBACK_COUNT) + 0.499) / _FALLBACK_COUNT
    return [int(code) for code in np.searchsorted(totals, quantiles * totals[-1])]


def predict_scores(booster: Any, x: Any, fallbacks: dict[int, list[int]], classifying: bool, thread_count: int) -> Any:
    """Return predictions, or a column of probabilities for each class.

    A row with the code 0 in a column of `fallbacks` gets the mean of its predictions under that column's codes.
    """
    scores = booster.predict(x, num_threads=thread_count)
    columns = [index for index, codes in fallbacks.items() if codes]
    if len(indices := np.flatnonzero((x[:, columns] == 0).any(axis=1))):
        rows, is_unseen, total = x[indices], x[indices][:, columns] == 0, 0
        draws, counts = np.unique([fallbacks[index] for index in columns], axis=1, return_counts=True)
        for codes, count in zip(draws.T, counts, strict=True):
            rows[:, columns] = np.where(is_unseen, codes, rows[:, columns])
            total += count * booster.predict(rows, num_threads=thread_count)
        scores[indices] = total / counts.sum()
    return np.column_stack([1 - scores, scores]) if classifying and scores.ndim == 1 else scores


class Boosting:
    """Has as much of scikit-learn's interface as `Fitted` calls. Classes are numbered from 0."""

    def __init__(self, settings: Settings, class_count: int, seed: int, thread_count: int) -> None:
        self.settings, self.class_count, self.seed, self.thread_count = settings, class_count, seed, thread_count
        self.target_scaling = TargetScaling()
        self._last_prediction: tuple[Any, Any] = None, None

    def fit(self, x: Any, y: Any, sample_weight: Any = None, *, training_rows: TrainingRows) -> None:
        if self.class_count:
            self.classes_, y = np.unique(y, return_inverse=True)
        rows, x, y, weights = training_rows.expand_frequencies(x, y, sample_weight)
        self.encoders = [
            LevelEncoder.fit(column) if is_category else self._fit_number_encoder(column, weights)
            for column, is_category in zip(x.T, rows.is_category, strict=True)
        ]
        self.thread_count = self.thread_count if x.size >= _MIN_CELL_COUNT_FOR_THREADS else 1
        params = _choose_defaults(len(y), self.encoders, self.settings)
        params |= {"seed": self.seed, "num_threads": self.thread_count} | self.settings
        if not self.class_count:
            self.target_scaling = _fit_target_scaling(y, weights, self.settings)
            y = self.target_scaling.encode(y)
        elif params["objective"] == "multiclass":
            params["num_class"] = max(len(self.classes_), 2)
        if params.pop("class_weight", None):
            weights = np.ones(len(y)) if weights is None else weights
            weights = weights * len(y) / len(self.classes_) / np.bincount(y, weights)[y]
        tree_count, stopping_rounds = params.pop("num_iterations", None), params.pop("early_stopping_round", None)
        min_delta = params.pop("early_stopping_min_delta", 0)
        categories = np.flatnonzero(rows.is_category).tolist()
        x = self._encode(x)
        self.fallbacks = {index: _sample_fallback_codes(x[:, index].astype(int), weights) for index in categories}
        dataset = lightgbm.Dataset(x, y, weight=weights, categorical_feature=categories, params=params)
        if uses_early_stopping(self.settings) and (
            splits := rows.draw_validation_splits(y if self.class_count else None, self.seed)
        ):
            stopper = lightgbm.early_stopping(stopping_rounds or EARLY_STOPPING_ROUNDS, True, False, min_delta)
            losses: Any = lightgbm.cv(
                params, dataset.construct(), tree_count or MAX_TREE_COUNT, folds=splits, callbacks=[stopper]
            )
            tree_count = len(next(iter(losses.values())))
        self.booster = lightgbm.train(params, dataset, tree_count or _TREE_COUNT_WITHOUT_STOPPING)

    def _fit_number_encoder(self, column: Any, weights: Any) -> NumberEncoder:
        if self.settings.get("zero_as_missing"):
            return NumberEncoder()
        return NumberEncoder.fit(column, weights, keeps_missing=self.settings.get("use_missing", True))

    def _encode(self, x: Any) -> Any:
        encoded = np.empty(x.shape, dtype=np.float32, order="F")
        for index, encoder in enumerate(self.encoders):
            encoded[:, index] = encoder.encode(x[:, index])
        return encoded

    def _predict_scores(self, x: Any) -> Any:
        if self._last_prediction[0] is not x:  # classes and their probabilities are asked for in turn
            scores = predict_scores(
                self.booster, self._encode(x), self.fallbacks, self.class_count > 0, self.thread_count
            )
            self._last_prediction = x, scores
        return self._last_prediction[1]

    def predict(self, x: Any) -> Any:
        if self.class_count:
            return self.classes_[self.predict_proba(x).argmax(axis=1)]
        return self.target_scaling.decode(self._predict_scores(x))

    def predict_proba(self, x: Any) -> Any:
        return self._predict_scores(x)[:, : len(self.classes_)] if len(self.classes_) > 1 else np.ones((len(x), 1))

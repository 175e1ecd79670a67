"""One fit of a Python estimator. This runs in a worker, so it knows nothing of DuckDB."""

from contextlib import nullcontext
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pandas
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from arcform.cv.estimator_setup import fit_weighted, parts_of

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]

_NAME_A_CLASS = ("pos_label", "constant")


class Rows(NamedTuple):
    """Every usable row. `encoded` has a column for each feature: its number, or the term of its level."""

    encoded: Floats
    raw: Any  # a DataFrame of the user's own columns, when some model has prepare=false
    y: Floats
    w: Floats | None
    exposure: Floats | None = None


@dataclass
class Preparation:
    """What SQL learnt from the training rows: each number's mean and scale, and the levels that occur."""

    numbers: list[int]
    centres: list[float]
    scales: list[float]
    categories: list[int]
    levels: list[int]

    def apply(self, encoded: Floats) -> Floats:
        """This may overwrite `encoded`."""
        scaled = encoded if self.numbers == list(range(encoded.shape[1])) else encoded[:, self.numbers]
        scaled -= self.centres
        scaled /= self.scales
        np.copyto(scaled, 0, where=np.isnan(scaled))
        return np.hstack([scaled, encoded[:, self.categories] == self.levels]) if self.levels else scaled


@dataclass
class ColumnSelection:
    """For a model that encodes numbers and levels itself."""

    indices: list[int]

    def apply(self, encoded: Floats) -> Floats:
        return encoded.T[self.indices].T  # each column contiguous


@dataclass
class Labelling:
    """What an estimator calls the classes that it has seen."""

    values: Any

    def places(self, labels: Any) -> Indices:
        """-1 for what is no class."""
        return np.asarray(pandas.Index(self.values).get_indexer(np.asarray(labels).ravel()))


class Predicted(NamedTuple):
    values: Floats
    probabilities: Floats | None
    decision_scores: Floats | None  # only where there are no probabilities

    def take(self, rows: slice) -> Predicted:
        return Predicted(self.values[rows], *(None if each is None else each[rows] for each in self[1:]))


@dataclass
class Fitted:
    """Saved models hold this, and earlier ones lack the fields that have defaults."""

    estimator: Any
    preparation: Preparation | ColumnSelection | list[str]  # or the names of the raw columns
    class_count: int  # 0 for a regression
    seen: Indices
    labelling: Labelling | None = None  # without one, classes are numbered from 0
    raw_types: dict[str, Any] | None = None

    def columns(self, rows: Rows, at: Indices) -> Any:
        if isinstance(self.preparation, list):
            return rows.raw[self.preparation].iloc[at]
        return self.preparation.apply(rows.encoded.take(at, axis=0))

    def predict(self, rows: Rows, at: Indices, with_ranks: bool = True) -> Predicted:
        columns = self.columns(rows, at)
        predicted = np.asarray(self.estimator.predict(columns)).reshape(len(at))
        if not self.class_count:
            return Predicted(predicted.astype(float), None, None)
        places = self._labelling().places(predicted)
        classes = np.where(places >= 0, self.seen[places], np.nan)
        if not hasattr(self.estimator, "predict_proba"):
            return Predicted(classes, None, self._decision_scores(columns) if with_ranks else None)
        return Predicted(classes, self._by_class(self.estimator.predict_proba(columns), 0), None)

    def _decision_scores(self, columns: Any) -> Floats | None:
        """One score for each class against the rest, if the estimator gives that."""
        in_pairs = len(self.seen) > 2 and "ovo" in map(str, self.estimator.get_params().values())
        if not hasattr(self.estimator, "decision_function") or in_pairs:
            return None
        scores = np.asarray(self.estimator.decision_function(columns), dtype=float)
        return self._by_class(np.column_stack([-scores, scores]) if scores.ndim == 1 else scores, -np.inf)

    def _labelling(self) -> Labelling:
        return self.labelling or Labelling(np.arange(len(self.seen)))

    def _by_class(self, values: Any, unseen: float) -> Floats:
        labelling = self._labelling()
        order = labelling.places(getattr(self.estimator, "classes_", np.sort(labelling.values)))
        if (order < 0).any():
            raise ValueError("its classes_ are not the labels that it was fitted on")
        by_class = np.full((len(values), self.class_count), unseen, dtype=float)
        by_class[:, self.seen[order]] = values
        return by_class


class Swap(NamedTuple):
    """Test rows that each take one feature from a donor. Column -1 swaps nothing."""

    numbers: Indices
    rows: Indices
    donors: Indices
    column: int
    name: str | None

    def applied_to(self, rows: Rows) -> Rows:
        encoded = rows.encoded[self.rows]
        raw = None if rows.raw is None else rows.raw.iloc[self.rows].reset_index(drop=True)
        if self.column >= 0:
            encoded[:, self.column] = rows.encoded[self.donors, self.column]
            if raw is not None:
                raw[self.name] = rows.raw[self.name].iloc[self.donors].reset_index(drop=True)
        return Rows(encoded, raw, rows.y[self.rows], None, None if rows.exposure is None else rows.exposure[self.rows])


class Job(NamedTuple):
    fit: int
    description: str
    estimator: Any
    preparation: Preparation | ColumnSelection | list[str]
    labels: Any  # an array, which is empty for a regression
    train: Indices  # a row that was drawn twice is here twice
    test: Indices
    sample: Indices
    keep: bool
    swaps: list[Swap]
    fits_logs: bool
    power: float | None  # of the deviance that an exposure's weights are for
    arguments: dict[str, Any]  # more for its fit
    routes_metadata: bool  # scikit-learn's setting, which a worker does not inherit


class Done(NamedTuple):
    fit: int
    test: Indices
    sample: Indices
    predicted: Predicted  # for the test rows, and then the sample
    fitted: Fitted | None
    swapped: list[tuple[Indices, Predicted]]


class FitError(Exception):
    pass


def run_job(job: Job, rows: Rows, threads: int | None = None) -> Done:
    with threadpool_limits(threads) if threads else nullcontext():
        return _run(job, rows)


def _run(job: Job, rows: Rows) -> Done:
    try:
        fitted, predicted = _fit_and_predict(job, rows)
        swapped = [(s.numbers, _predicted(job, fitted, s.applied_to(rows), np.arange(len(s.rows)))) for s in job.swaps]
    except Exception as error:
        raise FitError(f"{job.description} failed: {type(error).__name__}: {error}") from error
    return Done(job.fit, job.test, job.sample, predicted, fitted if job.keep else None, swapped)


def _predicted(job: Job, fitted: Fitted, rows: Rows, at: Indices) -> Predicted:
    """In the target's own units."""
    predicted = fitted.predict(rows, at)
    with np.errstate(over="ignore"):  # a verdict names a prediction that is not finite
        values = np.exp(predicted.values) if job.fits_logs else predicted.values
    return predicted._replace(values=values if rows.exposure is None else values * rows.exposure[at])


def _fit_and_predict(job: Job, rows: Rows) -> tuple[Fitted, Predicted]:
    """With the user's labels. An estimator that takes only 0 to k - 1, as XGBoost does, shows that by failing."""
    if not len(job.labels):
        y = rows.y[job.train] if rows.exposure is None else rows.y[job.train] / rows.exposure[job.train]
        return _attempt(job, rows, np.log(y) if job.fits_logs else y, np.zeros(0, dtype=np.int64), None)
    seen, places = np.unique(rows.y[job.train].astype(np.int64), return_inverse=True)
    try:
        return _attempt(job, rows, job.labels[seen][places], seen, Labelling(job.labels[seen]))
    except Exception as error:
        names_a_class = any(
            getattr(part, setting, None) is not None for part in parts_of(job.estimator) for setting in _NAME_A_CLASS
        )
        if names_a_class:
            raise
        try:
            return _attempt(job, rows, places, seen, Labelling(np.arange(len(seen))))
        except Exception:
            raise error from None


def _attempt(job: Job, rows: Rows, y: Any, seen: Indices, labelling: Labelling | None) -> tuple[Fitted, Predicted]:
    estimator = deepcopy(job.estimator)
    if labelling:
        _translate_class_weights(
            estimator, job.labels, dict(zip(seen.tolist(), labelling.values.tolist(), strict=True))
        )
    raw_types = dict(rows.raw.dtypes[job.preparation]) if isinstance(job.preparation, list) else None
    fitted = Fitted(estimator, job.preparation, len(job.labels), seen, labelling, raw_types)
    weights = None if rows.w is None else rows.w[job.train]
    if rows.exposure is not None:  # so the rates' deviance is that of the targets
        weights = rows.exposure[job.train] ** (2 - (job.power or 1)) * (1 if weights is None else weights)
    fit_weighted(estimator, fitted.columns(rows, job.train), y, weights, job.routes_metadata, **job.arguments)
    return fitted, _predicted(job, fitted, rows, np.concatenate([job.test, job.sample]))


def _translate_class_weights(estimator: Any, labels: Any, called: dict[int, Any]) -> None:
    """A spec's keys are text, and a split may lack a class. `called` is what the estimator calls each class."""
    texts = list(map(str, labels.tolist()))
    classes = {text.lower(): at for at, text in enumerate(texts)} | {text: at for at, text in enumerate(texts)}
    classes |= {label: at for at, label in enumerate(labels.tolist())}
    is_numbered = list(called.values()) != labels[list(called)].tolist()
    for part in parts_of(estimator):
        if isinstance(weights := getattr(part, "class_weight", None), dict):
            by_class = {classes.get(key, classes.get(str(key).lower())): weight for key, weight in weights.items()}
            if None not in by_class:
                part.set_params(class_weight={called[at]: each for at, each in by_class.items() if at in called})
            elif is_numbered:
                raise ValueError("class_weight names what is not a class")

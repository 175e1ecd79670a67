"""What a learner is asked for, what it works with, and the rows that it gives back to SQL."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from copy import copy
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from arcform.cv.learners.design import Columns, Flags, Floats
from arcform.cv.learners.moments import BlockMoments
from arcform.cv.learners.preparation import Preparation, Scaling
from arcform.cv.learners.ranks import Ranking
from arcform.cv.learners.rows import HeldRows, Rows, Split
from arcform.cv.learners.splines import Splines


class Fit(NamedTuple):
    number: int
    split: Split
    kind: str
    settings: dict[str, Any]
    used: Flags  # the terms that it may use


class InPlace(Executor):
    def map(self, fn: Callable[..., Any], *iterables: Iterable[Any], **options: Any) -> Iterator[Any]:
        return map(fn, *iterables, strict=False)


@dataclass
class Workbench:
    columns: Columns
    rows: Rows
    moments: BlockMoments
    pool: Executor
    sizes: dict[int, int]  # each split's training rows of some weight
    predicts: bool  # the test rows are scored here, and not by SQL from the coefficients
    headline: str | None  # None where thresholds come between the learners and it
    power: float | None  # of the headline, if that is a deviance
    weights_vary_widely: bool
    ranking: Ranking | None  # scores the inner fits here, though the headline is not the learner's own
    splines: Splines | None = None
    _prepared: dict[int, Preparation] = field(default_factory=dict, init=False)

    def on_one_thread(self) -> Workbench:
        """For work that the pool itself runs, and so must not wait for it."""
        bench = copy(self)
        bench.pool = InPlace()
        return bench

    def preparation(self, split: Split) -> Preparation:
        if split.key not in self._prepared:
            moments = self.moments.of(split.train)
            assert moments is not None  # a verdict has checked that the split is not empty
            self._prepared[split.key] = Preparation(moments, self.columns, self.moments.summer)
        return self._prepared[split.key]


class Results:
    """Columns of the tables that a learner adds to."""

    def __init__(self) -> None:
        self.parts: dict[str, list[list[Any]]] = defaultdict(list)

    def add(self, table: str, *columns: Any) -> None:
        self.parts[table].append(list(np.broadcast_arrays(*map(np.atleast_1d, columns))))

    def tables(self) -> dict[str, list[Any]]:
        return {name: list(map(np.concatenate, zip(*parts, strict=True))) for name, parts in self.parts.items()}

    def add_coefficients(self, bench: Workbench, fit: Fit, class_number: int, theta: Floats, scaling: Scaling) -> None:
        """As SQL scores a row: the intercept is the score at the numbers' centres, with no level."""
        columns, prepared = bench.columns, bench.preparation(fit.split)
        slopes = theta[1:] * scaling.per_unit
        levels, kept = slice(columns.number_count, None), fit.used & prepared.varies
        intercept = theta[0] - slopes[levels] @ scaling.offsets[levels]
        self.add(
            "coefficients", fit.number, class_number, np.r_[0, columns.terms[kept]], np.r_[intercept, slopes[kept]]
        )
        if bench.splines:
            self.add("curve_pieces", fit.number, class_number, *bench.splines.pieces(slopes[columns.curves]))

    def add_predictions(self, rows: HeldRows, fit: Fit, predictions: Floats, *chances: Floats) -> None:
        places, weights = tested(rows, fit.split)
        self.add("stored_predictions", fit.number, rows.ids[places], weights, rows.all.y[places], predictions, *chances)


class Learner(NamedTuple):
    fit: Callable[[Workbench, list[Fit], Results], None]
    # Where a path of penalties starts, for each unit of weight: the strongest pull on a term, and a row's curvature.
    path_scales: Callable[[Workbench, Fit], tuple[float, float]]


def by_split(fits: Iterable[Fit]) -> dict[Split, list[Fit]]:
    groups: dict[Split, list[Fit]] = defaultdict(list)
    for fit in fits:
        groups[fit.split].append(fit)
    return groups


def tested(rows: HeldRows, split: Split) -> tuple[Any, Floats]:
    """The places and weights of its test rows."""
    places, times = rows.places_in(split.test)
    return places, rows.all.weights[places] * times

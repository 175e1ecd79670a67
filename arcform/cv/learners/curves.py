"""Splines and interactions. They depend on a split's training rows, so each split gets a workbench of its own."""

from dataclasses import replace
from typing import Any

import duckdb
import numpy as np

from arcform.cv.learners.design import Columns, Design, Floats, Indices
from arcform.cv.learners.fitted import Fit, Workbench
from arcform.cv.learners.moments import BlockMoments
from arcform.cv.learners.preparation import Preparation
from arcform.cv.learners.rows import Batch, HeldRows, Rows, Split, sampled
from arcform.cv.learners.splines import Splines, knots_of

_CELLS_AT_ONCE = 1 << 20
_STREAMED_KNOT_CELLS = 20_000_000


class Curves:
    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        query = connection.execute
        self.first_splines = dict(query("SELECT feature, term FROM curve_terms WHERE spline = 1").fetchall())
        self.products = query(
            """SELECT term, feature, partner, left_term, right_term, asked_as FROM curve_terms
               WHERE spline IS NULL ORDER BY term"""
        ).fetchall()
        self.spare_bytes = query("SELECT if(fits_in_memory(4e9), 1e9, 1e8) / $cores").fetchall()[0][0]

    def bench_for(
        self, bench: Workbench, given: list[tuple[Fit, list[int]]], are_pairs: bool
    ) -> tuple[Workbench, list[Fit]]:
        """For fits of one split with the same curves, each with its features. Least squares needs all pairs once."""
        split, settings = given[0][0].split, given[0][0].settings
        features = {feature for _, own in given for feature in own}
        asked = settings.get("interactions") or []
        wanted = {"true"} if asked is True else set(asked)
        products = [each[:5] for each in self.products if wanted & set(each[5]) and features >= set(each[1:3])]
        splines, numbers = _splines(bench, split, settings.get("splines", 0), features)
        expansion = _Expansion(bench.preparation(split), splines, numbers, np.array(products, int).reshape(-1, 5))
        columns = expansion.columns(self.first_splines)
        width = bench.moments.summer.targets + len(columns.gapped) + len(columns.terms)
        rows: Rows
        if isinstance(bench.rows, HeldRows):
            count = len(bench.rows.ids)
            rows = bench.rows.expanded(expansion, at_once=not are_pairs and 8 * count * width < self.spare_bytes)
            summer = replace(bench.moments.summer, all_pairs=are_pairs and width <= max(count, 100))
            moments = BlockMoments(summer, width, rows)
        else:
            rows = bench.rows.within(split.train + split.test, expansion)
            summer = replace(bench.moments.summer, all_pairs=are_pairs)
            moments = BlockMoments(summer, width, summer.by_block(rows))
        fits = [fit._replace(used=columns.of_features(own, fit.settings.get("degree", 1))) for fit, own in given]
        return replace(bench, columns=columns, rows=rows, moments=moments, splines=splines), fits


def _splines(bench: Workbench, split: Split, count: int, features: set[int]) -> tuple[Splines | None, Indices]:
    """Also gives the places of their numbers."""
    columns, prepared, knots = bench.columns, bench.preparation(split), {}
    numbers = [at for at in range(columns.number_count) if columns.features[at] in features and columns.powers[at] == 1]
    if count and numbers:
        batch, flags = _training_rows(bench, split), {at: flag for flag, at in enumerate(columns.gapped.tolist())}
        places = np.flatnonzero(batch.weights)
        weights = None if (batch.weights[places] == 1).all() else batch.weights[places]
        for at in numbers:
            values = batch.design.dense[len(flags) + at].take(places)
            if at in flags:
                values[batch.design.dense[flags[at]].take(places) == 0] = np.nan
            if (found := knots_of(values, weights, prepared.means[at], count)) is not None:
                knots[at] = found
    kept = np.array(list(knots), dtype=int)
    return Splines(
        columns.features[kept], np.array(list(knots.values())), columns.shifts[kept]
    ) if knots else None, kept


def _training_rows(bench: Workbench, split: Split) -> Batch:
    """Other rows may be among them, with no weight."""
    if isinstance(bench.rows, HeldRows):
        places, times = bench.rows.places_in(split.train)
        weights = np.zeros(len(bench.rows.ids))
        weights[places] = bench.rows.all.weights[places] * times
        return bench.rows.all._replace(weights=weights)
    rate = min(_STREAMED_KNOT_CELLS / bench.moments.width / bench.sizes[split.key], 1)
    return sampled(bench.rows.within(split.train, None).passes([split.train]), lambda y: np.full(len(y), rate))


class _Expansion:
    """Puts splines in their numbers' place, and adds products: of numbers less their means, and of levels."""

    def __init__(self, prepared: Preparation, splines: Splines | None, numbers: Indices, products: Indices) -> None:
        self.prepared, self.base, self.splines, self.numbers = prepared, prepared.columns, splines, numbers
        self.products, self.spline_count = products, splines.firsts.size if splines else 0
        self.stays = ~np.isin(np.arange(len(self.base.terms)), numbers)
        self.kept_rows = np.flatnonzero(np.r_[self.stays[self.base.gapped], self.stays[: self.base.curves.stop]])
        by_term = np.argsort(self.base.terms)
        self.sides = by_term[np.searchsorted(self.base.terms, products[:, 3:], sorter=by_term)].T
        self.factors, places = np.unique(self.sides, return_inverse=True)
        self.left, self.right = places.reshape(self.sides.shape)

    def columns(self, first_splines: dict[int, int]) -> Columns:
        base, count = self.base, self.splines.firsts.shape[1] if self.splines else 0
        splined = base.features[self.numbers].tolist()
        added: Any = [(first_splines[f] + at, f, f) for f in splined for at in range(count)]
        terms, features, partners = np.array([*added, *self.products[:, :3]], dtype=int).reshape(-1, 3).T
        # A product with what never varies is 0 but for rounding, which a vast scale marks as constant.
        scales = np.where(self.prepared.varies, self.prepared.scales, 1e60)[self.sides].prod(axis=0)

        def with_added(values: Any, more: Any) -> Any:
            return np.insert(values[self.stays], base.curves.stop - len(self.numbers), more)

        return replace(
            base,
            number_count=base.number_count - len(self.numbers),
            gapped=(self.stays.cumsum() - 1)[base.gapped[self.stays[base.gapped]]],
            shifts=np.delete(base.shifts, self.numbers),
            terms=with_added(base.terms, terms),
            features=with_added(base.features, features),
            partners=with_added(base.features, partners),
            powers=with_added(base.powers, np.ones(len(terms))),
            curve_scales=np.r_[np.ones(self.spline_count), scales],
        )

    def __call__(self, design: Design) -> Design:
        height, count = len(self.kept_rows), design.dense.shape[1]
        dense = np.empty((height + self.spline_count + len(self.products), count))
        dense[:height], size = design.dense[self.kept_rows], max(_CELLS_AT_ONCE // len(dense), 64)
        for start in range(0, count, size):
            part, added = design.take(slice(start, start + size)), dense[height:, start : start + size]
            if self.splines:
                self.splines.fill(self._values(part, self.numbers), added[: self.spline_count])
            if len(self.products):
                values = self._values(part, self.factors)
                values -= (self.prepared.means[self.factors] * (self.factors < self.base.number_count))[:, None]
                np.multiply(values[self.left], values[self.right], out=added[self.spline_count :])
        return design._replace(dense=dense)

    def _values(self, design: Design, places: Indices) -> Floats:
        """Of some terms, which are in order, with their gaps filled."""
        gapped = self.base.gapped
        values = (design.dense if places[-1] < self.base.curves.stop else design.spelled_out())[len(gapped) + places]
        flags = np.flatnonzero(np.isin(gapped, places)) if len(gapped) else gapped
        values[np.searchsorted(places, gapped[flags])] += self.prepared.fills[flags, None] * (1 - design.dense[flags])
        return values

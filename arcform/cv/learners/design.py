"""Rows as numbers: which column is which term, and the products that every learner needs."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

# A category with more levels, in a table of more cells, is kept as codes and not as a column for each level.
_MOST_DENSE_LEVELS = 16
_MOST_DENSE_CELLS = 2_000_000


class Design(NamedTuple):
    """A batch of rows, transposed. Its columns are those of `dense`, and then one for each coded level."""

    dense: Floats
    codes: Indices
    levels: int
    offsets: Floats | None = None  # ln(exposure), which every score includes
    pending: Callable[[Design], Design] | None = None  # adds columns to the rows that are taken

    def take(self, rows: Indices | slice) -> Design:
        def part(values: Any) -> Any:
            return values[..., rows] if isinstance(rows, slice) else values.take(rows, axis=-1)

        offsets = None if self.offsets is None else part(self.offsets)
        taken = Design(part(self.dense), part(self.codes), self.levels, offsets)
        return self.pending(taken) if self.pending else taken

    def scores(self, slopes: Floats) -> Floats:
        """For each row of slopes, each row's sum of slope times value."""
        scores: Floats = slopes[:, : len(self.dense)] @ self.dense
        for codes in self.codes:
            scores += slopes[:, len(self.dense) :].take(codes, axis=1)
        if self.offsets is not None:
            scores += self.offsets
        return scores

    def level_sums(self, values: Floats) -> Floats:
        """For each row of values, its sum over each coded level."""
        sums = np.zeros((len(values), self.levels))
        for codes in self.codes:
            sums += [np.bincount(codes, each, self.levels) for each in values]
        return sums

    def sums(self, values: Floats) -> Floats:
        """For each row of values, its inner product with each column."""
        return np.hstack([values @ self.dense.T, self.level_sums(values)])

    def gram(self, weights: Floats | None) -> Floats:
        weighted = self.dense if weights is None else self.dense * weights
        corner: Floats = weighted @ self.dense.T
        if not self.levels:
            return corner
        side, pairs = self.level_sums(weighted), np.zeros(self.levels**2)
        for at, codes in enumerate(self.codes):
            for earlier in self.codes[:at]:
                pairs += np.bincount(codes * np.int64(self.levels) + earlier, weights, len(pairs))
        square = pairs.reshape(self.levels, self.levels)
        shares = sum(np.bincount(codes, weights, self.levels) for codes in self.codes)
        return np.block([[corner, side], [side.T, square + square.T + np.diag(shares)]])

    def spelled_out(self) -> Floats:
        indicators = np.zeros((self.levels, self.dense.shape[1]))
        np.put_along_axis(indicators, self.codes, 1, axis=0)
        return np.vstack([self.dense, indicators]) if self.levels else self.dense


@dataclass
class Columns:
    """The terms in the learners' order: numbers, the levels of narrow categories, curves, and coded levels.

    Before them a design has a flag for each number with gaps, which is 1 where it is present. A gap itself is 0, so
    any split's fill is a linear map of the one design.
    """

    terms: Indices
    features: Indices
    powers: Indices
    number_count: int
    gapped: Indices
    categories: list[tuple[int, int, int, bool]]  # feature, first term, levels, and whether it is coded
    shifts: Floats  # taken from each number, where its size would swamp its spread
    has_exposure: bool
    curve_scales: Floats = field(default_factory=lambda: np.zeros(0))  # the size that counts as 1, for each curve term
    partners: Indices | None = None  # each term's second feature, which a product needs too

    @classmethod
    def of(cls, terms: list[tuple[int, int, bool, bool, int]], rows: int, has_exposure: bool) -> Columns:
        """From each term's number, feature, is_number, has_gaps and power."""
        numbers = [term for term in terms if term[2]]
        levels: dict[int, list[int]] = {}
        for term, feature, is_number, *_ in terms:
            if not is_number:
                levels.setdefault(feature, []).append(term)
        is_large = rows * len(terms) > _MOST_DENSE_CELLS
        categories = [
            (f, each[0], len(each), is_large and len(each) > _MOST_DENSE_LEVELS) for f, each in levels.items()
        ]
        categories.sort(key=lambda category: category[3])
        ordered = [(term, feature, power) for term, feature, _, _, power in numbers]
        ordered += [(term, feature, 1) for feature, *_ in categories for term in levels[feature]]
        ids, features, powers = np.array(ordered, dtype=np.int64).reshape(-1, 3).T
        gapped = np.flatnonzero([has_gaps for _, _, _, has_gaps, _ in numbers])
        return cls(ids, features, powers, len(numbers), gapped, categories, np.zeros(len(numbers)), has_exposure)

    @property
    def coded_count(self) -> int:
        return sum(levels for _, _, levels, is_coded in self.categories if is_coded)

    @property
    def curves(self) -> slice:
        end = len(self.terms) - self.coded_count
        return slice(end - len(self.curve_scales), end)

    def items(self) -> list[str]:
        """The SQL of each column that a design is filled from."""
        gapped = set(self.gapped.tolist())
        numbers = enumerate(self.terms[: self.number_count].tolist())
        items = [f"coalesce(x{term}, 'NaN')" if at in gapped else f"x{term}" for at, term in numbers]
        return [*items, *(f"c{feature}" for feature, *_ in self.categories), *["exposure"] * self.has_exposure]

    @property
    def item_features(self) -> list[int]:
        return [*self.features[: self.number_count].tolist(), *(feature for feature, *_ in self.categories)]

    def set_shifts(self, values: dict[int, Any]) -> None:
        """From a few rows. A shift changes only the rounding, so it may come from rows that will be tested."""
        numbers = [at for at in values if at < self.number_count]
        sample = np.sort(np.array([values[at][:256] for at in numbers], ndmin=2), axis=1)
        if sample.size:
            present = np.maximum((~np.isnan(sample)).sum(axis=1, keepdims=True) - 1, 0)
            low, middle, high = np.take_along_axis(sample, present * [1, 2, 3] // 4, axis=1).T
            self.shifts[numbers] = np.where(abs(middle) > 100 * (high - low), middle, 0)

    def empty(self, rows: int) -> Design:
        coded = sum(is_coded for *_, is_coded in self.categories)
        height = len(self.gapped) + len(self.terms) - self.coded_count
        offsets = np.empty(rows) if self.has_exposure else None
        return Design(np.empty((height, rows)), np.empty((coded, rows), dtype=np.int32), self.coded_count, offsets)

    def fill(self, design: Design, values: dict[int, Any], rows: Indices | slice) -> Design:
        """Some of its rows, from some of the `items`, by their places."""
        terms, flags = design.dense[len(self.gapped) :], dict(zip(self.gapped.tolist(), design.dense, strict=False))
        for at, shift in enumerate(self.shifts.tolist()):
            if at in values:
                shifted = values[at] - shift if shift else values[at]
                if at in flags:
                    flags[at][rows] = is_present = ~np.isnan(shifted)
                    shifted = np.where(is_present, shifted, 0)
                terms[at][rows] = shifted
        at, coded, earlier_levels = self.number_count, 0, 0
        for place, (_, first, levels, is_coded) in enumerate(self.categories, start=self.number_count):
            if place in values and is_coded:
                design.codes[coded][rows] = values[place] - first + earlier_levels
            elif place in values:
                terms[at : at + levels, rows] = values[place] == np.arange(first, first + levels)[:, None]
            at, coded, earlier_levels = (
                at + levels * (not is_coded),
                coded + is_coded,
                earlier_levels + levels * is_coded,
            )
        if design.offsets is not None and (last := self.number_count + len(self.categories)) in values:
            design.offsets[rows] = np.log(values[last])
        return design

    def of_features(self, features: list[int], degree: int) -> Flags:
        wanted = np.zeros(self.features.max(initial=0) + 1, dtype=bool)
        wanted[features] = True
        has_partner = True if self.partners is None else wanted[self.partners]
        return np.asarray(wanted[self.features] & has_partner & (self.powers <= degree))

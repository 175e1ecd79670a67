"""Each block's means and centred cross-products, and their merges.

Blocks are only ever added: taking a test block from a total would let its outliers wipe out the training digits.
"""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from arcform.cv.learners.design import Design, Floats, Indices
from arcform.cv.learners.rows import Batch, HeldRows, Spans

_BUNDLE = 8
_CACHE_BYTES = 250_000_000
_CELLS_IN_A_BATCH = 500_000


class Moments(NamedTuple):
    """Of the targets, and then a design's columns."""

    weight: float
    means: Floats
    squares: Floats
    products: Floats  # of the first few columns, or all, with all
    counts: Floats  # plain sums, which for a level count its rows


# What else of a row may need a mean, or products with the terms.
_FORMS: dict[str, Callable[[Batch], Any]] = {
    "log": lambda batch: np.log(batch.y),
    "positive": lambda batch: batch.y > 0,
    "exposure": lambda batch: np.exp(0 * batch.y if batch.design.offsets is None else batch.design.offsets),
}


@dataclass
class Summer:
    """Which moments are wanted. The targets are y, then an indicator for each class, then the forms."""

    classes: int
    forms: list[str]
    all_pairs: bool

    @property
    def targets(self) -> int:
        return 1 + self.classes + len(self.forms)

    def __call__(self, batch: Batch) -> Moments:
        design, weights = batch.design, batch.weights
        forms = (_FORMS[name](batch) for name in self.forms)
        z = np.vstack([batch.y, batch.y == np.arange(self.classes)[:, None], *forms, design.dense])
        counts = np.concatenate([z.sum(axis=1), design.level_sums(np.ones((1, len(weights))))[0]])
        weight = float(weights.sum())
        is_plain = bool((weights == 1).all())
        means = (counts if is_plain else design._replace(dense=z).sums(weights[None])[0]) / (weight or 1)
        z -= means[: len(z), None]
        centred, shares = Design(z, design.codes, design.levels), means[len(z) :]
        if self.all_pairs:
            products = centred.gram(None if is_plain else weights)
            products[len(z) :, len(z) :] -= weight * np.outer(shares, shares)
            return Moments(weight, means, products.diagonal().copy(), products, counts)
        weighted = z if is_plain else z * weights
        squares = np.concatenate([np.einsum("ij,ij->i", weighted, z), weight * shares * (1 - shares)])
        return Moments(weight, means, squares, centred.sums(weighted[: self.targets]), counts)

    def by_block(self, batches: Iterable[tuple[Batch, Indices]]) -> dict[int, Moments]:
        found: dict[int, Moments] = {}
        for batch, blocks in batches:
            order = np.argsort(blocks.astype(np.min_scalar_type(blocks.max())), kind="stable")
            for rows in np.split(order, np.flatnonzero(np.diff(blocks[order])) + 1):
                block, new = int(blocks[rows[0]]), self(batch.take(rows))
                found[block] = merged([found[block], new]) if block in found else new
        return found


def merged(parts: list[Moments]) -> Moments:
    if len(parts) == 1:
        return parts[0]
    weights, means = np.array([part.weight for part in parts]), np.array([part.means for part in parts])
    weight = float(weights.sum())
    # About the heaviest part's mean, a constant stays exactly constant.
    origin = means[weights.argmax()]
    mean = origin + weights @ (means - origin) / (weight or 1)
    shifts = means - mean
    weighted = shifts.T * weights
    products = weighted[: len(parts[0].products)] @ shifts
    for part in parts:
        products += part.products
    squares = np.einsum("ij,ji->i", weighted, shifts) + sum(part.squares for part in parts)
    return Moments(weight, mean, squares, products, np.sum([part.counts for part in parts], axis=0))


class BlockMoments:
    """With k folds, merging each split's k - 1 blocks would cost k squared. So 8, 64, 512... are merged once."""

    def __init__(self, summer: Summer, width: int, source: HeldRows | dict[int, Moments]) -> None:
        self.summer, self.width, self.source = summer, width, source
        self.room = max(_CACHE_BYTES // (8 * width * (width if summer.all_pairs else 4 + summer.targets) + 1000), 2)
        self._bundle = lru_cache(self.room)(self._summed)

    def of(self, spans: Spans) -> Moments | None:
        bundles = (self._bundle(start, size) for span in spans for start, size in _bundles(*span))
        total: list[Moments] = []
        for part in filter(None, bundles):
            total = [*total, part] if len(total) < self.room // 4 else [merged([*total, part])]
        return merged(total) if total else None

    def sum_ahead(self, spans: Iterable[Spans], pool: Executor) -> None:
        """Side by side, what several splits would otherwise each start on."""
        wanted = sorted({bundle for each in spans for span in each for bundle in _bundles(*span)}, key=lambda b: b[1])
        if len(wanted) <= min(self.room, 200):
            for size in sorted({size for _, size in wanted}):
                list(pool.map(lambda bundle: self._bundle(*bundle), [each for each in wanted if each[1] == size]))

    def _summed(self, start: int, size: int) -> Moments | None:
        span = [(start, start + size - 1)]
        if isinstance(self.source, HeldRows) and (size == 1 or self.source.count(span) <= 4 * self.width + 500):
            rows = max(_CELLS_IN_A_BATCH // self.width, 4 * self.width)
            parts = list(map(self.summer, self.source.batches_in(span, rows)))
        elif isinstance(self.source, dict) and size == 1:
            return self.source.get(start)
        else:
            step = size // _BUNDLE
            parts = list(filter(None, (self._bundle(at, step) for at in range(start, start + size, step))))
        return merged(parts) if parts else None


def _bundles(first: int, last: int) -> Iterator[tuple[int, int]]:
    """The largest that cover a span. A short span takes its blocks, which its neighbours need anyway."""
    is_short = last - first < 2 * _BUNDLE
    while first <= last:
        size = 1
        while not is_short and first % (size * _BUNDLE) == 0 and first + size * _BUNDLE - 1 <= last:
            size *= _BUNDLE
        yield first, size
        first += size

"""The cases and their blocks, held in memory or read again for each pass."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from copy import copy
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

import duckdb
import numpy as np

from arcform.cv.learners.design import Columns, Design, Floats, Indices

Spans = list[tuple[int, int]]  # runs of blocks, first and last

# Arrow hands rows over four times as fast, and takes as long to import as this many cells save.
_CELLS_WORTH_ARROW = 8_000_000
_CELLS_IN_A_BATCH = 500_000
_CELLS_IN_CACHE = 1 << 16


@dataclass(eq=False)
class Split:
    key: int
    purpose: str
    round: int
    train: Spans = field(default_factory=list)
    test: Spans = field(default_factory=list)


class Batch(NamedTuple):
    design: Design
    y: Floats
    weights: Floats  # one for each row; in a pass, a row of them for each split

    def take(self, rows: Indices | slice) -> Batch:
        return Batch(self.design.take(rows), self.y[rows], self.weights[..., rows])


def fetched(connection: duckdb.DuckDBPyConnection, query: str, rows: int, width: int) -> Iterator[list[Any]]:
    """A query's columns, in batches of rows."""
    if rows * width <= _CELLS_WORTH_ARROW:
        yield list(connection.execute(query).fetchnumpy().values())
        return
    connection.execute("SET streaming_buffer_size = '32MB'")  # so that DuckDB reads on while a batch is in use
    for batch in connection.sql(query).to_arrow_reader(max(_CELLS_IN_A_BATCH // width, 2048)):
        yield [np.from_dlpack(column) for column in batch.columns]


def _cases(connection: duckdb.DuckDBPyConnection, source: str, columns: Columns, rows: int) -> Iterator[Any]:
    """Batches of id, y, w, and some of the design's items by their places."""
    in_lists, batches = connection.execute("SELECT $in_lists, $column_batches").fetchall()[0]
    items, packed = dict(enumerate(columns.items())), {}
    if in_lists:
        slots = dict(connection.execute("SELECT feature, slot - 1 FROM features WHERE slot IS NOT NULL").fetchall())
        (cells,) = connection.execute("SELECT coalesce(unnest(numbers), 'NaN') FROM cases").fetchnumpy().values()
        by_slot = cells.reshape(rows, -1).T
        packed = {at: by_slot[slots[feature]] for at, feature in enumerate(columns.item_features) if feature in slots}
    batches = batches if source == "cases" else 1
    for batch in range(batches):
        places = [at for at in items if at not in packed and at % batches == batch]
        query = f"SELECT {', '.join(['id, y::DOUBLE, w', *map(items.__getitem__, places)])} FROM {source}"
        for ids, y, w, *values in fetched(connection, query, rows * (not in_lists) * batches, len(places) + 3):
            yield ids, y, w, packed | dict(zip(places, values, strict=True))


class HeldRows:
    """Every row once, and for each block the places of its rows."""

    def __init__(
        self, connection: duckdb.DuckDBPyConnection, columns: Columns, rows: int, placed: int, pool: Executor
    ) -> None:
        """With powers a row differs from split to split, so then each placement is a row."""
        blocks, sizes, draws = connection.execute("SELECT block, n::BIGINT, draws FROM centres").fetchnumpy().values()
        self.starts = np.concatenate([[0], np.cumsum(np.bincount(blocks, sizes), dtype=np.int64)])
        is_short = connection.execute("SELECT input_rows FROM task").fetchall()[0][0] < 1 << 16
        self.places: Indices = np.empty(placed, dtype=np.uint16 if is_short else np.uint32)
        self.times: Indices | None = None
        if (columns.powers > 1).any():
            self.places, rows = np.arange(placed), placed
            source, homes = "(FROM design ORDER BY block)", None
        else:
            source, homes = "cases", self._placed(connection, rows, any(draws > sizes))
        self.all = Batch(columns.empty(rows), np.empty(rows), np.empty(rows))
        self.ids, start = np.empty(rows, dtype=np.int64), 0
        self.sample: list[tuple[Indices, Floats, dict[int, Any]]] = []  # the ids, y and items of the rows to audit
        query = "SELECT id FROM query('FROM case_rows WHERE ' || if($scores_in_sql, 'false', $audit_filter))"
        is_audited = np.zeros(rows, dtype=bool)
        if homes is not None:
            is_audited[homes[connection.execute(query).fetchnumpy()["id"]]] = True
        filling: list[Future[Design]] = []
        for ids, y, w, values in _cases(connection, source, columns, rows):
            if not (start := start % rows):
                columns.set_shifts(values)
            arrived = slice(start, start := start + len(ids))
            at = arrived if homes is None else homes[ids]
            self.ids[at], self.all.y[at], self.all.weights[at] = ids, y, w
            filling = [*filling, pool.submit(columns.fill, self.all.design, values, at)]  # while DuckDB reads on
            if len(filling) > 2:
                filling.pop(0).result()
            if len(picked := np.flatnonzero(is_audited[at])):
                self.sample.append((ids[picked], y[picked], {place: each[picked] for place, each in values.items()}))
        for each in filling:
            each.result()

    def _placed(self, connection: duckdb.DuckDBPyConnection, rows: int, has_repeats: bool) -> Indices:
        """Gives each id's place. If the first blocks hold every row, as folds do, they become stretches of memory."""
        filled, times = self.starts[:-1].copy(), np.empty(len(self.places) * has_repeats, dtype=np.uint32)
        # The blocks' sizes are known, so each batch goes straight to its places.
        for blocks, ids, counts in fetched(connection, "SELECT block, id, times FROM placed", len(self.places), 3):
            order = np.argsort(blocks.astype(np.min_scalar_type(len(filled))), kind="stable")
            sizes = np.bincount(blocks, minlength=len(filled))
            filled += sizes
            to = np.repeat(filled - sizes.cumsum(), sizes) + np.arange(len(order))
            self.places[to] = ids[order]
            if has_repeats:
                times[to] = counts[order]
        self.times = times.astype(np.min_scalar_type(times.max())) if has_repeats else None
        (ids,) = connection.execute("SELECT id FROM case_rows").fetchnumpy().values()
        homes, first = np.zeros(ids.max() + 1, dtype=np.intp), self.places[:rows]
        homes[first if np.count_nonzero(np.bincount(first)) == rows else ids] = np.arange(rows)
        for part in np.array_split(self.places, 1 + len(self.places) // _CELLS_IN_A_BATCH):  # with no second copy
            part[:] = homes[part]
        return homes

    def expanded(self, expand: Callable[[Design], Design], at_once: bool) -> HeldRows:
        """The same rows with more columns, which are otherwise worked out each time that they are read."""
        rows, design = copy(self), self.all.design
        rows.all = self.all._replace(design=expand(design) if at_once else design._replace(pending=expand))
        return rows

    def _runs(self, spans: Spans) -> list[slice]:
        last = len(self.starts) - 1
        return [slice(self.starts[min(first, last)], self.starts[min(end + 1, last)]) for first, end in spans]

    def count(self, spans: Spans) -> int:
        return int(sum(run.stop - run.start for run in self._runs(spans)))

    def places_in(self, spans: Spans) -> tuple[Indices, Any]:
        """The rows of some blocks, and how many times each counts."""
        runs = self._runs(spans)
        places = np.concatenate([self.places[run] for run in runs])
        return places, 1 if self.times is None else np.concatenate([self.times[run] for run in runs])

    def rows_in(self, spans: Spans) -> Batch:
        return next(self.batches_in(spans, len(self.places)))

    def batches_in(self, spans: Spans, size: int) -> Iterator[Batch]:
        places, times = self.places_in(spans)
        weights, is_stretch = self.all.weights[places] * times, (np.diff(places) == 1).all()
        for start in range(0, len(places), size):
            part = places[start : start + size]
            batch = self.all.take(slice(part[0], part[-1] + 1) if is_stretch else part)
            yield batch._replace(weights=weights[start : start + size])

    def passes(self, spans: list[Spans]) -> Passes:
        """Over the rows of several splits at once."""
        times = np.zeros((len(spans), len(self.ids)), dtype=np.uint8 if self.times is None else self.times.dtype)
        for row, each in zip(times, spans, strict=True):
            places, row_times = self.places_in(each)
            row[places] = row_times
        used = np.flatnonzero(times.any(axis=0))
        rows = self.all
        if len(used) < 0.7 * len(self.ids):
            design = rows.design._replace(pending=None).take(used)._replace(pending=rows.design.pending)
            rows, times = Batch(design, rows.y[used], rows.weights[used]), times[:, used]
        return lambda: [(rows, lambda which, part: times[which, part])]


class StreamedRows:
    """The view `design`, which has a row for each placement."""

    def __init__(self, connection: duckdb.DuckDBPyConnection, columns: Columns, placed: int, blocks: int) -> None:
        self.connection, self.columns, self.placed, self.blocks = connection, columns, placed, blocks
        self.query = f"SELECT {', '.join(['block, y::DOUBLE, w', *columns.items()])} FROM design"
        self.expand: Callable[[Design], Design] | None = None
        sample = connection.execute(f"{self.query} LIMIT 256").fetchnumpy()
        columns.set_shifts(dict(enumerate(list(sample.values())[3:])))

    def __iter__(self) -> Iterator[tuple[Batch, Indices]]:
        for batch, blocks in read_blocks(self.connection, self.query, self.columns, self.placed):
            yield batch._replace(design=batch.design._replace(pending=self.expand)), blocks

    def within(self, spans: Spans, expand: Callable[[Design], Design] | None) -> StreamedRows:
        """Those from the first of some blocks to the last, perhaps with more columns."""
        rows = copy(self)
        rows.query += f" WHERE block BETWEEN {min(spans)[0]} AND {max(spans)[1]}"
        rows.expand = expand
        return rows

    def passes(self, spans: list[Spans]) -> Passes:
        member = np.zeros((len(spans), self.blocks), dtype=np.uint8)
        for row, each in zip(member, spans, strict=True):
            for first, last in each:
                row[first : last + 1] = 1

        def counting(blocks: Indices) -> Counts:
            return lambda which, part: member[which].take(blocks[part], axis=1)

        return lambda: ((batch, counting(blocks)) for batch, blocks in self)


def read_blocks(
    connection: duckdb.DuckDBPyConnection, query: str, columns: Columns, rows: int
) -> Iterator[tuple[Batch, Indices]]:
    for blocks, y, w, *values in fetched(connection, query, rows, len(columns.terms) + 3):
        if len(y):
            yield Batch(columns.fill(columns.empty(len(y)), dict(enumerate(values)), slice(None)), y, w), blocks


Counts = Callable[[Indices, slice], Any]  # how many times some rows count in some splits
Passes = Callable[[], Iterable[tuple[Batch, Counts]]]
Rows = HeldRows | StreamedRows


def summed(passes: Passes, which: Indices, depth: int, pool: Executor, function: Callable[[Batch], Any]) -> Any:
    """A function's sum over one pass. Its `depth` numbers for each row and split should stay in cache."""
    size = max(_CELLS_IN_CACHE // (len(which) * depth), 256)
    total = 0
    for batch, counts in passes():

        def over(starts: range, batch: Batch = batch, counts: Counts = counts) -> Any:
            parts = (slice(start, start + size) for start in starts)
            return sum(function(_weighed(batch.take(part), counts(which, part))) for part in parts)

        starts = range(0, len(batch.y), size)
        share = min(-(-len(starts) // 2), 16)
        shares = [starts[at : at + share] for at in range(0, len(starts), share)]
        total = total + sum(pool.map(over, shares) if len(shares) > 1 else map(over, shares))
    return total


def _weighed(batch: Batch, counts: Any) -> Batch:
    return batch._replace(weights=counts * batch.weights)


def sampled(passes: Passes, rates: Callable[[Floats], Floats]) -> Batch:
    """Some of the one split's rows, at a rate for each target. Each weighs as the rows that it stands for."""
    chance, parts = np.random.default_rng(0), []
    for batch, counts in passes():
        rate = rates(batch.y)
        weights = counts(np.arange(1), slice(None))[0] * batch.weights / np.maximum(rate, 1e-300)
        parts.append(
            batch._replace(weights=weights).take(np.flatnonzero((chance.random(len(rate)) < rate) & (weights > 0)))
        )

    def joined(each: Iterable[Any]) -> Any:
        arrays = list(each)
        return np.concatenate(arrays, axis=-1) if isinstance(arrays[0], np.ndarray) else arrays[0]

    designs, y, weights = zip(*parts, strict=True)
    return Batch(Design(*map(joined, zip(*designs, strict=True))), joined(y), joined(weights))


def passes_over(batch: Batch) -> Passes:
    return lambda: [(batch, lambda which, part: np.ones((1, 1)))]


def in_chunks(items: list[Any], size: int) -> Iterator[list[Any]]:
    each = iter(items)
    while chunk := list(islice(each, max(size, 1))):
        yield chunk

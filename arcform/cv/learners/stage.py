"""The steps that SQL calls: prepare every split, scale the paths of penalties, and fit `new_fits`."""

import json
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import Any

import duckdb
import numpy as np
from threadpoolctl import threadpool_limits

from arcform.cv.learners.classifier import CLASSIFIER
from arcform.cv.learners.curves import Curves
from arcform.cv.learners.design import Columns
from arcform.cv.learners.fitted import Fit, InPlace, Learner, Results, Workbench, tested
from arcform.cv.learners.gaussian import GAUSSIAN
from arcform.cv.learners.moments import BlockMoments, Moments, Summer, merged
from arcform.cv.learners.ranks import Ranking
from arcform.cv.learners.rows import HeldRows, Rows, Split, StreamedRows, read_blocks
from arcform.cv.learners.tweedie import TWEEDIE
from arcform.cv.thread_pools import sizes_kept
from arcform.engine.session import Session

LEARNERS = {"gaussian": GAUSSIAN, "multinomial": CLASSIFIER, "tweedie": TWEEDIE}
_FITS_AT_ONCE = 20_000

Work = Callable[[Learner, Workbench, list[Fit], Results], None]


def prepare(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    """Adds split_terms, split_rates, unseen_levels, feature_weights and perhaps audited."""
    step.cleanups.enter_context(sizes_kept())
    if step.listener.transcribes:  # what is fitted here stands in the script as rows, which hold for this data only
        content = "(SELECT sum(hash(cases)) FROM cases)"
        known = connection.execute(f"SELECT {content}").fetchall()[0][0]
        step.run(f"SELECT if({content} = {known}, 'as expected', 'the data changed since it was fitted') AS verdict")
    splits = step.shared["splits"] = _splits(connection)
    with threadpool_limits(1):
        bench = step.shared["bench"] = _workbench(step, splits)
        selecting, describes_inner, has_curves = connection.execute(
            "SELECT $selecting, $by_rows OR EXISTS (FROM models WHERE kind = 'estimator'), $has_curves"
        ).fetchall()[0]
        step.shared["curves"] = Curves(connection) if has_curves else None
        wanted = [split for split in splits.values() if split.purpose != "inner" or selecting or describes_inner]
        bench.moments.sum_ahead((split.train for split in wanted), bench.pool)
        results = Results()
        for split, prepared in zip(wanted, bench.pool.map(bench.preparation, wanted), strict=True):
            if selecting:
                weights = prepared.feature_weights()
                results.add("feature_weights", split.key, np.array(list(weights), dtype=int), list(weights.values()))
            if split.purpose != "inner" or describes_inner:
                _describe(bench, split, results)
    features = bench.columns.item_features
    for ids, y, values in bench.rows.sample if isinstance(bench.rows, HeldRows) else []:
        if places := [at for at in values if at < len(features)]:
            cells = np.concatenate([values[at] for at in places], dtype=float)
            each_feature = np.repeat([features[at] for at in places], len(ids))
            results.add("audited", np.tile(ids, len(places)), np.tile(y, len(places)), each_feature, cells)
    _store(step, results)


def scale_paths(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    """Adds path_scales for path_fits."""

    def work(learner: Learner, bench: Workbench, fits: list[Fit], results: Results) -> None:
        for fit in fits:
            results.add("path_scales", fit.number, *map(float, learner.path_scales(bench, fit)))

    _work_on(step, "path_fits", work)


def fit_all(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    """Adds coefficients, training_losses and perhaps predictions, or for inner fits perhaps only inner_losses."""
    _work_on(step, "new_fits", lambda learner, *given: learner.fit(*given))


def _work_on(step: Session, table: str, work: Work) -> None:
    bench: Workbench = step.shared["bench"]
    splits, read_settings = step.shared["splits"], cache(json.loads)
    plain: dict[str, list[Fit]] = defaultdict(list)
    curved: dict[tuple[str, int, int, str], list[tuple[Fit, list[int]]]] = defaultdict(list)
    for family, kind, text, features, numbers, keys in step.connection.execute(
        f"""SELECT family, kind, settings::VARCHAR, features, list(fit ORDER BY fit), list(split_key ORDER BY fit)
            FROM {table} JOIN learners USING (kind) WHERE family IS NOT NULL GROUP BY ALL ORDER BY min(fit)"""
    ).fetchall():
        settings = read_settings(text)
        used = bench.columns.of_features(features, settings.get("degree", 1))
        knots, pairs = settings.get("splines", 0), settings.get("interactions", False)
        for number, key in zip(numbers, keys, strict=True):
            fit = Fit(number, splits[key], kind, settings, used)
            if knots or pairs:
                curved[family, key, knots, json.dumps(pairs)].append((fit, features))
            else:
                plain[family].append(fit)

    is_held = isinstance(bench.rows, HeldRows)

    def work_on_curves(family: str, given: list[tuple[Fit, list[int]]]) -> Results:
        own, fits = step.shared["curves"].bench_for(bench, given, are_pairs=family == "gaussian")
        work(LEARNERS[family], own.on_one_thread() if is_held else own, fits, results := Results())
        return results

    with threadpool_limits(1):
        for family, fits in plain.items():
            fits.sort(key=lambda fit: fit.split.key)
            for start in range(0, len(fits), _FITS_AT_ONCE):
                step.listener.update_progress(f"{len(fits):,} fits", start / len(fits))
                work(LEARNERS[family], bench, fits[start : start + _FITS_AT_ONCE], results := Results())
                _store(step, results)
        # Each split has curves of its own. Rows that are read from the one connection cannot be read side by side.
        done = (bench.pool if is_held else InPlace()).map(work_on_curves, (key[0] for key in curved), curved.values())
        results = Results()
        for at, part in enumerate(done):
            step.listener.update_progress(f"curves in {len(curved):,} splits", at / len(curved))
            for name, columns in part.parts.items():
                results.parts[name] += columns
        _store(step, results)


def _splits(connection: duckdb.DuckDBPyConnection) -> dict[int, Split]:
    listed = connection.execute("SELECT split_key, purpose, round FROM split_list ORDER BY split_key").fetchall()
    splits = {row[0]: Split(*row) for row in listed}
    spans = "SELECT split_key, role, first_block, last_block FROM design_spans ORDER BY first_block"
    for key, role, first, last in connection.execute(spans).fetchall():
        getattr(splits[key], role).append((first, last))
    return splits


def _workbench(step: Session, splits: dict[int, Split]) -> Workbench:
    query = step.connection.execute
    terms = query("SELECT term, feature, is_number, has_gaps, power FROM terms WHERE term > 0 ORDER BY term").fetchall()
    count, placed, blocks, classes, is_held, predicts, threads, needs_pairs, uneven, forms = query(
        """SELECT (SELECT n FROM task), sum(n)::BIGINT, max(block) + 1, if($classifying, $class_count, 0), $holds_rows,
                  NOT $scores_in_sql, $cores, $least_squares, max(heaviest) > 1e3 * min(lightest), $target_forms
           FROM centres"""
    ).fetchall()[0]
    sizes = dict(query("SELECT split_key, train_rows FROM split_sizes").fetchall())
    columns = Columns.of(terms, count, step.params["exposure"] is not None)
    pool = ThreadPoolExecutor(threads)
    step.cleanups.callback(pool.shutdown, wait=False, cancel_futures=True)
    width = 1 + classes + len(forms) + len(columns.gapped) + len(terms)
    summer = Summer(classes, forms, all_pairs=needs_pairs and not (is_held and width > max(count, 100)))
    rows: Rows
    if is_held:
        rows = HeldRows(step.connection, columns, count, placed, pool)
        moments = BlockMoments(summer, width, rows)
    else:
        rows = StreamedRows(step.connection, columns, placed, blocks)
        moments = BlockMoments(summer, width, _streamed_moments(step, rows, summer))
    by_rows, headline, power = query(
        "SELECT $by_rows, if($has_thresholds, NULL, $headline), ($judge).power"
    ).fetchall()[0]
    ranking = _ranking(step, rows, splits) if by_rows and classes == 2 and isinstance(rows, HeldRows) else None
    return Workbench(columns, rows, moments, pool, sizes, predicts, headline, power, bool(uneven), ranking)


def _ranking(step: Session, rows: HeldRows, splits: dict[int, Split]) -> Ranking | None:
    """SQL keeps the cases that need more than each inner split's own score: thresholds, and a class without rows."""
    found = step.connection.execute(
        """SELECT $headline, class FROM classes
           WHERE is_positive AND ($judge).basis = 'ranks' AND NOT $has_thresholds AND NOT $has_tiny_splits"""
    ).fetchall()
    tests = (tested(rows, split) for split in splits.values() if split.purpose == "inner")
    if found and all(np.bincount(rows.all.y[at].astype(int), weights, 2).all() for at, weights in tests):
        return Ranking(*found[0])
    return None


def _streamed_moments(step: Session, rows: StreamedRows, summer: Summer) -> dict[int, Moments]:
    if not (passes := step.shared.get("spread_passes")):
        return summer.by_block(rows)
    parts = defaultdict(list)
    for shard in passes.each_shard(partial(_shard_moments, summer, rows.query, rows.columns, rows.placed)):
        for block, moments in shard.items():
            parts[block].append(moments)
    return {block: merged(each) for block, each in parts.items()}


def _shard_moments(
    summer: Summer, query: str, columns: Columns, rows: int, connection: duckdb.DuckDBPyConnection
) -> dict[int, Moments]:
    return summer.by_block(read_blocks(connection, query, columns, rows))


def _describe(bench: Workbench, split: Split, results: Results) -> None:
    prepared, columns = bench.preparation(split), bench.columns
    is_level = np.arange(len(columns.terms)) >= columns.number_count
    _, mean, variance, _ = prepared.forms["y"]
    results.add("split_terms", split.key, 0, mean, 0.0, prepared.weight, variance, np.sqrt(variance), variance > 0)
    shares = prepared.means * is_level
    rest = (prepared.weight, prepared.variances, prepared.scales, prepared.varies)
    results.add("split_terms", split.key, columns.terms, prepared.centres, shares, *rest)
    if split.purpose == "inner":
        return
    seen = np.flatnonzero(prepared.shares)
    results.add("split_classes", split.key, seen, prepared.shares[seen])
    if columns.has_exposure:
        results.add("split_rates", split.key, mean / prepared.forms["exposure"].mean)
    if split.purpose == "outer" and (is_unseen := is_level & (shares == 0)).any():
        tested = bench.moments.of(split.test)
        assert tested is not None
        counts = tested.counts[-len(is_level) :]
        is_unseen &= counts > 0
        results.add("unseen_levels", split.round, columns.terms[is_unseen], counts[is_unseen])


def _store(step: Session, results: Results) -> None:
    for table, columns in results.tables().items():
        names = [f"column{at}" for at in range(len(columns))]
        if table == "stored_predictions":
            items = [*names[:5], f"[{', '.join(names[5:])}]" if names[5:] else "NULL", "NULL"]
        else:
            items = names
        given: dict[str, Any] = dict(zip(names, map(np.ascontiguousarray, columns), strict=True))
        step.append(table, ", ".join(items), given)

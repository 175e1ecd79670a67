"""Fit Python estimators on the splits that SQL made, and hand their predictions back to it."""

from itertools import chain
from typing import Any

import duckdb
import numpy as np

from arcform.cv.estimator_fit import Done, FitError, Indices, Predicted, Rows
from arcform.cv.options.catalog import TREES
from arcform.cv.own_code.estimator_jobs import JobBuilder, list_pending_fits, read_role
from arcform.cv.own_code.estimator_workers import run_fits
from arcform.cv.own_code.fit_memory import count_concurrent_fits
from arcform.cv.own_code.values import with_types
from arcform.engine.session import Session
from arcform.errors import StepError


def fit_estimators(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    step.listener.require_python("it fits a Python estimator")
    step.database.ran_foreign_code = True
    fits = list_pending_fits(step)
    max_worker_count = count_concurrent_fits(step, fits)
    if "rows" not in step.shared:
        step.shared["ids"], step.shared["rows"] = _read_rows(step)
    build_job = JobBuilder(step).build_job
    trees = [fit for fit in fits if fit.settings["estimator"] in TREES]
    others = [fit for fit in fits if fit.settings["estimator"] not in TREES]
    results = chain(
        run_fits(step, build_job, trees, max_worker_count, are_trees=True),
        run_fits(step, build_job, others, max_worker_count),
    )
    try:
        for count, done in enumerate(results, start=1):
            _store(step, done)
            step.listener.update_progress(f"{count:,} of {len(fits):,} fits", count / len(fits))
    except FitError as error:
        raise StepError(str(error)) from error


def _read_rows(step: Session) -> tuple[Indices, Rows]:
    query = step.connection.execute
    features = query("SELECT feature, is_number FROM features ORDER BY feature").fetchall()
    encoded = [f"coalesce({'x' if is_number else 'c'}{feature}::DOUBLE, 'NaN')" for feature, is_number in features]
    ids, y, w, *columns = (
        query(f"SELECT id, y::DOUBLE, w, {', '.join(encoded)} FROM cases ORDER BY id").fetchnumpy().values()
    )
    raw = None
    if any(spec.settings.get("prepare") is False for spec in step.shared["options"].models):
        offered = query("SELECT position, name FROM offered_columns ORDER BY position").fetchall()
        names = {position: name or f"column{position}" for position, name in offered}
        raw = query(f"SELECT {', '.join(f'v{position}' for position in names)} FROM usable ORDER BY id").df()
        categories = {names[at]: dtype for at, dtype in step.shared["source"].category_types.items() if at in names}
        raw = with_types(raw.set_axis(list(names.values()), axis=1), categories)
    matrix = np.column_stack(columns) if columns else np.zeros((len(y), 0))
    exposure = None if step.params["exposure"] is None else read_role(step, "exposure")
    return np.asarray(ids), Rows(
        matrix, raw, np.asarray(y), None if step.params["weight"] is None else np.asarray(w), exposure
    )


def _store(step: Session, done: Done) -> None:
    rows: Rows = step.shared["rows"]
    tested = len(done.test)
    for table, at, part in (("stored", done.test, slice(tested)), ("training", done.sample, slice(tested, None))):
        known = step.shared["ids"][at], np.ones(len(at)) if rows.w is None else rows.w[at], rows.y[at]
        _append(step, table, done.fit, known, done.predicted.take(part))
    for numbers, predicted in done.swapped:
        _append(step, "swapped", done.fit, (numbers, numbers, numbers), predicted)  # SQL knows their w and y
    if done.fitted:
        step.shared.setdefault("kept", {})[done.fit] = done.fitted


def _append(step: Session, table: str, fit: int, known: tuple[Any, ...], predicted: Predicted) -> None:
    columns = dict(zip(("id", "w", "y", "prediction"), (*known, predicted.values), strict=True))
    lists = []
    for letter, matrix in zip("ps", predicted[1:], strict=True):
        each: Any = [] if matrix is None else np.where(np.isnan(matrix), -1, matrix).T.copy()
        columns |= {f"{letter}{at}": column for at, column in enumerate(each)}
        lists.append("NULL" if matrix is None else f"[*COLUMNS('^{letter}[0-9]+$')]")
    if len(predicted.values):
        step.append(f"{table}_predictions", f"{fit}, id, w, y, prediction, {', '.join(lists)}", columns)

"""Decide where estimators are fitted: here, on threads, in worker processes, or on a cluster."""

import time
from collections.abc import Callable, Iterator
from typing import Any

import joblib
from threadpoolctl import threadpool_limits

from arcform.cv.estimator_fit import Done, Job, Rows, run_job
from arcform.cv.options.catalog import TREES
from arcform.cv.thread_pools import sizes_kept
from arcform.engine.session import Session

JobMaker = Callable[[Any, int], Job]  # from a fit's row, and the threads that it may use

# Worker processes take about this long to start and import their libraries.
_SECONDS_WORTH_WORKERS = 3.0
# An estimator that keeps this share of the cores busy by itself gains nothing from worker processes.
_BUSY_SHARE = 0.7


def run_fits(
    step: Session, make_job: JobMaker, fits: list[Any], max_worker_count: int, are_trees: bool = False
) -> Iterator[Done]:
    """Fit one at a time while the rest looks quick, and otherwise side by side. Trees always let go of the GIL."""
    rows = step.shared["rows"]
    step.cleanups.enter_context(sizes_kept())
    if cluster := step.shared.get("cluster"):
        shared = cluster.share(rows)
        for jobs in _batches(make_job, fits, rows, 1):
            yield from cluster.each(run_job, jobs, shared)
        return
    cores = step.connection.execute("SELECT current_setting('threads')").fetchall()[0][0]
    if are_trees and len(fits) > 1:
        workers = min(cores, len(fits), max_worker_count)
        with joblib.parallel_config("threading"):
            yield from _side_by_side(_batches(make_job, fits, rows, cores // workers), rows, workers, None)
        return
    started, cpu_started = time.perf_counter(), time.process_time()
    all_reentrant = all(
        spec.settings["estimator"].startswith(("sklearn.", *TREES))
        for spec in step.shared["options"].models
        if spec.kind == "estimator"
    )
    for at, fit in enumerate(fits):
        left = len(fits) - at
        seconds = time.perf_counter() - started
        workers = min(cores, left, max_worker_count)
        if at and workers > 1 and seconds / at * left > _SECONDS_WORTH_WORKERS:
            threads = cores // workers
            batches = _batches(make_job, fits[at:], rows, threads)
            if time.process_time() - cpu_started < _BUSY_SHARE * cores * seconds:
                with joblib.parallel_config("loky", inner_max_num_threads=threads):
                    yield from _side_by_side(batches, rows, workers, None)
                return
            # Code that fills the cores has let go of the GIL, and whole fits share them better than parts of one do.
            if all_reentrant and left % workers == 0:
                with joblib.parallel_config("threading"), threadpool_limits(threads):
                    yield from _side_by_side(batches, rows, workers, threads)
                return
        yield run_job(make_job(fit, cores), rows, cores if step.database.threads else None)


def _batches(make_job: JobMaker, fits: list[Any], rows: Rows, threads: int) -> Iterator[list[Job]]:
    """Lists, since joblib would draw on a generator from another thread, which must not touch the connection."""
    size = max(16, 20_000_000 // len(rows.y))  # each job holds its rows' positions
    for first in range(0, len(fits), size):
        yield [make_job(each, threads) for each in fits[first : first + size]]


def _side_by_side(batches: Iterator[list[Job]], rows: Rows, workers: int, threads: int | None) -> Iterator[Done]:
    with joblib.Parallel(workers, return_as="generator", batch_size=1) as parallel:
        for jobs in batches:
            yield from parallel(joblib.delayed(run_job)(job, rows, threads) for job in jobs)

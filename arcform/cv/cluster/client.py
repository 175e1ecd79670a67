"""Start or join a Dask cluster, and hand it tasks."""

import logging
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from typing import Any

from arcform.engine.session import Session
from arcform.errors import StepError, UsageError, needs_extra

_CONNECT_SECONDS = 5
_WORKER_SECONDS = 30


class Cluster:
    def __init__(self, step: Session, address: str) -> None:
        with needs_extra("cluster", "--cluster"):
            import distributed
        step.listener.require_python("it runs on a cluster")
        step.database.ran_foreign_code = True
        self.step = step
        self.dask: Any = distributed
        scheduler: Any = address
        if address == "local":
            cores = step.connection.execute("SELECT current_setting('threads')").fetchall()[0][0]
            step.cleanups.enter_context(_without_main_script())
            scheduler = step.cleanups.enter_context(
                self.dask.LocalCluster(
                    host="127.0.0.1",
                    dashboard_address="127.0.0.1:0",
                    n_workers=cores,
                    threads_per_worker=1,
                    silence_logs=logging.ERROR,
                    local_directory=str(step.database.scratch / "dask"),
                )
            )
        try:
            self.client = step.cleanups.enter_context(self.dask.Client(scheduler, timeout=_CONNECT_SECONDS))
        except (OSError, ValueError) as error:
            advice = "Start one with `dask scheduler`, check the address, or use --cluster local."
            raise UsageError(f"no Dask scheduler answers at {address}. {advice}") from error
        self._wait_for_a_worker()

    def _wait_for_a_worker(self) -> None:
        try:
            self.client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError as error:
            raise StepError("the cluster has no workers. Start some with `dask worker ADDRESS`.") from error

    def share(self, value: Any) -> Any:
        """A value that every task needs. As a task's result it comes back after a worker dies, unlike a scatter."""
        return self.client.submit(_itself, [value], pure=False)

    def each(self, function: Callable[[Any, Any], Any], items: Sequence[Any], shared: Any) -> Iterator[Any]:
        """function(item, shared value) for each item, in order. Dask reruns what a dead worker had."""
        futures = [self.client.submit(_call, function, [item], shared, pure=False) for item in items]
        for future in futures:
            while not future.done():
                try:
                    self.dask.wait(future, timeout=1)
                except TimeoutError:
                    self._wait_for_a_worker()
            yield future.result()


@contextmanager
def _without_main_script() -> Iterator[None]:
    """A new worker would run the caller's script again, and start a cluster of its own, unless that had a guard."""
    main = sys.modules["__main__"]
    spec, main.__spec__ = getattr(main, "__spec__", None), ModuleSpec("__main__", None)
    try:
        yield
    finally:
        main.__spec__ = spec


def _itself(boxed: list[Any]) -> Any:
    return boxed[0]


def _call(function: Callable[[Any, Any], Any], boxed: list[Any], shared: Any) -> Any:
    return function(boxed[0], shared)

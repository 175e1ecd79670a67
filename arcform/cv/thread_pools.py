"""BLAS's thread pools belong to the process. Runs that overlap would each restore another's limit, so the last does."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from threadpoolctl import threadpool_limits

_lock = threading.Lock()
_originals: list[Any] = []
_users = 0


@contextmanager
def sizes_kept() -> Iterator[None]:
    global _users
    with _lock:
        _originals.append(threadpool_limits(None))  # a later one may know of more libraries
        _users += 1
    try:
        yield
    finally:
        with _lock:
            _users -= 1
            while _originals and not _users:
                _originals.pop().restore_original_limits()

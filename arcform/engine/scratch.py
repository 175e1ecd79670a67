"""A run's temporary directory. A killed run cannot remove its own, so the next run does."""

import atexit
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

_PREFIX, _LOCK_NAME = "arcform-run-", ".lock"


class ScratchDirectory:
    def __init__(self) -> None:
        self.path = Path(tempfile.mkdtemp(prefix=_PREFIX))
        # Not when this object is collected: a caller's relation may outlive it, and still spill there.
        atexit.register(self.remove)
        self._lock = _try_lock(self.path / "new", os.O_CREAT)
        if self._lock is not None:
            (self.path / "new").rename(self.path / _LOCK_NAME)  # no other run sees the file before it is locked
            for directory in self.path.parent.glob(f"{_PREFIX}*"):
                if not directory.is_symlink() and (lock := _try_lock(directory / _LOCK_NAME)) is not None:
                    shutil.rmtree(directory, ignore_errors=True)
                    os.close(lock)

    def remove(self) -> None:
        shutil.rmtree(self.path, ignore_errors=True)
        atexit.unregister(self.remove)
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None


def _try_lock(path: Path, flags: int = 0) -> int | None:
    """A descriptor that holds the lock until its process ends. None if it is held, or cannot be taken."""
    if sys.platform != "win32":
        import fcntl

        with suppress(OSError):
            descriptor = os.open(path, os.O_RDWR | os.O_NOFOLLOW | flags, 0o600)
            with suppress(OSError):
                if os.fstat(descriptor).st_uid == os.getuid():
                    fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    return descriptor
            os.close(descriptor)
    return None

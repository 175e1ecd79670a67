"""Tell whether files are as they were, mostly without reading them."""

import glob
import hashlib
import os
from pathlib import Path
from typing import Any

Stamp = list[Any]  # size, the times of its last write and of its last change of any kind, and a hash or None

# A file up to this size is still the same if it was only touched, or written again alike.
_HASHED_BYTES = 16_000_000


def list_matches(pattern: str) -> list[Path]:
    """The files that a name, a glob or a directory stands for."""
    pattern = os.path.expanduser(pattern)  # noqa: PTH111
    found = {pattern, *glob.glob(pattern, recursive=True, include_hidden=True)}  # noqa: PTH207
    paths = [Path(each).absolute() for each in found if os.path.exists(each)]  # noqa: PTH110
    return sorted(
        file for path in paths for file in (path.rglob("*") if path.is_dir() else [path]) if not file.is_dir()
    )


def read_stamp(file: Path | int, will_move: bool = False) -> Stamp:
    """Of a path or a descriptor."""
    status = os.stat(file)  # noqa: PTH116
    content = _hash_file(file) if status.st_size <= _HASHED_BYTES else None
    return [status.st_size, status.st_mtime_ns, None if will_move else status.st_ctime_ns, content]


def is_unchanged(path: Path, stamp: Stamp) -> bool:
    size, written, changed, content = stamp
    try:
        status = path.stat()
        if (status.st_size, status.st_mtime_ns) == (size, written) and changed in (status.st_ctime_ns, content):
            return True
        return status.st_size == size and content is not None and _hash_file(path) == content
    except OSError:
        return False


def _hash_file(file: Path | int) -> str:
    path = Path(f"/proc/self/fd/{file}") if isinstance(file, int) else file
    return hashlib.sha256(path.read_bytes()).hexdigest()[:24]

"""The entry point of the `arcform` process."""

import atexit
import ctypes
import gc
import os
import sys
from contextlib import suppress

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # from malloc.h


def _keep_freed_memory() -> None:
    """glibc hands each freed array back to the system, and the next one then costs a fault for every page."""
    if sys.platform == "linux" and hasattr(library := ctypes.CDLL(None), "mallopt"):
        library.mallopt(_TRIM_THRESHOLD, 32 << 20)
        library.mallopt(_MMAP_THRESHOLD, 8 << 20)


def script() -> None:
    """Run the command, and leave without freeing memory piece by piece, which can take a tenth of a run."""
    gc.disable()  # while importing, which makes no garbage
    from arcform import cli
    from arcform.engine import database

    gc.freeze()
    gc.set_threshold(50_000)  # a run makes little garbage, and NumPy's import many objects
    gc.enable()
    _keep_freed_memory()
    database.Database.left_to_exit = []
    try:
        cli.main(prog_name="arcform", windows_expand_args=False)  # a glob is ours to expand
    except SystemExit as stop:
        if not database.Database.left_to_exit:
            raise
        atexit._run_exitfuncs()
        for stream in (sys.stdout, sys.stderr):
            with suppress(OSError, ValueError):
                stream.flush()
        os._exit(stop.code if isinstance(stop.code, int) else 1)


if __name__ == "__main__":
    script()

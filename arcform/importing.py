"""Import modules on another core while DuckDB, which lets go of the GIL, is at work."""

import importlib
import threading


def imported_ahead(*modules: str) -> threading.Thread:
    loading = threading.Thread(target=lambda: list(map(importlib.import_module, modules)))
    loading.start()
    return loading

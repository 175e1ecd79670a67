"""A resource is anything that one step writes and another reads.

Its key is `schema.name` for a table or a view, and `KIND name` for a macro, type, schema, comment or file.
"""

from pathlib import Path
from typing import Protocol

import duckdb

from arcform.lineage.duckdb_log import DuckDBLog


class OpenDatabase(Protocol):
    """What this package needs of a run's database."""

    name: str
    path: Path | None
    scratch: Path
    root: duckdb.DuckDBPyConnection
    connection: duckdb.DuckDBPyConnection
    log: DuckDBLog
    is_locked: bool
    owns_process: bool
    last_written: int | None
    closes_at: int | None


def split_key(key: str) -> tuple[str, str]:
    """Return the resource's kind and name. The kind of a table or a view is `relation`."""
    kind, space, name = key.partition(" ")
    return (kind, name) if space and kind in ("macro", "type", "schema", "comment", "file") else ("relation", key)


def get_bare_name(key: str) -> str:
    """The identifier by which a statement names the resource."""
    return split_key(key)[1].rpartition(".")[2]

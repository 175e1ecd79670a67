"""DuckDB's own log of the files that it opened and the queries that it ran."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import duckdb

from arcform.quoting import literal

_OPENED_FILES = """SELECT DISTINCT message ->> 'path' FROM duckdb_logs
                   WHERE type = 'FileSystem' AND contains(message, '"op":"OPEN"')"""
# Constants are dropped, so that a loop of single-row statements counts as one statement.
_QUERIES = r"""
    SELECT regexp_replace(CASE WHEN regexp_matches(message, '(?i)\bfrom\b') THEN message
                               ELSE regexp_replace(message, '(?is)\bvalues\s*\(.*', 'VALUES (0)') END,
                          '([\s=<>(,])\d+\b', '\1 0', 'g') AS query
    FROM duckdb_logs WHERE type = 'QueryLog' GROUP BY ALL ORDER BY min(query_id)"""


class DuckDBLog:
    def __init__(self, connection: duckdb.DuckDBPyConnection, on_configure: Callable[[], None]) -> None:
        self._connection, self._on_configure = connection, on_configure
        self._types: list[str] = []
        self._earlier_files: set[Path] = set()

    def enable_file_log(self) -> None:
        if "FileSystem" not in self._types:
            self._configure([*self._types, "FileSystem"])

    def list_recent_files(self) -> set[Path]:
        """The files opened since the last `truncate`."""
        rows = self._connection.execute(_OPENED_FILES).fetchall() if "FileSystem" in self._types else []
        return {Path(path).resolve() for (path,) in rows}

    def iterate_opened_files(self) -> Iterator[Path]:
        """Every file opened since `enable_file_log`. The log is read only if the iterator is."""
        yield from self._earlier_files | self.list_recent_files()

    def truncate(self) -> None:
        self._earlier_files |= self.list_recent_files()
        self._connection.execute("CALL truncate_duckdb_logs()").fetchall()

    @contextmanager
    def capture_queries(self, queries: list[str]) -> Iterator[None]:
        """Append the distinct queries of the block to `queries`, from any cursor, even if the block raises."""
        previous_types = self._types
        self._configure([*previous_types, "QueryLog"])
        try:
            yield
        finally:
            with suppress(duckdb.Error):  # the block may have locked the settings, or invalidated the database
                self._configure(previous_types)
                queries += [query for (query,) in self._connection.execute(_QUERIES).fetchall()]
                self.truncate()

    def _configure(self, types: list[str]) -> None:
        self._types = types
        call = f"enable_logging({literal(types)}, storage = 'memory')" if types else "disable_logging()"
        self._connection.execute(f"CALL {call}").fetchall()
        self._on_configure()

"""Put DuckDB's settings back as they were. Neither ROLLBACK nor closing a connection does."""

from collections.abc import Callable

import duckdb

from arcform.quoting import identifier, literal

Settings = dict[str, str | None]

_DEFAULT_SPILL_LIMIT = "90% of available disk space"


def read_settings(connection: duckdb.DuckDBPyConnection) -> Settings:
    """Without the search path, which whoever moves it puts back."""
    query = "SELECT name, value FROM duckdb_settings() WHERE name NOT IN ('schema', 'search_path')"
    return dict(connection.execute(query).fetchall())


def restore_settings(
    connection: duckdb.DuckDBPyConnection, before: Settings, run: Callable[[str], object], scope: str = ""
) -> None:
    """RESET comes first, since a value's text can be rounded. A script may have named another scope than the usual."""
    for template in (f"RESET {scope} {{0}}", f"SET {scope} {{0}} = {{1}}", "SET SESSION {0} = {1}"):
        changed = [name for name, value in read_settings(connection).items() if before.get(name, value) != value]
        if not changed:
            return
        for name in changed:
            run(template.format(identifier(name), literal(before[name])))
        # The default limit on spilling becomes a size at the first spill, and no SET takes its description.
        before = {name: value for name, value in before.items() if value != _DEFAULT_SPILL_LIMIT}

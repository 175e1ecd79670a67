"""Write tables to files."""

from pathlib import Path

import duckdb

from arcform.errors import UsageError, short_path
from arcform.quoting import identifier, literal

_FORMATS = {
    ".csv": "FORMAT csv, HEADER",
    ".csv.gz": "FORMAT csv, HEADER, COMPRESSION gzip",
    ".parquet": "FORMAT parquet",
    ".json": "FORMAT json, ARRAY",
}
_FORMULA_STARTS = "=+-@\t\r"
_COUNTER = "arcform_guarded"


def _ending(destination: Path) -> str:
    return next((ending for ending in _FORMATS if destination.name.lower().endswith(ending)), "")


def check_format(destination: Path) -> None:
    if not _ending(destination):
        raise UsageError(f"cannot write {short_path(destination)}: end its name in {' or '.join(_FORMATS)}.")


def write_table(connection: duckdb.DuckDBPyConnection, table: str, destination: Path, exact: bool) -> int:
    """Gives the number of cells that were guarded. A sequence counts them, so that a view is read only once."""
    connection.execute(f"CREATE OR REPLACE TEMP SEQUENCE {_COUNTER} MINVALUE 0 START 0")
    connection.execute(copy_statement(connection, table, destination, exact, counting=True)).fetchall()
    guarded: int = connection.execute(f"SELECT nextval('{_COUNTER}')").fetchall()[0][0]
    return guarded + sum(
        name.startswith(tuple(_FORMULA_STARTS)) for name, _ in _guarded(connection, table, destination, exact)
    )


def copy_statement(
    connection: duckdb.DuckDBPyConnection, table: str, destination: Path, exact: bool, counting: bool = False
) -> str:
    """The COPY that writes a table in the format that the destination is named for."""
    columns = [_without_formulas(*column, counting) for column in _guarded(connection, table, destination, exact)]
    options = _FORMATS[_ending(destination)]
    return f"COPY (SELECT {', '.join(columns) or '*'} FROM {table}) TO {literal(destination)} ({options})"


def _guarded(
    connection: duckdb.DuckDBPyConnection, table: str, destination: Path, exact: bool
) -> list[tuple[str, str]]:
    if exact or not _ending(destination).startswith(".csv"):
        return []
    return [(name, kind) for name, kind, *_ in connection.execute(f"DESCRIBE FROM {table}").fetchall()]


def _without_formulas(name: str, kind: str, counting: bool) -> str:
    """A leading apostrophe makes a spreadsheet show text that it would otherwise run."""
    value = identifier(name)
    if kind == "VARCHAR" or kind.startswith("ENUM"):
        text = f"{value}::VARCHAR"
        # Not IN: DuckDB turns a long IN into a join, and then writes the rows out of order.
        runs = f"contains({literal(_FORMULA_STARTS)}, left({text}, 1)) AND {text} <> ''"
        is_number = rf"regexp_full_match({text}, '[-+](\d+\.?\d*|\.\d+)([eE][-+]?\d+)?')"
        guard = f"if(nextval('{_COUNTER}') >= 0, '''', NULL)" if counting else "''''"
        value = f"CASE WHEN {runs} AND NOT {is_number} THEN {guard} || {text} ELSE {text} END"
    header = "'" + name if name.startswith(tuple(_FORMULA_STARTS)) else name
    return f"{value} AS {identifier(header)}"

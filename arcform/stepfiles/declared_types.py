"""The columns of the tables that steps make, as far as their SQL says without any data."""

import re
from collections.abc import Iterable
from contextlib import suppress

import duckdb

from arcform.parsing import closed_connection
from arcform.quoting import identifier, table_name
from arcform.stepfiles.outline import Outline
from arcform.stepfiles.table_use import TableUse


def find_column_types(outlines: Iterable[Outline], tables: Iterable[str]) -> dict[str, dict[str, str]]:
    """Each table's columns and types. A table whose statement needs a file or a param is left out."""
    types = {}
    with closed_connection() as connection:
        for use in (use for outline in outlines for use in outline.uses):
            if (use.kind and "pivot" not in use.mentions) or use.words.startswith("alter "):
                _define_without_rows(connection, use)
        for table in tables:
            with suppress(duckdb.Error):
                relation = connection.sql(f"FROM {table_name(table)}")
                columns = zip(relation.columns, relation.types, strict=True)
                types[table] = {name: str(column_type) for name, column_type in columns}
    return types


def _define_without_rows(connection: duckdb.DuckDBPyConnection, use: TableUse) -> None:
    has_query = use.kind == "table" and re.match(
        r"create (\w+ )*?table (if not exists )?\S+ (\( [^()]*\) )?as ", use.words
    )
    try:
        connection.execute(use.source.decode() + "\nWITH NO DATA" * bool(has_query))
    except duckdb.Error:
        for name in filter(None, [use.made, *use.changed]):  # an earlier definition would be outdated
            with suppress(duckdb.Error):
                connection.execute(f"DROP TABLE IF EXISTS {'.'.join(map(identifier, name))}")

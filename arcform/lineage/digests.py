"""Hash a table's rows so that distinct values differ. DuckDB's `hash` follows SQL equality, which is coarser."""

import re

import duckdb

from arcform.quoting import identifier

_EXACTLY_HASHED = re.compile(
    r"BOOLEAN|U?(TINY|SMALL|BIG)INT|U?INTEGER|DATE|BLOB|TIMESTAMP( WITH TIME ZONE|_\w+)?|DECIMAL\((\d|1[0-8]),\d+\)"
)


def hash_rows(connection: duckdb.DuckDBPyConnection, table: str) -> tuple[int, str]:
    """Return the row count, and a text that changes with the types, the values and the order of the rows."""
    relation = connection.sql(f"FROM {table}")
    types = list(map(str, relation.types))
    columns = ", ".join(f"{identifier(name)} AS c{index}" for index, name in enumerate(relation.columns))
    inputs = ", ".join(_build_hash_input(f"c{index}", column_type) for index, column_type in enumerate(types))
    query = f"""SELECT count(*), sum(hash(hash(row_index, {inputs})))
                FROM (SELECT row_number() OVER () AS row_index, {columns} FROM {table})"""
    ((row_count, total),) = connection.execute(query).fetchall()
    return row_count, f"{types}{total}"


def _build_hash_input(column: str, column_type: str) -> str:
    if _EXACTLY_HASHED.fullmatch(column_type):
        return column
    if column_type in ("DOUBLE", "FLOAT"):
        return f"{column}, signbit({column})"
    text = f"encode({column}::VARCHAR)"  # a BLOB has no collation
    if column_type == "VARIANT":
        return f"{text}, variant_typeof({column}), encode({column}::JSON::VARCHAR)"
    # The text of these omits the tag or the type of each value.
    return f"{text}, encode({column}::JSON::VARCHAR)" if re.search(r"\b(UNION|VARIANT)\b", column_type) else text

"""What a worker does: one pass over one Parquet file, by the scripts' own SQL, in a DuckDB of its own."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb

from arcform.engine.database import Database
from arcform.quoting import exact_path, identifier, literal


@dataclass
class Pass:
    work: Callable[[duckdb.DuckDBPyConnection], Any]
    variables: list[str]
    tables: dict[str, bytes]  # the small tables that it reads, as Parquet
    definitions: list[str]


def table_bytes(connection: duckdb.DuckDBPyConnection, table: str) -> bytes:
    """Parquet would round a HUGEINT to a double, and sums of fingerprints must stay exact."""
    described = connection.execute(f"DESCRIBE {table}").fetchall()
    columns = [
        f"{identifier(name)}{'::DECIMAL(38)' if kind == 'HUGEINT' else ''} AS {identifier(name)}"
        for name, kind, *_ in described
    ]
    with tempfile.TemporaryDirectory(prefix="arcform-") as folder:
        path = Path(folder, "table.parquet")
        connection.execute(f"COPY (SELECT {', '.join(columns)} FROM {table}) TO {literal(path)}").fetchall()
        return path.read_bytes()


def made_table(table: str, sql: str, connection: duckdb.DuckDBPyConnection) -> bytes:
    connection.execute(sql).fetchall()
    return table_bytes(connection, table)


def run_pass(source_query: str, job: Pass) -> Any:
    database = Database(None, threads=1)
    try:
        connection = database.connection
        connection.execute(";".join([*job.variables, f"CREATE VIEW source AS {source_query}"]))
        for name, content in job.tables.items():
            path = database.scratch / f"{name}.parquet"
            path.write_bytes(content)
            connection.execute(f"CREATE TABLE {name} AS FROM read_parquet({literal(exact_path(path))})")
        for definition in job.definitions:
            connection.execute(definition)
        return job.work(connection)
    finally:
        database.close()

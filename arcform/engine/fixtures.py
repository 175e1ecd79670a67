"""proof.given: files that stand in for tables."""

import re

import duckdb

from arcform.engine.scripts import translate_errors
from arcform.engine.session import Session
from arcform.errors import StepError, short_path, suggest
from arcform.quoting import exact_path, identifier, literal, table_name
from arcform.stepfiles.params import Fixture

_CSV_OPTIONS = "header = true, skip = 0, comment = '', sample_size = -1, hive_partitioning = false"


def load_fixture(session: Session, table: str, fixture: Fixture) -> None:
    path, location = fixture.path, fixture.location
    session.inputs.paths.add(path)
    if schema := table.rpartition(".")[0]:
        session.run(f"CREATE SCHEMA IF NOT EXISTS {identifier(schema)}", location)
    query = "FROM duckdb_views() WHERE lower(schema_name || '.' || view_name) IN (lower($1), 'main.' || lower($1))"
    if session.connection.execute(query, [table]).fetchall():
        session.run(f"DROP VIEW {table_name(table)}", location)
    create = f"CREATE OR REPLACE TABLE {table_name(table)}"
    if path.suffix.lower() == ".sql":
        session.keep_query(path, create)
    elif path.suffix.lower() in (".csv", ".tsv"):
        with translate_errors(location):
            session.run(f"{create} AS FROM {_build_csv_reader(session, fixture)}", location)
    else:
        session.run(f"{create} AS FROM {literal(exact_path(path))}", location)
    if fixture.stated_types or fixture.real_types:
        _conform_columns(session, table, fixture)


def _build_csv_reader(session: Session, fixture: Fixture) -> str:
    """A column of a known type is read as text, so that `1.10` and `no` reach it as typed."""
    reader = f"read_csv({literal(exact_path(fixture.path))}, {_CSV_OPTIONS}"
    stated, real = _fold_names(fixture.stated_types), _fold_names(fixture.real_types)
    types = {}
    for name in session.connection.sql(f"FROM {reader})").columns if stated or real else []:
        if name.lower() in stated:
            types[name] = "VARCHAR"
        elif column_type := real.get(name.lower()):
            # The real type may come from a constant or a sample, and be too narrow for the fixture's values.
            text, value = identifier(name), f"TRY_CAST({identifier(name)} AS {column_type})"
            is_lost = f"{value} IS NULL"
            if re.fullmatch(r"\w*INT(EGER)?|DECIMAL\(.*?\)", column_type):
                is_lost += f" OR {value}::DOUBLE <> TRY_CAST({text} AS DOUBLE)"
            elif column_type == "DATE":
                is_lost += f" OR {value} <> TRY_CAST({text} AS TIMESTAMP)"
            query = f"FROM {reader}, all_varchar = true) WHERE {text} IS NOT NULL AND ({is_lost})"
            types |= {} if session.connection.execute(query).fetchall() else {name: column_type}
    return f"{reader}, types = {literal(types)})" if types else f"{reader})"


def _conform_columns(session: Session, table: str, fixture: Fixture) -> None:
    """Cast the stated columns, and add those that the file lacks as NULL."""
    with translate_errors(fixture.location):
        present = {name.lower(): name for name in session.connection.sql(f"FROM {table_name(table)}").columns}
    stated = _fold_names(fixture.stated_types)
    items = {key: identifier(name) for key, name in present.items()}
    for name, column_type in [*fixture.real_types.items(), *fixture.stated_types.items()]:
        if (key := name.lower()) not in present or key in stated:
            value = identifier(present[key]) if key in present else "NULL"
            items[key] = f"CAST({value} AS {column_type}) AS {identifier(present.get(key, name))}"
    order = dict.fromkeys([*_fold_names(fixture.real_types), *items])
    select = f"SELECT {', '.join(items[key] for key in order)} FROM {table_name(table)}"
    session.run(f"CREATE OR REPLACE TABLE {table_name(table)} AS {select}", fixture.location)


def _fold_names(types: dict[str, str]) -> dict[str, str]:
    return {name.lower(): column_type for name, column_type in types.items()}


def build_unread_error(connection: duckdb.DuckDBPyConnection, table: str, fixture: Fixture) -> StepError:
    others = [name for (name,) in connection.execute("SHOW TABLES").fetchall() if name.lower() != table.lower()]
    hint = suggest(table, others) if others else "Correct its name, or remove it."
    message = f"`given` loads {short_path(fixture.path)} as {table}, which this proof never reads. {hint}"
    return StepError(message, fixture.location)

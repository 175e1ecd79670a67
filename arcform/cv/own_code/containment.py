"""Run a user's scripts in the middle of ours, so that nothing they set or define reaches the statistics."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from arcform.engine.session import Session
from arcform.engine.settings import read_settings, restore_settings
from arcform.errors import UsageError
from arcform.files import SHIPPED, read_text
from arcform.quoting import identifier, literal

SCHEMA = "arcform_script"


@contextmanager
def contained(step: Session, scripts: list[Path], search_path: str) -> Iterator[str]:
    """Gives our own schema's name. Afterwards variables, settings and temporary objects are as they were."""
    changes = {change.kind for script in scripts for each in step.statements(script) if (change := each.change)}
    settings = read_settings(step.connection) if "setting" in changes else None
    variables, objects = _variables(step), made_objects(step, "macro" in changes)
    kept = ", ".join(f"{literal(name)}: getvariable({literal(name)})" for name in variables)
    store = f"arcform_variables_{len(variables)}"  # an outer one is among the variables, so the names differ
    step.run(f"SET VARIABLE {store} = {{{kept}}}")
    with step.using_schema(search_path) as workspace:
        yield workspace
        drop(step, made_objects(step, "macro" in changes) - objects)
    if "macro" in changes:
        home = identifier(step.connection.execute("SELECT current_database()").fetchall()[0][0])
        drop(step, {("MACRO", f"{home}.main.{identifier(name)}") for name in _hiding_macros(step)})
    if settings:
        restore_settings(step.connection, settings, step.run)
    now = _variables(step)
    for name in variables:
        if now.get(name) != variables[name]:
            step.run(f"SET VARIABLE {identifier(name)} = getvariable('{store}')[{literal(name)}]")
    step.run("".join(f"RESET VARIABLE {identifier(name)};" for name in now.keys() - variables.keys()))


@contextmanager
def own_schema(step: Session, scripts: list[Path]) -> Iterator[str]:
    """Contained, and in a schema that goes with them, so that one split's tables never reach another."""
    step.run(f"CREATE SCHEMA {SCHEMA}")
    with contained(step, scripts, f"{SCHEMA},main") as workspace:
        yield workspace
    step.drop_schema(SCHEMA)


def refuse_hiding_macros(step: Session) -> None:
    if step.database.has_history and (names := _hiding_macros(step)):
        raise UsageError(
            f"the database has a macro {names[0]}, which hides the DuckDB function that arcform needs. Rename it."
        )


def _hiding_macros(step: Session) -> list[str]:
    """Inside a view, a macro in `main` comes before the function of its name, whatever the search path says."""
    names = step.connection.execute(
        """SELECT lower(function_name) AS name FROM duckdb_functions() GROUP BY name
           HAVING bool_or(internal) AND bool_or(function_type = 'macro' AND database_name = current_database()
                                                AND schema_name = 'main' AND NOT internal)"""
    ).fetchall()
    ours = "".join(map(read_text, (SHIPPED / "sql").rglob("*.sql"))) if names else ""
    return [name for (name,) in names if not name.isidentifier() or re.search(rf"\b{name}\(", ours)]


def _variables(step: Session) -> dict[str, tuple[str, str]]:
    query = "SELECT name, value, type FROM duckdb_variables()"
    return {name.lower(): (value, kind) for name, value, kind in step.connection.execute(query).fetchall()}


def made_objects(step: Session, with_macros: bool = False) -> set[tuple[str, str]]:
    """What is temporary or in the scripts' schema, as DROP names it. Listing macros is slow, so it is on request."""
    listings = [
        "SELECT 'TABLE', table_name, database_name, schema_name FROM duckdb_tables()",
        "SELECT 'VIEW', view_name, database_name, schema_name FROM duckdb_views() WHERE NOT internal",
    ]
    if with_macros:
        listings += [
            "SELECT 'TYPE', type_name, database_name, schema_name FROM duckdb_types() WHERE NOT internal",
            """SELECT CASE function_type WHEN 'macro' THEN 'MACRO' ELSE 'MACRO TABLE' END, function_name,
                      database_name, schema_name FROM duckdb_functions() WHERE NOT internal""",
        ]
    return {
        (kind, f"{'temp' if database == 'temp' else SCHEMA}.{identifier(name)}")
        for kind, name, database, schema in step.connection.execute(" UNION ALL ".join(listings)).fetchall()
        if database == "temp" or schema == SCHEMA
    }


def drop(step: Session, objects: set[tuple[str, str]]) -> None:
    """Types go last, since tables depend on them."""
    ordered = sorted(objects, key=lambda each: (each[0] == "TYPE", each))
    step.run("".join(f"DROP {kind} IF EXISTS {name} CASCADE;" for kind, name in ordered))

"""A view reads a variable anew each time, and variables end with their step. So a stored view gets their values."""

import re
from collections.abc import Callable

import duckdb

from arcform.engine.database import Database
from arcform.errors import StepError
from arcform.parsing import tokens
from arcform.quoting import identifier, literal
from arcform.redaction import Secrets

_VIEWS = """SELECT view_oid, database_name, schema_name, view_name, sql FROM duckdb_views()
            WHERE NOT internal AND NOT temporary AND NOT starts_with(schema_name, 'arcform_')"""


def view_ids(connection: duckdb.DuckDBPyConnection) -> set[int]:
    return {row[0] for row in connection.execute(_VIEWS).fetchall()}


def freeze_views(database: Database, earlier: set[int], run: Callable[[str], None], secrets: Secrets) -> None:
    query = database.connection.execute
    for oid, *name, sql in query(_VIEWS).fetchall():
        if oid in earlier:
            continue
        frozen = _with_values(database.connection, sql)
        called = {text.lower().strip('"') for text in re.findall(r'("[^"]+"|\w+)\(', frozen)}
        if culprits := sorted(called & {"getvariable", *_macros_that_read_variables(database)} if called else []):
            raise StepError(
                f"the view {name[-1]} reads a variable through {culprits[0]}(), so later steps would get other rows. "
                "Make it a table or a TEMP view, or pass the value as an argument."
            )
        if frozen != sql and secrets.hide(frozen) != frozen:
            raise StepError(f"the view {name[-1]} would keep a secret in the database. Make it a table or a TEMP view.")
        if frozen != sql:
            body = _after_name(frozen)
            run(f"CREATE OR REPLACE VIEW {'.'.join(map(identifier, name))} {body}")


def _with_values(connection: duckdb.DuckDBPyConnection, sql: str) -> str:
    source, found = sql.encode(), tokens(sql)
    texts = [text for _, text, _ in found]
    for at in reversed(range(len(found) - 1)):
        if texts[at].endswith("$") and found[at][2] == duckdb.token_type.operator:
            start, last, name = found[at + 1][0] - 1, at + 1, literal(texts[at + 1].strip('"'))
        elif texts[at].lower() == "getvariable" and texts[at + 2].startswith("'") and texts[at + 3] == ")":
            start, last, name = found[at][0], at + 3, texts[at + 2]
        else:
            continue
        value, kind = connection.execute(
            f"SELECT v::VARCHAR, typeof(v) FROM (SELECT getvariable({name}) AS v)"
        ).fetchall()[0]
        constant = "NULL" if kind == '"NULL"' else f"CAST({literal(value)} AS {kind})"
        source = source[:start] + constant.encode() + source[found[last][0] + len(texts[last].encode()) :]
    return source.decode()


def _after_name(sql: str) -> str:
    start = next(start for start, text, _ in tokens(sql) if text.upper() in ("AS", "("))
    return sql.encode()[start:].decode()


def _macros_that_read_variables(database: Database) -> set[str]:
    """Directly, or through each other. Listing macros is slow, so the list is kept until a step makes one."""
    if database.macros is None:
        query = "SELECT lower(function_name), lower(macro_definition) FROM duckdb_functions() WHERE NOT internal"
        database.macros = database.connection.execute(query).fetchall()
    names = {"getvariable"}
    while more := {
        name for name, body in database.macros if name not in names and names & set(re.findall(r"\w+", body or ""))
    }:
        names |= more
    return names

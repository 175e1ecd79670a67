"""Parse the SQL of a step that no proof runs."""

from collections.abc import Iterator

import duckdb

from arcform.engine.database import Database
from arcform.engine.scripts import Script, split
from arcform.errors import ArcformError, SourceLocation, SqlError, UsageError
from arcform.files import SHIPPED, read_text
from arcform.stepfiles.step_files import Step, list_script_names


def find_syntax_errors(steps: list[Step]) -> dict[Step, ArcformError]:
    """The first error of each step that has one."""
    if not steps:
        return {}
    database = Database(None)
    try:
        connection = database.fresh_connection()
        return {step: error for step in steps if (error := _find_syntax_error(connection, step))}
    finally:
        database.close()


def _find_syntax_error(connection: duckdb.DuckDBPyConnection, step: Step) -> ArcformError | None:
    try:
        for script in _read_scripts(step):
            try:
                split(connection, script)
            except SqlError as error:
                # DuckDB expands PRAGMA and IMPORT as it parses, which fails without the run's tables and files.
                if isinstance(error.__cause__, duckdb.ParserException):
                    return error
    except UsageError as error:
        return error
    return None


def _read_scripts(step: Step) -> Iterator[Script]:
    """All but the shipped scripts, and those whose path holds a param."""
    for owner in (each for used in step.chain() for each in (used, *used.all_parts())):
        if owner.path.parent == SHIPPED / "steps":
            continue
        names = list_script_names(owner.file.sql) + list_script_names(owner.file.proof.sql if owner.file.proof else [])
        for table, checks in owner.file.checks.items():
            for check, line in zip(checks, owner.check_lines[table], strict=True):
                if check.script:
                    names.append(check.script)
                elif check.none or check.each:
                    yield Script(
                        check.none or f"SELECT (\n{check.each}\n)", written_at=SourceLocation(owner.path, line)
                    )
        for name in names:
            if "$" not in name and name not in owner.parts:
                yield Script(read_text(owner.beside(name)), owner.beside(name))

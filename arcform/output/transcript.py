"""--emit-sql: write a run as one script that needs nothing but DuckDB."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import duckdb

from arcform import __version__
from arcform.engine.listeners import RunListener
from arcform.engine.outcomes import StepOutcome
from arcform.engine.outputs import copy_statement
from arcform.engine.results import PASSING_TEXT, passing_sql
from arcform.engine.scripts import Statement
from arcform.engine.settings import Settings, read_settings
from arcform.engine.text_tables import cell
from arcform.errors import UsageError, short_path
from arcform.parsing import tokens
from arcform.quoting import identifier, literal
from arcform.redaction import Secrets

_HEADER = f"""\
-- Written by arcform {__version__}. Run it in DuckDB 2.0 or later, from the folder where arcform ran.
-- A verdict that fails raises an error. Conditions and loops take the path that they took in that run,
-- and raise an error if the data no longer lead that way.

-- To SQL the next lines are a nested comment. DuckDB's shell reads the middle one, and so stops at the first error.
/* /* */
.bail on
-- */"""

_LEFT_ON_CONNECTION = """
    SELECT 'RESET VARIABLE ', name FROM duckdb_variables()
    UNION ALL SELECT 'DROP VIEW temp.', view_name FROM duckdb_views() WHERE temporary AND NOT internal
    UNION ALL SELECT 'DROP TABLE temp.', table_name FROM duckdb_tables() WHERE temporary
    UNION ALL SELECT DISTINCT if(function_type = 'macro', 'DROP MACRO temp.', 'DROP MACRO TABLE temp.'), function_name
    FROM duckdb_functions() WHERE database_name = 'temp' AND NOT internal"""


class Transcript(RunListener):
    transcribes = True

    def __init__(self) -> None:
        self.parts = [_HEADER]
        self.secrets = Secrets()
        self.last: Statement | None = None
        self.originals: dict[str, str] = {}
        self.leftovers: list[str] = []  # statements that undo what would have ended with the last step's connection
        self.connection: duckdb.DuckDBPyConnection
        self.settings: Settings | None = None

    def text(self) -> str:
        text = "\n\n".join(self.parts) + "\n"
        if any(each.value in text or literal(each.value)[1:-1] in text for each in self.secrets.known):
            raise UsageError(
                "--emit-sql would show a secret, which a script or an output's path holds. Drop the option."
            )
        return text

    def start_run(self, secrets: Secrets) -> None:
        self.secrets = secrets

    def _read_from_environment(self, value: Any) -> str:
        """A value, with each secret in it read when the script runs. DuckDB's shell has getenv."""
        for secret in self.secrets.known if isinstance(value, str) else []:
            if secret.value in value:
                unset = literal(f"set {secret.variable} in the environment")
                read = f"coalesce(nullif(getenv({literal(secret.variable)}), ''), error({unset}))"
                parts = map(self._read_from_environment, value.split(secret.value))
                return read if value == secret.value else f" || {read} || ".join(parts)
        return f"[{', '.join(map(self._read_from_environment, value))}]" if isinstance(value, list) else literal(value)

    def start_step(self, outcome: StepOutcome, connection: duckdb.DuckDBPyConnection) -> None:
        self.connection, self.settings = connection, read_settings(connection)
        self.parts += filter(None, ["\n".join(self.leftovers)])
        self.parts.append(f"-- ==== step {cell(outcome.name)}")

    def bind_variable(self, name: str, value: Any) -> None:
        self.parts.append(f"SET VARIABLE {identifier(name)} = {self._read_from_environment(value)};")

    def start_script(self, script: Path) -> None:
        self.parts.append(f"-- ---- {cell(short_path(script))}")

    def start_statement(self, statement: Statement) -> None:
        self.last = statement
        text = statement.text
        for copy, original in self.originals.items():
            text = text.replace(copy, original)
        self.parts.append(_ended(_standalone(text)))

    def copy_file(self, original: str, copy: str) -> None:
        self.originals[literal(copy)] = literal(original)

    def start_verdict(self, verdict_positions: list[int]) -> None:
        assert self.last is not None
        passes = passing_sql(verdict_positions)
        where = literal(f"{self.last.place() or 'expect'}: verdict failed: ")
        self.parts[-1] = (
            f"WITH arcform_checked AS (\n{_standalone(self.last.text)}\n)\n"
            f"SELECT CASE WHEN bool_and(passes) THEN '{PASSING_TEXT}'\n"
            f"    ELSE error(concat({where}, coalesce(min(shown) FILTER (NOT passes), 'no rows'))) END AS verdict\n"
            f"FROM (SELECT {passes} AS passes, arcform_checked::VARCHAR AS shown FROM arcform_checked);"
        )

    def record_condition(self, condition: str, held: bool) -> None:
        message = literal(f"`{condition}` was {literal(held)} when this script was written. Emit it again.")
        self.parts.append(
            f"SET VARIABLE arcform_path = CASE WHEN coalesce((\n{_standalone(condition)}\n)::BOOLEAN, false)"
            f" <> {literal(held)} THEN error({message}) END;"
        )

    def append_rows(self, table: str, items: str, columns: dict[str, Any]) -> None:
        types = {"b": "BOOLEAN", "f": "DOUBLE"}
        lists = ",\n".join(
            f"unnest({literal(str(values.tolist()))}::{types.get(values.dtype.kind, 'BIGINT')}[]) AS {name}"
            for name, values in columns.items()
        )
        self.parts.append(f"INSERT INTO {table} SELECT {items} FROM (SELECT\n{lists}\n);")

    def write_output(self, table: str, destination: Path, exact: bool) -> None:
        self.parts.append(copy_statement(self.connection, table, destination, exact) + ";")

    def require_python(self, reason: str) -> None:
        raise UsageError(f"--emit-sql cannot write this run: it needs Python, because {reason}. Drop the option.")

    def end_step(self, outcome: StepOutcome) -> None:
        if outcome.error:
            self.parts.append(f"SELECT error({literal(f'the run stopped here: {outcome.error}')});")
        self.leftovers = list(self._leftovers(self.settings)) if self.settings else []
        self.settings = None

    def _leftovers(self, settings: Settings) -> Iterator[str]:
        for name, value in read_settings(self.connection).items():
            if settings.get(name, value) != value:
                yield f"RESET {identifier(name)};"
        yield "RESET search_path;"
        for action, name in self.connection.execute(_LEFT_ON_CONNECTION).fetchall():
            yield f"{action}{identifier(name)};"


def _standalone(sql: str) -> str:
    """Without its semicolon or $names, which DuckDB accepts only in the last statement that it is handed."""
    source = sql.encode()
    for start, text, kind in reversed(tokens(sql)):
        if kind != duckdb.token_type.operator:
            continue
        end = start + len(text.encode())
        if text == ";":
            source = source[:start] + source[end:]
        elif text.endswith("$") and (name := re.match(r"\w+", source[end:].decode())):
            call = f"getvariable({literal(name[0])})"
            source = source[: end - 1] + call.encode() + source[end + len(name[0].encode()) :]
    return source.decode().strip()


def _ended(sql: str) -> str:
    return f"{sql}\n;" if "--" in sql.rpartition("\n")[2] else f"{sql};"

"""Execute one step's SQL, statement by statement, and judge every verdict in it."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import duckdb

from arcform.engine import results, scripts
from arcform.engine.database import Database
from arcform.engine.failures import Failures
from arcform.engine.file_access import FileAccess
from arcform.engine.listeners import RunListener
from arcform.engine.outcomes import StepOutcome
from arcform.engine.outputs import check_format, write_table
from arcform.engine.results import Table
from arcform.engine.rowid import check_rowid_use
from arcform.engine.sandbox import Sandbox
from arcform.engine.scripts import Change, Script, Statement, translate_errors
from arcform.engine.staging import StagedFiles
from arcform.engine.stored_views import view_ids
from arcform.engine.verdicts import Verdicts
from arcform.errors import ArcformError, SourceLocation, StepError, real_path
from arcform.files import SHIPPED, is_copy_of_shipped_step, read_text
from arcform.lineage.observer import StepObserver
from arcform.quoting import identifier, literal, table_name
from arcform.redaction import Secrets
from arcform.stepfiles.params import Call

SELECTED_ROWS = 40
_OUR_SCRIPTS = f"{SHIPPED / 'sql'}{os.sep}"
_SHIPPED_STATEMENTS: dict[Script, list[Statement]] = {}  # a process's later runs need not parse them again
_RETURNS_ROWS = {"SELECT", "CALL", "PRAGMA", "EXPLAIN", "EXECUTE", "MULTI"}


class Session:
    """A running step. A `python` entry receives it by taking a parameter named `step`."""

    def __init__(
        self,
        database: Database,
        call: Call,
        outcome: StepOutcome,
        listener: RunListener,
        texts: dict[Path, str],
        sandbox: Sandbox | None,
        is_last: bool,
        observer: StepObserver,
        secrets: Secrets,
        failures: Failures | None,
    ) -> None:
        self.observer, self.secrets = observer, secrets
        self.started_ns = time.time_ns()
        self.database = database
        self.connection = database.fresh_connection()
        self.call = call
        self.outcome = outcome
        self.listener = listener
        self._texts = texts
        self.files = StagedFiles(database.scratch)
        self.inputs = outcome.inputs
        self.sandbox = sandbox  # a proof's, which keeps it from real files
        self.is_last = is_last
        self.in_transaction = all(each.step.file.transaction for each in call.chain())
        self.verdicts = Verdicts(self.connection, outcome, secrets, failures)
        self.file_access = FileAccess(database, self.files, sandbox, observer, listener, self.bind, self.run)
        self.earlier_views: set[int] | None = None  # those that it did not make, once it may have made some
        self.shared: dict[str, Any] = {}  # for the step's Python functions to pass things on
        self.error_notes: list[Callable[[ArcformError], None]] = []  # each may improve a failure's message
        self.after_showing: list[Path] = []  # scripts whose failure should leave the step's tables shown
        self.borrowed: set[str] = set()  # a used step's tables, which give way to this step's own of the same name
        self.stand_in: Callable[[Statement], bool] | None = None  # says so when it has done a statement's work
        self.before_change: list[Callable[[Change], None]] = []  # each hears of what a user is about to set or define
        self.cleanups = ExitStack()  # closed when the step ends
        self.search_path = "main"
        self.function_files: list[Path] = []
        self.parsed: dict[Path, list[Statement]] = {}

    @property
    def params(self) -> dict[str, Any]:
        values = {name: given.value for name, given in self.call.given.items()}
        return {name: self.sandbox.redirected(value) for name, value in values.items()} if self.sandbox else values

    @property
    def is_shipped(self) -> bool:
        return self.call.step.path.parent == SHIPPED / "steps"

    def bind(self, name: str, value: Any) -> None:
        """Make a value readable as $name."""
        with translate_errors():
            self.connection.execute(f"SET VARIABLE {identifier(name)} = ?", [value])
        self.listener.bind_variable(name, value)

    def use_schema(self, search_path: str) -> None:
        self.search_path = search_path
        # In a workspace, DuckDB's own functions come before a user's macros of the same names.
        path = search_path if search_path.endswith("main") else f"{search_path},system.main"
        # Without RESET, the schema would be looked for in the database of the path before.
        self.run(f"RESET search_path; SET search_path = {literal(path)}", is_observed=False)

    def announce(self, change: Change) -> None:
        """A user's script or function is about to make this change."""
        if change.kind == "setting" and not self.is_last:
            self.database.remember_settings()
        if change.kind == "macro":
            self.database.macros = None
        for listener in list(self.before_change):
            listener(change)

    def may_make_views(self) -> None:
        if self.earlier_views is None:
            self.earlier_views = view_ids(self.connection)

    @contextmanager
    def using_schema(self, search_path: str) -> Iterator[str]:
        """Gives the schema that was left. An error ends the step, so there is then no need to return to it."""
        before = self.search_path
        self.use_schema(search_path)
        yield before
        self.use_schema(before)

    def drop_schema(self, name: str) -> None:
        """CASCADE alone makes COMMIT fail when it drops a table that this transaction filled."""
        tables = self.connection.execute(
            "SELECT table_name FROM duckdb_tables() WHERE schema_name = ? AND database_name = current_database()",
            [name],
        ).fetchall()
        drops = "".join(f"DROP TABLE {identifier(name)}.{identifier(table)};\n" for (table,) in tables)
        self.run(f"{drops}DROP SCHEMA {identifier(name)} CASCADE")

    def statements(self, path: Path, asked_at: SourceLocation | None = None) -> list[Statement]:
        if path not in self.parsed:
            text = self._texts.get(real_path(path)) or read_text(path, asked_at)
            self.inputs.paths.add(path)
            self.inputs.scripts.add(text)
            script = Script(text, path)
            self.parsed[path] = _SHIPPED_STATEMENTS.get(script) or scripts.split(self.connection, script)
            if str(path).startswith(_OUR_SCRIPTS):
                _SHIPPED_STATEMENTS[script] = self.parsed[path]
        return self.parsed[path]

    def run_file(self, path: Path, asked_at: SourceLocation | None = None) -> None:
        for statement in self.statements(path, asked_at):
            self.execute(statement)

    def run(
        self,
        sql: str,
        written_at: SourceLocation | None = None,
        verdict_called: str = "verdict",
        is_observed: bool = True,
    ) -> None:
        for statement in scripts.split(self.connection, Script(sql, written_at=written_at)):
            self.execute(statement, verdict_called, is_observed)

    def observe(self, sql: str, location: SourceLocation | None = None) -> None:
        """Record the user's resources that `sql` is about to read."""
        with translate_errors(location), self._locate_errors(lambda: location):
            self.observer.observe_statement(sql, self.list_hidden_names(), in_user_schema=False)

    def list_hidden_names(self) -> set[str]:
        if not (self.search_path.lstrip('"').startswith("arcform_") and self.observer.is_enabled):
            return self.borrowed
        query = "SELECT table_name FROM information_schema.tables WHERE table_schema = current_schema()"
        return {name for (name,) in self.connection.execute(query).fetchall()}

    def last_query(self, path: Path) -> Statement:
        """Run a user's script up to the SELECT that it ends with."""
        statements = self.statements(path)
        if not statements or not _is_query(last := statements[-1]):
            raise StepError(
                "this script must end with a SELECT.", last.place() if statements else SourceLocation(path, 1)
            )
        for statement in statements[:-1]:
            self.execute(statement)
        return last

    def keep_query(self, path: Path, create: str) -> None:
        """Run a user's script, and keep its last statement's result: `create` is `CREATE TABLE name`."""
        last = self.last_query(path)
        # Blanking what precedes the query, and keeping its line breaks, keeps errors on the right line.
        lines = "\n" * last.script.text.encode().count(b"\n", 0, last.offset)
        script = Script(f"{create} AS {lines}{last.text}", path)
        for statement in scripts.split(self.connection, script):
            self.execute(statement)

    def execute(self, statement: Statement, called: str = "verdict", is_observed: bool = True) -> None:
        if self.database.interrupted:
            raise KeyboardInterrupt
        kind = statement.parsed.type.name
        if kind == "TRANSACTION" and self.call.step.file.transaction and statement.script.path:
            advice = "Set `transaction: false` in the step to let its scripts do this."
            raise StepError(f"the step is already one transaction. {advice}", statement.place())
        runnable = self._prepare(statement) if statement.script.path else statement
        self.listener.start_statement(statement)
        statement = runnable
        if self.stand_in and self._stood_in(statement):
            return
        path, in_user_schema = statement.script.path, self.search_path == "main"
        try:
            # What a shipped step does in its workspace is its own affair.
            is_ours = str(path).startswith(_OUR_SCRIPTS) if path else self.is_shipped and not in_user_schema
            if is_observed and not is_ours:
                with self._locate_errors(statement.place):
                    self.observer.observe_statement(statement.text, self.list_hidden_names(), in_user_schema)
            self.connection.execute(statement.parsed)
            columns = results.column_names(self.connection)
            if positions := results.verdict_positions(columns):
                self.listener.start_verdict(positions)
                self.verdicts.judge_result(statement, called, positions)
            elif kind in _RETURNS_ROWS and columns != ["Success"]:
                selected = results.fetch(self.connection, SELECTED_ROWS)
                if kind == "SELECT":
                    selected = results.with_texts(self.connection, selected, statement.query)
                if selected.rows or not self.call.step.file.workspace:
                    self.outcome.printed.append(selected)
            else:
                self.connection.complete()
        except duckdb.Error as error:
            raise statement.failure(error) from error
        if kind == "CREATE" and self.borrowed and (name := statement.creates()) in self.borrowed:
            self.borrowed.remove(name)
            self.run(f"DROP VIEW temp.{identifier(name)}")

    def _prepare(self, statement: Statement) -> Statement:
        """Make ready for what a script's statement will do, and return the statement to run instead."""
        if change := statement.change:
            self.announce(change)
        if self.call.step.file.workspace and str(statement.script.path).startswith(_OUR_SCRIPTS):
            return statement
        text = statement.text.lower()
        if statement.parsed.type.name == "CREATE" and "view" in text:
            self.may_make_views()
        if "getenv" in text:
            self.database.define_getenv()
        if "rowid" in text and self.in_transaction:
            with self._locate_errors(statement.place):
                check_rowid_use(self.connection, statement.text)
        return self.file_access.prepare_statement(statement)

    def _stood_in(self, statement: Statement) -> bool:
        with translate_errors(statement.place()):
            return bool(self.stand_in and self.stand_in(statement))

    def decide(self, condition: str, written_at: SourceLocation | None = None) -> bool:
        """A condition on which the run's path depends."""
        held = self.holds(condition, written_at)
        self.listener.record_condition(condition, held)
        return held

    def holds(self, condition: str, written_at: SourceLocation | None) -> bool:
        """Whether a query, or a bare condition, is true. NULL and no rows are false."""
        query = f"SELECT coalesce((\n{condition.strip().rstrip(';')}\n)::BOOLEAN, false)"
        if not self.is_shipped:
            self.observe(query, written_at)
        with translate_errors(written_at):
            return bool(self.connection.execute(query).fetchall()[0][0])

    def table(self, name: str, limit: int | None, asked_at: SourceLocation | None = None) -> Table:
        """The rows of a table, judged first if it has a verdict column."""
        query = f"FROM {table_name(name)}"
        if not self.call.step.file.workspace:
            self.observe(query, asked_at)
        with translate_errors(asked_at):
            table = results.fetch(self.connection.execute(query), limit, name)
            table.rounded = is_copy_of_shipped_step(self.call.step.path)
            table = table if table.rounded else results.with_texts(self.connection, table, query)
        if results.verdict_positions(table.columns):
            self.run(query, asked_at)
        return table

    def append(self, table: str, items: str, columns: dict[str, Any]) -> None:
        """Add a select list over NumPy arrays to a table. A NaN arrives as NULL."""
        self.connection.register("arcform_appended", columns)
        self.connection.execute(f"INSERT INTO {table} SELECT {items} FROM arcform_appended").fetchall()
        self.connection.unregister("arcform_appended")
        self.listener.append_rows(table, items, columns)

    def write(self, table: str, destination: Path, asked_at: SourceLocation | None = None, exact: bool = False) -> Path:
        """Gives where the file is staged."""
        check_format(destination)
        if not self.call.step.file.workspace:
            self.observe(f"FROM {table_name(table)}", asked_at)
        with translate_errors(asked_at):
            staged = self.file_access.stage(destination)
            guarded = write_table(self.connection, table_name(table), staged, exact)
            if not self.sandbox:
                self.outcome.guarded |= {destination: guarded} if guarded else {}
                self.listener.write_output(table_name(table), destination, exact)
        return staged

    @contextmanager
    def _locate_errors(self, locate: Callable[[], SourceLocation | None]) -> Iterator[None]:
        try:
            yield
        except StepError as error:
            error.place = error.place or locate()
            raise


def _is_query(statement: Statement) -> bool:
    is_select = statement.parsed.type.name in ("SELECT", "MULTI")
    return is_select and not statement.words.startswith(("create ", "insert ", "alter "))

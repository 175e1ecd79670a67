"""Run one step. Its tables and files appear only after its last verdict has passed."""

import re
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import duckdb

from arcform.engine.checks import run_checks
from arcform.engine.database import Database
from arcform.engine.entries import run_entries
from arcform.engine.expectations import Expectations
from arcform.engine.failures import Failures
from arcform.engine.fixtures import build_unread_error, load_fixture
from arcform.engine.listeners import RunListener
from arcform.engine.outcomes import StepOutcome
from arcform.engine.run_files import RunFiles
from arcform.engine.sandbox import Sandbox
from arcform.engine.scripts import Change, translate_errors
from arcform.engine.session import Session
from arcform.engine.stored_views import freeze_views
from arcform.engine.workspace import OpenWorkspace
from arcform.errors import ArcformError, StepError, VerdictError
from arcform.files import SHIPPED
from arcform.lineage.catalog import get_row_count, list_attached_databases
from arcform.lineage.file_stamps import read_stamp
from arcform.lineage.observer import StepObserver
from arcform.lineage.ordering import Ordering, format_key
from arcform.lineage.records import Record, StepFiles
from arcform.lineage.run_state import RunStateStore
from arcform.redaction import Secrets
from arcform.stepfiles.params import Call
from arcform.stepfiles.step_format import listed
from arcform.stepfiles.table_use import build_key

SHOWN_ROWS = 100


@dataclass
class StepExecutor:
    """What the steps of a run share."""

    database: Database
    listener: RunListener
    whole_tables: bool
    keep_open: bool
    script_texts: dict[Path, str]
    files: RunFiles
    sandbox: Sandbox | None
    ordering: Ordering
    state: RunStateStore | None
    secrets: Secrets
    failures: Failures | None

    def attempt(self, call: Call, outcome: StepOutcome, last: bool) -> None:
        started, files, has_committed = time.perf_counter(), self.files, False
        observer = StepObserver(call.step, self.database, self.ordering, self.state.catalog if self.state else None)
        session = Session(
            self.database,
            call,
            outcome,
            self.listener,
            self.script_texts,
            self.sandbox,
            last,
            observer,
            self.secrets,
            self.failures,
        )
        files.steps.append(session.inputs)
        self.listener.start_step(outcome, session.connection)
        proof = call.step.file.proof if call.proving else None
        expected_failure = proof.fails if proof and proof.fails else call.step.file.fails
        try:
            if expected_failure is not None:
                self.listener.require_python("a step that expects to fail has to be caught")
            self._work(session, call, last)
            if expected_failure is not None:
                message = f"it should fail with '{expected_failure}', but it passed."
                expected_failure = None
                raise VerdictError(message, call.step.place("proof" if proof else "fails"))
            if call.needs_verdict and not outcome.verdicts and (proof or not session.file_access.has_exported):
                advice = "Select a column named `verdict`, or add `expect`."
                raise VerdictError(f"this proof has no verdict. {advice}", call.step.place("proof"))
            self._commit(session, call)
            has_committed = True
        except BaseException as error:
            with suppress(duckdb.Error):  # an error in COMMIT has already ended the transaction
                session.connection.rollback()
            if self.database.interrupted:
                raise KeyboardInterrupt from error
            if not isinstance(error, ArcformError):
                raise
            # The caller must not go on to write its reports over an input, whatever else went wrong.
            files.refuse_overwriting()
            for note in session.error_notes:
                note(error)
            # What else went wrong may only follow from a file that changed, or that a real run left.
            _record_failure(
                outcome, session.inputs.changed() or session.file_access.find_stale_read() or error, expected_failure
            )
        finally:
            if self.state:
                self.state.end_step(call, observer, has_committed)
            session.files.discard()
            session.cleanups.close()
            outcome.seconds = time.perf_counter() - started

    def _work(self, session: Session, top: Call, last: bool) -> None:
        expectations = Expectations(session, top)
        if session.in_transaction:
            session.run("BEGIN")
        for table, fixture in top.fixtures.items():
            load_fixture(session, table, fixture)
        unread = {build_key(tuple(table.split("."))): table for table in top.unread_fixtures}
        session.observer.unread_fixtures = set(unread)
        workspaces = []
        for call in top.chain():
            session.call = call
            step, file = call.step, call.step.file
            _bind_params(session, call)
            workspace = None
            if file.workspace:
                kept = bool(self.database.path) or not last
                read = call is not top or call.proving or self.keep_open or bool(call.expect)
                workspace = OpenWorkspace(session, file.workspace, kept, read)
            run_entries(session, file.sql, step)
            self._show(session, call)
            if self.database.path and file.workspace and file.workspace.logged:
                with translate_errors(step.place("workspace")):
                    session.outcome.scores += session.connection.execute(file.workspace.logged).fetchall()
            while session.after_showing:
                session.run_file(session.after_showing.pop())
            run_checks(session, call)
            expectations.judge(call)
            for table, (destination, exact) in call.outputs().items():
                session.write(table, destination, step.place("outputs"), exact)
            if workspace:
                workspace.leave()
                workspaces.append(workspace)
                if call is not top or call.proving:
                    workspace.expose()
                    workspace.guard()
        if top.proving and top.step.file.proof and top.step.file.proof.sql:
            session.file_access.publish_to_mirror()  # so that the proof can check the outputs
            run_entries(session, top.step.file.proof.sql, top.step, "proof")
        for table in map(unread.__getitem__, sorted(session.observer.unread_fixtures)):
            raise build_unread_error(session.connection, table, top.fixtures[table])
        if self.database.path or not last:
            for workspace in workspaces:
                workspace.store()
        if last and self.keep_open:
            for workspace in workspaces:
                workspace.expose()
        if session.earlier_views is not None:
            with translate_errors():
                freeze_views(self.database, session.earlier_views, session.run, session.secrets)

    def _show(self, session: Session, call: Call) -> None:
        file, place = call.step.file, call.step.place("show")
        # A step with a workspace may make some tables in some runs only.
        existing = session.connection.execute("SHOW TABLES").fetchall() if file.workspace else None
        for name in listed(file.show) + (listed(file.show_json) if self.whole_tables else []):
            if existing is not None and (name,) not in existing:
                continue
            table = session.table(name, None if self.whole_tables else SHOWN_ROWS, place)
            session.outcome.tables[name] = table
            if name in listed(file.show) and (table.rows or not file.workspace):
                session.outcome.printed.append(table.head(SHOWN_ROWS))

    def _commit(self, session: Session, call: Call) -> None:
        files, state = self.files, self.state
        outputs = [] if session.sandbox else [*session.files.files, *session.files.removed]
        if outputs or session.is_last:
            files.refuse_overwriting(outputs)
        if fault := session.inputs.changed() or session.file_access.find_stale_read():
            raise fault
        if not session.sandbox:
            session.files.prepare()
            session.outcome.written = list(session.files.files)
        if not session.in_transaction:
            _refuse_open_transaction(session, call)
        with translate_errors():
            deferred = state and _save_record(state, session, call)
        with self.database.on_ctrl_c(stop=False), translate_errors():
            if session.in_transaction:
                session.run("COMMIT")
            if not session.sandbox:
                session.files.publish()
            elif not session.is_last:
                session.file_access.publish_to_mirror()
            if state and deferred:
                state.save_record(self.database.root, call, deferred)
        files.written.update(session.outcome.written)


def _save_record(state: RunStateStore, session: Session, call: Call) -> Record | None:
    """Return the record if it must wait: a transaction writes to one database, which may be an attached one."""
    is_shipped = call.chain()[0].step.path.parent == SHIPPED / "steps"
    outputs = {
        path: (file.written, read_stamp(file.unnamed or file.written, True))
        for path, file in session.files.files.items()
    }
    sources, inputs = [*session.parsed, *session.function_files], session.inputs.paths if is_shipped else []
    files = StepFiles(sources, inputs, outputs, session.started_ns)
    record = state.build_record(call, session.observer, files, session.secrets)
    record["warnings"] = [
        [*session.secrets.hide((check.name, check.message)), check.failing, str(check.place.path), check.place.line]
        for check in session.outcome.checks
        if check.status == "warned"
    ]
    counts = {format_key(key): get_row_count(digest) for key, digest in sorted(record["left"].items())}
    session.outcome.rows = {name: count for name, count in counts.items() if count is not None}
    if list_attached_databases(session.connection) or not session.in_transaction:
        return record
    state.save_record(session.connection, call, record)
    return None


def _refuse_open_transaction(session: Session, call: Call) -> None:
    try:
        session.connection.execute("BEGIN; ROLLBACK")
    except duckdb.TransactionException as error:
        message = "a script began a transaction and did not end it. Add COMMIT."
        raise StepError(message, call.step.place("transaction")) from error


def _bind_params(session: Session, call: Call) -> None:
    destinations = re.findall(r"\$(\w+)", " ".join(call.step.file.destinations()))
    bound = {name: given.value for used in call.chain()[:-1] for name, given in used.given.items()}
    for name, given in call.given.items():
        if (name, given.value) not in bound.items():
            session.announce(Change("variable", name))
        session.bind(name, session.params[name] if session.sandbox else given.value)
        is_output = call.step.params[name].type == "output" or name in destinations
        is_input = call.step.params[name].type == "path" or "." in str(given.value)
        if isinstance(given.value, str) and is_input and not is_output:
            session.inputs.paths.add(Path(given.value))
            if session.is_shipped:
                session.observer.check_input_files([given.value])


def _record_failure(outcome: StepOutcome, error: ArcformError, expected: str | None) -> None:
    outcome.written, outcome.guarded, outcome.rows = [], {}, {}
    if expected is None:
        outcome.status, outcome.error = "failed", error
    elif " ".join(expected.split()) in " ".join(error.message.split()):
        outcome.verdicts, outcome.checks = outcome.verdicts + 1, []
    else:
        message = f"it should fail with '{expected}', but failed with: {error.message}"
        outcome.status, outcome.error = "failed", VerdictError(message, error.place)
        outcome.error.__cause__ = error.__cause__

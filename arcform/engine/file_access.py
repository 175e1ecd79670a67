"""The files that one step writes or attaches: staged in a real run, and redirected to the sandbox in a proof."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from arcform.engine import scripts
from arcform.engine.database import Database
from arcform.engine.file_statements import FileUse, file_use
from arcform.engine.listeners import RunListener
from arcform.engine.sandbox import Sandbox
from arcform.engine.scripts import Script, Statement, translate_errors
from arcform.engine.staging import StagedFiles
from arcform.errors import StepError, real_path
from arcform.lineage.observer import StepObserver
from arcform.quoting import identifier


@dataclass
class FileAccess:
    database: Database
    staged: StagedFiles
    sandbox: Sandbox | None
    observer: StepObserver
    listener: RunListener
    bind: Callable[[str, Any], None]
    run: Callable[[str], None]
    has_exported: bool = False  # the step writes a file or another database
    _attached: set[str] = field(default_factory=set)

    def stage(self, destination: Path) -> Path:
        """Return where to write a file that appears at `destination` once the step has passed."""
        self.has_exported = True
        return self.staged.stage(real_path(destination.resolve()))

    def prepare_statement(self, statement: Statement) -> Statement:
        """Return the statement to run instead of a user's."""
        connection = self.database.connection
        with translate_errors(statement.place() if statement.parsed.type.name in ("COPY", "ATTACH") else None):
            if use := file_use(connection, statement):
                self._record_use(use)
        if not self.sandbox or not (use or self.sandbox.written):
            return statement
        text = self.sandbox.rewritten(statement, use, self.database.log.iterate_opened_files())
        if text == statement.text:
            return statement
        self.listener.require_python("a proof's files are kept from the real ones")
        self._redirect_variables(self.sandbox)
        (rewritten,) = scripts.split(connection, Script(text, written_at=statement.place()))
        return rewritten

    def _record_use(self, use: FileUse) -> None:
        self.has_exported |= not use.is_read_only
        if use.attaches:
            self._detach_conflicts(use)
            return
        if not use.is_nowhere:
            self.observer.exported.add(use.target)
        if not use.path:
            self.observer.mark_untracked("it writes to what is no file")

    def _detach_conflicts(self, use: FileUse) -> None:
        """What an earlier step attached stays so for later ones, until one attaches that file or name itself."""
        query = """SELECT database_name, path FROM duckdb_databases()
                   WHERE NOT internal AND database_name <> current_database()"""
        target = use.path and real_path(use.path.resolve())
        for name, path in self.database.connection.execute(query).fetchall():
            is_same = name.lower() == use.alias or (path and real_path(Path(path).resolve()) == target)
            if is_same and name.lower() not in self._attached:
                self.run(f"DETACH {identifier(name)}")
        self._attached.add(use.alias)

    def _redirect_variables(self, sandbox: Sandbox) -> None:
        """Point the variables that hold a real path at what the proof has written there."""
        self.database.log.enable_file_log()
        query = "SELECT name, value FROM duckdb_variables() WHERE type = 'VARCHAR'"
        for name, value in self.database.connection.execute(query).fetchall():
            if (redirected := sandbox.redirected(value)) != value:
                self.bind(name, redirected)

    def publish_to_mirror(self) -> None:
        """A proof's outputs appear only to itself."""
        assert self.sandbox is not None
        for destination, file in self.staged.files.items():
            mirrored = self.sandbox.place(destination, self.database.log.iterate_opened_files())
            mirrored.parent.mkdir(parents=True, exist_ok=True)
            file.written.replace(mirrored)
        if self.staged.files:
            self._redirect_variables(self.sandbox)
        self.staged.discard()

    def find_stale_read(self) -> StepError | None:
        return self.sandbox.stale_read(self.database.log.iterate_opened_files()) if self.sandbox else None

"""Open DuckDB with safe settings, and stop it promptly when asked."""

import os
import signal
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import ClassVar

import duckdb
import duckdb.sqltypes

from arcform.engine.scratch import ScratchDirectory
from arcform.engine.settings import Settings, read_settings, restore_settings
from arcform.engine.staging import StagedFiles
from arcform.errors import UsageError, short_path
from arcform.lineage.duckdb_log import DuckDBLog
from arcform.quoting import identifier, literal
from arcform.stepfiles.step_files import Step

# Earlier runs may have stored tables under these, whatever this one does.
_SHIPPED_SCHEMAS = {"cross_validate", "predict", "score"}
_DATA_SUFFIXES = (".csv", ".tsv", ".parquet", ".json", ".jsonl", ".ndjson", ".xlsx", ".gz", ".zst")


class Database:
    """One run's database, and a scratch folder that goes away with it."""

    # A process that is about to end sets this to a list, and its last database may wait there unfreed.
    left_to_exit: ClassVar[list[Database] | None] = None
    _handler: ClassVar[object] = signal.SIG_DFL  # ours, while one is set

    def __init__(
        self, path: Path | None, threads: int | None = None, memory_limit: str | None = None, owns_process: bool = False
    ) -> None:
        if path is not None:
            _refuse_other_files(path)
        self.path = path and path.absolute()
        self.threads = threads
        self.memory_limit = memory_limit
        self.owns_process = owns_process  # a command may divert the standard streams, and a library may not
        self.has_history = path is not None  # it may hold what earlier steps or runs made
        self.interrupted = False
        self.ran_foreign_code = False  # it may have open files or workers, which need an orderly exit
        self._settings: Settings | None = None  # as they were, once a step may have changed some
        self.macros: list[tuple[str, str]] | None = None  # users' macros and their bodies, until a step makes one
        self._has_getenv = False
        self.is_locked = False  # a script may have set lock_configuration
        is_whole = path is not None and path.exists() and not Path(f"{path}.wal").exists()
        self.last_written = path.stat().st_mtime_ns if path and is_whole else None  # before this run opened it
        self.closes_at: int | None = None  # the time to leave on the file
        self._scratch_directory = ScratchDirectory()
        self.scratch = self._scratch_directory.path
        config: dict[str, str | bool | int | float | list[str]] = {
            "autoinstall_known_extensions": False,  # it would reach for the network
            "python_enable_replacements": False,  # SQL would see Python's local variables
            "enable_external_file_cache": False,  # it would hold a second copy of every input
            "async_threads": 0,  # on local files, reading ahead costs memory and gains no time
            "temp_directory": str(self.scratch / "spill"),
        }
        if threads is not None:
            config["threads"] = threads
        if memory_limit is not None:
            config["memory_limit"] = memory_limit
        try:
            if path is not None and not path.exists():
                self._create(path)
            self.root = duckdb.connect(":memory:" if path is None else str(path.absolute()), config=config)
        except duckdb.Error as error:
            self._scratch_directory.remove()
            raise UsageError(why_not_opened(path, str(error))) from error
        self.connection = self.root
        self.log = DuckDBLog(self.root, self._keep_log_settings)
        self.name: str = self.root.execute("SELECT current_database()").fetchall()[0][0] if path else "memory"
        if path is not None and not self._has_files():
            self.close()
            raise UsageError(f"--db takes a DuckDB file, and {short_path(path)} is not one. Use another name.")

    def _create(self, path: Path) -> None:
        """DuckDB cannot open a file whose creation was cut short, so make it elsewhere."""
        files = StagedFiles(self.scratch)
        duckdb.connect(files.stage(path)).close()
        files.prepare()
        files.publish(replace=False)

    def fresh_connection(self) -> duckdb.DuckDBPyConnection:
        """Close the last step's connection, so that its variables, settings and temporary tables end with it."""
        if self.connection is not self.root:
            self.connection.close()
            self.has_history = True
        if self._settings:
            # These first and as they were given, since DuckDB shows sizes rounded and derives others from them.
            for name, value in (("threads", self.threads), ("memory_limit", self.memory_limit)):
                if value is not None:
                    self._set_if_allowed(f"SET {name} = {literal(value)}")
            restore_settings(self.root, self._settings, self._set_if_allowed, "GLOBAL")
            self._settings = None
        self.connection = self.root.cursor()
        self.connection.execute("SET errors_as_json = true; SET enable_progress_bar_print = false")
        return self.connection

    def keep_clear_of(self, steps: Iterable[Step]) -> None:
        """DuckDB names a database after its file, and could not tell it from a workspace's schema of that name."""
        schemas = {step.file.workspace.schema.lower() for step in steps if step.file.workspace} | _SHIPPED_SCHEMAS
        if self.path and self.name.lower().removeprefix("arcform_") in schemas:
            self.root.execute(f"ALTER DATABASE {identifier(self.name)} SET ALIAS TO {identifier(self.name + '_db')}")
            self.name += "_db"
            self.root.execute(f"USE {identifier(self.name)}")

    def _keep_log_settings(self) -> None:
        """So that restoring a step's settings does not undo the runner's own."""
        if self._settings:
            self._settings |= {key: value for key, value in read_settings(self.root).items() if "log" in key}

    def define_getenv(self) -> None:
        """As DuckDB's shell does. A function defined in a step's transaction would go with its rollback."""
        if not self._has_getenv:
            self._has_getenv = True
            text = duckdb.sqltypes.VARCHAR
            self.root.create_function("getenv", lambda name: os.environ.get(name, ""), [text], text)

    def remember_settings(self) -> None:
        self._settings = self._settings or read_settings(self.root)

    def _set_if_allowed(self, statement: str) -> None:
        with suppress(duckdb.Error):  # DuckDB lets nobody undo the settings that lock it down
            self.root.execute(statement)

    def interrupt(self) -> None:
        self.interrupted = True
        with suppress(duckdb.Error):
            self.connection.interrupt()

    @contextmanager
    def on_ctrl_c(self, *, stop: bool) -> Iterator[None]:
        """Stop the running query at once, or only take note while a commit must not be torn."""

        def handle(*_: object) -> None:
            self.interrupted = True
            if stop:
                self.interrupt()
                raise KeyboardInterrupt

        if threading.current_thread() is not threading.main_thread():
            yield
            return
        # A handler that the host set is left in charge.
        usual = (signal.SIG_DFL, signal.default_int_handler, Database._handler)
        numbers = [number for number in (signal.SIGINT, signal.SIGTERM) if signal.getsignal(number) in usual]
        outer, Database._handler = Database._handler, handle
        before = {number: signal.signal(number, handle) for number in numbers}
        try:
            yield
        finally:
            Database._handler = outer
            for number, handler in before.items():
                signal.signal(number, handler)

    def close(self, is_last: bool = False) -> None:
        is_left = is_last and self.left_to_exit is not None and not self.ran_foreign_code
        if is_left and self.left_to_exit is not None:
            self.left_to_exit.append(self)
        if not is_left or self._has_files():
            self.connection.close()
            self.root.close()
            if self.path and self.closes_at and not Path(f"{self.path}.wal").exists():
                with suppress(OSError):
                    os.utime(self.path, ns=(self.closes_at, self.closes_at))
        self._scratch_directory.remove()

    def _has_files(self) -> bool:
        return bool(self.root.execute("FROM duckdb_databases() WHERE path IS NOT NULL").fetchall())


def _refuse_other_files(path: Path) -> None:
    """DuckDB would open a data file as a database in memory, and keep nothing."""
    if path.suffix.lower() in _DATA_SUFFIXES:
        raise UsageError(
            f"--db takes a DuckDB file, and {short_path(path)} is named as data. Use a name such as kept.duckdb."
        )


def why_not_opened(path: Path | None, message: str) -> str:
    if "memory" in message.lower() and ("unit" in message.lower() or "number" in message.lower()):
        return "--memory-limit takes a size such as 500MB or 2GB."
    if path is None:
        return f"cannot start DuckDB: {message}"
    if "lock" in message.lower().replace("block", "") or "different configuration" in message:
        holder = message.partition("held in ")[2].partition(". ")[0] or "another connection"
        return f"{short_path(path)} is locked by {holder}. Close it there, or wait for it to finish."
    return f"cannot open {short_path(path)} as a DuckDB database: {message}"

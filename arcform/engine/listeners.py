"""The hooks through which printing, progress, --emit-sql and --mutate follow a run."""

from pathlib import Path
from typing import Any

import duckdb

from arcform.engine.outcomes import StepOutcome
from arcform.engine.scripts import Statement
from arcform.redaction import Secrets


class RunListener:
    """Ignores every event. Subclasses override what they need."""

    transcribes = False  # it writes the run down, to be repeated without Python

    def start_run(self, secrets: Secrets) -> None:
        """A run is about to start, which must never show these."""

    def start_step(self, outcome: StepOutcome, connection: duckdb.DuckDBPyConnection) -> None:
        """A step is about to run on this connection."""

    def bind_variable(self, name: str, value: Any) -> None:
        """A variable was set."""

    def start_script(self, script: Path) -> None:
        """A script that a step lists under `sql` is about to run."""

    def start_statement(self, statement: Statement) -> None:
        """A statement is about to run."""

    def start_verdict(self, verdict_positions: list[int]) -> None:
        """The statement that started last turned out to be a verdict."""

    def record_condition(self, condition: str, held: bool) -> None:
        """A `when` or an `until` was evaluated."""

    def append_rows(self, table: str, items: str, columns: dict[str, Any]) -> None:
        """Rows that Python worked out were added to a table."""

    def write_output(self, table: str, destination: Path, exact: bool) -> None:
        """A table was written as an output."""

    def copy_file(self, original: str, copy: str) -> None:
        """The step's SQL will name a temporary copy of a file."""

    def require_python(self, reason: str) -> None:
        """The step is about to do something that SQL alone cannot repeat."""

    def update_progress(self, activity: str, share: float) -> None:
        """Python code has done this share of a long job."""

    def end_step(self, outcome: StepOutcome) -> None:
        """A step passed, failed or was skipped."""


class ListenerGroup(RunListener):
    """Passes every event on to several listeners."""

    def __init__(self, *listeners: RunListener) -> None:
        self.transcribes = any(listener.transcribes for listener in listeners)
        for event, hook in vars(RunListener).items():
            if callable(hook) and not event.startswith("_"):
                hooks = [getattr(listener, event) for listener in listeners]
                setattr(self, event, lambda *details, hooks=hooks: [each(*details) for each in hooks])

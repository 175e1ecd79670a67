"""Show on a terminal what a long step is doing."""

import threading

import duckdb
lazy from rich import console, progress

from arcform.engine.listeners import RunListener
from arcform.engine.outcomes import StepOutcome
from arcform.engine.scripts import Statement
from arcform.engine.text_tables import cell

_QUIET_SECONDS = 1.0
_REFRESH_SECONDS = 0.1


class Progress(RunListener):
    def __init__(self) -> None:
        self.finished = threading.Event()
        self.thread: threading.Thread | None = None
        self.statement: Statement | None = None
        self.python_work: tuple[str, float] | None = None

    def start_step(self, outcome: StepOutcome, connection: duckdb.DuckDBPyConnection) -> None:
        connection.execute("SET enable_progress_bar = true; SET progress_bar_time = 0")
        self.finished.clear()
        self.thread = threading.Thread(target=self._show, args=(outcome.name, connection), daemon=True)
        self.thread.start()

    def start_statement(self, statement: Statement) -> None:
        self.statement, self.python_work = statement, None

    def update_progress(self, activity: str, share: float) -> None:
        self.python_work = (activity, share)

    def end_step(self, outcome: StepOutcome) -> None:
        self.stop()

    def stop(self) -> None:
        self.finished.set()
        if self.thread:
            self.thread.join()

    def _show(self, step: str, connection: duckdb.DuckDBPyConnection) -> None:
        if self.finished.wait(_QUIET_SECONDS):
            return
        columns = [
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.TaskProgressColumn(),
        ]
        with progress.Progress(
            *columns, console=console.Console(stderr=True), transient=True, redirect_stdout=False
        ) as bar:
            task = bar.add_task(cell(step), total=100)
            while not self.finished.wait(_REFRESH_SECONDS):
                place = self.statement.place() if self.statement else None
                in_sql = (f"{place.path.name}:{place.line}" if place else "", connection.query_progress() / 100)
                activity, share = self.python_work or in_sql
                bar.update(task, description=cell(f"{step}  {activity}"), completed=max(100 * share, 0))

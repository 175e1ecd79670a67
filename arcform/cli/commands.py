"""What the commands share: their common options, and running a plan to its exit status."""

import functools
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
lazy import traceback

import click

from arcform.engine.database import Database
from arcform.engine.listeners import ListenerGroup, RunListener
from arcform.engine.outcomes import StepOutcome, exit_status
from arcform.engine.runner import Runner
from arcform.engine.staging import write_whole, writing
from arcform.errors import ArcformError, OverwriteError, UsageError
from arcform.output import ci_reports, summaries, terminal
from arcform.output.json_report import document
from arcform.output.progress import Progress
from arcform.output.transcript import Transcript
from arcform.stepfiles.params import Call
from arcform.stepfiles.project import parse_database_path

FILE = click.Path(path_type=Path, dir_okay=False)
profile_option = click.option("--profile", metavar="NAME", help="A profile of arcform.yaml, in place of its default.")
param_option = click.option(
    "--param", "assignments", multiple=True, metavar="[STEP.]NAME=VALUE", help="Set a param of the steps, or of one."
)
_SUMMARY_BYTES = 1_000_000  # GitHub drops a larger one


def reporting_errors(command: Callable[..., int]) -> Callable[..., None]:
    """Add --json and --debug, and turn every failure into a message and an exit status."""

    @click.option("--json", "as_json", is_flag=True, help="Print one JSON document instead of text.")
    @click.option("--debug", is_flag=True, help="Show the traceback of a failure.")
    @functools.wraps(command)
    def guarded(**options: Any) -> None:
        try:
            status = command(**options)
        except KeyboardInterrupt:
            terminal.say("interrupted", err=True)
            _report_failure(ArcformError("the run was interrupted."), options)
            sys.exit(130)
        except BrokenPipeError, click.exceptions.Exit:
            raise
        except Exception as error:
            unexpected = f"{type(error).__name__}: {error}. Run with --debug to see where."
            known = error if isinstance(error, ArcformError) else ArcformError(unexpected)
            _report_failure(known, options)
            if options["debug"]:
                raise
            terminal.print_error(known)
            _annotate(known, "arcform", None, options["as_json"])
            if options["as_json"]:
                terminal.say(document([], known))
            status = known.exit_status
        if reason := click.get_current_context().meta.get(terminal.LOST_OUTPUT):
            terminal.print_error(ArcformError(f"cannot write the results to standard output: {reason}."))
        sys.exit(status or int(bool(reason)))

    return guarded


def _report_failure(error: ArcformError, options: dict[str, Any]) -> None:
    """The run's inputs are not all known, so only a file that is new, or plainly a report, is written."""
    if "junit" not in options:
        return
    junit, summary = options["junit"], options["summary"]

    def is_free(path: Path | None, suffix: str) -> bool:
        return bool(path and not isinstance(error, OverwriteError) and (path.suffix == suffix or not path.exists()))

    with suppress(ArcformError):
        junit = junit if is_free(junit, ".xml") or (junit and ci_reports.is_junit(junit)) else None
        write_reports(ci_reports.whole_run_failure(error), junit, summary if is_free(summary, ".md") else None)


def ci_options(command: Callable[..., None]) -> Callable[..., None]:
    summary = click.option("--summary", type=FILE, help="Append a Markdown summary. Automatic in GitHub Actions.")
    return click.option("--junit", type=FILE, help="Write a JUnit XML report.")(summary(command))


def written_afterwards(options: dict[str, Any]) -> list[Path]:
    return [options[name] for name in ("junit", "summary", "emit_sql", "save_step") if options.get(name)]


def run_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in (
        click.option("--memory-limit", metavar="SIZE", help="DuckDB's memory limit, such as 2GB."),
        click.option("--threads", type=click.IntRange(min=1), help="Cores to use. All by default."),
        click.option("--emit-sql", type=FILE, help="Write the run as one script that needs only DuckDB."),
        ci_options,
        click.option("--db", type=FILE, help="Keep the tables in this DuckDB file."),
    ):
        command = option(command)
    return command


class Printer(RunListener):
    def __init__(self, as_json: bool, debug: bool, tables: bool = True) -> None:
        self.as_json = as_json
        self.debug = debug
        self.tables = tables

    def end_step(self, outcome: StepOutcome) -> None:
        if self.tables and not self.as_json:
            terminal.print_tables(outcome)
        if self.debug and outcome.error:
            traceback.print_exception(outcome.error)
        if outcome.is_fault or not self.as_json:
            terminal.print_status(outcome)
        terminal.print_asides(outcome)
        for check in outcome.checks:
            if check.status == "warned":
                _annotate(ArcformError(check.message, check.place), outcome.name, None, self.as_json, "warning")
        if outcome.error and outcome.status == "failed":
            _annotate(outcome.error, outcome.name, outcome.path, self.as_json)


def _annotate(error: ArcformError, title: str, file: Path | None, as_json: bool, level: str = "error") -> None:
    if os.environ.get("GITHUB_ACTIONS") == "true":
        terminal.say(ci_reports.annotation(error, title, file, level), err=as_json)


def run_plan(calls: list[Call], options: dict[str, Any]) -> int:
    progress, transcript = Progress(), Transcript()
    listeners = ListenerGroup(
        progress if sys.stderr.isatty() else RunListener(),
        transcript if options["emit_sql"] else RunListener(),
        Printer(options["as_json"], options["debug"]),
    )
    protected = written_afterwards(options)
    db, is_dry = parse_database_path(options["db"]), options.get("dry_run")
    database = Database(
        None if is_dry and db and not db.exists() else db,
        options["threads"],
        options["memory_limit"],
        owns_process=True,
    )
    runner = Runner(
        database, listeners, whole_tables=options["as_json"], keep_open=bool(options["emit_sql"]), protected=protected
    )
    runner.changed_only, runner.failures_directory = options.get("changed", False), options.get("failures")
    runner.profile = options.get("profile")
    try:
        outcomes = runner.plan_dry_run(calls) if is_dry else runner.run(calls)
    finally:
        progress.stop()
        database.close(is_last=True)
    if len(outcomes) > 1 and not (options["as_json"] or is_dry):
        terminal.print_totals(outcomes)
    if options["emit_sql"] and not any(isinstance(outcome.error, UsageError) for outcome in outcomes):
        write_whole(options["emit_sql"], transcript.text())
    finish(outcomes, options)
    return exit_status(outcomes)


def finish(outcomes: list[StepOutcome], options: dict[str, Any], with_tables: bool = True, **extra: Any) -> None:
    write_reports(outcomes, options["junit"], options["summary"], with_tables)
    if options["as_json"]:
        terminal.say(document(outcomes, **extra))


def write_reports(
    outcomes: list[StepOutcome], junit: Path | None, summary: Path | None, with_tables: bool = True
) -> None:
    if junit:
        write_whole(junit, ci_reports.junit(outcomes, "arcform"))
    if page := summary or os.environ.get("GITHUB_STEP_SUMMARY"):
        with writing(Path(page)), Path(page).open("a", encoding="utf-8") as file:
            used = file.tell() if file.seekable() else 0
            file.write(summaries.markdown(outcomes, with_tables, max(_SUMMARY_BYTES - used, 10_000)))

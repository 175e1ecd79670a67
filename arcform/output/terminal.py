"""Print a run for a person: results on standard output, everything else on standard error."""

import os
import re
import shutil
import sys
from contextlib import suppress

import click

from arcform.engine.outcomes import StepOutcome
from arcform.engine.text_tables import cell, layout, printable
from arcform.errors import ArcformError, counted, short_path
from arcform.output.summaries import headline

_COLOURS = {
    "passed": "green",
    "failed": "red",
    "skipped": "yellow",
    "untested": "yellow",
    "fresh": "cyan",
    "planned": "blue",
}
LOST_OUTPUT = "arcform.lost_output"  # in click's context: why results could not be printed


def say(text: str, err: bool = False) -> None:
    """Printing never stops a run, whatever the console cannot encode, and whether or not anybody reads it."""
    stream = sys.stderr if err else sys.stdout
    encoding = getattr(stream, "encoding", None) or "utf-8"
    inert = re.sub(r"##(?=(vso)?\[)", "## ", text)  # CI systems obey ##[command] anywhere in a line
    try:
        click.echo(inert.encode(encoding, "backslashreplace").decode(encoding), err=err)
    except OSError as error:
        if not (err or isinstance(error, BrokenPipeError)):
            click.get_current_context().meta[LOST_OUTPUT] = error.strerror
        with suppress(OSError, ValueError):  # or Python would fail again on what is left in the buffer
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def table_lines(outcome: StepOutcome, width: int, styled: bool = False) -> list[str]:
    lines = []
    for table in outcome.printed:
        header, *rows = indented("\n".join(["", *layout(table, width - 2)])).split("\n")[1:]
        if table.name:
            lines.append(click.style(cell(table.name), bold=True) if styled else cell(table.name))
        lines += [click.style(header, dim=True) if styled else header, *rows, ""]
    return lines


def print_tables(outcome: StepOutcome) -> None:
    if lines := table_lines(outcome, shutil.get_terminal_size((110, 24)).columns, styled=True):
        say("\n".join(lines))


def print_status(outcome: StepOutcome) -> None:
    """A passing verdict is a result; a failure goes to standard error, where CI logs and people look."""
    status = click.style(outcome.status, fg=_COLOURS[outcome.status], bold=True)
    if outcome.status in ("fresh", "planned"):
        say(f"{status} {cell(outcome.name)}{f': {cell(outcome.reason)}' if outcome.reason else ''}")
    elif outcome.status == "passed":
        for path in outcome.written:
            say(f"wrote {cell(short_path(path))}", err=True)
        say(f"{status} {headline(outcome)}")
    else:
        proof = " (in a proof)" if outcome.is_proof and outcome.status == "failed" else ""
        first, newline, rest = indented(str(outcome.error)).partition("\n")
        say(f"{status} {cell(outcome.name)}: {first}{proof}{newline}{rest}", err=outcome.is_fault)


def print_asides(outcome: StepOutcome) -> None:
    for check in outcome.checks:
        if check.status == "warned":
            say(
                f"{click.style('warning', fg='yellow', bold=True)} {cell(str(check.place))}: {indented(check.message)}",
                err=True,
            )
    for path in outcome.failure_files:
        say(f"wrote {cell(short_path(path))}", err=True)
    for path, count in outcome.guarded.items():
        say(
            f"{cell(short_path(path))}: {counted(count, 'cell')} got a leading ', so that no spreadsheet sees a "
            "formula. To keep text as it is, write .parquet, or in a step's `outputs`, {path: FILE, exact: true}.",
            err=True,
        )


def print_totals(outcomes: list[StepOutcome]) -> None:
    counts = {status: sum(outcome.status == status for outcome in outcomes) for status in _COLOURS}
    say(", ".join(f"{count} {status}" for status, count in counts.items() if count or status in ("passed", "failed")))


def print_error(error: ArcformError) -> None:
    say(f"{click.style('error', fg='red', bold=True)}: {indented(str(error))}", err=True)


def indented(message: str) -> str:
    """No line of users' text starts a line of output, where a CI system could take it for a command."""
    return re.sub(r"\n( *::)", r"\n|\1", printable(message)).replace("\n", "\n  ")

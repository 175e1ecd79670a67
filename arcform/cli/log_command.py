"""`arcform log`."""

import json
from pathlib import Path
from typing import Any

import click
import duckdb

from arcform.cli.commands import FILE, profile_option, reporting_errors
from arcform.engine import results
from arcform.engine.database import why_not_opened
from arcform.engine.outcomes import StepOutcome
from arcform.engine.text_tables import cell
from arcform.errors import UsageError, short_path
from arcform.lineage.run_log import has_run_log
from arcform.output import terminal
from arcform.output.json_report import as_text
from arcform.quoting import identifier
from arcform.stepfiles.project import find_profile

_STEPS = "(FROM {schema}.steps WHERE step = coalesce($step, step))"
_RUNS = f"(FROM {{schema}}.runs WHERE $step IS NULL OR run IN (SELECT run FROM {_STEPS}) ORDER BY run DESC LIMIT $last)"
_QUERIES = {
    "runs": f"""SELECT run, date_trunc('second', started) AS started_utc, profile, status, round(seconds, 2) AS seconds
                FROM {_RUNS} ORDER BY run""",
    "steps": f"""SELECT run, step, status, round(seconds, 2) AS seconds, params, rows, error
                 FROM {_STEPS} SEMI JOIN {_RUNS} USING (run) ORDER BY run, place""",
    "scores": f"""SELECT step, scheme, model, metric, run, date_trunc('second', started) AS started_utc, value
                  FROM {{schema}}.scores JOIN {_RUNS} USING (run) WHERE step = coalesce($step, step) ORDER BY ALL""",
}


@click.command("log")
@click.option("--db", type=FILE, help="The database. The profile's by default.")
@profile_option
@click.option("--step", metavar="NAME", help="Only this step.")
@click.option("--last", type=click.IntRange(min=1), default=10, help="This many runs. 10 by default.")
@reporting_errors
def command(db: Path | None, profile: str | None, step: str | None, last: int, **options: Any) -> int:
    """Show the past runs on a database, their steps, and each cross-validation's headline."""
    if (db := db or find_profile(profile).db) is None:
        raise UsageError("name the database with --db, or in a profile of arcform.yaml.")
    tables = _tables(db, {"step": step, "last": last})
    for table in tables:
        table.rounded = True
        if table.name == "steps":
            table.rows = [_step_row(row, options["as_json"]) for row in table.rows]
    if options["as_json"]:
        terminal.say(as_text({name: [] for name in _QUERIES} | {str(table.name): table.records() for table in tables}))
    elif tables:
        terminal.print_tables(StepOutcome("log", db, printed=tables))
    else:
        terminal.say(f"{short_path(db)} has no runs{f' of {step}' if step else ''}.")
    return 0


def _step_row(row: tuple[Any, ...], as_json: bool) -> tuple[Any, ...]:
    *facts, params, rows, error = row
    if as_json:
        return *facts, json.loads(params), json.loads(rows), error
    texts = (" ".join(f"{name}={cell(value)}" for name, value in json.loads(each).items()) for each in (params, rows))
    return *facts, *(text if len(text) <= 60 else f"{text[:59]}…" for text in texts), (error or "").partition("\n")[0]


def _tables(db: Path, values: dict[str, Any]) -> list[results.Table]:
    if not db.is_file():
        raise UsageError(f"there is no file {short_path(db)}. Check the path, or run some steps first.")
    try:
        connection = duckdb.connect(db.absolute(), read_only=True, config={"autoinstall_known_extensions": False})
    except duckdb.Error as error:
        raise UsageError(why_not_opened(db, str(error))) from error
    with connection:
        schema = identifier(connection.execute("SELECT current_database()").fetchall()[0][0]) + ".arcform"
        queries = _QUERIES if has_run_log(connection, schema) else {}
        tables = [
            results.fetch(connection.execute(sql.format(schema=schema), values), None, name)
            for name, sql in queries.items()
        ]
    return [table for table in tables if table.rows]

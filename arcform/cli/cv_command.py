"""`arcform cv`: the short way to run steps/cross_validate.yaml."""

from typing import Any

import click

from arcform.cli.commands import FILE, reporting_errors, run_options, run_plan
from arcform.cli.saved_step import step_text
from arcform.cli.step_options import data_argument, expect_option, step_options
from arcform.engine.staging import write_whole
from arcform.importing import imported_ahead
from arcform.stepfiles.params import bind_shipped


@click.command("cv")
@data_argument
@step_options("cross_validate", "data")
@expect_option
@click.option("--save-step", type=FILE, help="Write the step file that repeats this command.")
@run_options
@reporting_errors
def command(**options: Any) -> int:
    """Cross-validate models on DATA: a CSV, Parquet, JSON Lines, xlsx, DuckDB or .sql file, a glob, or -."""
    call = bind_shipped("cross_validate", options)
    call.expect = list(options["expect"])
    imported_ahead("arcform.cv.opening", "xopen")  # while DuckDB starts
    status = run_plan([call], options)
    if options["save_step"] and status == 0:
        write_whole(
            options["save_step"],
            step_text(
                call,
                [name for name, value in options.items() if value not in (None, ()) and value is not False],
                options["save_step"],
            ),
        )
    return status

"""`arcform score`: the short way to run steps/score.yaml."""

from typing import Any

import click

from arcform.cli.commands import reporting_errors, run_options, run_plan
from arcform.cli.step_options import data_argument, expect_option, step_options
from arcform.importing import imported_ahead
from arcform.stepfiles.params import bind_shipped


@click.command("score")
@data_argument
@step_options("score", "data")
@expect_option
@run_options
@reporting_errors
def command(**options: Any) -> int:
    """Judge predictions that were made elsewhere, and stand in DATA beside the target."""
    call = bind_shipped("score", options)
    call.expect = list(options["expect"])
    imported_ahead("arcform.cv.given")  # while DuckDB starts
    return run_plan([call], options)

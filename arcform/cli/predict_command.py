"""`arcform predict`."""

import sys
from pathlib import Path
from typing import Any

import click

from arcform.cli.commands import reporting_errors, run_options, run_plan
from arcform.cli.step_options import data_argument, step_options
from arcform.cv.saved.expression import as_expression
from arcform.cv.saved.opening import load_model
from arcform.engine.staging import writing
from arcform.engine.text_tables import printable
from arcform.errors import UsageError
from arcform.output.terminal import say
from arcform.stepfiles.params import bind_shipped


@click.command("predict")
@click.argument("model", type=click.Path(dir_okay=False))
@data_argument
@step_options("predict", "model", "data")
@click.option("--sql", "as_sql", is_flag=True, help="Print the model as one SQL expression instead.")
@run_options
@reporting_errors
def command(as_sql: bool, **options: Any) -> int:
    """Score DATA with a MODEL that `arcform cv --save-model` wrote."""
    if not as_sql:
        if options["out"] is None:
            raise UsageError("name the file to write with --out, or print the model with --sql.")
        return run_plan([bind_shipped("predict", options)], options)
    if options["data"] or options["out"] or options["interval"] is not None:
        raise UsageError("--sql prints the model, so it takes no data and no --out or --interval.")
    model = load_model(Path(options["model"]), bool(options["trust"]))
    if model["kind"] != "coefficients":
        raise UsageError("only a model with coefficients is one SQL expression. Score a file with --out instead.")
    expression = as_expression(model)
    if sys.stdout.isatty():
        say(printable(expression))
    else:
        with writing(Path("standard output")):
            click.echo(expression.encode())  # as SQL is read, whatever the console's encoding
    return 0

"""`arcform schema`."""

import json

import click
import msgspec

from arcform.stepfiles.step_format import ProjectFile, StepFile


def schema_of(shape: type = StepFile) -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"} | msgspec.json.schema(shape)
    return json.dumps(schema, indent=2) + "\n"


@click.command("schema")
@click.option("--project", is_flag=True, help="That of arcform.yaml instead.")
def command(project: bool) -> None:
    """Print the JSON Schema of step files, for editors."""
    click.echo(schema_of(ProjectFile if project else StepFile), nl=False)

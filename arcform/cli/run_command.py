"""`arcform run`."""

import json
from pathlib import Path
from typing import Any

import click
from msgspec import UNSET

from arcform import parsing
from arcform.cli.commands import param_option, profile_option, reporting_errors, run_options, run_plan
from arcform.engine.text_tables import cell
from arcform.errors import UsageError, short_path
from arcform.output.terminal import say
from arcform.stepfiles.parameter_overrides import ParameterOverrides
from arcform.stepfiles.params import open_params, parse_assignments
from arcform.stepfiles.plan import Choice, StepRepository, plan_run
from arcform.stepfiles.project import find_profile, parse_database_path
from arcform.stepfiles.step_files import Step


@click.command("run", add_help_option=False)
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path))
@param_option
@profile_option
@click.option("--proof", is_flag=True, help="Run the steps' proofs, even with --db or --param.")
@click.option("--changed", is_flag=True, help="Skip the steps that are fresh: nothing of theirs has changed.")
@click.option("--no-needs", is_flag=True, help="Run only the steps named.")
@click.option("--from", "start", metavar="STEP", help="Run only this step, and those that follow it.")
@click.option("--dry-run", is_flag=True, help="Say what would run, and why.")
@click.option(
    "--failures",
    type=click.Path(path_type=Path, file_okay=False),
    metavar="DIR",
    help="Write every failing row of each check and verdict.",
)
@run_options
@reporting_errors
@click.option("-h", "--help", "wants_help", is_flag=True, help="Show this message, or the params of PATHS.")
def command(paths: tuple[Path, ...], assignments: tuple[str, ...], wants_help: bool, **options: Any) -> int:
    """Run step files, folders of them, or bare .sql scripts."""
    context = click.get_current_context()
    if wants_help and paths:
        repository = StepRepository()
        say("\n".join(map(_step_help, repository.ordered(repository.find(paths)))).rstrip())
        return 0
    if not paths:
        click.echo(context.get_help(), err=not wants_help)
        return 0 if wants_help else 2
    profile = find_profile(options["profile"])
    options["profile"] = profile.name
    if options["db"] is None and profile.db and not options["proof"]:
        options["db"] = profile.db
        say(cell(f"profile {profile.name}, on {short_path(profile.db)}"), err=True)
    options["db"] = parse_database_path(options["db"])
    _refuse_clashes(options)
    if options["db"] and not options["changed"]:
        parsing.start_ahead()
    choice = Choice(options["proof"], options["db"] is not None, options["no_needs"], options["start"])
    calls = plan_run(paths, ParameterOverrides(parse_assignments(assignments), profile.params), choice)
    for call in [] if options["proof"] else calls:
        if call.apart or (call.proving and call is calls[-1]):
            say(f"{cell(call.step.name)} was given no params, so this is its proof, on its own example.", err=True)
    return run_plan(calls, options)


def _refuse_clashes(options: dict[str, Any]) -> None:
    if options["changed"] and (options["db"] is None or options["proof"]):
        raise UsageError(
            "--changed compares real steps with a database. Name one with --db or in a profile, and drop any --proof."
        )
    if options["emit_sql"] and (options["changed"] or options["dry_run"]):
        raise UsageError("--emit-sql writes a whole run. Drop --changed and --dry-run.")


def _step_help(step: Step) -> str:
    page = click.HelpFormatter()
    page.write_text(cell(f"{step.name}: {step.file.description}" if step.file.description else step.name))
    rows = []
    for name, param in open_params(step).items():
        default = "required" if param.default is UNSET else f"default: {json.dumps(param.default, default=str)}"
        facts = ["secret" if param.secret else default] * (param.default is not None or param.secret)
        facts += [f"env: {param.env}"] * bool(param.env)
        rows.append((name, cell(param.description + "".join(f" [{each}]" for each in facts)).strip()))
    with page.section("Params, given as --param NAME=VALUE" if rows else "Params"):
        page.write_dl(rows or [("(none)", "")])
    return page.getvalue()

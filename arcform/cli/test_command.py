"""`arcform test`."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from arcform.cli.commands import (
    Printer,
    ci_options,
    finish,
    param_option,
    profile_option,
    reporting_errors,
    written_afterwards,
)
from arcform.engine.database import Database
from arcform.engine.outcomes import StepOutcome
from arcform.engine.runner import Runner
from arcform.engine.text_tables import cell
from arcform.errors import StepError, UsageError, counted, short_path
from arcform.output import terminal
from arcform.output.ci_reports import whole_run_failure
from arcform.proving.mutation import Coverage, MutationReport, mutate, place_of
from arcform.proving.proofs import plan_tests
from arcform.stepfiles.parameter_overrides import ParameterOverrides
from arcform.stepfiles.params import parse_assignments
from arcform.stepfiles.project import find_profile

_MUTATION_OPTIONS = ("only", "sample", "time_limit", "min_caught")


@click.command("test")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path))
@param_option
@profile_option
@ci_options
@click.option("--fail-on-untested", is_flag=True, help="Fail each step that no proof runs.")
@click.option("--mutate", "mutating", is_flag=True, help="List small changes to the SQL that no verdict catches.")
@click.option("--only", multiple=True, type=click.Path(path_type=Path, exists=True), help="Change only these scripts.")
@click.option("--sample", type=click.IntRange(min=1), help="Try this many changes, chosen with a fixed seed.")
@click.option("--time-limit", type=click.FloatRange(min=0, min_open=True), help="Seconds for each changed proof.")
@click.option("--min-caught", type=click.FloatRange(0, 100), help="Fail if under this percentage is caught.")
@reporting_errors
def command(paths: tuple[Path, ...], mutating: bool, **options: Any) -> int:
    """Run the proofs in PATHS (steps/ by default), each on a fresh database."""
    for name in _MUTATION_OPTIONS:
        if options[name] not in (None, ()) and not mutating:
            raise UsageError(f"--{name.replace('_', '-')} has no effect without --mutate.")
    default = [Path("steps")] if Path("steps").is_dir() else []
    overrides = ParameterOverrides(parse_assignments(options["assignments"]), find_profile(options["profile"]).params)
    plan = plan_tests(paths or default, overrides)
    printer = Printer(options["as_json"], options["debug"], tables=False)
    protected = written_afterwards(options)
    ran, coverages = [], []
    printed: set[tuple[Path, str]] = set()

    def print_news(outcomes: list[StepOutcome]) -> None:
        for outcome in outcomes:
            if (outcome.path, outcome.status) not in printed:
                printed.add((outcome.path, outcome.status))
                printer.end_step(outcome)

    for proof in plan.proofs:
        coverage = Coverage(proof, overrides)
        database = Database(None, owns_process=True)
        chain = plan.run(proof, Runner(database, coverage, whole_tables=options["as_json"], protected=protected))
        print_news(chain)
        ran += chain
        if chain[-1].status == "passed":
            coverage.seconds = sum(outcome.seconds for outcome in chain)
            coverages.append(coverage)
    outcomes = plan.account(ran)
    if options["fail_on_untested"]:
        outcomes = [replace(each, status="failed") if each.status == "untested" else each for each in outcomes]
    print_news(outcomes)
    if not any(outcome.verdicts or outcome.is_fault for outcome in outcomes):
        where = ", ".join(map(short_path, paths)) or "steps/"
        raise StepError(f"no proofs are in {where}. A proof is a step with a verdict and no required params.")
    status, extra = int(any(outcome.is_fault for outcome in outcomes)), {}
    if not options["as_json"]:
        terminal.print_totals(outcomes)
    if mutating and coverages:
        report = mutate(coverages, options["only"], options["sample"], options["time_limit"], _count_up)
        extra = {"mutation": _described(report, options["as_json"])}
        if 100 * report.share < (options["min_caught"] or 0):
            too_few = StepError(f"the proofs catch less than --min-caught {options['min_caught']:g}%.")
            terminal.print_error(too_few)
            status, outcomes = 1, outcomes + whole_run_failure(too_few)
    finish(outcomes, options, False, **extra)
    return status


def _count_up(done: int, total: int) -> None:
    if sys.stderr.isatty():
        click.echo(f"\r{done:,} of {total:,} changes" if done < total else "\r\x1b[K", nl=False, err=True)


def _described(report: MutationReport, as_json: bool) -> dict[str, Any]:
    missed = [(place_of(mutant), mutant) for mutant in report.missed]
    if not as_json:
        for place, mutant in missed:
            terminal.say(cell(f"not caught {place}: {mutant.old} -> {mutant.new}  in  {place.excerpt}"))
        invalid = f" {report.invalid:,} more were not valid SQL, and are not counted." if report.invalid else ""
        terminal.say(
            f"The proofs caught {report.caught:,} of {counted(report.tried, 'change')} ({report.share:.1%}).{invalid}"
        )
    listed = [
        {"file": short_path(place.path), "line": place.line, "old": mutant.old, "new": mutant.new}
        for place, mutant in missed
    ]
    return {"changes": report.tried, "caught": report.caught, "invalid": report.invalid, "missed": listed}

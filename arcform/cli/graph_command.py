"""`arcform graph`."""

import re
from pathlib import Path
from typing import Any

import click

from arcform.cli.commands import profile_option, reporting_errors
from arcform.errors import UsageError
from arcform.lineage.ordering import format_key
from arcform.output.json_report import as_text
from arcform.output.terminal import say
from arcform.stepfiles.outline import Outline
from arcform.stepfiles.parameter_overrides import ParameterOverrides
from arcform.stepfiles.plan import StepRepository, bind_roughly
from arcform.stepfiles.project import find_profile
from arcform.stepfiles.step_files import Step


@click.command("graph")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path))
@profile_option
@reporting_errors
def command(paths: tuple[Path, ...], profile: str | None, **options: Any) -> int:
    """Print the steps in PATHS (steps/ by default) and their tables, as a Mermaid flowchart."""
    repository, overrides = StepRepository(), ParameterOverrides(profile=find_profile(profile).params)
    if not (steps := repository.ordered(repository.find(paths or [Path("steps")]))):
        raise UsageError("there are no step files (.yaml) there. Name some.")
    outlines = {step: Outline(bind_roughly(step, overrides)) for step in steps}
    read = {key for outline in outlines.values() for key in outline.reads}
    described: dict[Step, dict[str, list[str]]] = {}
    for step, outline in outlines.items():
        # Of a workspace's many tables, only those that some step reads are drawn.
        hidden = tuple(f"{each.file.workspace.schema}." for each in step.chain() if each.file.workspace)
        written = {key for key in outline.written if key in read or not key.startswith(hidden)}
        reads = {key for key in outline.reads if not re.search(r"[/*]|\.(csv|tsv|parquet|json\w*|gz)$", key)}
        described[step] = {"reads": sorted(map(format_key, reads)), "writes": sorted(map(format_key, written))}
    if options["as_json"]:
        say(
            as_text(
                {
                    "steps": [
                        {"name": s.name, "needs": [n.name for n in s.upstream]} | each for s, each in described.items()
                    ]
                }
            )
        )
    else:
        say("\n  ".join(["flowchart LR", *_lines(described)]))
    return 0


def _lines(described: dict[Step, dict[str, list[str]]]) -> list[str]:
    steps = {step: f"s{at}" for at, step in enumerate(described)}
    names = dict.fromkeys(name for each in described.values() for name in (*each["reads"], *each["writes"]))
    tables = {name: f"t{at}" for at, name in enumerate(names)}
    lines = [f'{node}["{_inert(step.name)}"]' for step, node in steps.items()]
    lines += [f'{node}[("{_inert(name)}")]' for name, node in tables.items()]
    for step, each in described.items():
        lines += [f"{tables[name]} --> {steps[step]}" for name in each["reads"]]
        lines += [f"{steps[step]} --> {tables[name]}" for name in each["writes"]]
        bare = [need for need in step.upstream if not set(described[need]["writes"]) & set(each["reads"])]
        lines += [f"{steps[need]} -.-> {steps[step]}" for need in bare]
    return lines


def _inert(text: str) -> str:
    """Mermaid takes any character by its number."""
    return re.sub(r"[^\w ./-]", lambda found: f"#{ord(found[0])};", text)

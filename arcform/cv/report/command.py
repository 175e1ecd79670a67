"""How to repeat the run: its command, rebuilt from its params, with the versions and the seed."""

import json
import platform
import shlex
from collections.abc import Iterator
from importlib.metadata import packages_distributions, version
from pathlib import Path
from typing import Any

import click
import duckdb

from arcform import __version__
from arcform.cli import cv_command, score_command
from arcform.cv.report.markup import Html, definitions, tag
from arcform.cv.report.run import Run
from arcform.errors import short_path


def repeating(run: Run) -> Iterator[Html]:
    versions = {"arcform": __version__, "DuckDB": duckdb.__version__, "Python": platform.python_version()}
    text = " \\\n  ".join(_arguments(run))
    remark = "Paths start at the folder of the run. A file outside that folder is given by its name alone."
    if run.step.call.objects.keys() - {"model"} or run.step.params["data"] in (None, "-"):
        remark = "The run was also handed data or models that a command cannot name. Supply the same ones."
    yield tag("div.panel", tag("h3", "Command"), tag("pre", text), tag("p.remark", remark))
    facts = {"seed": str(run.step.params["seed"])} | versions | _library_versions(run) if run.trains else versions
    yield tag("div.panel", tag("h3", "Seed and versions"), definitions(facts))


def without_folders(run: Run, text: str) -> str:
    """The page is for handing on, and where the data lay on this machine is nobody else's business."""
    for path in map(run.step.params.get, ("data", "test")):
        text = text.replace(path, _shown_path(path)) if isinstance(path, str) else text
    return text


def _shown_path(path: str) -> str:
    short = Path(short_path(Path(path)))
    return short.name if short.is_absolute() else short.as_posix()


def _arguments(run: Run) -> Iterator[str]:
    params = run.step.params
    data = [_shown_path(params["data"])] if isinstance(params["data"], str) else []
    command = (cv_command if run.trains else score_command).command
    yield shlex.join(["arcform", str(command.name), *data])
    values = params | {"expect": run.step.call.expect, "report": _shown_path(params["report"])}
    values |= {"test": _shown_path(params["test"])} if params.get("test") else {}
    if isinstance(params["cost"], dict):
        values["cost"] = ",".join(f"{kind}={cost}" for kind, cost in params["cost"].items())
    for option in command.params:
        name = str(option.name)
        if not isinstance(option, click.Option) or name in ("out", "save_model") or values.get(name) is None:
            continue
        if not option.is_flag:
            yield from (shlex.join([option.opts[0], text]) for text in _texts(values[name], option.multiple))
        elif values[name]:
            yield option.opts[0]


def _texts(value: Any, repeatable: bool) -> list[str]:
    texts = [
        each if isinstance(each, str) else json.dumps(each, default=str)
        for each in (value if isinstance(value, list) else [value])
    ]
    if repeatable or not isinstance(value, list):
        return texts
    return [json.dumps(texts, ensure_ascii=False) if any("," in text for text in texts) else ",".join(texts)]


def _library_versions(run: Run) -> dict[str, str]:
    texts = _texts(run.step.params["models"] or [], repeatable=True)
    packages = {kind.partition(".")[0] for text in texts if "." in (kind := text.partition(":")[0])}
    packages |= {type(each).__module__.partition(".")[0] for each in run.step.call.objects.values()}
    installed = packages_distributions() if packages else {}
    return {name: version(name) for package in sorted(packages) for name in installed.get(package, [])}

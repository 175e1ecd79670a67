"""--save-step: the step file that repeats an `arcform cv` command."""

import json
import os
import re
from pathlib import Path
from typing import Any

from arcform.cv.options.specs import split_commas
from arcform.stepfiles.params import Call
from arcform.stepfiles.strict_yaml import scalar, text_value


def step_text(call: Call, given: list[str], destination: Path) -> str:
    folder = destination.resolve().parent
    lines = ["uses: cross_validate", "with:"]
    for name in (name for name in call.step.params if name in given):
        value = call.given[name].value
        if call.step.params[name].type in ("path", "output") and value != "-":
            value = _from(folder, value)
        elif name in ("schemes", "models"):
            value = [_moved_spec(spec, folder) for spec in value]
        lines += _entry(f"  {name}", value)
    if call.expect:
        lines += _entry("expect", call.expect)
    return "\n".join(lines) + "\n"


def _from(folder: Path, path: str) -> str:
    return Path(os.path.relpath(Path(path).resolve(), folder)).as_posix()


def _moved_spec(spec: str, folder: Path) -> str:
    """A spec's path now starts at the step file."""
    kind, _, rest = spec.partition(":")
    settings = dict(part.split("=", 1) for part in split_commas(rest))
    if kind != "sql" or folder == Path.cwd():
        return spec
    paths = text_value(settings["path"])
    settings["path"] = json.dumps(
        [_from(folder, p) for p in paths] if isinstance(paths, list) else _from(folder, paths)
    )
    return f"{kind}:" + ",".join(f"{key}={value}" for key, value in settings.items())


def _entry(key: str, value: Any) -> list[str]:
    if isinstance(value, list):
        indent = " " * (len(key) - len(key.lstrip()) + 2)
        return [f"{key}:", *(f"{indent}- {_scalar(item)}" for item in value)]
    return [f"{key}: {_scalar(value)}"]


def _scalar(value: Any) -> str:
    plain = isinstance(value, str) and re.fullmatch(r"[\w./][\w./=,:<>+-]*(?<!:)", value) and scalar(value) == value
    return value if plain else json.dumps(value, ensure_ascii=False)

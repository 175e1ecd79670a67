"""Decide each param's value: the command line first, then `with`, the profile, the environment and the default."""

import datetime
import os
import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from arcform.errors import SourceLocation, UsageError, suggest
from arcform.files import SHIPPED
from arcform.redaction import Secret
from arcform.stepfiles import strict_yaml
from arcform.stepfiles.step_files import Step, load_step
from arcform.stepfiles.step_format import Output, Param

_REFERENCE = re.compile(r"\$(\w+)")


class Typed(str):
    """Text from the command line. The param that receives it decides whether to read it as YAML."""


class Given(NamedTuple):
    """A value, and the folder that paths in it start from."""

    value: Any
    folder: Path


class Fixture(NamedTuple):
    path: Path
    location: SourceLocation
    stated_types: dict[str, str]
    real_types: dict[str, str]  # of the table that it stands in for, where they are known


@dataclass
class Call:
    """A step with a value for each of its params."""

    step: Step
    given: dict[str, Given] = field(default_factory=dict)
    used: Call | None = None
    proving: bool = False  # the step's `proof` applies
    is_sandboxed: bool = False  # it is a proof, or is run for one, and so changes no real file
    needs_verdict: bool = False
    apart: list[Call] | None = None  # a proof and what it needs, to run in this call's place
    objects: dict[str, Any] = field(default_factory=dict)  # Python values that params refer to by name
    expect: list[str] = field(default_factory=list)  # conditions beyond the step file's own
    fixtures: dict[str, Fixture] = field(default_factory=dict)  # tables to load before it
    unread_fixtures: list[str] = field(default_factory=list)  # those that no script is known to read

    def secrets(self) -> list[Secret]:
        own = [
            Secret(str(call.given[name].value), param.env or name.upper())
            for call in self.chain()
            for name, param in call.step.params.items()
            if param.secret and name in call.given and call.given[name].value is not None
        ]
        return own + [secret for call in self.apart or [] for secret in call.secrets()]

    def chosen(self) -> dict[str, Any]:
        """Its own params, and those of the steps that it uses that are not left as they come."""
        return {
            name: given.value
            for call in self.chain()
            for name, given in call.given.items()
            if given.value is not None
            and (given.value != call.step.params[name].default or not call.step.file.workspace)
        }

    def chain(self) -> list[Call]:
        return [*self.used.chain(), self] if self.used else [self]

    def path(self, template: str, written_in: Step | None = None) -> Path | None:
        """A path of the step file, with $params filled in; None when one of them has no value."""
        names = [name for name in _REFERENCE.findall(template) if name in self.given]
        if any(self.given[name].value is None for name in names):
            return None
        text = _REFERENCE.sub(lambda m: str(self.given[m[1]].value) if m[1] in names else m[0], template)
        if names and template.startswith(f"${names[0]}"):
            return self.given[names[0]].folder / Path(text).expanduser()
        return (written_in or self.step).beside(text)

    def outputs(self) -> dict[str, tuple[Path, bool]]:
        """Each table's file, and whether its CSV is exact."""
        found = {
            table: Output(each) if isinstance(each, str) else each for table, each in self.step.file.outputs.items()
        }
        return {table: (path, each.exact) for table, each in found.items() if (path := self.path(each.path))}

    def real_outputs(self) -> set[Path]:
        """The files that it writes, as far as they are known before it runs."""
        paths = {path for call in self.chain() for path, _ in call.outputs().values()}
        for call in self.chain():
            named = [f"${name}" for name, param in call.step.params.items() if param.type == "output"]
            paths.update(filter(None, map(call.path, named)))
            if (layout := call.step.file.workspace) and layout.folder and (folder := call.path(layout.folder)):
                paths.update(folder / f"{table}.csv" for table in layout.tables)
        return {path.resolve() for path in paths}


def parse_assignments(assignments: tuple[str, ...]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for assignment in assignments:
        name, equals, text = assignment.partition("=")
        if not equals:
            raise UsageError(f"--param takes NAME=VALUE, not '{assignment}'.")
        if name in values:
            raise UsageError(f"--param {name} is given twice. For several values write {name}=[a,b].")
        values[name] = Typed(text)
    return values


def open_params(step: Step) -> dict[str, Param]:
    """The params that a caller may set: the step's own, and those of the steps it uses."""
    inherited = open_params(step.used) if step.used else {}
    for name, value in step.file.with_.items():
        if name in inherited:
            inherited[name] = replace(inherited[name], default=value, env=None)
    return inherited | step.params


def pinned_params(step: Step) -> dict[str, Any]:
    """Those of its open params to which some `with` gives a value."""
    pinned = (pinned_params(step.used) if step.used else {}) | step.file.with_
    return {name: value for name, value in pinned.items() if name not in step.params}


def required_params(step: Step) -> list[str]:
    return [name for name, param in open_params(step).items() if _unless_given(step, param).value is UNSET]


def _unless_given(step: Step, param: Param) -> Given:
    """CI systems pass a secret that is not set as empty text."""
    text = os.environ.get(param.env) if param.env else None
    return Given(Typed(text), Path.cwd()) if text else Given(param.default, step.path.parent)


def bind(step: Step, given: dict[str, Given], given_at: SourceLocation | None = None) -> Call:
    known = open_params(step)
    for name in given:
        if name not in known:
            raise UsageError(f"step '{step.name}' has no param '{name}'. {suggest(name, known)}", given_at)
    call = Call(step)
    for name, param in step.params.items():
        if (value := given.get(name) or _unless_given(step, param)).value is UNSET:
            way_out = "Add it here" if given_at else f"Give it with --param {name}=VALUE"
            way_out = f"Set {param.env} in the environment" if param.env else way_out
            raise UsageError(f"step '{step.name}' needs the param '{name}'. {way_out}.", given_at)
        call.given[name] = _settled(value, param)
        if isinstance(param.default, datetime.date) and not param.secret:
            _check_date(name, call.given[name].value, given_at)
    if step.used:
        passed = {name: _passed_on(value, call, _is_path(step.used, name)) for name, value in step.file.with_.items()}
        passed |= {name: value for name, value in given.items() if name not in step.params}
        call.used = bind(step.used, passed, step.place("with" if step.file.with_ else "uses"))
    return call


@cache
def shipped_step(name: str) -> Step:
    return load_step(SHIPPED / f"steps/{name}.yaml")


def bind_shipped(name: str, options: dict[str, Any]) -> Call:
    """A shipped step, with those of a command's options that are its params and were given."""
    step = shipped_step(name)
    given = {
        key: Given(list(value) if isinstance(value, tuple) else value, Path.cwd())
        for key, value in options.items()
        if key in step.params and value is not None and value != ()
    }
    return bind(step, given)


def bind_proof(step: Step, given: dict[str, Given], profile: dict[str, Given]) -> Call:
    values = step.file.proof.params if step.file.proof else {}
    example = {name: Given(value, step.path.parent) for name, value in values.items()}
    call = bind(step, profile | example | given, step.place("proof") if step.file.proof else None)
    call.proving = call.is_sandboxed = True
    call.needs_verdict = bool(
        step.file.proof or step.file.sql or step.used or step.file.checks
    )  # a step may only gather others
    return call


def _is_path(step: Step, name: str) -> bool:
    param = open_params(step).get(name)
    is_written_to = any(name in _REFERENCE.findall(" ".join(each.file.destinations())) for each in step.chain())
    return is_written_to or (param is not None and param.type in ("path", "output"))


def _passed_on(value: Any, call: Call, is_path: bool = False) -> Given:
    """In `with`, `$name` stands for the using step's own param: alone, or within a path."""
    if isinstance(value, str) and value.startswith("$") and value[1:] in call.given:
        return call.given[value[1:]]
    if isinstance(value, list):
        value = [_passed_on(item, call).value for item in value]
    if isinstance(value, str) and is_path and (names := re.findall(r"\$([^\W\d]\w*)", value)):
        for name in set(names) - call.given.keys():
            hint = suggest(name, call.given) if call.given else "Declare it under `params`."
            raise UsageError(f"the path {value} holds ${name}, which is no param. {hint}", call.step.place("with"))
        value = (path := call.path(value)) and str(path)
    return Given(value, call.step.path.parent)


def _check_date(name: str, value: Any, location: SourceLocation | None) -> None:
    """`01/02/2027` would reach SQL as text, and be compared as text or fail in a cast."""
    if isinstance(value, str) and re.fullmatch(r"\d{1,2}[-/.]\d{1,2}[-/.]\d{2,4}", value):
        raise UsageError(f"the param {name} takes a date as YYYY-MM-DD, got '{value}'.", location)


def _settled(given: Given, param: Param) -> Given:
    value = given.value
    if isinstance(value, Typed):
        value = str(value) if param.type or param.secret else strict_yaml.typed_value(str(value))
    if isinstance(value, Path) or ((param.type or param.secret) and type(value) in (int, float)):
        value = str(value)
    if param.type in ("path", "output") and isinstance(value, str) and value != "-":
        value = str(given.folder / Path(value).expanduser())
    return Given(value, given.folder)

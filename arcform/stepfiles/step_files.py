"""Load step files strictly, so that a mistake is found before anything runs."""

import os
import re
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from arcform.errors import SourceLocation, UsageError, short_path, suggest
from arcform.files import SHIPPED
from arcform.stepfiles import strict_yaml
from arcform.stepfiles.step_format import (
    PROJECT_FILE,
    Check,
    Entry,
    Output,
    Param,
    Proof,
    RowCount,
    Scripts,
    StepFile,
    Strict,
    Workspace,
    listed,
)

STEP_SUFFIXES = (".yaml", ".yml")
MAX_USES_DEPTH = 20


@dataclass(eq=False)
class Step:
    path: Path
    file: StepFile
    lines: dict[str, int] = field(default_factory=dict)
    used: Step | None = None
    parts: dict[str, Step] = field(default_factory=dict)  # the step files listed under `sql`
    check_lines: dict[str, list[int]] = field(default_factory=dict)
    loaded_ns: int = field(default_factory=time.time_ns)
    upstream: list[Step] = field(default_factory=list)  # the steps that it needs, once they are ordered

    @property
    def name(self) -> str:
        return self.file.name or self.path.stem

    @property
    def params(self) -> dict[str, Param]:
        return {name: param or Param() for name, param in self.file.params.items()}

    @property
    def is_bare(self) -> bool:
        return self.path.suffix.lower() == ".sql"

    def all_parts(self) -> list[Step]:
        return [each for part in self.parts.values() for each in (part, *part.all_parts())]

    def place(self, key: str) -> SourceLocation:
        return SourceLocation(self.path, self.lines.get(key, 1))

    def beside(self, relative: str) -> Path:
        path = self.path.parent / Path(relative).expanduser()
        return Path(os.path.normpath(path))  # self.path is resolved, so `..` crosses no link

    def chain(self) -> list[Step]:
        """The steps that this one uses, innermost first, and then itself."""
        return [*self.used.chain(), self] if self.used else [self]

    def serving(self) -> set[Path]:
        """The step files that run as a piece of this one."""
        pieces = [*self.parts.values(), *([self.used] if self.used else [])]
        return {path for piece in pieces for path in (piece.path, *piece.serving())}

    def needs(self) -> list[tuple[Path, SourceLocation]]:
        return [(s.beside(need), s.place("needs")) for s in self.chain() for need in listed(s.file.needs)]


def load_step(path: Path, asked_at: SourceLocation | None = None, users: tuple[Path, ...] = ()) -> Step:
    if not path.is_file():
        raise UsageError(f"there is no file {short_path(path)}. Check the path.", asked_at)
    path = path.resolve()
    if path.suffix.lower() == ".sql":
        return Step(path, StepFile(sql=path.name))
    if path.suffix.lower() not in STEP_SUFFIXES:
        raise UsageError(f"{short_path(path)} is not a step (.yaml) or a script (.sql).", asked_at)
    if path in users:
        raise UsageError(f"these steps form a cycle: {cycle_text([*users, path])}", asked_at)
    if len(users) > MAX_USES_DEPTH:
        raise UsageError(f"steps nest at most {MAX_USES_DEPTH} deep. Order steps with `needs`.", asked_at)
    document = strict_yaml.load(path, asked_at)
    if not isinstance(document, strict_yaml.Mapping):
        raise UsageError("a step file is a mapping of keys, such as `sql: script.sql`.", SourceLocation(path, 1))
    step = Step(path, _step_file(document, path), document.lines)
    step.check_lines = {table: checks.lines for table, checks in document.get("checks", {}).items()}
    _check_meaning(step)
    if step.file.uses:
        step.used = load_step(_used_path(step, step.file.uses), step.place("uses"), (*users, path))
    for name in list_script_names(step.file.sql):
        if name.endswith(STEP_SUFFIXES) and name not in step.parts:
            part = step.parts[name] = load_step(step.beside(name), step.place("sql"), (*users, path))
            if other := part.lines.keys() - {"description", "sql"}:
                advice = "Run it with `uses` or `needs` instead."
                raise UsageError(
                    f"a file listed under `sql` cannot have `{min(other)}`. {advice}", part.place(min(other))
                )
    return step


def project_document(path: Path) -> strict_yaml.Mapping | None:
    """None unless this is a project's file. A step may have that name too."""
    if path.name != PROJECT_FILE or not path.is_file():
        return None
    document = strict_yaml.load(path) or strict_yaml.Mapping(1)
    if not isinstance(document, strict_yaml.Mapping):
        raise UsageError("this file is a mapping of `profile` and `profiles`.", SourceLocation(path, 1))
    return None if {"sql", "uses", "needs", "checks"} & document.keys() else document


def cycle_text(paths: list[Path]) -> str:
    """The closing loop of a walk whose last path has been seen before."""
    return " -> ".join(short_path(path) for path in paths[paths.index(paths[-1]) :])


def list_script_names(scripts: Scripts) -> list[str]:
    """Every script in a `sql` key, however deeply its entries nest."""
    return [
        name
        for entry in listed(scripts)
        for name in ([entry] if isinstance(entry, str) else list_script_names(entry.sql))
    ]


def _used_path(step: Step, name: str) -> Path:
    if Path(name).suffix:
        return step.beside(name)
    shipped = {path.stem: path for path in (SHIPPED / "steps").glob("*.yaml")}
    if name not in shipped:
        raise UsageError(f"no shipped step is named '{name}'. {suggest(name, shipped)}", step.place("uses"))
    return shipped[name]


def _step_file(document: strict_yaml.Mapping, path: Path) -> StepFile:
    """Check nested parts first: each knows its own lines, which msgspec's errors do not."""
    params = document.get("params")
    for name, param in params.items() if isinstance(params, strict_yaml.Mapping) else ():
        place = SourceLocation(path, params.lines[name])  # type: ignore[union-attr]
        if not re.fullmatch(r"[^\W\d]\w*", name):
            raise UsageError(f"'{name}' cannot be read as $name. Use letters, digits and `_`.", place)
        if isinstance(param, strict_yaml.Mapping):
            converted(param, Param, path)
        elif param is not None:
            raise UsageError(f"a param is a mapping. Write `{name}: {{default: {param}}}`.", place)
    for key, shape in (("proof", Proof), ("workspace", Workspace)):
        if isinstance(document.get(key), strict_yaml.Mapping):
            converted(document[key], shape, path)
    for output in document["outputs"].values() if isinstance(document.get("outputs"), dict) else ():
        if isinstance(output, strict_yaml.Mapping):
            converted(output, Output, path)
    for table, checks in document["checks"].items() if isinstance(document.get("checks"), dict) else ():
        if not isinstance(checks, strict_yaml.Sequence):
            raise UsageError(
                f"the checks of {table} are a list. Start each with `- `.",
                SourceLocation(path, document["checks"].lines[table]),
            )
        for check, line in zip(checks, checks.lines, strict=True):
            _check_one(check, SourceLocation(path, line))
            _restore_accepted_texts(check.get("accepted") or {})
    file: StepFile = converted(document, StepFile, path)
    return file


def _check_one(given: Any, place: SourceLocation) -> None:
    if isinstance(given, strict_yaml.Mapping) and isinstance(given.get("rows"), strict_yaml.Mapping):
        converted(given["rows"], RowCount, place.path)
    check = converted(given, Check, place.path) if isinstance(given, strict_yaml.Mapping) else Check()
    if len(check.kinds) != 1:
        raise UsageError(f"a check has one of {', '.join(Check.__struct_fields__[:-1])}, as in `- unique: id`.", place)
    if check.rows and not check.rows.at_least and check.rows.at_most is None:
        raise UsageError("this check cannot fail. Give `rows` an `at_least` above 0, or an `at_most`.", place)
    if any(values == [None] * len(values) for values in (check.accepted or {}).values()):
        raise UsageError("`accepted` always passes NULL. For a column that must be empty, use `each`.", place)
    if check.script and not (place.path.parent / check.script).is_file():
        raise UsageError(f"there is no script {check.script}. Paths are relative to the step file.", place)


def _restore_accepted_texts(accepted: dict[str, Any]) -> None:
    """The column's type decides whether `3.10` is a number, and YAML does not."""
    for column, values in accepted.items():
        if isinstance(values, strict_yaml.Sequence):
            accepted[column] = [
                value if text is None else text for value, text in zip(values, values.texts, strict=True)
            ]


def converted(mapping: strict_yaml.Mapping, shape: type[Strict], path: Path) -> Any:
    for key in mapping:
        if key not in shape.__struct_encode_fields__:
            hint = suggest(key, shape.__struct_encode_fields__)
            raise UsageError(f"unknown key '{key}'. {hint}", SourceLocation(path, mapping.lines[key]))
    for entry in mapping["sql"] if isinstance(mapping.get("sql"), list) else ():
        if isinstance(entry, strict_yaml.Mapping):
            converted(entry, Entry, path)
            if ("sql" in entry) == ("python" in entry):
                raise UsageError("an entry has either `sql` or `python`.", SourceLocation(path, entry.line))
            if "at_most" in entry and "until" not in entry:
                raise UsageError("`at_most` has no effect without `until`.", SourceLocation(path, entry.line))
    try:
        return msgspec.convert(mapping, shape)
    except msgspec.ValidationError as error:
        problem, _, where = str(error).partition(" - at `$.")
        key = re.split(r"\W", where)[0]
        for theirs, ours in (("`str", "`text"), ("array", "list"), ("object", "mapping")):
            problem = problem.replace(theirs, ours)
        problem = problem.replace("matching regex '.\\\\..'", "of the form TABLE.COLUMN")
        if wrong := re.search("Invalid enum value '(.*)'", problem):
            problem += (
                ". " + suggest(wrong[1], re.findall(r"'(\w+)'", str(shape.__annotations__[key]).partition("]")[0]))[:-1]
            )
        place = SourceLocation(path, mapping.lines.get(key, mapping.line))
        raise UsageError(
            f"{key or 'this part'}: {problem}{'?' if 'Did you mean' in problem else '.'}", place
        ) from error


def _check_meaning(step: Step) -> None:
    file = step.file
    if not (file.sql or file.uses or file.needs or file.checks):
        raise UsageError("this step does nothing. Give it `sql`, `uses`, `needs` or `checks`.", step.place("name"))
    for name in [each.file for each in file.proof.fixtures.values()] if file.proof else ():
        if not step.beside(name).is_file():
            raise UsageError(f"there is no fixture {name}. Paths are relative to the step file.", step.place("proof"))
    if file.with_ and not file.uses:
        raise UsageError("`with` has no effect without `uses`.", step.place("with"))
    if file.fails == "" or (file.proof and file.proof.fails == ""):
        raise UsageError("`fails` needs the text of the expected message.", step.place("fails"))
    if len({name.lower() for name in file.params}) < len(file.params):
        raise UsageError("two params differ only in letter case, which SQL ignores.", step.place("params"))
    for name in re.findall(r"\$([^\W\d]\w*)", " ".join(file.destinations())):
        if name not in file.params:
            hint = suggest(name, file.params) if file.params else "Declare it under `params`."
            raise UsageError(f"an output's path holds ${name}, which is no param. {hint}", step.place("outputs"))
    for key, scripts in (("sql", file.sql), ("proof", file.proof.sql if file.proof else [])):
        for name in list_script_names(scripts):
            if "$" not in name and not step.beside(name).is_file():
                advice = "Paths are relative to the step file."
                raise UsageError(f"there is no script {short_path(step.beside(name))}. {advice}", step.place(key))

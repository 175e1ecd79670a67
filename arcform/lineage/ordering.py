"""A step may not read a resource that another step of the run has yet to write, or failed to write."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path

from arcform.errors import StepError, short_path
from arcform.lineage.resources import get_bare_name, split_key
from arcform.stepfiles.outline import Outline
from arcform.stepfiles.params import Call
from arcform.stepfiles.plan import ancestry
from arcform.stepfiles.step_files import Step


class Ordering:
    def __init__(self, calls: list[Call]) -> None:
        self.calls = calls
        self.needs = ancestry([call.step for call in calls])
        self.passed: dict[Step, bool] = {}  # of each step that has ended
        self.indirect_names: set[str] = set()  # of the views and macros that this run has made
        self.find_orphan: Callable[[str], StepError | None] = lambda key: None
        # Bare scripts run in the order that the user gave.
        self.is_checked = len(calls) > 1 and not all(call.step.is_bare for call in calls)
        self._indices = {call.step: index for index, call in enumerate(calls)}
        self._writers: dict[str, list[Step]] = defaultdict(list)
        self._made: dict[Step, set[str]] = defaultdict(set)
        self._changed: dict[Step, set[str]] = defaultdict(set)
        self._keys_by_name: dict[str, set[str]] = defaultdict(set)
        self.file_keys: set[str] = set()
        for call in calls if self.is_checked else []:
            if not call.apart:
                outline = self.outlines[call.step]
                files = set() if call.is_sandboxed else {f"file {path}" for path in outline.files}
                self.add_writes(call.step, outline.made | outline.defined | files, outline.changed)

    @cached_property
    def outlines(self) -> dict[Step, Outline]:
        return {call.step: Outline(call) for call in self.calls}

    def add_writes(self, step: Step, made: set[str], changed: set[str]) -> None:
        for key in made | changed if self.is_checked else ():
            if step not in (writers := self._writers[key]):
                writers.append(step)
                writers.sort(key=self._indices.__getitem__)
            (self.file_keys if key.startswith("file ") else self._keys_by_name[get_bare_name(key)]).add(key)
        self._made[step] |= made
        self._changed[step] |= changed

    def has_fault_among(self, reader: Step, names: set[str]) -> bool:
        """Whether it matters which of these identifiers are resources."""
        keys = (key for name in names & self._keys_by_name.keys() for key in self._keys_by_name[name])
        return any(self._find_missing_need(reader, key) for key in keys)

    def find_fault(self, reader: Step, key: str, allows_orphan: bool = False) -> StepError | None:
        return self._find_missing_need(reader, key) or (None if allows_orphan else self.find_orphan(key))

    def find_file_fault(self, reader: Step, pattern: str, own_files: Iterable[str] = ()) -> StepError | None:
        """`pattern` is a path, a glob or a directory. `own_files` are those that the reader has already written."""
        resolved = Path(os.path.realpath(os.path.expanduser(pattern)))  # noqa: PTH111
        for key in sorted(self.file_keys - {f"file {os.path.realpath(path)}" for path in own_files}):
            path = Path(split_key(key)[1])
            is_read = path.is_relative_to(resolved) or resolved.is_relative_to(path) or path.full_match(resolved)
            if is_read and (fault := self._find_missing_need(reader, key)):
                return fault
        return None

    def check_earlier_readers(self, writer: Step, keys: set[str]) -> None:
        """What a Python function writes is known only after it has run."""
        for reader in self.passed if self.is_checked and not writer.is_bare else ():
            if self.passed[reader] and not (reader.is_bare or self.needs(writer, reader)):
                outline = self.outlines[reader]
                for key in sorted(keys & outline.reads - outline.written):
                    has_own_maker = any(key in self._made[each] and self.needs(reader, each) for each in self.passed)
                    if not (has_own_maker and key not in self._changed[writer] and key in self._made[writer]):
                        raise build_late_write_error(reader, writer, key)

    def _find_missing_need(self, reader: Step, key: str) -> StepError | None:
        others = [step for step in self._writers.get(key, []) if step is not reader and not self.needs(step, reader)]
        if reader.is_bare or all(self.needs(reader, step) for step in others):
            return None
        makers = [step for step in others if key in self._made[step]]
        has_own_maker = any(self.needs(reader, step) for step in makers)
        last_maker = next((step for step in reversed(makers) if step in self.passed), None)
        for step in (step for step in others if not self.needs(reader, step)):
            verb, name = "makes" if step in makers else "changes", format_key(key)
            if has_own_maker and step is last_maker:
                return _build_error(reader, step, f"it reads {name}, which {step.name} has replaced")
            if self.passed.get(step) is False and not (has_own_maker and step in makers):
                return _build_error(reader, step, f"it reads {name}, which {step.name} {verb} and did not pass")
            # Steps that each make a resource of one name, or that all add to one, do not depend on each other.
            is_peer = has_own_maker if step in makers else key in self._changed[reader]
            if step not in self.passed and not is_peer:
                return _build_error(reader, step, f"it reads {name}, which {step.name} {verb} later in this run")
        return None


def format_key(key: str) -> str:
    kind, name = split_key(key)
    return short_path(Path(name)) if kind == "file" else key.replace("main.", "", 1 * name.startswith("main."))


def build_late_write_error(reader: Step, writer: Step, key: str) -> StepError:
    problem = f"{reader.name} reads {format_key(key)}, which {writer.name} changes later in this run"
    return _build_error(reader, writer, problem)


def _build_error(reader: Step, writer: Step, problem: str) -> StepError:
    path = os.path.relpath(writer.path, reader.path.parent).replace(os.sep, "/")
    line = f"`{path}` to `needs`" if reader.file.needs else f"`needs: [{path}]`"
    return StepError(f"{problem}, and does not need that step. Add {line} in {short_path(reader.path)}.")

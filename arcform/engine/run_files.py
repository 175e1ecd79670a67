"""What a whole run reads and writes, so that no output replaces an input or another output."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from arcform.engine.database import Database
from arcform.engine.inputs import Inputs, refuse_overwriting
from arcform.errors import OverwriteError, short_path
from arcform.stepfiles.params import Call
from arcform.stepfiles.step_files import Step, list_script_names


def _declared_outputs(call: Call) -> list[Path]:
    return [path for each in call.chain() for path, _ in each.outputs().values()]


class RunFiles:
    def __init__(self, database: Database, calls: list[Call], reports: list[Path]) -> None:
        """`reports` are files that the caller will write afterwards."""
        self.database = database
        self.calls = calls
        self.reports = reports
        self.steps: list[Inputs] = []
        self.written: set[Path] = set()
        real = [call for call in calls if not call.is_sandboxed]
        planned = {path for call in real for path in call.real_outputs()}
        _refuse_twice([*reports, *planned])
        _refuse_twice(path for call in real for path in _declared_outputs(call))
        if any(path.exists() for path in (*planned, *reports)):
            database.log.enable_file_log()

    def refuse_overwriting(self, outputs: Iterable[Path] = ()) -> None:
        outputs = list(outputs)
        _refuse_twice([*self.reports, *self.written, *outputs] if outputs else [])
        refuse_overwriting([*outputs, *self.reports], self._sources())

    def _sources(self) -> Iterator[Path]:
        yield from filter(None, [self.database.path])
        for call in self.calls:
            yield from _own_files(call.step)
        for inputs in self.steps:
            yield from inputs.named()
        yield from self.database.log.iterate_opened_files()


def _own_files(step: Step) -> Iterator[Path]:
    yield step.path
    yield from map(step.beside, list_script_names(step.file.sql))
    for piece in (*step.parts.values(), *filter(None, [step.used])):
        yield from _own_files(piece)


def _refuse_twice(paths: Iterable[Path]) -> None:
    seen = set()
    for path in map(Path.resolve, paths):
        if path in seen:
            raise OverwriteError(f"two outputs are both named {short_path(path)}. Rename one.")
        seen.add(path)

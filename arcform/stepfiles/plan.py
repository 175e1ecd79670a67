"""Turn paths into the calls to make, in an order that honours `needs`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from arcform.errors import SourceLocation, UsageError, short_path, suggest
from arcform.stepfiles.declared_types import find_column_types
from arcform.stepfiles.outline import Outline
from arcform.stepfiles.parameter_overrides import ParameterOverrides
from arcform.stepfiles.params import Call, Fixture, Given, bind, bind_proof, required_params
from arcform.stepfiles.step_files import STEP_SUFFIXES, Step, cycle_text, load_step, project_document
from arcform.stepfiles.table_use import build_key


class StepRepository:
    """The steps of one command, each loaded once."""

    def __init__(self) -> None:
        self.steps: dict[Path, Step] = {}

    def load(self, path: Path, asked_at: SourceLocation | None = None) -> Step:
        path = path.resolve()
        if path not in self.steps:
            self.steps[path] = load_step(path, asked_at)
        return self.steps[path]

    def find(self, paths: Iterable[Path]) -> list[Step]:
        """The steps that paths name. In a folder, one that another `uses` runs only through that one."""
        steps: list[Step] = []
        for path in paths:
            found = [self.load(file) for file in step_files_in(path)] if path.is_dir() else [self.load(path)]
            used = {piece for step in found for piece in step.serving()}
            steps += [step for step in found if step.path not in used]
        return list(dict.fromkeys(steps))

    def _needs(self, step: Step) -> Iterator[tuple[Step, SourceLocation]]:
        found: dict[Step, SourceLocation] = {}
        for path, place in step.needs():
            steps = (
                [each for each in self.find([path]) if each is not step] if path.is_dir() else [self.load(path, place)]
            )
            if not steps:
                raise UsageError(f"no other step files (.yaml) are in {short_path(path)}. Check the path.", place)
            found |= dict.fromkeys(steps, place)
        step.upstream = list(found)
        return iter(found.items())

    def ordered(self, wanted: Iterable[Step], without: Iterable[Step] = ()) -> list[Step]:
        """The wanted steps and all they need, each once and after its needs."""
        done: dict[Step, None] = dict.fromkeys(without)
        left_out = len(done)
        for root in (step for step in wanted if step not in done):
            trail = {root: self._needs(root)}  # not recursion: chains may be thousands of steps long
            while trail:
                needed, place = next(trail[next(reversed(trail))], (None, None))
                if needed is None:
                    done[trail.popitem()[0]] = None
                elif needed in trail:
                    cycle = cycle_text([*(walked.path for walked in trail), needed.path])
                    raise UsageError(f"`needs` forms a cycle: {cycle}", place)
                elif needed not in done:
                    trail[needed] = self._needs(needed)
        return list(done)[left_out:]


def ancestry(steps: list[Step]) -> Callable[[Step, Step], bool]:
    """Tells whether one step needs another, through any others."""
    bits: dict[Step, int] = {}
    above: dict[Step, int] = {}
    waiting = steps[::-1]
    while waiting:
        if unknown := [need for need in waiting[-1].upstream if need not in above]:
            waiting += unknown
            continue
        step = waiting.pop()
        bits.setdefault(step, 1 << len(bits))
        above[step] = 0
        for need in step.upstream:
            above[step] |= above[need] | bits[need]
    return lambda step, other: bool(above[step] & bits[other])


def step_files_in(folder: Path) -> list[Path]:
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in STEP_SUFFIXES
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and project_document(path) is None
    )


@dataclass
class Choice:
    """Which steps of a run to take, and how."""

    proof: bool = False
    on_file: bool = False  # the run keeps its tables in a user's database, which no proof reaches unasked
    no_needs: bool = False
    start: str | None = None


def plan_run(paths: Sequence[Path], overrides: ParameterOverrides, choice: Choice) -> list[Call]:
    repository = StepRepository()
    wanted = repository.find(paths)
    if not wanted:
        raise UsageError(f"no step files (.yaml) are in {', '.join(map(short_path, paths))}.")
    steps = repository.ordered(wanted)
    overrides.check(steps)
    if choice.no_needs or choice.start is not None:
        if choice.proof:
            raise UsageError("a proof runs with all that it needs. Drop --no-needs and --from.")
        kept = set(wanted if choice.no_needs else steps)
        steps = steps if choice.start is None else _from(choice.start, steps, overrides)
        return [bind(step, overrides.of(step)) for step in steps if step in kept]
    needed = {need for step in steps for need in step.upstream}
    leaves = [step for step in steps if step not in needed]
    # A step that others need does not fall back on its example, which they would take for real data.
    unasked = [step for step in leaves if step.file.proof and lacking_params(step, overrides)]
    proved = leaves if choice.proof else [] if overrides.typed or choice.on_file else unasked
    if len(leaves) == len(proved) and (len(proved) == 1 or choice.on_file):
        return proof_calls(proved, repository, overrides)
    real = set(
        repository.ordered(step for step in wanted if step not in proved and (step in leaves or not choice.proof))
    )
    apart = {step: proof_calls([step], repository, overrides) for step in proved}
    return [
        Call(step, apart=apart[step]) if step in apart else bind(step, overrides.of(step))
        for step in steps
        if step in apart or step in real
    ]


def lacking_params(step: Step, overrides: ParameterOverrides) -> list[str]:
    return [name for name in required_params(step) if name not in overrides.of(step)]


def bind_roughly(step: Step, overrides: ParameterOverrides) -> Call:
    """To look at, and not to run: what is required and not given has no value."""
    return bind(step, dict.fromkeys(required_params(step), Given(None, step.path.parent)) | overrides.of(step))


def _from(start: str, steps: list[Step], overrides: ParameterOverrides) -> list[Step]:
    """A step, and those that need it or read what it writes, and so on."""
    chosen = {step for step in steps if start == step.name or Path(start).resolve() == step.path}
    if not chosen:
        raise UsageError(f"--from: no step of this run is named '{start}'. {suggest(start, (s.name for s in steps))}")
    written: set[str] = set()
    for step in steps[min(map(steps.index, chosen)) :]:
        outline = Outline(bind_roughly(step, overrides))
        if step in chosen or chosen.intersection(step.upstream) or written & (outline.reads | outline.changed):
            chosen.add(step)
            written |= outline.written
    return [step for step in steps if step in chosen]


def steps_of_proofs(proved: list[Step], repository: StepRepository, overrides: ParameterOverrides) -> list[Step]:
    """Without those that a fixture stands in for, unless something else of theirs is read."""
    steps = repository.ordered(proved)
    given = {build_key(tuple(name.split("."))) for step in proved if step.file.proof for name in step.file.proof.given}
    if not given:
        return steps
    outlines = {step: Outline(bind_roughly(step, overrides)) for step in steps}
    replaced = {step for step in steps if outlines[step].written & given and step not in proved}
    while True:
        steps = repository.ordered(proved, without=replaced)
        read = {key for step in steps for key in outlines[step].reads | outlines[step].changed} - given
        absent = {step for step in outlines if step not in steps and outlines[step].written & read}
        if not absent & replaced:
            return [step for step in outlines if step in {*steps, *repository.ordered(absent, without=replaced)}]
        replaced -= absent


def proof_calls(proved: list[Step], repository: StepRepository, overrides: ParameterOverrides) -> list[Call]:
    """The proofs of some steps, after what they need. A needed step that lacks a param runs on its own example."""
    fixtures = _build_fixtures(proved, repository, overrides)
    calls: list[Call] = []
    used: set[str] = set()
    for step in steps_of_proofs(proved, repository, overrides):
        on_example = step in proved or (step.file.proof and lacking_params(step, overrides))
        call = (
            bind_proof(step, overrides.typed_for(step), overrides.profile_for(step))
            if on_example
            else bind(step, overrides.of(step))
        )
        # As late as can be, since a step that runs for its other tables may make one of these too.
        read = (outline := Outline(call)).reads | outline.changed if fixtures else set()
        used |= read
        due = [table for table in fixtures if step in proved or build_key(tuple(table.split("."))) in read]
        call.is_sandboxed, call.fixtures = True, {table: fixtures[table] for table in due}
        if step in proved and step.file.proof:
            call.unread_fixtures = [
                each for each in step.file.proof.given if build_key(tuple(each.split("."))) not in used
            ]
        calls.append(call)
    return calls


def _build_fixtures(
    proved: list[Step], repository: StepRepository, overrides: ParameterOverrides
) -> dict[str, Fixture]:
    given = {
        table: (step, each) for step in proved if step.file.proof for table, each in step.file.proof.fixtures.items()
    }
    upstream = [step for step in repository.ordered(proved) if step not in proved] if given else []
    types = find_column_types((Outline(bind_roughly(step, overrides)) for step in upstream), given) if upstream else {}
    return {
        table: Fixture(step.beside(each.file), step.place("proof"), each.columns, types.get(table, {}))
        for table, (step, each) in given.items()
    }

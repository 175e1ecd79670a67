"""Answer "can this verdict fail?": rerun passing proofs with one change at a time to their scripts."""

import os
import random
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from arcform.engine.listeners import RunListener
from arcform.engine.scripts import Script, Statement
from arcform.errors import SourceLocation, UsageError, short_path
from arcform.files import SHIPPED, read_text
from arcform.proving.mutants import Mutant, mutants_of
from arcform.proving.proofs import Proof
from arcform.proving.trial import Trial, Trials
from arcform.stepfiles.parameter_overrides import ParameterOverrides
from arcform.stepfiles.step_files import list_script_names

_FEW_SCRIPTS = 5


class Coverage(RunListener):
    """The statements that a proof puts under test: those of listed scripts, less its own and any verdict."""

    def __init__(self, proof: Proof, overrides: ParameterOverrides) -> None:
        step = proof[-1].step
        self.proof, self.overrides = step.path, overrides
        self.own = {step.beside(name) for name in list_script_names(step.file.proof.sql)} if step.file.proof else set()
        self.listed: set[Path] = set()
        self.statements: dict[tuple[Path, int], str] = {}
        self.last: Statement | None = None
        self.seconds = 0.0

    def start_script(self, script: Path) -> None:
        # A user's proof that cross-validates is not there to test arcform's own scripts.
        foreign = script.is_relative_to(SHIPPED / "sql") and not self.proof.is_relative_to(SHIPPED / "steps")
        is_fixture = script in self.own or script.is_relative_to(SHIPPED / "sql/proofs")
        if not is_fixture and not foreign:
            self.listed.add(script)

    def start_statement(self, statement: Statement) -> None:
        self.last = statement
        if statement.script.path in self.listed:
            self.statements[statement.script.path, statement.offset] = statement.text

    def start_verdict(self, verdict_positions: list[int]) -> None:
        if self.last and self.last.script.path:
            self.statements.pop((self.last.script.path, self.last.offset), None)

    def trial(self, mutant: Mutant | None) -> Trial:
        return Trial(self.proof, self.overrides, mutant)


@dataclass
class MutationReport:
    caught: int = 0
    invalid: int = 0  # DuckDB refused the changed SQL, which says nothing about the verdicts
    missed: list[Mutant] = field(default_factory=list)

    @property
    def tried(self) -> int:
        return self.caught + len(self.missed)

    @property
    def share(self) -> float:
        return self.caught / self.tried if self.tried else 0.0


def place_of(mutant: Mutant) -> SourceLocation:
    place = Script(read_text(mutant.path), mutant.path).place(mutant.offset)
    assert place is not None
    return place


def mutate(
    coverages: list[Coverage],
    only: tuple[Path, ...],
    sample: int | None,
    time_limit: float | None,
    progress: Callable[[int, int], None],
) -> MutationReport:
    trials = Trials()
    covering = _covering(coverages, only)
    mutants = sorted(covering)
    if not mutants:
        raise UsageError("--mutate found nothing to change. It changes statements that are not verdicts.")
    if sample is not None and sample < len(mutants):
        mutants = sorted(random.Random(0).sample(mutants, sample))
    report = MutationReport()
    last_catcher: dict[Path, list[Coverage]] = {}

    def check_unchanged(coverage: Coverage) -> None:
        if trials.run(coverage.trial(None), 60 + 10 * coverage.seconds) != "passed":
            raise UsageError(f"{short_path(coverage.proof)} does not pass a second time, so no change can be judged.")

    def attempt(mutant: Mutant) -> str:
        # Proofs of a few scripts are quick and to the point. Next come those that caught this script's last changes.
        recent = last_catcher.setdefault(mutant.path, [])
        ordered = dict.fromkeys([*(c for c in list(recent) if c in covering[mutant]), *covering[mutant]])
        for coverage in sorted(ordered, key=lambda each: len(each.listed) > _FEW_SCRIPTS):
            ending = trials.run(coverage.trial(mutant), time_limit or 3 + 10 * coverage.seconds)
            if ending != "passed":
                recent.insert(0, coverage)
                return ending
        return "passed"

    pool = ThreadPoolExecutor(len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count())
    try:
        list(pool.map(check_unchanged, coverages))
        for done, (mutant, ending) in enumerate(zip(mutants, pool.map(attempt, mutants), strict=True), start=1):
            report.caught += ending == "failed"
            report.invalid += ending == "invalid"
            report.missed += [mutant] if ending == "passed" else []
            progress(done, len(mutants))
    finally:
        trials.stopping = True
        pool.shutdown(cancel_futures=True)
    return report


def _covering(coverages: list[Coverage], only: tuple[Path, ...]) -> dict[Mutant, list[Coverage]]:
    by_statement: dict[tuple[Path, int, str], list[Coverage]] = {}
    for coverage in coverages:
        for (path, offset), text in coverage.statements.items():
            if not only or any(path.resolve().is_relative_to(wanted.resolve()) for wanted in only):
                by_statement.setdefault((path, offset, text), []).append(coverage)
    return {mutant: proofs for statement, proofs in by_statement.items() for mutant in mutants_of(*statement)}

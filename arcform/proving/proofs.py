"""Plan `arcform test`: run each proof on a fresh database, and account for every step."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from arcform.engine.database import Database
from arcform.engine.outcomes import StepOutcome
from arcform.engine.runner import Runner, as_one
from arcform.errors import StepError, UsageError, short_path
from arcform.proving.syntax import find_syntax_errors
from arcform.stepfiles.parameter_overrides import ParameterOverrides
from arcform.stepfiles.params import Call, bind
from arcform.stepfiles.plan import StepRepository, lacking_params, proof_calls, step_files_in, steps_of_proofs
from arcform.stepfiles.step_files import Step

Proof = list[Call]  # the steps that it needs, and then the proof itself
_WORST_FIRST = ("failed", "skipped", "passed")


@dataclass
class TestPlan:
    steps: list[Step]  # every step to account for
    proofs: list[Proof]
    untested: dict[Step, str]  # with the reason
    outputs: set[Path] = field(default_factory=set)  # what real runs of these steps write

    def run(self, proof: Proof, runner: Runner) -> list[StepOutcome]:
        try:
            return replace(runner, left_by_runs=self.outputs).run(proof)
        finally:
            runner.database.close()

    def prove(self, proof: Proof) -> StepOutcome:
        return as_one(self.run(proof, Runner(Database(None))))

    def account(self, ran: list[StepOutcome]) -> list[StepOutcome]:
        """One outcome for each step: its worst, if it ran several times."""
        worst: dict[Path, StepOutcome] = {}
        for outcome in sorted(ran, key=lambda each: (_WORST_FIRST.index(each.status), -each.verdicts)):
            worst.setdefault(outcome.path, outcome)
        outcomes = {step: worst.get(step.path) or self._not_run(step, worst) for step in self.steps}
        untested = [step for step, outcome in outcomes.items() if outcome.status == "untested"]
        for step, error in find_syntax_errors(untested).items():
            outcomes[step] = replace(outcomes[step], status="failed", error=error)
        return list(outcomes.values())

    def _not_run(self, step: Step, outcomes: dict[Path, StepOutcome]) -> StepOutcome:
        outcome = StepOutcome(step.name, step.path, step.file.description, is_proof=True)
        users = [outcomes[each.path] for each in self.steps if each.path in outcomes and step.path in each.serving()]
        if any(user.status == "passed" for user in users):
            return outcome
        if users:
            return replace(
                outcome, status="skipped", error=StepError(f"it runs in {users[0].name}, which did not pass.")
            )
        return replace(outcome, status="untested", error=StepError(self.untested.get(step, "no proof uses it.")))


def plan_tests(paths: Sequence[Path], overrides: ParameterOverrides) -> TestPlan:
    """Each step's `proof` runs, and each other step that can, unless it runs as part of one of those."""
    repository = StepRepository()
    named = [repository.load(path) for path in paths if not path.is_dir()]
    found = [repository.load(file) for path in paths if path.is_dir() for file in step_files_in(path)]
    parts = {part.path for step in found for each in step.chain() for part in each.all_parts()}
    steps = repository.ordered([*named, *(step for step in found if step.path not in parts)])
    overrides.check(steps)
    untested: dict[Step, str] = {}
    # What each needs, less what its fixtures stand in for.
    runs = {
        step: steps_of_proofs([step], repository, overrides)[:-1]
        if step.file.proof and step.file.proof.given
        else step.upstream
        for step in steps
    }
    for step in steps:
        if blocked := [need for need in runs[step] if need in untested]:
            untested[step] = f"it needs {blocked[0].name}, which cannot be tested."
        if (missing := lacking_params(step, overrides)) and not step.file.proof:
            untested[step] = f"it has the required param '{missing[0]}', and no `proof` that gives one."
        if step in untested and step in named:
            raise UsageError(f"{short_path(step.path)} cannot be tested: {untested[step]}")
    runnable = [step for step in steps if step not in untested]
    used = {piece for step in runnable for piece in step.serving()}
    covered = used | {need.path for step in runnable for need in runs[step]}
    # What an untested step needs or uses is run too, but only a leaf has to hold a verdict.
    serving = {path for step in steps for path in (*step.serving(), *(need.path for need in step.upstream))}
    wanted = {*named, *found}
    proofs = []
    for step in runnable:
        if step in named or (step in wanted and step.file.proof) or step.path not in covered:
            proofs.append(proof_calls([step], repository, overrides))
            proofs[-1][-1].needs_verdict &= bool(step.file.proof) or step in named or step.path not in serving
    plan = TestPlan(steps, proofs, untested)
    for step in steps:
        with suppress(UsageError):  # without its params, where a step writes is not known
            plan.outputs.update(bind(step, overrides.of(step)).real_outputs())
    return plan

"""Take the steps of a run in order: skip each, find it fresh, or attempt it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import duckdb

from arcform.engine.database import Database
from arcform.engine.failures import Failures
from arcform.engine.listeners import RunListener
from arcform.engine.outcomes import CheckOutcome, StepOutcome
from arcform.engine.run_files import RunFiles
from arcform.engine.sandbox import Sandbox
from arcform.engine.step_executor import StepExecutor
from arcform.errors import SourceLocation, StepError
from arcform.lineage.ordering import Ordering
from arcform.lineage.run_state import RunStateStore
from arcform.redaction import Secrets
from arcform.stepfiles.params import Call
from arcform.stepfiles.step_files import Step


@dataclass
class Runner:
    database: Database
    listener: RunListener = field(default_factory=RunListener)
    whole_tables: bool = False  # fetch every row of `show`, and `show_json` too
    keep_open: bool = False  # the caller goes on to query the last step's tables
    protected: list[Path] = field(default_factory=list)  # files that the caller will write afterwards
    script_texts: dict[Path, str] = field(default_factory=dict)  # run these in place of what the files hold
    left_by_runs: set[Path] = field(default_factory=set)  # outputs of real runs, which no proof may read
    changed_only: bool = False
    failures_directory: Path | None = None
    profile: str | None = None

    def run(self, calls: list[Call]) -> list[StepOutcome]:
        """Calls are all sandboxed, as a proof and what it needs are, or none is."""
        secrets = Secrets(secret for call in calls for secret in call.secrets())
        self.listener.start_run(secrets)
        try:
            return self._run(calls, secrets)
        except BaseException as error:
            secrets.hide_in(error)
            raise

    def plan_dry_run(self, calls: list[Call]) -> list[StepOutcome]:
        """What would run, and why."""
        self.database.keep_clear_of(call.step for top in calls for call in top.chain())
        state = (
            RunStateStore(self.database, Ordering(calls), True) if self.changed_only and self.database.path else None
        )
        usual = "it has not passed on this database" if self.changed_only else "without --changed, every step runs"
        secrets, outcomes = (
            Secrets(secret for call in calls for secret in call.secrets()),
            list(map(_create_outcome, calls)),
        )
        for call, outcome in zip(calls, outcomes, strict=True):
            outcome.reason = state.freshness.forecast.get(call.step) if state and state.freshness else usual
            outcome.status = "planned" if outcome.reason else "fresh"
            outcome.hide(secrets)
            self.listener.end_step(outcome)
        return outcomes

    def _run(self, calls: list[Call], secrets: Secrets) -> list[StepOutcome]:
        files = RunFiles(self.database, calls, self.protected)
        self.database.keep_clear_of(call.step for top in calls for call in top.chain())
        ordering = Ordering(calls)
        failures = (
            Failures(self.failures_directory, self.database.scratch, secrets) if self.failures_directory else None
        )
        outcomes: dict[Step, StepOutcome] = {}
        with self.database.on_ctrl_c(stop=True), ExitStack() as stack:
            state = stack.enter_context(self._log_run(ordering, outcomes)) if self.database.path else None
            sandbox = self._create_sandbox(calls) if calls[0].is_sandboxed else None
            if sandbox:
                stack.callback(sandbox.lift)
            given = (self.database, self.listener, self.whole_tables, self.keep_open, self.script_texts)
            run, first_failure = StepExecutor(*given, files, sandbox, ordering, state, secrets, failures), None
            for call in calls:
                outcome = self._run_step(
                    call, run, _find_skip_reason(call, outcomes, ordering, first_failure), call is calls[-1]
                )
                outcome.hide(secrets)
                outcomes[call.step], ordering.passed[call.step] = outcome, not outcome.is_fault
                if outcome.status == "failed" and (first_failure is None or call.step.is_bare):
                    first_failure = outcome
                if state:
                    state.log.add_step(outcome)
                self.listener.end_step(outcome)
                if self.database.interrupted:
                    raise KeyboardInterrupt
            files.refuse_overwriting()
        return list(outcomes.values())

    @contextmanager
    def _log_run(self, ordering: Ordering, outcomes: dict[Step, StepOutcome]) -> Iterator[RunStateStore]:
        state, status = RunStateStore(self.database, ordering, self.changed_only), "failed"
        state.log.begin_run(self.profile)
        try:
            yield state
            status = "failed" if any(outcome.is_fault for outcome in outcomes.values()) else "passed"
        finally:
            with self.database.on_ctrl_c(stop=False), suppress(duckdb.Error):  # the run's own fault says more
                state.log.end_run("interrupted" if self.database.interrupted else status, state.catalog.export_cache())

    def _run_step(self, call: Call, run: StepExecutor, skip_reason: str | None, last: bool) -> StepOutcome:
        outcome, freshness = _create_outcome(call), run.state and run.state.freshness
        if skip_reason:
            return replace(outcome, status="skipped", error=StepError(skip_reason))
        if call.apart:
            return self._prove_apart(call.apart)
        outcome.reason = freshness.find_reason(call) if freshness else None
        if freshness and not outcome.reason:
            warnings = [
                CheckOutcome(name, SourceLocation(Path(path), line), "warned", failing, message)
                for name, message, failing, path, line in freshness.records[call.step]["warnings"]
            ]
            return replace(outcome, status="fresh", checks=warnings)
        if run.failures:
            run.failures.clear(outcome.name)
        run.attempt(call, outcome, last)
        return outcome

    def _create_sandbox(self, calls: list[Call]) -> Sandbox:
        left = self.left_by_runs | {path for call in calls for path in call.real_outputs()}
        sandbox = Sandbox(self.database.scratch, left)
        if any(path.exists() for path in left):
            self.database.log.enable_file_log()
        return sandbox

    def _prove_apart(self, calls: list[Call]) -> StepOutcome:
        """Among real steps, a proof gets a database of its own, so that none takes its example for data."""
        self.listener.require_python(f"{calls[-1].step.name} is proved on a database of its own")
        database = Database(None, self.database.threads, self.database.memory_limit, self.database.owns_process)
        try:
            return as_one(
                replace(self, database=database, listener=RunListener(), keep_open=False, changed_only=False).run(calls)
            )
        finally:
            database.close()


def as_one(outcomes: list[StepOutcome]) -> StepOutcome:
    """A proof's outcome, which fails when a step that it needs fails."""
    outcome = replace(outcomes[-1], seconds=sum(each.seconds for each in outcomes))
    for cause in outcomes[:-1]:
        if cause.error:
            error = StepError(f"it needs {cause.name}, which failed: {cause.error.message}", cause.error.place)
            error.__cause__ = cause.error.__cause__
            return replace(outcome, status="failed", error=error)
    return outcome


def _create_outcome(call: Call) -> StepOutcome:
    step = call.step
    return StepOutcome(step.name, step.path, step.file.description, is_proof=call.is_sandboxed, params=call.chosen())


def _find_skip_reason(
    call: Call, outcomes: dict[Step, StepOutcome], ordering: Ordering, failure: StepOutcome | None
) -> str | None:
    """A bare script cannot say what it needs, or what needs it."""
    if failure is None:
        return None
    for step in [] if call.apart else [*call.step.upstream, *outcomes]:
        if (need := outcomes.get(step)) and need.is_fault and ordering.needs(call.step, step):
            return f"it needs {need.name}, which {'failed' if need.status == 'failed' else 'was skipped'}."
    if call.step.is_bare or failure.path.suffix.lower() == ".sql":
        return f"it comes after {failure.name}, which failed."
    return None

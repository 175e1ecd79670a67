"""What happened in a run."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from arcform.engine.inputs import Inputs
from arcform.engine.results import Table
from arcform.errors import ArcformError, SourceLocation
from arcform.redaction import Secrets

Status = Literal["passed", "failed", "skipped", "untested", "fresh", "planned"]


@dataclass
class CheckOutcome:
    name: str
    place: SourceLocation
    status: Literal["passed", "failed", "warned"]
    failing: int = 0
    message: str = ""


@dataclass
class StepOutcome:
    name: str
    path: Path
    description: str = ""
    is_proof: bool = False
    status: Status = "passed"
    seconds: float = 0.0
    error: ArcformError | None = None
    verdicts: int = 0
    printed: list[Table] = field(default_factory=list)
    tables: dict[str, Table] = field(default_factory=dict)
    written: list[Path] = field(default_factory=list)
    guarded: dict[Path, int] = field(default_factory=dict)  # cells of a CSV that got a guard against formulas
    inputs: Inputs = field(default_factory=Inputs, repr=False)
    checks: list[CheckOutcome] = field(default_factory=list)
    reason: str | None = None  # why --changed runs it
    params: dict[str, Any] = field(default_factory=dict)
    rows: dict[str, int] = field(default_factory=dict)  # of the tables that it wrote to a kept database
    scores: list[tuple[Any, ...]] = field(default_factory=list)
    failure_files: list[Path] = field(default_factory=list)

    def hide(self, secrets: Secrets) -> None:
        if not secrets:
            return
        secrets.hide_in(self.error)
        self.printed = [table.hiding(secrets) for table in self.printed]
        self.tables = {name: table.hiding(secrets) for name, table in self.tables.items()}
        for name in ("written", "guarded", "reason", "params", "rows", "scores"):
            setattr(self, name, secrets.hide(getattr(self, name)))
        for check in self.checks:
            check.name, check.message = secrets.hide((check.name, check.message))

    @property
    def is_fault(self) -> bool:
        return self.status in ("failed", "skipped")


def exit_status(outcomes: list[StepOutcome]) -> int:
    """2 only when the very first step could not start."""
    failed = [outcome for outcome in outcomes if outcome.is_fault]
    if not failed:
        return 0
    error = failed[0].error
    return error.exit_status if error and len(failed) == len(outcomes) else 1

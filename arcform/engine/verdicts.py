"""Count a step's passing verdicts, and turn a failing one into an error that shows its rows."""

from dataclasses import dataclass

import duckdb

from arcform.engine import results
from arcform.engine.failures import Failures
from arcform.engine.outcomes import StepOutcome
from arcform.engine.scripts import Statement, translate_errors
from arcform.engine.text_tables import layout
from arcform.errors import SourceLocation, VerdictError, counted
from arcform.redaction import Secrets


@dataclass
class Verdicts:
    connection: duckdb.DuckDBPyConnection
    outcome: StepOutcome
    secrets: Secrets
    failures: Failures | None

    def judge_result(self, statement: Statement, name: str, positions: list[int]) -> None:
        """Judge the connection's pending result, whose verdict columns are at `positions`."""
        judgement, location = results.judge(self.connection), statement.place()
        if judgement.passed:
            self.outcome.verdicts += 1
            return
        if judgement.rows == 0:
            raise VerdictError(f"{name} failed: it has no rows, so it checks nothing.", location)
        examples = judgement.examples
        if statement.parsed.type.name == "SELECT":
            failing = f"NOT ({results.passing_sql(positions)})"
            examples = results.with_texts(self.connection, examples, statement.query, failing)
            if name != "checks":
                file_name = f"verdict.{location.path.stem}_{location.line}" if location else "verdict.expect"
                self.write_failures(file_name, f"FROM (\n{statement.query}\n) WHERE {failing}", location)
        rows = "".join(f"\n  {line}" for line in layout(examples.hiding(self.secrets), width=200))
        message = f"{name} failed in {judgement.failing:,} of {counted(judgement.rows, 'row')}:{rows}"
        raise VerdictError(message, location._replace(excerpt="") if location else None)

    def write_failures(self, name: str, query: str, location: SourceLocation | None) -> None:
        if self.failures:
            with translate_errors(location):
                self.outcome.failure_files.append(self.failures.write(self.connection, self.outcome.name, name, query))

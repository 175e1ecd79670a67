"""Run steps from Python, by the same path as the command line."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import duckdb

from arcform.engine.database import Database
from arcform.engine.outcomes import StepOutcome
from arcform.engine.runner import Runner
from arcform.errors import UsageError, suggest
from arcform.files import SHIPPED
from arcform.output import summaries
from arcform.output.terminal import table_lines
from arcform.quoting import table_name
from arcform.stepfiles.parameter_overrides import ParameterOverrides
from arcform.stepfiles.params import Call
from arcform.stepfiles.plan import Choice, plan_run
from arcform.stepfiles.project import find_profile, parse_database_path
lazy from arcform.cv.index_pairs import index_pairs

Pathlike = str | os.PathLike[str]


class Outcome:
    """A run that passed. Each table is a DuckDB relation: `outcome.result`, or `outcome["result"]`."""

    def __init__(self, database: Database, steps: list[StepOutcome]) -> None:
        self.database = database
        self.steps = steps
        self.connection = database.connection
        self.connection.execute("RESET errors_as_json")

    @property
    def tables(self) -> list[str]:
        return [name for (name,) in self.connection.execute("SHOW TABLES").fetchall()]

    def __getitem__(self, name: str) -> duckdb.DuckDBPyRelation:
        if "." not in name and name.lower() not in map(str.lower, self.tables):
            raise KeyError(f"this run has no table '{name}'. {suggest(name, self.tables)}")
        query = f"FROM {table_name(name)}"
        if changed := self.steps[-1].inputs.changed():
            try:
                self.connection.execute(f"{query} LIMIT 1").fetchall()
            except duckdb.Error:  # it is one of the views that read the file again
                raise changed from None
        return self.connection.sql(query)

    def __getattr__(self, name: str) -> duckdb.DuckDBPyRelation:
        if name.startswith("_") or hasattr(type(self), name):
            raise AttributeError(name)
        try:
            return self[name]
        except KeyError as error:
            raise AttributeError(*error.args) from None

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.tables]

    def __repr__(self) -> str:
        return "\n".join(
            line
            for step in self.steps
            for line in [*table_lines(step, 110), f"{step.status} {summaries.headline(step)}"]
        )

    def _repr_html_(self) -> str:
        return summaries.html(self.steps)

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Outcome:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def splits_for_sklearn(self, scheme: str | None = None) -> list[tuple[Any, Any]]:
        """Each split's training and test positions in the data as given, for scikit-learn's `cv=`."""
        return index_pairs(self.connection, scheme)


def run(
    step: Pathlike,
    params: Mapping[str, Any] | None = None,
    *,
    proof: bool = False,
    profile: str | None = None,
    changed: bool = False,
    db: Pathlike | None = None,
    threads: int | None = None,
    memory_limit: str | None = None,
) -> Outcome:
    """Run a step file, a folder of them, a .sql script or a shipped step. Raises ArcformError if any step fails."""
    shipped = SHIPPED / "steps" / f"{step}.yaml"
    path = shipped if str(step).isidentifier() and shipped.is_file() and not Path(step).exists() else Path(step)
    chosen = find_profile(profile)
    db = chosen.db if db is None and not proof else parse_database_path(db)
    if changed and (db is None or proof):
        raise UsageError("changed=True compares real steps with a database. Name one with db=, or in a profile.")
    calls = plan_run([path], ParameterOverrides(dict(params or {}), chosen.params), Choice(proof, db is not None))
    return run_calls(calls, db, threads, memory_limit, changed_only=changed, profile=chosen.name)


def run_calls(
    calls: list[Call], db: Pathlike | None, threads: int | None, memory_limit: str | None, **options: Any
) -> Outcome:
    database = Database(parse_database_path(db), threads, memory_limit)
    try:
        steps = Runner(database, keep_open=True, **options).run(calls)
        for step in steps:
            if step.error:
                raise step.error
    except BaseException:
        database.close()
        raise
    return Outcome(database, steps)

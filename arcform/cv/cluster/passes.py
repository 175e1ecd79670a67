"""Run each pass over the rows on the workers, one Parquet file a task, and merge what they send back."""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import duckdb

from arcform.cv.cluster.client import Cluster
from arcform.cv.cluster.worker import Pass, made_table, run_pass, table_bytes
from arcform.cv.inputs.parquet import Parquet
from arcform.engine.scripts import Statement
from arcform.engine.session import Session
from arcform.errors import StepError
from arcform.files import SHIPPED
from arcform.quoting import exact_path, identifier, literal

_MERGES = SHIPPED / "sql/cluster/merge.sql"
# What a pass may read. Each definition stands after those that it names.
_TABLES = (
    "terms", "rounds", "round_blocks", "quota_rounds", "cuts", "cell_blocks", "outer_training", "split_spans", "ranges",
    "centres", "fit_blocks", "level_effects", "scored_fits", "stored_predictions",
)  # fmt: skip
_DEFINITIONS = (
    "label", "ratio", "deviance", "stir", "random_key", "fingerprint", "level_code", "blocks_of", "in_range", "usable",
    "cases", "case_lists", "case_rows", "outer_members", "inner_members", "placed", "rows_by_split", "design",
    "centred", "decided", "predictions",
)  # fmt: skip


class SpreadPasses:
    def __init__(self, step: Session, cluster: Cluster, source: Parquet) -> None:
        self.step = step
        self.cluster = cluster
        self.source = source
        self.merges = set(map(_made, step.statements(_MERGES)))
        self.definitions = {_made(each): each.text for each in step.statements(SHIPPED / "sql/macros.sql")}
        step.run_file(_MERGES)

    def run(self, statement: Statement) -> bool:
        """Stand in for a statement that is a pass. Others run here, and what they define is remembered."""
        if (name := _made(statement)) in _DEFINITIONS:
            self.definitions[name] = statement.text
        if is_pass := f"merged_{name}" in self.merges:
            self._gather(name, statement.text)
        return is_pass

    def each_shard(self, work: Callable[[duckdb.DuckDBPyConnection], Any]) -> Iterator[Any]:
        """What a function gives for each file, on a connection where the scripts' views stand for that file."""
        job, shards = self.cluster.share(self._pass(work)), self.source.shard_queries()
        try:
            for at, part in enumerate(self.cluster.each(run_pass, shards, job)):
                self.step.listener.update_progress("a pass on the cluster", at / len(shards))
                yield part
        except (duckdb.Error, ImportError) as error:
            advice = "Each worker needs the same arcform, and the files at the same paths."
            raise StepError(f"a worker failed: {error}. {advice}") from error

    def _gather(self, name: str, sql: str) -> None:
        with tempfile.TemporaryDirectory(dir=self.step.database.scratch) as folder:
            files = []
            for at, part in enumerate(self.each_shard(partial(made_table, name, sql))):
                files.append(Path(folder, f"{at}.parquet"))
                files[-1].write_bytes(part)
            parts = f"read_parquet({literal(list(map(exact_path, files)))}, can_have_nan = true)"
            self.step.connection.execute(f"CREATE TABLE parts AS FROM {parts}").fetchall()
        self.step.connection.execute(f"CREATE OR REPLACE TABLE {name} AS FROM merged_{name}('parts'); DROP TABLE parts")

    def _pass(self, work: Callable[[duckdb.DuckDBPyConnection], Any]) -> Pass:
        connection = self.step.connection
        variables = connection.execute("FROM duckdb_variables()").fetchall()
        existing = {name for (name,) in connection.execute("SHOW TABLES").fetchall()}
        return Pass(
            work,
            [
                f"SET VARIABLE {identifier(name)} = try_cast({literal(text)} AS {kind})"
                for name, text, kind in variables
            ],
            {name: table_bytes(connection, name) for name in _TABLES if name in existing},
            [self.definitions[name] for name in _DEFINITIONS if name in self.definitions],
        )


def _made(statement: Statement) -> str:
    return statement.change.name if statement.change and statement.change.kind == "macro" else statement.creates()

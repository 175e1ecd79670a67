"""The schema `arcform` of a database: its past runs, and how each step left things when it last passed."""

import json
import time
from typing import Any, Protocol

import duckdb

from arcform.errors import UsageError
from arcform.lineage.resources import OpenDatabase
from arcform.quoting import identifier

VERSION = 1
_TABLES = {
    "runs": "run INTEGER, started TIMESTAMP, profile VARCHAR, status VARCHAR, seconds DOUBLE",
    "steps": "run INTEGER, place INTEGER, step TEXT, status TEXT, seconds DOUBLE, params JSON, rows JSON, error TEXT",
    "scores": "run INTEGER, step VARCHAR, scheme VARCHAR, model VARCHAR, metric VARCHAR, value DOUBLE",
    "state": "step VARCHAR, record JSON",
    "digests": "closed_at BIGINT, digests JSON",
    "format": "version INTEGER",
}


def has_run_log(connection: duckdb.DuckDBPyConnection, schema: str) -> bool:
    query = (
        "SELECT table_name FROM duckdb_tables() WHERE schema_name = 'arcform' AND database_name = current_database()"
    )
    found = {name for (name,) in connection.execute(query).fetchall()} & _TABLES.keys()
    if found and found != _TABLES.keys():
        raise UsageError("this database's schema `arcform` is not as arcform left it. Rename it, or drop it.")
    version = connection.execute(f"SELECT max(version) FROM {schema}.format").fetchall()[0][0] if found else VERSION
    if version != VERSION:
        raise UsageError(f"this database's history has format {version}, and this arcform reads {VERSION}. Upgrade it.")
    return bool(found)


class LoggedStep(Protocol):
    name: str
    seconds: float
    params: dict[str, Any]
    rows: dict[str, int]
    scores: list[tuple[Any, ...]]

    @property
    def status(self) -> str: ...

    @property
    def error(self) -> Exception | None: ...


class RunLog:
    def __init__(self, database: OpenDatabase) -> None:
        self.database, self.connection = database, database.root
        self.schema = f"{identifier(database.name)}.arcform"
        self.exists = has_run_log(self.connection, self.schema)
        self.run, self.started = 0, time.perf_counter()
        self._pending: list[tuple[int, LoggedStep]] = []
        self._step_count = 0

    def _fetch_rows(self, query: str) -> list[Any]:
        return self.connection.execute(query.format(self.schema)).fetchall() if self.exists else []

    def load_records(self) -> dict[str, dict[str, Any]]:
        return {step: json.loads(record) for step, record in self._fetch_rows("FROM {}.state")}

    def load_digest_cache(self) -> dict[str, Any]:
        """Those of the last run, if nobody has written to the file since: that run set its time to one kept inside."""
        found = [
            json.loads(each)
            for closed_at, each in self._fetch_rows("FROM {}.digests")
            if closed_at == self.database.last_written
        ]
        return found[0] if found else {}

    def begin_run(self, profile: str | None) -> None:
        """A run that is killed stays unfinished."""
        made = "".join(f"CREATE TABLE {self.schema}.{name} ({columns});" for name, columns in _TABLES.items())
        made = f"CREATE SCHEMA IF NOT EXISTS {self.schema}; {made} INSERT INTO {self.schema}.format VALUES ({VERSION});"
        self.connection.execute(f"BEGIN; {'' if self.exists else made} DELETE FROM {self.schema}.digests")
        self.exists = True
        self.run = self._fetch_rows("SELECT coalesce(max(run), 0) + 1 FROM {}.runs")[0][0]
        row = [self.run, time.time_ns() // 1000, profile]
        self.connection.execute(
            f"INSERT INTO {self.schema}.runs VALUES (?, make_timestamp(?), ?, 'unfinished', NULL)", row
        )
        self.connection.commit()

    def save_record(self, connection: duckdb.DuckDBPyConnection, step: str, record: dict[str, Any]) -> None:
        connection.execute(f"DELETE FROM {self.schema}.state WHERE step = ?", [step])
        connection.execute(f"INSERT INTO {self.schema}.state VALUES (?, ?)", [step, json.dumps(record)])

    def add_step(self, outcome: LoggedStep) -> None:
        """Quick steps are inserted in one batch."""
        self._step_count += 1
        self._pending.append((self._step_count, outcome))
        if sum(each.seconds for _, each in self._pending) > 0.5:
            self._flush()

    def _flush(self) -> None:
        pending, self._pending = self._pending, []
        steps = [
            [
                self.run,
                index,
                each.name,
                each.status,
                each.seconds,
                _to_json(each.params),
                _to_json(each.rows),
                each.error and str(each.error),
            ]
            for index, each in pending
        ]
        scores = [[self.run, each.name, *row] for _, each in pending for row in each.scores]
        for table, rows in (("steps", steps), ("scores", scores)):
            if rows:
                items = ", ".join(f"value ->> {index}" for index in range(len(rows[0])))
                self.connection.execute(
                    f"INSERT INTO {self.schema}.{table} SELECT {items} FROM json_each(?)", [_to_json(rows)]
                )

    def end_run(self, status: str, digests: dict[str, Any]) -> None:
        self.connection.begin()
        self._flush()
        row = [status, time.perf_counter() - self.started, self.run]
        self.connection.execute(f"UPDATE {self.schema}.runs SET status = ?, seconds = ? WHERE run = ?", row)
        closed_at = time.time_ns() // 1000 * 1000  # what every file system with fine times can hold
        self.connection.execute(f"INSERT INTO {self.schema}.digests VALUES (?, ?)", [closed_at, _to_json(digests)])
        self.connection.commit()
        if self.database.owns_process:  # a library's caller may go on to write
            self.database.closes_at = closed_at


def _to_json(value: Any) -> str:
    return json.dumps(value, default=str, ensure_ascii=False).encode(errors="replace").decode()

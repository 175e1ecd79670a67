"""Fetch what a statement returns, and judge it if it is a verdict."""

import re
from dataclasses import dataclass, replace
from typing import Any

import duckdb

from arcform.redaction import Secrets

PASSING_TEXT = "as expected"
_PRINTED_ALIKE = re.compile(
    r'U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|DOUBLE|BOOLEAN|VARCHAR|UUID|"NULL"|(DECIMAL|ENUM)\(.*\)'
)
_BATCH = 10_000
_FAILING_ROWS_SHOWN = 10


@dataclass
class Table:
    """The first rows of a result, and whether more followed."""

    name: str | None
    columns: list[str]
    rows: list[tuple[Any, ...]]
    more: bool = False
    rounded: bool = False  # shown to six digits, as estimates are; otherwise as DuckDB prints each value
    texts: list[tuple[str | None, ...]] | None = None  # DuckDB's own, where Python's values cannot give them

    def head(self, count: int) -> Table:
        more = self.more or len(self.rows) > count
        return replace(self, rows=self.rows[:count], more=more, texts=self.texts and self.texts[:count])

    def hiding(self, secrets: Secrets) -> Table:
        return replace(
            self, columns=secrets.hide(self.columns), rows=secrets.hide(self.rows), texts=secrets.hide(self.texts)
        )

    def records(self) -> list[dict[str, Any]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]


@dataclass
class Judgement:
    rows: int
    failing: int
    examples: Table

    @property
    def passed(self) -> bool:
        return self.rows > 0 and self.failing == 0


def column_names(connection: duckdb.DuckDBPyConnection) -> list[str]:
    return [column[0] for column in connection.description or []]


def verdict_positions(columns: list[str]) -> list[int]:
    return [position for position, name in enumerate(columns) if name.lower() == "verdict"]


def passing_sql(positions: list[int]) -> str:
    """`judge`'s rule, for a row in SQL."""
    return " AND ".join(
        f"coalesce(#{at + 1}::VARCHAR = if(typeof(#{at + 1}) = 'BOOLEAN', 'true', '{PASSING_TEXT}'), false)"
        for at in positions
    )


def with_texts(connection: duckdb.DuckDBPyConnection, table: Table, query: str, condition: str = "true") -> Table:
    """The table just fetched, with DuckDB's text for each value. A month or a nanosecond does not survive in Python."""
    types = [str(column[1]) for column in connection.description or []]
    odd = [at for at, kind in enumerate(types) if not _PRINTED_ALIKE.fullmatch(kind)]
    if all(_is_plain_moment(types[at], row[at]) for row in table.rows for at in odd) or "nextval" in query.lower():
        return table
    values = [f"#{at}{'::VARCHAR' if kind == 'INTERVAL' else ''}" for at, kind in enumerate(types, start=1)]
    texts = [f"#{at}::VARCHAR" for at in range(1, len(types) + 1)]
    again = f"SELECT {', '.join(values + texts)} FROM (\n{query}\n) WHERE {condition} LIMIT {len(table.rows)}"
    rows = connection.execute(again).fetchall()
    return replace(table, rows=[row[: len(types)] for row in rows], texts=[row[len(types) :] for row in rows])


def _is_plain_moment(kind: str, value: Any) -> bool:
    """Python prints these as DuckDB does, which spares running the query again."""
    is_whole = kind in ("DATE", "TIMESTAMP") and 1000 < getattr(value, "year", 0) < 9999
    return value is None or (is_whole and not getattr(value, "microsecond", 0))


def fetch(connection: duckdb.DuckDBPyConnection, limit: int | None, name: str | None = None) -> Table:
    columns = column_names(connection)
    if limit is None:
        return Table(name, columns, connection.fetchall())
    rows = connection.fetchmany(limit + 1)
    if len(rows) > limit:
        connection.complete()  # an error in a row that nobody reads still fails the statement
    return Table(name, columns, rows[:limit], more=len(rows) > limit)


def judge(connection: duckdb.DuckDBPyConnection) -> Judgement:
    """Read every row of the pending result. Only `true` and 'as expected' pass."""
    columns = column_names(connection)
    positions = verdict_positions(columns)
    judgement = Judgement(0, 0, Table(None, columns, []))
    while batch := connection.fetchmany(_BATCH):
        judgement.rows += len(batch)
        wrong = {
            number
            for at in positions
            for number, row in enumerate(batch)
            if row[at] is not True and row[at] != PASSING_TEXT
        }
        judgement.failing += len(wrong)
        room = _FAILING_ROWS_SHOWN - len(judgement.examples.rows)
        judgement.examples.rows += [batch[number] for number in sorted(wrong)[:room]]
    judgement.examples.more = judgement.failing > _FAILING_ROWS_SHOWN
    return judgement

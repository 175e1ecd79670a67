"""Ask DuckDB's binder what a statement reads, without running the statement."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import duckdb

_POLICY = "SET current_transaction_invalidation_policy = "
_NAME_PART = re.compile(r'"((?:[^"]|"")*)"|([^."]+)')
BINDING_ERRORS = (duckdb.BinderException, duckdb.CatalogException, duckdb.ParserException)


@dataclass
class QueryPlan:
    tables: set[tuple[str, ...]] = field(default_factory=set)  # database, schema and name, in lower case
    table_functions: set[str] = field(default_factory=set)
    operators: list[str] = field(default_factory=list)


@contextmanager
def tolerate_binding_errors(connection: duckdb.DuckDBPyConnection) -> Iterator[None]:
    """In the block, an error of BINDING_ERRORS leaves the transaction usable."""
    connection.execute(f"{_POLICY}'SYNTACTIC_ERRORS_DO_NOT_INVALIDATE'")
    try:
        yield
    finally:
        with suppress(duckdb.TransactionException):  # another kind of error is on its way to the caller
            connection.execute(f"{_POLICY}'ALL_ERRORS_INVALIDATE_TRANSACTION'")


def explain_statement(connection: duckdb.DuckDBPyConnection, sql: str) -> QueryPlan | None:
    """The unoptimized plan, which still has every table. None if `sql` does not bind: running it will say why."""
    ((output,),) = connection.execute("SELECT current_setting('explain_output')").fetchall()
    with tolerate_binding_errors(connection):
        connection.execute("SET explain_output = 'all'")
        try:
            plans = dict(connection.execute(f"EXPLAIN (FORMAT json)\n{sql}").fetchall())
        except BINDING_ERRORS:
            return None
        finally:
            with suppress(duckdb.TransactionException):
                connection.execute(f"SET explain_output = '{output}'")
    return _summarize_plan(json.loads(plans["logical_plan"])) if "logical_plan" in plans else None


def _summarize_plan(nodes: list[dict[str, Any]]) -> QueryPlan:
    plan = QueryPlan()
    while nodes:
        node = nodes.pop()
        nodes += node["children"]
        plan.operators.append(node["name"])
        details = node.get("extra_info", {})
        if node["name"] == "SEQ_SCAN":
            parts = _NAME_PART.findall(details["Table"].lower())
            plan.tables.add(tuple(bare or quoted.replace('""', '"') for quoted, bare in parts))
        elif "Filters" in details:  # only scans have this key
            plan.table_functions.add(node["name"].lower())
    return plan

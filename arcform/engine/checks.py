"""A step's `checks`. Each becomes a count of failing rows; those of one table's rows share a pass."""

import math
import re
from dataclasses import dataclass
from typing import Any

from arcform.engine import results
from arcform.engine.outcomes import CheckOutcome
from arcform.engine.scripts import translate_errors
from arcform.engine.session import Session
from arcform.engine.text_tables import layout
from arcform.errors import SourceLocation, SqlError, VerdictError, counted
from arcform.quoting import identifier, literal, table_name
from arcform.stepfiles import strict_yaml
from arcform.stepfiles.params import Call
from arcform.stepfiles.step_format import Check, listed

_ROWS_SHOWN = 5
_NUMERIC_TYPE = re.compile(r"U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|DOUBLE|FLOAT|DECIMAL\(\d+,\d+\)")


@dataclass
class _Compiled:
    name: str
    table: str
    check: Check
    place: SourceLocation
    rows: str  # the query of the failing rows
    condition: str | None = None  # which a failing row meets, if it can be told alone
    count: str | None = None  # a quicker query, of a number that is 0 if none fails


def run_checks(session: Session, call: Call) -> None:
    """All run, and then one verdict judges them."""
    compiled = [
        _compile(session, call, table, check, SourceLocation(call.step.path, line))
        for table, checks in call.step.file.checks.items()
        for check, line in zip(checks, call.step.check_lines[table], strict=True)
    ]
    if not compiled:
        return
    session.run("CREATE OR REPLACE TEMP TABLE arcform_checks (number INTEGER, failing BIGINT)", is_observed=False)
    for table in call.step.file.checks:
        if shared := {at: each for at, each in enumerate(compiled) if each.table == table and each.condition}:
            counts = ", ".join(f"count(*) FILTER ({each.condition})" for each in shared.values())
            query = f"SELECT unnest({list(shared)}), unnest([{counts}]) FROM {table_name(table)}"
            _count(session, query, next(iter(shared.values())).place, f"a check of {table}")
    for at, each in enumerate(compiled):
        if not each.condition:
            _count(
                session, f"SELECT {at}, ({each.count or f'SELECT count(*) FROM ({each.rows})'})", each.place, each.name
            )
    failing = dict(session.connection.execute("FROM arcform_checks").fetchall())
    outcomes = [_outcome(session, at, each, failing[at]) for at, each in enumerate(compiled)]
    session.outcome.checks += outcomes
    strict = {at: each.name for at, each in enumerate(compiled) if each.check.severity == "error"}
    if not strict:
        return
    names = literal([each.name for each in compiled])
    verdict = f"""SELECT {names}[number + 1] AS "check", failing, failing = 0 AS verdict
                  FROM arcform_checks WHERE number IN {list(strict)}"""
    try:
        session.run(verdict, call.step.place("checks"), verdict_called="checks", is_observed=False)
    except VerdictError:
        failed = [each for each in outcomes if each.status == "failed"]
        each_told = "".join(f"\n{each.place}: {each.message}" for each in failed)
        raise VerdictError(
            f"{len(failed)} of {counted(len(outcomes), 'check')} failed:{each_told}", failed[0].place
        ) from None
    session.outcome.verdicts += len(strict) - 1


def _count(session: Session, query: str, place: SourceLocation, name: str) -> None:
    try:
        session.run(f"INSERT INTO temp.arcform_checks {query}", place, is_observed=False)
    except SqlError as error:
        error.message = f"{name}: {error.message}"
        raise


def _outcome(session: Session, at: int, compiled: _Compiled, failing: int) -> CheckOutcome:
    if not failing:
        return CheckOutcome(compiled.name, compiled.place, "passed")
    with translate_errors(compiled.place):
        if compiled.count:
            failing = session.connection.execute(f"SELECT count(*) FROM ({compiled.rows})").fetchall()[0][0]
        query = f"FROM ({compiled.rows}) LIMIT {_ROWS_SHOWN + 1}"
        shown = results.with_texts(
            session.connection, results.fetch(session.connection.execute(query), _ROWS_SHOWN), query
        )
    how = "" if compiled.check.rows else f" in {counted(failing, 'row')}"
    message = f"{compiled.name} failed{how}:" + "".join(
        f"\n  {line}" for line in layout(shown.hiding(session.secrets), 200)
    )
    session.verdicts.write_failures(
        f"check{at + 1}.{compiled.table}.{compiled.check.kind}", compiled.rows, compiled.place
    )
    return CheckOutcome(
        compiled.name, compiled.place, "warned" if compiled.check.severity == "warn" else "failed", failing, message
    )


def _compile(session: Session, call: Call, table: str, check: Check, place: SourceLocation) -> _Compiled:
    relation, condition, count = table_name(table), None, None
    given: Any = getattr(check, check.kind)
    session.observe(f"FROM {relation}", place)
    if check.unique:
        columns = ", ".join(map(identifier, listed(check.unique)))
        present = " AND ".join(f"{identifier(name)} IS NOT NULL" for name in listed(check.unique))
        rows = f"FROM {relation} WHERE {present} QUALIFY count(*) OVER (PARTITION BY {columns}) > 1 ORDER BY {columns}"
        count = _surplus(relation, listed(check.unique), _types(session, relation, place))
    elif check.references:
        rows = f"FROM {relation} AS own WHERE " + " OR ".join(map(_is_orphan, check.references.items()))
        count = "SELECT " + " + ".join(_orphans(relation, *pair) for pair in check.references.items())
    elif check.rows:
        low, high = check.rows.at_least or 0, check.rows.at_most
        rows = f"FROM (SELECT count(*) AS rows FROM {relation}) WHERE rows < {low} OR rows > {literal(high)}"
    elif check.none:
        script = call.path(check.script) if check.script else None
        rows = "\n" + (session.last_query(script).query if script else check.none.strip().rstrip(";")) + "\n"
    else:
        condition = _condition(session, relation, check, place)
        rows = f"FROM {relation} WHERE {condition}"
    if check.rows:
        given = [
            f"{word} {bound}" for word, bound in (("at least", low), ("at most", high)) if bound or bound == high == 0
        ]
    name = f"{table}: {check.kind} {' '.join(', '.join(listed(given)).split())[:80]}"
    if check.references or check.each or check.none:
        session.observe(rows, place)
    try:
        with translate_errors(place):
            session.connection.execute(
                f"DESCRIBE FROM ({rows})"
            ).fetchall()  # so that a mistake is told at its own line
    except SqlError as error:
        error.message = f"{name}: {error.message}"
        raise
    return _Compiled(name, table, check, place, rows, condition, count)


def _types(session: Session, relation: str, place: SourceLocation) -> dict[str, str]:
    with translate_errors(place):
        bound = session.connection.sql(f"FROM {relation}")
    return {name.lower(): str(kind) for name, kind in zip(bound.columns, bound.types, strict=True)}


def _surplus(relation: str, names: list[str], types: dict[str, str]) -> str:
    """Whole numbers that lie close are counted as bits, 64 to a group."""
    first, columns = identifier(names[0]), ", ".join(map(identifier, names))
    if len(names) == 1 and types.get(names[0].lower()) in ("INTEGER", "BIGINT"):
        surplus = f"count({first}) - bit_count(bit_or(1::UBIGINT << ({first} & 63)::UBIGINT))::UTINYINT"
        return f"SELECT coalesce(sum(#1), 0) FROM (SELECT {surplus} FROM {relation} GROUP BY {first} >> 6)"
    present = " AND ".join(f"{identifier(name)} IS NOT NULL" for name in names)
    return f"SELECT count(*) FROM (SELECT 1 FROM {relation} WHERE {present} GROUP BY {columns} HAVING count(*) > 1)"


def _orphans(relation: str, name: str, other: str) -> str:
    own, (table, _, column) = f"own.{identifier(name)}", other.rpartition(".")
    joined = f"{relation} AS own ANTI JOIN {table_name(table)} AS other ON other.{identifier(column)} = {own}"
    return f"(SELECT count({own}) FROM {joined})"


def _is_orphan(pair: tuple[str, str]) -> str:
    own, (table, _, column) = f"own.{identifier(pair[0])}", pair[1].rpartition(".")
    return (
        f"{own} IS NOT NULL AND NOT EXISTS (FROM {table_name(table)} AS other WHERE other.{identifier(column)} = {own})"
    )


def _condition(session: Session, relation: str, check: Check, place: SourceLocation) -> str:
    if check.not_null:
        return " OR ".join(f"{identifier(name)} IS NULL" for name in listed(check.not_null))
    if not check.accepted:
        return f"(\n{check.each}\n) IS NOT true"
    types = _types(session, relation, place)
    return " OR ".join(
        _build_rejection(name, types.get(name.lower(), ""), [str(value) for value in values if value is not None])
        for name, values in check.accepted.items()
    )


def _build_rejection(name: str, column_type: str, texts: list[str]) -> str:
    """True where the column holds none of `texts`. Numeric and boolean columns compare by value, others by text."""
    column, is_numeric = identifier(name), _NUMERIC_TYPE.fullmatch(column_type)
    numbers, others = [], []
    for text in texts:
        if is_numeric and type(value := strict_yaml.scalar(text)) in (int, float):
            is_exact = type(value) is float and math.isfinite(value)  # a DECIMAL has more digits than a float
            numbers.append(text if is_exact else literal(value))
        else:
            others.append(literal(text.lower() if column_type == "BOOLEAN" else text))
    operands = ((column, numbers), (f"{column}::VARCHAR", others))
    return " AND ".join(f"{operand} NOT IN ({', '.join(values)})" for operand, values in operands if values)

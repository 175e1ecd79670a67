"""--derive: add columns to `source`, each from its row's own values.

A derivation is saved as its `name`, its `sql`, and what it `reads`: each column's `name` and the `type` that it is read
as, so that new rows give the same values from any kind of file.
"""

import re
from itertools import islice, product
from typing import Any

from arcform.cv.inputs.boolean_labels import map_boolean_labels, restore_boolean_labels
from arcform.cv.inputs.columns import Column, Header, folded
from arcform.cv.inputs.expressions import Expression
from arcform.cv.inputs.source import Source, column_types
from arcform.errors import SqlError, StepError, UsageError
from arcform.files import SHIPPED
from arcform.quoting import literal

Derivation = dict[str, Any]

_DATES = ("DATE", "TIMESTAMP")
_TYPES = {
    "DOUBLE": r"U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|FLOAT|DOUBLE|DECIMAL\(.*\)",
    "VARCHAR": r'VARCHAR|UUID|ENUM\(.*\)|"NULL"',
    "TIMESTAMP": r"TIMESTAMP[A-Z_ ]*",
    **{name: name for name in ("BOOLEAN", "DATE", "TIME", "INTERVAL")},
}
_MOST_READINGS = 200


def declare(header: Header, given: list[str]) -> list[Column]:
    """Add a column to the header for each NAME=SQL."""
    columns = []
    for text in given:
        name, _, sql = (part.strip() for part in text.partition("="))
        if not (name and sql):
            raise UsageError(f"--derive takes NAME=SQL, such as size=ln(area), not '{text}'.")
        if folded(name) in (folded(column.name) for column in header.columns):
            raise UsageError(f"--derive: there is already a column '{name}'. Choose another name.")
        inputs = [header.find(each, f"--derive {name}") for each in Expression(name, sql).names]
        columns.append(header.add({"name": name, "sql": sql, "reads": [{"name": c.name} for c in inputs]}, inputs))
    return columns


def check_use(header: Header, columns: list[Column]) -> None:
    for column in columns:
        if "target" in column.roles:
            raise UsageError(f"the target '{column.name}' cannot be derived. Use log_target=true, or a .sql query.")
        if any("target" in header.columns[at - 1].roles for at in column.inputs):
            raise UsageError(f"--derive {column.name} reads the target, which would leak it. Remove that.")
        if not column.is_used:
            raise UsageError(f"--derive {column.name} has no effect. Name it in --features, or drop it.")


def needed(derivations: list[Derivation], names: list[str]) -> list[Derivation]:
    """Those that some columns are or read, in order."""
    wanted, kept = set(names), []
    for each in reversed(derivations):
        if each["name"] in wanted:
            kept.append(each)
            wanted.update(read["name"] for read in each["reads"])
    return kept[::-1]


def value_as(kind: str, column: str) -> str:
    return f"nullif({column}::DOUBLE, 'NaN')" if kind == "DOUBLE" else column if kind == "ANY" else f"{column}::{kind}"


def derive(source: Source, columns: list[Column], known_dates: dict[str, Any] | None) -> dict[str, Any] | None:
    """Gives how its dates were read, if any were text."""
    step, by_position = source.step, {column.position: column for column in columns}
    derived = [column for column in columns if column.derivation]
    step.run("ALTER VIEW source RENAME TO derived_0")
    dated: dict[int, Column] = {}
    dates = None
    for count, column in enumerate(derived):
        assert column.derivation is not None
        reads, inputs = column.derivation["reads"], [by_position[at] for at in column.inputs]
        expression, rows = Expression(column.name, column.derivation["sql"]), f"derived_{count}"
        if "type" not in reads[0]:
            _choose_types(source, rows, expression, reads, inputs)
        values = [_value(read, each) for read, each in zip(reads, inputs, strict=True)]
        spelled = {
            each.position: each for each, read in zip(inputs, reads, strict=True) if _is_spelled(read["type"], each)
        }
        if spelled:
            dated |= spelled
            dates = _read_dates(source, rows, list(dated.values()), known_dates)
        query = f"SELECT *, {expression.over(values)} AS v{column.position} FROM {rows}"
        try:
            if spelled:
                step.run(f"CREATE TABLE dated_{count} AS {query} ORDER BY id")
                query = f"FROM dated_{count}"
            step.run(f"CREATE VIEW derived_{count + 1} AS {query}")
            step.holds(f"SELECT max(hash(v{column.position})) > 0 FROM derived_{count + 1}", None)
        except SqlError as error:
            cause = error.message.splitlines()[0].rstrip(".")
            raise StepError(f"{expression.called} failed: {cause}. Correct it, or the data.") from error
        column.type = column_types(step, f"derived_{count + 1}")[f"v{column.position}"]
    step.run(f"CREATE VIEW source AS FROM derived_{len(derived)}")
    return dates


def _plain_type(column: Column) -> str:
    return next((kind for kind, pattern in _TYPES.items() if re.fullmatch(pattern, column.type)), "ANY")


def _is_spelled(kind: str, column: Column) -> bool:
    return kind in _DATES and _plain_type(column) in ("VARCHAR", "DOUBLE")


def _get_text(column: Column) -> str:
    """The SQL of its text as the input holds it."""
    return f"label({'v' if column.derivation else 'r'}{column.position})"


def _value(read: dict[str, Any], column: Column) -> str:
    kind, name, text = read["type"], f"v{column.position}", _get_text(column)
    if _is_spelled(kind, column):
        return f"(SELECT make_timestamp((moment // 1000)::BIGINT) FROM date_moments WHERE text = {text})::{kind}"
    if kind != "VARCHAR":
        return value_as(kind, name)
    # An older saved model lists `labels`, because its expression was trained on labels folded to those.
    text = f"label({name})" if read.get("labels") else text
    return restore_boolean_labels(name, read.get("boolean_labels") or read.get("labels", []), text)


def _choose_types(source: Source, rows: str, expression: Expression, reads: list[Any], inputs: list[Column]) -> None:
    """The likeliest reading of its columns on which the expression means something."""
    choices = [
        _readings(source, rows, column, *expression.count_uses(name))
        for column, name in zip(inputs, expression.names, strict=True)
    ]
    faults = []
    for types in islice(product(*choices), _MOST_READINGS):
        bound = [each.type if kind == "ANY" else kind for kind, each in zip(types, inputs, strict=True)]
        faults.append(expression.fault_on(bound))
        if faults[-1] is None:
            for read, kind, column in zip(reads, types, inputs, strict=True):
                read["type"] = kind
                if kind == _plain_type(column) == "VARCHAR":
                    _keep_boolean_labels(source, rows, column, read)
            return
    advice = "Correct it. Cast a column to read it as another type, as in zip::VARCHAR or zip::DOUBLE."
    raise UsageError(f"{expression.called}: {str(faults[0]).rstrip('.')}. {advice}")


def _keep_boolean_labels(source: Source, rows: str, column: Column, read: dict[str, Any]) -> None:
    query = f"SELECT {_get_text(column)} AS text FROM {rows} WHERE text IS NOT NULL GROUP BY text ORDER BY text LIMIT 3"
    labels = [label for (label,) in source.step.connection.execute(query).fetchall()]
    if len(map_boolean_labels(labels)) == len(labels) > 0:
        read["boolean_labels"] = labels


def _readings(source: Source, rows: str, column: Column, use_count: int, text_use_count: int) -> list[str]:
    """The types that the column may be read as, the likeliest first."""
    kind = _plain_type(column)
    is_used_as_text = use_count == text_use_count > 0
    if kind in ("DOUBLE", "BOOLEAN") and is_used_as_text:
        return ["VARCHAR"]  # as a DOUBLE, 21201 would become '21201.0'
    if kind != "VARCHAR":
        return [kind, *["DATE"] * (kind == "DOUBLE" and source.step.params["date_format"] is not None)]
    ((is_dated, has_clock, is_number, has_leading_zeros),) = source.step.connection.execute(
        f"""SELECT looks_like_date(min(text)) AND looks_like_date(max(text))
                   OR try_strptime(min(text), coalesce(getvariable('date_format'), '%Y-%m-%d')) IS NOT NULL,
                   bool_or(regexp_matches(text, '(?i):|\\d ?[ap]\\.?m')),
                   bool_and(try_cast(text AS DOUBLE) IS NOT NULL), bool_or(regexp_full_match(text, '0\\d+'))
            FROM (SELECT DISTINCT {_get_text(column)} AS text FROM {rows} WHERE text IS NOT NULL)"""
    ).fetchall()
    date = _DATES[bool(has_clock)]
    if is_dated:
        return [date, kind]
    if not is_number:
        return [kind, date]
    if is_used_as_text or (has_leading_zeros and text_use_count):
        return [kind]
    return [kind, "DOUBLE", date] if has_leading_zeros else ["DOUBLE", kind, date]


def _read_dates(source: Source, rows: str, columns: list[Column], known: dict[str, Any] | None) -> dict[str, Any]:
    step = source.step
    listed = ", ".join(f"({c.position}, {literal(c.name)}, {literal(_get_text(c))})" for c in columns)
    step.run(f"CREATE OR REPLACE TABLE date_columns(position, name, as_label) AS VALUES {listed}")
    step.bind("dated_rows", rows)
    known = known if step.params["date_format"] is None else None
    if known:
        step.bind("date_format", known["format"])
    step.bind("known_dates", known)
    step.run_file(SHIPPED / "sql/input/dates.sql")
    found: dict[str, Any] = step.connection.execute("SELECT $dates_read").fetchall()[0][0]
    return found

"""Faults in an input's columns, which are collected so that one message lists them all."""

import math
from typing import NamedTuple

from arcform.cv.inputs.columns import Column
from arcform.engine.session import Session
from arcform.errors import ArcformError, StepError, UsageError

MAX_MAGNITUDE = 1e100  # the square of a larger number can overflow in a sum


class Fault(NamedTuple):
    position: int
    finding: str
    advice: str
    error_type: type[ArcformError] = StepError


def format_row(row_id: int) -> str:
    """A text file's source replaces this with the line."""
    return f"data row {row_id + 1:,}"


def raise_faults(faults: list[Fault], input_name: str) -> None:
    """Raise one error for all `faults`, with each advice once, after the findings that it applies to."""
    if not faults:
        return
    error_type = UsageError if any(fault.error_type is UsageError for fault in faults) else StepError
    if len(faults) == 1:
        ((_, finding, advice, _),) = faults
        raise error_type(f"{finding if input_name in finding else f'in {input_name}, {finding}'}. {advice}")
    findings: dict[str, list[str]] = {}
    for fault in sorted(faults, key=lambda fault: fault.position):
        findings.setdefault(fault.advice, []).append(f"\n  - {fault.finding}.")
    listed = "".join(f"{''.join(lines)}\n    {advice}" for advice, lines in findings.items())
    raise error_type(f"{input_name} has {len(faults):,} faulty columns:{listed}")


def find_duplicate_names(step: Session, columns: list[Column], input_name: str) -> list[Fault]:
    """Columns of `source` that share a name are a fault only if the run uses one of them."""
    by_name: dict[str, list[Column]] = {}
    for column in columns:
        if column.name:
            by_name.setdefault(column.name, []).append(column)
    return [
        _describe_duplicates(duplicates, input_name)
        for duplicates in by_name.values()
        if len(duplicates) > 1 and any(each.is_used and not _is_left_out(step, each) for each in duplicates)
    ]


def _describe_duplicates(columns: list[Column], input_name: str) -> Fault:
    *others, last = (str(column.position) for column in columns)
    where = f"columns {', '.join(others)} and {last} of {input_name}"
    finding = f"{where} are {'all' if others[1:] else 'both'} named '{columns[0].name}'"
    return Fault(columns[0].position, finding, "Rename one, or leave them out with --exclude.", UsageError)


def _is_left_out(step: Session, column: Column) -> bool:
    if not column.is_optional:
        return False
    if column.type != "VARCHAR":
        return column.named_like_id
    counts = f"SELECT count(DISTINCT v{column.position}) AS d, count(v{column.position}) AS n, count(*) AS total"
    return step.holds(f"SELECT is_free_text(d, n) OR d IN (0, total) FROM ({counts} FROM source)", None)


def find_large_values(step: Session, columns: list[Column]) -> list[Fault]:
    """The first infinite or impossibly large value in each floating-point column of `source`."""
    columns = [column for column in columns if column.type in ("FLOAT", "DOUBLE")]
    if not columns:
        return []
    names = {column.position: column.name for column in columns}
    values = ", ".join(f"v{position}::DOUBLE" for position in names)
    query = f"""SELECT position, min((id, value))
                FROM (SELECT id, unnest({list(names)}) AS position, unnest([{values}]) AS value FROM source)
                WHERE abs(value) > {MAX_MAGNITUDE} AND NOT isnan(value) GROUP BY position"""
    faults = []
    for position, (row_id, value) in step.connection.execute(query).fetchall():
        size = "infinite" if math.isinf(value) else "impossibly large"
        finding = f"column '{names[position]}' has the {size} value {value} in {format_row(row_id)}"
        faults.append(Fault(position, finding, "Correct it, or leave the cell empty."))
    return faults

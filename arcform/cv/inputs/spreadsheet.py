"""Turn one sheet of a workbook into a CSV file, whose lines are the sheet's rows."""

import csv
import tempfile
from pathlib import Path
from typing import Any

lazy import python_calamine

from arcform.cv.inputs.columns import folded
from arcform.cv.inputs.layout import TITLE_ROWS, header_row
from arcform.engine.session import Session
from arcform.errors import UsageError, suggest

SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")


def sheet_as_csv(step: Session, path: Path, name: str, wanted: list[str]) -> Path:
    step.listener.require_python(f"{name} is a spreadsheet")
    knows_merges = path.suffix.lower() != ".ods"
    try:
        workbook = python_calamine.CalamineWorkbook.from_path(str(path))
        chosen = _chosen(workbook, name, wanted, step.params["sheet"])
        sheet = workbook.get_sheet_by_name(chosen, load_merged_cells=knows_merges)
    except python_calamine.CalamineError as error:
        raise UsageError(f"cannot read {name} as a spreadsheet: {error}. It may be cut short or damaged.") from error
    rows = _texts(sheet, step.params["decimal"] or ".")
    header = header_row(rows, wanted)[2] if step.params["columns"] is None else -1
    for (top, left), (bottom, right) in sheet.merged_cell_ranges if knows_merges else []:
        is_banner = right - left + 1 >= sheet.width  # such as a remark below the table
        if header < top < len(rows) and left < len(rows[top]) and not is_banner:
            for row in rows[top : bottom + 1]:
                row[left : right + 1] = [rows[top][left]] * len(row[left : right + 1])
    copy = Path(tempfile.mkdtemp(dir=step.database.scratch)) / "sheet.csv"
    first_column = sheet.start[1] if sheet.start else 0
    with copy.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(row[first_column:] for row in rows)
    return copy


def _chosen(workbook: Any, name: str, wanted: list[str], given: str | None) -> str:
    sheets: list[str] = workbook.sheet_names
    if given is not None:
        if matches := [sheet for sheet in sheets if folded(sheet) == folded(given)]:
            return matches[0]
        raise UsageError(f"{name} has no sheet '{given}'. {suggest(given, sheets)}")
    if len(sheets) > 1:
        tops = {
            each: _texts(workbook.get_sheet_by_name(each, load_merged_cells=False), ".", TITLE_ROWS) for each in sheets
        }
        sheets = [sheet for sheet, rows in tops.items() if header_row(rows, wanted[:3])[0]] or sheets
    if len(sheets) > 1:
        raise UsageError(f"{name} has several sheets. Name one with --sheet: {', '.join(sheets)}")
    return sheets[0]


def _texts(sheet: Any, mark: str, limit: int | None = None) -> list[list[str]]:
    rows = sheet.to_python(skip_empty_area=False, nrows=limit, preserve_errors=True)
    return [[_cell(value, mark) for value in row] for row in rows]


def _cell(value: Any, mark: str) -> str:
    """A number is a float, and gets the mark that it will be read with. A line break would shift the line numbers."""
    if isinstance(value, float):
        return repr(value).removesuffix(".0").replace(".", mark)
    return " ".join(str(getattr(value, "value", value)).splitlines())  # an error's value is as the sheet shows it

"""Lay out values as plain text that is safe to print."""

import re
import textwrap
import unicodedata
from decimal import Decimal

from arcform.engine.results import Table

# Control characters and direction overrides in users' text would act on the terminal.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def cell(value: object, null: str = "NULL") -> str:
    match value:
        case None:
            return null
        case bool():
            return str(value).lower()
        case float():
            return f"{value:.0f}" if 1e6 <= abs(value) < 1e15 else f"{value:.6g}"
        case list() | tuple():
            return "[" + ", ".join(map(cell, value)) + "]"
        case _:
            return printable(str(value)).replace("\n", "\\n")


def cells(table: Table, null: str = "NULL") -> list[list[str]]:
    if table.rounded:
        return [[cell(value, null) for value in row] for row in table.rows]
    return [[cell(_in_full(value), null) for value in row] for row in table.texts or table.rows]


def _in_full(value: object) -> object:
    return repr(value) if isinstance(value, float) else f"{value:f}" if isinstance(value, Decimal) else value


def layout(table: Table, width: int = 100, null: str = "NULL") -> list[str]:
    """Aligned lines. Text in the last column wraps; a few rows of many columns are turned on their side."""
    grid = [[cell(name) for name in table.columns], *cells(table, null)]
    numeric = [any(_is_number(row[at]) for row in table.rows) for at in range(len(table.columns))]
    widths = _widths(grid)
    indent = sum(widths[:-1]) + 2 * (len(widths) - 1)
    if indent + widths[-1] <= width:
        lines = _aligned(grid, numeric)
    elif not numeric[-1] and indent <= width - 40:
        lines = _aligned(_wrapped(grid, width - indent), numeric)
    else:
        turned = _aligned([list(column) for column in zip(*grid, strict=True)], [False] * len(grid))
        is_better = table.rows and len(table.columns) > 12 and max(map(len, turned)) < indent
        lines = turned if is_better else _aligned(grid, numeric)
    if table.more:
        lines.append(f"(first {len(table.rows)} rows)")
    return lines if table.rows else [*lines, "(no rows)"]


def _is_number(value: object) -> bool:
    return isinstance(value, int | float | Decimal) and not isinstance(value, bool)


def _columns_taken(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def _widths(grid: list[list[str]]) -> list[int]:
    return [max(map(_columns_taken, column)) for column in zip(*grid, strict=True)]


def _wrapped(grid: list[list[str]], room: int) -> list[list[str]]:
    return [
        [*(row[:-1] if number == 0 else [""] * (len(row) - 1)), piece]
        for row in grid
        for number, piece in enumerate(
            textwrap.wrap(row[-1], room, break_long_words=False, break_on_hyphens=False) or [""]
        )
    ]


def _aligned(grid: list[list[str]], to_the_right: list[bool]) -> list[str]:
    widths = _widths(grid)

    def padded(text: str, at: int) -> str:
        padding = " " * (widths[at] - _columns_taken(text))
        return padding + text if to_the_right[at] else text + padding

    return ["  ".join(padded(text, at) for at, text in enumerate(row)).rstrip() for row in grid]

"""Find what separates a text's cells, and which row names its columns."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise
from typing import Any, NamedTuple

from arcform.cv.inputs.columns import folded
from arcform.cv.inputs.header_rows import NUMBER, HeaderRows, complete_names
from arcform.errors import UsageError, counted

MISSING = ["", "NA", "N/A", "NaN", "null", "#N/A"]
TITLE_ROWS = 200
SPACES = " "  # as a delimiter: any run of spaces and tabs
_DELIMITERS = ",;\t|"
_SAMPLED_ROWS = 1000
_SPACED_CELL = re.compile(r'"(?:[^"]|"")*"|\S+')

Rows = Sequence[Sequence[str]]


class Layout(NamedTuple):
    delimiter: str
    first_row: int  # how many rows precede the data
    names: list[str]
    sample: Rows


def with_tabs(lines: str) -> str:
    """Cells that runs of spaces separate, as a delimited file. NumPy puts # before the header."""
    rows = (_SPACED_CELL.findall(line) if '"' in line else line.split() for line in lines.split("\n"))
    return "\n".join("\t".join(row[1:] if row[:1] == ["#"] else row) for row in rows)


def records(lines: Iterable[str], delimiter: str) -> Any:
    if delimiter == SPACES:
        return csv.reader(map(with_tabs, lines), delimiter="\t")
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True)


class _Readings(dict[str, Rows]):
    """The first rows under each delimiter, worked out when they are first asked for."""

    def __init__(self, head: str) -> None:
        self.head = head

    def __missing__(self, delimiter: str) -> Rows:
        rows = islice(records(io.StringIO(self.head), delimiter), TITLE_ROWS + _SAMPLED_ROWS)
        return self.setdefault(delimiter, [list(map(str.strip, row)) for row in rows])


def find_layout(
    head: str, name: str, wanted: list[str], given_names: list[str] | None, header_rows: HeaderRows
) -> Layout:
    """`given_names` are those of a file without a header, and empty if they are to be made up."""
    readings = _Readings(head)
    if given_names is not None:
        return _without_header(readings, name, given_names, header_rows.count)
    for sought in (wanted, []):  # a value that was taken for a name must not make its row the header
        delimiter, at = _likeliest_header(readings, sought)
        all_rows = readings[delimiter]
        header, indices = all_rows[at], [index for index in range(at + 1, len(all_rows)) if any(all_rows[index])]
        rows = [all_rows[index] for index in indices]
        if header_rows.count or not _is_data(header, rows):
            extra_count = header_rows.count_extra_rows(rows, sum(map(any, all_rows[:at])), name)
            names = _fitted(complete_names(list(header), rows[:extra_count]), rows[extra_count:])
            return Layout(delimiter, [at, *indices][extra_count] + 1, names, rows[extra_count:])
    raise UsageError(
        f"{name} seems to have no header: its first row, '{', '.join(header)[:80]}', looks like data. Name its "
        f"{counted(len(header), 'column')} with --columns A,B,..., or use --columns auto for c1, c2, ..."
    )


def header_row(rows: Rows, wanted: list[str]) -> tuple[bool, int, int]:
    """The fullest row that holds a wanted name, since a title may hold it too: whether it does, its width and place.

    Without such a name the run will stop, and the first full row gives the best suggestion.
    """
    sought, choices = set(map(folded, wanted)), []
    for at, row in enumerate(rows[:TITLE_ROWS]):
        names = list(filter(None, row))
        holds_it = not sought.isdisjoint(map(folded, names))
        choices.append((holds_it, len(names) if holds_it else min(len(names), 2), -at, len(names)))
    holds_it, _, at, width = max(choices, default=(False, 0, 0, 0))
    return holds_it, width, -at


def _likeliest_header(readings: _Readings, wanted: list[str]) -> tuple[str, int]:
    found = {each: header_row(readings[each], wanted) for each in _DELIMITERS if each == "," or each in readings.head}

    def merit(delimiter: str) -> tuple[bool, int, int, int]:
        holds_it, width, at = found[delimiter]
        return holds_it, width if holds_it else min(width, 2), -at, width

    best = max(found, key=merit)
    holds_it, width, at = found[best]
    if holds_it and width > 1:
        return best, at
    # A title has spaces too, so there the header must be as wide as the data, or lack only a name for row names.
    usual = _usual_width(readings[SPACES])
    rows = [row if usual - 1 <= len(row) <= usual else [] for row in readings[SPACES]]
    spaced = header_row(rows, wanted)
    is_spaced = spaced[1] > 1 and (spaced[0] or not holds_it) and _usual_width(readings[best]) < 2
    return (SPACES, spaced[2]) if is_spaced or (spaced[0] and spaced[1] > 1 and best == "\t") else (best, at)


def _usual_width(rows: Rows) -> int:
    """The number of cells that most rows have, or 0."""
    widths = Counter(len(row) for row in rows if any(row))
    return next((width for width, count in widths.most_common(1) if 2 * count > widths.total()), 0)


def _is_data(row: Sequence[str], below: Rows) -> bool:
    """Whether a row is more like the rows below it than like their names."""
    as_data = as_names = 0
    numbers = []
    for at, cell in enumerate(row):
        column = [each[at] for each in below[:TITLE_ROWS] if at < len(each) and each[at] and each != row]
        if cell in (*MISSING, "?") or not column:
            continue
        if NUMBER.fullmatch(cell):
            numbers.append(float(cell.replace(",", ".")))
        elif 2 * sum(map(bool, map(NUMBER.fullmatch, column))) > len(column):
            return False
        elif cell in column:
            as_data += 1
        elif len(set(column)) <= len(column) / 2:
            as_names += 1
    # Years, wavelengths and pandas' 0, 1, 2... are names.
    in_order = len({a < b for a, b in pairwise(numbers)}) == 1 and len(set(numbers)) == len(numbers)
    are_names = in_order and (all(each.is_integer() for each in numbers) or 2 < len(numbers) < len(row))
    return as_data + (0 if are_names else len(numbers)) > as_names


def _fitted(names: list[str], rows: Rows) -> list[str]:
    """A delimiter may end the header alone, and R gives the column of row names no name."""
    while len(names) > 1 and not names[-1] and any(len(row) < len(names) for row in rows):
        names.pop()
    firsts = {row[0] for row in rows if len(row) == len(names) + 1 and not re.fullmatch(r"-?\d*\.\d+|-\d+|", row[0])}
    return ["", *names] if len(firsts) == len(rows) > 1 and any(row[-1] for row in rows) else names


def _without_header(readings: _Readings, name: str, names: list[str], header_row_count: int | None) -> Layout:
    def width(delimiter: str) -> int:
        rows, usual = readings[delimiter], _usual_width(readings[delimiter])
        return usual - (usual > 1 and not any(row[-1] for row in rows if len(row) == usual))

    # Commas come late, since they may be decimal marks. A tab may be only one of many spaces.
    has_spaced_numbers = any(re.search(r"\d  +[-\d]", cell) for row in readings["\t"] for cell in row)
    order = [*";|", *([] if has_spaced_numbers else "\t"), ",", SPACES]
    delimiter = next((each for each in order if width(each) > 1), ",")
    if names and len(names) != width(delimiter):
        delimiter = (
            next((each for each in order if len(names) in (width(each), _usual_width(readings[each]))), "") or ""
        )
    if not delimiter:
        found = counted(next((width(each) for each in order if width(each) > 1), 1), "cell")
        raise UsageError(f"--columns gives {counted(len(names), 'name')}, and the rows of {name} have {found}.")
    names = names or [f"c{number + 1}" for number in range(width(delimiter) or 1)]
    rows = readings[delimiter]
    first = next((at for at, row in enumerate(rows) if len(row) >= min(len(names), 2) and any(row)), 0)
    first += header_row_count or [folded(cell) for cell in rows[first][: len(names)]] == list(map(folded, names))
    return Layout(delimiter, first, names, [row for row in rows[first:] if any(row)])

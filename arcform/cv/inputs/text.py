"""Inputs whose cells are text: delimited files, spreadsheets and JSON Lines.

They fill the table `raw`, and text_types.py decides which columns are numbers.
"""

import json
import re
from abc import abstractmethod
from itertools import zip_longest
from pathlib import Path
from typing import Any

from arcform.cv.inputs.columns import Column, folded
from arcform.cv.inputs.faults import format_row
from arcform.cv.inputs.layout import MISSING
from arcform.cv.inputs.plain import PlainText
from arcform.cv.inputs.source import Source, column_types, refuse_other_columns
from arcform.cv.inputs.text_file import TextFile
from arcform.cv.inputs.text_types import TextTypes
from arcform.engine.session import Session
from arcform.errors import ArcformError, StepError, UsageError
from arcform.files import SHIPPED
from arcform.quoting import exact_path, identifier, literal

_NUMBER = r"[-+]?(\d{1,15}|\d*MARK\d+|\d+MARK)([eE][-+]?\d+)?"
# A decimal mark that cannot be a thousands separator.
_CLEAR_DECIMAL = r"[-+]?(\d*MARK(\d{1,2}|\d{4,})|(0|\d{4,})MARK\d{3})"
_LEADING_ZERO = re.compile(r"0\d+")
_EMPTY_ROW = r'([\s,;|]|" *")*'
_DATA_ROW = re.compile(r"data row ([\d,]*\d)")
_MOST_REJECTS = 10_000


class Text(Source):
    decimal_mark: str | None = "."
    is_text = True
    copies: list[Path]

    @abstractmethod
    def fill_raw(self, columns: list[Column]) -> None:
        """Make `raw`, with a column of text or numbers for each column."""

    def as_written(self, position: int) -> str:
        """A relation with this column's cells as the file has them."""
        return "raw"

    def _find_spelled_gaps(self, positions: list[int]) -> None:
        """A row that lacks its target or group is dropped or refused, and the message says if the gap was a word."""
        words = [text.lower() for text in MISSING[1:] if folded(text) not in map(folded, self.kept_texts)]
        found = []
        for position in positions:
            cell = f"trim(v{position}::VARCHAR)"
            query = f"SELECT mode({cell}) FROM {self.as_written(position)} WHERE list_contains(?, lower({cell}))"
            if word := self.step.connection.execute(query, [words]).fetchall()[0][0]:
                found.append({"position": position, "cell": word})
        self.step.bind("spelled_gaps", found)

    def fill(self, columns: list[Column]) -> None:
        for text in self.kept_texts:
            if not text or text.lower() not in map(str.lower, MISSING):
                raise UsageError(f"--not-na takes one of {', '.join(MISSING[1:])}. '{text}' is a label already.")
        self.fill_raw(columns)
        if (footer := self.step.params["footer"]) is not None and (type(footer) is not int or footer < 0):
            raise UsageError(f"--footer takes a number of rows, not {footer!r}.")
        types = column_types(self.step, "raw")
        self._find_spelled_gaps([c.position for c in columns if c.roles and types[f"v{c.position}"] == "VARCHAR"])
        for copy in self.copies:
            copy.unlink()
        text_positions = {column.position for column in columns if types[f"v{column.position}"] == "VARCHAR"}
        described = [{"position": column.position, "is_text": column.position in text_positions} for column in columns]
        self.step.bind("raw_columns", json.dumps(described))
        self.step.bind("usual_missing", [text.lower() for text in MISSING])
        self.step.bind("missing_texts", self.missing_texts)
        self.step.bind("kept_texts", [text.lower() for text in self.kept_texts])
        for script in ("cells", "totals"):
            self.step.run_file(SHIPPED / f"sql/input/{script}.sql")
        TextTypes(self, text_positions, self.decimal_mark).create_source(columns)


class Delimited(Text):
    def __init__(self, step: Session, name: str, files: list[TextFile]) -> None:
        super().__init__(step, name, files[0].names)
        self.files = files
        self.copies = [file.copy for file in files]
        for file in files[1:]:
            refuse_other_columns(Path(file.name), set(map(folded, file.names)), self.names)
        self.first_cells = [set(cells) for cells in zip_longest([""] * len(self.names), *files[0].sample, fillvalue="")]
        cells = "\n".join(cell for column in self.first_cells for cell in column)
        clear = [mark for mark in ".," if re.search(_pattern(f"^{_CLEAR_DECIMAL}$", mark), cells, re.MULTILINE)]
        # Semicolons are how a spreadsheet saves where the comma is the decimal mark.
        usual = None if clear or files[0].delimiter == ";" else "."
        self.decimal_mark = step.params["decimal"] or (clear[0] if len(clear) == 1 else usual)
        step.error_notes.append(self._name_the_line)

    def fill_raw(self, columns: list[Column]) -> None:
        """Let DuckDB read as numbers what starts as numbers. If a cell does not fit, read everything as text."""
        numbers = {column.position for column in columns if self._starts_as_numbers(column)}
        if not (numbers and self._read(columns, numbers)):
            self._read(columns, set())
        elif padded := self._find_padded_columns([column for column in columns if column.position in numbers]):
            self._read(columns, numbers - padded)

    def _find_padded_columns(self, columns: list[Column]) -> set[int]:
        """Columns that start as digits of one width and have a smaller number later, which may have leading zeros."""
        minimums = {}
        for column in columns:
            cells = self._get_sampled_values(column)
            width, *other_widths = set(map(len, cells))
            if width > 1 and not other_widths and all(map(str.isdigit, cells)) and column.wanted in ("any", "loose"):
                minimums[column.position] = 10 ** (width - 1)
        if not minimums:
            return set()
        items = ", ".join(f"bool_or(v{position} >= 0 AND v{position} < {low})" for position, low in minimums.items())
        are_padded = self.step.connection.execute(f"SELECT {items} FROM raw").fetchall()[0]
        return {position for position, is_padded in zip(minimums, are_padded, strict=True) if is_padded}

    def as_written(self, position: int) -> str:
        if not self.step.holds(f"EXISTS (FROM raw WHERE v{position} IS NULL)", None):
            return "raw"
        readers = (file.reader(self._types(file, set()), {"ignore_errors": True}) for file in self.files)
        return f"({' UNION ALL '.join(f'SELECT v{position} FROM {reader}' for reader in readers)})"

    def _types(self, file: TextFile, numbers: set[int]) -> dict[str, str]:
        order = range(1, len(self.names) + 1) if file is self.files[0] else self._positions(file)
        return {f"v{position}": "DOUBLE" if position in numbers else "VARCHAR" for position in order}

    def _starts_as_numbers(self, column: Column) -> bool:
        if column.copied or column.feeds or column.wanted == "text" or self.decimal_mark is None:
            return False
        cells = self._get_sampled_values(column)
        is_number = re.compile(_pattern(_NUMBER, self.decimal_mark)).fullmatch
        return bool(cells) and all(map(is_number, cells)) and not any(map(_LEADING_ZERO.fullmatch, cells))

    def _get_sampled_values(self, column: Column) -> set[str]:
        return self.first_cells[column.position - 1] - set(self._gaps())

    def _gaps(self) -> list[str]:
        usual = [text for text in MISSING if folded(text) not in map(folded, self.kept_texts)]
        # DuckDB takes none with a quote or a delimiter. A column that has one is then read as text.
        return [*usual, " ", *(text for text in self.missing_texts if not {'"', self.files[0].delimiter} & set(text))]

    def _read(self, columns: list[Column], numbers: set[int]) -> bool:
        # A row that does not fit is set aside, not raised, since an error would end the step's transaction.
        options: dict[str, Any] = {
            "store_rejects": True,
            "rejects_limit": _MOST_REJECTS,
            "rejects_table": "arcform_rejects",
        }
        options["rejects_scan"] = "arcform_scans"
        if numbers:
            options |= {"nullstr": self._gaps(), "decimal_separator": self.decimal_mark}
        used = ", ".join(f"v{column.position}" for column in columns)
        for file in self.files:
            types = self._types(file, numbers)
            blank = " AND ".join(
                f"coalesce(trim({name}), '') = ''" if kind == "VARCHAR" else f"{name} IS NULL"
                for name, kind in sorted(types.items(), key=lambda item: item[1])
            )
            # Among numbers a row of NA looks blank too, so there blank rows are only marked.
            query = f"SELECT {used}, {blank} AS blank FROM {file.reader(types, options)}"
            query += "" if numbers else " WHERE NOT blank"
            self.step.run(
                f"CREATE OR REPLACE TABLE raw AS {query}" if file is self.files[0] else f"INSERT INTO raw {query}"
            )
            if not self._is_whole(file, bool(numbers)):
                return False
        return True

    def _positions(self, file: TextFile) -> list[int]:
        """Another file may have the same columns in another order."""
        waiting = list(enumerate(map(folded, self.names), start=1))
        positions = []
        for name in map(folded, file.names):
            match = next((each for each in waiting if each[1] == name), None)
            if match is None:
                raise UsageError(f"{file.name} has two columns named '{name}'. Rename one.")
            waiting.remove(match)
            positions.append(match[0])
        return positions

    def _is_whole(self, file: TextFile, typed: bool) -> bool:
        query = self.step.connection.execute
        # Rows of separators, spaces or empty quoted cells are empty, however many cells they have.
        harmful = f"FROM arcform_rejects WHERE NOT regexp_full_match(csv_line, {literal(_EMPTY_ROW)})"
        rejects = query(f"SELECT line, error_message {harmful} ORDER BY line LIMIT 1").fetchall()
        overflowed = query(f"SELECT count(*) >= {_MOST_REJECTS} FROM arcform_rejects").fetchall()[0][0]
        rows, blanks = query("SELECT count(*), count_if(blank) FROM raw").fetchall()[0]
        if typed and (rejects or blanks or overflowed):
            self.step.run("DROP TABLE arcform_rejects; DROP TABLE arcform_scans")
            return False
        if rejects or overflowed:
            raise file.refusal(*(rejects[0] if rejects else (1, "it has over 10,000 rows of stray separators")))
        self.step.run(
            f"SELECT refuse(concat('line ', line, ': ', error_message)) {harmful};"
            + ("SELECT refuse('a row is blank. Emit this script again.') FROM raw WHERE blank;" if typed else "")
            + "DROP TABLE arcform_rejects; DROP TABLE arcform_scans"
        )
        file.data_rows = rows - sum(earlier.data_rows for earlier in self.files[: self.files.index(file)])
        return True

    def _name_the_line(self, error: ArcformError) -> None:
        rows = {int(number.replace(",", "")) - 1 for number in _DATA_ROW.findall(error.message)}
        lines, start = {}, 0
        for file in self.files:
            if own_rows := {row - start for row in rows if 0 <= row - start < file.data_rows}:
                for row, (line, _) in zip(range(max(own_rows) + 1), file.numbered_rows(), strict=False):
                    if row in own_rows:
                        lines[format_row(start + row)] = f"line {line}" + f" of {file.name}" * (len(self.files) > 1)
            start += file.data_rows
        error.message = _DATA_ROW.sub(lambda found: lines.get(found[0], found[0]), error.message)


class JsonLines(Text):
    def __init__(self, step: Session, name: str, texts: list[PlainText]) -> None:
        self.copies = [text.copy(step) for text in texts]
        self.files = literal([exact_path(path) for path in self.copies])
        query = step.connection.execute
        if not query(f"FROM read_json_objects({self.files}) LIMIT 1").fetchall():
            raise StepError(f"{name} is empty. Check that it is the right input.")
        options = "hive_partitioning = false, records = true, sample_size = -1, union_by_name = true, maximum_depth = 2"
        described = query(f"DESCRIBE FROM read_json({self.files}, {options})").fetchall()
        super().__init__(step, name, [row[0] for row in described])
        self.fractions = {row[0] for row in described if row[1] == "DOUBLE"}
        self.has_twins = False
        # DuckDB renames the second of Y and y, and takes the two for one where they are in different files.
        if len(texts) > 1 or any(re.search(r"_\d+$", name) for name in self.names):
            keys = query(f"SELECT DISTINCT json_keys(json) FROM read_json_objects({self.files}) ORDER BY 1").fetchall()
            names = list(dict.fromkeys(key for (row,) in keys for key in row))
            self.has_twins = len(set(map(str.lower, names))) < len(names)
            self.names = names if self.has_twins else self.names

    def _type(self, column: Column) -> str:
        """What is a JSON number in every row needs none of the rules for text. Whole numbers may be long ids."""
        as_text = column.copied or column.feeds or column.wanted == "text"
        return "DOUBLE" if column.name in self.fractions and not as_text else "VARCHAR"

    def fill_raw(self, columns: list[Column]) -> None:
        if self.has_twins:
            pointers = ("/" + column.name.replace("~", "~0").replace("/", "~1") for column in columns)
            values = [f"json ->> {literal(pointer)}" for pointer in pointers]
            reader = f"read_json_objects({self.files}, hive_partitioning = false)"
        else:
            values = [identifier(column.name) for column in columns]
            types = literal({column.name: self._type(column) for column in columns})
            options = f"hive_partitioning = false, format = 'auto', records = true, columns = {types}"
            reader = f"read_json({self.files}, {options})"
        renamed = ", ".join(f"{value} AS v{column.position}" for value, column in zip(values, columns, strict=True))
        self.step.run(f"CREATE TABLE raw AS SELECT {renamed} FROM {reader}")


def _pattern(template: str, mark: str) -> str:
    return template.replace("MARK", re.escape(mark))

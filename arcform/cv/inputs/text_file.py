"""One delimited file: how DuckDB is to read it, and on which line a row lies."""

import csv
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from arcform.cv.inputs.header_rows import HeaderRows
from arcform.cv.inputs.layout import SPACES, find_layout, records, with_tabs
from arcform.cv.inputs.plain import PlainText
from arcform.engine.session import Session
from arcform.errors import UsageError, counted
from arcform.quoting import exact_path, literal

_HEAD_CHARACTERS = 250_000
_LONGEST_LINE = 2_000_000
_LIMIT_LOCK = threading.RLock()


class TextFile:
    def __init__(
        self, step: Session, text: PlainText, wanted: list[str], given_names: list[str] | None, header_rows: HeaderRows
    ) -> None:
        self.text, self.name = text, text.name
        with text.open() as file:
            head = (file.read(_HEAD_CHARACTERS) + file.readline(_LONGEST_LINE)).removeprefix("\ufeff")
        if "\0" in head:
            raise UsageError(
                f"{self.name} holds NUL bytes, so it is not UTF-8 text. If it is UTF-16, add --encoding utf-16."
            )
        if not head.strip():
            raise UsageError(f"{self.name} is empty. Check that it is the right input.")
        with self._parsing():
            layout = find_layout(head, self.name, wanted, given_names, header_rows)
        self.delimiter, self.first_row, self.names, self.sample = layout
        self.copy: Path = text.copy(step, with_tabs if self.delimiter == SPACES else None)
        self.data_rows = 0

    @contextmanager
    def _parsing(self) -> Iterator[None]:
        """The limit on a cell's length belongs to the whole process, so it is put back."""
        with _LIMIT_LOCK:
            limit = csv.field_size_limit(_LONGEST_LINE)
            try:
                yield
            except csv.Error as error:
                raise UsageError(f"cannot read {self.name}: {error}.") from error
            finally:
                csv.field_size_limit(limit)

    def reader(self, types: dict[str, str], options: dict[str, Any]) -> str:
        """Every part of the dialect is pinned: DuckDB's guesses can drop rows without a word."""
        pinned = {
            "auto_detect": False,
            "header": self.first_row > 0,
            "skip": max(self.first_row - 1, 0),
            "delim": "\t" if self.delimiter == SPACES else self.delimiter,
            "quote": '"',
            "escape": '"',
            "comment": "",
            "hive_partitioning": False,
            "columns": types,
        }
        listed = ", ".join(f"{key} = {literal(value)}" for key, value in (pinned | options).items())
        return f"read_csv({literal(exact_path(self.copy))}, {listed})"

    def numbered_rows(self) -> Iterator[tuple[int, list[str]]]:
        """Each data row and the line that it starts on. This reads the file again, so it is for messages."""
        with self.text.open() as file, self._parsing():
            rows, line = records(file, self.delimiter), 1
            for at, row in enumerate(rows):
                if at >= self.first_row and "".join(row).strip():
                    yield line, row
                line = rows.line_num + 1

    def refusal(self, line: int, reason: str) -> UsageError:
        """Why DuckDB turned down a row."""
        for start, row in self.numbered_rows():
            if len(row) < len(self.names) or "".join(row[len(self.names) :]):
                shown = self.delimiter.join(row)[:120]
                return UsageError(
                    f"line {start:,} of {self.name} is ragged: it has {counted(len(row), 'cell')}, and the header has "
                    f"{len(self.names)}: '{shown}'. Correct it, and quote any cell that holds '{self.delimiter}'."
                )
        return UsageError(f"line {line:,} of {self.name} cannot be read: {reason.rstrip('.')}. Correct it.")

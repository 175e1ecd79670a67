"""The paths and globs that a statement reads. DuckDB's log has the files, but not a glob's new matches."""

import os
import re
from dataclasses import dataclass, field
from urllib.parse import unquote

import duckdb

from arcform.stepfiles.table_use import Item, TableUse

FILE_READERS = re.compile(r"read_\w+|parquet_\w+|sniff_csv|glob")
URL = re.compile(r"\w\w+://")
_BEFORE_A_FILE = {"from", "join", "using", "pivot", "unpivot", "describe", "summarize", "table", ",", "("}


@dataclass
class FilePatterns:
    arguments: set[str] = field(default_factory=set)  # of functions that read files, and of COPY FROM
    candidates: set[str] = field(default_factory=set)  # names that are files if such files exist
    unresolved_reader: str | None = None  # a function whose path depends on a column or a macro's parameter

    def add_statement(self, connection: duckdb.DuckDBPyConnection, use: TableUse, macros: set[str]) -> None:
        """`macros` are named like file readers, but are not."""
        for function, items, text, previous_word in use.calls():
            is_operator = function == "glob" and previous_word not in _BEFORE_A_FILE
            if FILE_READERS.fullmatch(function) and function not in macros and not is_operator:
                self._add_argument(connection, function, items, text)
        for index, (previous, item) in enumerate(zip(use.items, use.items[1:], strict=False), start=1):
            if previous.word == "from" and use.words.startswith("copy ") and use.changed:
                if item.name:
                    self.arguments.add(normalize_pattern(".".join(item.name)))
                else:
                    self._add_argument(connection, "COPY", [item], use.text_of(index, index + 1))
            elif previous.word in _BEFORE_A_FILE and re.search(r"\.[^\W\d][\w*]*$", path := ".".join(item.name)):
                self.candidates.add(normalize_pattern(path))

    def _add_argument(self, connection: duckdb.DuckDBPyConnection, reader: str, items: list[Item], text: str) -> None:
        if (values := evaluate_argument(connection, items, text)) is None:
            self.unresolved_reader = reader
        else:
            self.arguments.update(map(normalize_pattern, values))

    def is_repeatable(self) -> bool:
        """Whether binding the statement twice is harmless. A stream gives its first rows only once."""
        if self.unresolved_reader or any(map(URL.match, self.arguments)):
            return False
        return not any(map(_is_stream, self.arguments | self.candidates))


def evaluate_argument(connection: duckdb.DuckDBPyConnection, items: list[Item], text: str) -> list[str] | None:
    """The texts of a constant expression or list. None if it means nothing outside its statement."""
    if len(items) == 1 and items[0].word == "'" and text.startswith("'"):
        return [items[0].name[0]]
    words = " ".join("column" if item.name and item.word != "'" else item.word for item in items)
    if text in ("", "(") or "column" in re.sub(r"column \(|:: column", "", words) or "nextval" in text.lower():
        return None
    ((value,),) = connection.execute(f"SELECT {text}").fetchall()
    return list(map(str, value if isinstance(value, list) else [value]))


def normalize_pattern(pattern: str) -> str:
    """DuckDB takes `file:` URLs for local paths."""
    if not (url := re.match(r"file:(?://(?:localhost)?)?(/.*)", pattern, re.DOTALL)):
        return pattern
    return url[1] if os.path.exists(url[1]) else unquote(url[1])  # noqa: PTH110


def _is_stream(path: str) -> bool:
    is_special = os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path))  # noqa: PTH110, PTH112, PTH113
    return is_special or path.startswith(("/dev/", "/proc/"))

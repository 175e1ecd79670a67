"""Parquet files, and the folders in which other programs lay them out."""

import re
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from urllib.parse import unquote

from arcform.cv.inputs.columns import Column, folded
from arcform.cv.inputs.faults import Fault
from arcform.cv.inputs.source import refuse_other_columns
from arcform.cv.inputs.typed import Relation
from arcform.engine.session import Session
from arcform.errors import UsageError, short_path
from arcform.quoting import exact_path, literal

SUFFIXES = (".parquet", ".pq", ".parq")
# Up to this many cells, one copy in memory is faster than reading Parquet again for each pass.
CELLS_WORTH_COPYING = 8_000_000
_NARROW = 40
# Such a table's files also hold rows that were deleted or replaced, which only its log can tell.
_TABLE_LOGS = {"_delta_log": "a Delta", "metadata/*.metadata.json": "an Iceberg", ".hoodie": "a Hudi"}
_PARTITION_TYPES = {
    r"-?(0|[1-9]\d{0,17})": "BIGINT",
    r"-?(0|[1-9]\d{0,14})(\.\d+)?": "DOUBLE",
    r"true|false": "BOOLEAN",
    r"\d{4}-\d\d-\d\d": "DATE",
}


def data_files(root: Path, found: list[Path]) -> list[Path]:
    """Of the files below `root`, those that are not a writer's unfinished or private ones."""
    for folder in sorted({parent for path in found for parent in path.absolute().parents}):
        for log, kind in _TABLE_LOGS.items():
            if any(folder.glob(log)):
                raise UsageError(
                    f"{short_path(folder)} is {kind} table, whose files can hold deleted rows. "
                    "Export it to plain Parquet, or read it in a .sql query with DuckDB's extension for it."
                )
    return [
        path
        for path in found
        if not any(part.startswith(("_", ".")) and "=" not in part for part in path.relative_to(root).parts)
    ]


class Parquet(Relation):
    def __init__(self, step: Session, name: str, paths: list[Path], root: Path) -> None:
        self.paths = paths
        files = literal([exact_path(path) for path in paths])
        # Without union_by_name, a later file's decimals would be rounded to the first file's integers.
        options = f"hive_partitioning = false, can_have_nan = true, union_by_name = {len(paths) > 1}"
        super().__init__(step, name, f"read_parquet({files}, {options})")
        self.stored = list(zip(self.values, self.types, strict=True))
        query = step.connection.execute
        self.clashes: dict[str, str] = {}
        for path in paths if len(paths) > 1 else []:
            self._compare(path, {row[0]: row[1] for row in query(f"DESCRIBE FROM {_one(path)}").fetchall()})
        # DuckDB renames the second of Y and y.
        if any(re.search(r"_\d+$", name) for name in self.names):
            spellings = {tuple(self._stored_names(path)) for path in paths}
            if any(len(set(map(folded, names))) < len(names) for names in spellings):
                if len(spellings) > 1:
                    raise UsageError(
                        f"{name} has columns whose names differ only in case, in changing order. Rename one."
                    )
                self.names = list(spellings.pop())
        # The reader's own row numbers can be hidden by columns of their names.
        self.is_numbered = not {"file_row_number", "file_index"} & set(map(folded, self.names))
        self._add_partitions(root)

    @cached_property
    def sizes(self) -> list[int]:
        return [self.step.connection.execute(f"SELECT count(*) FROM {_one(p)}").fetchall()[0][0] for p in self.paths]

    def _compare(self, path: Path, types: dict[str, str]) -> None:
        refuse_other_columns(path, set(map(folded, types)), self.names)
        merged = dict(zip(map(folded, self.names), self.types, strict=True))
        for name, kind in types.items():
            whole = merged[folded(name)]
            if whole in ("VARCHAR", "FLOAT") and kind not in (whole, '"NULL"'):
                self.clashes[folded(name)] = f"'{name}' holds {kind} in {short_path(path)}, and {whole} in another file"

    def _stored_names(self, path: Path) -> list[str]:
        query = f"SELECT name, coalesce(num_children, 0) FROM parquet_schema({literal(exact_path(path))})"
        names, nested = [], 0
        for name, children in self.step.connection.execute(query).fetchall()[1:]:
            names += [] if nested else [name]
            nested += children - bool(nested)
        return names

    def _add_partitions(self, root: Path) -> None:
        """A folder named key=value gives its files' rows that column."""
        each_file = [
            {
                unquote(key): unquote(value)
                for key, equals, value in (p.partition("=") for p in folders)
                if key and equals
            }
            for *folders, _ in (path.relative_to(root).parts for path in self.paths)
        ]
        stored = set(map(folded, self.names))
        for key in dict.fromkeys(key for pairs in each_file for key in pairs if folded(key) not in stored):
            if lacking := [path for path, pairs in zip(self.paths, each_file, strict=True) if key not in pairs]:
                raise UsageError(f"{short_path(lacking[0])} lies in no folder {key}=..., as other files do. Move it.")
            if not self.is_numbered:
                raise UsageError(f"{self.name} has a column file_index or file_row_number, and partitions. Rename it.")
            texts = [
                None if pairs[key] in ("", "NULL", "__HIVE_DEFAULT_PARTITION__") else pairs[key] for pairs in each_file
            ]
            fitting = (
                kind for form, kind in _PARTITION_TYPES.items() if all(re.fullmatch(form, t) for t in texts if t)
            )
            kind = next(fitting, "VARCHAR")
            self.names.append(key)
            self.types.append(kind)
            self.values.append(f"({literal(texts)}::{kind}[])[file_index::BIGINT + 1]")

    def can_read(self, column: Column) -> bool:
        return folded(column.name) not in self.clashes

    def fill(self, columns: list[Column]) -> None:
        for column in columns:
            if column.wanted != "nothing" and (clash := self.clashes.get(folded(column.name))):
                advice = "Give it one type in a .sql query, or leave it out with --exclude."
                self.faults.append(Fault(column.position, clash, advice, UsageError))
        self.columns, self.row_count = columns, sum(self.sizes)
        if not self.is_numbered:
            super().fill(columns)
            return
        position = "file_row_number"
        if len(self.paths) > 1:
            position += f" + {literal([0, *accumulate(self.sizes)])}[file_index::BIGINT + 1]"
        # A narrow regression is likely to be fitted in SQL, which makes more passes than NumPy.
        has_amounts = any("target" in c.roles and self.types[c.position - 1] in ("FLOAT", "DOUBLE") for c in columns)
        most = CELLS_WORTH_COPYING * (5 if has_amounts and len(columns) <= _NARROW else 1)
        is_copied = self.row_count * len(columns) <= most and not (self.step.stand_in or self.is_wide(columns))
        query = self.select(columns, position)
        if is_copied:
            self.step.run(f"CREATE TABLE copied_input AS {query}; CREATE VIEW source AS FROM copied_input")
        else:
            self.step.run(f"CREATE VIEW source AS {query}")
            self.read_in_place = [exact_path(path) for path in self.paths]

    def shard_queries(self) -> list[str]:
        """For each file, the query of its part of `source`, with the ids and the types that it has in the whole."""
        typed = ", ".join(f"{value}::{kind} AS {value}" for value, kind in self.stored)
        return [
            self.select(
                self.columns,
                f"file_row_number + {start}",
                f"(SELECT file_row_number, {index} AS file_index, {typed} FROM {_one(path)})",
            )
            for index, (path, start) in enumerate(zip(self.paths, [0, *accumulate(self.sizes)], strict=False))
        ]


def _one(path: Path) -> str:
    return f"read_parquet({literal(exact_path(path))}, hive_partitioning = false, can_have_nan = true)"

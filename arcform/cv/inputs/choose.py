"""Decide what kind of input the user gave, and open it."""

import glob
import re
import shutil
import sys
from pathlib import Path
from typing import BinaryIO

from arcform.cv.inputs import parquet, spreadsheet, typed
from arcform.cv.inputs.columns import name_list
from arcform.cv.inputs.dataset_files import FORMATS, open_dataset
from arcform.cv.inputs.frames import in_memory
from arcform.cv.inputs.header_rows import HeaderRows
from arcform.cv.inputs.layout import MISSING
from arcform.cv.inputs.plain import PACKED, PlainText
from arcform.cv.inputs.source import Source, listed_texts, refuse_unused
from arcform.cv.inputs.text import Delimited, JsonLines
from arcform.cv.inputs.text_file import TextFile
from arcform.cv.own_code.containment import refuse_hiding_macros
from arcform.engine.scripts import translate_errors
from arcform.engine.session import Session
from arcform.errors import SqlError, UsageError, short_path

_KINDS = {
    **dict.fromkeys(parquet.SUFFIXES, "Parquet"),
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), "JSON Lines"),
    **dict.fromkeys((".duckdb", ".ddb", ".db"), "a DuckDB file"),
    **dict.fromkeys(spreadsheet.SUFFIXES, "a spreadsheet"),
    ".sql": "a query",
    **{suffix: kind for kind, file_format in FORMATS.items() for suffix in file_format.suffixes},
}
_SIGNATURES = {
    "Parquet": rb"PAR1",
    "JSON Lines": rb'\{"',
    "a DuckDB file": rb"(?s).{8}DUCK",
    **{kind: file_format.signature for kind, file_format in FORMATS.items()},
}
_READING_OPTIONS = {
    "delimited text": {"encoding", "decimal", "header_rows", "footer", "columns", "not_na"},
    "a spreadsheet": {"sheet", "decimal", "header_rows", "footer", "columns", "not_na"},
    "JSON Lines": {"encoding", "decimal", "not_na"},
    "a DuckDB file": {"table"},
    **{kind: {"encoding"} for kind, file_format in FORMATS.items() if file_format.takes_encoding},
}
_ALL_OPTIONS = ("table", "sheet", "encoding", "decimal", "header_rows", "footer", "columns", "not_na")


def open_source(step: Session, wanted: list[str], with_index: bool = False, is_second: bool = False) -> Source:
    """`wanted` names columns that should be there, by which the header and the sheet are found.

    A second input takes those of the first one's options that suit it.
    """
    refuse_hiding_macros(step)
    data, table = step.params["data"], step.params["table"]
    for option, choices in (("decimal", (".", ",")), ("labels", ("fold", "exact"))):
        if step.params[option] not in (None, *choices):
            raise UsageError(f"--{option} takes {' or '.join(map(repr, choices))}, not '{step.params[option]}'.")
    if (row_count := step.params["header_rows"]) is not None and (type(row_count) is not int or row_count < 1):
        raise UsageError(f"--header-rows takes a number of rows, 1 or more, not {row_count!r}.")
    view_name = f"arcform_given_{1 + is_second}"
    unsuited = () if is_second else _ALL_OPTIONS
    if "data" in step.call.objects:
        refuse_unused(step, "a table in memory", *unsuited)
        return in_memory(step, step.call.objects["data"], view_name, with_index)
    if data is None:
        if table is None:
            raise UsageError("there is no data. Name a file, or a table of the database with --table.")
        refuse_unused(step, "a table", *_ALL_OPTIONS[1:])
        return typed.from_database(step, None, table)
    name = "standard input" if data == "-" else short_path(Path(data))
    root, paths = _copied(step, sys.stdin.buffer) if data == "-" else _files(step, Path(data))
    kinds = {_kind(path) for path in paths}
    if len(kinds) > 1 or (len(paths) > 1 and kinds & {"a query", "a DuckDB file"}):
        raise UsageError(f"{name} matches files that cannot be read together ({', '.join(sorted(kinds))}).")
    (kind,) = kinds
    refuse_unused(step, kind, *(each for each in unsuited if each not in _READING_OPTIONS.get(kind, ())))
    if kind == "a query":
        return typed.from_script(step, paths[0])
    try:
        with translate_errors():
            if kind == "a DuckDB file":
                return typed.from_database(step, paths[0], table)
            step.inputs.watch(paths)
            if kind == "Parquet":
                return parquet.Parquet(step, name, paths, root)
            names = [name] if len(paths) == 1 else [short_path(path) for path in paths]
            encoding = step.params["encoding"] if "encoding" in _READING_OPTIONS.get(kind, ()) else None
            files = [PlainText(path, each, encoding) for path, each in zip(paths, names, strict=True)]
            if kind in FORMATS:
                return open_dataset(step, kind, name, files, view_name)
            return _text(step, kind, name, files, wanted, is_second)
    except SqlError as error:
        raise UsageError(f"cannot read {name} as {kind}: {error.message}") from error


def _text(step: Session, kind: str, name: str, texts: list[PlainText], wanted: list[str], is_second: bool) -> Source:
    if kind == "a spreadsheet":
        texts = [
            PlainText(spreadsheet.sheet_as_csv(step, each.path, each.name, wanted), each.name, None) for each in texts
        ]
    if kind == "JSON Lines":
        return JsonLines(step, name, texts)
    given = step.params["columns"]
    given_names = None if given is None else [] if given == "auto" else name_list(given)
    missing_texts = frozenset(map(str.lower, [*MISSING, *listed_texts(step.params["na"])]))
    header_rows = HeaderRows(step.params["header_rows"], missing_texts, is_upper_bound=is_second)
    return Delimited(step, name, [TextFile(step, text, wanted, given_names, header_rows) for text in texts])


def _kind(path: Path) -> str:
    """By its name, or where that does not say, by the signature of a binary format."""
    suffix = (path.with_suffix("") if path.suffix.lower() in PACKED else path).suffix.lower()
    if suffix in _KINDS:
        return _KINDS[suffix]
    with path.open("rb") as file:
        start = file.read(4096)
    return next((kind for kind, signature in _SIGNATURES.items() if re.match(signature, start)), "delimited text")


def _files(step: Session, path: Path) -> tuple[Path, list[Path]]:
    """The deepest folder that the user named, and the files meant below it."""
    if path.is_file():
        return path.parent, [path]
    if path.exists() and not path.is_dir():
        return _copied(step, path.open("rb"))  # a pipe can be read only once
    # The folders that exist are meant as they are, whatever brackets their names hold.
    root = next(folder for folder in [path, *path.parents] if folder.is_dir())
    pattern = "**/*" if root == path else str(path.relative_to(root))
    found = sorted(root / each for each in glob.glob(pattern, root_dir=root, recursive=True))  # noqa: PTH207
    found = [each for each in found if each.is_file()]
    in_parquet = [each for each in found if each.suffix.lower() in ("", *parquet.SUFFIXES) and _kind(each) == "Parquet"]
    if root == path or (in_parquet and not pattern.startswith(("_", "."))):
        others = [] if root == path else set(found) - set(in_parquet)
        found = parquet.data_files(root, sorted([*in_parquet, *others]))
    if not found:
        what = "no Parquet file is in" if root == path else "there is no file"
        raise UsageError(f"{what} {short_path(path)}. Check the path.")
    step.inputs.paths.update(found)
    return root, found


def _copied(step: Session, stream: BinaryIO) -> tuple[Path, list[Path]]:
    step.listener.require_python("it reads a stream")
    step.observer.mark_untracked("it reads a stream")
    copy = step.database.scratch / "stream"
    with copy.open("wb") as file:
        shutil.copyfileobj(stream, file)
    return copy.parent, [copy]

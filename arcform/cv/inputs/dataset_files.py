"""Read Stata, SPSS, SAS, ARFF and Feather files into Arrow tables."""

import io
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

lazy import arff
lazy import pyarrow as pa
lazy import pyreadstat

from arcform.cv.inputs.columns import folded
from arcform.cv.inputs.plain import PlainText
from arcform.cv.inputs.source import Source, refuse_other_columns
from arcform.cv.inputs.value_labels import LabelledTable, ValueLabels
from arcform.engine.session import Session
from arcform.errors import ArcformError, UsageError, needs_extra

# liac-arff has no date type and truncates an integer attribute, which Weka reads as any other number.
_ARFF_ATTRIBUTE = r"""(?im)^(\s*@attribute\s+(?:'[^']*'|"[^"]*"|\S+)\s+)(?:(date)\b.*|integer\b.*)$"""

Dataset = tuple[Any, ValueLabels]


def _read_bytes(file: PlainText) -> bytes:
    with file.open() as text:
        return bytes(text.buffer.read())


def _read_with_readstat(function_name: str, file: PlainText) -> Dataset:
    """ReadStat gives None or NaN for each kind of missing value, including those that the file declares."""
    options = {"encoding": file.encoding} if file.encoding else {}
    content = _read_bytes(file)
    if function_name == "read_xport" and len(content) % 80:  # the format stores no row count, but has 80-byte records
        raise UsageError(f"cannot read {file.name} as a SAS transport file: it is truncated. Fetch or save it again.")
    data, metadata = getattr(pyreadstat, function_name)(io.BytesIO(content), output_format="dict", **options)
    arrays = {name: pa.array(values, from_pandas=True) for name, values in data.items()}
    for name, kind in metadata.readstat_variable_types.items():
        if kind == "float" and pa.types.is_floating(arrays[name].type):
            arrays[name] = arrays[name].cast(pa.float32())
    labels = metadata.variable_value_labels
    if function_name == "read_sas7bdat" and (catalog := _find_catalog(file.path)):
        formats = pyreadstat.read_sas7bcat(catalog, output_format="dict", **options)[1].value_labels
        labels = {name: formats[each] for name, each in metadata.variable_to_label.items() if each in formats}
    return pa.table(arrays), labels


def _find_catalog(path: Path) -> Path | None:
    """SAS keeps value labels in a separate file."""
    return next(filter(Path.is_file, (path.with_suffix(".sas7bcat"), path.with_name("formats.sas7bcat"))), None)


def _read_arff(file: PlainText) -> Dataset:
    with file.open() as text:
        content = text.read()
    dataset = arff.loads(re.sub(_ARFF_ATTRIBUTE, lambda found: found[1] + ("string" if found[2] else "real"), content))
    arrays = {
        name: pa.array([row[index] for row in dataset["data"]], "double" if kind in ("NUMERIC", "REAL") else "string")
        for index, (name, kind) in enumerate(dataset["attributes"])
    }
    return pa.table(arrays), {}


def _read_arrow(file: PlainText) -> Dataset:
    content = _read_bytes(file)
    if content.startswith(b"FEA1"):
        raise UsageError(f"{file.name} is in Feather version 1, which Arrow has deprecated. Save it as version 2.")
    open_reader = pa.ipc.open_file if content.startswith(b"ARROW1") else pa.ipc.open_stream
    return open_reader(content).read_all(), {}


class FileFormat(NamedTuple):
    suffixes: tuple[str, ...]
    signature: bytes  # a pattern that matches the start of such a file
    read: Callable[[PlainText], Dataset]
    takes_encoding: bool = True


FORMATS = {
    "a Stata file": FileFormat(
        (".dta",), rb"<stata_dta>|[n-s][\x01\x02]\x01\x00", partial(_read_with_readstat, "read_dta")
    ),
    "an SPSS file": FileFormat((".sav", ".zsav"), rb"\$FL[23]@", partial(_read_with_readstat, "read_sav")),
    "an SPSS portable file": FileFormat(
        (".por",), rb".{40}ASCII SPSS PORT FILE", partial(_read_with_readstat, "read_por"), takes_encoding=False
    ),
    "a SAS file": FileFormat((".sas7bdat",), rb"\0{12}\xc2\xea\x81\x60", partial(_read_with_readstat, "read_sas7bdat")),
    "a SAS transport file": FileFormat(
        (".xpt", ".xport"), rb"HEADER RECORD\*{7}LIB", partial(_read_with_readstat, "read_xport")
    ),
    "an ARFF file": FileFormat((".arff",), rb"(?i)(%[^\n]*\n|\s)*@relation\s", _read_arff),
    "a Feather file": FileFormat(
        (".feather", ".ftr", ".arrow", ".arrows", ".ipc"), rb"ARROW1\0|\xff{4}", _read_arrow, takes_encoding=False
    ),
}


def open_dataset(step: Session, kind: str, name: str, files: list[PlainText], view_name: str) -> Source:
    """`kind` is a key of FORMATS."""
    step.listener.require_python(f"{name} is {kind}")
    datasets = [_read_file(kind, file) for file in files]
    (table, labels), *others = datasets
    for file, (other_table, other_labels) in zip(files[1:], others, strict=True):
        refuse_other_columns(file.path, set(map(folded, other_table.column_names)), table.column_names)
        if other_labels != labels:
            raise UsageError(f"{file.name} and {files[0].name} have different value labels. Combine them first.")
    if others:
        try:
            table = pa.concat_tables([each for each, _ in datasets], promote_options="permissive")
        except pa.ArrowException as error:
            raise UsageError(f"the files {name} differ in a column's type: {error}. Give it one type.") from error
    return LabelledTable(step, table, name, view_name, labels)


def _read_file(kind: str, file: PlainText) -> Dataset:
    try:
        with needs_extra("formats", f"Reading {kind}"):
            return FORMATS[kind].read(file)
    except ArcformError:
        raise
    except Exception as error:  # each library has its own exception types
        advice = ", or name its encoding with --encoding" if FORMATS[kind].takes_encoding else ""
        reason = str(error).rstrip(".")
        raise UsageError(f"cannot read {file.name} as {kind}: {reason}. Fetch or save it again{advice}.") from error

"""Fill in a shipped step's params from Python's values."""

import os
from collections.abc import Iterable
from numbers import Number
from typing import Any

import duckdb

from arcform.errors import UsageError, suggest
from arcform.stepfiles.params import Call, bind_shipped

_COLUMN_OPTIONS = ("target", "group", "time", "label_end", "key", "weight", "exposure", "stratify")
_COLUMN_LIST_OPTIONS = ("features", "exclude", "categorical", "by", "prediction", "series")


def shipped_call(name: str, params: dict[str, Any], objects: dict[str, Any]) -> Call:
    """Tables in memory go into `objects`, under their params' names."""
    _check_column_options(params)
    given = dict(params)
    for key, table in params.items():
        if key in ("data", "test") and not (table is None or isinstance(table, str | os.PathLike)):
            if not any(hasattr(table, way) for way in ("__arrow_c_stream__", "collect", "iloc")):
                kinds = "a path, a DataFrame, an Arrow table or a DuckDB relation"
                raise UsageError(f"{key} is {kinds}, not {type(table).__name__}.")
            objects[key], given[key] = settled(table), None if key == "data" else "-"
    expect = given.pop("expect", ())
    call = bind_shipped(name, {key: plain(value) for key, value in given.items()})
    for key in given.keys() - call.step.params.keys():
        raise UsageError(f"{name} has no option '{key}'. {suggest(key, call.step.params)}")
    call.objects, call.expect = objects, [expect] if isinstance(expect, str) else list(expect)
    return call


def _check_column_options(params: dict[str, Any]) -> None:
    """Refuse a column's values in place of its name. The message omits the values, which may be private."""
    for option in (*_COLUMN_OPTIONS, *_COLUMN_LIST_OPTIONS):
        value = params.get(option)
        if value is None or isinstance(value, str | Number):
            continue
        if option in _COLUMN_OPTIONS or not _is_name_list(value, params.get("data")):
            expected = "a column's name" if option in _COLUMN_OPTIONS else "a list of column names"
            raise UsageError(
                f"{option} takes {expected}, got {type(value).__name__}. Make the values a column of the data, and "
                f'pass its name, as in {option}="name".'
            )


def _is_name_list(value: Any, data: Any) -> bool:
    if not isinstance(value, Iterable) or len(getattr(value, "shape", ())) > 1:
        return False
    items = plain(value)
    if not isinstance(items, list | tuple):
        return False
    if items is value and all(isinstance(item, str) for item in items):
        return True  # a misspelt name gets a suggestion later
    names = set(map(str, items))
    if len(names) < len(items):
        return False
    if hasattr(data, "iloc") and data.ndim == 2:
        known = {str(name).casefold() for name in (*data.columns, *data.index.names)}
        if len(items) == len(data) and known.isdisjoint(map(str.casefold, names)):
            return False
        return all(isinstance(item, str | Number) for item in items)
    return all(isinstance(item, str | int) for item in items)


def settled(table: Any) -> Any:
    """A relation belongs to its own connection, so its rows come over as Arrow."""
    if isinstance(table, duckdb.DuckDBPyRelation):
        return table.to_arrow_table().rename_columns(table.columns)
    return table.copy(deep=False) if hasattr(table, "iloc") else table


def plain(value: Any) -> Any:
    """NumPy's numbers and pandas' lists of columns become Python's."""
    return value.tolist() if hasattr(value, "tolist") else list(value) if isinstance(value, range) else value

"""Tables in Python's memory. This module reads those of pandas."""

from decimal import Decimal
from numbers import Integral, Real
from typing import Any

lazy import numpy as np
lazy import pandas as pd
lazy import pyarrow as pa

from arcform.cv.inputs.arrow_tables import ArrowTable, convert_array
from arcform.cv.inputs.columns import Column, folded
from arcform.cv.inputs.source import Source, column_types
from arcform.cv.inputs.typed import Relation
from arcform.engine.session import Session


def in_memory(step: Session, table: Any, name: str, with_index: bool) -> Source:
    step.listener.require_python("its data is a Python object")
    if hasattr(table, "iloc"):
        return PandasFrame(step, table, name, with_index)
    return ArrowTable(step, table, "the table", name)


class PandasFrame(Relation):
    """A DataFrame of numbers is read where it lies, by a shallow copy with its rows numbered."""

    def __init__(self, step: Session, frame: Any, name: str, with_index: bool) -> None:
        self.frame, self.relation = frame.to_frame() if frame.ndim == 1 else frame, name
        Source.__init__(self, step, "the table", list(map(str, self.frame.columns)))
        index = frame.index
        if with_index and (index.name is not None or not index.equals(pd.RangeIndex(len(index)))):
            self.frame = self.frame.set_axis(range(len(self.names)), axis=1).reset_index(drop=True)
            for level, given in enumerate(index.names):
                title = str(given) if given is not None else "index" if index.nlevels == 1 else f"level_{level}"
                if folded(title) not in map(folded, self.names):
                    self.frame[len(self.names)] = index.get_level_values(level)
                    self.names.append(title)
                    self.index_positions.append(len(self.names))

    def can_read(self, column: Column) -> bool:
        return self.frame.iloc[:, column.position - 1].dtype.kind not in "cSV"

    def fill(self, columns: list[Column]) -> None:
        labels = [f"v{position}" for position in range(1, len(self.names) + 1)]
        frame = self.frame.set_axis(labels, axis=1)[[labels[c.position - 1] for c in columns]].reset_index(drop=True)
        for column, dtype in zip(columns, frame.dtypes, strict=True):
            if dtype.name == "category":
                self.category_types[column.position] = dtype
                self.categories.add(column.position)
            if isinstance(dtype, pd.ArrowDtype) and pa.types.is_dictionary(dtype.pyarrow_dtype):
                self.categories.add(column.position)
            if not (isinstance(dtype, np.dtype) and dtype.kind in "biuf" and dtype != np.float16):
                frame[f"v{column.position}"] = _exact(frame[f"v{column.position}"], column)
        self.step.connection.register(self.relation, frame.assign(arcform_row=np.arange(len(frame))))
        self.stays_put, self.values = False, labels
        types = column_types(self.step, self.relation)
        self.types = [types.get(label, "") for label in labels]
        if "VARCHAR" in self.types:
            super().fill(columns)
        else:
            self.step.run(f"CREATE VIEW source AS {self.select(columns, 'arcform_row')}")


def _exact(values: Any, column: Column) -> Any:
    """The values in a type that DuckDB reads whole. It would type Python objects by a sample, and round the rest."""
    dtype = values.dtype
    if isinstance(dtype, pd.CategoricalDtype):
        if column.is_measured or dtype.categories.dtype.kind in "biufmM":
            return _exact(values.astype(object), column)
        texts = dtype.categories.map(str)
        return values.cat.rename_categories(texts) if len(texts) and texts.is_unique else _texts(values)
    if isinstance(dtype, pd.ArrowDtype):
        return pd.Series(pd.arrays.ArrowExtensionArray(convert_array(pa.array(values), column)), values.index)
    if isinstance(dtype, pd.SparseDtype):
        return _exact(values.sparse.to_dense(), column)
    if isinstance(dtype, pd.PeriodDtype):
        return values.dt.to_timestamp() if column.is_measured else _texts(values)
    if isinstance(dtype, pd.DatetimeTZDtype) and column.is_measured:
        return values.dt.tz_convert(None)  # with a zone, DuckDB would drop the nanoseconds
    if isinstance(dtype, pd.IntervalDtype):
        return _texts(values)
    if dtype.name == "float16":
        return values.astype("float32")
    return _objects(values, column) if dtype.name == "object" else values


def _objects(values: Any, column: Column) -> Any:
    present = values.dropna()
    kinds = set(map(type, present))
    inferred = pd.api.types.infer_dtype(present)
    if inferred == "boolean":
        return values.astype("boolean")
    if kinds and all(issubclass(kind, Real | Decimal) for kind in kinds):
        is_whole = all(issubclass(kind, Integral | Decimal) for kind in kinds) and all(v % 1 == 0 for v in present)
        if is_whole and present.min() >= -(2**63) and present.max() < 2**63:
            return pd.Series(pd.array(list(map(int, present)), "Int64"), present.index).reindex(values.index)
        return _texts(values) if column.wanted == "text" else present.astype(float).reindex(values.index)
    if inferred in ("date", "datetime", "datetime64"):
        return pd.to_datetime(values, utc=True).dt.tz_convert(None)
    if inferred in ("timedelta", "timedelta64"):
        return pd.to_timedelta(values)
    is_scalar = all(map(pd.api.types.is_scalar, present)) if kinds - {str} else False
    return _texts(values) if is_scalar and inferred not in ("time", "bytes") else values


def _texts(values: Any) -> Any:
    return values.astype(object).map(str, na_action="ignore").astype(object).where(values.notna(), None)

"""Predictions for a pandas DataFrame keep its index, since pandas aligns an assignment by index and not by position."""

from typing import Any
from weakref import WeakKeyDictionary

from duckdb import DuckDBPyRelation

_indices: WeakKeyDictionary[DuckDBPyRelation, Any] = WeakKeyDictionary()


def attach_index(relation: DuckDBPyRelation, index: Any) -> DuckDBPyRelation:
    """DuckDB constructs relations itself, so this one changes class. DuckDB still accepts it wherever it takes one."""
    relation.__class__ = IndexedRelation
    _indices[relation] = index
    return relation


class IndexedRelation(DuckDBPyRelation):
    """Choosing columns keeps the index. What filters, sorts or aggregates rows gives a plain relation."""

    __slots__ = ()

    def df(self, **options: Any) -> Any:
        frame = super().df(**options)
        return frame.set_axis(_indices[self]) if len(frame) == len(_indices[self]) else frame

    fetchdf = to_df = df

    def select(self, *columns: Any, **options: Any) -> DuckDBPyRelation:
        return attach_index(super().select(*columns, **options), _indices[self])

    project = select

    def __getitem__(self, name: str) -> DuckDBPyRelation:
        return attach_index(super().__getitem__(name), _indices[self])

    def __getattr__(self, name: str) -> DuckDBPyRelation:
        return attach_index(super().__getattr__(name), _indices[self])

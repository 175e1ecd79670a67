"""Arrow tables, and whatever converts to one, such as a Polars frame."""

from typing import Any

lazy import polars
lazy import pyarrow as pa

from arcform.cv.inputs.columns import Column
from arcform.cv.inputs.source import Source, column_types
from arcform.cv.inputs.typed import Relation
from arcform.engine.scripts import translate_errors
from arcform.engine.session import Session

_WIDE_INTEGERS = {"Int128": "HUGEINT", "UInt128": "UHUGEINT"}  # Polars has these types, and Arrow does not


class ArrowTable(Relation):
    """DuckDB is given only the columns that the run reads, so the type of another cannot stop it."""

    def __init__(self, step: Session, table: Any, name: str, view_name: str) -> None:
        self.is_polars = hasattr(table, "collect_schema")
        self.table = table if self.is_polars or isinstance(table, pa.Table) else pa.table(table)
        self.view_name, self.stays_put = view_name, False
        Source.__init__(self, step, name, table.collect_schema().names() if self.is_polars else self.table.column_names)
        self.values = [f"v{position}" for position in range(1, len(self.names) + 1)]

    def get_arrays(self, columns: list[Column]) -> dict[str, Any]:
        """The Arrow array of each column, by its name in `source`."""
        return {f"v{column.position}": self.table.column(column.position - 1) for column in columns}

    def can_read(self, column: Column) -> bool:
        if self.is_polars:
            dtype = self.table.collect_schema().dtypes()[column.position - 1]
            return not (dtype.is_nested() or dtype == polars.Object)
        kind = self.table.schema.types[column.position - 1]
        return not (pa.types.is_nested(kind) or isinstance(kind, pa.BaseExtensionType))

    def fill(self, columns: list[Column]) -> None:
        arrays, casts = self._get_polars_arrays(columns) if self.is_polars else (self.get_arrays(columns), {})
        for column in columns:
            name = f"v{column.position}"
            if pa.types.is_dictionary(arrays[name].type):
                self.categories.add(column.position)
            arrays[name] = convert_array(arrays[name], column)
        self.step.connection.register(self.view_name, pa.table(arrays))
        replaced = ", ".join(f"{name}::{kind} AS {name}" for name, kind in casts.items())
        self.relation = f"(SELECT * REPLACE ({replaced}) FROM {self.view_name})" if casts else self.view_name
        with translate_errors():
            types = column_types(self.step, self.relation)
        self.types = [types.get(name, "") for name in self.values]
        super().fill(columns)

    def _get_polars_arrays(self, columns: list[Column]) -> tuple[dict[str, Any], dict[str, str]]:
        """The arrays, and the SQL type of those that have to pass through Arrow as text."""
        dtypes, selected, casts = self.table.collect_schema().dtypes(), [], {}
        for column in columns:
            name, value = f"v{column.position}", polars.nth(column.position - 1)
            if kind := _WIDE_INTEGERS.get(str(dtypes[column.position - 1])):
                casts[name], value = kind, value.cast(polars.String)
            selected.append(value.alias(name))
        table = self.table.lazy().select(selected).collect().to_arrow()
        return dict(zip(table.column_names, table.columns, strict=True)), casts


def convert_array(array: Any, column: Column) -> Any:
    """The array in a type that DuckDB reads."""
    kind = array.type
    if pa.types.is_dictionary(kind):
        is_text = kind.value_type in (pa.string(), pa.large_string(), pa.string_view())
        return array if is_text else convert_array(array.cast(kind.value_type), column)
    if pa.types.is_float16(kind):
        return array.cast(pa.float32())
    if isinstance(kind, pa.ListType | pa.LargeListType | pa.FixedSizeListType) and pa.types.is_float16(kind.value_type):
        return array.cast(pa.large_list(pa.float32()))
    if pa.types.is_decimal256(kind):  # by way of text, the double is the nearest one and a label keeps every digit
        texts = array.cast(pa.string())
        return texts if column.wanted == "text" else texts.cast(pa.float64())
    return array

"""Until its transaction commits, a new row's `rowid` is its position plus about 2**55."""

import re

import duckdb

from arcform.errors import StepError
from arcform.quoting import identifier
from arcform.stepfiles.table_use import parse_use

# The offset cancels out of a comparison between rowids, and of a sort.
_RELATIVE_USES = re.compile(
    r"rowid (?:(?:not )?in|[<>=!]+) (?:rowid|\( select (?:(?:min|max|first|any_value) \( rowid \)|rowid) from) "
    r"|(?<=order by )(?:\S+ (?:asc |desc )?, )*rowid (?=asc |desc |limit |[,;)] |$)"
)
_TABLES = """SELECT database_name, schema_name, table_name FROM duckdb_columns()
             SEMI JOIN duckdb_tables() USING (table_oid)
             WHERE list_contains(?, lower(table_name)) GROUP BY ALL HAVING NOT bool_or(lower(column_name) = 'rowid')"""


def check_rowid_use(connection: duckdb.DuckDBPyConnection, sql: str) -> None:
    """Raise StepError if the result of `sql` could depend on that offset."""
    use = parse_use(sql)
    is_rowid = [item.word != "'" and item.name[-1:] != () and item.name[-1].lower() == "rowid" for item in use.items]
    words = "".join(f"{'rowid' if found else item.word} " for item, found in zip(use.items, is_rowid, strict=True))
    if not re.search(r"(?<!as )\browid ", _RELATIVE_USES.sub("", words)):
        return
    for name in connection.execute(_TABLES, [sorted(use.read_names)]).fetchall():
        if connection.execute(f"FROM {'.'.join(map(identifier, name))} WHERE rowid > {2**54} LIMIT 1").fetchall():
            raise StepError(
                f"{name[-1]} got rows in this step, and their rowid is provisional until the step commits. "
                "Set `transaction: false` in the step, or use row_number() OVER ()."
            )

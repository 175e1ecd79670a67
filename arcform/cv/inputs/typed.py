"""Inputs whose columns already have types: any relation, and DuckDB's tables and queries."""

import hashlib
from pathlib import Path

from arcform.cv.inputs.columns import Column, folded
from arcform.cv.inputs.source import Source, column_types
from arcform.cv.own_code.containment import contained
from arcform.engine.scripts import translate_errors
from arcform.engine.session import Session
from arcform.errors import UsageError, short_path, suggest
from arcform.quoting import identifier, literal, table_name


class Relation(Source):
    def __init__(self, step: Session, name: str, relation: str, stays_put: bool = False) -> None:
        self.relation = relation
        self.stays_put = stays_put
        with translate_errors():
            types = column_types(step, relation)
        super().__init__(step, name, list(types))
        self.values = list(map(identifier, types))  # each column's SQL, by position
        self.types = list(types.values())

    def select(self, columns: list[Column], position: str = "row_number() OVER () - 1", part: str = "") -> str:
        items = [f"{self._value(column)} AS v{column.position}" for column in columns]
        items += [f"{self.values[column.position - 1]} AS t{column.position}" for column in columns if column.copied]
        items += [f"{self._value(column)} AS r{column.position}" for column in columns if column.feeds]
        return f"SELECT {position} AS id, {', '.join(items)} FROM {part or self.relation}"

    def _value(self, column: Column) -> str:
        value, kind = self.values[column.position - 1], self.types[column.position - 1]
        if texts := self.missing_texts:
            precision = "FLOAT" if kind == "FLOAT" else "DOUBLE"
            numbers = f"[try_cast(text AS {precision}) FOR text IN {literal(texts)}]"
            is_text = kind.startswith(("VARCHAR", "ENUM"))
            found = f"{literal(texts)}, {value}::VARCHAR" if is_text else f"{numbers}, try_cast({value} AS DOUBLE)"
            value = value if kind == "BOOLEAN" else f"if(list_contains({found}), NULL, {value})"
        is_coded = column.position in self.categories and not kind.startswith(("VARCHAR", "ENUM", "BOOLEAN"))
        return f"label({value})" if is_coded and not column.is_measured else value

    def fill(self, columns: list[Column]) -> None:
        if self.stays_put:
            self.step.run(f"CREATE VIEW source AS {self.select(columns)}")
            return
        # Rows are numbered after the copy, since numbering them on the way would use one core.
        used = ", ".join(self.values[column.position - 1] for column in columns)
        self.step.run(f"CREATE TABLE copied_input AS SELECT {used} FROM {self.relation}")
        self.step.run(f"CREATE VIEW source AS {self.select(columns, part='copied_input')}")


def from_script(step: Session, path: Path) -> Relation:
    with contained(step, [path], "main") as workspace:  # the query means the user's tables, not ours
        step.keep_query(path, f"CREATE TABLE {workspace}.queried")
    return Relation(step, short_path(path), "queried", stays_put=True)


def from_database(step: Session, path: Path | None, table: str | None) -> Relation:
    """A table or a query, in a DuckDB file or else in the run's own database."""
    database = step.connection.execute("SELECT current_database()").fetchall()[0][0]
    home = database
    if path:
        step.observer.mark_untracked("it reads another database")
        attached = step.connection.execute("SELECT database_name, path FROM duckdb_databases()").fetchall()
        database = next((name for name, file in attached if file and Path(file).is_file() and path.samefile(file)), "")
    if path and not database:
        database = "arcform_" + hashlib.sha256(bytes(path.resolve())).hexdigest()[:12]
        step.run(f"ATTACH IF NOT EXISTS {literal(path)} AS {database} (TYPE duckdb, READ_ONLY)")
    found = step.connection.execute(
        """SELECT table_schema, table_name FROM information_schema.tables
           WHERE table_catalog = ? AND NOT starts_with(table_schema || '_', 'arcform_') ORDER BY ALL""",
        [database],
    ).fetchall()
    tables = {name if schema == "main" else f"{schema}.{name}": (schema, name) for schema, name in found}
    where = short_path(path) if path else "the database"
    if table is None and len(tables) != 1:
        raise UsageError(f"{where} holds {len(tables)} tables. Name one with --table: {', '.join(tables)}")
    table = table or next(iter(tables))
    if not path:
        with step.using_schema("main"):
            step.observe(table if len(table.split()) > 1 and table not in tables else f"FROM {table_name(table)}")
    if named := [parts for name, parts in tables.items() if folded(name) == folded(table).removeprefix("main.")]:
        return Relation(step, f"{table} in {where}", ".".join(map(identifier, [database, *named[0]])))
    if len(table.split()) == 1:
        raise UsageError(f"{where} has no table '{table}'. {suggest(table, tables)}")
    with step.using_schema(f"{identifier(database)}.main") as workspace:
        step.run(f"CREATE TABLE {identifier(home)}.{workspace}.queried AS FROM query({literal(table)})")
    return Relation(step, f"the query on {where}", "queried", stays_put=True)

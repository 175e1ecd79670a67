"""Keep what a user's fit.sql made as JSON, and bring it back for predict.sql."""

import json
import re
from pathlib import Path
from typing import Any

from arcform.cv.own_code.containment import SCHEMA, made_objects, own_schema
from arcform.engine.session import Session
from arcform.files import read_text
from arcform.quoting import identifier, literal

_GIVEN_VARIABLES = ("row_id", "target_name", "feature_names")


def snapshot(step: Session, folder: Path, workspace: str) -> dict[str, Any]:
    """Values are kept as text beside their types, which DuckDB reads back exactly."""
    query = step.connection.execute
    predict = read_text(folder / "predict.sql")
    macros = [
        f"CREATE MACRO {identifier(name)}({', '.join(parameters)}) AS {'TABLE' if is_table else ''} {body}"
        for name, parameters, is_table, body in query(
            f"""SELECT function_name, parameters, function_type = 'table_macro', macro_definition
                FROM duckdb_functions() WHERE schema_name = '{SCHEMA}' OR database_name = 'temp'
                ORDER BY function_oid"""
        ).fetchall()
    ]
    used = " ".join([predict, *macros])
    tables = {}
    for _, table in sorted(made_objects(step)):
        name = table.partition(".")[2][1:-1].replace('""', '"')
        # Only what predicting reads is kept, so the training rows stay out of the file unless it needs them.
        if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", re.sub("--.*", "", used), re.IGNORECASE):
            columns = {row[0]: row[1] for row in query(f"DESCRIBE {table}").fetchall()}
            tables[name] = {"columns": columns, "rows": query(f"SELECT COLUMNS(*)::VARCHAR FROM {table}").fetchall()}
    variables = query("SELECT name, value, type FROM duckdb_variables()").fetchall()
    shown = query(f"SELECT name, kind FROM {workspace}.shown_columns WHERE NOT is_outcome ORDER BY position").fetchall()
    return {
        "features": [{"name": name, "kind": kind} for name, kind in shown],
        "predict": predict,
        "macros": macros,
        "variables": {
            name: {"value": value, "type": kind}
            for name, value, kind in variables
            if name in _GIVEN_VARIABLES or re.search(rf"[$']{re.escape(name)}\b", used, re.IGNORECASE)
        },
        "tables": tables,
    }


def predict_by_script(step: Session, model: dict[str, Any]) -> None:
    """Reads `named`. Makes `undecided`."""
    row_id = model["variables"]["row_id"]["value"]
    script = step.database.scratch / "predict.sql"
    script.write_text(model["predict"], encoding="utf-8")
    shown = "".join(f", f{at} AS {identifier(each['name'])}" for at, each in enumerate(model["features"]))
    step.run(f"CREATE TABLE user_test AS SELECT arcform_id AS {identifier(row_id)}{shown} FROM named")
    with own_schema(step, [script]) as workspace:
        step.run(f"CREATE TABLE test AS FROM {workspace}.user_test")
        for name, variable in model["variables"].items():
            step.run(f"SET VARIABLE {identifier(name)} = {literal(variable['value'])}::{variable['type']}")
        for name, table in model["tables"].items():
            _restore(step, name, table)
        step.run(";".join(model["macros"]))
        step.keep_query(script, f"CREATE TABLE {workspace}.user_output")
    step.run(
        "CREATE VIEW undecided AS SELECT COLUMNS('^(row_)?id$') AS arcform_id, "
        "COLUMNS('^(prediction$|p_)') FROM user_output"
    )


def _restore(step: Session, name: str, table: dict[str, Any]) -> None:
    columns = enumerate(table["columns"].items(), start=1)
    cells = ", ".join(f"cells[{at}]::{kind} AS {identifier(column)}" for at, (column, kind) in columns)
    step.bind("saved_rows", json.dumps(table["rows"]))
    rows = """SELECT unnest(from_json($saved_rows, '[["VARCHAR"]]')) AS cells"""
    step.run(f"CREATE TABLE {identifier(name)} AS SELECT {cells} FROM ({rows})")

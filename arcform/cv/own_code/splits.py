"""Run the scripts of `sql:path=` schemes, and scikit-learn's splitters. Their splits go into `given_splits`."""

from copy import deepcopy
from pathlib import Path

import duckdb
lazy import numpy as np
lazy import pandas

from arcform.cv.options.specs import Spec
from arcform.cv.own_code.containment import own_schema
from arcform.engine.session import Session
from arcform.errors import SourceLocation, StepError, UsageError, short_path
from arcform.quoting import literal
lazy from arcform.cv.estimator_setup import seed
lazy from arcform.cv.own_code.values import class_labels

_NEEDED = ("split", "id", "role")


def run_scripts(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    step.run(
        "CREATE OR REPLACE TABLE given_splits "
        "(scheme_no INTEGER, scheme VARCHAR, split VARCHAR, id DOUBLE, role VARCHAR)"
    )
    for number, spec in enumerate(step.shared["options"].schemes):
        if "splitter" in spec.settings:
            _ask_splitter(step, number, spec)
        elif spec.kind == "sql":
            scripts = _scripts(step, spec)
            with own_schema(step, scripts) as workspace:
                step.run(f"CREATE VIEW data AS FROM {workspace}.data")
                _gather(step, number, spec, scripts, workspace)


def _ask_splitter(step: Session, number: int, spec: Spec) -> None:
    query = step.connection.execute
    splitter = deepcopy(step.call.objects[spec.settings["splitter"]])
    seed(splitter, step.params["seed"])
    table = query("FROM data ORDER BY id").df()
    ids, y, labels = (
        table.pop("id").to_numpy(),
        query("SELECT y FROM cases ORDER BY id").df().y.to_numpy(),
        class_labels(step),
    )
    groups = None if step.params["group"] is None else query("SELECT unit FROM row_roles ORDER BY id").df().unit
    try:
        pairs = [
            (ids[train], ids[test]) for train, test in splitter.split(table, labels[y] if len(labels) else y, groups)
        ]
    except Exception as error:
        raise StepError(f"{spec.label} failed: {type(error).__name__}: {error}") from error
    for split, (train, test) in enumerate(pairs):
        rows = {"id": np.concatenate([train, test]), "trains": np.arange(len(train) + len(test)) < len(train)}
        step.connection.register("splitter_output", pandas.DataFrame(rows))
        insert = "INSERT INTO given_splits SELECT ?, ?, ?, id, if(trains, 'train', 'test') FROM splitter_output"
        query(insert, [number, spec.label, split])
        step.connection.unregister("splitter_output")


def _scripts(step: Session, spec: Spec) -> list[Path]:
    given = spec.settings["path"]
    paths = [step.call.given["schemes"].folder / each for each in (given if isinstance(given, list) else [given])]
    scripts = [script for path in paths for script in (sorted(path.glob("*.sql")) if path.is_dir() else [path])]
    if not scripts:
        raise UsageError(f"{spec.label}: there is no .sql file in {short_path(paths[0])}.")
    return scripts


def _gather(step: Session, number: int, spec: Spec, scripts: list[Path], workspace: str) -> None:
    for script in scripts[:-1]:
        step.run_file(script)
    step.keep_query(scripts[-1], "CREATE TABLE selected_splits")
    names = [row[0].lower() for row in step.connection.execute("DESCRIBE selected_splits").fetchall()]
    if missing := [name for name in _NEEDED if name not in names]:
        message = f"the last SELECT must give split, id and role, and it lacks {' and '.join(missing)}."
        raise StepError(message, SourceLocation(scripts[-1], 1))
    scheme = literal(spec.label)
    if "scheme" in names and spec.labelled:
        several = "(SELECT count(DISTINCT scheme) > 1 FROM selected_splits)"
        scheme = f"concat({scheme}, CASE WHEN {several} THEN ' ' || scheme END)"
    elif "scheme" in names:
        scheme = f"coalesce(scheme::VARCHAR, {scheme})"
    step.run(f"INSERT INTO {workspace}.given_splits SELECT {number}, {scheme}, split, id, role FROM selected_splits")

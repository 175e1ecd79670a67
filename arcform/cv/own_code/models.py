"""Run a user's fit.sql and predict.sql on each split, in a schema of their own."""

import json
from pathlib import Path
from typing import Any

import duckdb

from arcform.cv.options.catalog import fits_logs, our_settings
from arcform.cv.own_code.containment import SCHEMA, drop, made_objects, own_schema
from arcform.cv.own_code.fit_errors import FITS_QUERY, naming_the_fit
from arcform.cv.own_code.saved_scripts import snapshot
from arcform.engine.session import Session
from arcform.errors import SourceLocation, StepError
from arcform.files import SHIPPED


def own_settings(settings: dict[str, Any]) -> dict[str, Any]:
    """The settings that the scripts read as $name."""
    return {name: value for name, value in settings.items() if name not in ("path", *our_settings(settings))}


def folder_of(step: Session, settings: dict[str, Any]) -> Path:
    return step.call.given["models"].folder / str(settings["path"])


def fit_scripts(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    fits = connection.execute(FITS_QUERY, ["sql"]).fetchall()
    for done, (fit, _, _, purpose, text, description) in enumerate(fits):
        settings = json.loads(text)
        step.listener.update_progress(description, done / len(fits))
        step.bind("fit", fit)
        step.bind("fits_logs", fits_logs(settings))
        step.run_file(SHIPPED / "sql/fits/user_rows.sql")
        wanted = ["user_test"] if purpose == "inner" else ["user_test", "user_sample"]
        if purpose == "outer" and step.params["importance"]:
            step.run_file(SHIPPED / "sql/questions/swapped_user_rows.sql")
            wanted.append("user_swapped")
        with naming_the_fit(description):
            _fit_and_predict(step, settings, wanted, fit if purpose == "whole" and step.shared["keeps_fits"] else None)
            for rows in wanted:
                _record(step, rows, folder_of(step, settings) / "predict.sql")


def _fit_and_predict(step: Session, settings: dict[str, Any], wanted: list[str], saved_fit: int | None) -> None:
    """Makes <rows>_output for each wanted table. None of our scripts runs while the user's state is in force."""
    folder = folder_of(step, settings)
    with own_schema(step, [folder / "fit.sql", folder / "predict.sql"]) as workspace:
        for name, value in own_settings(settings).items():
            step.bind(name, value)
        step.run(f"CREATE TABLE {SCHEMA}.train AS FROM {workspace}.user_train")
        step.run_file(folder / "fit.sql")
        fitted = made_objects(step)
        if saved_fit is not None:
            step.shared.setdefault("kept", {})[saved_fit] = snapshot(step, folder, workspace)
        for rows in wanted:
            step.run(f"CREATE TABLE {SCHEMA}.test AS FROM {workspace}.{rows}")
            step.keep_query(folder / "predict.sql", f"CREATE OR REPLACE TABLE {workspace}.{rows}_output")
            drop(step, made_objects(step) - fitted)  # predict.sql runs again


def _record(step: Session, rows: str, script: Path) -> None:
    step.run(f"CREATE OR REPLACE VIEW shown_output AS FROM {rows}_output")
    names = [row[0].lower() for row in step.connection.execute("DESCRIBE shown_output").fetchall()]
    row_id = step.connection.execute("SELECT $row_id").fetchall()[0][0]
    if "prediction" not in names or not {"id", row_id} & set(names):
        raise StepError(f"the last SELECT must give {row_id} and prediction.", SourceLocation(script, 1))
    step.bind("output_names", names)
    step.bind("predicted_rows", rows)
    step.run_file(SHIPPED / "sql/fits/user_predictions.sql")
    recording = "questions/swapped_user_predictions" if rows == "user_swapped" else "fits/user_record"
    step.run_file(SHIPPED / f"sql/{recording}.sql")

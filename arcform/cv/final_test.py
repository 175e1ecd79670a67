"""--test: read the final file before any fit, and score it as `predict` would with each model fitted on all rows."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import duckdb

from arcform.cv.final_times import read_times
from arcform.cv.inputs.choose import open_source
from arcform.cv.inputs.columns import Header, folded
from arcform.cv.own_code.containment import contained
from arcform.cv.saved.new_rows import inputs_of, matched, read_rows
from arcform.cv.saved.saving import model_of
from arcform.cv.saved.scoring import number_predictions, score_named
from arcform.engine.session import Session
from arcform.files import SHIPPED
from arcform.stepfiles.params import Given

_SCHEMA = "arcform_test"
_COLUMNS = """
    WITH used AS (SELECT position FROM offered_columns WHERE left_out IS NULL OR is_raw_input)
    SELECT position, if(name = '', 'column' || position, name), kind, categorical OR kind <> 'number', type,
           present = 0, position IN (FROM used) AND 'target' NOT IN roles,
           position IN (FROM used) OR roles && ['target', 'weight', 'exposure']
               OR offered AND EXISTS (FROM models WHERE kind = 'sql')
               OR position IN (SELECT position FROM carried_columns WHERE is_by OR NOT in_errors)
               OR list_contains(?::INTEGER[], position),
           if('target' IN roles, getvariable('class_labels')::VARCHAR[],
              (SELECT list(level) FROM terms JOIN features USING (feature) WHERE position = declared.position))
    FROM declared LEFT JOIN (SELECT position, present FROM columns) USING (position) ORDER BY position"""

_TIME_COLUMN = """SELECT position, name, kind = 'number', if(kind = 'text', getvariable('dates_read'), NULL)
                  FROM declared WHERE 'time' IN roles"""


def read_test(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    """Makes test_source and test_times. A column that no model or score needs may be absent, and is then empty."""
    step.listener.require_python("it scores a test file")
    known, training = connection.execute(_COLUMNS, [step.shared["series_positions"]]).fetchall(), step.shared["source"]
    time_column = connection.execute(_TIME_COLUMN).fetchall()
    with _reading_test(step) as workspace:
        source = open_source(step, wanted=[step.params["target"]], with_index=True, is_second=True)
        header = Header(source.names, source.name)
        present = set(map(folded, source.names))
        features: dict[int, dict[str, Any]] = {}
        for position, name, kind, is_labelled, _, is_empty, is_used, is_needed, labels in known:
            if is_needed or folded(name) in present:
                is_text = kind == "number" and (is_labelled or position in step.shared["unused_positions"])
                features[position] = {"name": name, "kind": "text" if is_text else kind}
                features[position] |= {"labels": [each for each in labels or [] if each is not None]}
                features[position] |= {"empty": is_empty, "is_checked": is_used}
        columns = matched(header, list(features.values()), step.shared["derived"], "--test")
        reading = {"na": training.missing_texts, "not_na": training.kept_texts, "labels": training.label_rule}
        loaded = [column for column in header.columns if column.wanted != "nothing"]
        read_rows(source, loaded, list(features.values()), columns, reading | {"dates": step.shared["dates"]})
        at = {position: place for place, position in enumerate(features)}
        items = [f"{f'f{at[row[0]]}' if row[0] in at else f'NULL::{row[4]}'} AS v{row[0]}" for row in known]
        step.run(f"CREATE TABLE {workspace}.test_source AS SELECT -1 - arcform_id AS id, {', '.join(items)} FROM named")
        step.shared["test_positions"] = set(features)
        for position, name, is_number, dates in time_column:
            times = read_times(step, f"f{at[position]}", name, is_number, dates) if position in at else "NULL::HUGEINT"
            step.run(f"CREATE TABLE {workspace}.test_times AS SELECT -1 - arcform_id AS id, {times} AS time FROM named")
        step.run(f"INSERT INTO {workspace}.notes SELECT code, 'test: ' || message FROM notes")
    step.bind("test_name", source.name if "test" not in step.call.objects else "the test table")


@contextmanager
def _reading_test(step: Session) -> Iterator[str]:
    """The readers take the test file for the step's data, in a schema of their own."""
    call, notes, watched = step.call, step.error_notes, dict(step.inputs.watched)
    given = call.given | {"data": call.given["test"], "footer": Given(None, call.given["test"].folder)}
    step.call = replace(call, given=given, objects={"data": call.objects["test"]} if "test" in call.objects else {})
    step.error_notes = []
    step.run(f"CREATE SCHEMA {_SCHEMA}")
    with contained(step, [], _SCHEMA) as workspace:
        step.bind("footer", None)
        step.run_file(SHIPPED / "sql/macros.sql")
        yield workspace
    step.drop_schema(_SCHEMA)
    step.call, step.error_notes, step.inputs.watched = call, notes, watched


def predict_test(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    """Makes test_predictions."""
    positions = dict(connection.execute("SELECT name, position FROM declared").fetchall())
    step.run(
        "CREATE TABLE test_predictions AS SELECT 0 AS model_no, id, prediction, p, s FROM stored_predictions LIMIT 0"
    )
    for fit, number in connection.execute("SELECT fit, model_no FROM fit_list WHERE purpose = 'whole'").fetchall():
        model = model_of(step, fit)
        names = (each["name"] for each in inputs_of(model))
        items = "".join(f", v{positions[name]} AS f{at}" for at, name in enumerate(names))
        step.run(f"CREATE SCHEMA {_SCHEMA}")
        with step.using_schema(_SCHEMA) as workspace:
            step.run(f"CREATE VIEW named AS SELECT -1 - id AS arcform_id{items} FROM {workspace}.test_source")
            score_named(step, model, with_ranks=True)
            step.run(f"CREATE OR REPLACE TABLE {workspace}.test_output AS FROM scored")
        step.drop_schema(_SCHEMA)
        number_predictions(step, "test_output")
        step.run(f"INSERT INTO test_predictions SELECT {number}, -1 - id, prediction, p, s FROM user_predictions")

"""The step `predict`: score new rows with a saved model, and judge the model by them if they hold its target."""

from pathlib import Path

import duckdb

from arcform.cv.inputs.choose import open_source
from arcform.cv.inputs.columns import Header, folded
from arcform.cv.saved.intervals import build_bound_columns
from arcform.cv.saved.new_rows import file_columns, inputs_of, matched, read_rows
from arcform.cv.saved.opening import load_model
from arcform.cv.saved.scoring import number_predictions, score_named
from arcform.engine.outputs import check_format
from arcform.engine.session import Session
from arcform.errors import UsageError
from arcform.files import SHIPPED
from arcform.quoting import identifier


def predict(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    if step.params["out"] is not None:
        check_format(Path(step.params["out"]))
    model = step.call.objects.get("model") or load_model(Path(step.params["model"]), step.params["trust"] is True)
    features, derived = inputs_of(model), model.get("derived", [])
    bounds = build_bound_columns(model, step.params["interval"])
    source = open_source(step, wanted=file_columns(features, derived))
    header = Header(source.names, source.name)
    given, columns = list(header.columns), matched(header, features, derived, "the model")
    written = {"prediction", *(folded(f"p_{label}") for label in model["classes"]), *bounds}
    if taken := written & set(map(folded, source.names)):
        raise UsageError(f"{header.input_name} already has a column '{min(taken)}', which predict writes. Rename it.")
    targets = [
        each for each in header.columns if each.wanted == "nothing" and folded(each.name) == folded(model["target"])
    ]
    for column in given:
        column.copied = True
    for column in targets:  # a file to predict may hold anything there, which must not stop it
        column.wanted = "text" if model["classes"] else "loose"
    read_rows(source, header.columns, features, columns, model.get("reading", {}))
    if "exposure" in model:
        step.bind("exposure_name", model["exposure"])
        step.run(f"CREATE VIEW exposures AS SELECT arcform_id AS id, f{len(features) - 1} AS exposure FROM named")
        step.run_file(SHIPPED / "sql/predict/exposures.sql")
    score_named(step, model)
    items = [f"t{c.position} AS {identifier(c.name or f'column{c.position}')}" for c in given]
    items.append("scored.* EXCLUDE (arcform_id)")
    if bounds:
        step.run_file(SHIPPED / "sql/predict/interpolated.sql")
        items += [f"{sql} AS {name}" for name, sql in bounds.items()]
    step.run(
        f"CREATE VIEW predictions AS SELECT {', '.join(items)} "
        "FROM source LEFT JOIN scored ON arcform_id = source.id ORDER BY source.id"
    )
    step.bind("target_position", targets[0].position if len(targets) == 1 else None)
    if len(targets) == 1:
        step.bind("target_name", model["target"])
        step.bind("deviances", [model["deviance"]] if "deviance" in model else [])
        step.bind("class_labels", model["classes"])
        step.bind("positive", model.get("positive") or (model["classes"][1] if len(model["classes"]) == 2 else None))
        step.run_file(SHIPPED / "sql/predict/task.sql")
        number_predictions(step, "scored")

"""Apply a saved model of any kind to the view `named`, and make `scored`: arcform_id, prediction and p_LABEL."""

import json
from typing import Any

from arcform.cv.inputs.source import column_types
from arcform.cv.saved import values
from arcform.engine.session import Session
from arcform.errors import needs_extra
from arcform.files import SHIPPED
from arcform.quoting import identifier, literal
lazy from arcform.cv.own_code.saved_scripts import predict_by_script

SCORER = [SHIPPED / f"sql/{name}.sql" for name in ("fits/chebyshev", "predict/model_texts", "fits/scorer")]


def score_named(step: Session, model: dict[str, Any], with_ranks: bool = False) -> None:
    """`with_ranks` adds the decision scores, as arcform_ranks, of a classifier that has only those."""
    if model["kind"] == "coefficients":
        _by_coefficients(step, model)
    elif model["kind"] == "sql":
        predict_by_script(step, model)
    else:
        _by_python(step, model, with_ranks)
    items, rows = "*", "undecided"
    if "exposure" in model:
        rows += f" JOIN (SELECT arcform_id, f{len(model['features'])} AS exposure FROM named) USING (arcform_id)"
    if {"link", "exposure"} & model.keys():
        items = f"arcform_id, {values.linked(model, 'prediction::DOUBLE', 'exposure')} AS prediction"
    if "threshold" in model:
        given = set(map(str.lower, column_types(step, "undecided")))
        chance = identifier(f"p_{model['positive']}")
        if f"p_{model['positive']}".lower() not in given:
            chance = "1 - " + identifier(f"p_{values.negative(model)}")
        items = f"* REPLACE (CASE WHEN prediction IS NOT NULL THEN {values.decision(model, chance)} END AS prediction)"
    step.run(f"CREATE VIEW scored AS SELECT {items} FROM {rows}")


def number_predictions(step: Session, table: str) -> None:
    """From a table like `scored`, makes user_predictions, with classes by number: id, prediction, p and s."""
    names = list(map(str.lower, column_types(step, table)))
    step.run(f"CREATE OR REPLACE VIEW shown_output AS FROM {table}")
    step.bind("output_names", names)
    step.bind("row_id", "arcform_id")
    step.bind("fits_logs", False)
    step.run_file(SHIPPED / "sql/fits/user_predictions.sql")


def saved_parts(model: dict[str, Any], columns: list[str]) -> str:
    """What the scripts of SCORER read. `columns` is each feature's SQL."""
    pairs = zip(model["features"], columns, strict=True)
    features = [feature | {"sql": values.encoded(feature, column)} for feature, column in pairs]
    return json.dumps({"base": model["base"], "features": features, "products": model.get("products", [])})


def _by_coefficients(step: Session, model: dict[str, Any]) -> None:
    step.bind("saved_parts", saved_parts(model, [f"f{at}" for at in range(len(model["features"]))]))
    for script in [*SCORER, SHIPPED / "sql/predict/linear_scores.sql"]:
        step.run_file(script)
    items = "if(isfinite(s0), s0, NULL) AS prediction"
    if labels := model["classes"]:
        step.run_file(SHIPPED / "sql/fits/softmax.sql")
        items = f"if(isfinite(top), {literal(labels)}[prediction + 1], NULL) AS prediction"
        items += "".join(f", p{at} AS {identifier(f'p_{label}')}" for at, label in enumerate(labels))
    step.run(f"CREATE VIEW undecided AS SELECT arcform_id, {items} FROM query(getvariable('scored_sql'))")


def _by_python(step: Session, model: dict[str, Any], with_ranks: bool) -> None:
    step.listener.require_python("its model is fitted in Python")
    step.database.ran_foreign_code = True
    if model["kind"] == "estimator" and not model["settings"]["estimator"].startswith(("sklearn.", "forest")):
        step.observer.mark_untracked("its model may call code of the user's own")
    is_raw = model["kind"] == "estimator" and isinstance(model["fitted"].preparation, list)
    items = [
        f"f{at}"
        if is_raw
        else values.by_level(feature, f"f{at}", [str(each["code"]) for each in feature["levels"]], "0")
        if "levels" in feature
        else values.number(f"f{at}")
        for at, feature in enumerate(model["features"])
    ]
    with needs_extra(*(("boosting", "Boosting") if model["kind"] == "boosting" else ("sklearn", "An estimator"))):
        from arcform.cv.saved.fitted import predictions_of

        table = step.connection.execute(f"SELECT {', '.join(items)} FROM named ORDER BY arcform_id").df()
        scored = predictions_of(model, table, with_ranks, step.database.threads)
    step.connection.register("estimator_output", scored)
    label = f"{literal(model['classes'])}[prediction::INTEGER + 1]" if model["classes"] else "prediction"
    step.run(f"CREATE TABLE undecided AS SELECT * REPLACE ({label} AS prediction) FROM estimator_output")

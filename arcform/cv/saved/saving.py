"""--save-model: write the winner, as fitted on all rows. docs/saved-models.md describes the format."""

import json
from pathlib import Path
from typing import Any

import duckdb
lazy import joblib

from arcform import __version__
from arcform.cv.inputs.derived import needed
from arcform.cv.options.catalog import fits_logs
from arcform.cv.saved.format import FORMAT, VERSION, digest
from arcform.cv.saved.intervals import describe_errors
from arcform.cv.saved.new_rows import inputs_of
from arcform.engine.session import Session


def save_model(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    step.listener.require_python("it saves a model")
    fit, scheme, metric, score = connection.execute("SELECT fit, scheme, $headline, score FROM winner").fetchall()[0]
    model = step.call.objects["model"] = model_of(step, fit)
    model["cross_validated"] = {"scheme": scheme, metric: score}
    if not model["classes"] and (errors := describe_errors(connection)):
        model["errors"] = errors
    if step.params["save_model"] is not None:
        write_model(model, step.file_access.stage(Path(step.params["save_model"])))


def write_model(model: dict[str, Any], destination: Path) -> None:
    if model["kind"] == "estimator":
        joblib.dump(model, destination, compress=3)
    else:
        text = json.dumps(model, indent=1, ensure_ascii=False, allow_nan=False)
        destination.write_text(text + "\n", encoding="utf-8")


def model_of(step: Session, fit: int) -> dict[str, Any]:
    """A fit on all rows, with all that is needed to apply it to new ones."""
    connection = step.connection
    split_key, kind, label, settings, decides, task, target, rows, positive, family, headline, power = (
        connection.execute(
            f"""SELECT split_key, fit_list.kind, model, fit_list.settings, decides, task, target, n,
                  (SELECT any_value(label) FROM classes WHERE is_positive), family, $headline, ($judge).power
           FROM fit_list JOIN learners USING (kind) JOIN models USING (model_no), task WHERE fit = {fit}"""
        ).fetchall()[0]
    )
    model: dict[str, Any] = {
        "format": FORMAT,
        "version": VERSION,
        "made_by": f"arcform {__version__}",
        "kind": kind if kind in ("sql", "estimator") else "coefficients",
        "model": label,
        "settings": json.loads(settings),
        "task": task,
        "target": target,
        "rows": rows,
        "cross_validated": {},
        "classes": connection.execute("SELECT coalesce(getvariable('class_labels'), [])").fetchall()[0][0],
    }
    model |= {} if positive is None else {"positive": positive}
    model |= {"threshold": model["settings"]["threshold"]} if decides else {}
    source = step.shared["source"]
    reading = {"na": source.missing_texts, "not_na": source.kept_texts, "labels": source.label_rule}
    model["reading"] = {name: value for name, value in (reading | {"dates": step.shared["dates"]}).items() if value}
    if fits_logs(model["settings"]) or family == "tweedie":
        model["link"] = "log"
    if step.params["exposure"] is not None and kind != "sql":
        model["exposure"] = connection.execute("SELECT name FROM columns WHERE 'exposure' IN roles").fetchall()[0][0]
    if power is not None:
        model["deviance"] = {"metric": headline, "power": power}
    if kind == "estimator" and model["settings"]["estimator"] == "boosting":
        model |= _describe_boosting(step.shared["kept"][fit], _encoding(connection, fit))
    elif kind == "estimator":
        fitted = step.shared["kept"][fit]
        columns = _raw_features(connection, fit) if isinstance(fitted.preparation, list) else _encoding(connection, fit)
        model |= {"features": columns, "fitted": fitted}
    else:
        model |= step.shared["kept"][fit] if kind == "sql" else _coefficients(connection, fit, split_key)
    if model["kind"] == "coefficients" and connection.execute("SELECT $has_curves").fetchall()[0][0]:
        _add_curves(connection, fit, model)
    _describe(connection, model["features"], source.compared_labels)
    if derived := needed(step.shared["derived"], [each["name"] for each in inputs_of(model)]):
        model["derived"] = derived
    return model


def _describe(connection: duckdb.DuckDBPyConnection, features: list[dict[str, Any]], compared_labels: bool) -> None:
    """Add what training saw of each feature, against which predict checks new rows."""
    facts = {name: rest for name, *rest in connection.execute("FROM offered_facts").fetchall()}
    query = "SELECT name, usual, list(label ORDER BY label) FROM respellings GROUP BY ALL"
    spellings = {row[:2]: row[2] for row in connection.execute(query).fetchall()} if compared_labels else {}
    for feature in features:
        is_empty, labels = facts.get(feature["name"], (False, None))
        if is_empty:
            feature["empty"] = True
        if labels and feature["kind"] == "text":
            feature["labels"] = labels
        for level in feature.get("levels", []):
            if others := spellings.get((feature["name"], level["level"])):
                level["spellings"] = others


def _terms(connection: duckdb.DuckDBPyConnection, fit: int) -> list[dict[str, Any]]:
    rows = connection.execute(
        f"SELECT whole_terms FROM whole_terms WHERE fit = {fit} AND seen ORDER BY term"
    ).fetchall()
    return [row[0] for row in rows]


def _coefficients(connection: duckdb.DuckDBPyConnection, fit: int, split_key: int) -> dict[str, Any]:
    base, *terms = _terms(connection, fit)
    features: dict[int, dict[str, Any]] = {}
    for term in terms:
        kind = "number" if term["is_number"] else "category"
        feature = features.setdefault(term["feature"], {"name": term["name"], "kind": kind})
        if kind == "category":
            feature.setdefault("levels", []).append({"level": term["level"], "estimates": term["estimates"]})
        elif term["power"] == 1:
            feature |= {"mean": term["centre"], "estimates": term["estimates"]}
        else:
            query = f"SELECT range{term['feature']} FROM ranges WHERE split_key = {split_key}"
            span = connection.execute(query).fetchall()[0][0]
            powers = feature.setdefault("chebyshev", {"middle": span["middle"], "reach": span["reach"], "terms": []})
            powers["terms"].append({"degree": term["power"], "mean": term["centre"], "estimates": term["estimates"]})
    return {"base": base["estimates"], "features": list(features.values())}


def _add_curves(connection: duckdb.DuckDBPyConnection, fit: int, model: dict[str, Any]) -> None:
    by_name = {feature["name"]: feature for feature in model["features"]}
    for name, curve in connection.execute(f"SELECT name, curve FROM whole_curves WHERE fit = {fit}").fetchall():
        by_name[name]["curve"] = curve
    query = f"SELECT product FROM whole_products WHERE fit = {fit} ORDER BY feature, partner"
    if products := [row[0] for row in connection.execute(query).fetchall()]:
        model["products"] = products


def _encoding(connection: duckdb.DuckDBPyConnection, fit: int) -> list[dict[str, Any]]:
    """Which column of the encoded matrix each feature fills, and with what for each level."""
    features: dict[int, dict[str, Any]] = {}
    for term in _terms(connection, fit)[1:]:
        kind = "number" if term["is_number"] else "category"
        feature = features.setdefault(
            term["feature"], {"name": term["name"], "kind": kind, "column": term["feature"] - 1}
        )
        if kind == "category":
            feature.setdefault("levels", []).append({"level": term["level"], "code": term["term"]})
    return list(features.values())


def _describe_boosting(fitted: Any, features: list[dict[str, Any]]) -> dict[str, Any]:
    """List the features in the order of the trees' columns, each with its encoding."""
    boosting, by_column = fitted.estimator, {feature["column"]: feature for feature in features}
    ordered = [by_column[index] for index in fitted.preparation.indices]
    for index, (feature, encoder) in enumerate(zip(ordered, boosting.encoders, strict=True)):
        if feature["kind"] == "number":
            feature |= {name: value for name, value in vars(encoder).items() if value is not None}
        else:
            codes = dict(zip(encoder.terms.tolist(), encoder.codes.tolist(), strict=True))
            feature["levels"] = [level | {"code": codes.get(level["code"], 0)} for level in feature["levels"]]
            feature["fallback_codes"] = boosting.fallbacks[index]
    trees = boosting.booster.model_to_string()
    model = {"kind": "boosting", "features": ordered, "trees": trees, "sha256": digest(trees)}
    return model | {"target_scaling": vars(boosting.target_scaling)}


def _raw_features(connection: duckdb.DuckDBPyConnection, fit: int) -> list[dict[str, Any]]:
    rows = connection.execute("SELECT name, kind FROM raw_columns WHERE fit = ? ORDER BY position", [fit]).fetchall()
    return [{"name": name, "kind": kind} for name, kind in rows]

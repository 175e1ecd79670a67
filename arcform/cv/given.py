"""`arcform score`: open a table of predictions that were made elsewhere."""

import json
from typing import Any

import duckdb

from arcform.cv.given_classes import MAX_CLASS_COUNT, find_absent_classes, is_number, list_labels
from arcform.cv.given_probabilities import ClassProbabilities, list_probability_columns, match_probabilities
from arcform.cv.inputs.choose import open_source
from arcform.cv.inputs.columns import Column, Header, get_required_type
from arcform.cv.judging import bind_judging
from arcform.cv.options.judging import read_judging
from arcform.cv.series import resolve_series_columns
from arcform.cv.unused_columns import choose_unused_columns
from arcform.engine.session import Session
from arcform.errors import UsageError


def open_given(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    params = step.params
    judging, given, threshold = read_judging(params, {}), params["prediction"], params["threshold"]
    if threshold is not None and not (type(threshold) is float and 0 < threshold < 1):
        raise UsageError(f"--threshold takes a number between 0 and 1, not {threshold!r}.")
    source = open_source(step, wanted=[params["target"]], with_index=True)
    header = Header(source.names, source.name)
    for role in ("target", "group", "time", "weight"):
        if params[role] is not None:
            header.find(str(params[role]), f"--{role}").roles.append(role)
    each_name = given if isinstance(given, list) else [given]
    judged = [column for names in each_name for column in header.find_all(names, "--prediction")]
    if not judged:
        raise UsageError("name the column of predictions with --prediction.")
    for column in judged:
        if column.roles:
            raise UsageError(f"--prediction: '{column.name}' is already the {column.roles[0]}. Name another column.")
        column.roles.append("prediction")
    bind_judging(step, judging, header, source)
    series, candidates = resolve_series_columns(step, header), list_probability_columns(header)
    columns = [column for column in header.columns if column.is_used or column in series or column in candidates]
    for column in columns:
        column.wanted = "any" if column in judged else get_required_type(column, params)
    if params["time"] is not None and not series:
        for column in choose_unused_columns(header, source, columns):
            column.wanted = "nothing"
            columns.append(column)
    source.load(sorted(columns, key=lambda column: column.position))
    probabilities = _find_classes(step, header.find(str(params["target"]), "--target"), judged, candidates)
    models = _list_models(judged, probabilities, has_threshold=threshold is not None)
    for name, value in {
        "read_in_place": source.read_in_place,
        "column_specs": json.dumps([vars(column) for column in columns]),
        "scheme_specs": json.dumps([{"label": "given", "kind": "given", "settings": {}}]),
        "model_specs": json.dumps(models),
        "has_thresholds": threshold is not None,
    }.items():
        step.bind(name, value)


def _find_classes(
    step: Session, target: Column, judged: list[Column], candidates: list[Column]
) -> ClassProbabilities | None:
    """Bind the classes that the rows lack, and the task where the target's values alone would mislead."""
    if (
        step.params["task"] == "regression"
        or not (labels := list_labels(step, target))
        or len(labels) > MAX_CLASS_COUNT
    ):
        return None
    found = match_probabilities(step, candidates, labels, target)
    absent = [label for label in found.columns if label not in labels] if found else []
    if len(labels) == 1 and not absent:
        absent = find_absent_classes(step, labels[0], target, judged)
        found = found or match_probabilities(step, candidates, labels + absent, target)
    is_numeric = not target.type.startswith(("VARCHAR", "ENUM", "BOOLEAN"))
    if len(labels + absent) == 1 and (step.params["task"] or step.params["positive"] is not None or not is_numeric):
        raise UsageError(
            f"the target '{target.name}' is {labels[0]} in every row, so its other class is unknown. "
            "Name the absent class with --positive."
        )
    if is_numeric and (words := [label for label in absent if not is_number(label)]):
        raise UsageError(f"the target '{target.name}' holds numbers, so '{words[0]}' cannot be one of its classes.")
    step.shared["probabilities"], step.shared["class_labels"] = found, labels + absent
    step.bind("absent_labels", absent)
    if found or absent or len(labels) == 1:
        step.bind("task", "classification" if found or absent else "regression")
    return found


def _list_models(
    judged: list[Column], probabilities: ClassProbabilities | None, has_threshold: bool
) -> list[dict[str, Any]]:
    """Each column is one model, but the p_LABEL columns are one together."""
    together = [column for column in judged if probabilities and column in probabilities.columns.values()]
    return [
        {
            "label": ",".join(each.name for each in (together if column in together else [column])),
            "kind": "given",
            "features": [column.position],
            "settings": {"form": "class probabilities"} if column in together else {},
            "decides": has_threshold,
        }
        for column in judged
        if column not in together[1:]
    ]

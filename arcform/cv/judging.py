"""Hand SQL what it needs to judge predictions: the metrics, and the input's columns that go with the errors."""

import json
import re

from arcform.cv.inputs.columns import Column, Header
from arcform.cv.inputs.source import Source
from arcform.cv.options.judging import Judging
from arcform.engine.session import Session
from arcform.errors import ArcformError, SqlError
from arcform.files import SHIPPED
from arcform.quoting import identifier

_IN_ERRORS = {"scheme", "model", "split", "id", "y", "prediction", "err", "w", "fit"}


def bind_judging(step: Session, judging: Judging, header: Header, source: Source) -> None:
    """This marks the columns that are carried, so it comes before they are read."""
    given = step.params["by"]
    by = [
        column for names in (given if isinstance(given, list) else [given]) for column in header.find_all(names, "--by")
    ]
    shown = [
        column for role in ("key", "group", "time", "exposure") for column in header.columns if role in column.roles
    ]
    shown += [*by, *(header.columns[position - 1] for position in source.index_positions)]
    carried = {column.position: column for column in [*shown, *_named_in(judging, header)]}
    for column in carried.values():
        column.carried = True
    specs = [
        {"position": at, "name": each.name or f"column{at}", "in_errors": each in shown, "is_by": each in by}
        for at, each in carried.items()
    ]
    step.bind("carried_specs", json.dumps(specs))
    step.bind("metric_specs", json.dumps(judging.metrics))
    step.bind("score_name", judging.score)
    step.bind("costs", judging.costs)
    step.bind("deviances", judging.deviances)
    if given is not None and not by:
        step.bind("by", None)
    if isinstance(step.params["positive"], bool):
        step.bind("positive", str(step.params["positive"]).lower())
    step.shared["failing_codes"] = judging.failing_codes
    if judging.failing_codes:
        step.bind("failing_codes", judging.failing_codes)
        step.after_showing.append(SHIPPED / "sql/audit/verdict.sql")
    step.error_notes.append(_blame_the_metric)


def _named_in(judging: Judging, header: Header) -> list[Column]:
    text = " ".join(metric["sql"] for metric in judging.metrics).lower()
    words = set(re.findall(r"\w+", text))
    names = [(column, column.name.lower() + "_1" * (column.name.lower() in _IN_ERRORS)) for column in header.columns]
    return [column for column, name in names if name in words or identifier(name) in text]


def _blame_the_metric(error: ArcformError) -> None:
    if isinstance(error, SqlError) and error.place and error.place.path.name in ("own_metrics.sql", "own_scores.sql"):
        error.message, error.place = f"--metric takes an aggregate over errors: {error.message}", None

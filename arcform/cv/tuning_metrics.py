"""Tune each model by the metric that it would have alone, unless --score or --cost names one for all.

The default headline depends on the run's other models, and a model's fit must not.
"""

from collections import defaultdict
from typing import Any, NamedTuple

import duckdb

from arcform.cv.options.catalog import POWERS
from arcform.cv.options.specs import Spec
from arcform.engine.session import Session
from arcform.quoting import literal


class TuningMetric(NamedTuple):
    name: str
    power: float | None = None  # of a deviance


def has_explicit_headline(step: Session) -> bool:
    """A rerun for `outcome.model` always sets `score`, and says whether the user did."""
    params = step.params
    return bool(step.call.objects.get("has_score", params["score"] is not None) or params["cost"] is not None)


def _get_default_metric(spec: Spec, classifying: bool) -> TuningMetric:
    if classifying:
        return TuningMetric("log_loss" if spec.has_probabilities else "balanced_accuracy")
    if spec.kind in POWERS:
        return TuningMetric(f"{spec.kind}_deviance", float(spec.settings.get("power", POWERS[spec.kind])))
    return TuningMetric("rmse")


def assign_tuning_metrics(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    """Group the tuned models by their metric, where some differ from the headline."""
    if has_explicit_headline(step):
        return
    specs = {spec.label: spec for spec in step.shared["options"].models}
    rows = connection.execute(
        "SELECT model_no, model, $classifying, $headline, ($judge).power FROM models WHERE tuned ORDER BY model_no"
    ).fetchall()
    groups: dict[TuningMetric, list[int]] = defaultdict(list)
    for number, label, classifying, *_ in rows:
        groups[_get_default_metric(specs[label], classifying)].append(number)
    if rows and list(groups) != [headline := TuningMetric(*rows[0][3:])]:
        step.shared["tuning_groups"] = groups, headline
        step.bind("tuning_metrics", f"each model's own metric ({', '.join(dict.fromkeys(m.name for m in groups))})")


def activate_next_metric(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    """Let the searches of one metric run, with that as the headline. Once all are done, restore the run's own."""
    if "tuning_groups" not in step.shared:
        return
    groups, headline = step.shared["tuning_groups"]
    pending = {number for (number,) in connection.execute("SELECT model_no FROM searches WHERE NOT done").fetchall()}
    metric = next((metric for metric, numbers in groups.items() if pending.intersection(numbers)), headline)
    if pending:
        step.run(
            f"UPDATE searches SET is_active = model_no IN {literal(groups[metric])};"
            f"UPDATE searches SET metric = {literal(metric.name)} WHERE is_active"
        )
    _set_headline(step, metric)


def _set_headline(step: Session, metric: TuningMetric) -> None:
    """`metrics` has a deviance at one power only, and two tweedie models may differ in theirs."""
    replaced = ""
    if metric.power is not None:
        formula = f"deviance(y, prediction, {metric.power:.17e})"
        replaced = f"REPLACE ({literal(formula)} AS formula, {literal(metric.power)} AS power)"
    step.bind("headline", metric.name)
    step.run(
        f"SET VARIABLE judge = (SELECT row FROM (SELECT * {replaced} FROM metrics WHERE metric = $headline) AS row)"
    )
    context: Any = step.shared["bench"]
    context.headline, context.power = context.headline and metric.name, metric.power

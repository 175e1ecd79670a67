"""`arcform.cross_validate` and `arcform.score`: the Python way to fill in the params of those steps."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from arcform.api import Outcome, Pathlike, run_calls
from arcform.cv.calls import plain, shipped_call
from arcform.cv.saved.api import Model
from arcform.engine.inputs import Inputs
from arcform.errors import StepError
from arcform.stepfiles.params import Call, Given

_NOT_FOR_THE_MODEL = (
    "out",
    "report",
    "test",
    "allow_test_overlap",
    "series",
    "by",
    "fail_on",
    "learning_curve",
    "importance",
)


class CrossValidation(Outcome):
    _fit_best: Callable[[], dict[str, Any]]

    @cached_property
    def model(self) -> Model:
        """The best model, fitted on all rows. Unless the run saved it, it is cross-validated again for that."""
        return Model(self._fit_best())


def cross_validate(
    data: Any,
    *,
    target: str,
    schemes: Any = None,
    models: Any = None,
    expect: str | Sequence[str] = (),
    db: Pathlike | None = None,
    threads: int | None = None,
    memory_limit: str | None = None,
    **params: Any,
) -> CrossValidation:
    """Cross-validate models on a path, a pandas, Polars or Arrow table, or a DuckDB relation.

    A model is a spec such as "ridge:alpha=auto", an estimator, or a pair of an estimator and its settings, such as
    (forest, {"max_depth": [3, 9]}). A scheme is a spec or a scikit-learn splitter. A dict of either names them.
    The other keywords are the options of `arcform cv`.
    """
    objects: dict[str, Any] = {}
    for name, specs in (("schemes", schemes), ("models", models)):
        params[name] = None if specs is None else _specs(plain(specs), objects)
    call = shipped_call("cross_validate", params | {"data": data, "target": target, "expect": expect}, objects)
    if data is None or db is not None:  # a database's tables cannot be read again without writing to it
        objects["model"] = None
    first = run_calls([call], db, threads, memory_limit)
    outcome = CrossValidation(first.database, first.steps)
    if model := objects.get("model"):
        outcome._fit_best = lambda: model
    else:
        files = Inputs()
        files.watch(first.steps[-1].inputs.paths)
        best = first.connection.execute(_BEST).fetchall()[0]
        outcome._fit_best = partial(_refitted, call, best[0], best[1:], files, threads, memory_limit)
    return outcome


_BEST = """SELECT spec, getvariable('headline'), getvariable('deviances'), n_test, baseline_loss
           FROM arcform_cross_validate.headlines JOIN arcform_cross_validate.models USING (model_no)
           ORDER BY scheme_no, scheme, rank LIMIT 1"""


def _refitted(
    call: Call, spec: str, facts: Sequence[Any], files: Inputs, threads: int | None, memory_limit: str | None
) -> dict[str, Any]:
    if changed := files.changed():
        raise changed
    values = {name: call.step.params[name].default for name in _NOT_FOR_THE_MODEL}
    schemes = call.given["schemes"].value
    values |= {"models": [spec] if spec else None, "schemes": schemes and schemes[:1]}
    values["score"] = call.given["score"].value or facts[0]
    given = call.given | {name: Given(value, call.given[name].folder) for name, value in values.items()}
    objects: dict[str, Any] = {name: value for name, value in call.objects.items() if name != "test"} | {
        "model": None,
        "has_score": call.given["score"].value is not None,
        "first_powers": {each["metric"].partition("_")[0]: each["power"] for each in facts[1]},
    }
    with run_calls([replace(call, given=given, objects=objects, expect=[])], None, threads, memory_limit) as again:
        found = again.connection.execute(_BEST).fetchall()[0][3:]
    if not all(math.isclose(now or 0, then or 0) for now, then in zip(found, facts[2:], strict=True)):
        raise StepError("the data changed after it was cross-validated. Run again, with save_model.")
    model: dict[str, Any] = objects["model"]
    return model


def score(
    data: Any,
    *,
    target: str,
    prediction: str | Sequence[str],
    db: Pathlike | None = None,
    threads: int | None = None,
    memory_limit: str | None = None,
    **params: Any,
) -> Outcome:
    """Judge the predictions in a column, or compare several. The keywords are the options of `arcform score`."""
    call = shipped_call("score", params | {"data": data, "target": target, "prediction": prediction}, {})
    return run_calls([call], db, threads, memory_limit)


def _specs(models: Any, objects: dict[str, Any]) -> list[str]:
    if isinstance(models, Mapping):
        labelled = list(models.items())
    else:
        is_several = isinstance(models, list) or (isinstance(models, tuple) and not _is_pair(models))
        labelled = [(None, model) for model in (models if is_several else [models])]
    specs = []
    for label, given in labelled:
        model, settings = given if _is_pair(given) else (given, {})
        if not isinstance(model, str):
            name = f"object{len(objects)}"
            label = label or " ".join(repr(model).split())
            objects[name], model = model, name
        named = settings | ({} if label is None else {"label": str(label)})
        written = [f"{key}={_setting(plain(value), objects)}" for key, value in named.items()]
        specs.append(model + ("," if ":" in model else ":") + ",".join(written) if written else model)
    return specs


def _setting(value: Any, objects: dict[str, Any], is_candidate: bool = False) -> str:
    """A setting as a spec writes it. What text cannot carry is kept in `objects`, under a name that shows it."""
    if isinstance(value, list | tuple) and not is_candidate:
        return f"[{','.join(_setting(each, objects, is_candidate=True) for each in value)}]"
    value = value.item() if hasattr(value, "item") and getattr(value, "ndim", None) == 0 else value
    if isinstance(value, float) and value == math.inf:
        return "inf"
    if not (value is None or isinstance(value, str | int) or (isinstance(value, float) and math.isfinite(value))):
        name = f"<{' '.join(repr(value).split())}>"
        while objects.setdefault(name, value) is not value:
            name += "'"
        value = name
    return json.dumps(value, ensure_ascii=False)


def _is_pair(value: Any) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and isinstance(value[1], dict)

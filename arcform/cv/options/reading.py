"""Check that the options make sense together, before any data is read."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from arcform.cv.options.catalog import INNER_SCHEMES, POWERS, fits_logs
from arcform.cv.options.judging import Judging, read_judging
from arcform.cv.options.model_specs import read_models
from arcform.cv.options.specs import Spec, read_schemes
from arcform.errors import UsageError

ROLES = ("target", "group", "time", "label_end", "key", "weight", "exposure")
# The schemes that honour each option. A column's or a script's splits are checked by a verdict.
_HONOURED_BY = {
    "group": ("kfold", "holdout", "bootstrap", "loo", "lpo", "forward", "column", "sql"),
    "time": ("forward", "sql"),
    "key": ("kfold",),
}


@dataclass
class Options:
    schemes: list[Spec]
    models: list[Spec]
    roles: dict[str, str]  # what an option is called, to the column that it names
    stratify: str | None
    inner: Spec
    judging: Judging


def read_options(params: dict[str, Any], objects: dict[str, Any], folder: Path) -> Options:
    if type(params["seed"]) is not int:
        raise UsageError(f"the seed must be a whole number, not {params['seed']!r}.")
    for name in ("learning_curve", "importance", "allow_test_overlap"):
        if not isinstance(params[name], bool):
            raise UsageError(f"{name} is true or false, not {params[name]!r}.")
    for name in (*ROLES, "stratify", "positive"):
        if not isinstance(params[name], str | bool | None):
            raise UsageError(f"{name} takes one name, not {params[name]!r}.")
    if params["allow_test_overlap"] and (params["test"] is None or (params["group"], params["time"]) == (None, None)):
        raise UsageError("--allow-test-overlap has no effect without --test and either --group or --time. Drop it.")
    schemes = read_schemes(params["schemes"] or ("kfold" if params["time"] is None else "forward"), objects)
    models = read_models(params, objects, folder)
    powers: dict[str, float] = {}
    for spec in models:
        if spec.kind in POWERS:
            powers.setdefault(spec.kind, spec.settings.get("power", POWERS[spec.kind]))
    # A run of the best model alone judges it as the run that found it did.
    judging = read_judging(params, objects.get("first_powers", powers))
    stratify = None if params["stratify"] == "none" else params["stratify"]
    _check_schemes(schemes, params)
    if stratify is not None and (params["key"] is not None or not {"kfold", "holdout"} & {s.kind for s in schemes}):
        raise UsageError("--stratify has no effect here: it applies to kfold without --key, and to holdout.")
    roles = {role.replace("_", "-"): str(params[role]) for role in ROLES if params[role] is not None}
    roles |= {f"scheme {spec.label}": spec.settings["name"] for spec in schemes if spec.kind == "column"}
    for spec in models:
        if params["exposure"] is not None:
            _check_exposure(spec)
        if spec.tuned and not spec.has_probabilities and judging.score in ("log_loss", "brier"):
            raise UsageError(f"{spec.label} gives no probabilities to tune by {judging.score}. Choose another --score.")
    return Options(schemes, models, roles, stratify, _inner(params, models, "first_powers" in objects), judging)


def _check_exposure(spec: Spec) -> None:
    """Estimators learn the rate. A script sees the column."""
    if spec.kind not in (*POWERS, "mean", "estimator", "sql") or spec.suits == "classification":
        raise UsageError(f"{spec.label} would ignore --exposure. Use poisson, gamma, tweedie or boosting.")
    if any(map(fits_logs, spec.grid)):
        raise UsageError(f"{spec.label}: log_target cannot go with --exposure. Use gamma.")
    spec.suits = "regression"


def _inner(params: dict[str, Any], models: list[Spec], is_rerun: bool) -> Spec:
    if params["inner"] is not None and not (is_rerun or any(spec.tuned for spec in models)):
        raise UsageError("--inner has no effect, since no model is tuned. Give a list, as in ridge:alpha=[1,10].")
    inner, *others = read_schemes(params["inner"] or ("kfold:k=5" if params["time"] is None else "forward:k=5"), {})
    if others or inner.kind not in INNER_SCHEMES:
        raise UsageError(f"--inner takes one scheme of: {', '.join(INNER_SCHEMES)}.")
    _check_schemes([inner], params)
    return inner


def _check_schemes(schemes: list[Spec], params: dict[str, Any]) -> None:
    if params["label_end"] is not None and params["time"] is None:
        raise UsageError("--label-end has no effect without --time.")
    if params["date_format"] is not None and params["time"] is None and not params["derive"]:
        raise UsageError("--date-format has no effect without --time or --derive.")
    if params["key"] is not None and (params["group"], params["time"]) != (None, None):
        raise UsageError("--key cannot go with --group or --time. To keep groups whole in stable folds, key on them.")
    for spec in schemes:
        for option, kinds in _HONOURED_BY.items():
            if params[option] is not None and spec.kind not in kinds:
                raise UsageError(f"{spec.label} would ignore --{option}. Use {' or '.join(kinds[:3])}.")
        if spec.kind == "forward" and params["time"] is None:
            raise UsageError(f"{spec.label} needs --time, the column that orders the rows.")
        if params["key"] is not None and not spec.settings["shuffle"]:
            raise UsageError(f"{spec.label}: shuffle=false would ignore --key. Drop one of the two.")

"""--model auto: the models that it is short for."""

from typing import Any

from arcform.cv.options.catalog import POWERS
from arcform.cv.options.specs import spec_parts
from arcform.errors import UsageError, suggest

_SHARED_SETTINGS = ("features", "log_target", "threshold")
_FOREST = "forest:most_rows=10000,max_features=0.3,min_samples_leaf=5"


def automatic_models(text: str, params: dict[str, Any]) -> list[str]:
    """The task may not be known yet. Then these are the linear models of both tasks, and SQL drops one pair."""
    spec, written = spec_parts(text)
    for key in [*written, *["label"] * spec.labelled]:
        if key not in _SHARED_SETTINGS:
            raise UsageError(f"{text}: there is no setting '{key}'. {suggest(key, _SHARED_SETTINGS)}")
    if params["cost"] is not None:
        written.setdefault("threshold", "auto")
    family = next((kind for kind in POWERS if str(params["score"]).lower() == f"{kind}_deviance"), None)
    family = family or ("poisson" if params["exposure"] is not None else None)
    linear = [f"{family or 'ridge'}:alpha=auto"] * ("threshold" not in written)
    linear += ["logistic:C=auto"] * (not family and "log_target" not in written)
    shared = "".join(f",{key}={value}" for key, value in written.items())
    trees = [f"boosting:{shared[1:]}".rstrip(":"), f"{_FOREST}{shared},label=forest"]
    return [*(f"{each}{curves}{shared}" for each in linear for curves in ("", ",splines=5")), *trees]

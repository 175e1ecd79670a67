"""The schemes and models that a spec may name, and the settings of each."""

import math
import re
from collections.abc import Callable
from typing import Any, NamedTuple

MAX_SPLITS = 100_000


class Setting(NamedTuple):
    default: Any
    rule: str
    accepts: Callable[[Any], bool]
    required: bool = False
    is_text: bool = False


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and math.isfinite(value)


def _whole(default: int | None, lowest: int, highest: int = MAX_SPLITS) -> Setting:
    rule = f"a whole number from {lowest} to {highest:,}"
    return Setting(default, rule, lambda value: type(value) is int and lowest <= value <= highest)


def _number(default: float | None, rule: str, holds: Callable[[float], bool]) -> Setting:
    return Setting(default, rule, lambda value: _is_number(value) and holds(value))


def _test_size(default: float | None) -> Setting:
    rule = "a share between 0 and 1, or a whole number of rows"
    return _number(default, rule, lambda value: 0 < value < 1 or (type(value) is int and 1 <= value < 2**32))


def _text(rule: str) -> Setting:
    return Setting(None, rule, bool, required=True, is_text=True)


def _alpha(rule: str, holds: Callable[[float], bool], default: float = 1) -> Setting:
    return Setting(
        default, f"auto or a number, {rule}", lambda value: value == "auto" or (_is_number(value) and holds(value))
    )


def _one_of(*choices: str) -> Setting:
    return Setting(None, " or ".join(choices), lambda value: value in choices)


def _is_positive(value: Any) -> bool:
    return _is_number(value) and value > 0


def interval(value: Any) -> str | None:
    """A duration such as 7d, in DuckDB's words."""
    found = re.fullmatch(r"(\d{1,6}) *([a-z]+?)s?", value.lower()) if isinstance(value, str) else None
    units = [unit for unit, short in _UNITS.items() if found and found[2] in (unit, short)]
    return f"{found[1]} {units[0]}" if found and units else None


def _stretch(default: int | None, lowest: int) -> Setting:
    rule = f"a count of times from {lowest}, or a duration such as 30min, 12h, 7d, 2w, 3mo or 1y"
    return Setting(
        default, rule, lambda value: lowest <= value < 2**32 if type(value) is int else bool(interval(value))
    )


_UNITS = {"second": "s", "minute": "min", "hour": "h", "day": "d", "week": "w", "month": "mo", "year": "y"}
_INFINITY = ("inf", math.inf)
_SWITCH = Setting(True, "true or false", lambda value: isinstance(value, bool))

SCHEMES: dict[str, dict[str, Setting]] = {
    "kfold": {"k": _whole(10, 2), "shuffle": _SWITCH, "repeats": _whole(1, 1)},
    "modulo": {"k": _whole(10, 2)},
    "holdout": {"test": _test_size(0.25), "repeats": _whole(10, 1), "shuffle": _SWITCH},
    "bootstrap": {
        "samples": _whole(100, 1),
        "ratio": _number(1, "a number above 0, up to 100", lambda value: 0 < value <= 100),
        "test": _test_size(None),
    },
    "loo": {},
    "lpo": {"p": _whole(2, 1)},
    "forward": {"k": _whole(5, 1), "test": _test_size(None), "gap": _stretch(0, 0), "window": _stretch(None, 1)},
    "column": {"name": _text("a column's name")},
    "sql": {"path": _text("a .sql file, or a folder of them")},
}

_LOG_TARGET = {"log_target": _SWITCH._replace(default=None)}
_CURVES = {
    "splines": Setting(
        None, "a number of knots from 2 to 30, or 0", lambda v: isinstance(v, int) and v != 1 and 0 <= v <= 30
    ),
    "interactions": Setting(None, "true, false or products such as [a*b,a*c]", lambda v: isinstance(v, bool | list)),
}
_L1_RATIO = {"l1_ratio": _number(None, "a number from 0 to 1", lambda value: 0 <= value <= 1)}
_LOG_LINK = {"alpha": _alpha("0 or more", lambda value: value >= 0, 1e-4)} | _L1_RATIO | _CURVES

MODELS: dict[str, dict[str, Setting]] = {
    "mean": _LOG_TARGET,
    "linear": {"degree": _whole(1, 1, 20)} | _LOG_TARGET | _CURVES,
    "ridge": {"alpha": _alpha("0 or more", lambda value: value >= 0)} | _LOG_TARGET | _CURVES,
    "lasso": {"alpha": _alpha("above 0", lambda value: value > 0)} | _LOG_TARGET | _CURVES,
    "elasticnet": {
        "alpha": _alpha("above 0", lambda value: value > 0),
        "l1_ratio": _number(0.5, "a number above 0, up to 1", lambda value: 0 < value <= 1),
        **_LOG_TARGET,
        **_CURVES,
    },
    "sql": {"path": _text("a folder that holds fit.sql and predict.sql")} | _LOG_TARGET,
    "estimator": {"prepare": _SWITCH} | _LOG_TARGET,
    "logistic": {
        "C": Setting(1, "auto, a number above 0, or inf", lambda v: v in ("auto", *_INFINITY) or _is_positive(v)),
        "alpha": _alpha("0 or more", lambda value: value >= 0)._replace(default=None),
        "class_weight": _one_of("balanced", "none"),
        **_L1_RATIO,
        **_CURVES,
    },
    "poisson": _LOG_LINK,
    "gamma": _LOG_LINK,
    "tweedie": {"power": _number(1.5, "a number from 1 to 2", lambda value: 1 <= value <= 2)} | _LOG_LINK,
    "boosting": _LOG_TARGET,
    "forest": {"most_rows": _whole(None, 1, 2**32)} | _LOG_TARGET,
}
TREES = ("boosting", "forest")  # they run as estimators
# For each model with a log link, the power of its deviance.
POWERS = {"poisson": 1, "gamma": 2, "tweedie": 1.5}

# The task that a model is for. One that is not here suits both.
SUITS = dict.fromkeys(("linear", "ridge", "lasso", "elasticnet", *POWERS), "regression") | {
    "logistic": "classification"
}

# What every model takes, beside its own settings. The mean takes only a threshold.
SEARCH_SETTINGS = {
    "select": _one_of("forward", "backward", "filter"),
    "keep": _whole(None, 1),
    "rule": _one_of("best", "1se"),
    "search": _one_of("grid", "random"),
    "trials": _whole(None, 1, 1000),
    "threshold": Setting(
        None, "auto or a number between 0 and 1", lambda value: value == "auto" or (_is_positive(value) and value < 1)
    ),
}
# An estimator or a script that has a setting of one of these names gets the value. Its settings list those as `theirs`.
YIELDING_SETTINGS = ("threshold", "search", "trials", "log_target")


def our_settings(settings: dict[str, Any]) -> list[str]:
    """Those that an estimator or a user's script is not given."""
    return ["theirs", *(key for key in (*SEARCH_SETTINGS, *_LOG_TARGET) if key not in settings.get("theirs", []))]


def fits_logs(settings: dict[str, Any]) -> bool:
    return bool(settings.get("log_target")) and "log_target" in our_settings(settings)


INNER_SCHEMES = ("kfold", "modulo", "holdout", "bootstrap", "loo", "lpo", "forward")
METRICS = (
    "rmse",
    "mse",
    "mae",
    "mape",
    "r2",
    "accuracy",
    "balanced_accuracy",
    "precision",
    "recall",
    "f1",
    "log_loss",
    "brier",
    "auc",
    "average_precision",
    "cost",
    *(f"{kind}_deviance" for kind in POWERS),
)
MAX_CANDIDATES = 1000

NOTE_CODES = (
    "missing_target",
    "role",
    "identifier",
    "date",
    "free_text",
    "empty_column",
    "unsupported_type",
    "gaps_filled",
    "redundant_feature",
    "similar_labels",
    "unseen_level",
    "missing_class",
    "purged_rows",
    "ordered_folds",
    "duplicate_rows",
    "likely_leak",
    "likely_group",
    "likely_missing_code",
    "constant_feature",
    "undefined_score",
    "no_better_than_baseline",
    "no_better_than_previous",
    "unstable_split",
    "positive_is_majority",
    "untuned_threshold",
    "unknown_series",
    "test_overlap",
    "share_left_out",
    "counted_target",
    "skewed_target",
    "model_left_out",
    "splits_shortened",
    "not_spread",
)

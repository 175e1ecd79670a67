"""Validate the settings of `boosting`. LightGBM ignores a setting that does not apply, so those are refused here."""

from collections.abc import Callable
from functools import cache
from typing import Any

lazy from lightgbm.basic import _ConfigAliases

from arcform.errors import UsageError, suggest

Settings = dict[str, Any]

LOG_LINK_OBJECTIVES = ("poisson", "gamma", "tweedie")
LOCATION_OBJECTIVES = ("regression", "regression_l1", "quantile", "huber", "fair")
_CLASS_OBJECTIVES = ("multiclass", "binary")
_OBJECTIVE_ALIASES = {
    **dict.fromkeys(("regression_l2", "l2", "mean_squared_error", "mse", "l2_root", "rmse"), "regression"),
    **dict.fromkeys(("l1", "mean_absolute_error", "mae"), "regression_l1"),
    "root_mean_squared_error": "regression",
    "mean_absolute_percentage_error": "mape",
    "softmax": "multiclass",
    "xentropy": "cross_entropy",
}
_FRACTIONS = ("bagging_fraction", "pos_bagging_fraction", "neg_bagging_fraction")

_ALWAYS_APPLIED = """
    objective boosting data_sample_strategy num_iterations learning_rate num_leaves max_depth min_data_in_leaf
    min_sum_hessian_in_leaf feature_fraction feature_fraction_bynode extra_trees max_delta_step lambda_l1 lambda_l2
    min_gain_to_split min_data_per_group max_cat_threshold cat_l2 cat_smooth max_cat_to_onehot monotone_constraints
    feature_contri cegb_tradeoff cegb_penalty_split cegb_penalty_feature_lazy cegb_penalty_feature_coupled path_smooth
    interaction_constraints use_quantized_grad linear_tree max_bin max_bin_by_feature min_data_in_bin
    bin_construct_sample_cnt is_enable_sparse enable_bundle use_missing zero_as_missing feature_pre_filter
    boost_from_average num_threads deterministic force_col_wise force_row_wise histogram_pool_size verbosity device_type
    seed bagging_seed feature_fraction_seed extra_seed drop_seed data_random_seed
""".split()  # noqa: SIM905
_ALTERNATIVES = {
    "weight_column": "Use --weight.",
    "ignore_column": "Use --exclude.",
    "label_column": "Use --target.",
    "group_column": "Use --group.",
    "categorical_feature": "Use --categorical.",
}


def uses_early_stopping(settings: Settings) -> bool:
    if settings.get("boosting") == "dart":
        return False
    return bool(settings.get("early_stopping_round", "num_iterations" not in settings))


def _uses_goss(settings: Settings) -> bool:
    return "goss" in (settings.get("boosting"), settings.get("data_sample_strategy"))


def _has_objective(*objectives: str) -> Callable[[Settings], bool]:
    return lambda settings: settings["objective"] in objectives


def _can_bag(settings: Settings) -> bool:
    return settings.get("bagging_freq") != 0 and not _uses_goss(settings)


# Settings, the condition under which they apply, and its description.
_CONDITIONS: list[tuple[str, Callable[[Settings], Any], str]] = [
    ("bagging_fraction", lambda s: _can_bag(s) or s["bagging_fraction"] == 1, "subsample_freq above 0, and no goss"),
    ("pos_bagging_fraction neg_bagging_fraction", lambda s: _can_bag(s) and s["objective"] == "binary", "two classes"),
    ("bagging_freq", lambda s: s["bagging_freq"] == 0 or s.keys() & _FRACTIONS, "subsample"),
    ("early_stopping_round", lambda s: s.get("boosting") != "dart", "a boosting type other than dart"),
    ("early_stopping_min_delta first_metric_only metric multi_error_top_k", uses_early_stopping, "early stopping"),
    ("drop_rate max_drop skip_drop xgboost_dart_mode uniform_drop", lambda s: s.get("boosting") == "dart", "dart"),
    ("top_rate other_rate", _uses_goss, "data_sample_strategy=goss"),
    ("linear_lambda", lambda s: s.get("linear_tree"), "linear_tree=true"),
    ("monotone_constraints_method monotone_penalty", lambda s: "monotone_constraints" in s, "monotone_constraints"),
    (
        "num_grad_quant_bins quant_train_renew_leaf stochastic_rounding",
        lambda s: s.get("use_quantized_grad"),
        "use_quantized_grad=true",
    ),
    ("gpu_platform_id gpu_device_id gpu_use_dp", lambda s: s.get("device_type", "cpu") != "cpu", "a GPU device_type"),
    ("alpha", _has_objective("huber", "quantile"), "objective=huber or quantile (the l1 penalty is reg_alpha)"),
    ("fair_c", _has_objective("fair"), "objective=fair"),
    ("poisson_max_delta_step", _has_objective("poisson"), "objective=poisson"),
    ("tweedie_variance_power", _has_objective("tweedie"), "objective=tweedie"),
    ("reg_sqrt", _has_objective("regression", "regression_l1", "quantile", "fair", "mape"), "a plain regression"),
    ("is_unbalance scale_pos_weight sigmoid", _has_objective("binary"), "two classes"),
    ("class_weight", _has_objective(*_CLASS_OBJECTIVES), "a classification"),
]
_SUPPORTED = {*_ALWAYS_APPLIED, *(name for names, _, _ in _CONDITIONS for name in names.split())}


@cache
def _map_aliases() -> dict[str, str]:
    aliases = _ConfigAliases._get_all_param_aliases()
    return {alias: name for name in aliases for alias in aliases[name]} | {"class_weight": "class_weight"}


def normalize_settings(given: Settings) -> Settings:
    """Return the settings under LightGBM's main names. Refuse those that are wrong whatever the data."""
    names = _map_aliases()
    for key in given:
        if key not in names:
            supported = [alias for alias, name in names.items() if name in _SUPPORTED]
            raise UsageError(f"boosting has no setting '{key}'. {suggest(key, supported)}")
        if names[key] not in _SUPPORTED:
            advice = _ALTERNATIVES.get(names[key], "Remove it.")
            raise UsageError(f"boosting: {key} has no effect, since arcform hands LightGBM the rows. {advice}")
    if len({names[key] for key in given}) < len(given):
        raise UsageError("boosting is given one setting under two names. Remove one.")
    settings = {names[key]: value for key, value in given.items() if value is not None}
    for key, value in given.items():
        minimum = {"num_iterations": 1, "early_stopping_round": 0}.get(names[key])
        if minimum is not None and value is not None and not (type(value) is int and value >= minimum):
            raise UsageError(f"boosting: {key} must be an integer of {minimum} or more, got {value!r}.")
    if settings.get("class_weight", "balanced") != "balanced":
        raise UsageError("boosting takes only class_weight=balanced. Weigh rows with --weight.")
    if isinstance(objective := settings.get("objective"), str):
        settings["objective"] = _OBJECTIVE_ALIASES.get(objective.lower(), objective.lower())
    return settings


def resolve_settings(settings: Settings, class_count: int, power: float | None) -> Settings:
    """Add the objective for the task, and refuse settings that would not apply to it. `power` is the deviance's."""
    resolved: Settings = {"objective": "regression"}
    if class_count:
        resolved = {"objective": "binary" if class_count == 2 else "multiclass"}
    elif power is not None and "objective" not in settings:
        family = "poisson" if power == 1 else "gamma" if power == 2 else "tweedie"
        resolved = {"objective": family} | ({"tweedie_variance_power": power} if family == "tweedie" else {})
    resolved |= settings
    objectives: tuple[str, ...] = (*LOCATION_OBJECTIVES, *LOG_LINK_OBJECTIVES, "mape", "cross_entropy")
    if class_count:
        objectives = (*_CLASS_OBJECTIVES, "cross_entropy") if class_count == 2 else ("multiclass",)
    if resolved["objective"] not in objectives and (class_count or not callable(resolved["objective"])):
        advice = f"Choose from: {', '.join(objectives)}."
        raise UsageError(f"boosting: objective={resolved['objective']} does not suit this target. {advice}")
    for names, applies, condition in _CONDITIONS:
        for name in names.split():
            if name in settings and not applies(resolved):
                raise UsageError(f"boosting: {name} has no effect without {condition}. Remove it.")
    if _can_bag(resolved) and resolved.keys() & _FRACTIONS:
        resolved.setdefault("bagging_freq", 1)  # LightGBM's default of 0 turns the fractions off
    return resolved


def swap_classes(settings: Settings) -> Settings:
    """Restate the settings that refer to the positive class, where that is class 0. LightGBM's is class 1."""
    swapped_names = {"pos_bagging_fraction": "neg_bagging_fraction", "neg_bagging_fraction": "pos_bagging_fraction"}
    swapped = {swapped_names.get(name, name): value for name, value in settings.items()}
    if isinstance(weight := settings.get("scale_pos_weight"), int | float) and weight > 0:
        swapped["scale_pos_weight"] = 1 / weight
    return swapped

"""Hand the run's seed, threads and weights to an estimator, and to every part nested in it."""

import inspect
from collections.abc import Iterator
from typing import Any

import sklearn
from sklearn.utils.metadata_routing import get_routing_for_object


def parts_of(value: Any) -> Iterator[Any]:
    """The estimators and splitters in a value, itself included. A search keeps some in its grid."""
    if isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from parts_of(each)
    elif isinstance(value, type) or type(value).__name__ == "FrozenEstimator":  # a clone shares what that wraps
        return
    elif hasattr(value, "get_params"):
        yield value
        yield from parts_of(value.get_params(deep=False))
    elif hasattr(value, "get_n_splits"):
        yield value


def seed(value: Any, number: int) -> None:
    for part in parts_of(value):
        if hasattr(part, "get_params"):
            if part.get_params(deep=False).get("random_state", 0) is None:
                part.set_params(random_state=number % 2**31)
        elif getattr(part, "random_state", 0) is None:
            part.random_state = number % 2**31


def limit_threads(estimator: Any, threads: int) -> None:
    for part in parts_of(estimator):
        settings = part.get_params(deep=False) if hasattr(part, "get_params") else {}
        # scikit-learn takes None for one core, where LightGBM and XGBoost take it for all.
        if "n_jobs" in settings and (
            settings["n_jobs"] is not None or not type(part).__init__.__module__.startswith("sklearn.")
        ):
            asked = settings["n_jobs"] or 0
            part.set_params(n_jobs=min(asked, threads) if asked > 0 else threads)


def is_routing_enabled() -> bool:
    return bool(sklearn.get_config()["enable_metadata_routing"])


def fit_weighted(estimator: Any, x: Any, y: Any, weights: Any, routes_metadata: bool, **arguments: Any) -> None:
    """With metadata routing on, weights follow the estimator's own requests. If it made none, routing is turned off."""
    if weights is not None:
        with sklearn.config_context(enable_metadata_routing=routes_metadata):
            routes_metadata = routes_metadata and bool(
                get_routing_for_object(estimator).consumes("fit", ["sample_weight"])
            )
        arguments |= dict.fromkeys(["sample_weight"] if routes_metadata else weight_arguments(estimator), weights)
    with sklearn.config_context(enable_metadata_routing=routes_metadata):
        estimator.fit(x, y, **arguments)


def weight_arguments(estimator: Any) -> list[str]:
    """The arguments of `fit` that take weights. There are none unless the weights reach what predicts."""
    if hasattr(estimator, "steps"):
        steps = [(name, step) for name, step in estimator.steps if hasattr(step, "fit")]
        if not weight_arguments(steps[-1][1]):
            return []
        return [f"{name}__{argument}" for name, step in steps for argument in weight_arguments(step)]
    accepted = inspect.signature(estimator.fit).parameters
    if "sample_weight" in accepted:
        return ["sample_weight"]
    if not any(each.kind is each.VAR_KEYWORD for each in accepted.values()):
        return []
    # A wrapper passes on what it is given.
    if members := getattr(estimator, "estimators", None):
        members = [member for _, member in members if member != "drop"]
        members += filter(None, [getattr(estimator, "final_estimator", None)])
        return ["sample_weight"] if all(weight_arguments(each) == ["sample_weight"] for each in members) else []
    if hasattr(estimator, "regressor"):
        return ["sample_weight"] if estimator.regressor is None else weight_arguments(estimator.regressor)
    return weight_arguments(estimator.estimator) if hasattr(getattr(estimator, "estimator", None), "fit") else []

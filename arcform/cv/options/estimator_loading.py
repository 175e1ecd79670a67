"""Find an estimator with scikit-learn's interface by its import path, and set it up."""

import importlib
import inspect
import math
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

lazy from sklearn.base import clone

from arcform.cv.options.catalog import SEARCH_SETTINGS, TREES, our_settings
from arcform.errors import UsageError, needs_extra, suggest
lazy from arcform.cv.trees.boosting_settings import normalize_settings


@contextmanager
def searching_working_folder() -> Iterator[None]:
    """As `python` itself does, so that `my_models.pipeline` is found; but last, so that it hides nothing."""
    folder = os.getcwd()  # noqa: PTH109 - a new string each time, so that another thread's entry is told from this one
    sys.path.append(folder)
    try:
        yield
    finally:
        sys.path[:] = [entry for entry in sys.path if entry is not folder]


def collect_settings(settings: dict[str, Any], objects: dict[str, Any]) -> dict[str, Any]:
    """Return the settings that are the estimator's own, as Python values."""
    ours = ["estimator", "prepare", *our_settings(settings)]
    return {key: _python_value(value, objects) for key, value in settings.items() if key not in ours}


def build(settings: dict[str, Any], objects: dict[str, Any], classifying: bool = False) -> Any:
    """A class is made with the settings; an object is cloned and given them; a function may take some itself."""
    name, own = settings["estimator"], collect_settings(settings, objects)
    if name == "forest":
        if own.pop("most_rows", None) and own.get("max_samples"):
            raise UsageError("forest: most_rows and max_samples both cap a tree's rows. Remove one.")
        if own.get("categorical_features") is not None:
            raise UsageError("forest: categorical_features has no effect on indicators of levels. Use --categorical.")
        found = _imported(f"sklearn.ensemble.RandomForest{'Classifier' if classifying else 'Regressor'}")
    else:
        found = objects[name] if name in objects else _imported(name)
    if isinstance(found, type) or not hasattr(found, "fit"):
        if not callable(found):
            raise UsageError(f"{name} is not an estimator: it has no fit method.")
        accepted = inspect.signature(found).parameters
        takes_any = any(each.kind is each.VAR_KEYWORD for each in accepted.values())
        found = found(**{key: own.pop(key) for key in list(own) if key in accepted or (takes_any and "__" not in key)})
    # A stack says that it can predict only once it is fitted, so its class is asked too.
    if not all(hasattr(found, each) or hasattr(type(found), each) for each in ("fit", "predict", "get_params")):
        raise UsageError(f"{name} is not an estimator: it needs fit, predict and get_params.")
    estimator = clone(found)
    for key in sorted(own, key=lambda key: key.count("__")):  # a step may be replaced before it is set
        known = estimator.get_params()
        owner = known.get(key.rpartition("__")[0], estimator)
        if key not in known and not inspect.getfullargspec(type(owner).__init__).varkw:
            raise UsageError(
                f"{name} has no setting '{key}'. {suggest(key, [*known, 'prepare', *SEARCH_SETTINGS, 'features'])}"
            )
        wants_tuple = isinstance(known.get(key), tuple) and isinstance(own[key], list)
        estimator.set_params(**{key: tuple(own[key]) if wants_tuple else own[key]})
    return estimator


def _python_value(value: Any, objects: dict[str, Any]) -> Any:
    """Settings travel as JSON, so infinity is a word there, and any other Python object is named."""
    if not isinstance(value, str):
        return value
    return math.inf if value == "inf" else deepcopy(objects[value]) if value in objects else value


def has_setting(name: str, key: str, objects: dict[str, Any]) -> bool:
    if name in TREES:
        return False
    found = objects[name] if name in objects else _imported(name)
    if isinstance(found, type) or not hasattr(found, "get_params"):
        return callable(found) and key in inspect.signature(found).parameters
    return key in found.get_params(deep=False)


def check_estimator(grid: list[dict[str, Any]], objects: dict[str, Any]) -> tuple[str | None, bool]:
    """Refuse a wrong name or setting before any data is read. Gives the task, and whether there are probabilities."""
    name = grid[0]["estimator"]
    with needs_extra("boosting" if name == "boosting" else "sklearn", name if name in TREES else "A Python estimator"):
        from sklearn.base import is_classifier, is_regressor

        if name == "boosting":
            import lightgbm  # noqa: F401
    if name in TREES and any("prepare" in settings for settings in grid):
        raise UsageError(f"{name} has no setting 'prepare': it encodes its columns itself. Remove it.")
    if name == "boosting":
        for settings in grid:
            normalize_settings(collect_settings(settings, objects))
        return "classification" if "class_weight" in grid[0] else None, True
    try:
        # Of the two forests, that of classes has every setting.
        first, *others = (build(settings, objects, classifying=True) for settings in grid)
    except TypeError as error:
        raise UsageError(f"{name} cannot be made with these settings: {error}.") from error
    if name in TREES:
        return "classification" if "class_weight" in grid[0] else None, True
    # A stack with no final estimator has probabilities only once it is fitted.
    is_open = getattr(first, "final_estimator", 0) is None
    has_probabilities = is_open or all(hasattr(each, "predict_proba") for each in (first, *others))
    if not hasattr(first, "__sklearn_tags__"):
        return None, has_probabilities
    task = "classification" if is_classifier(first) else "regression" if is_regressor(first) else None
    return task, has_probabilities


def _imported(path: str) -> Any:
    module_name, _, attribute = path.rpartition(".")
    try:
        module = importlib.import_module(module_name)
    except (ImportError, ValueError, TypeError) as error:
        raise UsageError(f"cannot import {module_name}: {error}. Install it, or check the path.") from error
    if not hasattr(module, attribute):
        raise UsageError(f"{module_name} has no '{attribute}'. {suggest(attribute, dir(module))}")
    return getattr(module, attribute)

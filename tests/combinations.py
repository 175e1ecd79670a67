"""Draw a scheme, a model and options from the catalog, so that the common checks cover a new entry with no edit.

ARCFORM_DRAWS=300 draws more of them.
"""

import json
import os
from dataclasses import dataclass

import numpy as np
import oracle
import pandas as pd
from helpers import write
from numpy.testing import assert_allclose

import arcform
from arcform.cv.options import catalog

DRAWS = int(os.environ.get("ARCFORM_DRAWS", max(len(catalog.SCHEMES), len(catalog.MODELS))))
# A setting takes those of these values that its own rule accepts.
VALUES = [False, True, 0.3, 2, 3, "auto", "balanced"]
ESTIMATORS = {
    "regression": "sklearn.linear_model.Ridge:tol=1e-12",
    "classification": "sklearn.linear_model.LogisticRegression:tol=1e-12,solver=newton-cholesky",
}


@dataclass
class Draw:
    table: pd.DataFrame
    scheme: str
    kind: str
    settings: dict
    options: dict

    def cross_validate(self, path, scheme=None, **more):
        options = self.options | more
        if scheme and options["stratify"] == "layer":  # these are the classes, by which inner splits go unasked
            del options["stratify"]
        model = spec(ESTIMATORS[options["task"]] if self.kind == "estimator" else self.kind, self.settings)
        return arcform.cross_validate(path, target="y", schemes=scheme or self.scheme, models=model, **options)

    def run(self, table, scheme=None, **more):
        table.to_parquet("rows.parquet")
        with self.cross_validate("rows.parquet", scheme, **more) as outcome:
            return outcome.errors.df(), outcome.splits.df()


def metrics_of(task):
    of_classes = catalog.METRICS[5:15]
    return of_classes if task == "classification" else [name for name in catalog.METRICS if name not in of_classes]


def spec(name, settings):
    written = ",".join(f"{key}={json.dumps(value)}" for key, value in settings.items())
    return name + ("," if ":" in name else ":") + written if written else name


def some_settings(random, known, lists):
    settings = {}
    for name, setting in known.items():
        accepted = [value for value in VALUES if setting.accepts(value)]
        if setting.required:
            settings[name] = {"name": "site", "path": "own" if lists else "own_splits.sql"}[name]
        elif accepted and (random.random() < 0.6 or (type(setting.default) is int and setting.default > 3)):
            chosen = [accepted[at] for at in random.permutation(len(accepted))[:2]]
            settings[name] = chosen if lists and len(chosen) > 1 and random.random() < 0.3 else chosen[0]
    return settings


def draw_combination(seed):
    """Seeds walk through every pair of a scheme and a model, and the first few meet each of them."""
    random = np.random.default_rng(seed)
    schemes, kinds = list(catalog.SCHEMES), list(catalog.MODELS)
    kind, scheme = kinds[seed % len(kinds)], schemes[(seed // len(kinds) + seed % len(kinds)) % len(schemes)]
    task = catalog.SUITS.get(kind) or str(random.choice(["regression", "classification"]))
    # Only a large job starts from a pilot.
    is_large = seed > 100 and task == "classification" and scheme in ("kfold", "modulo") and random.random() < 0.5
    settings = some_settings(random, catalog.MODELS[kind], lists=True)
    if settings.keys() >= {"C", "alpha"}:  # each is the other's reciprocal
        del settings["C" if seed % 2 else "alpha"]
    if kind == "estimator":
        settings = {"alpha": [0.5, 5] if random.random() < 0.5 else 2}
    if kind in catalog.TREES:
        settings |= {"max_depth": [2, 4] if random.random() < 0.3 else 3}
        settings |= {"n_estimators": 4} if kind == "forest" else {"min_child_samples": 3}
    if task == "classification":
        settings.pop("log_target", None)
    if "splines" in settings:
        settings.pop("degree", None)
    if kind != "mean" and not is_large and random.random() < 0.5:
        settings |= {"select": str(random.choice(["filter", "filter", "forward", "backward"])), "keep": 2}
    # Seeds take the metrics in turn.
    metrics = metrics_of(task)
    score = metrics[(seed + seed // len(metrics)) % len(metrics)]
    if task == "classification" and kind != "sql" and (score == "cost" or random.random() < 0.5):
        settings["threshold"] = [0.3, "auto", "auto"][seed % 3]
    if score.endswith("deviance") and kind not in catalog.POWERS:
        score = "rmse"  # other models may predict below 0
    is_tuned = any(isinstance(value, list) or value in ("auto", "forward", "backward") for value in settings.values())
    # Inner forward splits deal groups at random, so no run on other rows could repeat them.
    may_group = scheme != "modulo" and not (scheme == "forward" and is_tuned)
    is_grouped = scheme == "lpo" or (may_group and random.random() < 0.3)

    rows = 30_000 if is_large else 16 if scheme == "loo" and not is_grouped else 60
    table = oracle.random_table(seed, rows, numbers=70 if is_large else 3, categories=None if rows > 16 else 0)
    table = table.fillna(table.mean(numeric_only=True)) if random.random() < 0.5 else table
    options = {"task": task, "features": list(table.columns.drop("y")), "seed": seed, "threads": 1}
    options |= {"score": score} | ({"cost": "fp=1,fn=3"} if score == "cost" else {})
    is_binary = rows != 60 or score == "cost" or "threshold" in settings
    table = oracle.with_classes(table, 2 + (not is_binary) * seed % 2) if task == "classification" else table
    table["who"] = random.permutation(rows) % (5 if scheme == "lpo" else 12)
    table = table.assign(site=table.who % 3, day=np.arange(rows) * 3 // 4, w=random.integers(1, 4, rows), layer=table.y)
    options |= {"group": "who"} if is_grouped else {}
    options |= {"weight": "w"} if random.random() < 0.4 else {}
    if kind in catalog.POWERS and random.random() < 0.5:
        table["years"], options["exposure"] = random.uniform(0.8, 1.2, rows), "years"
    options |= {"time": "day"} if scheme == "forward" else {}
    options |= {"inner": "forward:k=1" if scheme == "forward" else "kfold:k=2,shuffle=false"} if is_tuned else {}
    # Strata come from a copy of the classes, so that changing a target moves no row.
    options["stratify"] = "layer" if task == "classification" and scheme in ("kfold", "holdout") else "none"

    scheme_settings = some_settings(random, catalog.SCHEMES[scheme], lists=False)
    if scheme_settings.get("shuffle") is False or (scheme == "kfold" and is_grouped):
        scheme_settings.pop("repeats", None)
    if scheme == "forward" and (is_grouped or scheme_settings.get("test") == 0.3):
        scheme_settings["test"] = 0.2  # so that three splits leave times to train on, and groups to test
    if is_tuned or is_grouped:
        scheme_settings.pop("window", None)  # too short to split again
    return Draw(table, spec(scheme, scheme_settings), kind, settings, options)


def write_scripts(task):
    write("own_splits.sql", "SELECT s AS split, id, if(site = s, 'test', 'train') AS role FROM data, range(2) AS t(s)")
    shares = ", ".join(f"avg((y = 'k{at}')::INTEGER) AS p_k{at}" for at in range(3))
    guess = f"{shares}, max(y)" if task == "classification" else "avg(y)"
    write("own/fit.sql", f"CREATE TABLE guess AS SELECT {guess} AS prediction FROM train")
    write("own/predict.sql", "SELECT id, guess.* FROM test, guess")


def assert_same(found, expected, labels_too=False, tolerance=1e-6):
    """Probabilities where there are any, since a tie between classes may fall either way."""
    columns = [name for name in expected if name.startswith("p_") and name in found and expected[name].notna().all()]
    if columns or expected.prediction.dtype.kind == "f":
        columns = columns or ["prediction"]
        assert_allclose(
            found[columns].to_numpy(float), expected[columns].to_numpy(float), rtol=tolerance, atol=tolerance
        )
    if labels_too or not columns:
        assert found.prediction.tolist() == expected.prediction.tolist()

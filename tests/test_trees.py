"""boosting, forest, auto, and random searches."""

import json
import subprocess
import sys
from pathlib import Path

import lightgbm
import numpy as np
import oracle
import pandas as pd
import pytest
from helpers import COMMAND, cv, cv_failure, cv_out, failure, line, predicted, saved
from numpy.testing import assert_allclose
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor

import arcform

FOLDS = ["--scheme", "kfold:k=2"]


def encode_like_boosting(table, train):
    """Levels as categories. Numbers are centred, which decides where LightGBM's bins start, and imputed if complete."""
    x = table.drop(columns="y").sort_index(axis=1)
    for name in x:
        if name.startswith("c"):
            x[name] = x[name].fillna("missing").astype("category")
        else:
            distinct = np.unique(x[name].iloc[train].dropna())
            x[name] -= distinct[len(distinct) // 2 - 1 :][:2] @ [0.501, 0.499]
    return x


@pytest.mark.parametrize("classes", [0, 2, 3])
def test_boosting_is_lightgbm_on_missing_values_and_categories_and_its_file_needs_no_trust(classes):
    table = oracle.random_table(1, rows=600, numbers=3, categories=0)
    table["c0"] = np.random.default_rng(0).choice(["a", "b", "c", "d", None], len(table))
    table["y"] += 2 * table.c0.isin(["a", None])
    table = oracle.with_classes(table, classes) if classes else table
    settings = {"n_estimators": 15, "min_data_per_group": 5, "cat_smooth": 5, "reg_lambda": 2}
    spec = "boosting:" + ",".join(f"{key}={value}" for key, value in settings.items())
    run = cv_out(table, *FOLDS, "--model", spec, "--save-model", "m.json")
    model = (lightgbm.LGBMClassifier if classes else lightgbm.LGBMRegressor)(**settings, verbose=-1)

    def predict_by_lightgbm(train, test):
        x = encode_like_boosting(table, train)
        return getattr(model.fit(x.iloc[train], table.y[train]), "predict_proba" if classes else "predict")(
            x.iloc[test]
        )

    columns = "^p_" if classes else "^prediction"
    expected = np.concatenate([predict_by_lightgbm(*pair) for pair in run.pairs()])
    assert_allclose(run["errors"].filter(regex=columns).squeeze(), expected, rtol=1e-5)
    expected = predict_by_lightgbm(table.index, table.index)
    assert_allclose(predicted("m.json", table).filter(regex=columns).squeeze(), expected, rtol=1e-5)
    contents = json.loads(Path("m.json").read_text())
    Path("m.json").write_text(json.dumps(contents | {"trees": contents["trees"][:900]}))
    assert "not a whole model" in failure("predict", "m.json", "data.parquet", "--out", "o.csv", status=2)


def trees_grown(table, *options):
    cv(table, "--model", "boosting:min_child_samples=5", "--save-model", "m.json", *options)
    return lightgbm.Booster(model_str=json.loads(Path("m.json").read_text())["trees"]).num_trees()


@pytest.mark.slow
def test_boosting_stops_on_rows_that_honour_groups_and_time():
    """Neighbours share their noise, so stopping on random rows rewards learning it by heart."""
    random = np.random.default_rng(0)
    who = np.repeat(np.arange(100), 8)
    table = pd.DataFrame({"who": who, "x": random.normal(size=100)[who], "y": random.normal(size=100)[who]})
    assert trees_grown(table, *FOLDS, "--exclude", "who") > 50
    assert trees_grown(table, *FOLDS, "--group", "who") < 15
    assert trees_grown(table, "--time", "who", "--scheme", "forward:k=1") < 15


def test_boosting_learns_a_rate():
    table = oracle.with_counts(oracle.random_table(0, rows=500, numbers=2, categories=0))
    run = cv_out(table, *FOLDS, "--model", "boosting:n_estimators=10", "--exposure", "years")
    train, test = run.pairs()[0]
    x, rates = encode_like_boosting(table.drop(columns="years"), train), table.y / table.years
    model = lightgbm.LGBMRegressor(objective="poisson", n_estimators=10, verbose=-1)
    model.fit(x.iloc[train], rates[train], sample_weight=table.years[train])
    assert_allclose(run["errors"].prediction[: len(test)], model.predict(x.iloc[test]) * table.years[test], rtol=1e-5)


@pytest.mark.parametrize("classes", [0, 2])
def test_forest_is_scikit_learns_for_the_task(classes):
    table = oracle.random_table(2, rows=100, numbers=1, categories=0)
    table = oracle.with_classes(table, classes) if classes else table
    run = cv_out(table, *FOLDS, "--model", "forest:n_estimators=5,most_rows=30", "--seed", 7)
    model = (RandomForestClassifier if classes else RandomForestRegressor)(5, max_samples=30, random_state=7)
    expected = np.concatenate(oracle.predictions(table, model, run.pairs(), "predict_proba" if classes else "predict"))
    assert_allclose(run["errors"].filter(regex="^p_" if classes else "^prediction").squeeze(), expected, rtol=1e-6)


@pytest.mark.slow
def test_trees_are_quiet_and_the_same_on_any_number_of_threads():
    data, results = saved(oracle.random_table(3, rows=400)), []
    for threads in "12":
        options = ["--model", "boosting:subsample=0.5,subsample_freq=1", "--model", "forest:n_estimators=9", *FOLDS]
        command = [*COMMAND, "cv", data, "--target", "y", "--json", "--threads", threads, *options]
        done = subprocess.run(command, capture_output=True, text=True, check=True)
        assert "LightGBM" not in done.stderr and "Warning" not in done.stderr
        results.append([row["pooled_rmse"] for row in json.loads(done.stdout)["steps"][0]["tables"]["result"]])
    assert results[0] == pytest.approx(results[1], rel=1e-12)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("task", "linear"),
    [("numbers", "ridge:alpha=auto"), ("classes", "logistic:C=auto"), ("rates", "poisson:alpha=auto")],
)
def test_auto_compares_four_models_and_ships_the_best(task, linear):
    x = np.random.default_rng(0).uniform(-2, 2, 200)
    table = pd.DataFrame({"x": x, "y": x**2 + np.random.default_rng(1).uniform(0, 1, 200)})
    table = oracle.with_classes(table, 2) if task == "classes" else table
    options = {"exposure": "e"} if task == "rates" else {}
    table = table.assign(e=1) if options else table
    with arcform.cross_validate(table, target="y", models="auto", schemes="kfold:k=2", **options) as outcome:
        assert list(outcome.result.df().model) == [linear, f"{linear},splines=5", "boosting", "forest"]
        ranked = list(outcome.comparison.df().model)
        assert ranked[-1] == linear
        assert outcome.model.contents["model"] == ranked[0]


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "lightgbm", None)
    assert "pip install '.[boosting]'" in cv_failure(line(20), "--model", "auto", status=2)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("boosting:learning_rat=0.1", "Did you mean 'learning_rate'?"),
        ("boosting:eta=0.1,learning_rate=0.2", "one setting under two names"),
        ("forest:max_dept=3", "Did you mean 'max_depth'?"),
        ("forest:class_weight=balanced", "is a model for classification"),
        ("boosting:ignore_column=0", "Use --exclude"),
        ("boosting:weight_column=0", "Use --weight"),
        ("boosting:n_estimators=0", "n_estimators must be an integer of 1 or more, got 0"),
        ("boosting:n_estimators=5,early_stopping_min_delta=1", "no effect without early stopping"),
        ("boosting:subsample=0.5,subsample_freq=0", "no effect without subsample_freq above 0"),
        ("boosting:drop_rate=0.5", "no effect without dart"),
        ("boosting:scale_pos_weight=3", "no effect without two classes"),
        ("boosting:objective=binary", "does not suit this target"),
        ("boosting:monotone_constraints=[[1,0]]", "one value for each of the 1 features (x)"),
        ("boosting:monotone_constraints={z: 1}", "'z' is neither a feature's name nor its index"),
        ("forest:monotonic_cst=[[2]]", "must be -1, 0 or 1 for 'x', got 2"),
        ("forest:most_rows=5,max_samples=5", "both cap a tree's rows"),
        ("auto:alpha=1", "no setting 'alpha'"),
        ("ridge:alpha=[1,2],trials=1", "trials has no effect without search=random"),
        ("ridge:search=random", "search has no effect without a list"),
    ],
)
def test_a_bad_setting_is_refused(spec, message):
    assert message in cv_failure(line(20), "--model", spec, status=(1, 2))


@pytest.mark.slow
def test_a_random_search_draws_different_candidates_from_a_vast_grid_by_the_seed():
    alphas, ratios = list(range(1, 201)), [at / 100 for at in range(1, 101)]
    spec = f"elasticnet:alpha={alphas},l1_ratio={ratios},label=net"
    assert "search=random" in cv_failure(line(40), "--model", spec, status=2)

    def drawn(seed):
        tuning = cv(line(40), *FOLDS, "--model", f"{spec},search=random,trials=7", "--seed", seed)["tuning"]
        return {(each["alpha"], each["l1_ratio"]) for each in map(json.loads, tuning.settings)}

    assert len(first := drawn(1)) == 7
    assert first == drawn(1) != drawn(2)
    assert all(alpha in alphas and ratio in ratios for alpha, ratio in first)

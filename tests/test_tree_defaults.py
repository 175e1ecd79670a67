"""Trees and estimators under default settings: small tables, missing values, units, weights, column indices, memory."""

import numpy as np
import oracle
import pandas as pd
import pytest
import sklearn
from helpers import cv, cv_failure, cv_out, predicted
from numpy.testing import assert_allclose
from sklearn.compose import make_column_transformer
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler

import arcform

FOLDS = ["--scheme", "kfold:k=2"]
HOLDOUT = ["--scheme", "holdout:repeats=1"]


def make_level_table(row_count, level_count):
    """Each level has its own mean, 10 from the next, and the noise has SD 1."""
    random = np.random.default_rng(0)
    codes = random.permutation(row_count) % level_count
    effects = 10 * random.permutation(level_count)
    return pd.DataFrame({"g": [f"l{code}" for code in codes], "y": effects[codes] + random.normal(size=row_count)})


@pytest.mark.parametrize(("row_count", "level_count"), [(40, 4), (240, 4), (240, 20)])
def test_boosting_uses_a_category_on_a_small_table(row_count, level_count):
    result = cv(make_level_table(row_count, level_count), *HOLDOUT, "--model", "boosting").result
    assert result["pooled_rmse"] < 1.6 < 10 < result["baseline_rmse"]


def test_boosting_isolates_a_rare_level_of_a_large_table():
    table = make_level_table(6000, 5)
    table.loc[:59, "g"], table.loc[:59, "y"] = "rare", 100 + np.random.default_rng(1).normal(size=60)
    assert cv(table, *HOLDOUT, "--model", "boosting").result["pooled_rmse"] < 1.1


@pytest.mark.slow
def test_boosting_predicts_a_missing_value_as_the_training_mean():
    table = pd.DataFrame({"x": np.arange(100.0, 220), "g": ["a", "b", "c", "c"] * 30})
    table["y"] = table.x + table.g.map({"a": 0, "b": 40, "c": 80})
    model = "boosting:n_estimators=100,min_data_in_leaf=2"
    cv(table, *FOLDS, "--model", model, "--save-model", "m.json")
    new_rows = pd.DataFrame({"x": [None, 159.5, 150, 150, 150, 150, 150], "g": ["a", "a", "a", "b", "c", None, "new"]})
    predictions = predicted("m.json", new_rows).prediction
    assert predictions[0] == predictions[1] == pytest.approx(159.5, abs=4)
    assert_allclose(predictions[5:], predictions[2:5] @ [0.25, 0.25, 0.5])

    table.loc[0, "x"] = None  # only in the test rows of the first split
    errors = cv_out(table, "--scheme", "modulo:k=3", "--model", model)["errors"]
    assert errors.prediction[0] == pytest.approx(160, abs=5)


@pytest.mark.parametrize("model", ["boosting:n_estimators=30", "forest:n_estimators=5"])
@pytest.mark.parametrize(("offset", "scale"), [(1.7e9, 1), (0, 2.0**-40), (0, 2.0**150)])
def test_trees_do_not_depend_on_the_origin_or_unit(model, offset, scale):
    random = np.random.default_rng(0)
    x = random.integers(0, 1024, 200) / 64  # exact in binary, shifted or not
    table = pd.DataFrame({"x": x, "y": x + random.integers(0, 64, 200) / 64})
    result = cv(table * scale + offset, *FOLDS, "--model", model).result
    assert result["pooled_rmse"] / scale < 1.3 < 4 < result["baseline_rmse"] / scale


def test_one_wild_value_does_not_hide_the_others_from_a_forest():
    table = pd.DataFrame({"x": [*range(99), 1e15], "y": [*range(99), 99.0]})
    assert cv(table, *FOLDS, "--model", "forest:n_estimators=5").result["pooled_rmse"] < 4


@pytest.mark.slow
@pytest.mark.parametrize("model", ["boosting", "forest:n_estimators=20,min_samples_leaf=5"])
def test_trees_fit_a_contingency_table_as_its_observations(model):
    shares = [0.05, 0.2, 0.5, 0.8, 0.95]
    cells = [(a, b, y, 200 * (shares[a] if y else 1 - shares[a])) for a in range(5) for b in range(4) for y in (0, 1)]
    table = pd.DataFrame(cells, columns=["a", "b", "y", "w"]).round()
    cv(table, *HOLDOUT, "--weight", "w", "--model", model, "--save-model", "model")
    assert_allclose(predicted("model", {"a": range(5), "b": 0}, "--trust").p_1, shares, atol=0.04)


@pytest.mark.slow
@pytest.mark.parametrize("weight", [1e-6, 50_000])
def test_equal_weights_that_are_no_counts_leave_boosting_unweighted(weight):
    table, options = oracle.random_table(0, rows=150, categories=0), [*HOLDOUT, "--model", "boosting"]
    expected = cv(table, *options).result["pooled_rmse"]
    assert cv(table.assign(w=weight), *options, "--weight", "w").result["pooled_rmse"] == pytest.approx(expected)


def test_a_setting_that_lightgbm_would_ignore_is_applied():
    specs = ["boosting", "boosting:subsample=0.5", "boosting:subsample=0.5,subsample_freq=1"]
    specs += ["boosting:early_stopping_min_delta=1000", "boosting:n_estimators=1"]
    options = [part for spec in specs for part in ("--model", spec)]
    default, alone, explicit, stopped, single = cv(oracle.random_table(0, 150), *HOLDOUT, *options)[
        "result"
    ].pooled_rmse
    assert default != alone == explicit
    assert default != stopped == pytest.approx(single)


@pytest.mark.parametrize(
    ("model", "features"),
    [
        ("boosting:n_estimators=30,monotone_constraints=[[0,1,0]]", None),
        ("boosting:n_estimators=30,monotone_constraints=[[0,1]]", "b,a"),
        ("boosting:n_estimators=30,mc={a: 1}", "b,c,a"),
        ("forest:n_estimators=5,monotonic_cst=[[0,0,1]]", "c,b,a"),
        ("sklearn.tree.DecisionTreeRegressor:monotonic_cst=[[0,0,1]]", "c,b,a"),
    ],
)
def test_a_monotonic_constraint_indexes_the_users_features(model, features):
    """y falls with both numbers, so only the constraint can keep it from falling with a."""
    random = np.random.default_rng(0)
    table = pd.DataFrame({"c": random.choice(["n", "s"], 200), "a": random.random(200), "b": random.random(200)})
    table["y"] = -table.a - table.b
    cv(table, *HOLDOUT, "--model", model, "--save-model", "model", *(["--features", features] if features else []))
    new_rows = {"c": "n", "a": [0.1, 0.9, 0.1], "b": [0.1, 0.1, 0.9]}
    reference, high_a, high_b = predicted("model", new_rows, "--trust").prediction
    assert high_a >= reference > high_b + 0.15


@pytest.mark.slow
def test_a_monotonic_constraint_is_on_the_positive_class_and_not_on_a_category():
    table = pd.DataFrame({"c": ["n", "s"] * 50, "x": range(100), "y": ["ok"] * 50 + ["bad"] * 50})
    model = "boosting:n_estimators=30,monotone_constraints=[[0,1]]"
    assert cv(table, *HOLDOUT, "--model", model, "--positive", "bad").result["pooled_auc"] > 0.95
    assert cv(table, *HOLDOUT, "--model", model, "--positive", "ok").result["pooled_auc"] < 0.7
    message = cv_failure(table, "--model", "boosting:monotone_constraints=[[1,0]]", status=(1, 2))
    assert "is 1 for 'c', a category" in message


def test_interaction_constraints_take_names():
    random = np.random.default_rng(0)
    table = pd.DataFrame(random.choice([-1, 1], (300, 3)), columns=["z", "a", "b"]).assign(y=lambda t: 2 * t.z * t.a)
    models = [
        f"boosting:n_estimators=60,interaction_constraints=[{groups}]" for groups in ("[[z,a],[b]]", "[[0],[1,2]]")
    ]
    together, apart = cv(table, *HOLDOUT, "--task", "regression", "--model", models[0], "--model", models[1])[
        "result"
    ].pooled_rmse
    assert together < 0.5 < 1.8 < apart


@pytest.mark.slow
@pytest.mark.parametrize("model", ["boosting:n_estimators=10", "sklearn.tree.DecisionTreeRegressor:max_depth=2"])
def test_a_fit_does_not_depend_on_the_other_models(model):
    table = oracle.with_counts(oracle.random_table(0, rows=200, numbers=2, categories=0))
    options = [*FOLDS, "--exposure", "years", "--model", model]
    alone = cv(table, *options).result["pooled_rmse"]
    assert cv(table, *options, "--model", "tweedie:power=1.9").result["pooled_rmse"] == pytest.approx(alone, rel=1e-12)
    assert cv(table, *options, "--score", "tweedie_deviance").result["pooled_rmse"] != pytest.approx(alone)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tuned", "other"),
    [
        ("ridge:alpha=auto", "gamma:alpha=[0.01,1]"),
        ("tweedie:power=1.9,alpha=auto", "tweedie:power=1.1,alpha=[0.01,1]"),
        ("sklearn.linear_model.Ridge:alpha=[1,30,100]", "poisson:select=forward"),
        ("logistic:C=auto,threshold=auto", "sklearn.svm.LinearSVC:C=[0.001,1]"),
    ],
)
def test_tuning_does_not_depend_on_the_other_models(tuned, other):
    table = oracle.random_table(0, rows=90, numbers=4, categories=0).assign(y=lambda t: np.exp((t.y - 50) / 2))
    table = oracle.with_classes(table, 2) if "logistic" in tuned else table
    options = {"target": "y", "schemes": "kfold:k=2", "inner": "kfold:k=2"}
    together = arcform.cross_validate(table, models=[other, tuned], report="report.html", **options)
    for model in (tuned, other):
        alone = arcform.cross_validate(table, models=model, **options)
        for name in ("tuning", "errors"):
            found = together[name].df().query("model == @model").reset_index(drop=True)
            pd.testing.assert_frame_equal(found, alone[name].df(), rtol=1e-6)
        if model == together.model.contents["model"]:
            assert together.model.contents["settings"] == pytest.approx(alone.model.contents["settings"])


def test_a_forest_beyond_the_memory_limit_is_refused_before_any_fit():
    table = make_level_table(40_000, 1900)
    message = cv_failure(table, *FOLDS, "--model", "forest", "--memory-limit", "200MB")
    assert "forest needs about" in message and "most_rows" in message and "--memory-limit" in message


@pytest.mark.slow
def test_a_forest_keeps_many_indicators_sparse():
    """As a dense matrix its training rows would take 435 MiB."""
    table = make_level_table(80_000, 1900).assign(x=lambda t: t.y)
    model = "forest:n_estimators=2,max_depth=4,most_rows=1000"
    result = cv(table, *HOLDOUT, "--model", model, "--memory-limit", "200MB").result
    assert result["pooled_r2"] > 0.99


@pytest.mark.slow
def test_boosting_takes_more_levels_than_a_linear_model():
    table = make_level_table(26_000, 2600).assign(g=lambda t: t.g.str[1:].astype(int))
    model = "boosting:n_estimators=30,learning_rate=0.5"
    assert cv(table, *HOLDOUT, "--categorical", "g", "--model", model).result["pooled_r2"] > 0.9
    assert "the limit is 2,500" in cv_failure(table, "--categorical", "g", "--model", "ridge")


def count_days(frame):
    return (pd.to_datetime(frame["day"]) - pd.Timestamp("2024-01-01")).dt.days.to_frame()


@pytest.mark.slow
@pytest.mark.parametrize("other_models", [[], ["ridge"]])
def test_an_estimator_without_preparation_gets_dates_and_text(other_models):
    """The target is a line in the day and one word, and the table's only ordinary feature is noise."""
    days, random = np.arange(60), np.random.default_rng(0)
    words = random.choice(["good", "bad"], 60)
    table = pd.DataFrame({"id": days, "day": pd.date_range("2024-01-01", periods=60).strftime("%Y-%m-%d")})
    table = table.assign(review=[f"{word} {day}" for word, day in zip(words, days, strict=True)], x=random.random(60))
    table.assign(y=3 * days + 50 * (words == "good")).to_csv("data.csv", index=False)
    columns = [(FunctionTransformer(count_days), ["day"]), (CountVectorizer(vocabulary=["good"]), "review")]
    pipeline = make_pipeline(make_column_transformer(*columns, sparse_threshold=0), LinearRegression())
    models = [(pipeline, {"prepare": False}), *other_models]
    outcome = arcform.cross_validate("data.csv", target="y", models=models, schemes="kfold:k=2", test="data.csv")
    assert outcome.result.df().query("model != 'ridge'").pooled_rmse.tolist() == pytest.approx([0, 0], abs=1e-9)
    assert [feature["name"] for feature in outcome.model.contents["features"]] == ["day", "review", "x"]


@pytest.mark.parametrize("requests_weights", [False, True])
def test_weights_reach_a_pipeline_with_metadata_routing_on(requests_weights):
    table = oracle.random_table(0, rows=60, numbers=2, categories=0).fillna(0).assign(w=[1, 9] * 30)
    x, (train, test) = table[["x0", "x1"]], (np.arange(30, 60), np.arange(30))
    scaler = StandardScaler().fit(x.iloc[train], sample_weight=None if requests_weights else table.w[train])
    ridge = Ridge(50).fit(scaler.transform(x.iloc[train]), table.y[train], table.w[train])
    with sklearn.config_context(enable_metadata_routing=True):
        steps = [StandardScaler(), Ridge(50)]
        if requests_weights:
            steps = [steps[0].set_fit_request(sample_weight=False), steps[1].set_fit_request(sample_weight=True)]
        model = (make_pipeline(*steps), {"prepare": False})
        outcome = arcform.cross_validate(table, target="y", weight="w", models=model, schemes="kfold:k=2,shuffle=false")
    assert_allclose(outcome.errors.df().prediction[test], ridge.predict(scaler.transform(x.iloc[test])))

from fractions import Fraction

import numpy as np
import oracle
import pandas as pd
import pytest
from helpers import cv, cv_out, line
from numpy.testing import assert_allclose
from sklearn import metrics
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import LinearRegression, Ridge

MODELS = {"linear": LinearRegression(tol=1e-10), "ridge:alpha=3": Ridge(alpha=3), "mean": DummyRegressor()}
METRICS = {
    "rmse": metrics.root_mean_squared_error,
    "mse": metrics.mean_squared_error,
    "mae": metrics.mean_absolute_error,
    "mape": metrics.mean_absolute_percentage_error,
    "r2": metrics.r2_score,
}
SCHEMES = ["kfold:k=4", "kfold:k=19", "modulo:k=3", "holdout:repeats=3", "bootstrap:samples=3"]
FIRST_FOLD = ("--scheme", "kfold:k=4,shuffle=false")


def check_predictions(table, run, label, model):
    expected = oracle.predictions(table, model, run.pairs())
    assert_allclose(run["errors"].query("model == @label").prediction, np.concatenate(expected), rtol=1e-9)
    return expected


@pytest.mark.parametrize("seed", range(5))
def test_predictions_and_scores_match_scikit_learn(seed):
    table = oracle.random_table(seed)
    run = cv_out(table, "--scheme", SCHEMES[seed % 5], *(f"--model={label}" for label in MODELS))
    actual = [table.y.iloc[test] for _, test in run.pairs()]
    for (label, model), row in zip(MODELS.items(), run.tables["result"], strict=True):
        expected = check_predictions(table, run, label, model)
        for name, metric in METRICS.items():
            each = [metric(*pair) for pair in zip(actual, expected, strict=True)]
            pooled = metric(np.concatenate(actual), np.concatenate(expected))
            got = [row[f"{how}_{name}"] for how in ("pooled", "mean", "sd")]
            assert_allclose(got, [pooled, np.mean(each), np.std(each, ddof=1)], rtol=1e-9)
        assert row["baseline_rmse"] == pytest.approx(run.tables["result"][-1]["pooled_rmse"], rel=1e-12)


@pytest.mark.parametrize(("rows", "label"), [(300, "ridge:alpha=3"), (30, "linear")])
def test_wide_tables_match_scikit_learn(rows, label):
    table = oracle.random_table(1, rows=rows, numbers=45, categories=2)
    check_predictions(table, cv_out(table, "--scheme", "kfold:k=3", "--model", label), label, MODELS[label])


@pytest.mark.slow
@pytest.mark.parametrize("model", ["linear", "ridge", "linear:degree=3"])
@pytest.mark.parametrize("column", ["x0", "y"])
def test_a_huge_outlier_in_a_test_row_leaves_that_fit_alone(model, column):
    table = oracle.random_table(3, rows=80, numbers=3, categories=1)
    before = cv_out(table, *FIRST_FOLD, "--model", model).estimates(0)
    table.loc[2, column] = 1e13
    assert cv_out(table, *FIRST_FOLD, "--model", model).estimates(0) == pytest.approx(before, rel=1e-10)


def test_a_gap_takes_the_training_mean():
    table = {"x": [1000, 1, 2, 3, None], "y": [0.0, 10, 20, 30, 20], "fold": [0, 1, 1, 1, 1]}
    fit = cv_out(table, "--scheme", "column:name=fold").estimates(0)
    assert fit == pytest.approx({"(intercept)": 0, "x": 10}, abs=1e-12)  # exact only if the gap became 2


def test_a_large_offset_costs_no_digits():
    table = oracle.random_table(5, numbers=1, categories=0).round({"x0": 0}).assign(x0=lambda t: t.index % 17.0)
    table.loc[::5, "x0"] = np.nan
    plain = cv(table).result["pooled_rmse"]
    assert cv(table.assign(x0=table.x0 + 1e9)).result["pooled_rmse"] == pytest.approx(plain, rel=1e-8)


@pytest.mark.slow
def test_redundant_and_constant_columns_change_no_prediction():
    table = oracle.random_table(2, numbers=2, categories=1).dropna().reset_index(drop=True)
    padded = table.assign(twice=2 * table.x0 + 1, constant=0.1, word="same", empty=np.nan)
    run = cv_out(padded)
    assert_allclose(run["errors"].prediction, cv_out(table)["errors"].prediction, rtol=1e-9)
    assert "twice" in run.notes["redundant_feature"]


def test_fits_are_in_the_units_of_the_data():
    x = np.arange(20.0)
    table = {"x": x, "on": x % 2 == 0, "y": 5 - 2 * x + 0.5 * x**2 + 0.25 * x**3 + 8 * (x % 2 == 0)}
    fit = cv_out(table, "--model", "linear:degree=3").estimates(0)
    assert fit == pytest.approx({"(intercept)": 9, "x": -2, "x^2": 0.5, "x^3": 0.25, "on=false": -4, "on=true": 4})


def exact_polynomial(x, y, degree):
    rows = [
        [
            *(sum(v ** (i + j) for v in x) for j in range(degree + 1)),
            sum(v**i * t for v, t in zip(x, y, strict=True)),
        ]
        for i in range(degree + 1)
    ]
    for at in range(degree + 1):
        pivot = [value / rows[at][at] for value in rows[at]]
        rows = [
            pivot if i == at else [a - row[at] * b for a, b in zip(row, pivot, strict=True)]
            for i, row in enumerate(rows)
        ]
    return [row[-1] for row in rows]


def test_degree_ten_matches_exact_arithmetic():
    random = np.random.default_rng(0)
    table = pd.DataFrame({"x": random.uniform(-9, -3, 60).round(3), "y": random.normal(5, 1, 60).round(3)})
    errors = cv_out(table, *FIRST_FOLD, "--model", "linear:degree=10")["errors"].query("split == 0")
    x, y = ([Fraction(value) for value in table[name]] for name in "xy")
    estimates = exact_polynomial(x[15:], y[15:], 10)
    expected = [float(sum(b * v**power for power, b in enumerate(estimates))) for v in x[:15]]
    assert_allclose(errors.prediction, expected, rtol=1e-10)


@pytest.mark.slow
def test_a_model_can_have_features_of_its_own():
    table = oracle.random_table(4, numbers=3, categories=1)
    both = cv(table, "--model", "ridge", "--model", "ridge:features=[x1,c0]").tables["result"]
    alone = [cv(table, "--model", "ridge", *flags).result for flags in ([], ["--features", "x1,c0"])]
    assert [row["pooled_rmse"] for row in both] == pytest.approx([row["pooled_rmse"] for row in alone])


def test_pooling_weighs_rows_and_the_mean_weighs_splits():
    table = {"fold": [0] + [1] * 9, "x": [10.0, *range(9)], "y": [20.0, *range(9)]}
    run = cv_out(table, "--scheme", "column:name=fold")
    lone, nine = run["per_split"].mae
    assert (lone, nine) == pytest.approx((10, 16))
    assert (run.result["pooled_mae"], run.result["mean_mae"]) == pytest.approx((15.4, 13))


def test_an_undefined_score_is_null_with_a_note():
    run = cv(line(6).assign(y=[0.0, 1, 3, 2, 5, 4]), "--scheme", "kfold:k=6")
    assert (run.result["mean_r2"], run.result["pooled_mape"]) == (None, None)
    assert run.result["pooled_r2"] > 0
    assert "R² is defined in 0 of 6 splits" in run.notes["undefined_score"]

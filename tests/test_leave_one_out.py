import numpy as np
import oracle
import pandas as pd
import pytest
from helpers import cv, cv_out, line
from numpy.testing import assert_allclose
from sklearn.feature_selection import SelectKBest, f_regression
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.metrics import r2_score
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

MODELS = ["linear", "ridge:alpha=0.01", "ridge:alpha=30", "mean", "ridge:features=[x0]"]


def complete_table(seed, rows):
    table = oracle.random_table(seed, rows=rows, numbers=3, categories=1)
    return table.fillna({"c0": "gap"}).fillna(table.mean(numeric_only=True))


@pytest.mark.slow
@pytest.mark.parametrize("gaps", [False, True])
@pytest.mark.parametrize(("label", "model"), [("linear", LinearRegression(tol=1e-10)), ("ridge", Ridge())])
def test_predictions_match_scikit_learn(gaps, label, model):
    table = complete_table(0, 30).assign(x1=lambda t: t.x1.mask(gaps & (t.index % 5 == 0)))
    run = cv_out(table, "--scheme", "loo", "--model", label)
    assert run.tested() == [[row] for row in range(30)]
    assert_allclose(run["errors"].prediction, np.concatenate(oracle.predictions(table, model, run.pairs())), rtol=1e-9)


@pytest.mark.slow
@pytest.mark.parametrize("models", [MODELS[:2], MODELS[2:], ["linear:degree=2"]])
def test_the_shortcut_equals_a_fit_for_each_row(models):
    table = complete_table(1, 500).assign(w=np.arange(500) % 3 + 0.5)
    table.loc[7, "c0"] = "once"
    options = ["--weight", "w", *(f"--model={model}" for model in models)]
    quick, slow = (cv_out(table, "--scheme", f"{scheme},label=s", *options) for scheme in ("loo:", "modulo:k=500"))
    assert_allclose(quick["errors"].prediction, slow["errors"].prediction, rtol=1e-9)
    pd.testing.assert_frame_equal(quick["fits"], slow["fits"], rtol=1e-6, atol=1e-9)
    pd.testing.assert_frame_equal(quick["splits"], slow["splits"])
    assert_allclose(*(run["result"][["train_rmse", "baseline_rmse"]] for run in (quick, slow)), rtol=1e-7)
    assert quick.notes == slow.notes


@pytest.mark.slow
@pytest.mark.parametrize("column", ["x0", "y"])
def test_a_huge_outlier_does_not_reach_its_own_fit(column):
    table = complete_table(2, 60)
    before = cv_out(table, "--scheme", "loo").estimates(5)
    table.loc[5, column] = 1e13
    assert cv_out(table, "--scheme", "loo").estimates(5) == pytest.approx(before, rel=1e-9)


def test_r2_is_undefined_for_each_split_and_given_pooled():
    run = cv(line(6), "--scheme", "loo")
    assert run.result["mean_r2"] is None and 0 < run.result["pooled_r2"] < 1
    assert "R² is defined in 0 of 6 splits for linear, because" in run.notes["undefined_score"]


def test_more_rows_than_the_limit_on_splits():
    table = line(120_000)
    centred = table.x - table.x.mean()
    leverage = 1 / len(table) + centred**2 / (centred**2).sum()
    residual = table.y - np.polyval(np.polyfit(table.x, table.y, 1), table.x)
    assert cv(table, "--scheme", "loo").result["pooled_mse"] == pytest.approx(
        ((residual / (1 - leverage)) ** 2).mean(), rel=1e-9
    )


@pytest.mark.parametrize("model", ["linear:select=filter,keep=5", "ridge:select=filter,keep=5"])
def test_a_filter_selects_without_the_row_left_out(model):
    table = pd.DataFrame(np.random.default_rng(1).normal(size=(40, 201))).add_prefix("x").rename(columns={"x0": "y"})
    twin = make_pipeline(SelectKBest(f_regression, k=5), LinearRegression() if model[0] == "l" else Ridge())
    predicted = cross_val_predict(make_pipeline(StandardScaler(), twin), table.drop(columns="y"), table.y, cv=40)
    assert cv(table, "--scheme", "loo", "--model", model).result["pooled_r2"] == pytest.approx(
        r2_score(table.y, predicted)
    )

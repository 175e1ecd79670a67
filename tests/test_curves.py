"""splines, interactions and log_target."""

import json
from pathlib import Path

import numpy as np
import oracle
import pandas as pd
import pytest
from helpers import ROOT, by_printed_sql, cv, cv_failure, cv_out, failure, predicted
from numpy.testing import assert_allclose
from sklearn.compose import TransformedTargetRegressor
from sklearn.linear_model import Lasso, LinearRegression, LogisticRegression, PoissonRegressor, Ridge
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import KFold

FOLDS = ["--scheme", "kfold:k=3"]
MODELS = [
    ("ridge:alpha=0.3", Ridge(0.3)),
    ("poisson:alpha=0.01", PoissonRegressor(alpha=0.01, solver="newton-cholesky", tol=1e-12)),
    ("logistic:C=2", LogisticRegression(alpha=0.5, solver="newton-cholesky", tol=1e-12)),
]
PRODUCTS = [("x0", "x1"), ("c0", "x1"), ("c0", "c1"), ("x0", "x0")]


def of_logs(model):
    return TransformedTargetRegressor(model, func=np.log, inverse_func=np.exp)


def bent(seed):
    """With a number of few values, and one that is mostly 0, so that knots coincide."""
    table = oracle.random_table(seed, rows=150, numbers=3, categories=2)
    spike = np.random.default_rng(seed).normal(size=150) * (table.index % 5 == 0)
    return table.assign(few=table.index % 4, spike=abs(spike) if seed % 2 else spike, y=table.y + spike**2)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_curves_match_scikit_learn_in_numpy_in_sql_and_when_saved(seed):
    (spec, model), knots = MODELS[seed % 3], [2, 4, 7, 5, 0, 9][seed]
    classes, products = (2 + seed % 2) * (seed % 3 == 2), PRODUCTS[: seed % 5]
    table = oracle.with_classes(bent(seed), classes) if classes else bent(seed)
    spec += f",splines={knots}" + (f",interactions=[{','.join(map('*'.join, products))}]" if products else "")
    method, shown = ("predict_proba", "^p_") if classes else ("predict", "^prediction")

    def assert_matches(found, pairs):
        expected = oracle.curved_predictions(table, model, pairs, method, knots=knots, products=products)
        assert_allclose(found.filter(regex=shown).squeeze(), expected, rtol=1e-6, atol=1e-7)

    for options in (["--save-model", "m.json"], ["--score", "brier" if classes else "mae"]):
        run = cv_out(table, *FOLDS, "--model", spec, *options)
        assert_matches(run["errors"], run.pairs())
    scored = predicted("m.json", table)
    assert_matches(scored, [(table.index, table.index)])
    assert list(by_printed_sql("m.json", table)) == (list if classes else pytest.approx)(list(scored.prediction))


def test_a_weight_counts_as_copies_in_the_knots():
    table = bent(1).assign(w=lambda t: t.index % 4)
    run = cv_out(table, *FOLDS, "--model", "ridge:splines=5", "--weight", "w")
    pairs = [(np.repeat(train, table.w[train]), test) for train, test in run.pairs()]
    assert_allclose(
        run["errors"].prediction, oracle.curved_predictions(table.drop(columns="w"), Ridge(), pairs, knots=5)
    )


def test_a_curve_is_level_beyond_its_training_rows():
    x = np.linspace(0, 3, 50)
    cv(pd.DataFrame({"x": x + 1e9, "y": x**3}), "--model", "linear:splines=3", "--save-model", "m.json")
    scored = predicted("m.json", pd.DataFrame({"x": np.array([-50, 0, 2, 3, 50]) + 1e9}))
    assert_allclose(scored.prediction, [0, 0, 8, 27, 27], atol=1e-5)


def test_fits_shows_products_multiplied_out():
    a, b, c = np.random.default_rng(0).uniform(5, 9, (3, 40))
    table = pd.DataFrame({"a": a, "b*2": b, "c": c, "y": 1 + 2 * a + 3 * b + 4 * a * b})
    found = cv_out(table, *FOLDS, "--model", "linear:interactions=true").estimates(0)
    expected = {"(intercept)": 1, "a": 2, "b*2": 3, "c": 0, "a*b*2": 4, "a*c": 0, "b*2*c": 0}
    assert found == pytest.approx(expected, abs=1e-7)
    assert cv(table, *FOLDS, "--model", "linear:interactions=a*b*2").result["pooled_rmse"] < 1e-9


@pytest.mark.slow
def test_lists_of_curves_are_tuned_on_each_inner_splits_own_rows_in_the_targets_units():
    table = bent(3)
    spec = "ridge:splines=[0,4],interactions=[[x0*x1],false],log_target=[false,true]"
    run = cv_out(table, "--scheme", "holdout:repeats=1", "--inner", "kfold:k=2,shuffle=false", "--model", spec)
    rows = table.iloc[run.pairs()[0][0]]
    for settings, score in zip(map(json.loads, run["tuning"].settings), run["tuning"].score, strict=True):
        model = of_logs(Ridge()) if settings["log_target"] else Ridge()
        curves = {"knots": settings["splines"], "products": PRODUCTS[: bool(settings["interactions"])]}
        found = oracle.curved_predictions(rows, model, KFold(2).split(rows), **curves)
        assert score == pytest.approx(root_mean_squared_error(rows.y, found))
    assert len(run["tuning"]) == 8


@pytest.mark.parametrize(
    ("spec", "model"),
    [
        ("lasso:alpha=0.001", Lasso(0.001, tol=1e-13)),
        ("sklearn.linear_model.Ridge:alpha=1", Ridge()),
        (f"sql:path={ROOT}/steps/examples/models/line", LinearRegression()),
    ],
)
def test_any_regression_may_fit_the_logarithm(spec, model):
    table = oracle.random_table(1, numbers=1, categories=0).dropna().reset_index(drop=True)
    table["y"] = np.exp(table.y - 48)
    run = cv_out(table, *FOLDS, "--model", f"{spec},log_target=true", "--save-model", "m")
    assert_allclose(run["errors"].prediction, np.concatenate(oracle.predictions(table, of_logs(model), run.pairs())))
    (whole,) = oracle.predictions(table, of_logs(model), [(table.index, table.index)])
    assert_allclose(predicted("m", table, "--trust").prediction, whole)
    own = [(train, train) for train, _ in run.pairs()]
    trained = np.concatenate(oracle.predictions(table, of_logs(model), own))
    assert run.result["train_rmse"] == pytest.approx(
        root_mean_squared_error(table.y[np.concatenate(own, axis=1)[0]], trained)
    )


@pytest.mark.slow
def test_importance_and_the_report_see_a_curve():
    x, noise = np.random.default_rng(0).uniform(-1, 1, (2, 200))
    table = pd.DataFrame({"<x>": x, "noise": noise, "y": np.exp(x**2)})
    run = cv_out(table, *FOLDS, "--model", "gamma:splines=4", "--importance", "--report", "r.html")
    importance = run["importance"].set_index("feature").importance
    assert importance["<x>"] > 1000 * abs(importance["noise"])
    section = Path("r.html").read_text().partition("<h2>Curves</h2>")[2]
    assert section.index("&lt;x&gt;") < section.index(">noise<")
    assert "change in ln y" in section


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("linear:splines=1", "knots from 2 to 30"),
        ("linear:splines=4,degree=2", "Choose one"),
        ("linear:interactions=[x0*x9]", "has no column 'x9'"),
        ("linear:interactions=[x0]", "not a product of two features"),
        ("linear:interactions=[c0*c0]", "a category times itself"),
        ("linear:interactions=[x0*y]", "needs both columns as features"),
        ("poisson:log_target=true", "no setting 'log_target'"),
    ],
)
def test_a_bad_curve_is_refused(spec, message):
    assert message in cv_failure(bent(0), "--model", spec, status=(1, 2))


def test_too_many_products_are_refused():
    table = oracle.random_table(0, rows=20, numbers=900, categories=0)
    assert "over 20,000 model terms" in cv_failure(table, "--model", "ridge:interactions=true")


def test_a_saved_product_that_lacks_an_estimate_is_refused():
    cv(bent(0), *FOLDS, "--model", "ridge:interactions=[x0*c0]", "--save-model", "m.json")
    model = json.loads(Path("m.json").read_text())
    model["products"][0]["estimates"].pop()
    Path("m.json").write_text(json.dumps(model))
    assert "does not match its features" in failure("predict", "m.json", "--sql", status=2)

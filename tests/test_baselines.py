"""The baselines: each series' previous value, and the best constant decision."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from helpers import arcform as command
from helpers import cv, cv_failure, cv_out
from sklearn import metrics

import arcform

pytestmark = pytest.mark.slow


def make_panel(month_count=36):
    """Random walks at very different levels, shuffled, with some months missing and one city that starts late."""
    random = np.random.default_rng(0)
    table = pd.DataFrame([(city, month) for city in range(6) for month in range(month_count)], columns=["city", "t"])
    steps = pd.Series(random.normal(size=len(table)))
    table["y"] = 100 * (1 + table.city) + steps.groupby(table.city).cumsum()
    table["x"] = random.normal(size=len(table))
    table = table[(random.random(len(table)) > 0.1) & ((table.city > 0) | (table.t > 20))]
    return table.assign(city="c" + table.city.astype(str)).sample(frac=1, random_state=0).reset_index(drop=True)


def get_previous(table, keys="city", column="y"):
    return table.sort_values("t").groupby(keys)[column].shift().sort_index()


def compute_rmse(errors):
    return np.sqrt((errors.dropna() ** 2).mean())


@pytest.mark.parametrize("options", [[], ["--series", "city"], ["--features", "x"], ["--group", "city"]])
def test_the_previous_value_is_that_of_the_same_series(options):
    table = make_panel()
    run = cv_out(table.assign(code=table.city.str[1]), "--time", "t", *options)
    tested = run["errors"].id
    assert run.result["previous_rmse"] == pytest.approx(compute_rmse((table.y - get_previous(table))[tested]))
    model_errors = run["errors"].err[get_previous(table)[tested].notna().to_numpy()]
    assert f"rmse {compute_rmse(model_errors):.4g}, against" in run.notes["no_better_than_previous"]


def test_a_series_of_two_columns_must_be_named_and_the_saved_step_repeats_it():
    table = make_panel().assign(state=lambda t: t.city < "c3", shop=lambda t: t.city.str[1].astype(int) % 3)
    table = table.drop(columns="city")
    unknown = cv(table, "--time", "t")
    assert unknown.result["previous_rmse"] is None
    assert "--series" in unknown.notes["unknown_series"]
    run = cv_out(table, "--time", "t", "--series", "state,shop", "--save-step", "step.yaml")
    expected = compute_rmse((table.y - get_previous(table, ["state", "shop"]))[run["errors"].id])
    assert run.result["previous_rmse"] == pytest.approx(expected)
    assert f"{expected:.6g}" in command("run", "step.yaml").stdout
    assert "does not identify one series" in cv_failure(table, "--time", "t", "--series", "shop")
    assert "without --time" in cv_failure(table, "--series", "shop", status=2)


def test_the_previous_rate_is_scaled_by_the_exposure():
    table = make_panel().assign(years=lambda t: 1 + t.index % 4, y=lambda t: (t.y * t.years).round())
    run = cv_out(table, "--time", "t", "--exposure", "years", "--score", "rmse")
    expected = get_previous(table.assign(rate=table.y / table.years), column="rate") * table.years
    assert run.result["previous_rmse"] == pytest.approx(compute_rmse((table.y - expected)[run["errors"].id]))


def test_a_test_table_and_score_have_each_series_previous_value():
    table = make_panel()
    errors, is_late = table.y - get_previous(table), table.t >= 30
    outcome = arcform.cross_validate(table[~is_late], target="y", time="t", series="city", test=table[is_late])
    assert outcome.result.df().previous_rmse[1] == pytest.approx(compute_rmse(errors[is_late]))
    assert len(outcome.model.predict(table).df()) == len(table)
    for options in ({}, {"series": ["city"]}):
        scored = arcform.score(table, target="y", prediction="x", time="t", **options)
        assert scored.result.df().previous_rmse[0] == pytest.approx(compute_rmse(errors))


def make_churn(signal):
    random = np.random.default_rng(1)
    x = random.normal(size=400)
    is_positive = pd.Series(signal * x + random.normal(size=400)).rank() > 312  # 22% of the rows
    return pd.DataFrame({"x": x, "y": np.where(is_positive, "yes", "no")})


@pytest.mark.parametrize(
    ("options", "column", "expected"),
    [
        (["--cost", "fp=1,fn=5"], "baseline_cost", 0.78),
        (["--cost", "fp=1,fn=2"], "baseline_cost", 0.44),
        (["--score", "f1"], "baseline_f1", 2 * 0.22 / 1.22),
        (["--score", "precision"], "baseline_precision", 0.22),
        (["--metric", "paid=avg(err * if(y = 'yes', 5, 1))", "--score", "paid"], "baseline_paid", 0.78),
    ],
)
def test_the_baseline_is_the_best_constant_decision(options, column, expected):
    run = cv(make_churn(0), "--model", "logistic:threshold=0.3", "--scheme", "kfold:k=4", *options)
    assert (run.result[column], run.result["baseline_accuracy"]) == pytest.approx((expected, 0.78))
    assert f"against {expected:.4g} for always predicting one class" in run.notes["no_better_than_baseline"]


def test_the_constant_decision_is_chosen_from_the_training_rows():
    table = pd.DataFrame({"x": range(40), "y": ["yes"] + ["no"] * 19 + ["yes", "no"] * 10})
    scheme = ["--scheme", "holdout:test=0.5,shuffle=false", "--stratify", "none"]
    run = cv(table, "--cost", "fp=1,fn=5", "--model", "mean", *scheme)
    assert run.result["baseline_cost"] == pytest.approx(5 * 10 / 20)


def test_with_costs_the_default_model_tunes_its_threshold_and_a_named_one_is_noted():
    table, options = make_churn(1), ["--cost", "fp=1,fn=5", "--scheme", "kfold:k=4"]
    default = cv_out(table, *options, "--report", "report.html")
    errors = default["errors"]
    (_, false_positives), (false_negatives, _) = metrics.confusion_matrix(errors.y, errors.prediction)
    assert default.result["pooled_cost"] == pytest.approx((false_positives + 5 * false_negatives) / 400)
    assert errors.p_yes[errors.prediction == "yes"].min() < 0.3
    assert '<h3>Baseline cost</h3><p class="figure">0.78</p>' in Path("report.html").read_text()
    named = cv(table, *options, "--model", "logistic")
    assert named.result["pooled_cost"] > default.result["pooled_cost"]
    assert "about 0.17" in named.notes["untuned_threshold"]
    assert "untuned_threshold" not in default.notes
    assert "--cost is for two classes" in cv_failure(table.assign(y=table.x * 2), *options)


def test_with_costs_every_automatic_model_tunes_its_threshold():
    options = ["--cost", "fp=1,fn=5", "--scheme", "holdout:repeats=1", "--inner", "kfold:k=2", "--model", "auto"]
    run = cv(make_churn(1), *options)
    chosen = run["tuning"].query("chosen")
    assert set(chosen.model) == set(run["result"].model)
    assert chosen.candidate.str.contains("threshold=0").all()

"""--score, thresholds and costs: what ranks, tunes and is saved."""

import json
from pathlib import Path

import numpy as np
import oracle
import pandas as pd
import pytest
from helpers import arcform, cv, cv_failure, cv_out, line, write
from numpy.testing import assert_allclose
from sklearn import metrics
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold
from sklearn.svm import LinearSVC

from arcform.cv.own_code import estimators

UNSHUFFLED = ["--scheme", "kfold:k=3,shuffle=false", "--inner", "kfold:k=3,shuffle=false", "--stratify", "none"]


def rare_events(rows=1500):
    random = np.random.default_rng(0)
    table = pd.DataFrame(random.normal(size=(rows, 2)), columns=["risk", "noise"])
    return table.assign(y=(0.9 * table.risk + random.logistic(size=rows) > 3.1).astype(int))


def logistic(**settings):
    return LogisticRegression(solver="newton-cholesky", tol=1e-12, **settings)


def test_a_rare_event_is_judged_by_log_loss_and_its_class_is_shown():
    run = cv(rare_events(), "--model", "mean", "--model", "logistic", "--save-model", "m.json", "--importance")
    assert json.loads(Path("m.json").read_text())["model"] == "logistic"
    assert (run.result["headline"], set(run["comparison"].metric)) == ("log_loss", {"log_loss"})
    assert run["comparison"].difference[1] == pytest.approx(-run["result"].pooled_log_loss.diff()[1])
    assert run.result["baseline_log_loss"] == pytest.approx(run.result["pooled_log_loss"])
    importance = run["importance"].set_index("feature").importance
    assert importance.risk > 0.02 > abs(importance.noise)
    rare = run["rare_classes"].iloc[1]
    assert (rare["class"], rare.average_precision) == ("1", pytest.approx(run["result"].mean_average_precision[1]))


def test_a_rare_class_that_is_not_the_positive_one_is_scored_and_noted():
    run = cv_out(rare_events().replace({"y": {1: "fraud", 0: "ok"}}), "--scheme", "holdout:repeats=1")
    assert "--positive fraud" in run.notes["positive_is_majority"]
    expected = metrics.average_precision_score(run["errors"].y == "fraud", run["errors"].p_fraud)
    assert run["rare_classes"].average_precision.tolist() == pytest.approx([expected])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "loss"),
    [
        ("--model logistic:threshold=auto", lambda y, said, w: -metrics.f1_score(y, said, sample_weight=w)),
        (
            "--model sklearn.linear_model.LogisticRegression:tol=1e-12,threshold=auto --cost fp=1,fn=8",
            lambda y, said, w: w @ (said & ~y) + 8 * w @ (y & ~said),
        ),
        (
            "--model logistic:threshold=auto --score gain:max --metric gain=sum((prediction::INT)*(y::INT*9-1)*w)",
            lambda y, said, w: -w @ (said * (9 * y - 1)),
        ),
    ],
)
def test_a_tuned_threshold_is_that_of_a_plain_double_loop(options, loss):
    table = rare_events(900).assign(w=lambda t: t.index % 3 + 1)
    run = cv_out(table, *UNSHUFFLED, *options.split(), "--weight", "w", "--save-model", "m")
    y, w, features = table.y.to_numpy() == 1, table.w.to_numpy(), table.drop(columns="w")

    def chances(train, test):
        return oracle.predictions(features, logistic(), [(np.repeat(train, w[train]), test)], "predict_proba")[0][:, 1]

    def best_threshold(rows):
        held_out = np.concatenate([chances(rows[a], rows[b]) for a, b in KFold(3).split(rows)])
        return min(np.arange(50, 0, -1) / 100, key=lambda each: round(loss(y[rows], held_out >= each, w[rows]), 12))

    expected = [chances(train, test) >= best_threshold(train) for train, test in KFold(3).split(y)]
    assert run["errors"].prediction.tolist() == np.concatenate(expected).tolist()
    arcform("predict", "m", "data.parquet", "--out", "p.parquet", "--trust")
    every = np.arange(len(y))
    assert ((pd.read_parquet("p.parquet").prediction == "1") == (chances(every, every) >= best_threshold(every))).all()


def test_balanced_classes_weigh_the_fit_and_not_the_scores():
    table = oracle.with_classes(oracle.random_table(4, rows=200), 3)
    run = cv_out(table, "--scheme", "bootstrap:samples=2", "--model", "logistic:class_weight=balanced")
    expected = np.concatenate(
        oracle.predictions(table, logistic(class_weight="balanced"), run.pairs(), "predict_proba")
    )
    assert_allclose(run["errors"].filter(like="p_"), expected, atol=1e-7)
    assert run.result["pooled_log_loss"] == pytest.approx(metrics.log_loss(run["errors"].y, expected))


@pytest.mark.slow
def test_a_model_without_probabilities_changes_the_default_and_otherwise_ranks_last():
    table, models = rare_events(300), ["--model", "sklearn.svm.LinearSVC:C=[0.001,1]", "--model", "mean", *UNSHUFFLED]
    assert cv(table, *models).result["headline"] == "balanced_accuracy"
    run = cv(table, *models, "--score", "auc")
    train = np.arange(100, 300)
    pairs = [(train[a], train[b]) for a, b in KFold(3).split(train)]
    scores = oracle.predictions(table, LinearSVC(C=0.001), pairs, "decision_function")
    aucs = [metrics.roc_auc_score(table.y[test], each) for (_, test), each in zip(pairs, scores, strict=True)]
    assert run["tuning"].score[0] == pytest.approx(np.mean(aucs))
    ranked = cv(table, "--model", "sklearn.svm.LinearSVC", "--model", "mean", "--score", "log_loss")["comparison"]
    assert ranked.model.tolist() == ["mean", "sklearn.svm.LinearSVC"]


def test_scores_tied_in_theory_are_tied_in_auc():
    """Both levels have the same rate, and every fold the same shares."""
    table = pd.DataFrame({"kind": list("aabb" * 30), "y": [0, 1] * 60, "fold": np.arange(120) // 12, "w": 0.1})
    run = cv(table, "--scheme", "column:name=fold", "--weight", "w", "--model", "logistic", "--model", "mean")
    assert_allclose(run["result"][["pooled_auc", "mean_auc", "pooled_average_precision"]], 0.5, atol=1e-12)


@pytest.mark.slow
def test_a_total_of_ones_own_gets_an_interval_of_its_size_and_a_maximum_none():
    own = ["--metric", "total=sum(abs(err))", "--metric", "worst=max(abs(err))"]
    total, mean = (cv(line(200), *own, "--score", name).result for name in ("total", "mae"))
    assert (total["low"], total["high"]) == pytest.approx((200 * mean["low"], 200 * mean["high"]))
    assert cv(line(200), *own, "--score", "worst").result["low"] is None


def test_a_threshold_of_the_models_own_stays_its_own():
    write("own/fit.sql", "SELECT 1")
    write("own/predict.sql", "SELECT id, (risk > $threshold)::INTEGER AS prediction FROM test")
    run = cv_out(table := rare_events(100), "--model", "sql:path=own,threshold=1.5", "--scheme", "kfold:k=2")
    assert run["errors"].sort_values("id").prediction.tolist() == (table.risk > 1.5).tolist()


@pytest.mark.parametrize(
    ("classes", "options", "message"),
    [
        (3, "--model logistic:threshold=0.2", "a threshold is for two classes, and 'y' has 3"),
        (0, "--cost fp=1,fn=2", "--cost is for two classes"),
        (0, "--score auc", "--score auc is no metric of a regression. Choose from: rmse"),
        (2, "--score acuracy", "Did you mean 'accuracy'?"),
        (2, "--score cost", "--cost fp=1,fn=10"),
        (2, "--score f1:max", "only a --metric of your own"),
        (2, "--cost fp=1", "as in fp=1,fn=10"),
        (2, "--model logistic:threshold=1", "between 0 and 1"),
        (2, "--model sklearn.svm.SVC:threshold=auto", "needs probabilities"),
        (2, "--metric m=avg(nothing)", "--metric takes an aggregate"),
        (2, "--by nothing", "--by: data.parquet has no column"),
        (2, "--test lacking.csv", "lacking.csv lacks columns that --test needs: x"),
        (2, "--test other.csv", "row 2 of other.csv has the class 'k9'"),
    ],
)
def test_a_bad_setting_is_refused_by_name_before_any_fit(classes, options, message, monkeypatch):
    monkeypatch.setattr(estimators, "run_fits", lambda *_: pytest.fail("it was fitted"))
    write("lacking.csv", "y,z\nk0,1\n")
    write("other.csv", "y,x\nk0,1\nk9,2\n")
    table = oracle.with_classes(line(30), classes) if classes else line(30)
    table.to_parquet("data.parquet")
    model = "sklearn.dummy.Dummy" + ("Classifier" if classes else "Regressor")
    done = arcform("cv", "data.parquet", "--target", "y", "--model", model, *options.split(), status=(1, 2))
    assert message in " ".join(done.stderr.split())


@pytest.mark.parametrize("gate", [("--expect", "pooled_rmse < 0"), ("--fail-on", "missing_target")])
def test_a_run_that_fails_only_a_gate_still_shows_why(gate):
    line(30).assign(y=lambda t: t.y.mask(t.index == 0)).to_parquet("data.parquet")
    shown = arcform("cv", "data.parquet", "--target", "y", *gate, "--save-model", "m.json", status=1).stdout
    assert "scores" in shown and "had no y" in shown and not Path("m.json").exists()


def test_a_model_that_blows_up_in_one_split_is_unstable():
    table = line(300).assign(z=np.random.default_rng(1).normal(size=300))
    table.loc[17, "z"] = 400
    run = cv(table, "--model", "linear:features=[x]", "--model", "linear:degree=3", "--scheme", "modulo")
    assert run["comparison"].conclusion.tolist() == ["best", "unstable"]
    assert "split 7" in run.notes["unstable_split"] and "id 17" in run.notes["unstable_split"]


@pytest.mark.parametrize(("memory", "is_noted"), [(1, True), (0.2, False)])
def test_a_price_from_its_lag_is_no_better_than_the_previous_value(memory, is_noted):
    prices = [0.0]
    for shock in np.random.default_rng(0).normal(size=600):
        prices.append(memory * prices[-1] + shock)
    table = pd.DataFrame({"day": range(600), "lag": prices[:-1], "y": prices[1:]})
    run = cv(table, "--time", "day", "--model", "linear", "--model", "mean")
    assert run.result["previous_rmse"] == pytest.approx(np.sqrt(np.mean(np.diff(prices)[100:] ** 2)))
    assert ("no_better_than_previous" in run.notes) == is_noted
    assert run["comparison"].p_value.notna()[1] and "time" in run.result["interval_method"]


def test_tuning_by_what_no_candidate_has_is_refused():
    message = cv_failure(rare_events(300), "--model", "logistic:C=[1e-5,1e-4]", "--score", "precision")
    assert "cannot be tuned by precision" in message

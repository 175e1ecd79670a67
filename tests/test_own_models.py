import json
import subprocess
import sys

import numpy as np
import oracle
import pytest
from helpers import COMMAND, PENGUINS, ROOT, cv, cv_failure, cv_out, line, saved, write
from numpy.testing import assert_allclose
from sklearn.ensemble import RandomForestClassifier
from sklearn.neighbors import KNeighborsRegressor

from arcform.cv.own_code import estimator_workers

EXAMPLES = ROOT / "steps/examples/models"


def sql_model(fit, predict):
    write("mine/fit.sql", fit)
    write("mine/predict.sql", predict)
    return "--scheme", "modulo:k=3", "--model", "sql:path=mine"


@pytest.mark.slow
def test_the_line_example_equals_linear_and_the_neighbours_example_equals_scikit_learn():
    table = oracle.random_table(0, numbers=3, categories=0).rename(columns={"x0": "id"}).dropna().reset_index(drop=True)
    options = ["--scheme", "bootstrap:samples=3", "--features", "id"]
    ours, built_in = cv(table, *options, "--model", f"sql:path={EXAMPLES}/line", "--model", "linear").tables["result"]
    assert [ours[name] for name in ("pooled_rmse", "train_rmse")] == pytest.approx(
        [built_in["pooled_rmse"], built_in["train_rmse"]]
    )
    run = cv_out(
        table, "--scheme", "kfold:k=3", "--features", "id,x1,x2", "--model", f"sql:path={EXAMPLES}/neighbours,k=4"
    )
    assert_allclose(
        run["errors"].prediction, np.concatenate(oracle.predictions(table, KNeighborsRegressor(4), run.pairs()))
    )


@pytest.mark.slow
def test_fit_sees_no_test_rows_and_predict_sees_no_target():
    message = cv_failure(line(9), *sql_model("FROM test", "SELECT 1"))
    assert "mine/fit.sql:1: sql:path=mine in split 0 of modulo:k=3" in message and "test does not exist" in message
    assert 'column "y" not found' in cv_failure(line(9), *sql_model("", "SELECT id, y AS prediction FROM test"))
    run = cv_out(
        line(9),
        *sql_model(
            "CREATE TEMP TABLE terms AS SELECT sum(x) AS s FROM train", "SELECT id, s AS prediction FROM test, terms"
        ),
    )
    assert run["errors"].prediction.unique().tolist() == [27, 24, 21]


@pytest.mark.parametrize(
    ("predict", "message"),
    [
        (
            "SELECT id, nullif(x, 4) AS prediction FROM test",
            "sql:path=mine 1 1 of 3 test rows have no finite prediction",
        ),
        (
            "SELECT id, 1 / (x - 4) AS prediction FROM test",
            "sql:path=mine 1 1 of 3 test rows have no finite prediction",
        ),
        (
            "SELECT id, x AS prediction FROM test WHERE x <> 4",
            "sql:path=mine 1 2 predictions do not match the 3 test rows",
        ),
        ("SELECT if(id = 4, 1, id) AS id, x AS prediction FROM test", "sql:path=mine 1 3 predictions do not match"),
        (
            "SELECT id, if(x = 5 AND id NOT IN (SELECT id FROM train), error('boom'), x) AS prediction FROM test",
            "in split 2 of modulo:k=3: boom",
        ),
    ],
)
def test_a_model_that_fails_in_one_split_is_named_and_shows_no_score(predict, message):
    assert message in cv_failure(line(9), *sql_model("", predict))


@pytest.mark.slow
def test_a_sql_classifier_may_give_probabilities():
    options = sql_model(
        "",
        "SELECT id, if(body_mass_g > 4000, 'male', 'female') AS prediction,"
        " coalesce(body_mass_g, 0) / 7000 AS p_male FROM test",
    )
    assert 0.7 < cv(PENGUINS, *options, target="sex").result["mean_auc"] < 0.8
    run = cv(PENGUINS, *sql_model("", "SELECT id, 'male' AS prediction FROM test"), target="sex")
    assert (run.result["pooled_accuracy"], run.result["mean_auc"], run.result["pooled_log_loss"]) == (
        pytest.approx(168 / 333),
        None,
        None,
    )


def test_folds_of_one_and_nine_rows_pool_by_row():
    table = {"fold": [0] + [1] * 9, "x": [10.0, *range(9)], "y": [20.0, *range(9)]}
    model = sql_model("", "SELECT id, x AS prediction FROM test")[2:]
    result = cv(table, "--scheme", "column:name=fold", *model).result
    assert (result["pooled_mae"], result["mean_mae"]) == (1, 5)


def test_the_auc_that_is_shown_is_the_mean_over_splits():
    table = {"fold": [0, 0, 1, 1], "x": [0.1, 0.2, 0.8, 0.9], "y": ["no", "yes"] * 2}
    model = sql_model("", "SELECT id, if(x > 0.5, 'yes', 'no') AS prediction, x AS p_yes FROM test")[2:]
    run = cv(table, "--scheme", "column:name=fold", *model)
    assert (run["scores"].auc[0], run.result["mean_auc"], run.result["pooled_auc"]) == (1, 1, 0.75)


def test_a_metric_of_ones_own():
    run = cv_out(
        line(30), "--scheme", "kfold:k=3", "--metric", "worst=max(abs(err)) -- comment", "--expect", "pooled_worst < 9"
    )
    worst = run["errors"].err.abs().groupby(run["errors"].split).max()
    assert_allclose(run["per_split"].worst, worst)
    assert (run.result["pooled_worst"], run.result["mean_worst"]) == pytest.approx((worst.max(), worst.mean()))
    assert "'rmse' is taken" in cv_failure(line(30), "--metric", "rmse=1", status=2)
    assert "--metric takes an aggregate" in cv_failure(line(30), "--metric", "a=max(nope)")


@pytest.mark.slow
@pytest.mark.parametrize(("seconds", "busy_share"), [(1000, 0), (0, 0), (0, 100)], ids=["here", "threads", "processes"])
def test_a_forest_is_seeded_and_matches_scikit_learn_wherever_it_is_fitted(seconds, busy_share, monkeypatch):
    monkeypatch.setattr(estimator_workers, "_SECONDS_WORTH_WORKERS", seconds)
    monkeypatch.setattr(estimator_workers, "_BUSY_SHARE", busy_share)
    table = oracle.with_classes(oracle.random_table(1, numbers=3, categories=2), 3)
    run = cv_out(
        table,
        "--scheme",
        "kfold:k=4",
        "--seed",
        5,
        "--threads",
        2,
        "--model",
        "sklearn.ensemble.RandomForestClassifier:n_estimators=8",
    )
    expected = oracle.predictions(table, RandomForestClassifier(8, random_state=5), run.pairs(), "predict_proba")
    assert_allclose(run["errors"].filter(like="p_"), np.concatenate(expected))


def test_a_pipeline_of_ones_own_gets_raw_columns(monkeypatch):
    monkeypatch.setattr("sys.path", [*sys.path])
    write(
        "my_models.py",
        """
        from sklearn.compose import make_column_transformer
        from sklearn.feature_extraction.text import CountVectorizer
        from sklearn.linear_model import LogisticRegression
        from sklearn.pipeline import make_pipeline

        words = make_pipeline(make_column_transformer((CountVectorizer(), "review")), LogisticRegression())
        """,
    )
    table = {"review": [f"{'good' if n % 2 else 'bad'} item{n}" for n in range(3000)], "y": ["no", "yes"] * 1500}
    spec = "my_models.words:prepare=false,logisticregression__alpha=0.1"
    assert cv(table, "--scheme", "kfold:k=2", "--features", "review", "--model", spec).result["pooled_accuracy"] == 1


@pytest.mark.slow
def test_weights_reach_the_estimator_or_are_refused():
    table = line(30).assign(w=np.arange(30) % 4)
    ours, theirs = cv(
        table, "--weight", "w", "--model", "ridge:alpha=50", "--model", "sklearn.linear_model.Ridge:alpha=50"
    ).tables["result"]
    assert (ours["pooled_rmse"], ours["train_rmse"]) == pytest.approx((theirs["pooled_rmse"], theirs["train_rmse"]))
    assert "would ignore --weight" in cv_failure(
        table, "--weight", "w", "--model", "sklearn.neighbors.KNeighborsRegressor", status=2
    )


@pytest.mark.parametrize(
    ("spec", "status", "message"),
    [
        ("nosuch.Model", 2, "cannot import nosuch"),
        ("sklearn.svm.SVRR", 2, "Did you mean 'SVR'?"),
        ("sklearn.svm.SVR:kernal=rbf", 2, "Did you mean 'kernel'?"),
        ("sklearn.svm.SVC", 1, "is a model for classification"),
        ("sklearn.svm.SVR:C=-1", 1, "sklearn.svm.SVR:C=-1 in split 0 of kfold failed: InvalidParameterError"),
        ("sklearn.svm.SVR --emit-sql run.sql", 2, "needs Python"),
    ],
)
def test_an_estimator_that_cannot_work_says_why(spec, status, message):
    assert message in cv_failure(line(20), "--model", *spec.split(), status=status)


@pytest.mark.slow
def test_what_an_estimator_prints_in_any_worker_stays_out_of_the_json():
    write(
        "noisy.py",
        """
        import os, time
        from sklearn.dummy import DummyRegressor

        class Noisy(DummyRegressor):
            def fit(self, features, y):
                os.write(1, b"chatter")
                time.sleep(0.4)
                return super().fit(features, y)
        """,
    )
    arguments = ["cv", saved(line(20)), "--target", "y", "--model", "noisy.Noisy", "--threads", "2", "--json"]
    done = subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, timeout=120)
    assert json.loads(done.stdout)["status"] == "passed" and done.stderr.count("chatter") == 10

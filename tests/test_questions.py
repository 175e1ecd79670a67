import numpy as np
import oracle
import pandas as pd
import pytest
from helpers import ROOT, cv, cv_failure, line, write
from numpy.testing import assert_allclose


def test_the_learning_curve_of_least_squares_follows_its_theory():
    random = np.random.default_rng(0)
    table = (
        pd.DataFrame(random.normal(size=(1500, 40)))
        .add_prefix("x")
        .pipe(lambda t: t.assign(y=t.x0 + random.normal(size=1500)))
    )
    run = cv(table, "--learning-curve")
    curve = run["learning_curve"]
    assert curve.n_train.tolist() == [135, 338, 675, 1013, 1350] and curve.score.iloc[-1] == pytest.approx(
        run.result["pooled_rmse"]
    )
    assert_allclose(curve.score, np.sqrt(1 + 41 / (curve.n_train - 42)), rtol=0.07)
    assert_allclose(curve.train_score, np.sqrt(1 - 41 / curve.n_train), rtol=0.1)
    assert run.result == pytest.approx(cv(table).result)


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", ["--scheme kfold:k=2", "--scheme bootstrap:samples=2 --group g", "--time g --scheme forward:k=1"]
)
def test_smaller_training_sets_hold_no_test_row(options):
    write("spy/fit.sql", "")
    write(
        "spy/predict.sql",
        "SELECT id, if(id IN (SELECT id FROM train), NULL, (SELECT count(*) FROM train)) AS prediction FROM test",
    )
    table = line(240).assign(g=np.arange(240) // 2, y=np.arange(240) % 3 * 1e-9)
    curve = cv(table, *options.split(), "--learning-curve", "--model", "sql:path=spy")["learning_curve"]
    assert_allclose(curve.score, curve.n_train, rtol=0.1)
    assert_allclose(curve.n_train / curve.n_train.max(), curve.share, atol=0.1)


def test_a_tuned_model_is_tuned_at_each_size():
    table = oracle.with_classes(oracle.random_table(0, rows=200), 2)
    run = cv(table, "--scheme", "kfold:k=2", "--learning-curve", "--model", "logistic:C=[0.1,1]")
    assert run["learning_curve"].share.tolist() == [0.1, 0.25, 0.5, 0.75, 1] and len(run["tuning"]) == 4


def test_importance_follows_its_theory_for_every_kind_of_model():
    random = np.random.default_rng(0)
    table = pd.DataFrame(random.normal(size=(4000, 2)), columns=["strong", "idle"]).assign(
        kind=random.choice(["a", "b"], 4000)
    )
    table["y"] = 3 * table.strong + 2 * (table.kind == "a") + random.normal(size=4000)
    models = [
        "linear",
        "sklearn.linear_model.LinearRegression",
        "linear:features=strong",
        f"sql:path={ROOT}/steps/examples/models/line,features=strong",
        "linear:degree=2",
    ]
    found = cv(table, "--scheme", "kfold:k=2", "--importance", *(f"--model={each}" for each in models))["importance"]
    ours, theirs, one, by_script, curved = (
        found[found.model == each].set_index("feature").importance.to_dict() for each in models
    )
    # Permuting adds twice the variance of a feature's contribution to the squared error.
    assert ours == pytest.approx({"strong": np.sqrt(1 + 18) - 1, "kind": np.sqrt(1 + 2) - 1, "idle": 0}, abs=0.1)
    assert (theirs, by_script, curved) == (
        pytest.approx(ours, abs=1e-9),
        pytest.approx(one),
        pytest.approx(ours, abs=0.01),
    )


def test_importance_for_classes_is_the_fall_in_accuracy():
    random = np.random.default_rng(0)
    table = pd.DataFrame(random.normal(size=(1000, 2)), columns=["a", "b"]).assign(y=lambda t: t.a > 0)
    assert cv(table, "--importance", "--score", "accuracy")["importance"].importance.tolist() == pytest.approx(
        [0.5, 0], abs=0.04
    )


def test_too_few_rows_for_either_question():
    assert "has a split with one" in cv_failure(line(20), "--scheme", "loo", "--importance")
    assert "at least 14 rows" in cv_failure(line(12), "--learning-curve")


@pytest.mark.slow
def test_a_learning_curve_leaves_out_the_shares_that_are_too_small_to_tune():
    options = ["--time", "t", "--learning-curve", "--model", "ridge:alpha=[1,10]"]
    run = cv(line(180).assign(t=range(180)), *options)
    assert "leaves out 10%" in run.notes["share_left_out"]
    assert list(run["learning_curve"].share[-3:]) == [0.5, 0.75, 1]
    assert "--learning-curve" in cv_failure(line(36).assign(t=range(36)), *options)

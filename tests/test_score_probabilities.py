"""`arcform score` on columns named p_LABEL, and on rows that lack a class."""

import json

import numpy as np
import oracle
import pandas as pd
import pytest
from helpers import arcform as command
from helpers import cv, failure, write
from sklearn import metrics

import arcform

METRICS = ["accuracy", "balanced_accuracy", "precision", "recall", "f1", "log_loss", "brier", "auc"]


def run_score(path, *options):
    done = command("score", path, "--target", "y", "--json", *options)
    return json.loads(done.stdout)["steps"][0]["tables"]["result"]


@pytest.mark.parametrize("positive", ["churn", "stay"])
@pytest.mark.parametrize("columns", [["p_churn"], ["p_stay"], ["p_stay", "p_churn"]])
def test_a_column_is_the_probability_of_its_label(columns, positive):
    random = np.random.default_rng(0)
    chance = random.random(60)
    table = pd.DataFrame({"y": np.where(random.random(60) < chance, "churn", "stay"), "p_churn": chance})
    table["p_stay"] = 1 - chance
    result = arcform.score(table[["y", *columns]], target="y", prediction=columns, positive=positive).result.df()
    is_churn, predicted = table.y == "churn", np.where(chance > 0.5, "churn", "stay")
    expected = [metrics.roc_auc_score(is_churn, chance), metrics.log_loss(is_churn, chance)]
    expected.append(metrics.f1_score(table.y, predicted, pos_label=positive))
    assert result[["pooled_auc", "pooled_log_loss", "pooled_f1"]].to_numpy().tolist() == [pytest.approx(expected)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("labels", "model", "kept_count"),
    [
        (["a", "b"], "logistic:threshold=0.2", 2),
        (["a", "b"], "logistic", 1),
        ([True, False], "logistic", 2),
        (["a", "b", "c"], "logistic", 3),
        (["a", "b", "c"], "logistic", 2),
        ([1, 2, 5], "logistic", 3),
    ],
)
def test_score_reproduces_the_scores_of_predict(labels, model, kept_count):
    table = oracle.with_classes(oracle.random_table(3, rows=120, numbers=2, categories=0), len(labels))
    table = table.assign(y=[labels[int(name[1:])] for name in table.y], p_value=0.25)
    cv(table, "--model", model, "--task", "classification", "--scheme", "kfold:k=2", "--save-model", "m.json")
    table[table.y.isin(labels[:kept_count])].to_csv("new.csv", index=False)
    done = command("predict", "m.json", "new.csv", "--out", "p.csv", "--json")
    (expected,) = json.loads(done.stdout)["steps"][0]["tables"]["scores"]
    names = [f"p_{str(label).lower()}" for label in labels]
    for prediction in (names[0], names[-1], ",".join(names)):
        (result,) = run_score("p.csv", "--prediction", prediction)
        assert [result[f"pooled_{name}"] for name in METRICS] == pytest.approx([expected[name] for name in METRICS])
    assert run_score("p.csv", "--prediction", "prediction")[0]["pooled_f1"] == pytest.approx(expected["f1"])


def test_many_classes_take_the_largest_probability_and_rounding_is_rescaled():
    write("rows.csv", "y,p_a,p_b,p_c\na,0.33,0.33,0.33\nb,0.1,0.7,0.2\nc,0.5,0.1,0.4\n")
    (result,) = run_score("rows.csv", "--prediction", "p_a,p_b,p_c")
    assert (result["pooled_accuracy"], result["pooled_log_loss"]) == pytest.approx((2 / 3, -np.log(0.7 * 0.4 / 3) / 3))


def test_columns_that_name_no_label_are_still_the_positive_class_probability():
    write("rows.csv", "y,p_old,p_new\nno,0.4,0.6\nyes,0.7,0.3\n")
    assert [row["pooled_auc"] for row in run_score("rows.csv", "--prediction", "p_old,p_new")] == [1, 0]


@pytest.mark.parametrize(
    ("text", "prediction", "message"),
    [
        ("y,p_a\na,0.5\nb,0.2\nc,0.1\n", "p_a", "one of 3 classes, without p_b, p_c"),
        ("y,p_a,p_b\na,0.5,0.5\nb,0.2,0.3\n", "p_a,p_b", "together 1, but line 3"),
        ("y,p_a\na,0.5\nb,1.2\n", "p_a", "each from 0 to 1"),
        ("y,guess\nstay,0.5\nstay,0.2\n", "guess", "Name the absent class with --positive"),
    ],
)
def test_probabilities_that_cannot_be_read_are_refused(text, prediction, message):
    write("rows.csv", text)
    assert message in failure("score", "rows.csv", "--target", "y", "--prediction", prediction, status=[1, 2])


@pytest.mark.parametrize(
    ("label", "options"), [("0", []), ("No", []), ("false", []), ("stay", ["--positive", "churn"])]
)
def test_a_batch_without_positives_gets_the_scores_that_are_defined(label, options):
    write("rows.csv", f"y,guess\n{label},0.1\n{label},0.2\n{label},0.6\n")
    (result,) = run_score("rows.csv", "--prediction", "guess", *options)
    scores = [result[f"pooled_{name}"] for name in ("accuracy", "log_loss", "precision", "recall", "auc")]
    assert scores == pytest.approx([2 / 3, -np.log(0.9 * 0.8 * 0.4) / 3, 0, None, None])


@pytest.mark.parametrize(("label", "column"), [("1", "p_0"), ("yes", "p_no")])
def test_a_column_of_the_absent_class_is_its_probability(label, column):
    write("rows.csv", f"y,{column}\n{label},0.1\n{label},0.2\n{label},0.6\n")
    assert run_score("rows.csv", "--prediction", column)[0]["pooled_recall"] == pytest.approx(2 / 3)


def test_a_batch_with_one_amount_is_a_regression():
    write("rows.csv", "y,guess\n5,4\n5,8\n")
    (result,) = run_score("rows.csv", "--prediction", "guess")
    assert (result["pooled_mae"], result["pooled_r2"]) == (2, None)

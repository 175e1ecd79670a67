from functools import partial
from pathlib import Path

import numpy as np
import oracle
import pandas as pd
import pytest
from helpers import PENGUINS, arcform, cv, cv_failure, cv_out, line, predicted, saved
from numpy.testing import assert_allclose
from sklearn import metrics
from sklearn.linear_model import LogisticRegression

from arcform import cross_validate


def exact_logistic(strength):
    return LogisticRegression(alpha=1 / strength, solver="newton-cholesky", tol=1e-12, max_iter=200)


def probabilities(errors):
    return errors.filter(regex="^p_").to_numpy()


@pytest.mark.parametrize("seed", range(6))
def test_probabilities_match_scikit_learn(seed):
    table, strength = oracle.with_classes(oracle.random_table(seed), 2 + seed % 3), [1, 0.05, 30][seed // 2]
    scheme = ["kfold:k=3", "bootstrap:samples=2", "holdout:repeats=2"][seed % 3]
    run = cv_out(table, "--scheme", scheme, "--model", f"logistic:C={strength}")
    expected = oracle.predictions(table, exact_logistic(strength), run.pairs(), "predict_proba")
    assert_allclose(probabilities(run["errors"]), np.concatenate(expected), atol=1e-8)


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.slow
def test_a_large_job_that_starts_from_a_pilot_reaches_the_same_optimum(classes):
    table = oracle.with_classes(oracle.random_table(7, rows=130_000, numbers=14, categories=1), classes)
    errors = cross_validate(saved(table), target="y", schemes="kfold:k=5").errors.filter("split = 3").df()
    pair = table.index.difference(errors.id), errors.id
    (expected,) = oracle.predictions(table, exact_logistic(1), [pair], "predict_proba")
    assert_allclose(probabilities(errors), expected, atol=3e-6)


@pytest.mark.parametrize("classes", [2, 3])
def test_coefficients_and_the_training_score_match_without_a_penalty(classes):
    table = oracle.with_classes(oracle.random_table(1, rows=300, numbers=2, categories=0).dropna(), classes)
    run = cv_out(table.reset_index(drop=True), "--scheme", "holdout:repeats=1", "--model", "logistic:C=inf")
    train = table.iloc[run.pairs()[0][0]]
    fitted = oracle.pipeline(train[["x0", "x1"]], exact_logistic(np.inf)).fit(train[["x0", "x1"]], train.y)
    slopes = fitted[-1].coef_ / train[["x0", "x1"]].std(ddof=0).to_numpy()
    expected = np.column_stack([fitted[-1].intercept_ - slopes @ train[["x0", "x1"]].mean(), slopes])
    assert_allclose(run["fits"].estimate, expected.ravel(), rtol=1e-6)
    assert run.result["train_accuracy"] == pytest.approx(fitted.score(train[["x0", "x1"]], train.y))


def scikit_learn_scores(errors, labels, positive):
    y, predicted, p, weighted = errors.y, errors.prediction, probabilities(errors), {"sample_weight": errors.w}
    averaging = {"pos_label": positive} if positive else {"average": "macro", "zero_division": 0}
    ranked = [labels.index(positive)] if positive else range(len(labels))
    return {
        "accuracy": metrics.accuracy_score(y, predicted, **weighted),
        "balanced_accuracy": metrics.balanced_accuracy_score(y, predicted, **weighted),
        "log_loss": metrics.log_loss(y, p, **weighted),
        "brier": metrics.brier_score_loss(y, p, labels=labels, pos_label=labels[-1] if positive else None, **weighted),
        **{
            name: getattr(metrics, f"{name}_score")(y, predicted, **averaging, **weighted)
            for name in ("precision", "recall", "f1")
        },
        **{
            name: np.mean([partial(metric, **weighted)(y == labels[at], p[:, at]) for at in ranked])
            for name, metric in (("auc", metrics.roc_auc_score), ("average_precision", metrics.average_precision_score))
        },
    }


@pytest.mark.parametrize(("classes", "positive"), [(2, "k1"), (2, "k0"), (3, None), (4, None)])
def test_metrics_match_scikit_learn_with_ties_and_weights(classes, positive):
    table = oracle.with_classes(oracle.random_table(classes, rows=200, numbers=0, categories=2), classes)
    table["w"] = np.arange(200) % 3 + 1
    run = cv_out(table, "--scheme", "kfold:k=3", "--weight", "w", *(["--positive", "k0"] if positive == "k0" else []))
    errors, labels = run["errors"].assign(w=lambda e: e.id % 3 + 1), sorted(set(table.y))
    each = pd.DataFrame([scikit_learn_scores(rows, labels, positive) for _, rows in errors.groupby("split")])
    for name, pooled in scikit_learn_scores(errors, labels, positive).items():
        got = [run.result[f"{how}_{name}"] for how in ("pooled", "mean", "sd")]
        assert_allclose(got, [pooled, each[name].mean(), each[name].std()], rtol=1e-9, err_msg=name)
    assert run["confusion"].n.tolist() == metrics.confusion_matrix(errors.y, errors.prediction).ravel().tolist()
    assert_allclose(
        run["per_class"].recall, metrics.recall_score(errors.y, errors.prediction, average=None, sample_weight=errors.w)
    )


@pytest.mark.slow
@pytest.mark.parametrize("classes", [0, 3])
def test_a_weight_is_a_frequency(classes):
    table = oracle.random_table(3, rows=90, numbers=2, categories=1).assign(fold=np.arange(90) % 3, w=np.arange(90) % 4)
    table = oracle.with_classes(table, classes) if classes else table
    options = ["--scheme", "column:name=fold", "--model", "logistic" if classes else "ridge:alpha=9"]
    weighted = cv(table, *options, "--weight", "w")["result"].filter(regex="^(pooled|mean|baseline|train)")
    repeated = cv(table.loc[table.index.repeat(table.w)], *options, "--exclude", "w")["result"]
    assert_allclose(weighted, repeated[weighted.columns], rtol=1e-8)


def test_weights_act_in_scoring():
    table = {"y": [5.0, 15, 4, 6], "w": [9, 1, 1, 1], "fold": [0, 0, 1, 1]}
    assert cv_out(table, "--weight", "w", "--scheme", "column:name=fold", "--model", "mean")["per_split"].mae[0] == 1


def test_the_task_and_the_positive_class_are_printed():
    printed = arcform("cv", PENGUINS, "--target", "sex").stdout
    assert "classification of sex" in printed and "male (168, positive)" in printed and "as female" in printed


def test_classes_that_are_numbers_sort_as_numbers():
    run = cv_out(line(40).assign(y=[10, 9] * 20))
    assert run["errors"].columns[-2:].tolist() == ["p_9", "p_10"] and set(run["fits"]["class"]) == {10}


def test_auc_is_undefined_without_both_classes():
    run = cv(line(40).assign(y=lambda t: t.index % 20 == 3), "--scheme", "kfold:k=5")
    assert "AUC is defined in 2 of 5 splits" in run.notes["undefined_score"] and run.result["pooled_accuracy"] == 0.95


@pytest.mark.slow
def test_separable_rows_converge_with_a_penalty_and_fail_by_name_without():
    table = line(40).assign(y=lambda t: t.x > 20)
    assert cv(table, "--model", "logistic:C=1e6").result["mean_auc"] == 1
    assert "split 0 of kfold. Its training rows are separable" in cv_failure(table, "--model", "logistic:C=inf")
    partly = line(60).assign(y=lambda t: t.index % 3 == 0, rare=lambda t: t.index % 12 == 0)
    assert "separable" in cv_failure(partly, "--model", "logistic:C=inf")


@pytest.mark.parametrize("labels", ["aabb", "aaaa"])
def test_a_class_in_one_group_only_is_named_and_gets_no_probability(labels):
    table = line(24).assign(g=np.arange(24) // 4, y=list(labels * 5 + "aacc"))
    run = cv_out(table, "--group", "g", "--scheme", "loo")
    assert "class c has no training rows in split 5" in run.notes["missing_class"]
    errors = run["errors"].query("split == 5")
    assert (errors.p_c == 0).all() and np.isfinite(run.result["pooled_log_loss"])
    if "b" in labels:
        (expected,) = oracle.predictions(table[["x", "y"]], exact_logistic(1), run.pairs()[5:], "predict_proba")
        assert_allclose(errors[["p_a", "p_b"]], expected, atol=1e-8)


def test_the_mean_predicts_the_class_shares_and_is_the_baseline():
    run = cv_out({"y": list("aaab" * 5)}, "--scheme", "kfold:k=5", "--model", "mean")
    assert_allclose(run["errors"].p_a, 0.75)
    assert (
        run.result["baseline_accuracy"] == run.result["pooled_accuracy"] == 0.75
        and run.result["pooled_precision"] is None
    )


@pytest.mark.parametrize(
    ("target", "options", "message"),
    [
        ("sex", "--model ridge", "Use --model logistic"),
        ("year", "--model logistic", "Add --task classification"),
        ("sex", "--task regression", "needs numbers"),
        ("sex", "--positive yes", "Choose female or male"),
        ("species", "--positive Adelie", "no effect on 3 classes"),
        ("bill_length_mm", "--task classification", "the limit is 100 classes"),
    ],
)
def test_a_task_that_does_not_fit_is_refused(target, options, message):
    assert message in cv_failure(PENGUINS, *options.split(), target=target)


@pytest.mark.slow
@pytest.mark.parametrize("classes", [0, 2])
def test_a_split_that_tests_only_weight_0_has_no_scores(classes):
    table = oracle.with_classes(line(12), classes) if classes else line(12)
    run = cv_out(table.assign(w=[0] + [1] * 11), "--weight", "w", "--scheme", "loo")
    assert "nan" not in Path("out/per_split.csv").read_text() and "in 11 of 12 splits" in run.notes["undefined_score"]
    expected = cv(table[1:], "--scheme", "loo")["result"].filter(regex="^(pooled_(rmse|log_loss)|low|high)$")
    assert_allclose(run["result"][expected.columns], expected, rtol=1e-8)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("alpha", "inverse"), [("4", "0.25"), ("0", "inf"), ("[0.1,50],rule=1se", "[10,0.02],rule=1se"), ("auto", "auto")]
)
def test_logistic_takes_alpha_as_the_reciprocal_of_c(alpha, inverse):
    table = oracle.with_classes(oracle.random_table(0, numbers=2, categories=0), 2)
    models = ["--model", f"logistic:alpha={alpha}", "--model", f"logistic:C={inverse}"]
    run = cv(table, *models, "--scheme", "kfold:k=2", "--save-model", "m.json")
    assert run["result"].pooled_log_loss[0] == pytest.approx(run["result"].pooled_log_loss[1])
    assert len(predicted("m.json", table)) == len(table)
    if "tuning" in run.tables:
        assert run["tuning"].candidate[0].startswith("alpha=")


def test_logistic_refuses_alpha_with_c():
    assert "alpha or C, not both" in cv_failure(line(20), "--model", "logistic:alpha=1,C=1", status=2)

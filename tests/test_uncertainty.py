import numpy as np
import oracle
import pandas as pd
import pytest
from helpers import cv, cv_out, line
from scipy import stats
from sklearn import metrics
from sklearn.linear_model import LogisticRegression, Ridge

import arcform


def bounds(run):
    return run.result["low"], run.result["high"]


@pytest.mark.parametrize("scheme", ["kfold:k=2", "kfold:k=5,repeats=3", "holdout:repeats=4", "modulo:k=7"])
@pytest.mark.parametrize("classes", [0, 2])
def test_the_corrected_interval(scheme, classes):
    table = oracle.random_table(0, rows=140)
    run = cv_out(oracle.with_classes(table, classes) if classes else table, "--scheme", scheme)
    splits, metric = run["per_split"], "log_loss" if classes else "mse"
    variance = (1 / len(splits) + splits.n_test.sum() / splits.n_train.sum()) * splits[metric].var()
    if classes and "modulo" not in scheme:  # stratified splits hide how the mix of classes varies
        errors = run["errors"]
        losses = -np.log(errors.p_k1.where(errors.y == "k1", errors.p_k0))
        variance += losses.groupby(errors.y).transform("mean").var(ddof=0) / min(len(errors), len(table))
    ends = np.array(stats.t.interval(0.95, len(splits) - 1, run.result[f"pooled_{metric}"], np.sqrt(variance)))
    assert bounds(run) == pytest.approx(ends.clip(0) if classes else np.sqrt(ends.clip(0)), rel=1e-9)
    assert "Nadeau-Bengio" in run.result["interval_method"]


@pytest.mark.parametrize(("scheme", "rows"), [("loo", 50), ("loo", 2500), ("holdout:repeats=1", 200)])
def test_independent_losses_get_a_plain_t_interval(scheme, rows):
    outcome = arcform.cross_validate(line(rows), target="y", schemes=scheme)
    losses = outcome.errors.df().err ** 2
    assert outcome.result.project("low, high").fetchall()[0] == pytest.approx(
        np.sqrt(stats.t.interval(0.95, len(losses) - 1, losses.mean(), losses.sem())), rel=1e-9
    )


def test_one_holdout_of_classes_gets_wilsons_interval():
    run = cv_out(oracle.with_classes(oracle.random_table(0), 2), "--scheme", "holdout:repeats=1", "--score", "accuracy")
    wrong = run["errors"].err
    assert bounds(run) == pytest.approx(
        stats.binomtest(int((1 - wrong).sum()), len(wrong)).proportion_ci(method="wilson")
    )


@pytest.mark.parametrize("options", ["--scheme bootstrap:samples=5", "--scheme lpo"])
def test_no_interval_is_given_where_none_applies(options):
    run = cv(line(20).assign(t=range(20)), *options.split())
    assert (*bounds(run), run.result["interval_method"]) == (None, None, "none")


def test_the_training_score_pools_every_splits_training_rows():
    table = oracle.random_table(1)
    run = cv_out(table, "--scheme", "kfold:k=3", "--model", "ridge:alpha=5")
    trains = [train for train, _ in run.pairs()]
    fitted = np.concatenate(oracle.predictions(table, Ridge(5), [(train, train) for train in trains]))
    assert run.result["train_rmse"] == pytest.approx(
        np.sqrt(np.mean((table.y[np.concatenate(trains)] - fitted) ** 2)), rel=1e-9
    )


@pytest.mark.parametrize("classes", [0, 3])
def test_the_632_estimates(classes):
    table = oracle.random_table(2, rows=60, numbers=8)
    table = oracle.with_classes(table, classes) if classes else table
    run = cv_out(table, "--scheme", "bootstrap:samples=12", "--model", "logistic" if classes else "ridge")
    model, rows, y = (
        LogisticRegression(tol=1e-10, max_iter=999) if classes else Ridge(),
        np.arange(60),
        table.y.to_numpy(),
    )
    (fitted,) = oracle.predictions(table, model, [(rows, rows)])
    losses = (y[:, None] != fitted) if classes else (y[:, None] - fitted) ** 2
    apparent, no_information = losses.diagonal().mean(), losses.mean()
    out_of_bag = (run["errors"].err ** 2).groupby(run["errors"].id).mean().mean()
    assert apparent < out_of_bag < no_information
    weight = 0.632 / (1 - 0.368 * (out_of_bag - apparent) / (no_information - apparent))
    expected = np.array([(1 - share) * apparent + share * out_of_bag for share in (0.632, weight)])
    name = "accuracy" if classes else "rmse"
    got = [run.result[f"b632_{name}"], run.result[f"b632plus_{name}"]]
    assert got == pytest.approx(1 - expected if classes else np.sqrt(expected), rel=1e-9)


def test_strata_do_not_hide_how_much_their_mix_matters():
    """A twentieth of the rows always err by 10, and each fold gets its share of them. New data would not."""
    table = line(1000).assign(wild=lambda t: t.index % 20 == 0, y=lambda t: 10.0 * t.wild * (-1) ** (t.index // 20))
    result = cv(table, "--model", "mean", "--stratify", "wild", "--score", "mse").result
    assert result["high"] - result["low"] == pytest.approx(2 * 1.96 * 100 * np.sqrt(0.05 * 0.95 / 1000), rel=0.35)


def make_uneven_groups():
    """One group of 600 rows follows x1, and twenty of 10 rows follow x2."""
    random = np.random.default_rng(0)
    table = pd.DataFrame(random.normal(size=(800, 2)), columns=["x1", "x2"])
    table["g"] = np.maximum(np.arange(800) // 10 - 59, 0)
    return table.assign(y=np.where(table.g == 0, table.x1, 0.5 * table.x1 + table.x2) + random.normal(size=800))


def compute_jackknife_error(errors, compute_loss, centre=None):
    losses = np.array([compute_loss(errors[errors.split != split]) for split in errors.split.unique()])
    return np.sqrt((1 - 1 / len(losses)) * np.sum((losses - (losses.mean() if centre is None else centre)) ** 2))


@pytest.mark.parametrize("weights", [1, np.arange(800) % 3 + 1])
def test_uneven_splits_get_the_interval_and_test_of_the_pooled_score(weights):
    table = make_uneven_groups().assign(w=weights)
    models = ["--model", "linear:features=[x1]", "--model", "linear:features=[x2]"]
    run = cv_out(table, "--group", "g", "--weight", "w", "--scheme", "loo", "--score", "mse", *models)
    first, second = (rows.reset_index().join(table.w, on="id") for _, rows in run["errors"].groupby("model"))

    def compute_mean(rows):
        return np.average(rows.loss, weights=rows.w)

    def compute_interval(rows):
        error = compute_jackknife_error(rows, compute_mean, compute_mean(rows))
        return stats.t(1, compute_mean(rows), error)  # the groups are worth 1.8 equal ones

    assert bounds(run) == pytest.approx(np.maximum(compute_interval(first.assign(loss=first.err**2)).interval(0.95), 0))
    difference = compute_interval(first.assign(loss=second.err**2 - first.err**2))
    row = run["comparison"].iloc[1]
    expected = [difference.median(), *difference.interval(0.95), 2 * difference.cdf(0)]
    assert [row.difference, row.low, row.high, row.p_value] == pytest.approx(expected)
    assert row.conclusion == ("worse" if row.low > 0 else "no clear difference")


def test_the_mean_auc_counts_uneven_splits_equally_and_only_where_it_is_defined():
    table = make_uneven_groups()[500:].assign(y=lambda t: (t.y > 0) & (t.g % 5 != 1))
    run = cv_out(table, "--group", "g", "--scheme", "loo", "--score", "auc")
    scores = run["per_split"].auc.dropna()
    assert len(scores) < 21
    assert bounds(run) == pytest.approx(stats.t.interval(0.95, len(scores) - 1, scores.mean(), scores.sem()))


@pytest.mark.parametrize("metric", ["r2", "f1", "balanced_accuracy"])
def test_a_ratio_over_uneven_splits_gets_its_own_jackknife(metric):
    table = make_uneven_groups()[500:]
    table = table if metric == "r2" else table.assign(y=(table.y > 0.8).astype(int))
    run = cv_out(table, "--group", "g", "--scheme", "loo", "--score", metric)

    def compute_score(rows):
        return getattr(metrics, f"{metric}_score")(rows.y, rows.prediction)

    error = compute_jackknife_error(run["errors"], compute_score)
    df = round(300**2 / (100**2 + 20 * 10**2)) - 1
    assert bounds(run) == pytest.approx(stats.t.interval(0.95, df, compute_score(run["errors"]), error))


@pytest.mark.slow
@pytest.mark.parametrize("metric", ["log_loss", "auc", "f1", "own"])
@pytest.mark.parametrize("role", ["group", "time"])
def test_a_comparison_of_given_predictions_never_contradicts_itself(metric, role):
    table = make_uneven_groups().assign(y=lambda t: t.y > 0, a=lambda t: stats.norm.cdf(t.x1))
    table["b"] = stats.norm.cdf(table.x2)
    options = {"score": metric, "metrics": "own=avg(err)", role: "g"}
    row = arcform.score(table, target="y", prediction=["a", "b"], **options).comparison.df().iloc[1]
    assert row.difference == pytest.approx((row.low + row.high) / 2)
    assert (row.low > 0) == (row.p_value < 0.05) == (row.conclusion == "worse")

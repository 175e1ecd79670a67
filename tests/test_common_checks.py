"""What every scheme and model must hold, whatever it is combined with: no leak, and no shortcut that changes a fit."""

import numpy as np
import oracle
import pandas as pd
import pytest
from combinations import DRAWS, Draw, assert_same, draw_combination, metrics_of, write_scripts
from helpers import write
from sklearn import linear_model

import arcform
from arcform.cv.options import catalog

TWINS = {
    "ridge": lambda alpha=1: linear_model.Ridge(alpha),
    "elasticnet": lambda alpha=1, l1_ratio=0.5: linear_model.ElasticNet(alpha, l1_ratio=l1_ratio, tol=1e-13),
    "gamma": lambda alpha=1e-4: linear_model.GammaRegressor(alpha=alpha, solver="newton-cholesky", tol=1e-12),
    "logistic": lambda C=1, alpha=None, **given: linear_model.LogisticRegression(
        alpha=alpha or 1 / C, solver="newton-cholesky", tol=1e-12, **given
    ),
}


def saved_model_on(table):
    table.to_parquet("new.parquet")
    params = {"model": "model", "data": "new.parquet", "out": "scored.parquet", "trust": True}
    arcform.run("predict", params, threads=1).close()
    return pd.read_parquet("scored.parquet")


def plainly(draw, ids, times):
    """The predictions for the whole table by one fit on just these rows, with no other split to share work with."""
    table = draw.table
    unseen = table.assign(who=table.who + 100, day=table.day + len(table), times=0)
    write(
        "one.sql",
        """SELECT 0 AS split, id, if(times > 0, 'train', 'test') AS role
           FROM (SELECT *, unnest(range(greatest(times, 1))) FROM data)""",
    )
    return draw.run(pd.concat([table.iloc[ids].assign(times=times), unseen]), "sql:path=one.sql")[0]


def by_scikit_learn(draw, ids, times, test):
    copies = times * (draw.table.w.to_numpy()[ids] if "weight" in draw.options else 1)
    settings = {key: value for key, value in draw.settings.items() if key != "threshold"}
    table, twin = draw.table[[*draw.options["features"], "y"]], TWINS[draw.kind](**settings)
    if draw.options["task"] == "regression":
        return pd.DataFrame({"prediction": oracle.predictions(table, twin, [(np.repeat(ids, copies), test)])[0]})
    (chances,) = oracle.predictions(table, twin, [(np.repeat(ids, copies), test)], "predict_proba")
    return pd.DataFrame(chances, columns=[f"p_{label}" for label in sorted(set(table.y[ids]))])


def check(draw, split_choice, saves=True):
    table = draw.table
    write_scripts(draw.options["task"])
    errors, splits = draw.run(table, save_model="model" if saves else None)
    split = errors.split.unique()[split_choice % errors.split.nunique()]
    train = splits[(splits.split == split) & (splits.role == "train")]
    ids, times = train.id.to_numpy(), train.weight.to_numpy()
    predicted = errors[errors.split == split]
    test = predicted.id.to_numpy()

    # Changing a split's test targets changes none of its predictions.
    changed, labels = table.copy(), sorted(set(table.y))
    following = dict(zip(labels, [*labels[1:], labels[0]], strict=True))
    is_number = draw.options["task"] == "regression"
    changed.loc[test, "y"] = table.y[test] + 4 * table.y.std() if is_number else table.y[test].map(following)
    again = draw.run(changed)[0].query("split == @split")
    assert again.id.tolist() == test.tolist()
    decides = "threshold" in draw.settings
    assert_same(again, predicted, decides)

    # Every shortcut gives what fitting the split plainly gives.
    assert_same(predicted, plainly(draw, ids, times).iloc[test], decides)
    is_plain = not {"inner", "exposure", "select", "splines", "interactions", "log_target"} & {
        *draw.options,
        *draw.settings,
    }
    if (
        draw.kind in TWINS
        and is_plain
        and ("l1_ratio" in draw.settings) <= (draw.kind == "elasticnet")
        and table.y[ids].nunique() > 1
    ):
        assert_same(predicted, by_scikit_learn(draw, ids, times, test))

    # A saved model predicts its own training file as the final fit does.
    if saves:
        assert_same(saved_model_on(table), plainly(draw, np.arange(len(table)), 1), decides)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(DRAWS))
def test_a_drawn_combination(seed):
    check(draw_combination(seed), seed)


@pytest.mark.slow
@pytest.mark.parametrize("score", catalog.METRICS)
def test_tuning_by_each_score(score):
    task = "regression" if score in metrics_of("regression") else "classification"
    table = oracle.random_table(1, 60, numbers=2, categories=0).assign(who=0, day=0)
    options = {"task": task, "features": ["x0", "x1"], "stratify": "none", "score": score, "threads": 1}
    options |= {"inner": "kfold:k=2,shuffle=false"} | ({"cost": "fp=1,fn=3"} if score == "cost" else {})
    if task == "regression":
        check(Draw(table, "kfold:k=2", "ridge", {"alpha": [0.1, 9]}, options), 0, saves=False)
    else:
        settings = {"C": [0.05, 5], "threshold": "auto"}
        check(Draw(oracle.with_classes(table, 2), "kfold:k=2", "logistic", settings, options), 0, saves=False)


@pytest.mark.slow
def test_selection_under_leave_one_out():
    """Here a shortcut is most tempting, and one row most sways what is chosen."""
    noise = np.random.default_rng(0).normal(size=(12, 61))
    table = pd.DataFrame(noise[:, 1:]).add_prefix("x")
    options = {"task": "regression", "features": list(table), "stratify": "none", "threads": 1}
    table = table.assign(y=noise[:, 0], who=0, day=0)
    check(Draw(table, "loo", "linear", {"select": "filter", "keep": 2}, options), 0)

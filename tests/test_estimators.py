"""Python estimators and splitters mean what they mean in scikit-learn."""

import joblib
import numpy as np
import oracle
import pandas as pd
import pytest
from helpers import arcform as command
from helpers import cv, line
from lightgbm import LGBMRegressor
from numpy.testing import assert_allclose
from sklearn.base import clone
from sklearn.compose import TransformedTargetRegressor
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import RandomForestRegressor, StackingRegressor, VotingRegressor
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import FixedThresholdClassifier, GridSearchCV, GroupKFold, KFold, StratifiedKFold
from sklearn.svm import SVC

import arcform

NUMBERS = oracle.random_table(3, rows=60, numbers=2, categories=0)
CLASSES = NUMBERS.assign(y=1 + (NUMBERS.y > NUMBERS.y.median()))


class CountsFromZero(LogisticRegression):
    def fit(self, features, y):
        if set(y) != set(range(len(set(y)))):
            raise ValueError("classes must be 0 to k - 1")
        return super().fit(features, y)


def held_out(table, models, **options):
    """Each model's predictions, and the splits."""
    with arcform.cross_validate(table, target="y", schemes="kfold:k=2", models=models, **options) as outcome:
        errors = outcome.errors.df()
        return [rows for _, rows in errors.groupby("model", sort=False)], outcome.splits_for_sklearn()


@pytest.mark.slow
def test_estimators_see_the_users_labels():
    models = [
        FixedThresholdClassifier(LogisticRegression(), threshold=0.2, pos_label=1),
        DummyClassifier(strategy="constant", constant=1),
        GridSearchCV(LogisticRegression(), {"class_weight": [{1: 9, 2: 1}]}, cv=2),
        LogisticRegression(class_weight={1: 9, 2: 1}),
    ]
    others = [CountsFromZero(class_weight={1: 9, 2: 1}), "sklearn.linear_model.LogisticRegression:class_weight={1: 9}"]
    found, pairs = held_out(CLASSES, models + others)
    for rows, model in zip(found, [*models, models[-1], models[-1]], strict=True):
        assert (
            rows.prediction.astype(int).tolist() == np.concatenate(oracle.predictions(CLASSES, model, pairs)).tolist()
        )
        assert_allclose(
            rows[["p_1", "p_2"]], np.concatenate(oracle.predictions(CLASSES, model, pairs, "predict_proba"))
        )


def test_weights_pass_through_wrappers():
    table = line(30).assign(w=np.arange(30) % 4 + 1.0)
    models = [
        GridSearchCV(Ridge(), {"alpha": [30]}, cv=2),
        VotingRegressor([("a", Ridge(30)), ("b", Ridge(5))]),
        TransformedTargetRegressor(Ridge(30)),
        StackingRegressor([("a", Ridge(30))], final_estimator=Ridge(), cv=2),
    ]
    found, ((train, test), _) = held_out(table, models, weight="w")
    x, w = table[["x"]].to_numpy(), table.w[train].to_numpy()
    x = (x - np.average(x[train, 0], weights=w)) / np.sqrt(np.cov(x[train, 0], aweights=w, ddof=0))
    for rows, model in zip(found, models, strict=True):
        expected = clone(model).fit(x[train], table.y[train], sample_weight=w).predict(x[test])
        assert_allclose(rows.prediction[: len(test)], expected)


@pytest.mark.slow
def test_settings_of_any_python_type_are_tuned():
    models = [(LogisticRegression(), {"alpha": [1, 0]}), ("logistic", {"C": range(1, 3)})]
    models += [(GridSearchCV(SVC(), {}, cv=2), {"estimator__class_weight": [{1: 2}, None], "cv": KFold(2)})]
    noisy = CLASSES.assign(y=np.roll(CLASSES.y, 1))
    tuning = arcform.cross_validate(noisy, target="y", schemes="kfold:k=2", inner="kfold:k=2", models=models).tuning
    assert tuning.filter("split = 0").df().candidate.tolist() == [
        *("alpha=1", "alpha=0", "C=1", "C=2"),
        *("estimator__class_weight=<{1: 2}>", "estimator__class_weight=null"),
    ]


def test_lightgbm_takes_settings_that_its_signature_lacks():
    (rows,), pairs = held_out(
        line(40), "lightgbm.LGBMRegressor:verbose=-1,n_estimators=3,min_child_samples=3,prepare=false"
    )
    model = LGBMRegressor(verbose=-1, n_estimators=3, min_child_samples=3, n_jobs=1)
    x, y = line(40)[["x"]], line(40).y
    assert_allclose(rows.prediction, np.concatenate([model.fit(x.iloc[a], y[a]).predict(x.iloc[b]) for a, b in pairs]))


@pytest.mark.parametrize("classes", [2, 3])
def test_decision_scores_give_an_auc(classes):
    table = oracle.with_classes(NUMBERS, classes)
    outcome = arcform.cross_validate(table, target="y", schemes="kfold:k=2", models=SVC())
    pairs = outcome.splits_for_sklearn()
    expected = []
    for scores, (_, test) in zip(oracle.predictions(table, SVC(), pairs, "decision_function"), pairs, strict=True):
        hits = pd.get_dummies(table.y[test], drop_first=classes == 2)
        expected.append(roc_auc_score(hits.squeeze(), scores))
    assert_allclose(outcome.per_split.df().auc, expected)


@pytest.mark.slow
def test_splitters_are_schemes_and_take_the_seed():
    table = CLASSES.assign(g=np.arange(60) // 6)
    schemes = {"plain": KFold(5), "mixed": StratifiedKFold(3, shuffle=True)}
    outcome = arcform.cross_validate(table, target="y", schemes=schemes, seed=4, models="mean")
    grouped = arcform.cross_validate(table, target="y", schemes=[GroupKFold(3)], group="g", models="mean")
    for found, expected in [
        (outcome.splits_for_sklearn("plain"), KFold(5).split(table)),
        (outcome.splits_for_sklearn("mixed"), StratifiedKFold(3, shuffle=True, random_state=4).split(table, table.y)),
        (grouped.splits_for_sklearn(), GroupKFold(3).split(table, groups=table.g)),
    ]:
        assert [test.tolist() for _, test in found] == [test.tolist() for _, test in expected]
    assert schemes["mixed"].random_state is None


def test_the_seed_and_threads_reach_nested_parts():
    def search(seed=None, jobs=-1):
        forest = RandomForestRegressor(2, random_state=seed, n_jobs=jobs)
        return GridSearchCV(forest, {"max_depth": [1, 2, 3]}, cv=KFold(2, shuffle=True, random_state=seed))

    (rows,), pairs = held_out(NUMBERS, search(), seed=6, threads=1, save_model="model")
    assert_allclose(rows.prediction, np.concatenate(oracle.predictions(NUMBERS, search(6, 1), pairs)))
    fitted = joblib.load("model")["fitted"].estimator
    assert (fitted.cv.random_state, fitted.best_estimator_.n_jobs) == (6, 1)


@pytest.mark.parametrize("levels", [["b", "a", "c"], [3, 1, 2]])
def test_a_saved_estimator_gets_its_categories_back(levels):
    table = line(60).assign(kind=pd.Categorical(levels * 20, categories=levels))
    table["y"] += 100 * table.kind.cat.codes.astype(float)
    model = LGBMRegressor(verbose=-1, n_estimators=5, min_child_samples=3, min_data_per_group=1, n_jobs=1)
    held_out(table, (model, {"prepare": False}), save_model="model")
    table[::-1].to_csv("new.csv", index=False)
    command("predict", "model", "new.csv", "--out", "out.csv", "--trust")
    features = table.drop(columns="y")
    assert_allclose(pd.read_csv("out.csv").prediction[::-1], model.fit(features, table.y).predict(features))


@pytest.mark.slow
def test_a_setting_that_names_no_class_is_not_renumbered_into_one():
    with pytest.raises(arcform.StepError, match="constant"):
        held_out(CLASSES, DummyClassifier(strategy="constant", constant=0))
    assert (
        cv(CLASSES, "--model", "sklearn.dummy.DummyClassifier:strategy=constant,constant=2").result["pooled_recall"]
        == 1
    )

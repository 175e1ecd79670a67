import json

import numpy as np
import oracle
import pandas as pd
import pytest
from helpers import ROOT, close_to, cv, cv_failure, cv_out, line, write
from numpy.testing import assert_allclose
from scipy import stats
from sklearn.linear_model import ElasticNet, LinearRegression, LogisticRegression, Ridge
from sklearn.metrics import log_loss
from sklearn.model_selection import KFold, StratifiedKFold
from sklearn.neighbors import KNeighborsRegressor

OUTER = ("--scheme", "kfold:k=3")
INNER = ("--inner", "kfold:k=4,shuffle=false")


def net(alpha, l1_ratio=1.0):
    return ElasticNet(alpha, l1_ratio=l1_ratio, tol=1e-14, max_iter=10**6)


def inner_errors(train, model):
    """The squared errors of each inner fold, by a plain loop."""
    pairs = list(KFold(4).split(train))
    predicted = oracle.predictions(train, model, pairs)
    return [(train.y.iloc[test] - each) ** 2 for (_, test), each in zip(pairs, predicted, strict=True)]


def inner_score(train, model):
    if train.y.dtype == float:
        return np.sqrt(np.concatenate(inner_errors(train, model)).mean())
    pairs = list(StratifiedKFold(4).split(train, train.y))
    actual = np.concatenate([train.y.iloc[test] for _, test in pairs])
    return log_loss(actual, np.concatenate(oracle.predictions(train, model, pairs, "predict_proba")))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("alpha", "ratio"), [(0.003, 1), (0.2, 1), (0.05, 0.3)])
def test_lasso_and_elasticnet_match_scikit_learn(seed, alpha, ratio):
    table = oracle.random_table(seed, numbers=6, categories=int(ratio < 1)).assign(
        near=lambda t: t.x0 + t.x1 * t.x0.std() / t.x1.std() / 5
    )
    run = cv_out(
        table, *OUTER, "--model", f"lasso:alpha={alpha}" if ratio == 1 else f"elasticnet:alpha={alpha},l1_ratio={ratio}"
    )
    assert_allclose(
        run["errors"].prediction, np.concatenate(oracle.predictions(table, net(alpha, ratio), run.pairs())), rtol=1e-8
    )


@pytest.mark.parametrize(("rows", "numbers"), [(30, 60), (150, 3)])
def test_lasso_reaches_the_optimum_among_redundant_terms(rows, numbers):
    table = oracle.random_table(0, rows=rows, numbers=numbers, categories=2)
    run = cv_out(table, "--scheme", "holdout:repeats=1", "--model", "lasso:alpha=0.005")
    ((train, _),) = run.pairs()
    (fitted,) = oracle.predictions(table, net(0.005), [(train, train)])
    assert run.result["train_rmse"] == pytest.approx(np.sqrt(np.mean((table.y[train] - fitted) ** 2)), rel=1e-6)


@pytest.mark.slow
def test_an_uneven_path_of_many_coefficients_matches_a_double_loop_despite_a_wild_value():
    table = oracle.with_classes(oracle.random_table(2, rows=240, numbers=52, categories=1), 4)
    table.loc[0, "x0"] = 1e5 * table.x0.std()
    values = [0.01, 0.03, 1, 2, 100]
    run = cv_out(table, *OUTER, *INNER, "--model", f"logistic:C={values}")
    models = [LogisticRegression(alpha=1 / c, tol=1e-12, solver="newton-cholesky") for c in values]
    expected = [inner_score(table.iloc[train], model) for train, _ in run.pairs() for model in models]
    assert_allclose(run["tuning"].score, expected, rtol=1e-4)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spec", "models"),
    [
        ("ridge:alpha=[0.1,3,30]", [Ridge(alpha) for alpha in (0.1, 3, 30)]),
        ("elasticnet:alpha=[0.01,0.1],l1_ratio=[0.2,0.9]", [net(a, r) for a in (0.01, 0.1) for r in (0.2, 0.9)]),
        (
            "logistic:C=[0.1,1,10]",
            [LogisticRegression(alpha=1 / c, tol=1e-12, solver="newton-cholesky") for c in (0.1, 1, 10)],
        ),
        ("sklearn.neighbors.KNeighborsRegressor:n_neighbors=[2,5,9]", [KNeighborsRegressor(k) for k in (2, 5, 9)]),
    ],
)
def test_nested_results_match_a_double_loop(spec, models):
    table = oracle.random_table(6, numbers=3, categories=1).assign(tie_breaker=lambda t: np.sin(t.index))
    table = oracle.with_classes(table, 3) if spec.startswith("logistic") else table
    run = cv_out(table, *OUTER, *INNER, "--model", spec)
    for split, pair in enumerate(run.pairs()):
        scores = [inner_score(table.iloc[pair[0]], model) for model in models]
        tuning = run["tuning"].query(f"split == {split}")
        assert_allclose(tuning.score, scores, rtol=1e-7)
        assert tuning.chosen.tolist() == [at == np.argmin(scores) for at in range(len(models))]
        (expected,) = oracle.predictions(table, models[np.argmin(scores)], [pair])
        assert run["errors"].query(f"split == {split}").prediction.tolist() == close_to(expected, 1e-7)


def test_the_degree_is_tuned():
    table = line(90).assign(y=lambda t: t.y + (t.x - 40) ** 3 / 500)
    assert (
        cv(table, *OUTER, "--model", "linear:degree=[1,2,3]")["tuning"].query("chosen").candidate.tolist()
        == ["degree=3"] * 3
    )


def test_the_automatic_grid_and_the_one_standard_error_rule():
    table = oracle.random_table(2, numbers=5, categories=0)
    run = cv_out(table, *OUTER, *INNER, "--model", "lasso:alpha=auto,rule=1se")
    train, tuning = table.iloc[run.pairs()[0][0]], run["tuning"].query("split == 0")
    alphas = [json.loads(settings)["alpha"] for settings in tuning.settings]
    features = train.drop(columns="y").fillna(train.mean())
    strongest = max(abs(features.corrwith(train.y))) * train.y.std(ddof=0)
    assert_allclose(alphas, strongest * np.logspace(0, -3, 30))
    folds = [errors.mean() for errors in inner_errors(train, net(alphas[tuning.score.argmin()]))]
    within = tuning.score**2 <= tuning.score.min() ** 2 + stats.sem(folds)
    assert tuning.chosen.argmax() == within.argmax() < tuning.score.argmin()


def greedy(train, forward, keep):
    names = list(train.columns[:-1])
    kept, best = ([], np.inf) if forward else (names, inner_score(train, LinearRegression(tol=1e-10)))
    while len(kept) != (keep or (len(names) if forward else 1)):
        sets = [sorted({*kept} ^ {name}, key=names.index) for name in names if (name in kept) != forward]
        scores = [inner_score(train[[*each, "y"]], LinearRegression(tol=1e-10)) for each in sets]
        if not keep and min(scores) >= best:
            break
        kept, best = sets[np.argmin(scores)], min(scores)
    return kept


@pytest.mark.slow
@pytest.mark.parametrize("direction", ["forward", "backward"])
@pytest.mark.parametrize("keep", [None, 2])
def test_wrappers_match_a_greedy_loop(direction, keep):
    table = oracle.random_table(8, numbers=2, categories=1)
    table.insert(0, "noise", np.sin(table.index * 7.0))
    table.insert(2, "more", np.cos(table.index * 3.0))
    run = cv_out(table, *OUTER, *INNER, "--model", f"linear:select={direction}" + (f",keep={keep}" if keep else ""))
    chosen = [greedy(table.iloc[train], direction == "forward", keep) for train, _ in run.pairs()]
    expected = [
        oracle.predictions(table[[*kept, "y"]], LinearRegression(tol=1e-10), [pair])[0]
        for kept, pair in zip(chosen, run.pairs(), strict=True)
    ]
    assert_allclose(run["errors"].prediction, np.concatenate(expected), rtol=1e-9)
    assert run["selection"].set_index("feature").kept.to_dict() == {
        name: sum(name in kept for kept in chosen) for name in table.columns[:-1]
    }


def correlation_ratio(numbers, levels):
    return np.sqrt(numbers.groupby(levels).transform("mean").var() / numbers.var())


@pytest.mark.parametrize("classes", [0, 3])
def test_the_filter_weighs_features_on_training_rows(classes):
    table = oracle.random_table(9, numbers=3, categories=1)
    table = oracle.with_classes(table, classes) if classes else table
    run = cv_out(
        table, "--scheme", "holdout:repeats=1", "--model", f"{'logistic' if classes else 'linear'}:select=filter,keep=2"
    )
    train = table.iloc[run.pairs()[0][0]].fillna({"c0": "gap"})
    numbers = train.filter(like="x").pipe(lambda t: t.fillna(t.mean()))
    if classes:
        weights = {name: correlation_ratio(numbers[name], train.y) for name in numbers}
        weights["c0"] = stats.contingency.association(pd.crosstab(train.c0, train.y))
    else:
        weights = abs(numbers.corrwith(train.y)).to_dict() | {"c0": correlation_ratio(train.y, train.c0)}
    selection = run["selection"].set_index("feature")
    assert selection.weight.to_dict() == pytest.approx(weights)
    assert set(selection.query("kept == 1").index) == set(sorted(weights, key=weights.get)[-2:])


@pytest.mark.slow
def test_selecting_among_noise_scores_near_chance():
    noise = pd.DataFrame(np.random.default_rng(0).normal(size=(40, 500))).add_prefix("x").assign(y=[0, 1] * 20)
    assert cv(noise, "--model", "logistic:select=filter,keep=10").result["pooled_accuracy"] < 0.7
    best = noise.corrwith(noise.y).abs().nlargest(11).index[1:]
    assert cv(noise, "--features", ",".join(best)).result["pooled_accuracy"] >= 0.85


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "leak"),
    [
        ("--group g --scheme kfold:k=3 --inner kfold:k=2", "g IN (SELECT g FROM train)"),
        ("--group g --scheme bootstrap:samples=2 --inner loo", "g IN (SELECT g FROM train)"),
        ("--scheme bootstrap:samples=3", "id IN (SELECT id FROM train)"),
        ("--time g --scheme forward:k=2 --inner forward:k=1", "g <= (SELECT max(g) FROM train)"),
    ],
)
def test_inner_splits_keep_groups_copies_and_time_order(options, leak):
    write("spy/fit.sql", "SELECT 1 WHERE false")
    write("spy/predict.sql", f"SELECT id, if({leak}, 1000, $k) AS prediction FROM test")
    table = line(18).assign(g=np.arange(18) // 3, y=np.arange(18) % 3)
    assert cv(table, *options.split(), "--model", "sql:path=spy,k=[1,2]")["tuning"].score.max() < 2


MODELS = [
    "mean",
    "linear:degree=[1,2]",
    "ridge:alpha=auto",
    "lasso:alpha=auto",
    "elasticnet:alpha=0.1,select=backward",
    "linear:select=forward",
    "ridge:select=filter",
    "sql:path={examples}/neighbours,k=[2,5],features=[x0,x1]",
    "sklearn.ensemble.RandomForestRegressor:n_estimators=3,max_depth=[2,4]",
    "logistic",
    "logistic:C=[0.1,1],select=forward,keep=2",
    "logistic:select=filter",
]


@pytest.mark.slow
@pytest.mark.parametrize("classes", [False, True])
def test_a_splits_test_targets_do_not_touch_its_predictions(classes):
    table = oracle.random_table(4, rows=60, numbers=3, categories=1)
    table = oracle.with_classes(table, 2) if classes else table
    examples = str(ROOT / "steps/examples/models")
    models = [f"--model={each.replace('{examples}', examples)}" for each in MODELS if ("logistic" in each) == classes]
    changed = table.assign(y=table.y.mask(table.index % 2 == 0, table.y.iloc[::-1].to_numpy()))
    before, after = (
        cv_out(each, "--scheme", "modulo:k=2", "--inner", "kfold:k=2", *models)["errors"].filter(
            regex="^(model|split|prediction|p_.*)$"
        )
        for each in (table, changed)
    )
    pd.testing.assert_frame_equal(before.query("split == 0"), after.query("split == 0"), rtol=1e-10)
    moved = (before != after).any(axis=1).groupby(before.model).any()
    assert moved.tolist() == [True] * len(models)


def test_the_corrected_paired_test():
    wrong = np.array([2, 1, 3, 0, 4])
    table = pd.DataFrame({"fold": np.arange(500) // 100, "y": np.arange(500) % 2})
    table["flipped"] = table.y ^ (table.index % 100 < wrong[table.fold])
    for name, column in (("good", "exact"), ("poor", "flipped")):
        write(f"{name}/fit.sql", "")
        write(f"{name}/predict.sql", f"SELECT id, {column} AS prediction FROM test")
    run = cv(
        table.assign(exact=table.y),
        "--scheme",
        "column:name=fold",
        "--model",
        "sql:path=poor",
        "--model",
        "sql:path=good",
    )
    best, other = run.tables["comparison"]
    assert (best["model"], best["conclusion"], other["conclusion"]) == ("sql:path=good", "best", "no clear difference")
    assert (other["difference"], other["p_value"]) == pytest.approx((0.02, 0.132), abs=5e-4)
    assert other["high"] == pytest.approx(0.02 + stats.t.ppf(0.975, 4) * np.sqrt(0.45) * np.std(wrong / 100, ddof=1))


def test_a_clearly_worse_model_is_called_worse_and_an_equal_one_is_not():
    rows = cv(line(60), "--model", "mean", "--model", "linear", "--model", "ridge:alpha=0")["comparison"]
    assert rows[["model", "conclusion"]].to_numpy().tolist() == [
        ["linear", "best"],
        ["ridge:alpha=0", "no clear difference"],
        ["mean", "worse"],
    ]


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        ("--inner kfold", 2, "no model is tuned"),
        ("--model linear:keep=1", 2, "without select"),
        ("--model ridge:rule=1se", 2, "without a list"),
        ("--model ridge:alpha=[]", 2, "alpha must be"),
        ("--model linear:select=forward,keep=2", 1, "keeps 2 of only 1 feature"),
        ("--model ridge:alpha=auto --inner kfold:k=19", 1, "only 18 rows in a training set"),
    ],
)
def test_tuning_that_cannot_work_is_refused(options, status, message):
    assert message in cv_failure(line(20), *options.split(), status=status)

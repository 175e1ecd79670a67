"""poisson, gamma, tweedie and the l1 penalty, against scikit-learn and statsmodels."""

import numpy as np
import oracle
import pandas as pd
import pytest
import statsmodels.api as sm
from helpers import by_printed_sql, cv, cv_failure, cv_out, failure, predicted, write
from numpy.testing import assert_allclose
from sklearn import metrics
from sklearn.linear_model import LogisticRegression, TweedieRegressor
from sklearn.model_selection import GridSearchCV, KFold

FOLDS = ["--scheme", "kfold:k=3"]
FAMILIES = [("poisson", 1), ("gamma", 2), ("tweedie", 1.5), ("tweedie:power=1.2", 1.2)]


def with_setting(spec, setting):
    return f"{spec}{',' if ':' in spec else ':'}{setting}"


def claims(seed, power=1, **shape):
    table = oracle.with_counts(oracle.random_table(seed, **shape), seed)
    return table.assign(y=table.y + 0.3) if power == 2 else table


def twin(power, alpha):
    return TweedieRegressor(power=power, alpha=alpha, link="log", solver="newton-cholesky", tol=1e-12)


@pytest.mark.parametrize("seed", range(4))
def test_a_family_matches_scikit_learn(seed):
    (spec, power), alpha = FAMILIES[seed], [1e-4, 0.01, 1, 0.1][seed]
    table = claims(seed, power)
    table["y"] *= [1, 1e6, 1e-4, 1][seed]
    run = cv_out(table, *FOLDS, "--model", with_setting(spec, f"alpha={alpha}"), "--task", "regression")
    expected = np.concatenate(oracle.predictions(table, twin(power, alpha), run.pairs()))
    assert_allclose(run["errors"].prediction, expected, rtol=1e-6)
    name = spec.partition(":")[0] + "_deviance"
    assert run.result["headline"] == name
    assert run.result[f"pooled_{name}"] == pytest.approx(
        metrics.mean_tweedie_deviance(run["errors"].y, expected, power=power)
    )


@pytest.mark.parametrize("seed", range(3))
def test_exposure_and_weights_match_statsmodels(seed):
    spec, power = FAMILIES[seed]
    table = claims(seed, power, rows=200, numbers=3, categories=0).dropna().reset_index(drop=True)
    table = table.assign(w=1 + table.index % 3, c=np.where(table.index % 5 < 2, "a", "b"))
    run = cv_out(table, *FOLDS, "--model", with_setting(spec, "alpha=0"), "--exposure", "years", "--weight", "w")
    numbers = table.filter(like="x")
    x = sm.add_constant(((numbers - numbers.mean()) / numbers.std()).assign(c=1.0 * (table.c == "a")))
    expected, baseline = [], []
    for train, test in run.pairs():
        rows = table.iloc[train]
        family = sm.families.Tweedie(var_power=power)
        fit = sm.GLM(rows.y, x.iloc[train], family, offset=np.log(rows.years), freq_weights=rows.w).fit(tol=1e-14)
        expected += list(fit.predict(x.iloc[test], offset=np.log(table.years[test])))
        baseline += list(rows.w @ rows.y / (rows.w @ rows.years) * table.years[test])
    errors, weights = run["errors"], table.w[run["errors"].id]
    assert_allclose(errors.prediction, expected, rtol=1e-6)
    deviance = metrics.mean_tweedie_deviance(errors.y, baseline, power=power, sample_weight=weights)
    assert run.result[f"baseline_{spec}_deviance"] == pytest.approx(deviance)
    assert run.result["baseline_rmse"] == pytest.approx(
        metrics.root_mean_squared_error(errors.y, baseline, sample_weight=weights)
    )


def test_the_mean_with_exposure_is_the_baseline_and_poisson_is_the_default():
    table = claims(1)
    assert cv(table, *FOLDS, "--exposure", "years").result["model"] == "poisson"
    result = cv(table, *FOLDS, "--exposure", "years", "--model", "mean", "--score", "mae").result
    assert result["pooled_mae"] == pytest.approx(result["baseline_mae"])


def test_a_large_table_of_rare_claims_matches_scikit_learn():
    random = np.random.default_rng(0)
    table = pd.DataFrame({"x": random.lognormal(size=150_000), "c": random.choice(list("abcdef"), 150_000)})
    table["y"] = random.poisson(0.001 * (1 + table.x) * (1 + (table.c == "a")))
    run = cv(table, "--scheme", "holdout:repeats=1,shuffle=false", "--model", "poisson", "--task", "regression")
    (expected,) = oracle.predictions(table, twin(1, 1e-4), [(np.arange(112_500), np.arange(112_500, 150_000))])
    assert run.result["pooled_poisson_deviance"] == pytest.approx(
        metrics.mean_poisson_deviance(table.y[112_500:], expected)
    )


@pytest.mark.parametrize("spec", ["poisson", "poisson:alpha=0", "tweedie:alpha=0"])
def test_a_level_with_only_zeros_gets_a_rate_near_zero(spec):
    table = pd.DataFrame({"shop": ["shut", "a", "b"] * 20, "y": np.arange(60) % 7 * np.tile([0, 1, 2], 20)})
    errors = cv_out(table, "--scheme", "modulo:k=2", "--model", spec)["errors"].set_index("id").sort_index()
    other_half = table.groupby(["shop", table.index % 2]).y.mean()
    expected = [other_half[shop, 1 - at % 2] for at, shop in enumerate(table.shop)]
    assert (errors.prediction > 0).all()
    assert_allclose(errors.prediction, expected, atol=1e-5 if "alpha" in spec else 1e-2)


@pytest.mark.parametrize(("seed", "classes", "ratio"), [(0, 2, 1), (1, 2, 0.4), (2, 3, 1), (3, 4, 0.7)])
def test_logistic_with_l1_matches_scikit_learn(seed, classes, ratio):
    table = oracle.with_classes(oracle.random_table(seed, rows=120, numbers=6, categories=int(ratio < 1)), classes)
    run = cv_out(table, *FOLDS, "--model", f"logistic:C=0.3,l1_ratio={ratio}")
    model = LogisticRegression(alpha=1 / 0.3, l1_ratio=ratio, solver="saga", tol=1e-12, max_iter=10**5)
    expected = oracle.predictions(table, model, run.pairs(), "predict_proba")
    assert_allclose(run["errors"].filter(like="p_"), np.concatenate(expected), atol=1e-6)
    assert (run["fits"].estimate == 0).any() or classes > 2


def test_l1_with_more_terms_than_rows_meets_the_conditions_of_its_optimum():
    table = oracle.with_classes(oracle.random_table(4, rows=80, numbers=500, categories=0).fillna(0), 2)
    run = cv_out(table, "--scheme", "kfold:k=2", "--model", "logistic:C=2,l1_ratio=1")
    rows, estimates = table.iloc[run.pairs()[0][0]], pd.Series(run.estimates(0))
    x, slopes = rows.drop(columns="y"), estimates.drop("(intercept)")
    residuals = (rows.y == "k1") - 1 / (1 + np.exp(-(x @ slopes + estimates["(intercept)"])))
    pulls = 2 * residuals @ ((x - x.mean()) / x.std(ddof=0))
    assert 5 < np.count_nonzero(slopes) <= 40
    assert_allclose(pulls[slopes != 0], np.sign(slopes[slopes != 0]), atol=1e-6)
    assert abs(pulls).max() < 1 + 1e-6


@pytest.mark.slow
def test_auto_is_a_search_down_a_path_from_where_every_slope_is_zero():
    table = oracle.with_classes(oracle.random_table(3, rows=150, numbers=5, categories=0), 2)
    options = ["--scheme", "holdout:repeats=1", "--stratify", "none", "--inner", "kfold:k=2,shuffle=false"]
    run = cv_out(table, *options, "--model", "logistic:C=auto,l1_ratio=1")
    rows = table.iloc[run.pairs()[0][0]]
    x = rows.drop(columns="y")
    least = 1 / abs((rows.y == "k1") @ oracle.pipeline(x, LogisticRegression())[0].fit_transform(x)).max()
    model = oracle.pipeline(x, LogisticRegression(l1_ratio=1, solver="saga", tol=1e-10, max_iter=10**5))
    grid = {"logisticregression__alpha": 1 / (least * np.logspace(0, 3, 20))}
    search = GridSearchCV(model, grid, scoring="neg_log_loss", cv=KFold(2)).fit(x, rows.y)
    assert_allclose(run["tuning"].score[3:], -search.cv_results_["mean_test_score"][3:], rtol=1e-4)
    assert run["tuning"].chosen.argmax() == search.best_index_


@pytest.mark.slow
def test_a_family_is_tuned_by_its_deviance():
    table = claims(5, rows=160).drop(columns="years")
    run = cv_out(
        table, "--scheme", "holdout:repeats=1", "--inner", "kfold:k=2,shuffle=false", "--model", "poisson:alpha=auto"
    )
    rows = table.iloc[run.pairs()[0][0]]
    x, grid = rows.drop(columns="y"), {"tweedieregressor__alpha": rows.y.mean() * np.logspace(1, -5, 13)}
    search = GridSearchCV(oracle.pipeline(x, twin(1, 1)), grid, scoring="neg_mean_poisson_deviance", cv=KFold(2))
    assert_allclose(run["tuning"].score, -search.fit(x, rows.y).cv_results_["mean_test_score"], rtol=1e-6)


def test_a_model_that_predicts_below_zero_has_no_deviance_and_ranks_last():
    x = np.linspace(0, 5, 60)
    run = cv(pd.DataFrame({"x": x, "y": np.floor(np.exp(x) / 3)}), "--model", "linear", "--model", "poisson")
    assert run.result["pooled_poisson_deviance"] is None
    assert list(run["comparison"].model) == ["poisson", "linear"]
    assert "predictions above 0" in run.notes["undefined_score"]


def test_a_metric_of_ones_own_may_have_a_deviances_name():
    result = cv(claims(1), *FOLDS, "--metric", "poisson_deviance=avg(abs(err))", "--score", "poisson_deviance").result
    assert result["pooled_poisson_deviance"] == pytest.approx(result["pooled_mae"])


@pytest.mark.slow
def test_a_saved_rate_is_multiplied_by_each_new_rows_exposure():
    table = claims(2)
    table.to_parquet("final.parquet")
    run = cv_out(table, *FOLDS, "--exposure", "years", "--save-model", "m.json", "--test", "final.parquet")
    scored = predicted("m.json", table, "--interval", 0.9)
    assert scored.prediction.sum() == pytest.approx(table.y.sum())
    assert scored.low.min() == 0
    assert_allclose(run["errors"].query("scheme == 'test'").prediction, scored.prediction)
    rate = table.y.sum() / table.years.sum()
    assert run["result"].baseline_poisson_deviance[1] == pytest.approx(
        metrics.mean_poisson_deviance(table.y, rate * table.years)
    )
    assert_allclose(by_printed_sql("m.json", table.assign(years=3 * table.years)), 3 * scored.prediction)
    table.assign(years=table.years.mask(table.index == 4)).to_csv("gap.csv", index=False)
    assert "'years' is missing in line 6" in failure("predict", "m.json", "gap.csv", "--out", "o.csv")


@pytest.mark.parametrize(
    ("last", "options", "message"),
    [
        ("-1,1", "--model poisson", "poisson needs targets of 0 or more, and 'y' is -1 in line 8"),
        ("0,1", "--model gamma", "gamma needs targets above 0, and 'y' is 0 in line 8. For a target with zeros"),
        ("0,1", "--model tweedie:power=2", "needs targets above 0"),
        ("0,1", "--model linear:log_target=[false,true]", "needs targets above 0"),
        ("0,1", "--score gamma_deviance", "--score gamma_deviance needs targets above 0"),
        ("2,0", "--exposure e", "the exposure column 'e' is 0, and not above 0, in line 8"),
        ("2,", "--exposure e", "the exposure column 'e' is missing in line 8"),
        ("2,1", "--exposure e --model ridge", "ridge would ignore --exposure"),
        ("2,1", "--model tweedie:power=3", "power must be a number from 1 to 2"),
    ],
)
def test_what_a_family_cannot_take_is_refused(last, options, message):
    write("a.csv", "x,y,e\n" + "".join(f"{at},{at + 1},1\n" for at in range(6)) + f"9,{last}\n")
    assert message in cv_failure("a.csv", "--scheme", "kfold:k=2", *options.split(), status=(1, 2))


def test_training_rows_that_are_all_zero_are_refused():
    table = pd.DataFrame({"x": range(8), "y": [0, 0, 0, 0, 0, 1, 2, 0]})
    assert "no rate to learn" in cv_failure(table, "--scheme", "kfold:k=2,shuffle=false", "--model", "poisson")


@pytest.mark.slow
def test_the_default_regression_names_a_better_model():
    random = np.random.default_rng(0)
    table = pd.DataFrame({"x": random.normal(size=300)})

    def notes(y, *options):
        return cv(table.assign(y=y), *FOLDS, *options).notes

    assert "--model poisson" in notes(random.poisson(np.exp(table.x)))["counted_target"]
    assert "log_target" in notes(np.exp(table.x + random.normal(size=300)))["skewed_target"]
    assert "tweedie" in notes(np.exp(random.normal(size=300)) * (table.x > 0))["skewed_target"]
    for quiet in (notes(random.binomial(10, 0.5, 300)), notes(random.poisson(np.exp(table.x)), "--model", "linear")):
        assert not {"counted_target", "skewed_target"} & quiet.keys()

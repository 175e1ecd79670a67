"""Where one thing is computed in two ways, both give the same, and that is what NumPy or scikit-learn gives."""

from unittest import mock

import numpy as np
import oracle
import pandas as pd
import pytest
from helpers import ROOT, cv_failure, cv_out, failure, write
from numpy.testing import assert_allclose
from scipy import special
from sklearn.linear_model import Lasso, LinearRegression, LogisticRegression, Ridge
from sklearn.metrics import average_precision_score, roc_auc_score

from arcform import files
from arcform.cv.inputs import parquet, source
from arcform.cv.learners import design, gaussian, rows
from arcform.engine import session

pytestmark = pytest.mark.slow


def cv_with_script(name, sql, table, *options):
    """A run in which a shipped script is replaced. It fails if that script is never reached."""
    reached = []

    def read_text(path, asked_at):
        if path != ROOT / "sql" / name:
            return files.read_text(path, asked_at)
        reached.append(path)
        return sql

    with mock.patch.object(session, "read_text", read_text):
        run = cv_out(table, *options)
    assert reached
    return run


@pytest.mark.parametrize(
    ("spec", "model"),
    [("linear", LinearRegression()), ("ridge", Ridge()), ("lasso:alpha=0.003", Lasso(0.003, tol=1e-13))],
)
def test_hundreds_of_levels_match_scikit_learn(spec, model):
    table = oracle.random_table(2, rows=1500, numbers=3, categories=1)
    table["shop"] = [f"shop {at}" for at in np.random.default_rng(0).integers(300, size=1500)]
    run = cv_out(table, "--scheme", "kfold:k=3", "--model", spec, "--threads", 2)
    assert_allclose(run["errors"].prediction, np.concatenate(oracle.predictions(table, model, run.pairs())), rtol=1e-8)


@pytest.mark.parametrize(("count", "classes", "scheme"), [(400, 8, "kfold:k=4"), (40, 2, "loo")])
def test_many_classes_and_many_fits_match_scikit_learn(count, classes, scheme):
    table = oracle.with_classes(oracle.random_table(5, rows=count, numbers=count // 8, categories=0), classes)
    run = cv_out(table, "--scheme", scheme)
    model = LogisticRegression(solver="newton-cholesky", tol=1e-12)
    expected = oracle.predictions(table, model, run.pairs(), "predict_proba")
    assert_allclose(run["errors"].filter(like="p_"), np.concatenate(expected), atol=1e-7)


def test_class_scores_are_the_same_when_nothing_fits_in_memory():
    table = oracle.with_classes(oracle.random_table(3), 3)
    stored = cv_out(table, "--model", "logistic:C=inf,features=[x0]")
    macros = (ROOT / "sql/macros.sql").read_text()
    macros += "CREATE OR REPLACE MACRO fits_in_memory(bytes) AS bytes < 0"
    predicted_again = cv_with_script("macros.sql", macros, table, "--model", "logistic:C=inf,features=[x0]")
    for name in ("result", "errors", "per_class"):
        pd.testing.assert_frame_equal(predicted_again[name], stored[name], rtol=1e-9)


def by_route(route, table, *options):
    script = (
        ROOT / "sql/fits/route.sql"
    ).read_text() + "SET VARIABLE in_sql = false; SET VARIABLE by_leverage = false;"
    script += f"SET VARIABLE holds_rows = {route == 'held'}; SET VARIABLE scores_in_sql = {route != 'held'};"
    return cv_with_script("fits/route.sql", script, table, *options)


@pytest.mark.parametrize("scheme", ["kfold:k=3,repeats=2", "bootstrap:samples=2", "kfold:k=40"])
def test_least_squares_is_the_same_in_sql_on_held_rows_and_on_streamed_ones(scheme, monkeypatch):
    table = oracle.random_table(6, rows=200, numbers=4, categories=2).assign(
        w=np.arange(200) % 3, x1=lambda t: t.x0 + 1e4
    )
    table["x1"] = np.random.default_rng(0).permutation(table.x1)
    options = ["--scheme", scheme, "--weight", "w", "--model=ridge", "--model=linear", "--model=mean"]
    in_sql = cv_out(table, *options)
    held = by_route("held", table, *options)
    monkeypatch.setattr(design, "_MOST_DENSE_LEVELS", 0)
    monkeypatch.setattr(design, "_MOST_DENSE_CELLS", 0)
    monkeypatch.setattr(rows, "_CELLS_WORTH_ARROW", 0)
    for run in (held, by_route("streamed", table, *options)):
        assert run.notes == in_sql.notes
        for name in ("result", "errors"):
            pd.testing.assert_frame_equal(run[name], in_sql[name], rtol=1e-6, atol=1e-7)


@pytest.mark.parametrize(
    ("classes", "model"), [(0, "lasso:alpha=auto"), (2, "logistic:C=[0.1,9]"), (3, "logistic:select=filter")]
)
def test_tuned_fits_are_the_same_on_held_rows_and_on_streamed_codes(classes, model, monkeypatch):
    table = oracle.random_table(8, rows=2500, numbers=3, categories=2)
    table = oracle.with_classes(table, classes) if classes else table
    held = cv_out(table, "--scheme", "kfold:k=2", "--model", model)
    monkeypatch.setattr(design, "_MOST_DENSE_LEVELS", 0)
    monkeypatch.setattr(design, "_MOST_DENSE_CELLS", 0)
    monkeypatch.setattr(rows, "_CELLS_WORTH_ARROW", 0)
    monkeypatch.setattr(rows, "_CELLS_IN_A_BATCH", 1)
    streamed = by_route("streamed", table, "--scheme", "kfold:k=2", "--model", model)
    for name in ("result", "errors"):
        pd.testing.assert_frame_equal(streamed[name], held[name], rtol=1e-5, atol=1e-7)
    assert_allclose(streamed["tuning"].score, held["tuning"].score, rtol=1e-7)


@pytest.mark.parametrize(
    ("classes", "options"),
    [
        (0, "--model ridge:splines=[3,5],interactions=[x0*c0,c0*c1,x0*x1],log_target=[false,true]"),
        (0, "--model tweedie:alpha=[0.01,1],splines=4 --model poisson:alpha=auto,l1_ratio=0.5 --exposure x3"),
        (3, "--model logistic:C=[0.1,1],splines=4,interactions=[x0*c1]"),
    ],
)
def test_curves_and_links_are_the_same_on_held_rows_and_on_streamed_codes(classes, options, monkeypatch):
    table = oracle.random_table(8, rows=2500, numbers=3, categories=2).assign(x3=lambda t: 1 + t.index % 7)
    table = oracle.with_classes(table, classes) if classes else table
    options = ["--scheme", "kfold:k=2", "--inner", "kfold:k=2", *options.split()]
    held = cv_out(table, *options)
    monkeypatch.setattr(design, "_MOST_DENSE_LEVELS", 0)
    monkeypatch.setattr(design, "_MOST_DENSE_CELLS", 0)
    monkeypatch.setattr(rows, "_CELLS_WORTH_ARROW", 0)
    streamed = by_route("streamed", table, *options)
    for name in ("result", "errors"):
        pd.testing.assert_frame_equal(streamed[name], held[name], rtol=1e-5, atol=1e-6)
    assert_allclose(streamed["tuning"].score, held["tuning"].score, rtol=1e-6)


@pytest.mark.parametrize("score", ["auc", "average_precision"])
def test_tuning_by_ranks_is_the_same_in_numpy_and_in_sql(score):
    table = oracle.with_classes(oracle.random_table(5, rows=400, numbers=1, categories=2), 2)
    table = table.assign(x0=table.x0 > table.x0.median(), w=table.index % 4 / 2)  # many ties, and weights of 0
    options = ["--scheme=bootstrap:samples=2", "--model=logistic:C=[0.01,9]", "--score", score, "--weight", "w"]
    held, streamed = cv_out(table, *options), by_route("streamed", table, *options)
    pd.testing.assert_frame_equal(held["tuning"], streamed["tuning"], rtol=1e-9)


@pytest.mark.parametrize(
    ("spec", "model"),
    [
        ("linear", LinearRegression(tol=1e-10)),
        ("ridge:alpha=3", Ridge(3)),
        ("lasso:alpha=0.2", Lasso(0.2, tol=1e-13, max_iter=10**5)),
        ("logistic", LogisticRegression(solver="newton-cg", tol=1e-12)),
    ],
)
def test_more_terms_than_rows_match_scikit_learn(spec, model):
    table = oracle.random_table(7, rows=40, numbers=320, categories=1)
    table = oracle.with_classes(table, 2) if spec == "logistic" else table
    run = cv_out(table, "--scheme", "kfold:k=2", "--model", spec)
    expected = np.concatenate(
        oracle.predictions(table, model, run.pairs(), "predict_proba" if spec == "logistic" else "predict")
    )
    assert_allclose(
        run["errors"].filter(like="p_" if spec == "logistic" else "prediction").squeeze(), expected, rtol=1e-6
    )


@pytest.mark.parametrize("seed", range(3))
def test_logistic_converges_under_weights_of_very_different_sizes(seed):
    random = np.random.default_rng(seed)
    table = pd.DataFrame(random.normal(size=(20, 3)), columns=list("abc"))
    table = table.assign(y=random.choice(list("pqr")[: 2 + seed % 2], 20), w=10.0 ** random.uniform(-6, 6, 20))
    run = cv_out(table, "--scheme", "loo", "--weight", "w")
    # At the optimum, each class's weighted residuals balance its penalty.
    for split, fits in run["fits"].groupby("split"):
        train = table.drop(index=split)
        slopes = fits.pivot(index="term", columns="class", values="estimate")
        scores = (
            slopes.loc["(intercept)"].to_numpy() + train[list("abc")].to_numpy() @ slopes.loc[list("abc")].to_numpy()
        )
        chances = special.expit(scores) if len(slopes.columns) == 1 else special.softmax(scores, axis=1)
        pulls = train.w.to_numpy()[:, None] * ((train.y.to_numpy()[:, None] == slopes.columns.to_numpy()) - chances)
        centred = train[list("abc")] - np.average(train[list("abc")], axis=0, weights=train.w)
        variances = np.average(centred**2, axis=0, weights=train.w)
        assert_allclose(centred.T @ pulls, variances[:, None] * slopes.loc[list("abc")], atol=1e-6 * abs(pulls).max())


def test_too_many_features_are_refused_before_they_are_read():
    names = [f"x{at}" for at in range(20_001)]
    write("wide.csv", ",".join([*names, "y"]) + "\n" + "1.5," * len(names) + "2\n")
    assert "offers 20,001 features, and the limit is 20,000" in failure("cv", "wide.csv", "--target", "y")


def test_a_wide_table_gives_the_same_as_one_list_and_as_columns(monkeypatch):
    table = oracle.random_table(4, rows=90, numbers=120, categories=2)
    table = table.assign(
        empty=np.nan, spy=2 * table.y, row=np.arange(90) % 7, x5=lambda t: t.x5.mask(t.index < 4, -999)
    )
    table = pd.concat([table, table[:30]])[["c0", "row", *table.columns.drop(["c0", "row"])]]
    options = ["--model=ridge", "--model=lasso:alpha=0.1,features=[x3,c1,row]", "--stratify", "x7"]
    packed, scored_in_sql = cv_out(table, *options), cv_out(table, *options, "--importance")
    monkeypatch.setattr(source.Source, "is_wide", lambda self, columns: False)
    plain = cv_out(table, *options)
    assert {"likely_leak", "duplicate_rows", "likely_missing_code", "empty_column"} < plain.notes.keys()
    for run in (packed, scored_in_sql):
        assert run.notes == plain.notes
        pd.testing.assert_frame_equal(run["errors"], plain["errors"], rtol=1e-7, atol=1e-7)


@pytest.mark.parametrize("options", ["--model ridge", "--model poisson --exposure years"])
def test_a_file_read_in_batches_of_columns_gives_the_same_as_a_copy(options, monkeypatch):
    table = oracle.random_table(9, rows=300, numbers=70, categories=2)
    table = table.assign(years=1 + table.index % 3, spy=2 * table.y, x8=table.x8.mask(table.index < 4, -999))
    copied = cv_out(table, *options.split())
    monkeypatch.setattr(parquet, "CELLS_WORTH_COPYING", 0)
    monkeypatch.setattr(rows, "_CELLS_WORTH_ARROW", 0)
    in_batches = cv_out(table, *options.split())
    assert {"likely_leak", "likely_missing_code"} < copied.notes.keys()
    assert in_batches.notes == copied.notes
    pd.testing.assert_frame_equal(in_batches["errors"], copied["errors"], rtol=1e-7, atol=1e-7)


def test_a_long_run_ranks_its_splits_and_their_pool_as_scikit_learn_does():
    table = oracle.with_classes(oracle.random_table(2, rows=60_000, numbers=1, categories=1), 2)
    run = cv_out(table.assign(x0=(table.x0 / table.x0.std()).round()), "--scheme", "kfold:k=3")  # with many ties
    errors = run["errors"]
    chance = errors.filter(like="p_").columns[1]
    for metric, score in (("auc", roc_auc_score), ("average_precision", average_precision_score)):
        known = [
            score("p_" + part.y.astype(str) == chance, part[chance].round(10))
            for part in (errors, *(each for _, each in errors.groupby("split")))
        ]
        assert_allclose([run.result[f"pooled_{metric}"], *run["per_split"][metric]], known, rtol=1e-9)


@pytest.mark.parametrize("model", ["ridge", "lasso:alpha=0.01"])
def test_a_fit_that_misses_its_optimum_fails_the_run(model, monkeypatch):
    def read_text(path, asked_at):
        return files.read_text(path, asked_at).replace("if(i = j, alpha, 0)", "if(i = j, 2 * alpha, 0)")

    path = gaussian.lasso_path
    monkeypatch.setattr(gaussian, "lasso_path", lambda *given: 1.01 * path(*given))
    monkeypatch.setattr(session, "read_text", read_text)
    assert "did not reach its optimum" in cv_failure(oracle.random_table(1), "--model", model)

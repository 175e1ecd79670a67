"""Nothing from outside reaches the statistics: a user's state, earlier settings, the time zone, or a changing file."""

import json
import os
import subprocess

import duckdb
import numpy as np
import oracle
import pandas as pd
import pytest
from helpers import COMMAND, arcform, cv, cv_failure, cv_out, line, saved, write
from numpy.testing import assert_allclose
from sklearn.linear_model import LinearRegression
from sklearn.metrics import average_precision_score, roc_auc_score

from arcform import ArcformError, cross_validate, run
from arcform.cv.inputs import parquet

MEDDLING = """
    SET VARIABLE term_count = 2; SET VARIABLE weight_sql = 'id'; RESET VARIABLE classifying; SET VARIABLE data_sql = 1;
    SET integer_division = true; SET SESSION default_order = 'DESC'; SET preserve_insertion_order = false;
    CREATE OR REPLACE TEMP MACRO ratio(a, b) AS 7; CREATE OR REPLACE MACRO main.sqrt(x) AS 7;
    CREATE OR REPLACE TEMP TABLE stored_predictions AS SELECT 1 AS a;
"""
TABLE = oracle.random_table(0, rows=45, numbers=2, categories=1)
FOLDS = [(np.flatnonzero(np.arange(45) % 3 != fold), np.arange(fold, 45, 3)) for fold in range(3)]
PREDICTED = np.concatenate(oracle.predictions(TABLE, LinearRegression(), FOLDS))
RMSE = np.sqrt(np.mean((PREDICTED - TABLE.y[np.concatenate([test for _, test in FOLDS])]) ** 2))


@pytest.mark.slow
def test_what_a_users_scripts_set_and_define_is_their_own():
    write("data.sql", f"{MEDDLING} FROM '{saved(TABLE)}'")
    write(
        "splits.sql",
        f"{MEDDLING} SELECT s AS split, id, if(id % 3 = s, 'test', 'train') AS role FROM data, range(3) t(s)",
    )
    write("own/fit.sql", MEDDLING + "SET VARIABLE guess = coalesce(getvariable('guess'), (SELECT avg(y) FROM train));")
    write("own/predict.sql", "SELECT id, $guess + ratio(0, 0) - $seed AS prediction FROM test")
    models = ["--model", "linear", "--model", "mean", "--model", "sql:path=own,seed=7"]
    linear, mean, own = cv("data.sql", "--scheme", "sql:path=splits.sql", *models).tables["result"]
    assert linear["pooled_rmse"] == pytest.approx(RMSE) and own["pooled_rmse"] == pytest.approx(mean["pooled_rmse"])


@pytest.mark.slow
def test_settings_neither_come_in_nor_stay_on():
    settings = "SELECT list(value ORDER BY name) AS seen FROM duckdb_settings() WHERE name IN "
    settings += "('disabled_optimizers', 'TimeZone', 'disable_parquet_prefetching', 'integer_division')"
    write("before.sql", f"CREATE TABLE before AS {settings}; {MEDDLING} DROP MACRO sqrt")
    write("before.yaml", "sql: before.sql")
    write("after.sql", f"SELECT seen = (FROM before) AS verdict FROM ({settings})")
    step = f"uses: cross_validate\nwith: {{data: {saved(TABLE)}, target: y, schemes: 'kfold:k=3'}}\n"
    write("cv.yaml", f"{step}needs: before.yaml\nsql: after.sql")
    done = json.loads(arcform("run", "cv.yaml", "after.sql", "--json").stdout)
    assert done["steps"][1]["tables"]["result"][0] == pytest.approx(cv(TABLE, "--scheme", "kfold:k=3").result)


def test_a_stored_macro_that_hides_a_function_is_refused():
    with duckdb.connect("kept.duckdb") as connection:
        connection.execute("CREATE MACRO sqrt(x) AS 7")
    assert "a macro sqrt, which hides" in cv_failure(TABLE, "--db", "kept.duckdb", status=2)


@pytest.mark.parametrize(
    "meddling", ["SET VARIABLE cases_sql = 'x'", "CREATE TEMP TABLE fit_blocks (a INT)", "FROM result"]
)
def test_a_step_that_uses_it_cannot_change_its_tables(meddling):
    TABLE.to_csv("data.csv", index=False)
    write("own.sql", f"{meddling}; CREATE TABLE mine AS FROM errors")
    params = "params: {raw_row_count: {default: 3}}\n" if meddling == "FROM result" else ""
    write(
        "cv.yaml",
        f"{params}uses: cross_validate\nwith: {{data: data.csv, target: y, schemes: 'modulo:k=3'}}\nsql: own.sql",
    )
    with run("cv.yaml") as outcome:
        assert_allclose(outcome.mine.df().prediction, PREDICTED)


@pytest.mark.slow
def test_keys_give_the_same_folds_in_every_time_zone():
    saved(line(30).assign(at=pd.date_range("2024-03-01", periods=30, freq="h", tz="UTC")))
    command = [*COMMAND, "cv", "data.parquet", "--target", "y", "--key", "at", "--scheme", "kfold:k=3", "--json"]
    outputs = [subprocess.check_output(command, env=os.environ | {"TZ": zone}) for zone in ("UTC", "Asia/Tokyo")]
    here, there = (json.loads(output)["steps"][0]["tables"]["result"][0] for output in outputs)
    assert here == pytest.approx(there)


@pytest.mark.parametrize("when", ["during", "after"])
def test_a_large_file_that_changes_is_an_error(when, monkeypatch):
    monkeypatch.setattr(parquet, "CELLS_WORTH_COPYING", 0)

    class Replacing(LinearRegression):
        def fit(self, features, y):
            saved(line(30, seed=1))
            return super().fit(features, y)

    if when == "during":
        with pytest.raises(ArcformError, match=r"data\.parquet changed"):
            cross_validate(saved(line(30)), target="y", models=["linear", Replacing()], schemes="kfold:k=2")
        return
    outcome = cross_validate(saved(line(30)), target="y", importance=True)  # a plain small run keeps its predictions
    errors = outcome.errors
    assert errors.order("id").df().y.tolist() == line(30).y.tolist()
    saved(line(30, seed=1))
    with pytest.raises(ArcformError, match=r"data\.parquet changed"):
        _ = outcome.errors
    with pytest.raises(duckdb.Error, match=r"data\.parquet changed"):
        errors.df()
    assert outcome.result.df().n_test[0] == 30


@pytest.mark.slow
@pytest.mark.parametrize("folds", [3, 20])
def test_a_huge_weight_on_a_test_row_moves_no_other_sum(folds):
    table = line(60).assign(y=["a", "b", "b", "b", "a", "b", "a"] * 8 + ["a"] * 4, w=[1e17, *[1.0] * 59])
    write("own/fit.sql", "")
    write("own/predict.sql", "SELECT id, 'a' AS prediction, x / 60 AS p_b FROM test")
    found = cv_out(
        table, "--weight", "w", "--scheme", f"modulo:k={folds}", "--model", "mean", "--model", "sql:path=own"
    )
    share = (table.y[table.index % folds != 0] == "b").mean()
    assert_allclose(found["errors"].query("split == 0 and model == 'mean'").p_b, share)
    rows, scores = table[table.index % folds == 1], found["per_split"].query("split == 1").iloc[1]
    assert scores.auc == pytest.approx(roc_auc_score(rows.y == "b", rows.x))
    assert scores.average_precision == pytest.approx(average_precision_score(rows.y == "b", rows.x))

import json

import duckdb
import numpy as np
import oracle
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from helpers import cv, cv_failure, cv_out, line, write

from arcform.cv.inputs import parquet


@pytest.mark.slow
def test_csv_parquet_and_a_query_agree():
    table = oracle.random_table(0, numbers=2, categories=2)
    table.to_csv("data.csv", index=False)
    write("data.sql", "CREATE TABLE result AS FROM 'data.parquet'; FROM result;")
    scores = [cv(data).result["pooled_rmse"] for data in (table, "data.csv", "data.sql")]
    assert scores == pytest.approx([scores[0]] * 3, rel=1e-12)


@pytest.mark.slow
@pytest.mark.parametrize("form", ["csv", "parquet"])
def test_any_column_name_works(form):
    table = oracle.random_table(1, numbers=9, categories=2)
    names = [
        "id",
        "split",
        'a "b"',
        "it's; --",
        "長さ",
        "x1",
        "{0}",
        "file_row_number",
        "a,b",
        "y",
        "w",
        "target",
    ]
    renamed = table.set_axis(names, axis=1).assign(id=lambda t: t.id.round(-1))
    getattr(renamed, f"to_{form}")(f"odd.{form}", index=False)
    run = cv_out(f"odd.{form}", "--features", json.dumps(names[:-1]), target="target")
    assert set(names[:9]) <= set(run.estimates(0))
    assert run.result["pooled_rmse"] == pytest.approx(cv(table.assign(x0=renamed.id)).result["pooled_rmse"])


@pytest.mark.parametrize("copied", [0, 10**9])
def test_nan_in_parquet_is_a_gap_though_its_statistics_hide_it(copied, monkeypatch):
    monkeypatch.setattr(parquet, "CELLS_WORTH_COPYING", copied)
    table = line(30)
    table.loc[3, "x"] = np.nan
    expected = cv(table).result["pooled_rmse"]
    pq.write_table(pa.table({name: table[name].to_numpy() for name in table}), "nan.parquet")
    assert cv("nan.parquet").result["pooled_rmse"] == pytest.approx(expected)


def test_integers_and_decimals_of_any_width_are_numbers():
    duckdb.sql(
        "COPY (SELECT (range % 120)::TINYINT AS a, (range % 7 / 4)::DECIMAL(4, 2) AS b, (range % 5)::FLOAT AS c,"
        " 100 * (range % 120) + range % 7 + range % 5 AS y FROM range(200)) TO 'typed.parquet'"
    )
    assert cv_out("typed.parquet").estimates(0) == pytest.approx({"(intercept)": 0, "a": 100, "b": 4, "c": 1}, abs=1e-8)


def test_a_row_without_a_target_is_dropped_and_keeps_its_id():
    write("data.csv", "x,y\n1,10\n2,11\n3,\n4,12\n")
    run = cv_out("data.csv", "--scheme", "modulo:k=3", "--model", "mean")
    assert run["errors"][["id", "prediction"]].to_numpy().tolist() == [[0, 11.5], [1, 11], [3, 10.5]]
    assert run.notes["missing_target"].startswith("1 row of 4")


def test_a_level_that_occurs_once_is_scored_and_noted():
    run = cv(line(21).assign(colour=["red", "blue"] * 10 + ["green"]))
    assert run.result["n_test"] == 21
    assert "1 test row had a level of colour unseen in training (green)" in run.notes["unseen_level"]


def test_identifiers_dates_and_free_text_are_left_out_and_named():
    table = line(60).assign(
        customer_id=range(60),
        code=[f"c{n}" for n in range(60)],
        day=pd.date_range("2020-01-01", periods=60),
        remark=[f"said {n % 50}" for n in range(60)],
    )
    run = cv_out(table)
    assert list(run.estimates(0)) == ["(intercept)", "x"]
    assert "customer_id, code" in run.notes["identifier"]
    assert "day" in run.notes["date"] and "remark" in run.notes["free_text"]


def test_categorical_and_exclude():
    table = line(20).assign(year=[2007.0, 2008.0] * 10)
    terms = cv_out(table, "--categorical", "year", "--exclude", "x").estimates(0)
    assert list(terms) == ["(intercept)", "year=2007", "year=2008"]


@pytest.mark.parametrize(
    ("text", "options", "status", "message"),
    [
        (None, [], 2, "there is no file data.csv"),
        ("x,Yy\n1,2\n", [], 2, "has no column 'y'. Did you mean 'Yy'?"),
        ("x,y\n1,2\n", ["--features", "z"], 2, "--features: data.csv has no column 'z'"),
        ("x,y\n1,2\n", ["--features", "x,y"], 2, "'y' is the target"),
        ("", [], 2, "data.csv is empty"),
        ("x,y\n", [], 1, "no data rows"),
        ("x,y\n1,\n2,\n", [], 1, "'y' is empty in every row"),
        ("x,y\n1,1\n2,2\n3,4\n", [], 1, "10 folds, but there are only 3 rows"),
        ("x,y\n1,5\n2,5\n3,5\n", [], 1, "'y' is constant: it is 5 in all 3 rows"),
        ("x,y\n1,1\ninf,2\n3,4\n", [], 1, "'x' has the infinite value inf in line 3"),
        ("x,y\n1,1\n2,-1e200\n3,4\n", [], 1, "'y' has the impossibly large value -1e+200 in line 3"),
        ("id,y\n1,1\n2,2\n3,4\n", [], 1, "no column is left to predict from"),
    ],
)
def test_bad_data_gets_its_cause(text, options, status, message):
    if text is not None:
        write("data.csv", text)
    assert message in cv_failure("data.csv", *options, status=status)

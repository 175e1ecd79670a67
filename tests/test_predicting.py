"""Each way to predict gives the same rows, and prediction intervals cover what they say or are refused."""

import duckdb
import numpy as np
import pandas as pd
import pytest
from helpers import arcform as command
from helpers import cv, failure, line, predicted, write
from numpy.testing import assert_allclose

import arcform

FOLDS = ["--scheme", "kfold:k=2"]


def predict_by_sql(path, time_zone="America/Los_Angeles"):
    expression = command("predict", "m.json", "--sql").stdout
    with duckdb.connect() as connection:
        connection.execute(f"SET TimeZone = '{time_zone}'; CREATE TABLE loaded AS FROM '{path}'")
        return connection.execute(f"SELECT {expression} AS prediction FROM loaded").df().prediction


@pytest.mark.parametrize(
    "labels",
    [("no", "yes"), ("No", "Yes"), ("F", "T"), ("9:30", "10:00"), ("a", "NA"), (" left", "right ")],
)
def test_sql_reads_a_category_that_duckdb_loaded(labels):
    codes = np.arange(40) % 2
    x = [" n/a" if index == 6 else str(index % 4) for index in range(40)]
    y = 10.0 * codes + [58 / 39 if index == 6 else index % 4 for index in range(40)]  # 58 / 39 is x's mean
    pd.DataFrame({"g": np.array(labels)[codes], "x": x, "y": y}).to_csv("data.csv", index=False)
    cv("data.csv", *FOLDS, "--save-model", "m.json")
    assert_allclose(predict_by_sql("data.csv"), y, atol=1e-9)
    assert_allclose(predicted("m.json", "data.csv").prediction, y, atol=1e-9)


def test_predict_reads_a_typed_copy_of_the_training_file():
    write("data.csv", "g,h,y\n" + "yes,a,1\nno,NA,20\nyes,NA,21\nno,a,0\n" * 5)
    cv("data.csv", *FOLDS, "--save-model", "m.json")
    duckdb.sql("COPY (FROM 'data.csv') TO 'typed.parquet'")
    assert_allclose(predicted("m.json", "typed.parquet").prediction, [1, 20, 21, 0] * 5, atol=1e-9)


def test_sql_folds_case_as_predict_does():
    write("data.csv", "g,y\n" + "North,1\nSouth,5\nEast,9\n" * 6)
    cv("data.csv", *FOLDS, "--save-model", "m.json")
    write("new.csv", "g\nNORTH\neast\n")
    assert_allclose(predict_by_sql("new.csv"), [1, 9])


@pytest.mark.parametrize("first_cell", ["2024-01-01T19:00:00-05:00", "NA"])
def test_sql_derives_from_moments_in_utc(first_cell):
    moments = pd.date_range("2024-01-01 19:00", periods=40, freq="7h", tz="-05:00")
    table = pd.DataFrame({"at": moments.map(pd.Timestamp.isoformat), "y": moments.tz_convert("UTC").hour * 1.0})
    table.to_csv("data.csv", index=False)
    cv("data.csv", *FOLDS, "--derive", 'h=hour("at")', "--save-model", "m.json")
    table.loc[0, "at"] = first_cell
    table.to_csv("new.csv", index=False)
    assert_allclose(predict_by_sql("new.csv"), [table.y.mean() if first_cell == "NA" else 0, *table.y[1:]], atol=1e-9)


def test_sql_derives_from_the_labels_of_a_boolean_column():
    write("data.csv", "smoker,x,y\n" + "".join(f"{'yes' if x % 2 else 'no'},{x},{x * (x % 2)}\n" for x in range(20)))
    cv("data.csv", *FOLDS, "--derive", "dose=if(smoker = 'yes', x, 0)", "--features", "dose", "--save-model", "m.json")
    duckdb.sql("COPY (FROM 'data.csv') TO 'typed.parquet'")
    for predictions in (predict_by_sql("data.csv"), predicted("m.json", "typed.parquet").prediction):
        assert_allclose(predictions, [x * (x % 2) for x in range(20)], atol=1e-9)


def test_a_value_that_overflows_the_model_is_refused_by_its_line():
    cv(line(20).assign(y=lambda t: t.x + 1), *FOLDS, "--model", "poisson", "--save-model", "m.json")
    write("new.csv", "x\n1\n1e60\n")
    message = failure("predict", "m.json", "new.csv", "--out", "out.csv")
    assert "line 3 has no finite prediction. Look for a feature" in message and "verdict" not in message


@pytest.mark.slow
def test_sql_raises_an_error_for_what_it_cannot_read_as_in_training():
    seconds = np.arange(30) * 25_000
    table = pd.DataFrame({"t": seconds, "y": seconds // 3600 % 24})
    table.to_csv("data.csv", index=False)
    cv("data.csv", *FOLDS, "--derive", "h=hour(to_timestamp(t))", "--features", "h", "--save-model", "m.json")
    assert_allclose(predict_by_sql("data.csv", "UTC"), table.y, atol=1e-9)
    with pytest.raises(duckdb.Error, match="SET TimeZone"):
        predict_by_sql("data.csv")

    write("data.csv", "day,y\n" + "25/01/2024,1\n26/01/2024,2\n27/01/2024,3\n" * 4)
    cv("data.csv", *FOLDS, "--categorical", "day", "--save-model", "m.json")
    with pytest.raises(duckdb.Error, match="Load the column as VARCHAR"):
        predict_by_sql("data.csv")


@pytest.mark.parametrize("index", ["shuffled", "repeated", "two levels"])
def test_predictions_for_a_dataframe_keep_its_index(index):
    table = line(30).assign(y=lambda t: 2 * t.x)
    model = arcform.cross_validate(table, target="y", schemes="kfold:k=2", save_model="m.json").model
    rows = table.sample(frac=1, random_state=0)
    rows = {"shuffled": rows, "repeated": rows.set_axis([7] * 30), "two levels": rows.set_index([rows.index, rows.x])}
    rows = rows[index]
    predictions = model.predict(rows)
    for frame in (predictions.df(), predictions.select("x, prediction").to_df(), predictions["prediction"].df()):
        assert_allclose(rows.assign(p=frame["prediction"]).p, 2 * rows.x, atol=1e-9)
    assert isinstance(predictions, duckdb.DuckDBPyRelation)
    assert predictions.order("x").df().index.equals(pd.RangeIndex(30))
    assert arcform.score(predictions, target="y", prediction="prediction").result.df().pooled_rmse[0] < 1e-9


def make_counts(row_count, seed):
    random = np.random.default_rng(seed)
    x, years = random.normal(size=row_count), np.exp(random.normal(0, 1.5, row_count))
    return pd.DataFrame({"x": x, "years": years, "y": random.poisson(years * np.exp(0.5 * x))})


def make_prices(row_count, seed):
    """A line is biased here, in a direction that changes with the prediction."""
    random = np.random.default_rng(seed)
    size = np.exp(random.normal(0, 0.6, row_count))
    return pd.DataFrame({"size": size, "y": size**1.8 * np.exp(random.normal(0, 0.15, row_count))})


def make_weighted(row_count, seed):
    random = np.random.default_rng(seed)
    x, w = random.normal(size=row_count), np.exp(random.normal(size=row_count))
    return pd.DataFrame({"x": x, "w": w, "y": x + random.normal(size=row_count) * np.exp(x / 2)})


def make_groups(row_count, seed, group_size=20):
    random = np.random.default_rng(seed)
    groups, x = np.arange(row_count) // group_size, random.normal(size=row_count)
    return pd.DataFrame(
        {"g": groups, "x": x, "y": x + random.normal(size=row_count)[groups] + random.normal(size=row_count)}
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make_table", "options"),
    [
        (make_counts, {"exposure": "years"}),
        (make_prices, {}),
        (make_weighted, {"weight": "w"}),
        (make_groups, {"group": "g"}),
    ],
)
def test_an_interval_covers_each_quarter_of_the_predictions(make_table, options):
    model = arcform.cross_validate(make_table(12_000, 0), target="y", save_model="m.json", **options).model
    rows = model.predict(make_table(40_000, 1), interval=0.9).df()
    coverage = rows.y.between(rows.low, rows.high).groupby(pd.qcut(rows.prediction, 4)).mean()
    assert_allclose(coverage, 0.9, atol=0.03)


@pytest.mark.parametrize("option", ["--group=g", "--weight=w"])
def test_an_interval_is_refused_for_a_small_effective_sample(option):
    """Six groups, or six rows that hold nearly all the weight."""
    table = make_groups(600, 0, group_size=100).assign(w=[1e6] * 6 + [1] * 594)
    cv(table, "--scheme", "kfold:k=3", "--features", "x", option, "--save-model", "m.json")
    message = failure("predict", "m.json", "data.parquet", "--out", "p.csv", "--interval", 0.9, status=2)
    assert "effective sample size of 6" in message and "Train on more groups or rows" in message

"""--derive gives what a ready-made column gives, and travels with the saved model."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from helpers import by_printed_sql, cv, cv_failure, cv_out, failure, predicted, write
from numpy.testing import assert_allclose

FOLDS = ["--scheme", "kfold:k=3"]
DERIVED = {
    "size": "ln(area)",
    "weekday": "dayofweek(day)",
    "wait": 'sold - "day"',
    "is_north": "region = 'North'",
    "both": "size * list_sum([each + wait FOR each IN [1, 2]])",
}
OPTIONS = [f"--derive={name}={sql}" for name, sql in DERIVED.items()]
OPTIONS += ["--features", ",".join(DERIVED), "--categorical", "weekday", *FOLDS]


def houses():
    random = np.random.default_rng(0)
    day = pd.to_datetime("2024-01-01") + pd.to_timedelta(random.integers(300, size=80), "D")
    table = pd.DataFrame(
        {"area": random.integers(30, 200, 80), "region": random.choice(["North", "South"], 80), "day": day}
    )
    table["sold"] = table.day + pd.to_timedelta(random.integers(40, size=80), "D")
    return table.assign(y=np.log(table.area) + table.day.dt.day_of_week + random.normal(size=80))


def ready_made(table):
    size, wait = np.log(table.area), (table.sold - table.day).dt.days
    columns = [size, (table.day.dt.day_of_week + 1) % 7, wait, table.region == "North", size * (3 + 2 * wait)]
    return pd.DataFrame(dict(zip(DERIVED, columns, strict=True))).assign(y=table.y)


def as_dates(table):
    return table.assign(day=table.day.dt.date, sold=table.sold.dt.date)


@pytest.mark.parametrize("spelling", [None, "%Y-%m-%d", "%d/%m/%y", "%m/%d/%Y"])
@pytest.mark.slow
def test_derived_columns_equal_ready_made_ones_in_training_in_a_test_file_and_when_saved(spelling):
    table = houses()
    expected = cv(ready_made(table), *OPTIONS[len(DERIVED) :], "--save-model", "plain.json").result
    # Day and month of these could be either way round, and only training tells which.
    new = table[(table.day.dt.day <= 12) & (table.sold.dt.day <= 12)].reset_index(drop=True)
    wanted = predicted("plain.json", ready_made(new)).prediction
    suffix = "csv" if spelling else "parquet"
    for name, rows in (("all", table), ("new", new)):
        if spelling:
            rows.to_csv(f"{name}.csv", index=False, date_format=spelling)
        else:
            as_dates(rows).to_parquet(f"{name}.parquet")
    run = cv_out(f"all.{suffix}", *OPTIONS, "--save-model", "m.json", "--test", f"new.{suffix}")
    assert run.result["pooled_rmse"] == pytest.approx(expected["pooled_rmse"])
    assert_allclose(run["errors"].query("scheme == 'test'").prediction, wanted)
    scored = predicted("m.json", f"new.{suffix}")
    assert list(scored) == [*new, "prediction"]
    assert_allclose(scored.prediction, wanted)
    assert_allclose(predicted("m.json", new).prediction, wanted)
    assert_allclose(by_printed_sql("m.json", as_dates(new)), wanted)


def test_a_derived_column_may_group_and_segment_beside_a_time_in_text():
    houses().to_csv("a.csv", index=False, date_format="%d.%m.%Y %H:%M")
    run = cv("a.csv", "--time", "day", "--derive", "half=month(day) > 6", "--by", "half", "--features", "area")
    assert set(run["segments"].segment) == {"true", "false"}


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        ("y + 1", "reads the target"),
        ("avg(area)", "avg() depends on more than its own row"),
        ("geomean(area)", "geomean() depends on more"),
        ("lag(area) OVER ()", "a window"),
        ("area + (SELECT 1)", "a subquery"),
        ("area * random()", "random() depends on more"),
        ("year(now()) - year(day)", "now() depends on more"),
        ("year(age(day))", "age() depends on more"),
        ("current_date - day", "no column 'current_date'"),
        ("area + getvariable('seed')", "getvariable() depends on more"),
        ("greatest(*COLUMNS(*))", "a star"),
        ("area FROM read_csv('a.csv')", "one expression"),
        ("area; SELECT 1", "one expression"),
        ("area)", "not valid SQL"),
        ("area // 10", "floor(a / b)"),
        ("ln(aera)", "Did you mean 'area'?"),
        ("lg(area)", "no function lg"),
        ("ln(region)", "No function matches"),
        ("region::INTEGER", "--derive new failed: Could not convert"),
        ("year(region)", "which is not a date"),
        ("ln(area - area)", "infinite value -inf in data row 1"),
    ],
)
def test_what_is_no_function_of_the_row_is_refused(sql, message):
    assert message in cv_failure(houses(), "--derive", f"new={sql}", status=(1, 2))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--derive Area=ln(area)", "already a column 'Area'"),
        ("--derive ln(area)", "takes NAME=SQL"),
        ("--derive size=ln(area) --features area", "has no effect. Name it in --features"),
    ],
)
def test_a_derivation_needs_a_name_and_a_use(options, message):
    assert message in cv_failure(houses(), *options.split(), status=2)


def test_a_saved_derivation_is_checked_again_and_names_the_columns_that_it_needs():
    cv(houses(), "--derive", "size=ln(area)", "--features", "size", "--save-model", "m.json")
    write("other.csv", "size\n1\n")
    assert "needs: area" in failure("predict", "m.json", "other.csv", "--out", "o.csv", status=2)
    model = json.loads(Path("m.json").read_text())
    model["derived"][0]["sql"] = "area + (SELECT count(*) FROM 'other.csv')"
    Path("m.json").write_text(json.dumps(model))
    assert "a subquery" in failure("predict", "m.json", "--sql", status=2)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("values", "sql", "matches"),
    [
        (["02134", "21201", "10001"], "left(code::VARCHAR, 2) = '02'", "02134"),
        (["02134", "21201", "10001"], "code + 1 = 2135", "02134"),
        (["21234", "21201", "10001"], "right(code::VARCHAR, 2) = '34'", "21234"),
        (["21234", "21201", "10001"], "code || '-' = '21234-'", "21234"),
        (["Web", "Web", "web", "shop"], "code = 'web'", "web"),
        (["M", "M", "m", "F"], "code = 'm'", "m"),
    ],
)
@pytest.mark.parametrize("options", [["--exclude", "code"], ["--labels", "fold"]])
def test_an_expression_sees_the_value_that_the_file_holds(values, sql, matches, options):
    table = pd.DataFrame({"code": values * 12, "amount": np.arange(12 * len(values)) % 5 + 0.5})
    table["y"] = 5 * table.amount * (table.code == matches)
    table.to_csv("all.csv", index=False)
    table[table.code == matches].to_csv("new.csv", index=False)
    options = [*options, "--derive", f"v=if({sql}, amount, 0)", "--test", "new.csv", "--save-model", "m.json"]
    assert_allclose(cv("all.csv", *options)["result"].pooled_rmse, 0, atol=1e-9)
    assert_allclose(predicted("m.json", "new.csv").prediction, table.y[table.code == matches])


def test_a_model_whose_expression_was_trained_on_folded_labels_still_folds_them():
    table = pd.DataFrame({"channel": ["Web", "shop"] * 10, "y": [5.0, 1] * 10})
    options = ["--derive", "is_web=channel = 'Web'", "--exclude", "channel", "--task", "regression"]
    table.to_csv("all.csv", index=False)
    cv("all.csv", *options, "--save-model", "m.json")
    write("new.csv", "channel\nWEB\n")
    assert_allclose(predicted("m.json", "new.csv").prediction, [1])
    model = json.loads(Path("m.json").read_text())
    model["derived"][0]["reads"][0]["labels"] = ["Web", "shop"]
    Path("m.json").write_text(json.dumps(model))
    assert_allclose(predicted("m.json", "new.csv").prediction, [5])

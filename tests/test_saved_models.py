import json
from pathlib import Path

import duckdb
import numpy as np
import oracle
import pandas as pd
import pytest
from helpers import PENGUINS, ROOT, arcform, close_to, cv, failure, line, write
from numpy.testing import assert_allclose
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LinearRegression, LogisticRegression, Ridge
from sklearn.model_selection import GridSearchCV, KFold
from sklearn.neighbors import KNeighborsRegressor

FIXTURES = Path(__file__).parent / "fixtures"


def predicted(data, *options, model="model"):
    arcform("predict", model, data, "--out", "out.csv", *options)
    return pd.read_csv("out.csv")


def old_and_new(classes=0, categories=2):
    """Rows to train on, and rows to score, whose file has its columns in another order and case."""
    table = oracle.random_table(5, rows=160, numbers=3, categories=categories)
    table = oracle.with_classes(table, classes) if classes else table
    if categories:
        table.loc[150, "c0"] = "never seen"
    table[120:].drop(columns="y").iloc[:, ::-1].rename(columns=str.upper).to_csv("new.csv", index=False)
    return table, [(np.arange(120), np.arange(120, 160))]


@pytest.mark.parametrize(
    ("spec", "model", "classes"),
    [
        ("linear", LinearRegression(tol=1e-10), 0),
        ("ridge:alpha=4", Ridge(4), 0),
        ("logistic", LogisticRegression(solver="newton-cholesky", tol=1e-12), 2),
        ("logistic", LogisticRegression(solver="newton-cholesky", tol=1e-12), 3),
        ("sklearn.ensemble.RandomForestClassifier:n_estimators=5", RandomForestClassifier(5, random_state=0), 3),
    ],
)
def test_the_winner_predicts_as_an_independent_fit_on_all_rows(spec, model, classes):
    table, pair = old_and_new(classes)
    cv(table[:120], "--model", "mean", "--model", spec, "--save-model", "model", *["--score=accuracy"] * (classes > 0))
    scored, (expected,) = predicted("new.csv", "--trust"), oracle.predictions(table, model, pair)
    assert scored.prediction.tolist() == close_to(expected, 1e-9)
    assert list(scored.columns[:6]) == ["C1", "C0", "X2", "X1", "X0", "prediction"]
    if classes:
        assert_allclose(scored.filter(like="p_"), oracle.predictions(table, model, pair, "predict_proba")[0], atol=1e-8)
    if "." not in spec:
        expression = arcform("predict", "model", "--sql").stdout
        rows = duckdb.sql(f"SELECT {expression} FROM 'new.csv'").fetchall()
        assert [value for (value,) in rows] == close_to(expected, 1e-9)


def test_the_whole_search_is_repeated_on_all_rows():
    table, _ = old_and_new()
    cv(
        table[:120],
        "--model",
        "ridge:alpha=[0.01,3,100]",
        "--inner",
        "kfold:k=4,shuffle=false",
        "--save-model",
        "model",
    )
    features = table.drop(columns="y")
    grid = {"ridge__alpha": [0.01, 3, 100]}
    search = GridSearchCV(oracle.pipeline(features, Ridge()), grid, cv=KFold(4), scoring="neg_mean_squared_error")
    assert_allclose(
        predicted("new.csv").prediction, search.fit(features[:120], table.y[:120]).predict(features[120:]), rtol=1e-9
    )


def test_powers_are_saved():
    table = line(40).assign(y=lambda t: t.y + t.x**3 / 50)
    cv(table, "--model", "linear:degree=4", "--save-model", "model")
    write("new.csv", "x,note\n3.5,a\n45,b\n,c\n")
    assert_allclose(
        predicted("new.csv").prediction, np.polyval(np.polyfit(table.x, table.y, 4), [3.5, 45, 19.5]), rtol=1e-9
    )


@pytest.mark.slow
def test_a_model_in_sql_is_saved_as_json_and_needs_trust():
    table, pair = old_and_new(categories=0)
    cv(table[:120], "--model", f"sql:path={ROOT}/steps/examples/models/neighbours,k=3", "--save-model", "model")
    assert set(json.loads(Path("model").read_text())["tables"]) == {"known", "scales"}
    assert "add --trust" in failure("predict", "model", "new.csv", "--out", "out.csv", status=2)
    assert_allclose(
        predicted("new.csv", "--trust").prediction, oracle.predictions(table, KNeighborsRegressor(3), pair)[0]
    )


def test_an_estimator_is_not_loaded_without_trust():
    cv(line(20), "--model", "sklearn.linear_model.Ridge", "--save-model", "model")
    assert "add --trust" in failure("predict", "model", "data.parquet", "--out", "out.csv", status=2)


def test_a_file_of_format_version_1_still_predicts():
    table = pd.read_csv(PENGUINS).dropna(subset="body_mass_g").reset_index(drop=True)
    table.to_csv("new.csv", index=False)
    (expected,) = oracle.predictions(table, Ridge(2), [(table.index, table.index)], target="body_mass_g")
    assert_allclose(predicted("new.csv", model=FIXTURES / "penguins_v1.json").prediction, expected, rtol=1e-9)


def test_the_inputs_cells_pass_through_and_levels_match_across_formats():
    table = line(24).assign(year=[2007.0, 2008.0] * 12, on=[True, False, False] * 8)
    cv(
        table.assign(y=2 * table.x + (table.year - 2007) * 10 + table.on * 100),
        "--categorical",
        "year",
        "--save-model",
        "model",
    )
    write("new.csv", "code;x;year;on\n007;1,50;2008;TRUE\n=1+1;2;1999;False\n")
    done = arcform("predict", "model", "new.csv", "--out", "out.csv")
    scored = pd.read_csv("out.csv", dtype={"code": str})
    assert (scored.code.tolist(), scored.x.tolist()) == (["007", "'=1+1"], ["1,50", "2"])
    assert_allclose(scored.prediction, [113, 9])
    assert "1 row had a level of year unseen" in done.stdout


@pytest.mark.parametrize(
    ("text", "out", "status", "message"),
    [
        (
            "species,year\nAdelie,2007\n",
            "out.csv",
            2,
            "lacks columns that the model needs: bill_length_mm, bill_depth_mm",
        ),
        (PENGUINS.read_text().replace("39.5", "wide", 1), "out.csv", 1, "line 3 has 'wide'"),
        (PENGUINS.read_text().replace("39.5", "inf", 1), "out.csv", 1, "has the infinite value inf in line 3"),
        (PENGUINS.read_text(), "new.csv", 2, "new.csv is an input"),
    ],
    ids=["missing", "word", "infinite", "overwrite"],
)
def test_rows_that_cannot_be_scored(text, out, status, message):
    write("new.csv", text)
    assert message in failure("predict", FIXTURES / "penguins_v1.json", "new.csv", "--out", out, status=status)
    assert not Path("out.csv").exists() and Path("new.csv").read_text() == text


def test_a_later_format_or_another_file_is_refused():
    write("model", (FIXTURES / "penguins_v1.json").read_text().replace('"version": 1', '"version": 4'))
    assert "format version 4" in failure("predict", "model", "--sql", status=2)
    assert "is not a whole model" in failure("predict", PENGUINS, "--sql", status=2)


@pytest.mark.parametrize("model", ["linear", "sklearn.linear_model.LinearRegression"])
def test_a_category_of_any_type_predicts_its_own_file(model):
    columns = ["(k / 10)::FLOAT", "(k / 4)::DECIMAL(5, 3)", "1e20 * k + 7", "k = 1", "DATE '2024-01-01' + k::INT"]
    columns += ["to_timestamp(k)", "[k]", "1000000000000000000 + k", "['nan', '1', '1.0'][k + 1]"]
    named = ", ".join(f"{sql.replace('k', f'k{at}')} AS c{at}" for at, sql in enumerate(columns))
    draws = ", ".join(f"(hash(range, {at}) % {2 if at == 3 else 3})::BIGINT AS k{at}" for at in range(len(columns)))
    target = " + ".join(f"{at + 1} * k{at} * k{at}" for at in range(len(columns)))
    duckdb.sql(f"COPY (SELECT {named}, {target} AS y FROM (SELECT {draws} FROM range(90))) TO 'all.parquet'")
    names = ",".join(f"c{at}" for at in range(len(columns)))
    cv("all.parquet", "--categorical", names, "--model", model, "--scheme", "kfold:k=2", "--save-model", "model")
    scored = predicted("all.parquet", "--trust")
    assert_allclose(scored.prediction, scored.y, atol=1e-8)


def test_the_gaps_of_training_are_gaps_in_predicting():
    table = line(20).assign(x=lambda t: t.x.mask(t.x == 3))
    table.to_csv("data.csv", index=False, na_rep="-200")
    cv("data.csv", "--na", "-200", "--save-model", "model")
    (expected,) = oracle.predictions(table, LinearRegression(), [(table.index, table.index)])
    assert_allclose(predicted("data.csv").prediction, expected)
    expression = arcform("predict", "model", "--sql").stdout
    assert_allclose(duckdb.sql(f"SELECT {expression} AS p FROM 'data.csv'").df().p, expected)


@pytest.mark.parametrize("column", ["bill_length_mm", "sex"])
def test_a_wholly_empty_feature_is_refused_and_gaps_are_counted(column):
    table, model = pd.read_csv(PENGUINS).assign(**{column: None}), FIXTURES / "penguins_v1.json"
    table[:10].to_csv("new.csv", index=False)
    assert f"{column} is empty in all 10 rows" in failure("predict", model, "new.csv", "--out", "out.csv")
    table[:9].assign(island="Elba").to_csv("new.csv", index=False)
    shown = " ".join(arcform("predict", model, "new.csv", "--out", "out.csv").stdout.split())
    assert f"9 had no {column}" in shown and "9 rows had a level of island unseen in training (Elba)" in shown


def test_a_feature_that_was_empty_in_training_may_be_empty():
    cv(line(20).assign(z=np.nan), "--features", "x,z", "--save-model", "model")
    assert len(predicted("data.parquet")) == 20


def damaged_forms(value):
    """The value with one key missing, or with one number null or gone from its list."""
    for key, item in value.items() if isinstance(value, dict) else list(enumerate(value))[:1]:
        rest = {k: v for k, v in value.items() if k != key} if isinstance(value, dict) else value[1:]
        if isinstance(value, dict) or isinstance(item, float):
            yield rest
        inside = (
            [] if key in ("settings", "cross_validated") or not isinstance(item, dict | list) else damaged_forms(item)
        )
        for other in [None] if isinstance(item, float) else inside:
            yield value | {key: other} if isinstance(value, dict) else [other, *rest]


def test_a_damaged_model_is_refused_on_loading():
    whole = json.loads((FIXTURES / "penguins_v1.json").read_text())
    forms = [*damaged_forms(whole), *damaged_forms(whole | {"features": whole["features"][::-1]})]
    assert len(forms) > 40
    for model in forms:
        write("model", json.dumps(model))
        assert "is not a whole model" in failure("predict", "model", "--sql", status=2)


@pytest.mark.parametrize(("name", "expected"), [("script_v1.json", [7.0, 21.0]), ("estimator_v1.joblib", [2, 2])])
def test_the_other_kinds_of_format_version_1_still_predict(name, expected):
    """A line through y = 2x + 1, and the commonest of the classes 1, 2, 2."""
    write("new.csv", "x\n3\n10\n")
    assert_allclose(predicted("new.csv", "--trust", model=FIXTURES / name).prediction, expected)


def test_each_kind_of_format_version_2_still_predicts():
    """Logistic and the shares, from 0.2 up, on x from 0 to 39 with the last quarter positive; a line through 2x + 1."""
    write("new.csv", "x\n3\n27\n35\n")
    rows = predicted("new.csv", model=FIXTURES / "logistic_v2.json")
    assert rows.prediction.tolist() == ["no", "yes", "yes"] and 0.2 < rows.p_yes[1] < 0.5
    expression = arcform("predict", FIXTURES / "logistic_v2.json", "--sql").stdout
    assert duckdb.sql(f"SELECT list({expression}) FROM 'new.csv'").fetchall() == [(["no", "yes", "yes"],)]
    assert predicted("new.csv", "--trust", model=FIXTURES / "estimator_v2.joblib").prediction.tolist() == ["yes"] * 3
    rows = predicted("new.csv", "--trust", "--interval", 0.9, model=FIXTURES / "script_v2.json")
    assert_allclose(rows[["low", "prediction", "high"]], np.repeat([[7], [55], [71]], 3, axis=1), atol=1e-9)


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.InconsistentVersionWarning")
def test_trees_of_format_version_2_predict_as_before_and_impute_the_median():
    """Both were fitted to y = 2x on x from 100 to 159. For the forest, the level b adds 100."""
    write("new.csv", "x,g\n100,a\n159,b\n,a\n")
    predictions = predicted("new.csv", model=FIXTURES / "boosting_v2.json").prediction
    assert_allclose(predictions, [200, 318, 259], atol=12)
    assert_allclose(predicted("new.csv", "--trust", model=FIXTURES / "forest_v2.joblib").prediction[:2], [228, 390])

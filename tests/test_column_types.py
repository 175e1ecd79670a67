"""Each column of a text file gets the type that its values have, and only a column that is used can stop a run."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from helpers import cv, cv_failure, cv_out, failure, line, predicted, write
from numpy.testing import assert_allclose
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_predict

import arcform

FOLDS = ["--scheme", "kfold:k=3,shuffle=false"]


def compute_rmse(features, target):
    """Of least squares under FOLDS. A missing value is its training mean."""
    features, errors = pd.get_dummies(features, dtype=float), []
    for train, test in KFold(3).split(features):
        filled = features.fillna(features.iloc[train].mean())
        predictions = cross_val_predict(LinearRegression(), filled, target, cv=KFold(3))
        errors += list((target - predictions).iloc[test])
    return pytest.approx(np.sqrt(np.mean(np.square(errors))))


def save_csv(table, name="data.csv", **options):
    table.to_csv(name, index=False, **options)
    return name


@pytest.mark.parametrize(
    ("marker", "options", "footer"), [("n/a", [], ""), (" ? ", ["--na", "?"], ""), ("", [], ",\n,\n")]
)
def test_an_integer_column_with_many_values_stays_numeric(marker, options, footer):
    table = line(40).assign(x=lambda t: t.x.astype("Int64").mask(t.x == 4))
    write("data.csv", table.to_csv(index=False, na_rep=marker) + footer)
    assert cv("data.csv", *FOLDS, *options).result["pooled_rmse"] == compute_rmse(table[["x"]].astype(float), table.y)


@pytest.mark.parametrize("levels", [["1", "2", "1B", "2A", "4"], ["0", "1", "2", "3+"], ["01", "02", "10", "11"]])
def test_codes_that_are_mostly_digits_are_categories(levels):
    table = line(60).assign(code=np.resize(levels, 60), y=lambda t: t.y + 9 * (t.code == levels[1]))
    assert cv(save_csv(table), *FOLDS).result["pooled_rmse"] == compute_rmse(table[["x", "code"]], table.y)


@pytest.mark.parametrize("words", [["1O"], ["5k", "5k"], ["2 kg", "2 kg"], ["unknown", "unknown"]])
def test_a_word_among_few_integers_is_no_code(words):
    table = line(40).assign(count=[*words, *np.resize(["1", "2", "3"], 40 - len(words))])
    assert f"'count' holds numbers, but line 2 has '{words[0]}'" in cv_failure(save_csv(table))


def test_a_leading_zero_counts_after_the_sampled_rows():
    table = pd.DataFrame({"zip": ["21201", "10001"] * 700 + ["02134"] * 50})
    run = cv_out(save_csv(table.assign(y=np.arange(1450) % 7)))
    assert run.estimates(0).keys() == {"(intercept)", "zip=02134", "zip=10001", "zip=21201"}


def test_a_stray_leading_zero_and_a_padded_target_are_numbers():
    table = line(60).assign(x=lambda t: t.x.astype(int), y=lambda t: t.y.abs().round().astype(int))
    padded = table.assign(x=table.x.astype(str).replace("7", "07"), y=table.y.map("{:04}".format))
    assert cv(save_csv(padded), *FOLDS).result["pooled_rmse"] == compute_rmse(table[["x"]], table.y)


@pytest.mark.parametrize("options", [["--features", "x"], ["--exclude", "note"]])
def test_unused_columns_may_share_a_name(options):
    table = line(30).assign(a="a", b=range(30)).set_axis(["x", "y", "note", "note"], axis=1)
    run = cv(save_csv(table), *FOLDS, *options, "--save-model", "model.json")
    assert run.result["pooled_rmse"] == compute_rmse(table[["x"]], table.y)
    expected = LinearRegression().fit(table[["x"]], table.y).predict(table[["x"]])
    assert_allclose(predicted("model.json", "data.csv").prediction, expected)
    assert "columns 3 and 4 of data.csv are both named 'note'" in cv_failure("data.csv", "--by", "note", status=2)


def test_columns_that_are_left_out_do_not_stop_a_run():
    table = line(30).assign(a=[f"said {n}" for n in range(30)], b=None, user_id=["unknown", *range(29)])
    name = save_csv(table.set_axis(["x", "y", "Other", "Other", "user_id"], axis=1))
    assert cv(name, *FOLDS, "--test", name).result["pooled_rmse"] == compute_rmse(table[["x"]], table.y)


def test_short_labels_among_many_words_are_folded():
    regions = [f"region {letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]
    run = cv(save_csv(line(87).assign(region=[*regions, "NW", "NW", "nw"] * 3)))
    assert "nw as NW" in run.notes["similar_labels"]


def test_one_message_lists_every_faulty_column():
    table = line(30).assign(a=lambda t: t.x, b=lambda t: t.x, c=lambda t: t.x, d=["M", "F"] * 15, e=1, f=2).astype(str)
    table.loc[3, "a"], table.loc[8, "b"], table.loc[5, "c"], table.loc[6, "d"] = "tall", "12 kg", "inf", "m"
    message = cv_failure(save_csv(table.rename(columns={"f": "e"})), status=2)
    for finding in (
        "5 faulty columns",
        "'a' holds numbers, but line 5 has 'tall'",
        "'b' holds numbers, but line 10 has '12 kg'",
        "'c' has the infinite value inf in line 7",
        "'d' has 'm' in line 8",
        "columns 7 and 8 of data.csv are both named 'e'",
    ):
        assert finding in message
    write("data.csv", "a,b,y\n1,1,1\ninf,2,2\n3,1e200,4\n")
    assert re.search("'a' has the infinite .* line 3; column 'b' has .* line 4", cv_failure("data.csv"))


SURVEY = pd.DataFrame({"owns": ["Yes", "No", "No"] * 10, "age": np.arange(30) % 7 + 20.5, "y": line(30).y})


def save_survey(*header_lines, name="data.csv"):
    return write(name, "".join(f"{each}\n" for each in header_lines) + SURVEY.to_csv(index=False, header=False))


@pytest.mark.parametrize(
    "header_lines",
    [
        ["owns,age,y", "Response,Response,Response"],
        ["owns,age,y", ",years,kg"],
        ["owns,age,y", "-,%,$"],
        ["owns,age,y", '"Do you own\na home?",Your age,Your weight', '"{""Id"":1}","{""Id"":2}","{""Id"":3}"'],
        ["Profile,Profile,y", "owns,age,"],
    ],
    ids=["survey", "units", "symbols", "three rows", "repeated names"],
)
def test_more_header_rows_are_refused_until_they_are_counted(header_lines):
    name, option = save_survey(*header_lines), f"--header-rows {len(header_lines)}"
    assert option in cv_failure(name, status=2)
    assert cv(name, *FOLDS, *option.split()).result["pooled_rmse"] == compute_rmse(SURVEY[["owns", "age"]], SURVEY.y)


def test_a_second_header_row_is_found_among_labels():
    write("data.csv", "id,owns,y\n,Response,Response\n" + "".join(f"{n},{n % 2 > 0},c{n % 3}\n" for n in range(30)))
    assert "--header-rows 2" in cv_failure("data.csv", status=2)
    assert list(cv("data.csv", *FOLDS, "--header-rows", 2)["per_class"].support) == [10, 10, 10]


@pytest.mark.slow
def test_header_rows_never_drops_a_row_of_data():
    save_survey("Profile,,Outcome", "owns,age,y", name="grouped.csv")
    assert cv("grouped.csv", "--header-rows", 2).result["n_test"] == 30
    name, test_name = save_survey("owns,age,y", ",years,kg"), save_survey("owns,age,y", name="test.csv")
    run = cv(name, "--header-rows", 2, "--test", test_name, "--save-model", "model.json")
    assert list(run["result"].n_test) == [30, 30]
    assert len(predicted("model.json", name, "--header-rows", 2)) == 30
    assert arcform.score(name, target="y", prediction="age", header_rows=2).result.df().n_test[0] == 30
    with pytest.raises(arcform.UsageError, match="1 or more, not 0"):
        arcform.cross_validate(name, target="y", header_rows=0)


@pytest.mark.slow
@pytest.mark.parametrize("model", ["linear", "boosting:n_estimators=5", "sklearn.linear_model.Ridge"])
def test_an_infinite_value_in_new_rows_names_its_column_and_line(model):
    cv(line(30), *FOLDS, "--model", model, "--save-model", "model")
    for value, size in (("-inf", "infinite"), ("1e+300", "impossibly large")):
        Path("new.csv").write_text(f"x,y\n1,2\n\n{value},3\n")
        expected = f"in new.csv, column 'x' has the {size} value {value} in line 4"
        assert expected in failure("predict", "model", "new.csv", "--trust", "--out", "out.csv")
        assert expected in cv_failure(line(30), "--model", model, "--test", "new.csv")


@pytest.mark.parametrize("option", ["target", "group", "weight", "features", "by"])
@pytest.mark.parametrize("convert", [pd.Series, np.array, list, pd.DataFrame])
def test_values_in_place_of_a_column_name_are_not_printed(option, convert):
    table = line(30).assign(y=987_000.5 + np.arange(30))
    with pytest.raises(arcform.UsageError, match=f"{option} takes .*column.* got") as raised:
        arcform.cross_validate(table, **{"target": "y", option: convert(table.y)})
    assert "987" not in str(raised.value)

"""Files as they are published work, or say which option they need."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from helpers import arcform, cv, cv_failure, cv_out, failure, line, write
from numpy.testing import assert_allclose

X = np.arange(24) % 7 + 0.5
ROWS = [(x, 3 * x + 1) for x in X]
LINE = {"(intercept)": 1, "x": 3}
WIDE_MALE = "\uff2d\uff21\uff2c\uff25"
FEW = ["--scheme", "kfold:k=2"]


def text(header, row):
    return header + "".join(row.format(at, x, y) + "\n" for at, (x, y) in enumerate(ROWS))


@pytest.mark.parametrize(
    "content",
    [
        text("x,y,\n", "{1},{2}"),
        text("x,y\n", "{1},{2},"),
        text("x,y\n", "{0},{1},{2}"),
        text('"x" "y"\n', '"row {0}" {1} {2}'),
        text("A title that names y too\n\n   x     y\r\n", "{1:6} \t{2:6}  "),
        text("# x y\n", "{1:e} {2:e}"),
    ],
    ids=["comma ends header", "comma ends rows", "row names", "write.table", "aligned", "savetxt"],
)
def test_a_layout_gives_the_clean_fit(content):
    Path("data.txt").write_text(content, newline="")
    assert cv_out("data.txt", *FEW).estimates(0) == pytest.approx(LINE)


def test_mixed_line_ends_hide_no_surplus_cell():
    Path("data.csv").write_text(text("x,y\r\n", "{1},{2}") + "1,2,3\r\n", newline="")
    assert "line 26 of data.csv is ragged" in cv_failure("data.csv", status=2)


@pytest.mark.parametrize(("row", "value"), [("{1},{2}", "2.5"), ("{1}  {2}", "2.5"), ("{1};{2};yes", "yes")])
def test_a_file_without_a_header_says_so_and_loses_no_row(row, value):
    write("data.csv", text("", row))
    for target in ("y", value):
        assert "seems to have no header" in (message := cv_failure("data.csv", target=target, status=2))
        assert "--columns" in message
    run = cv_out("data.csv", "--columns", "auto", "--features", "c1", *FEW, target="c2")
    assert (run.result["n_test"], run.estimates(0)["c1"]) == (24, pytest.approx(3))


def test_columns_must_fit_and_serve_predict_too():
    write("data.csv", text("", "{1},{2}"))
    assert "gives 3 names, and the rows of data.csv have 2 cells" in cv_failure(
        "data.csv", "--columns", "a,x,y", status=2
    )
    cv("data.csv", "--columns", "x,y", "--save-model", "model")
    arcform("predict", "model", "data.csv", "--columns", "x,y", "--out", "out.csv")
    assert_allclose(pd.read_csv("out.csv").prediction, 3 * X + 1)


@pytest.mark.parametrize("header", ["0,1", "2019,2020"])
def test_numbers_can_be_names(header):
    write("data.csv", text(f"{header}\n", "{1},{2}"))
    assert cv("data.csv", *FEW, target=header.split(",")[1]).result["n_test"] == 24


def test_codes_are_free_text_and_measurements_with_words_are_refused():
    table = line(40)
    table.assign(ticket=[f"{'' if at % 4 else 'PC '}{1000 + at}" for at in range(40)]).to_csv("data.csv", index=False)
    assert "ticket" in cv("data.csv").notes["free_text"]
    for form in ("{} kg", "About {}", "<{}", "USD {}"):
        table.assign(mass=[1000 + at if at % 4 else form.format(at) for at in range(40)]).to_csv(
            "data.csv", index=False
        )
        assert "'mass' holds numbers, but line 2" in cv_failure("data.csv")


@pytest.mark.slow
def test_na_can_be_a_label():
    table = line(30).assign(y=["EU", "NA", "AS"] * 10, x=lambda t: t.x.mask(t.x == 4))
    table.to_csv("data.csv", index=False, na_rep="NA")
    assert "--not-na NA" in cv("data.csv", *FEW).notes["missing_target"]
    run = cv("data.csv", "--not-na", "NA", *FEW)
    assert run["per_class"].set_index("class").support.to_dict() == {"AS": 10, "EU": 10, "NA": 10}
    assert "Gaps in x" in run.notes["gaps_filled"]
    assert "--not-na NA" in cv_failure("data.csv", "--group", "y", target="x")


def spelled(labels):
    table = pd.DataFrame({"sex": labels * 6})
    table.assign(y=[10.0 * (label[0] not in "Ff") + at % 2 for at, label in enumerate(table.sex)]).to_csv(
        "data.csv", index=False
    )
    return "data.csv"


@pytest.mark.slow
def test_labels_that_differ_in_case_or_width_are_one_in_training_and_predicting():
    run = cv_out(spelled(["Male", "Male", "male", WIDE_MALE, "Female", "Female"]), "--save-model", "model")
    assert run.estimates(0).keys() == {"(intercept)", "sex=Male", "sex=Female"}
    assert "male as Male" in run.notes["similar_labels"]
    write("new.csv", "sex\nMALE\nfemale\n")
    arcform("predict", "model", "new.csv", "--out", "out.csv")
    assert_allclose(pd.read_csv("out.csv").prediction, [10.5, 0.5])
    assert len(cv_out("data.csv", "--labels", "exact").estimates(0)) == 5
    assert cv("data.csv", "--group", "sex", "--scheme", "loo", "--model", "mean").result["splits"] == 4


@pytest.mark.slow
def test_classes_fold_and_the_positive_one_stays_the_later():
    line(30).assign(y=["Yes", "Yes", "yes", "no", "no", "NO"] * 5).to_csv("data.csv", index=False)
    for options in ([], ["--positive", "YES"]):
        assert "no (15), Yes (15, positive)" in cv("data.csv", *FEW, *options)["overview"].value[1]


@pytest.mark.slow
def test_short_labels_could_be_distinct():
    assert "--labels fold or --labels exact" in cv_failure(spelled(["M", "M", "m", "F"]))
    cv("data.csv", "--labels", "fold", "--save-model", "model")
    assert "unseen" not in arcform("predict", "model", "data.csv", "--out", "out.csv").stdout
    cv(spelled(["M", "F"]), "--save-model", "model")
    assert "--labels" in failure("predict", "model", spelled(["m", "F"]), "--out", "out.csv")

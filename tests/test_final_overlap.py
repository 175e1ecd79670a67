"""--test with --group or --time: the file must hold new groups and later times."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from helpers import arcform as command
from helpers import cv, cv_failure, line, write

import arcform


def write_files(training, test, suffix="csv"):
    training.to_csv("data.csv", index=False)
    getattr(test, f"to_{suffix}")(f"test.{suffix}", index=False)
    return "data.csv", "--test", f"test.{suffix}"


@pytest.mark.parametrize(("suffix", "dtype"), [("csv", str), ("parquet", float)])
def test_a_group_in_both_files_is_refused_before_any_fit(suffix, dtype):
    write("own/fit.sql", "SELECT error('fitted')")
    write("own/predict.sql", "SELECT id, 0 AS prediction FROM test")
    test = line(4).assign(g=np.array([50, 51, 7, 52]).astype(dtype))
    files = write_files(line(40).assign(g=np.arange(40) // 2), test, suffix)
    message = cv_failure(*files, "--group", "g", "--model", "sql:path=own")
    assert "In 1 of 4 test rows, 'g' is a value that training has (such as 7)" in message
    assert "--allow-test-overlap" in message


@pytest.mark.slow
@pytest.mark.parametrize(
    ("training_format", "test_format", "suffix"),
    [
        ("%d/%m/%Y", "%d/%m/%Y", "csv"),
        ("%d/%m/%Y", None, "parquet"),
        ("%Y-%m-%d", "%Y-%m-%d", "csv"),
        ("%j", "%j", "csv"),
    ],
)
def test_test_times_must_follow_the_training_times_and_labels(training_format, test_format, suffix):
    days = pd.date_range("2024-01-01", periods=50)
    training = line(35).assign(t=days[:35].strftime(training_format), end=days[3:38].strftime(training_format))

    def write_test(first):
        times = days[first : first + 4]
        test = line(4, seed=1).assign(t=times.strftime(test_format) if test_format else times)
        return *write_files(training, test, suffix), "--time", "t", "--features", "x"

    assert "In 1 of 4 test rows, 't' is no later than the last training time" in cv_failure(*write_test(34))
    assert "test_overlap" not in cv(*write_test(35)).notes
    assert "In 3 of 4 test rows, 't' is no later than the last 'end'" in cv_failure(
        *write_test(35), "--label-end", "end"
    )
    assert cv(*write_test(38), "--label-end", "end")["result"].n_test[1] == 4


@pytest.mark.slow
def test_a_test_file_that_cannot_be_checked_is_noted():
    training = line(40).assign(g=np.arange(40) // 2)
    assert "has no column 'g'" in cv(*write_files(training, line(4)), "--group", "g").notes["test_overlap"]
    files = write_files(training, line(2).assign(g=["new", None]))
    assert "'g' is missing in 1 of 2 test rows" in cv_failure(*files, "--group", "g", "--fail-on", "test_overlap")
    assert "has no effect" in cv_failure(*files, "--allow-test-overlap", status=2)


@pytest.mark.slow
def test_an_allowed_overlap_is_scored_and_noted():
    training, test = line(40).assign(g=np.arange(40) // 2), line(6, seed=1).assign(g=3)
    expected = np.polyval(np.polyfit(training.x, training.y, 1), test.x)
    run = cv(*write_files(training, test), "--group", "g", "--allow-test-overlap", "--save-step", "step.yaml")
    assert run["result"].pooled_mse[1] == pytest.approx(np.mean((test.y - expected) ** 2))
    assert "6 of 6 test rows" in run.notes["test_overlap"]
    assert "allow_test_overlap: true" in Path("step.yaml").read_text()
    assert "test_overlap" in command("run", "step.yaml").stdout
    outcome = arcform.cross_validate(training, target="y", group="g", test=test, allow_test_overlap=True)
    assert list(outcome.model.predict(test).df().prediction) == pytest.approx(expected)

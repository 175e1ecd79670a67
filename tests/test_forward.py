import numpy as np
import pandas as pd
import pytest
from helpers import cv_failure, cv_out, line
from sklearn.model_selection import TimeSeriesSplit


def days(numbers):
    return pd.Timestamp("2024-01-01") + pd.to_timedelta(numbers, unit="D")


def lists(run):
    return [(train.tolist(), test.tolist()) for train, test in run.pairs()]


@pytest.mark.parametrize(
    ("spec", "splitter"),
    [
        ("forward", TimeSeriesSplit(5)),
        ("forward:k=3,test=4,gap=2", TimeSeriesSplit(3, test_size=4, gap=2)),
        ("forward:k=4,window=6,gap=1", TimeSeriesSplit(4, max_train_size=6, gap=1)),
        ("forward:k=4,window=1w,gap=2d", TimeSeriesSplit(4, max_train_size=7, gap=2)),
        ("forward:k=2,window=5,gap=48h", TimeSeriesSplit(2, max_train_size=5, gap=2)),
    ],
)
def test_splits_match_scikit_learn_over_distinct_times(spec, splitter):
    ticks = np.random.default_rng(0).permutation(np.repeat(range(29), [1, 3] * 14 + [2]))
    run = cv_out(line(len(ticks)).assign(t=days(ticks)), "--time", "t", "--scheme", spec)
    expected = [
        tuple(np.flatnonzero(np.isin(ticks, side)).tolist() for side in pair) for pair in splitter.split(range(29))
    ]
    assert lists(run) == expected


def test_cuts_fall_between_dates():
    ticks = [2, 1, 0, 1, 2, 1, 1, 0, 2, 1]
    run = cv_out(line(10).assign(t=days(ticks)), "--time", "t", "--scheme", "forward:k=2")
    assert [(len(train), len(test)) for train, test in run.pairs()] == [(2, 5), (7, 3)]
    assert "needs at least 6 distinct times, and 't' has 3" in cv_failure("data.parquet", "--time", "t")


def test_labels_that_reach_into_the_test_period_are_purged():
    table = line(10).assign(t=days(range(10)), known=days(range(3, 13)))
    run = cv_out(table, "--time", "t", "--label-end", "known", "--scheme", "forward:k=1,test=4")
    assert lists(run) == [([0, 1, 2], [6, 7, 8, 9])]
    assert "3 training rows were purged" in run.notes["purged_rows"]


@pytest.mark.parametrize("groups", [np.arange(120) % 6, np.arange(120) // 7])
def test_time_with_groups_tests_unseen_groups_in_the_future(groups):
    times = np.arange(120) // 6
    pairs = cv_out(
        line(120).assign(t=times, g=groups), "--time", "t", "--group", "g", "--scheme", "forward:k=3"
    ).pairs()
    assert len(pairs) == 3
    for train, test in pairs:
        assert times[train].max() < times[test].min() and not set(groups[train]) & set(groups[test])


def test_a_duration_needs_dates():
    assert "needs dates" in cv_failure(line(30).assign(t=range(30)), "--time", "t", "--scheme", "forward:gap=1d")
    assert "a duration such as" in cv_failure("data.parquet", "--time", "t", "--scheme", "forward:gap=1m", status=2)

"""Every part of a time counts, however it is written or typed."""

import numpy as np
import pandas as pd
import pytest
from helpers import cv_failure, cv_out, line

import arcform

FORWARD = ["--time", "t", "--scheme", "forward:k=2"]
IN_ORDER = [([0, 1], [2, 3]), ([0, 1, 2, 3], [4, 5])]
NANOSECONDS = 1_700_000_000_000_000_000 + np.arange(6)


def pairs(times, *options):
    line(6).assign(t=times).to_csv("data.csv", index=False)
    return [(train.tolist(), test.tolist()) for train, test in cv_out("data.csv", *FORWARD, *options).pairs()]


@pytest.mark.parametrize(
    ("times", "options"),
    [
        ([f"2024-03-21 {clock}" for clock in ("12:30 AM", "9 a.m.", "11:00 AM", "12:00 PM", "01:00 PM", "3pm")], []),
        ([f"12/31/{year}" for year in range(66, 72)], []),
        ([f"{year % 100:02}.12.31" for year in range(1966, 2016, 9)], ["--date-format", "%y.%m.%d"]),
        (
            [f"2024-10-27 {clock}" for clock in ("2:10+2", "2:50+02:00", "2:05+0100", "1:10Z", "1:20 UTC", "0:30-01")],
            [],
        ),
        ([f"2024-03-21 10:00:00.00000000{digit}" for digit in range(6)], []),
        (NANOSECONDS, []),
        ([f"March {day}, 2025" for day in ("1st", "2nd", "3rd", "4th", "11th", "22nd")], []),
        (
            [
                "1st Aug 2025",
                "2nd of August, 2025",
                "Sun, Aug 3rd, 2025",
                "Monday the 4th of August 2025 at 9am",
                "AUG. 21ST 2025",
                "Sept. 1st, 2025",
            ],
            [],
        ),
        ([f"{day} 03 2025" for day in ("1st", "2nd", "3rd", "4th", "11th", "22nd")], ["--date-format", "%d %m %Y"]),
    ],
    ids=[
        "afternoon",
        "century",
        "century by format",
        "offsets",
        "nanoseconds",
        "long numbers",
        "ordinals",
        "prose",
        "ordinals by format",
    ],
)
def test_written_times_keep_their_order(times, options):
    assert pairs(times, *options) == IN_ORDER


@pytest.mark.parametrize("zone", [None, "Asia/Tokyo"])
def test_typed_times_one_nanosecond_apart_are_distinct(zone):
    table = line(6).assign(t=pd.to_datetime(NANOSECONDS).tz_localize(zone))
    outcome = arcform.cross_validate(table, target="y", time="t", schemes="forward:k=2")
    assert [(train.tolist(), test.tolist()) for train, test in outcome.splits_for_sklearn()] == IN_ORDER
    assert cv_out(table, *FORWARD).tested() == [[2, 3], [4, 5]]


@pytest.mark.parametrize(
    ("last", "message"), [("2024-03-21 10:00 or so", "not a date like"), ("2024-03-21 10:00 CET", "in another zone")]
)
def test_a_part_that_cannot_be_placed_is_refused(last, message):
    line(6).assign(t=["2024-03-20 10:00"] * 5 + [last]).to_csv("data.csv", index=False)
    assert message in cv_failure("data.csv", *FORWARD)

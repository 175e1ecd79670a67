"""Every value arrives exactly, from DataFrames, Parquet files and folders, spreadsheets and archives."""

import json
from decimal import Decimal
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import polars
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from helpers import arcform as command
from helpers import cv, cv_failure, cv_out, line, write
from numpy.testing import assert_allclose

import arcform

RANDOM = np.random.default_rng(0)
TWINS = pd.DataFrame({"Y": RANDOM.normal(size=20), "b": RANDOM.normal(size=20)}).assign(y=lambda t: 3 * t.b - t.Y)


def estimates(data, **options):
    with arcform.cross_validate(data, target="y", schemes="kfold:k=2", **options) as outcome:
        return dict(outcome.fits.filter("split = 0").select("term, estimate").fetchall())


@pytest.mark.parametrize("form", ["pandas", "arrow", "polars", "parquet", "jsonl"])
def test_the_exact_name_wins(form):
    TWINS.to_parquet("data.parquet")
    TWINS.to_json("data.jsonl", orient="records", lines=True, double_precision=15)
    data = {"pandas": TWINS, "arrow": pa.Table.from_pandas(TWINS), "polars": polars.from_pandas(TWINS)}
    assert estimates(data.get(form, f"data.{form}")) == pytest.approx({"(intercept)": 0, "Y": -1, "b": 3})


def test_two_columns_of_one_name_are_refused():
    pq.write_table(pa.table([pa.array([1.0, 2])] * 3, names=["y", "b", "y"]), "data.parquet")
    for data in ("data.parquet", TWINS.set_axis(["y", "b", "y"], axis=1)):
        with pytest.raises(arcform.UsageError, match=r"columns 1 and 3 .* both named 'y'"):
            estimates(data)
    write("data.sql", "SELECT range AS Y, 2 * range AS y FROM range(20)")
    assert "could be 'Y' or 'y_1'" in cv_failure("data.sql", status=2)


def test_features_that_differ_in_case_stay_apart_in_a_saved_model():
    cv(TWINS.set_axis(["X", "x", "y"], axis=1), "--save-model", "model")
    command("predict", "model", "data.parquet", "--out", "out.parquet")
    assert_allclose(pd.read_parquet("out.parquet").prediction, TWINS.y)


def test_python_objects_keep_their_values():
    late = [*range(2999), 2.4]
    decimals = [Decimal(number % 7) for number in range(2999)] + [Decimal("0.123456")]
    table = pd.DataFrame({"a": pd.Series(late, dtype=object), "b": decimals})
    table["y"] = pd.Series([Decimal(str(a)) + 5 * b for a, b in zip(late, decimals, strict=True)])
    with arcform.cross_validate(table, target="y") as outcome:
        last = outcome.errors.filter("id = 2999").df().iloc[0]
    assert (last.y, last.prediction) == pytest.approx((2.4 + 5 * 0.123456,) * 2)


@pytest.mark.slow
def test_pandas_own_types():
    table = line(48).assign(
        coded=pd.Categorical([1, 2, 3] * 16),
        band=pd.cut(np.arange(48) % 4, [-1, 1, 3]),
        quarter=pd.PeriodIndex(["2024Q1", "2024Q2"] * 24, freq="Q"),
        rare=pd.arrays.SparseArray([0, 0, 0, 0, 0, 2.5] * 8),
    )
    levels = {"coded=1", "coded=2", "coded=3", "band=(-1, 1]", "band=(1, 3]", "quarter=2024Q1", "quarter=2024Q2"}
    assert estimates(table).keys() == {"(intercept)", "x", "rare", *levels}
    classes = arcform.cross_validate(table, target="coded", features="x").per_class.df()["class"]
    assert classes.tolist() == ["1", "2", "3"]


def test_long_whole_numbers_are_distinct_classes():
    run = cv(line(30).assign(y=10**18 + np.arange(30) % 3), "--task", "classification", "--model", "mean")
    assert run["per_class"]["class"].tolist() == [str(10**18 + at) for at in range(3)]


def test_a_folders_partitions_are_columns_and_its_private_files_are_not_data():
    table = line(40).assign(region=["north east", "south"] * 20, year=[2023] * 20 + [2024] * 20)
    table["y"] = table.x + 10 * (table.region == "south") + 3 * (table.year - 2023)
    table.to_parquet("x=1/rows", partition_cols=["region", "year"])
    for folder in ("_temporary", ".staging"):
        Path("x=1/rows", folder).mkdir()
        line(5).to_parquet(f"x=1/rows/{folder}/part.parquet")
    found = estimates("x=1/rows")
    assert [found[term] for term in ("x", "year", "region=south", "region=north east")] == pytest.approx([1, 3, 5, -5])

    Path("own/x=7").mkdir(parents=True)
    line(20).assign(y=lambda t: 2 * t.x).to_parquet("own/x=7/part.parquet")
    assert estimates("own")["x"] == pytest.approx(2)


@pytest.mark.parametrize(("log", "kind"), [("_delta_log/0.json", "Delta"), ("metadata/v1.metadata.json", "Iceberg")])
def test_a_table_with_a_log_is_refused_by_name(log, kind):
    write(f"table/{log}", "{}")
    Path("table/data").mkdir()
    line(20).to_parquet("table/data/part.parquet")
    for given in ("table", "table/data", "table/data/*.parquet"):
        assert f"{kind} table" in cv_failure(given, status=2)


def test_files_whose_types_do_not_merge_exactly_are_refused():
    Path("parts").mkdir()
    line(10).to_parquet("parts/a.parquet")
    line(10).astype({"x": str}).to_parquet("parts/b.parquet")
    assert "'x' holds DOUBLE in parts/a.parquet, and VARCHAR in another" in cv_failure("parts", status=2)


@pytest.mark.parametrize(
    "name", ["a.csv.zst", "a.csv.gz", "a.csv.bz2", "a.csv.xz", "a.csv.zip", "a.jsonl.gz", "a.jsonl.zst"]
)
def test_a_damaged_archive_is_refused(name):
    table = line(20_000)
    table.to_json(name, orient="records", lines=True) if "json" in name else table.to_csv(name, index=False)
    whole = Path(name).read_bytes()
    wrong_checksum = [whole[:-8] + bytes([whole[-8] ^ 1]) + whole[-7:]] if name.endswith("gz") else []
    for damaged in (whole[: len(whole) // 2], *wrong_checksum):
        Path(name).write_bytes(damaged)
        assert "cut short or damaged" in cv_failure(name, status=2)


def test_a_sheets_merged_cells_errors_and_numbers():
    book = openpyxl.Workbook()
    sheet = book.active
    for row in [["Trial"], ["kind", "x", "y"]]:
        sheet.append(row)
    for at in range(20):
        sheet.append([{0: "a", 10: "b"}.get(at), 1.234 + at, "2,5" if at == 0 else 2.5 + at + 7 * (at >= 10)])
    for cells in ("A1:C1", "A3:A12", "A13:A22"):
        sheet.merge_cells(cells)
    book.save("book.xlsx")
    found = cv_out("book.xlsx", "--decimal", ",").estimates(0)
    assert found == pytest.approx({"(intercept)": 2.5 - 1.234 + 3.5, "x": 1, "kind=a": -3.5, "kind=b": 3.5})
    sheet["B5"], sheet["B6"] = "#N/A", "#DIV/0!"
    book.save("book.xlsx")
    assert "line 6 has '#DIV/0!'" in cv_failure("book.xlsx", "--decimal", ",")


def test_json_keys_in_another_case_are_another_column():
    rows = [{"x": x, "y": 2 * x} for x in range(12)] + [{"x": 1, "Y": 50}]
    write("data.jsonl", "\n".join(map(json.dumps, rows)))
    assert cv("data.jsonl", "--features", "x").notes["missing_target"].startswith("1 row of 13")

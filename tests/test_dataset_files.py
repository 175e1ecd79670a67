"""Stata, SPSS, SAS, ARFF and Feather files, and the Arrow types that DuckDB does not read itself."""

import gzip
from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas as pd
import polars
import pyarrow as pa
import pyreadstat
import pytest
from helpers import cv, cv_failure, predicted, write
from numpy.testing import assert_allclose

import arcform

CODES = pd.DataFrame({"x": np.arange(30.0), "region": np.resize([1.0, 2, 3], 30)})
CODES["y"] = 2 * CODES.x + CODES.region.map({1: -4, 2: 7, 3: -3})
LABELS = {1: "North", 2: "South", 3: "West"}
TERMS = {"(intercept)": 0, "x": 2, "region=North": -4, "region=South": 7, "region=West": -3}
EXPECTED = pytest.approx(TERMS, abs=1e-8)


def fit_terms(data, **options):
    with arcform.cross_validate(data, target="y", schemes="modulo:k=2", **options) as outcome:
        return dict(outcome.fits.filter("split = 0").select("term, estimate").fetchall())


@pytest.mark.parametrize(
    ("suffix", "writer"), [("dta", "dta"), ("sav", "sav"), ("por", "por"), ("xpt", "xport"), ("sas7bdat", "sas7bdat")]
)
@pytest.mark.slow
def test_a_statistical_file_is_read_by_suffix_or_signature_and_refused_if_truncated(suffix, writer):
    name = f"data.{suffix}"
    getattr(pyreadstat, f"write_{writer}")(CODES.assign(region=CODES.region.map(LABELS)), name)
    content = Path(name).read_bytes()
    Path("unnamed").write_bytes(content)
    Path(f"{name}.gz").write_bytes(gzip.compress(content))
    for each in (name, "unnamed", f"{name}.gz"):  # a portable file has upper-case names
        assert {term.lower(): value for term, value in fit_terms(each).items()} == pytest.approx(
            {term.lower(): value for term, value in TERMS.items()}, abs=1e-8
        )
    Path(name).write_bytes(content[: len(content) // 2 + 1])
    assert f"cannot read {name} as" in cv_failure(name, status=2)


def test_value_labels_are_levels_and_declared_missing_codes_are_missing():
    table = pd.concat([CODES, pd.DataFrame({"x": [1, 1], "region": 1, "y": -9})], ignore_index=True)
    labels = {"region": LABELS, "x": {29: "29 or more"}, "y": {-9: "Refused"}}
    pyreadstat.write_sav(table, "data.sav", variable_value_labels=labels, missing_ranges={"y": [-9]})
    assert fit_terms("data.sav") == EXPECTED
    tagged = table.assign(y=table.y.astype(object).replace(-9, "a"))
    pyreadstat.write_dta(tagged, "data.dta", variable_value_labels={"region": LABELS}, missing_user_values={"y": ["a"]})
    assert fit_terms("data.dta") == EXPECTED


@pytest.mark.slow
def test_an_undeclared_missing_code_is_refused():
    table = pd.concat([CODES, pd.DataFrame({"x": [1], "region": 1, "y": -9})], ignore_index=True)
    pyreadstat.write_sav(table, "data.sav", variable_value_labels={"region": LABELS, "y": {-9: "Refused"}})
    assert "data row 31 has -9, which is labelled 'Refused'" in cv_failure("data.sav")
    assert fit_terms("data.sav", na="Refused") == EXPECTED
    assert fit_terms("data.sav", na=-9) == EXPECTED


def test_new_rows_are_read_as_training_read_them():
    labels = {"region": LABELS, "x": {29: "29 or more"}}
    pyreadstat.write_dta(CODES, "data.dta", variable_value_labels=labels)
    pyreadstat.write_dta(CODES[29:], "new.dta", variable_value_labels=labels)
    cv("data.dta", "--save-model", "model.json")
    assert_allclose(predicted("model.json", "new.dta").prediction, CODES.y[29:])


def test_arff_with_dates_missing_values_and_sparse_rows():
    header = """% A comment
        @relation sales
        @attribute x integer
        @attribute region {North, South, West}
        @attribute 'sold on' date "yyyy-MM-dd"
        @attribute y numeric
        @data
        """
    rows = [f"{x + 0.5},{LABELS[region]},2024-01-{int(x) + 1:02},{y + 1}" for x, region, y in CODES.to_numpy()]
    write("data.arff", header + "\n".join([*rows, "{2 2024-01-31, 3 -4}", "1,West,2024-02-01,?"]))
    assert fit_terms("data.arff") == EXPECTED
    write("data.arff", header + "1,East,2024-01-01,2")
    assert "East not found in nominal declaration, at line 8" in cv_failure("data.arff", status=2)


@pytest.mark.slow
def test_feather_files_are_read_together():
    table = CODES.assign(region=CODES.region.map(LABELS).astype("category"))
    table[:10].to_feather("a.feather")
    polars.from_pandas(table[10:]).write_ipc("polars.arrow")
    table[10:].reset_index(drop=True).to_feather("b.feather", compression="zstd")
    assert fit_terms("*.feather") == EXPECTED
    assert fit_terms("polars.arrow") == EXPECTED


def as_pandas(table):
    return table.to_pandas(types_mapper=pd.ArrowDtype)


@pytest.mark.parametrize("convert", [pa.table, as_pandas])
@pytest.mark.parametrize("kind", [pa.float16(), pa.decimal256(50, 2), pa.decimal32(5, 1)], ids=str)
def test_arrow_numbers_and_dictionaries(kind, convert):
    x = pa.array(CODES.x).cast(kind) if kind == pa.float16() else pa.array(map(Decimal, range(30)), kind)
    table = pa.table({"x": x, "region": pa.array(CODES.region.astype(int)).dictionary_encode(), "y": CODES.y})
    assert fit_terms(convert(table)) == pytest.approx(
        {"(intercept)": 0, "x": 2, "region=1": -4, "region=2": 7, "region=3": -3}, abs=1e-8
    )


@pytest.mark.parametrize("kind", [polars.Int128, polars.UInt128, polars.Float16], ids=str)
def test_polars_numbers(kind):
    table = polars.from_pandas(CODES.assign(region=CODES.region.map(LABELS))).cast({"x": kind})
    table = table.with_columns(unused=polars.concat_list("x"))
    assert fit_terms(table, exclude="unused") == EXPECTED
    assert fit_terms(table.lazy(), exclude="unused") == EXPECTED

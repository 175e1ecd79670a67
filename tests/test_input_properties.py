"""One typed table, saved in many forms, gives the same columns, kinds and values, or a refusal that names the cause.

ARCFORM_DRAWS sets the number of tables. The model's terms show the columns and kinds. Its predictions depend on every
value, and are compared with scikit-learn's on the typed table.
"""

import csv
import gzip
import os
from pathlib import Path

import arff
import duckdb
import numpy as np
import oracle
import pandas as pd
import pyreadstat
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import Ridge

import arcform

DRAW_COUNT = int(os.environ.get("ARCFORM_DRAWS", "4"))
NUMBERS = ["few_integers", "many_integers", "few_decimals", "many_decimals"]
CATEGORIES = {
    "word": ["north", "south", "far east", "west, upper"],
    "tax_class": ["1", "2", "4", "1B", "2A"],
    "district": ["02134", "10001", "21201"],
}
DATES = ["few_dates", "many_dates"]
DERIVED = {f"{name}_offset": f"epoch({name}) / 86400" for name in DATES}
DATE_FORMATS = ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d-%b-%y", "%B %-d, %Y", "%B {day}, %Y", "{day} %b %Y"]
USUAL_MARKERS = ["", "NA", "n/a", "N/A", "NaN", "nan", "null", "NULL", "#N/A"]
OTHER_MARKERS = ["?", "-", ".", "-999", "missing"]


def choose(random, items):
    return items[random.integers(len(items))]


def generate_table(random):
    row_count = int(random.integers(60, 140))

    def repeat_values(values):
        return random.permutation(np.resize(values, row_count))

    days = pd.date_range("2024-01-13", periods=400).date
    table = pd.DataFrame(
        {
            "few_integers": repeat_values([-1, 0, 1, 2, 7]),
            "many_integers": random.integers(choose(random, [-500, 0, 100]), choose(random, [999, 10**6]), row_count),
            "few_decimals": repeat_values([0.5, 1.25, 2.0]),
            "many_decimals": random.normal(50, 40, row_count).round(2),
            **{name: repeat_values(levels) for name, levels in CATEGORIES.items()},
            "ticket": [f"PC {1000 + index}" if index % 3 else str(5000 + index) for index in range(row_count)],
            "postcode": [f"{value:05}" for value in repeat_values(np.arange(1000, 99_000, 500)[: row_count - 5])],
            "few_dates": repeat_values(days[:4]),
            "many_dates": random.choice(days, row_count),
        }
    )
    for name in table:
        if random.random() < 0.5:
            table[name] = table[name].mask(table.index.isin(random.choice(row_count, choose(random, [1, 1, 5]))))
    table["y"] = random.normal(100, 30, row_count).round(choose(random, [0, 2]))
    return table[random.permutation(table.columns)]


def format_cells(table, random, marker, decimal_mark="."):
    date_format, integer_suffix = choose(random, DATE_FORMATS), choose(random, ["", "", ".0"])

    def format_cell(name, value):
        if pd.isna(value):
            return marker
        if name in DATES:
            suffix = "th" if 10 < value.day < 14 else {1: "st", 2: "nd", 3: "rd"}.get(value.day % 10, "th")
            return value.strftime(date_format).format(day=f"{value.day}{suffix}")
        if isinstance(value, str):
            return value
        return (f"{int(value)}{integer_suffix}" if value % 1 == 0 else str(value)).replace(".", decimal_mark)

    return pd.DataFrame({name: [format_cell(name, value) for value in table[name]] for name in table})


def write_delimited(table, random):
    delimiter, marker = choose(random, ",,;\t|"), choose(random, USUAL_MARKERS + OTHER_MARKERS)
    cells = format_cells(table, random, marker, choose(random, ".,") if delimiter == ";" else ".")
    padding = choose(random, ["{}", "{}", " {}", "{} ", "  {} "])
    rows = [[padding.format(cell) for cell in row] for row in [list(cells), *cells.to_numpy()]]
    for _ in range(choose(random, [0, 0, 1, 3])):
        rows.insert(random.integers(1, len(rows) + 1), choose(random, [[], [""] * table.shape[1]]))
    options, refusal = ({"na": marker} if marker in OTHER_MARKERS else {}), None
    if random.random() < 0.15:
        rows.insert(1, ["Response"] * table.shape[1])
        refusal = ("--header-rows 2", {"header_rows": 2})
    rows = choose(random, [[], [], [["Quarterly export"], []]]) + rows
    if random.random() < 0.15:
        rows = [[*row, ""] for row in rows]
    name, open_file = choose(random, [("data.csv", open), ("data.txt", open), ("data.csv.gz", gzip.open)])
    quoting, line_end = choose(random, [csv.QUOTE_MINIMAL, csv.QUOTE_ALL]), choose(random, ["\n", "\r\n"])
    with open_file(name, "wt", encoding=choose(random, ["utf-8", "utf-8-sig"]), newline="") as file:
        csv.writer(file, delimiter=delimiter, quoting=quoting, lineterminator=line_end).writerows(rows)
    return name, options, refusal


def write_other_format(table, random):
    suffix = choose(random, ["parquet", "feather", "jsonl", "xlsx", "duckdb", "dta", "sav", "sas7bdat", "arff"])
    name = f"data.{suffix}"
    Path(name).unlink(missing_ok=True)
    iso_dates = table.assign(**{each: table[each].map(str, na_action="ignore") for each in DATES})
    if suffix in ("parquet", "feather"):
        getattr(table, f"to_{suffix}")(name)
    elif suffix == "jsonl":
        iso_dates.to_json(name, orient="records", lines=True)
    elif suffix == "xlsx":
        table.to_excel(name, index=False, na_rep=choose(random, USUAL_MARKERS), startrow=choose(random, [0, 2]))
    elif suffix == "duckdb":
        with duckdb.connect(name) as connection:
            connection.from_df(iso_dates).create("rows")
    elif suffix == "arff":
        kinds = dict.fromkeys([*NUMBERS, "y"], "NUMERIC") | CATEGORIES
        attributes = [(each, kinds.get(each, "STRING")) for each in table]
        rows = iso_dates.astype(object).where(table.notna(), None).to_numpy().tolist()
        Path(name).write_text(arff.dumps({"relation": "rows", "attributes": attributes, "data": rows}))
    else:
        getattr(pyreadstat, f"write_{suffix}")(table, name)
    return name, {}, None


def cross_validate_file(name, options):
    """The model's terms, and each row's held-out prediction."""
    options = options | {"derive": [f"{column}={sql}" for column, sql in DERIVED.items()], "models": "ridge:alpha=1"}
    with arcform.cross_validate(name, target="y", schemes="modulo:k=2", threads=1, **options) as outcome:
        return set(outcome.fits.df().term), outcome.errors.order("split, id").df().prediction


def compute_predictions(table):
    offsets = {f"{name}_offset": (pd.to_datetime(table[name]) - pd.Timestamp(0)).dt.days for name in DATES}
    even, odd = np.arange(0, len(table), 2), np.arange(1, len(table), 2)
    features = table[[*NUMBERS, *CATEGORIES, "y"]].assign(**offsets)
    return np.concatenate(oracle.predictions(features, Ridge(alpha=1), [(odd, even), (even, odd)]))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(DRAW_COUNT))
def test_every_form_of_a_table_gives_the_same_fit(seed):
    random = np.random.default_rng(seed)
    table = generate_table(random)
    name, options, refusal = (write_other_format if seed % 3 == 2 else write_delimited)(table, random)
    if refusal:
        cause, remedy = refusal
        with pytest.raises(arcform.UsageError, match=cause):
            cross_validate_file(name, options)
        options |= remedy
    terms, predictions = cross_validate_file(name, options)
    levels = {f"{column}={level}" for column in CATEGORIES for level in table[column].fillna("(missing)")}
    assert terms == {"(intercept)", *NUMBERS, *DERIVED, *levels}
    assert_allclose(predictions, compute_predictions(table), rtol=1e-7)

"""Each way of saving the penguins file gives the clean file's result, or a message that names the cause."""

import csv
import functools
import io
import re
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import pytest
from helpers import PENGUINS, arcform, cv, cv_failure, cv_out, line, write

TEXT = PENGUINS.read_text()
HEADER, _, BODY = TEXT.partition("\n")
LINES = TEXT.splitlines()
TABLE = pd.read_csv(PENGUINS)
TARGET = "body_mass_g"


def score(data, *options):
    result = cv(data, "--scheme", "kfold:k=3", *options, target=TARGET).result
    return result["n_test"], pytest.approx(result["pooled_rmse"], rel=1e-12)


@functools.cache
def clean():
    return score(PENGUINS)


@functools.cache
def in_order_of_days():
    return cv(line(40).assign(day=range(40)), "--time", "day").result["pooled_rmse"]


def saved(text, name="data.csv", encoding="utf-8"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(text.encode(encoding))
    return name


def with_line(number, text):
    return "\n".join([*LINES[: number - 1], text, *LINES[number:]]) + "\n"


def rewritten(change, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(change(row) for row in csv.reader(LINES))
    return file.getvalue()


SAME = {
    "semicolons": TEXT.replace(",", ";"),
    "tabs": TEXT.replace(",", "\t"),
    "pipes": TEXT.replace(",", "|"),
    "decimal commas": TEXT.replace(",", ";").replace(".", ","),
    "quoted decimal commas": rewritten(lambda row: [cell.replace(".", ",") for cell in row]),
    "all quoted": rewritten(list, quoting=csv.QUOTE_ALL),
    "byte-order mark": "\ufeff" + TEXT,
    "crlf": TEXT.replace("\n", "\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "mixed line ends": TEXT.replace("\n", "\r\n", 50),
    "doubled line ends": TEXT.replace("\n", "\r\r\n"),
    "no last line end": TEXT.rstrip(),
    "title rows": f"Penguins; by mass,,,,,,,\n\nTarget,{TARGET}\n" + TEXT,
    "separator hint": "sep=;\n" + TEXT.replace(",", ";"),
    "empty rows": "\n" + TEXT.replace("2007\n", "2007\n\n", 9) + "\n\n",
    "rows of separators": TEXT.replace("2008\n", "2008\n,,,,,,,\n,,\n  \n", 5) + ",,,,,,,\n",
    "empty quoted rows": TEXT.replace("2008\n", '2008\n""\n"",""\n', 5),
    "trailing separators": TEXT.replace("\n", ",\n"),
    "spaces": TEXT.replace(",", " , "),
    "capitals": HEADER.upper() + "\n" + BODY,
    "saved index": TABLE.to_csv(),
    "twice saved index": TABLE.rename_axis("Unnamed: 0").reset_index().to_csv(),
    "thousands by space": re.sub(r",(\d)(\d{3}),", r",\1 \2,", TEXT),
    **{f"missing as {text!r}": TEXT.replace("NA", text) for text in ("", "N/A", "NaN", "null", "#N/A", "n/a", "NULL")},
}


@pytest.mark.parametrize("form", SAME)
def test_a_text_form_gives_the_clean_result(form):
    assert score(saved(SAME[form])) == clean()


def test_a_row_may_start_with_a_hash_and_a_row_of_na_is_a_row():
    run = cv(saved("x,y\n#N/A,1\nNA,NA\n" + line(20).to_csv(index=False, header=False)))
    assert run.result["n_test"] == 21 and run.notes["missing_target"].startswith("1 row of 22")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["g[1].csv", 'it\'s "x".csv', "year=9/data.csv", "a[b]/c?.csv"])
def test_odd_file_names(name):
    write("g1.csv", "other\n1\n")
    assert score(saved(TEXT, name)) == clean()
    TABLE.to_parquet(Path(name).with_suffix(".parquet"))
    assert score(Path(name).with_suffix(".parquet")) == clean()


@pytest.mark.parametrize(
    "suffix", ["csv.gz", "csv.zip", "csv.bz2", "csv.xz", "csv.zst", "tsv", "jsonl", "jsonl.gz", "xlsx"]
)
def test_other_formats(suffix):
    name = f"data.{suffix}"
    if "jsonl" in suffix:
        TABLE.to_json(name, orient="records", lines=True)
    elif suffix == "xlsx":
        TABLE.to_excel(name, startrow=2, startcol=1)
    else:
        TABLE.to_csv(name, index=False, sep="\t" if suffix == "tsv" else ",")
    assert score(name) == clean()


@pytest.mark.parametrize("form", ["csv", "parquet"])
def test_a_glob_is_read_in_order_and_by_column_name(form):
    Path("parts[1]").mkdir()
    first, second = TABLE[:3].astype({"flipper_length_mm": int}), TABLE[3:][TABLE.columns[::-1]]
    for name, part in (("a", first), ("b", second)):
        getattr(part, f"to_{form}")(f"parts[1]/{name}.{form}", index=False)
    assert score(f"parts[1]/*.{form}") == clean()
    getattr(second.drop(columns="sex"), f"to_{form}")(f"parts[1]/c.{form}", index=False)
    assert "in the column 'sex'" in cv_failure(f"parts[1]/*.{form}", target=TARGET, status=2)


def test_sheets():
    with pd.ExcelWriter("book.xlsx") as book:
        pd.DataFrame({"read me": ["first"]}).to_excel(book, sheet_name="About")
        TABLE.to_excel(book, sheet_name="All", index=False)
    assert score("book.xlsx") == clean()
    with pd.ExcelWriter("book.xlsx", mode="a") as book:
        TABLE[:50].to_excel(book, sheet_name="Few", index=False)
    assert "--sheet: All, Few" in cv_failure("book.xlsx", target=TARGET, status=2)
    assert score("book.xlsx", "--sheet", "all") == clean()


@pytest.mark.slow
def test_a_duckdb_file_is_only_read():
    with duckdb.connect("birds.duckdb") as connection:
        connection.execute(
            f"CREATE TABLE data AS FROM read_csv('{PENGUINS}', nullstr = 'NA'); CREATE TABLE other (a INT)"
        )
    before = Path("birds.duckdb").read_bytes()
    assert score("birds.duckdb", "--table", "data") == score("birds.duckdb", "--table", "SELECT * FROM data") == clean()
    assert "Did you mean 'data'?" in cv_failure("birds.duckdb", "--table", "dta", target=TARGET, status=2)
    assert "--table: data, other" in cv_failure("birds.duckdb", target=TARGET, status=2)
    cv_failure("birds.duckdb", "--table", "DELETE FROM data", target=TARGET, status=2)
    assert Path("birds.duckdb").read_bytes() == before
    assert score("birds.duckdb", "--table", "data", "--db", "birds.duckdb") == clean()


@pytest.mark.slow
def test_a_table_of_an_earlier_step_and_standard_input():
    write("load.sql", f"CREATE TABLE data AS FROM read_csv('{PENGUINS}', nullstr = 'NA')")
    write("load.yaml", "sql: load.sql")
    write(
        "cv.yaml",
        f"needs: load.yaml\nuses: cross_validate\nwith: {{table: data, target: {TARGET}, schemes: 'kfold:k=3'}}",
    )
    shown = f"{clean()[1].expected:.6g}"
    assert shown in arcform("run", "cv.yaml").stdout
    assert shown in arcform("cv", "-", "--target", TARGET, "--scheme", "kfold:k=3", stdin=TEXT).stdout


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_must_be_named(encoding):
    name = saved(TEXT.replace("Adelie", "Adélie"), encoding=encoding)
    assert "--encoding" in cv_failure(name, target=TARGET, status=2)
    assert score(name, "--encoding", encoding) == clean()


def test_a_bad_byte_far_into_the_file():
    name = saved("x,kind,y\n" + "1,a,2\n3,b,5\n" * 40_000 + "4,é,6\n", encoding="cp1252")
    assert "not UTF-8" in (message := cv_failure(name, status=2)) and "--encoding" in message


@pytest.mark.parametrize("form", ["csv", "parquet"])
def test_na_names_other_missing_values(form):
    table = TABLE.fillna({"sex": "?"}).fillna(-200)
    getattr(table, f"to_{form}")(f"data.{form}", index=False)
    assert score(f"data.{form}", "--na", "-200", "--na", "?") == clean()


def test_a_decimal_after_100000_whole_numbers():
    x = np.append(np.arange(100_000) % 7, 2.6)
    saved("x,y\n" + "".join(f"{value:g},{3 * value:g}\n" for value in x))
    assert cv("data.csv").result["pooled_rmse"] < 1e-9


@pytest.mark.slow
@pytest.mark.parametrize("role", ["--group", "--key"])
def test_long_ids_stay_exact(role):
    line(40).assign(who=10**18 + np.arange(40)).to_csv("data.csv", index=False)
    assert cv("data.csv", role, "who", "--scheme", "kfold:k=3").result["n_test"] == 40
    line(40).assign(user_id=10**18 + np.arange(40)).to_csv("data.csv", index=False)
    assert "user_id" in cv("data.csv").notes["identifier"]


def dated(spelling, start="2023-12-20", step="D"):
    table = line(40).assign(day=pd.date_range(start, periods=40, freq=step).strftime(spelling))
    table.sample(frac=1, random_state=0).to_csv("data.csv", index=False)
    return "data.csv"


@pytest.mark.slow
@pytest.mark.parametrize(
    "spelling",
    [
        "%Y-%m-%d",
        "%Y/%m/%d",
        "%Y%m%d",
        "%d/%m/%Y",
        "%m/%d/%Y",
        "%d.%m.%Y",
        "%d/%m/%y",
        "%-m/%-d/%y %I:%M %p",
        "%d-%b-%y",
        "%B %-d, %Y",
        "%-d %b %Y",
        "%Y-%m-%dT%H:%M:%S+02:00",
        "%d-%m-%Y %H:%M",
    ],
)
def test_the_usual_spellings_of_a_date(spelling):
    assert cv(dated(spelling), "--time", "day").result["pooled_rmse"] == pytest.approx(in_order_of_days())
    assert spelling == "%Y%m%d" or "day" in cv("data.csv").notes["date"]


def test_day_and_month_that_could_be_either():
    message = cv_failure(dated("%d/%m/%Y", "2020-01-01", "MS"), "--time", "day")
    assert re.search(
        r"'day' has '01/\d\d/202\d' in line \d+, where day and month could be either.*--date-format", message
    )
    assert cv_out("data.csv", "--time", "day", "--date-format", "%d/%m/%Y").result["splits"] == 5
    Path("data.csv").write_text(Path(dated("%Y-%m-%d")).read_text() + "1,2,soon\n")
    assert "'soon' in line 42, which is not a date" in cv_failure("data.csv", "--time", "day")


REFUSED = {
    "a word": (
        "Title\n\n" + with_line(200, "Gentoo,Biscoe,long,14,210,4500,male,2008"),
        1,
        "'bill_length_mm' holds numbers, but line 202 has 'long'.*--na",
    ),
    "a word in the target": (with_line(9, "Adelie,Dream,39,18,190,heavy,male,2007"), 1, "line 9 has 'heavy'"),
    "a unit": (re.sub(r"(\d\d\.\d),", r"$\1,", TEXT), 1, r"line 2 has '\$39.1'"),
    "a unit in each cell": (re.sub(r"(\d\d\.\d),", r"\1 mm,", TEXT), 1, "line 2 has '39.1 mm'"),
    "a long row": (
        with_line(345, LINES[-1] + ",extra"),
        2,
        "line 345 of data.csv is ragged: it has 9 cells, and the header has 8",
    ),
    "a short row": (
        with_line(3, '"two\nlines",a,1,1,1,1,a,1').replace(LINES[9], "Adelie,Dream"),
        2,
        "line 11 of data.csv is ragged: it has 2 cells",
    ),
    "an open quote": (with_line(300, '"' + LINES[299]), 2, "line 300"),
    "thousands": (
        re.sub(r",(\d)(\d{3}),", r',"\1,\2",', TEXT),
        1,
        "'body_mass_g' holds numbers, but line 2 has '3,750'.*--decimal",
    ),
    "two marks": (with_line(30, 'Adelie,Dream,"39,5",18,190,4000,male,2007'), 1, "line 30 has '39,5'"),
    "two names": (TEXT.replace("island", "sex"), 2, "columns 2 and 7 of data.csv are both named 'sex'"),
    "labelled totals": (TEXT + "Total,,,,,1437000,,\n", 1, r"\(line 346\) looks like a row of totals.*--footer 1"),
    "unlabelled totals": (TEXT + ",,15021.3,5865.7,68713,1437000,,\n", 1, "row of totals"),
}


@pytest.mark.parametrize("fault", REFUSED)
def test_an_ambiguous_file_names_its_cause(fault):
    text, status, pattern = REFUSED[fault]
    assert re.search(pattern, cv_failure(saved(text), target=TARGET, status=status))


@pytest.mark.slow
def test_the_flag_in_the_message_settles_it():
    assert score(saved(REFUSED["thousands"][0]), "--decimal", ".") == clean()
    assert score(saved(REFUSED["labelled totals"][0]), "--footer", 1) == clean()
    assert score("data.csv", "--footer", 0)[0] == 343
    european = re.sub(r";(\d)(\d{3});", r";\1.\2;", SAME["decimal commas"])
    assert "'3.750'" in cv_failure(saved(european), target=TARGET)
    assert score("data.csv", "--decimal", ",") == clean()
    assert score(saved(REFUSED["a word"][0]), "--exclude", "bill_length_mm")[0] == 342


def test_a_thousand_terms_work_and_too_many_are_refused():
    codes = np.arange(6000) % 1100
    table = pd.DataFrame({"code": [f"c{code}" for code in codes], "y": np.sin(codes)})
    assert (
        cv(table, "--scheme", "holdout:repeats=1,test=0.05", "--model", "ridge:alpha=1e-4").result["pooled_rmse"] < 0.05
    )
    message = cv_failure(line(3000).assign(code=range(3000)), "--categorical", "code")
    assert "3,001 model terms, and the limit is 2,500" in message and "--exclude" in message


def test_labels_in_our_tables_do_not_become_formulas():
    run = cv_out(line(20).assign(y=["=a", "-1"] * 10))
    assert set(run["errors"].y) == {"'=a", "-1"}


@pytest.mark.slow
def test_labels_that_look_alike():
    composed = TEXT.replace("Adelie", "Ad\u00e9lie")
    assert score(saved(composed.replace("\u00e9", "e\u0301", 1))) == clean()
    stopped = cv(saved(TEXT.replace("Adelie", "Adelie.", 1)), target=TARGET)
    assert "count as different: Adelie, Adelie." in stopped.notes["similar_labels"]


def test_an_empty_json_lines_file_says_so():
    assert "empty.jsonl is empty" in cv_failure(write("empty.jsonl", "\n"))

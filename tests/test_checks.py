"""Declared checks, and --failures."""

import json
from pathlib import Path
from xml.etree import ElementTree

import duckdb
import numpy as np
import pandas as pd
import pytest
from helpers import arcform, failure, query, step, write

TABLES = """
CREATE OR REPLACE TABLE shops AS FROM (VALUES (1), (2), (NULL)) AS each(id);
CREATE OR REPLACE TABLE "the orders" AS FROM (VALUES
    (1, 1, 'open', 5, true), (1, 2, 'paid', NULL, true), (2, 9, 'lost', -1, false), (NULL, NULL, NULL, 0, NULL),
    (NULL, 1, '=1+1', 3, true)
) AS each("order id", shop, status, amount, is_new);
"""
FAILING = {
    "unique: order id": 2,
    "unique: [order id, shop]": 0,
    "not_null: [order id, amount]": 3,
    "accepted: {status: [open, paid]}": 2,
    "accepted: {shop: [1, 2, 9.5], is_new: [true]}": 1,
    "references: {shop: shops.id}": 1,
    "each: amount >= 0 -- a gap fails too": 2,
    "rows: {at_least: 6}": 1,
    "rows: {at_least: 5, at_most: 5}": 0,
    "none: FROM shops WHERE id > $least;": 1,
    "none: odd.sql": 3,
}


def orders(*checks, more=""):
    write("odd.sql", 'CREATE TEMP TABLE odd AS FROM "the orders" WHERE amount % 2 <> 0;\nFROM odd;')
    listed = "".join(f"    - {check}\n" for check in checks)
    step("a", TABLES, f"params: {{least: {{default: 1}}}}\nchecks:\n  the orders:\n{listed}{more}")


def test_every_check_runs_and_is_reported_with_all_its_rows_though_the_step_rolls_back():
    orders(*FAILING)
    write("bad/mine.csv", "keep\n")
    done = arcform("run", "a.yaml", "--db", "kept.duckdb", "--json", "--junit", "j.xml", "--failures", "bad", status=1)
    checks = json.loads(done.stdout)["steps"][0]["checks"]
    assert [(each["failing"], each["line"]) for each in checks] == [(n, at) for at, n in enumerate(FAILING.values(), 5)]
    assert "9 of 11 checks failed" in done.stderr
    assert "a.yaml:10: the orders: references shop failed in 1 row" in done.stderr
    cases = ElementTree.parse("j.xml").findall(".//testcase")
    assert [case.find("failure") is not None for case in cases] == [True, *map(bool, FAILING.values())]
    for at, count in enumerate(FAILING.values(), start=1):
        assert [len(pd.read_csv(path)) for path in Path("bad").glob(f"a.check{at}.*")] == [count] * bool(count)
    assert "'=1+1" in Path("bad/a.check4.the_orders.accepted.csv").read_text()
    assert query("SHOW TABLES") == []
    orders("rows: {at_least: 1}")
    arcform("run", "a.yaml", "--failures", "bad")
    assert [path.name for path in Path("bad").iterdir()] == ["mine.csv"]


def test_a_verdicts_failing_rows_are_all_written():
    step("a", "SELECT 1;\nSELECT range AS n, range >= 987 AS verdict FROM range(1000)")
    failure("run", "a.yaml", "--failures", "bad")
    assert list(pd.read_csv("bad/a.verdict.a_2.csv").n) == list(range(987))


def test_a_warning_is_told_and_the_step_passes():
    orders("each: amount >= 0\n      severity: warn", "rows: {at_least: 1}", "rows: {at_most: 9}")
    done = arcform("run", "a.yaml", "--db", "kept.duckdb", "--summary", "s.md")
    assert "warning a.yaml:5: the orders: each amount >= 0 failed in 2 rows" in done.stderr
    assert "2 verdicts as expected, 1 warning" in done.stdout
    assert "failed in 2 rows" in Path("s.md").read_text()
    assert len(query("SHOW TABLES")) == 2


@pytest.mark.slow
def test_checks_are_verdicts_to_an_emitted_script_and_to_mutation():
    write("in.csv", "n\n1\n2\n")
    step(
        "a", "CREATE TABLE t AS SELECT n * 2 AS n FROM 'in.csv'", "checks: {t: [{unique: n}, {accepted: {n: [2, 4]}}]}"
    )
    arcform("run", "a.yaml", "--emit-sql", "run.sql")
    assert "caught 2 of 2" in arcform("test", "a.yaml", "--mutate").stdout
    duckdb.connect().execute(Path("run.sql").read_text())
    write("in.csv", "n\n1\n1\n")
    with pytest.raises(duckdb.Error, match="t: unique n"):
        duckdb.connect().execute(Path("run.sql").read_text())


@pytest.mark.parametrize(
    ("check", "message"),
    [
        ("uniqe: id", "a.yaml:6: unknown key 'uniqe'. Did you mean 'unique'?"),
        ("rows: {atleast: 1}", "a.yaml:6: unknown key 'atleast'. Did you mean 'at_least'?"),
        ("{each: 'true', severity: warning}", "Did you mean 'warn'?"),
        ("{unique: shop, each: 'true'}", "a.yaml:6: a check has one of unique"),
        ("unique", "a.yaml:6: a check has one of"),
        ("rows: {at_least: 0}", "cannot fail"),
        ("references: {shop: shops}", "of the form TABLE.COLUMN"),
        ("not_null: []", "a.yaml:6: not_null"),
        ("none: lost.sql", "no script lost.sql"),
        ("not_null: shopp", 'a.yaml:6: the orders: not_null shopp: Referenced column "shopp" not found'),
    ],
)
def test_a_mistake_in_a_check_is_told_at_its_line(check, message):
    orders("not_null: status", check)
    assert message in failure("run", "a.yaml", status=(1, 2))


@pytest.mark.parametrize("seed", range(4))
def test_unique_finds_every_copy_among_whole_numbers(seed):
    random = np.random.default_rng(seed)
    ids = pd.Series(
        [*range(-130, 130), -(2**63), 2**63 - 1, None, None, *random.integers(-200, 200, seed * 3)], dtype="Int64"
    )
    ids.to_frame("id").to_parquet("ids.parquet")
    step("a", "CREATE TABLE t AS FROM 'ids.parquet'", "checks: {t: [{unique: id, severity: warn}]}")
    (check,) = json.loads(arcform("run", "a.yaml", "--json").stdout)["steps"][0]["checks"]
    assert (check["status"], check["failing"]) == (
        "warned" if seed else "passed",
        ids.dropna().duplicated(keep=False).sum(),
    )


def count_failing_rows(rows, *checks):
    listed = "".join(f"    - {check}\n" for check in checks)
    step("a", f"CREATE TABLE t AS {rows}", f"checks:\n  t:\n{listed}")
    done = arcform("run", "a.yaml", "--json", status=[0, 1])
    return [check["failing"] for check in json.loads(done.stdout)["steps"][0]["checks"]]


@pytest.mark.parametrize(
    ("column_type", "accepted", "passing", "failing"),
    [
        ("VARCHAR", "[3.9, 3.10]", ["3.9", "3.10"], ["3.1"]),
        ("VARCHAR", "[01, 02, 0x10, 1e3]", ["01", "02", "0x10", "1e3"], ["1", "16", "1000.0"]),
        ("VARCHAR", "[True, 'null', null]", ["True", "null"], ["true", "None"]),
        ("ENUM('POINT', '01', '1')", "[01]", ["01"], ["POINT", "1"]),
        ("BOOLEAN", "[True]", ["true"], ["false"]),
        ("INTEGER", "[01, 2.0, 0x10, unknown]", ["1", "2", "16"], ["10"]),
        ("DOUBLE", "[3.10, 1, .inf]", ["3.1", "1.0", "inf"], ["3.11", "-inf"]),
        ("DECIMAL(20, 2)", "[12345678901234567.89]", ["12345678901234567.89"], ["12345678901234567.88"]),
        ("DATE", "[2026-01-02]", ["2026-01-02"], ["2026-02-01"]),
    ],
)
def test_accepted_compares_by_the_columns_type(column_type, accepted, passing, failing):
    for values, expected in ((passing, 0), (failing, len(failing))):
        rows = f"SELECT unnest({values} || [NULL])::{column_type} AS v"
        assert count_failing_rows(rows, f"accepted: {{v: {accepted}}}") == [expected]


def test_an_alias_in_accepted_keeps_its_text():
    checks = ["&check {accepted: {v: &all [&one 3.10]}}", "*check", "accepted: {v: *all}", "accepted: {v: [*one]}"]
    assert count_failing_rows("SELECT unnest(['3.10', '3.1', '3.1']) AS v", *checks) == [2, 2, 2, 2]


def test_unique_passes_a_key_with_any_null_as_a_sql_constraint_does():
    rows = "FROM (VALUES (1, NULL), (1, NULL), (NULL, 2), (NULL, 2), (1, 2)) AS each(p, q)"
    assert duckdb.connect().execute(
        f"CREATE TABLE t(p INT, q INT, UNIQUE (p, q)); INSERT INTO t {rows}"
    ).fetchall() == [(5,)]
    assert count_failing_rows(rows, "unique: [p, q]") == [0]
    assert count_failing_rows(f"{rows} UNION ALL SELECT 1, 2", "unique: [p, q]") == [2]

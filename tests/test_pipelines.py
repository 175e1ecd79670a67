import json
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
from helpers import PENGUINS, arcform, cv, failure, line, query, statuses, step, write


def test_a_diamond_runs_each_step_once_and_in_order():
    step("p/z", "CREATE TABLE log AS SELECT 'z' AS name")
    step("p/b", "INSERT INTO log VALUES ('b')", "needs: [z.yaml]")
    step("p/c", "INSERT INTO log VALUES ('c')", "needs: z.yaml")
    step("p/a", "INSERT INTO log VALUES ('a')", "needs: [b.yaml, ../p/c.yaml]")
    arcform("run", "p", "p/b.yaml", "--db", "kept.duckdb")
    assert query("SELECT string_agg(name, '') FROM log") == [("zbca",)]


def test_a_cycle_is_printed_as_a_cycle():
    for name, need in ("ab", "bc", "cb"):
        step(name, "SELECT 1", f"needs: [{need}.yaml]")
    assert "cycle: b.yaml -> c.yaml -> b.yaml" in failure("run", "a.yaml", status=2)


def test_only_steps_that_need_a_failed_one_are_skipped():
    step("a", "SELECT false AS verdict")
    step("b", "SELECT 1", "needs: [a.yaml]")
    step("c", "SELECT 1", "needs: [b.yaml]")
    step("d", "SELECT 1")
    assert statuses(".", status=1) == [("a", "failed"), ("b", "skipped"), ("c", "skipped"), ("d", "passed")]


def test_params_do_not_leak_into_the_next_step():
    step("a", "SELECT $n", "params: {n: {default: 1}}")
    step("b", "SELECT $n", "needs: [a.yaml]")
    assert "$n has no value" in failure("run", "b.yaml")


def test_a_failed_step_changes_no_table_and_no_file():
    step(
        "a",
        "CREATE OR REPLACE TABLE result AS SELECT $n AS n",
        "params: {n: }\nexpect: n < 2\noutputs: {result: out/result.csv}",
    )
    arcform("run", "a.yaml", "--param", "n=1", "--db", "kept.duckdb")
    arcform("run", "a.yaml", "--param", "n=2", "--db", "kept.duckdb", status=1)
    assert query("FROM result") == [(1,)]
    assert {path.name: path.read_text() for path in Path("out").iterdir()} == {"result.csv": "n\n1\n"}


def test_outputs_come_in_three_formats_and_spare_duckdbs_own_staging_name():
    write("tmp_a.csv", "mine")
    write("a.csv", "old")
    step(
        "s",
        "CREATE TABLE a AS SELECT 1 AS n; CREATE VIEW b AS FROM a; CREATE VIEW c AS FROM a",
        "outputs: {a: a.csv, b: b.parquet, c: c.json}",
    )
    arcform("run", "s.yaml")
    frames = [pd.read_csv("a.csv"), pd.read_parquet("b.parquet"), pd.read_json("c.json")]
    assert [frame.n.tolist() for frame in frames] == [[1]] * 3 and Path("tmp_a.csv").read_text() == "mine"


def test_labels_in_csv_do_not_become_formulas():
    step(
        "s",
        "CREATE TABLE t AS SELECT unnest(['=1+1', '@a', '-x', '-1.5', 'ok']) AS \"+h\", -2 AS n",
        "outputs: {t: t.csv}",
    )
    arcform("run", "s.yaml")
    assert Path("t.csv").read_text().split() == ["'+h,n", "'=1+1,-2", "'@a,-2", "'-x,-2", "-1.5,-2", "ok,-2"]


@pytest.mark.parametrize("source", ["'in.csv'", "read_csv('i*.csv')", "read_csv($file)"])
def test_no_output_overwrites_an_input(source):
    write("in.csv", "n\n1\n")
    default = "in.csv" if "$" in source else "none"
    step(
        "a",
        f"CREATE TABLE t AS SELECT n + 1 AS n FROM {source}",
        f"params: {{file: {{default: {default}}}}}\noutputs: {{t: in.csv}}",
    )
    assert "in.csv is an input" in failure("run", "a.yaml", status=2)
    assert Path("in.csv").read_text() == "n\n1\n"


@pytest.mark.parametrize("option", ["--out=.", "--emit-sql=errors.csv", "--junit=errors.csv", "--save-step=errors.csv"])
def test_cv_does_not_overwrite_its_data(option):
    line(20).to_csv("errors.csv", index=False)
    before = Path("errors.csv").read_text()
    assert "is an input" in failure("cv", "errors.csv", "--target", "y", option, status=2)
    assert Path("errors.csv").read_text() == before and not Path("result.csv").exists()


def test_scripts_may_own_their_transactions_when_the_step_says_so():
    sql = "ATTACH 'other.duckdb'; CREATE TABLE here AS SELECT 1; BEGIN; CREATE TABLE other.t AS SELECT 2; COMMIT;"
    step("a", sql)
    assert "transaction: false" in failure("run", "a.yaml")
    step("a", sql.replace("BEGIN;", ""))
    assert "transaction: false" in failure("run", "a.yaml")
    step("a", sql, "transaction: false")
    arcform("run", "a.yaml")
    assert query("FROM t", "other.duckdb") == [(2,)]
    step("a", "BEGIN; CREATE TABLE t AS SELECT 1", "transaction: false")
    assert "Add COMMIT" in failure("run", "a.yaml")


def test_a_locked_database_is_named():
    step("a", "SELECT 1")
    code = "import duckdb; held = duckdb.connect('kept.duckdb'); print(flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        message = failure("run", "a.yaml", "--db", "kept.duckdb", status=2)
        holder.communicate(b"\n")
    assert "kept.duckdb is locked by" in message and str(holder.pid) in message


@pytest.mark.slow
@pytest.mark.parametrize("database", [[], ["--db", "kept.duckdb"]])
def test_cross_validation_leaves_the_users_data_and_result_alone(database):
    step(
        "a",
        f"CREATE OR REPLACE TABLE data AS FROM read_csv('{PENGUINS}', nullstr = 'NA');"
        "CREATE OR REPLACE TABLE result AS SELECT 7 AS mine",
    )
    write("query.sql", "FROM data")
    step(
        "b",
        "CREATE OR REPLACE TABLE score AS SELECT pooled_rmse FROM result",
        "needs: [a.yaml]\nuses: cross_validate\nwith: {data: query.sql, target: body_mass_g}",
    )
    rmse = cv(PENGUINS, target="body_mass_g").result["pooled_rmse"]
    step(
        "c",
        f"""
        SELECT mine = 7 AND (SELECT count(*) FROM data) = 344 AS verdict FROM result;
        SELECT abs(pooled_rmse - {rmse}) < 1e-9 AS verdict FROM score;
        SELECT abs(sqrt(avg(err * err)) - {rmse}) < 1e-9 AS verdict FROM cross_validate.errors;
        """,
        "needs: [b.yaml]",
    )
    for _ in range(2):
        assert statuses("c.yaml", *database)[-1] == ("c", "passed")
    if database:
        assert query("SELECT count(*) FROM cross_validate.splits") == [(3420,)]


def test_help_lists_a_steps_params():
    step("a", "SELECT 1", "params:\n  size: {default: 3, description: How many.}\n  who:")
    printed = " ".join(arcform("run", "a.yaml", "--help").stdout.split())
    assert "size How many. [default: 3] who [required]" in printed


@pytest.mark.slow
def test_a_saved_step_repeats_the_command_from_its_own_folder():
    line(30).rename(columns={"y": "1e3"}).to_csv("my data.csv", index=False)
    write("halves.sql", "SELECT 0 AS split, id, if(id < 20, 'train', 'test') AS role FROM data")
    options = [
        "--scheme",
        "sql:path=halves.sql,label=h",
        "--scheme",
        "kfold:k=3",
        "--seed",
        4,
        "--expect",
        "splits < 9",
    ]
    first = cv("my data.csv", *options, "--save-step", "steps/again.yaml", target="1e3")["result"]
    again = json.loads(arcform("run", "steps/again.yaml", "--json").stdout)["steps"][0]["tables"]["result"]
    pd.testing.assert_frame_equal(pd.DataFrame(again), first)
    assert "splits < 9" in failure("run", "steps/again.yaml", "--param", "schemes=kfold")


def test_a_large_output_keeps_its_order():
    step(
        "s",
        "CREATE VIEW t AS SELECT hash(range) AS n, 'a' || range AS text FROM range(400000) ORDER BY n",
        "outputs: {t: t.csv}",
    )
    arcform("run", "s.yaml")
    assert pd.read_csv("t.csv").n.is_monotonic_increasing


@pytest.mark.slow
def test_a_using_step_that_makes_its_own_result_is_judged_on_that():
    line(20).to_csv("data.csv", index=False)
    keys = "uses: cross_validate\nwith: {data: data.csv, target: y}\nexpect: splits = 11"
    step("a", "CREATE TABLE result AS SELECT splits + 1 AS splits FROM result", keys)
    arcform("run", "a.yaml", "--db", "kept.duckdb")
    assert query("SELECT a.splits, b.splits FROM result AS a, cross_validate.result AS b") == [(11, 10)]


def test_a_needed_step_does_not_pass_its_example_off_as_data():
    step("load", "SELECT $n = 1 AS verdict", "params: {n: }\nproof: {params: {n: 1}}")
    step("use", "SELECT true AS verdict", "needs: load.yaml")
    assert "needs the param 'n'" in failure("run", "use.yaml", status=2)
    assert "2 passed" in arcform("test", ".").stdout

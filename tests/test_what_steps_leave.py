"""A step leaves behind only its tables and outputs, and what it checked is what later steps see."""

import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import PENGUINS, arcform, cv, cv_failure, failure, line, query, statuses, step, write


def test_a_param_inside_a_path_in_with():
    line(20).to_csv("data.csv", index=False)
    keys = (
        "params: {folder: {default: models}}\nuses: cross_validate\nwith: {data: data.csv, target: y, save_model: %s}"
    )
    write("a.yaml", keys % "$folder/m.json")
    arcform("run", "a.yaml")
    assert Path("models/m.json").is_file()
    write("a.yaml", keys % "$foldr/m.json")
    assert "Did you mean 'folder'?" in failure("run", "a.yaml", status=2)


@pytest.mark.parametrize("read_by", ["the step", "a view", "an earlier step"])
def test_no_output_replaces_an_input_with_a_computed_path(read_by):
    write("in/raw.csv", "n\n1\n")
    kind = "VIEW" if read_by == "a view" else "TABLE"
    sql, params = (
        f"CREATE {kind} t AS SELECT n + 1 AS n FROM read_csv($dir || '/raw' || '.csv')",
        "params: {dir: {default: in}}",
    )
    step("a", sql, params)
    step("b", *(("SELECT 1", "needs: a.yaml") if read_by != "the step" else (sql, params)))
    Path("b.yaml").write_text(Path("b.yaml").read_text() + "\noutputs: {t: in/raw.csv}")
    assert "in/raw.csv is an input" in failure("run", "b.yaml", status=2 if read_by == "the step" else 1)
    assert Path("in/raw.csv").read_text() == "n\n1\n"


def test_a_stored_view_keeps_the_values_that_it_was_checked_with():
    view = (
        "CREATE VIEW \"a view\"(n) AS FROM range(9) WHERE range >= $since AND list_contains(getvariable('also'), range)"
    )
    step("a", view, "params: {since: {default: 5}, also: {default: [1, 6, 7]}}")
    step("b", 'SELECT sum(n) = 13 AS verdict FROM "a view"', "needs: a.yaml\nparams: {since: {default: 0}}")
    arcform("run", "b.yaml", "--db", "kept.duckdb")
    assert query('FROM "a view"') == [(6,), (7,)]
    step(
        "a",
        "CREATE MACRO since() AS getvariable('since'); CREATE VIEW v AS SELECT since()",
        "params: {since: {default: 5}}",
    )
    assert "the view v reads a variable through since()" in failure("run", "a.yaml")


@pytest.mark.parametrize(
    ("sql", "status"),
    [
        ("CREATE TABLE results AS SELECT 9 AS n", 1),
        ("CREATE TABLE IF NOT EXISTS result AS SELECT 9 AS n", 1),
        ("CREATE TABLE other AS SELECT 0 AS n; INSERT INTO result FROM other", 0),
        ("SELECT 1", 0),
    ],
)
def test_expect_does_not_pass_on_an_earlier_steps_result(sql, status):
    step("a", "CREATE TABLE result AS SELECT 1 AS n")
    step("b", sql, "needs: a.yaml\nexpect: n < 2")
    assert ("none of that name" in arcform("run", "b.yaml", status=status).stderr) == bool(status)


SETTINGS = (
    "SELECT list((name, value) ORDER BY name) AS all_of_them FROM duckdb_settings() WHERE name <> 'errors_as_json'"
)
CHANGES = (
    "SET threads = 1; SET GLOBAL TimeZone = 'Asia/Tokyo'; PRAGMA memory_limit = '300MB'; SET default_order = 'DESC'"
)


@pytest.mark.parametrize("fails", [False, True])
def test_settings_end_with_their_step(fails):
    step("a", f"CREATE TABLE before AS {SETTINGS}")
    step("b", f"{CHANGES}; SELECT {not fails} AS verdict")
    step("c", f"SELECT all_of_them IS NOT DISTINCT FROM (FROM before) AS verdict FROM ({SETTINGS})")
    assert statuses(".", "--threads", 3, "--memory-limit", "1GB", status=int(fails))[2] == ("c", "passed")


def test_two_steps_attach_one_file():
    query("CREATE TABLE t AS SELECT 1 AS n", "other.duckdb")
    step("a", "ATTACH 'other.duckdb' (READ_ONLY); SELECT n = 1 AS verdict FROM other.t")
    step("b", "ATTACH './other.duckdb' AS same; INSERT INTO same.t VALUES (2)", "needs: a.yaml")
    step("c", "ATTACH 'other.duckdb' AS same; SELECT sum(n) = 3 AS verdict FROM same.t", "needs: b.yaml")
    for command in ("test", "run"):
        assert statuses(".", command=command)[2] == ("c", "passed")


def test_a_function_that_commits_fails_its_step():
    write("tools.py", "def save(connection):\n    connection.commit()\n    connection.begin()")
    write("a.yaml", "sql: [python: 'tools.py:save']")
    assert "tools.py:save ended the step's transaction" in failure("run", "a.yaml")


def test_bare_scripts_stop_at_the_first_failure():
    write("01_check.sql", "SELECT false AS verdict")
    write("02_publish.sql", "COPY (SELECT 1) TO 'published.csv'")
    assert statuses("01_check.sql", "02_publish.sql", status=1)[1] == ("02_publish", "skipped")
    assert not Path("published.csv").exists()


def test_an_emitted_script_stops_in_the_shell_and_ends_each_steps_state():
    write("in.csv", "n\n1\n")
    step(
        "a",
        "SET integer_division = true; CREATE TEMP TABLE t AS SELECT $k; SELECT n = 1 AS verdict FROM 'in.csv'",
        "params: {k: {default: 1}}",
    )
    step(
        "b",
        "CREATE TEMP TABLE t AS SELECT 1 / 2 AS a, getvariable('k') AS b; COPY t TO 'published.csv'",
        "needs: a.yaml",
    )
    arcform("run", "b.yaml", "--emit-sql", "run.sql")
    shell = [Path(sys.executable).with_name("duckdb")]
    for rows, published in (("1", ["a,b\n0.5,\n"]), ("2", [])):
        Path("published.csv").unlink()
        write("in.csv", f"n\n{rows}\n")
        subprocess.run(shell, input=Path("run.sql").read_bytes(), capture_output=True, timeout=60)
        assert [path.read_text() for path in Path().glob("published.csv")] == published


@pytest.mark.parametrize("name", ["data.csv", "new.parquet", "notes.txt"])
def test_db_takes_only_a_database(name):
    for each in ("data.csv", "notes.txt"):
        write(each, "a,b\n1,2\n")
    assert "DuckDB" in failure("run", write("a.sql", "CREATE TABLE t AS SELECT 1"), "--db", name, status=2)
    assert not Path("new.parquet").exists()


def test_a_database_may_be_named_like_a_schema():
    write("cv.yaml", f"uses: cross_validate\nwith: {{data: {PENGUINS}, target: body_mass_g}}")
    step("b", "SELECT n_test = 342 AS verdict FROM cross_validate.result", "needs: cv.yaml")
    arcform("run", "b.yaml", "--db", "cross_validate.duckdb")
    assert query("SELECT n_test FROM cross_validate.cross_validate.result", "cross_validate.duckdb") == [(342,)]


@pytest.mark.slow
def test_a_second_run_into_a_folder_removes_our_stale_tables_and_no_others():
    cv(line(20).assign(y=["a", "b"] * 10), "--out", "out", "--model", "mean")
    mine = write("out/tuning.csv", "my own\n")
    cv(line(20), "--out", "out")
    assert not Path("out/confusion.csv").exists() and mine.read_text() == "my own\n"
    mine = write("out/notes.csv", "what to ask\n")
    assert "out/notes.csv is not a table of an earlier run" in cv_failure(line(20), "--out", "out", status=2)
    assert mine.read_text() == "what to ask\n"


def test_two_outputs_of_one_name_are_refused():
    assert "two outputs" in cv_failure(line(20), "--save-model", "m.json", "--junit", "m.json", status=2)
    for name in "ab":
        step(name, f"CREATE TABLE {name} AS SELECT 1", f"outputs: {{{name}: t.csv}}")
    assert "two outputs" in failure("run", ".", status=2)
    assert not Path("m.json").exists() and not Path("t.csv").exists()


def test_guarded_cells_are_counted_and_exact_keeps_them():
    sql = "CREATE TABLE t AS SELECT unnest(['+1 212 555 0100', '=1', 'a']) AS phone; CREATE VIEW u AS FROM t"
    step("a", sql, "outputs: {t: t.csv, u: {path: u.csv, exact: true}}")
    message = arcform("run", "a.yaml").stderr
    assert "t.csv: 2 cells got a leading '" in message and "exact: true" in message and "u.csv: " not in message
    assert Path("u.csv").read_text() == "phone\n+1 212 555 0100\n=1\na\n"


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX groups")
def test_an_output_takes_a_setgid_folders_group():
    groups = {1} if os.geteuid() == 0 else set(os.getgroups()) - {os.getegid()}
    if not groups:
        pytest.skip("this user is in one group only")
    Path("team").mkdir()
    os.chown("team", -1, min(groups))
    Path("team").chmod(0o775 | stat.S_ISGID)
    step("a", "CREATE TABLE t AS SELECT 1", "outputs: {t: team/t.csv}")
    arcform("run", "a.yaml")
    assert Path("team/t.csv").stat().st_gid == min(groups)


@pytest.mark.slow
def test_the_library_leaves_its_host_as_it_was():
    line(30).to_csv("data.csv", index=False)
    code = """
        import csv, os, signal, sys, arcform, sklearn.linear_model, threadpoolctl
        from concurrent.futures import ThreadPoolExecutor

        def state():
            pools = [pool["num_threads"] for pool in threadpoolctl.threadpool_info()]
            return sys.stdout, os.fstat(1), csv.field_size_limit(), signal.getsignal(signal.SIGTERM), [*sys.path], pools

        def work(_):
            arcform.cross_validate("data.csv", target="y", models="sklearn.linear_model.Ridge", threads=1)

        before = state()
        list(ThreadPoolExecutor(4).map(work, range(4)))
        work(0)
        print(state() == before)
    """
    assert subprocess.check_output([sys.executable, write("host.py", code)], text=True) == "True\n"


def test_a_workspace_that_spilled_restores_its_settings():
    """The first spill changes what DuckDB shows as max_temp_directory_size."""
    sql = "CREATE TABLE t AS SELECT random() FROM range(6_000_000); CREATE TABLE result AS SELECT count(*) AS n FROM t"
    step("a", sql, "workspace: {schema: work, tables: [result]}")
    write("b.yaml", "uses: a.yaml\nexpect: n = 6000000")
    assert statuses("b.yaml", "--memory-limit", "30MB", "--threads", 1) == [("b", "passed")]

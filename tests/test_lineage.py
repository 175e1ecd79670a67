"""A stale resource never passes: what steps read, in which order, and after their maker is gone."""

import json
import os
import signal
import subprocess
import threading
from pathlib import Path

import pytest
from helpers import COMMAND, PENGUINS, arcform, failure, query, statuses, step, write

DB = ["--db", "kept.duckdb"]


def list_executed(*arguments):
    return [name for name, status in statuses("steps", *DB, "--changed", *arguments) if status != "fresh"]


def write_pair(maker, reader):
    step("steps/a", maker)
    step("steps/b", reader, "needs: a.yaml")


def check_all_at_once(makers_and_readers):
    """Each entry is a maker before and after an edit, and a reader. `@` stands for a name of the entry's own."""

    def write_steps(is_edited):
        for index, (before, after, reader) in enumerate(makers_and_readers):
            step(f"steps/a{index:02}", (after if is_edited else before).replace("@", f"t{index}"))
            step(f"steps/b{index:02}", reader.replace("@", f"t{index}"), f"needs: a{index:02}.yaml")

    write_steps(is_edited=False)
    arcform("run", "steps", *DB)
    assert list_executed() == []
    write_steps(is_edited=True)
    assert sorted(list_executed()) == [f"{name}{index:02}" for name in "ab" for index in range(len(makers_and_readers))]
    arcform("run", "steps", "--db", "full.duckdb")
    for index in range(len(makers_and_readers)):
        select = f"SELECT COLUMNS(*)::VARCHAR FROM t{index}_out"
        assert query(select) == query(select, "full.duckdb")


def test_a_file_is_seen_wherever_a_statement_reads_it():
    create = "CREATE OR REPLACE TABLE @ AS FROM range(4) AS each(n);"
    statements = [
        f"{create} MERGE INTO @ USING read_csv('in/*.csv') AS s USING (n) WHEN MATCHED THEN UPDATE SET n = -1",
        f"{create} MERGE INTO @ USING 'in/*.csv' AS s USING (n) WHEN MATCHED THEN DELETE",
        f"{create} DELETE FROM @ USING read_csv('in/*.csv') AS s WHERE s.n = @.n",
        f"{create} COPY @ FROM 'in/*.csv'",
        "CREATE OR REPLACE TABLE @ AS PIVOT read_csv('in/*.csv') ON n USING count(*)",
        f"CREATE OR REPLACE TABLE @ AS FROM read_csv('{Path.cwd().as_uri()}/in/*.csv')",
        "CREATE OR REPLACE TABLE @ AS FROM query_table('in/*.csv')",
        "SET VARIABLE p = (SELECT list(file) FROM glob('in/*')); CREATE OR REPLACE TABLE @ AS FROM read_csv($p)",
        "CREATE TEMP MACRO m() AS TABLE FROM 'in/*.csv'; CREATE OR REPLACE TABLE @ AS FROM m()",
    ]
    write("in/1.csv", "n\n1\n")
    for index, sql in enumerate(statements):
        step(f"steps/s{index}", sql.replace("@", f"t{index}"))
    arcform("run", "steps", *DB)
    assert list_executed() == []
    write("in/2.csv", "n\n2\n")
    assert len(list_executed()) == len(statements)
    assert query("SELECT n FROM t2") == [(0,), (3,)]


def test_a_cte_does_not_hide_the_table_of_its_name():
    create, shadow = "CREATE OR REPLACE TABLE @_out AS SELECT 0 AS n;", "WITH @ AS (FROM @)"
    readers = [
        f"{create} {shadow} INSERT INTO @_out FROM @",
        f"{create} COPY ({shadow} FROM @) TO '@.csv'; COPY @_out FROM '@.csv'",
        f"{create} {shadow} MERGE INTO @_out USING @ USING (n) WHEN NOT MATCHED THEN INSERT",
        f"CREATE OR REPLACE TABLE @_out AS {shadow} PIVOT @ ON 'k' || n // 9 USING sum(n)",
        f"CREATE OR REPLACE MACRO @_m() AS ({shadow} FROM @); CREATE OR REPLACE TABLE @_out AS SELECT @_m()",
    ]
    maker = "CREATE OR REPLACE TABLE @ AS SELECT {} AS n"
    check_all_at_once([(maker.format(1), maker.format(2), reader) for reader in readers])
    step("steps/0", f"{create} {shadow} INSERT INTO @_out FROM @".replace("@_out", "early").replace("@", "t0"))
    assert "t0, which a00 makes later in this run" in failure("run", "steps/0.yaml", "steps/a00.yaml", *DB)


def test_any_change_to_a_macro_or_a_type_is_seen():
    macro, column_type = "CREATE OR REPLACE MACRO @({}) AS x * y", "CREATE OR REPLACE TYPE @ AS {}"
    changes = [
        (macro, "x, y := 0.20", "x, y := 0.25", "@(100)"),
        (macro, "x FLOAT, y := 3", "x DOUBLE, y := 3", "@(0.1)"),
        (column_type, "DECIMAL(9, 1)", "DECIMAL(9, 2)", "1.25::@"),
        (column_type, "STRUCT(p INT)", "STRUCT(q INT)", "row(1)::@"),
    ]
    reader = "CREATE OR REPLACE TABLE @_out AS SELECT ({})::VARCHAR AS v"
    check_all_at_once([(sql.format(old), sql.format(new), reader.format(use)) for sql, old, new, use in changes])


def test_values_that_sql_calls_equal_have_other_digests():
    pairs = [
        ("0::HUGEINT", "-1::HUGEINT"),
        ("0::DECIMAL(30, 2)", "(-0.01)::DECIMAL(30, 2)"),
        ("INTERVAL 30 DAYS", "INTERVAL 1 MONTH"),
        ("NULL::INT[]", "[]::INT[]"),
        ("'a' COLLATE NOCASE", "'A' COLLATE NOCASE"),
        ("'0'::DOUBLE", "'-0'::DOUBLE"),
        ("NULL::STRUCT(p INT)", "{p: NULL::INT}"),
        ("union_value(p := 1)::UNION(p INT, q INT)", "union_value(q := 1)::UNION(p INT, q INT)"),
    ]
    maker, reader = "CREATE OR REPLACE TABLE @ AS SELECT {} AS v", "CREATE OR REPLACE TABLE @_out AS FROM @"
    check_all_at_once([(maker.format(old), maker.format(new), reader) for old, new in pairs])


def test_a_view_reads_the_table_of_its_own_schema():
    query("CREATE SCHEMA s; CREATE TABLE t AS SELECT 1 AS n; CREATE VIEW s.v AS FROM t")
    step("steps/b", "CREATE OR REPLACE TABLE b AS FROM s.v")
    for edit, expected in [("SELECT 1", 1), ("CREATE TABLE s.t AS SELECT 2 AS n", 2), ("UPDATE s.t SET n = 3", 3)]:
        query(edit)
        assert (list_executed(), list_executed(), query("FROM b")) == (["b"], [], [(expected,)])


@pytest.mark.parametrize("source", ["information_schema.columns WHERE table_name = 't'", "(DESCRIBE t)"])
def test_a_reader_of_the_catalog_sees_a_new_column(source):
    for columns in ("1 AS p", "1 AS p, 2 AS q"):
        maker = f"CREATE OR REPLACE TABLE t AS SELECT {columns}"
        write_pair(maker, f"CREATE OR REPLACE TABLE b AS SELECT count(*) FROM {source}")
        assert list_executed() == ["a", "b"]
    assert query("FROM b") == [(2,)]


def test_a_stream_is_read_once():
    os.mkfifo("in.csv")
    threading.Thread(target=Path("in.csv").write_text, args=["n\n1\n2\n"], daemon=True).start()
    write_pair("CREATE TABLE t AS SELECT 10 AS m", "CREATE TABLE b AS SELECT n + m FROM read_csv('in.csv'), t")
    subprocess.run([*COMMAND, "run", "steps", *DB], check=True, timeout=120, capture_output=True)
    assert query("FROM b ORDER BY ALL") == [(11,), (12,)]


@pytest.mark.parametrize("options", [[], ["--changed"]])
def test_a_table_whose_maker_renamed_it_fails_its_readers(options):
    write_pair("CREATE OR REPLACE TABLE orders AS SELECT 1 AS n", "CREATE OR REPLACE TABLE b AS FROM orders")
    arcform("run", "steps", *DB)
    step("steps/a", "CREATE OR REPLACE TABLE sales AS SELECT 2 AS n")
    for _ in range(2):
        assert "b.sql:1: it reads orders, which a used to make" in failure("run", "steps", *DB, *options)
    step("steps/b", "CREATE OR REPLACE TABLE b AS FROM sales", "needs: a.yaml")
    arcform("run", "steps", *DB, *options)
    assert query("FROM b") == [(2,)]


def test_a_table_whose_maker_was_deleted_fails_its_readers_until_it_is_adopted():
    step("steps/a", "CREATE TABLE IF NOT EXISTS orders AS SELECT 1 AS n")
    step("steps/b", "CREATE OR REPLACE TABLE b AS FROM orders")
    arcform("run", "steps", *DB)
    Path("steps/a.yaml").rename("steps/a2.yaml")
    arcform("run", "steps", *DB)
    Path("steps/a2.yaml").unlink()
    message = failure("run", "steps", *DB, "--changed")
    assert "it reads orders, which a2 used to make" in message
    Path("copy").mkdir()
    Path("kept.duckdb").copy("copy/kept.duckdb")
    arcform("run", "steps", "--db", "copy/kept.duckdb")
    query(message.split("`")[1])
    arcform("run", "steps", *DB)


@pytest.mark.slow
def test_stored_results_outlive_the_installation_that_made_them():
    arcform("cv", PENGUINS, "--target", "body_mass_g", *DB)
    query("UPDATE arcform.state SET step = 'removed/steps/cross_validate.yaml'")
    step("a", "SELECT count(*) = 342 AS verdict FROM cross_validate.errors")
    assert statuses("a.yaml", *DB) == [("a", "passed")]


def test_a_step_may_make_other_tables_with_other_params():
    write("steps/load.yaml", "params: {script: }\nsql: $script")
    for name in "pq":
        write(f"{name}.sql", f"CREATE TABLE {name} AS SELECT 1 AS {name}")
        arcform("run", "steps/load.yaml", "--param", f"script={name}.sql", *DB)
    step("steps/b", "CREATE TABLE b AS FROM p, q")
    assert statuses("steps/b.yaml", *DB) == [("b", "passed")]


@pytest.mark.parametrize(
    ("maker", "reader", "name"),
    [
        ("COPY (SELECT 1 AS n) TO 'shared.csv'", "FROM read_csv('sh*.csv')", "shared.csv"),
        ("COPY (SELECT 1 AS n) TO 'shared.csv'", "FROM 'shared.csv'", "shared.csv"),
        ("CREATE OR REPLACE MACRO vat(x) AS x / 5", "SELECT vat(1)", "macro vat"),
        ("CREATE OR REPLACE TYPE money AS DECIMAL(9, 2)", "SELECT 1::money", "type money"),
    ],
)
def test_files_macros_and_types_are_ordered_as_tables_are(maker, reader, name):
    step("steps/a", reader)
    step("steps/z", maker)
    arcform("run", "steps/z.yaml", *DB)
    for options in (DB, []):
        assert f"reads {name}, which z makes later in this run" in failure("run", "steps", *options)
    step("steps/a", reader, "needs: z.yaml")
    assert statuses("steps", *DB) == [("z", "passed"), ("a", "passed")]


def test_a_function_may_not_read_before_the_maker():
    query("CREATE TABLE orders AS SELECT 1 AS n")
    write("steps/a.yaml", "sql: [{python: 'a.py:copy'}]")
    write("steps/a.py", "def copy(connection): connection.table('orders').create('total')")
    step("steps/z", "CREATE OR REPLACE TABLE orders AS SELECT 2 AS n")
    assert "a.yaml:1: it reads orders, which z makes later in this run" in failure("run", "steps", *DB)
    assert query("SHOW TABLES") == [("orders",)]


def test_a_function_that_failed_stops_the_readers_of_its_table():
    write("steps/a.yaml", "sql: [{python: 'a.py:load'}]")
    write("steps/a.py", "def load(connection): connection.execute('CREATE OR REPLACE TABLE orders AS SELECT 1')")
    step("steps/b", "CREATE OR REPLACE TABLE b AS FROM orders")
    arcform("run", "steps", *DB)
    write("steps/a.py", "def load(connection): raise OSError('no server')")
    assert "it reads orders, which a makes and did not pass" in failure("run", "steps", *DB)


def test_a_provisional_rowid_is_refused_unless_only_compared():
    load = "CREATE TABLE t AS SELECT range // 2 AS n FROM range(4);"
    for sql in ("SELECT rowid FROM t", "DELETE FROM t WHERE rowid = 0"):
        step("a", load + sql)
        assert "`transaction: false`" in failure("run", "a.yaml")
    verdict = "; SELECT list(n ORDER BY rowid) = {} AS verdict FROM t"
    step("a", load + "DELETE FROM t WHERE rowid = 0" + verdict.format([0, 1, 1]), "transaction: false")
    step("b", load + "DELETE FROM t WHERE rowid NOT IN (SELECT min(rowid) FROM t GROUP BY n)" + verdict.format([0, 1]))
    assert statuses("a.yaml") + statuses("b.yaml") == [("a", "passed"), ("b", "passed")]


def test_a_comment_is_fresh_until_its_table_is_replaced():
    write_pair("CREATE OR REPLACE TABLE t AS SELECT 1 AS n", "COMMENT ON COLUMN t.n IS 'count'")
    assert (list_executed(), list_executed()) == (["a", "b"], [])
    step("steps/a", "CREATE OR REPLACE TABLE t AS SELECT 2 - 1 AS n")
    assert list_executed() == ["a", "b"]
    assert query("SELECT comment FROM duckdb_columns() WHERE table_name = 't'") == [("count",)]


def test_a_fresh_step_repeats_its_warnings():
    step("steps/a", "CREATE TABLE t AS SELECT -1 AS n", "checks: {t: [{each: n > 0, severity: warn}]}")
    first, second = (arcform("run", "steps", *DB, "--changed") for _ in range(2))
    assert "fresh a" in second.stdout and "warning steps/a.yaml:2" in second.stderr and first.stderr == second.stderr


def test_the_graph_invents_no_table():
    update = "UPDATE t SET r = c.region FROM c WHERE r IS DISTINCT FROM c.region AND extract(year FROM c.day) > 0"
    step("steps/a", f"DROP TABLE IF EXISTS u; CREATE TABLE IF NOT EXISTS t (r TEXT); {update}")
    (described,) = json.loads(arcform("graph", "--json").stdout)["steps"]
    assert (set(described["reads"]) - {"t", "u"}, described["writes"]) == ({"c"}, ["t", "u"])


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE parent SET n = 1; ALTER TABLE parent ALTER n SET NOT NULL",
        "DELETE FROM child; DELETE FROM parent",
        "CREATE SCHEMA s; CREATE TABLE s.t AS SELECT 1; INSERT INTO s.t SELECT 2; DROP SCHEMA s CASCADE",
    ],
)
def test_what_one_transaction_cannot_do_names_the_way_out(sql):
    query("CREATE TABLE parent (id INT PRIMARY KEY, n INT); INSERT INTO parent VALUES (1, NULL)")
    if "child" in sql:
        query("CREATE TABLE child (id INT REFERENCES parent(id)); INSERT INTO child VALUES (1)")
    step("a", sql)
    assert "`transaction: false`" in failure("run", "a.yaml", *DB)
    step("a", sql, "transaction: false")
    arcform("run", "a.yaml", *DB)


def test_getenv_works_as_in_duckdbs_shell(monkeypatch):
    sql = "CREATE OR REPLACE TABLE {} AS SELECT getenv('REGION'), getenv('NOT_SET')"
    write_pair(sql.format("a"), sql.format("b"))
    for region in ("north", "south"):
        monkeypatch.setenv("REGION", region)
        assert (list_executed(), query("FROM b")) == (["a", "b"], [(region, "")])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sql:\n\t- a.sql", "a.yaml:2: this line has a tab"),
        ("sql:\xa0a.sql", "a.yaml:1: this line has a no-break space"),
        ("sql: a.sql\nparams:\n\xa0\xa0p: {default: 1}", "a.yaml:3: this line has a no-break space"),
        ("sql: a.sql\nparams: {day: {default: 2027-01-02}}", "day takes a date as YYYY-MM-DD, got '02/01/2027'"),
    ],
)
def test_an_invisible_character_or_an_ambiguous_date_is_named(text, expected):
    write("a.sql", "SELECT 1")
    Path("a.yaml").write_text(text)
    assert expected in failure("run", "a.yaml", *["--param=day=02/01/2027"] * ("day" in text), status=2)


@pytest.mark.slow
def test_the_next_run_removes_a_killed_runs_temporary_directory():
    Path("tmp").mkdir()
    environment = os.environ | {"TMPDIR": str(Path("tmp").absolute())}
    write("a.yaml", "sql: [{python: 'a.py:wait'}]")
    write("a.py", "import time\ndef wait(connection): print('started', flush=True); time.sleep(120)")
    write("b.sql", "SELECT 1")
    with subprocess.Popen([*COMMAND, "run", "a.yaml"], env=environment, stderr=subprocess.PIPE) as process:
        process.stderr.readline()
        subprocess.run([*COMMAND, "run", "b.sql"], env=environment, check=True)
        assert len(list(Path("tmp").iterdir())) == 1
        process.send_signal(signal.SIGKILL)
    subprocess.run([*COMMAND, "run", "b.sql"], env=environment, check=True)
    assert list(Path("tmp").iterdir()) == []

"""Missing needs, profiles, aimed params, secrets, fixtures and the graph."""

import gzip
import json
import os
import subprocess
import sys
import traceback
from pathlib import Path

import pytest
from helpers import PENGUINS, arcform, failure, query, statuses, step, write

import arcform as library

DB = ["--db", "kept.duckdb"]
MAKES_ORDERS = "CREATE OR REPLACE TABLE orders AS SELECT 10 AS n"


@pytest.mark.parametrize(
    ("reader", "keys"),
    [
        ("CREATE OR REPLACE TABLE total AS SELECT sum(n) FROM main.Orders", ""),
        ("CREATE OR REPLACE TABLE total AS FROM old_view", ""),
        ("FROM query_table($name)", "params: {name: {default: orders}}"),
        ("UPDATE orders SET n = 0", ""),
        ("SELECT 1", "checks: {orders: [unique: n]}"),
        ("SELECT 1", "outputs: {orders: ../o.csv}"),
    ],
)
def test_a_forgotten_need_fails_with_the_line_to_add(reader, keys):
    query("CREATE TABLE orders AS SELECT 1 AS n; CREATE VIEW old_view AS FROM orders")
    step("steps/marts/a", reader, keys)
    step("steps/staging/load", MAKES_ORDERS)
    message = failure("run", "steps", *DB)
    assert "orders, which load makes later in this run" in message
    assert "Add `needs: [../staging/load.yaml]` in steps/marts/a.yaml" in message
    step("steps/marts/a", reader, f"{keys}\nneeds: ../staging")
    assert statuses("steps", *DB) == [("load", "passed"), ("a", "passed")]


def test_a_reader_is_stopped_by_a_maker_that_failed_replaced_its_table_or_has_yet_to_change_it():
    query("CREATE TABLE orders AS SELECT 1 AS n")
    step("steps/a", f"{MAKES_ORDERS}; SELECT false AS verdict")
    step("steps/c", "FROM orders")
    assert "which a makes and did not pass" in failure("run", "steps", *DB)
    step("steps/a", MAKES_ORDERS)
    assert statuses("steps") == [("a", "passed"), ("c", "passed")]
    step("steps/c", "FROM orders", "needs: a.yaml")
    step("steps/d", "DELETE FROM orders WHERE n < 0", "needs: a.yaml")
    assert "which d changes later in this run, and does not need that step. Add `d.yaml` to `needs`" in failure(
        "run", "steps"
    )
    step("steps/d", "DELETE FROM orders WHERE n < 0", "needs: c.yaml")
    arcform("run", "steps")
    step("steps/b", MAKES_ORDERS)
    assert "which b has replaced" in failure("run", "steps")


@pytest.mark.parametrize("options", [[], ["--changed"]])
def test_a_function_may_not_outdate_what_an_earlier_step_read(options):
    query("CREATE TABLE orders AS SELECT 1 AS n")
    step("steps/a", "CREATE OR REPLACE TABLE total AS FROM orders")
    write("steps/b.yaml", "sql: [{python: 'load.py:load'}]")
    loader = "def load(connection): connection.execute('CREATE OR REPLACE TABLE {} AS SELECT 10 AS n')"
    write("steps/load.py", loader.format("other"))
    assert statuses("steps", *DB) == [("a", "passed"), ("b", "passed")]
    write("steps/load.py", loader.format("orders"))
    assert "a reads orders, which b changes later in this run" in failure("run", "steps", *DB, *options)
    assert query("FROM orders, total") == [(1, 1)]
    step("steps/a", "CREATE OR REPLACE TABLE total AS FROM orders", "needs: b.yaml")
    arcform("run", "steps", *DB, *options)
    assert query("FROM total") == [(10,)]

    # A change that is in order is not blamed on the next function.
    query("UPDATE orders SET n = 2")
    step("steps/a", "CREATE OR REPLACE TABLE total AS FROM orders")
    write("steps/b.yaml", "sql: [{python: 'load.py:load'}]\nneeds: a.yaml")
    write("steps/c.yaml", "sql: [{python: 'idle.py:idle'}]")
    write("steps/idle.py", "def idle(connection): pass")
    arcform("run", "steps", *DB, *options)
    assert query("FROM orders, total") == [(10, 2)]


def test_a_name_that_is_no_read_of_the_table_needs_nothing():
    step("steps/a", "WITH orders AS (SELECT 1 AS orders) SELECT 0, orders, 'orders' FROM orders")
    step("steps/b", "CREATE TEMP TABLE orders AS SELECT 1; FROM orders")
    step("steps/c", f"{MAKES_ORDERS}; FROM orders")
    step("steps/d", MAKES_ORDERS)
    assert {status for _, status in statuses("steps")} == {"passed"}


def test_the_graph_draws_steps_and_tables():
    step("steps/a", MAKES_ORDERS, 'name: "load \\"all\\""')
    step("steps/b", "CREATE TABLE total AS WITH x AS (FROM orders) FROM x, 'f.csv'", "needs: a.yaml\nparams: {p: }")
    step("steps/c", "SELECT 1", "needs: b.yaml")
    assert [line.strip() for line in arcform("graph").stdout.splitlines()] == [
        *["flowchart LR", 's0["load #34;all#34;"]', 's1["b"]', 's2["c"]', 't0[("orders")]', 't1[("total")]'],
        *["s0 --> t0", "t0 --> s1", "s1 --> t1", "s1 -.-> s2"],
    ]


def test_profiles_keep_dev_from_prod(monkeypatch):
    write(
        "arcform.yaml",
        """
        profile: dev
        profiles:
          dev: {db: dev.duckdb, params: {size: 1, unused: 5}}
          prod: {db: prod.duckdb, params: {size: 2, a.size: 3}}
        """,
    )
    for name in "ab":
        step(
            name,
            f"CREATE OR REPLACE TABLE {name} AS SELECT $size",
            "params: {size: {env: SIZE}}\nproof: {params: {size: 9}, sql: ok.sql}",
        )
    write("ok.sql", "SELECT $size = 9 AS verdict")
    monkeypatch.setenv("SIZE", "7")
    Path("below").mkdir()
    monkeypatch.chdir("below")
    arcform("run", "..")
    arcform("run", "..", "--profile", "prod")
    arcform("run", "../a.yaml", "--proof")
    arcform("test", "..")
    assert "Did you mean 'prod'?" in failure("run", "..", "--profile", "prd", status=2)
    assert (query("FROM a, b", "../dev.duckdb"), query("FROM a, b", "../prod.duckdb")) == ([(1, 1)], [(3, 2)])
    write("../arcform.yaml", "profiles:\n  dev:\n    bd: x")
    assert "arcform.yaml:3: unknown key 'bd'" in failure("run", "..", status=2)
    Path("../arcform.yaml").unlink()
    arcform("run", "..", *DB, "--param", "b.size=4")
    assert query("FROM a, b") == [(7, 4)]
    monkeypatch.setenv("SIZE", "")
    assert "Set SIZE in the environment" in failure("run", "..", *DB, status=2)


@pytest.mark.slow
def test_a_plain_param_does_not_quietly_replace_a_models_target():
    step("steps/a", "SELECT $target AS goal", "params: {target: {default: 100}}")
    write("steps/b.yaml", f"uses: cross_validate\nwith: {{data: {PENGUINS}, target: body_mass_g}}")
    assert "--param a.target=VALUE, or --param b.target=VALUE" in failure(
        "run", "steps", "--param", "target=year", status=2
    )
    write("arcform.yaml", "profile: dev\nprofiles: {dev: {params: {target: year}}}")
    assert "regression of body_mass_g" in arcform("run", "steps", "--param", "a.target=5").stdout
    assert "regression of year" in arcform("run", "steps/b.yaml", "--param", "target=year").stdout
    assert "step 'a' has no param 'seed'" in failure("run", "steps", "--param", "a.seed=1", status=2)


def test_a_fixture_stands_in_for_a_step_that_could_not_run():
    step("steps/load", "CREATE TABLE orders AS FROM read_csv($file)", "params: {file: }")
    step(
        "steps/rates", "CREATE SCHEMA s; CREATE VIEW s.rates AS SELECT 9 AS rate; CREATE TABLE fees AS SELECT 1 AS fee"
    )
    write("orders.csv", "n\n1\n2\n")
    write("rates.sql", "SELECT 10 AS rate")
    write("steps/proof.sql", "SELECT total = $due AS verdict FROM total")
    step(
        "steps/mart",
        "CREATE TABLE total AS SELECT sum(n * rate + fee) AS total FROM orders, s.rates, fees",
        """needs: [load.yaml, rates.yaml]\nparams: {due: {default: 32}}
proof: {given: {orders: ../orders.csv, s.rates: ../rates.sql}, sql: proof.sql}""",
    )
    assert statuses(command="test") == [("load", "untested"), ("rates", "passed"), ("mart", "passed")]
    assert "verdict failed" in failure("test", "--param", "due=33")
    assert "caught 3 of 3" in arcform("test", "--mutate", "--only", "steps/mart.sql").stdout


def test_an_output_may_be_packed():
    step("a", "CREATE TABLE t AS SELECT '=1' AS text", "outputs: {t: t.csv.gz}")
    arcform("run", "a.yaml")
    assert gzip.decompress(Path("t.csv.gz").read_bytes()) == b"text\n'=1\n"


SECRET = "hunter2-Zq7/k'x\"<9 wTr00b4dor"
TOKEN = "params: {token: {env: SHOP_TOKEN, secret: true}}\n"
PROVOCATIONS = {
    "selected": ("SELECT $token, [upper($token)], {a: 'x' || $token}, encode($token), left($token, 14)", ""),
    "shown": ("CREATE TEMP TABLE shown AS PIVOT (SELECT getvariable('token') AS k) ON k", "show: shown"),
    "verdict": ("SELECT repeat('word ', 35) || $token AS t, false AS verdict", ""),
    "raised": ("SELECT error('bad ' || $token)", ""),
    "cast": ("SELECT $token::INTEGER", ""),
    "file": ("FROM read_csv('no/' || url_encode($token))", ""),
    "parsed": ("FROM query('SELECT ' || $token)", ""),
    "view": ("CREATE VIEW kept AS SELECT $token AS t", ""),
    "expected": ("CREATE OR REPLACE TEMP TABLE result AS SELECT $token AS t", "expect: t = ''"),
    "checked": (
        "CREATE TEMP TABLE t AS SELECT $token AS t",
        "checks: {t: [{each: t = '', severity: warn}, each: t = '']}",
    ),
    "other": ("SELECT error($token)", "fails: something else"),
}


@pytest.mark.slow
def test_a_secret_shows_nowhere(monkeypatch):
    for name, (sql, keys) in PROVOCATIONS.items():
        step(f"steps/{name}", sql, TOKEN + keys)
    write("steps/hook.py", "def go(c):\n    raise KeyError(c.execute('SELECT $token').fetchall())")
    write("steps/python.yaml", TOKEN + "sql: [python: 'hook.py:go']")
    write(
        "steps/model.yaml",
        f"{TOKEN}uses: cross_validate\nwith: {{data: {PENGUINS}, target: year, na: $token, report: ../r.html}}",
    )
    monkeypatch.setenv("SHOP_TOKEN", SECRET)
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    reports = ["--junit", "j.xml", "--summary", "s.md"]
    commands = [
        ["run", "steps", *DB, *reports, "--failures", "bad", "--debug"],
        ["run", "steps", *DB, "--json", "--changed"],
        ["run", "steps", *DB, "--dry-run", "--changed"],
        ["run", "steps", "--help"],
        ["run", "steps/raised.yaml", "steps/selected.yaml", "--emit-sql", "run.sql"],
        ["test", "--json", "--param", f"token={SECRET}"],
        ["log", *DB],
        ["log", *DB, "--json"],
    ]
    told = [arcform(*command, status=(0, 1)).output for command in commands]
    for name in ("python", "cast"):
        with pytest.raises(library.ArcformError) as raised:
            library.run(f"steps/{name}.yaml")
        told += traceback.format_exception(raised.value)
    told += [str(query(f"FROM arcform.{table}")) for table in ("steps", "state")]
    files = [Path(name) for name in ("j.xml", "s.md", "run.sql", "r.html", "kept.duckdb")] + list(Path("bad").iterdir())
    everything = "".join(told + [path.read_text(errors="replace") for path in files]).lower()
    assert not [part for part in ("hunter2", "zq7", "00b4dor") if part in everything]
    assert told[0].count("***") > len(PROVOCATIONS)
    assert [each["status"] for each in json.loads(told[1][told[1].index('{"status"') :])["steps"]].count("failed") == 10


def test_an_emitted_script_reads_a_secret_from_the_environment():
    step("a", "SELECT reverse($token) = 'nepo' AS verdict", TOKEN)
    arcform("run", "a.yaml", "--param", "token=open", "--emit-sql", "run.sql")
    for value, status in (("open", 0), ("wrong", 1), ("", 1)):
        shell = [Path(sys.executable).with_name("duckdb"), "-f", "run.sql"]
        assert subprocess.run(shell, env=os.environ | {"SHOP_TOKEN": value}, capture_output=True).returncode == status


@pytest.mark.slow
def test_a_models_own_tables_are_not_taken_for_the_projects():
    line = Path(PENGUINS).with_name("models") / "line"
    given = f"data: {PENGUINS}, target: year, features: body_mass_g, models: 'sql:path={line}'"
    write("steps/a.yaml", f"uses: cross_validate\nwith: {{{given}}}")
    step("steps/b", "CREATE OR REPLACE TABLE train AS SELECT 1")
    arcform("run", "steps", *DB)
    assert {status for _, status in statuses("steps", *DB, "--changed")} == {"fresh"}


def test_the_memory_database_has_no_file():
    step("a", "CREATE TABLE t AS SELECT 1 AS n")
    write("arcform.yaml", "profile: dev\nprofiles: {dev: {db: dev.duckdb}, ci: {db: ':memory:'}}")
    before = set(Path().iterdir())
    for options in (["--db", ":memory:"], ["--profile", "ci"]):
        assert statuses("a.yaml", *options) == [("a", "passed")]
        assert "--changed compares" in failure("run", "a.yaml", "--changed", *options, status=2)
    with library.run("a.yaml", db=":memory:") as outcome:
        assert outcome.connection.execute("FROM t").fetchall() == [(1,)]
    arcform("cv", PENGUINS, "--target", "body_mass_g", "--db", ":memory:")
    assert set(Path().iterdir()) == before

"""--changed, and the other ways to choose steps."""

import json
import os
import subprocess
import time
from pathlib import Path

import duckdb
import numpy as np
import pytest
from helpers import COMMAND, PENGUINS, arcform, failure, query, statuses, step, write

import arcform as library
from arcform.lineage.volatility import VOLATILE_FUNCTIONS

DB = ["--db", "kept.duckdb"]


def ran(*arguments, status=0):
    return [name for name, told in statuses("steps", *DB, "--changed", *arguments, status=status) if told != "fresh"]


def contents(database):
    with duckdb.connect(database) as connection:
        names = [name for (name,) in connection.execute("SHOW TABLES").fetchall()]
        return {name: connection.execute(f"FROM {name} ORDER BY ALL").fetchall() for name in names}


class Project:
    """Step n makes tn from earlier tables and its own files. Some share a table, in turn replacing or changing it."""

    def __init__(self, random):
        self.random, self.count = random, 7
        self.needs = [
            sorted({int(each) for each in random.integers(at, size=at and random.integers(3))}) for at in range(7)
        ]
        self.forms = random.integers(6, size=7).tolist()
        self.numbers, self.params, self.broken = [1] * 7, [0] * 7, None
        for at in range(self.count):
            write(f"in/{at}/first.csv", "n\n1\n")
            self.write_step(at)

    def write_step(self, at):
        files = [f"FROM 'in/{at}/*.csv'", f"FROM read_csv($folder || '/{at}/*.csv')"][at % 2]
        query = " UNION ALL ".join([files, *(f"FROM t{need}" for need in self.needs[at])])
        query = f"SELECT (n + {self.numbers[at]} + $p) % 1000 AS n FROM ({query})"
        sql = {
            1: f"CREATE OR REPLACE TABLE u{at} AS {query}; CREATE OR REPLACE VIEW t{at} AS FROM u{at};",
            2: f"CREATE OR REPLACE TABLE t{at} (n BIGINT); INSERT INTO t{at} {query};",
            3: f"CREATE OR REPLACE TABLE result AS {query}; CREATE OR REPLACE TABLE t{at} AS FROM result;",
        }.get(self.forms[at], f"CREATE OR REPLACE TABLE t{at} AS {query};")
        if self.changes(at) is not None:
            sql += f"UPDATE t{self.changes(at)} SET n = n * 2 + {self.numbers[at]};"
        sql += f"SELECT {self.broken != at} AS verdict;"
        keys = "params: {p: {default: 0}, folder: {default: in}, out: {default: out}}\n"
        keys += f"needs: {[f's{need}.yaml' for need in self.needs[at]]}\n"
        step(f"steps/s{at}", sql, keys + (f"outputs: {{t{at}: ../$out/{at}.csv}}" if self.forms[at] == 4 else ""))

    def changes(self, at):
        """A table that only this step reads."""
        alone = [need for need in self.needs[at] if sum(need in each for each in self.needs) == 1]
        return alone[0] if self.forms[at] == 5 and alone and self.forms[alone[0]] != 1 else None

    def options(self):
        return [f"--param=s{at}.p={value}" for at, value in enumerate(self.params)]

    def edit(self, at):
        kind = self.random.integers(8)
        if kind == 0:
            self.numbers[at] += 1
            self.write_step(at)
        elif kind == 1:
            self.params[at] += 1
        elif kind == 2:  # of the same size and time
            before = (path := Path(f"in/{at}/first.csv")).stat()
            path.write_text(f"n\n{(int(path.read_text()[2]) + 1) % 10}\n")
            os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        elif kind == 3:
            path = Path(f"in/{at}/second.csv")
            path.unlink() if path.exists() else path.write_text("n\n7\n")
        elif kind == 4:
            table = f"{'u' if self.forms[at] == 1 else 't'}{at}"
            query(str(self.random.choice([f"UPDATE {table} SET n = n + 1", f"DROP TABLE {table}"])))
        elif kind == 5:
            Path(f"out/{at}.csv").unlink(missing_ok=True)
        else:
            self.numbers[at] += 1
            self.broken = at if kind == 6 else None
            self.write_step(at)
            self.fail() if kind == 6 else self.kill()
            self.broken = None
            self.write_step(at)

    def fail(self):
        assert f"s{self.broken}" in ran(*self.options(), status=1)

    def kill(self):
        """Just after some step has told that it passed, while the next is under way."""
        command = [*COMMAND, "run", "steps", *DB, "--changed", *self.options()]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            next((line for line in process.stdout if line.startswith("passed")), None)
            time.sleep(self.random.uniform(0, 0.02))
            process.kill()

    def reach(self, at):
        """The steps that an edit of this one may touch."""
        reached = {at}
        for _ in range(self.count):
            reached |= {later for later in range(self.count) if reached & set(self.needs[later])}
            reached |= {self.changes(each) for each in reached} - {None}
            sharing = [each for each in range(self.count) if self.forms[each] == 3]
            reached |= set(sharing[-1:]) if reached & set(sharing) else set()
        return {f"s{each}" for each in reached}


@pytest.mark.parametrize("seed", range(int(os.environ.get("ARCFORM_DRAWS", 3))))
@pytest.mark.slow
def test_after_any_edit_the_result_is_that_of_a_full_run_and_no_other_branch_runs(seed):
    project = Project(np.random.default_rng(seed))
    order = ["--param=out=out", *project.options()]
    arcform("run", "steps", *DB, *order)
    for turn in range(8):
        project.edit(at := int(project.random.integers(project.count)))
        assert set(ran(*project.options())) <= project.reach(at)
        assert ran(*project.options()) == []
        arcform("run", "steps", "--db", f"full{turn}.duckdb", "--param=out=full", *project.options())
        assert contents("kept.duckdb") == contents(f"full{turn}.duckdb")
        assert {p.name: p.read_text() for p in Path().glob("out/*")} == {
            p.name: p.read_text() for p in Path().glob("full/*")
        }


def chain(middle="SELECT n FROM a", keys=""):
    write("in.csv", "n\n1\n")
    step("steps/a", "CREATE OR REPLACE TABLE a AS FROM 'in.csv'")
    step("steps/b", f"CREATE OR REPLACE TABLE b AS {middle}", f"needs: a.yaml\n{keys}")
    step("steps/c", "CREATE OR REPLACE TABLE c AS FROM b", "needs: b.yaml")


def test_a_step_that_makes_the_same_table_again_spares_those_after_it():
    chain("SELECT count(*) AS n FROM a")
    assert ran() == ["a", "b", "c"]
    os.utime("in.csv")
    assert ran() == []
    write("in.csv", "n\n2\n")
    assert arcform("run", "steps", *DB, "--changed", "--dry-run").stdout.splitlines() == [
        "planned a: in.csv changed",
        "planned b: perhaps, after a",
        "planned c: perhaps, after b",
    ]
    assert ran() == ["a", "b"]


@pytest.mark.parametrize(
    ("middle", "reason"),
    [
        ("SELECT year(now()) AS n", "it calls now()"),
        ("SELECT 1 AS n WHERE current_date > '2000-01-01'", "it uses CURRENT_DATE"),
        ("SELECT floor(random()) AS n", "it calls random()"),
        ("FROM a USING SAMPLE 1", "it uses USING SAMPLE"),
        ("FROM load('in.csv')", "it computes a path for read_csv from a column or a parameter"),
        ("SELECT count(*) > 0 AS n FROM information_schema.columns", "it reads duckdb_columns()"),
        ("SELECT count(*) > 0 AS n FROM duckdb_tables()", "it reads duckdb_tables()"),
        ("FROM a; ATTACH IF NOT EXISTS ':memory:' AS other", "it runs ATTACH"),
        ("FROM clock", "it calls today()"),
        ("SELECT dice() AS n", "it calls random()"),
        ("FROM a; INSERT INTO stamped (n) VALUES (1)", "it calls now()"),
    ],
)
def test_what_cannot_be_known_to_be_unchanged_runs(middle, reason):
    query("CREATE VIEW clock AS SELECT year(today()) AS n; CREATE MACRO dice() AS floor(random())")
    query("CREATE MACRO load(path) AS TABLE FROM read_csv(path)")
    query("CREATE TABLE stamped (n INTEGER, seen TIMESTAMPTZ DEFAULT now())")
    chain(middle)
    ran()
    steps = json.loads(arcform("run", "steps", *DB, "--changed", "--json").stdout)["steps"]
    assert [each["reason"] for each in steps] == [None, reason, None]


def test_a_python_entry_runs_and_what_it_changes_is_seen():
    chain()
    write("steps/hook.py", "def add(connection):\n    connection.execute('INSERT INTO a VALUES (5)')")
    write("steps/a2.yaml", "needs: a.yaml\nsql: [python: 'hook.py:add']")
    ran()
    assert "a2" in ran()
    assert contents("kept.duckdb")["c"] == [(1,), (5,)]


@pytest.mark.parametrize(
    ("middle", "keys", "edit"),
    [
        ("FROM seen", "", "UPDATE outside SET n = 2"),
        ("FROM seen", "", "CREATE OR REPLACE VIEW seen AS SELECT 3 AS n"),
        ("SELECT twice(n) AS n FROM a", "", "CREATE OR REPLACE MACRO twice(x) AS 3 * x"),
        ("FROM query_table(lower('SEEN'))", "", "CREATE OR REPLACE VIEW seen AS SELECT 3 AS n"),
        ("FROM query_table($name)", "params: {name: {default: outside}}", "UPDATE outside SET n = 2"),
        ("FROM a; UPDATE b SET n = o.n FROM a, outside AS o", "", "UPDATE outside SET n = 2"),
        ("PIVOT outside ON n USING count(*)", "", "UPDATE outside SET n = 2"),
        ("WITH outside AS (FROM outside) FROM outside", "", "UPDATE outside SET n = 2"),
        ("FROM a", "checks: {b: [none: FROM outside WHERE n < 0]}", "UPDATE outside SET n = 2"),
    ],
)
def test_a_step_is_judged_by_all_that_it_really_read(middle, keys, edit):
    query("CREATE TABLE outside AS SELECT 1 AS n; CREATE VIEW seen AS FROM outside; CREATE MACRO twice(x) AS 2 * x")
    chain(middle, keys)
    ran()
    query("CREATE TABLE n AS SELECT 1")  # named like a column
    assert ran() == []
    query(edit)
    assert ran()[0] == "b"


@pytest.mark.slow
def test_an_unchanged_model_is_not_fitted_again_even_beside_another():
    write("birds.csv", PENGUINS.read_text())
    step("steps/a", "CREATE OR REPLACE TABLE birds AS FROM read_csv('birds.csv', nullstr = 'NA')")
    write(
        "steps/b.yaml",
        "needs: a.yaml\nuses: cross_validate\nwith: {table: birds, target: body_mass_g, save_model: ../m.json}",
    )
    write("steps/c.yaml", "uses: cross_validate\nwith: {data: ../birds.csv, target: bill_depth_mm}")
    arcform("run", "steps", *DB)
    assert ran() == []
    assert ran("--param", "c.seed=1") == ["c"]
    Path("m.json").unlink()
    assert ran("--param", "c.seed=1") == ["b", "c"]
    write("birds.csv", PENGUINS.read_text().replace(",3750,", ",3751,"))
    assert ran("--param", "c.seed=1") == ["a", "b", "c"]
    log = json.loads(arcform("log", *DB, "--json", "--step", "b").stdout)
    assert [each["status"] for each in log["steps"]] == ["passed", "fresh", "fresh", "passed", "passed"]
    first, again, edited = (each["value"] for each in log["scores"])
    assert first == pytest.approx(again) == pytest.approx(295.419, abs=1e-3) != edited


def test_steps_may_be_chosen_and_a_dry_run_changes_nothing():
    chain()
    step("steps/d", "CREATE OR REPLACE TABLE d AS FROM b")
    step("steps/e", "SELECT 1", "needs: a.yaml")
    assert statuses("steps/b.yaml", *DB, "--dry-run") == [("a", "planned"), ("b", "planned")]
    assert not Path("kept.duckdb").exists()
    assert "Name one with --db" in failure("run", "steps", "--changed", status=2)
    library.run("steps", db="kept.duckdb").close()
    assert [name for name, _ in statuses("steps", *DB, "--from", "b")] == ["b", "c", "d"]
    assert statuses("steps/c.yaml", *DB, "--no-needs") == [("c", "passed")]
    assert "no step of this run is named 'bb'" in failure("run", "steps", "--from", "bb", status=2)
    with library.run("steps", db="kept.duckdb", changed=True) as outcome:
        assert {each.status for each in outcome.steps} == {"fresh"}
        outcome.connection.execute("UPDATE c SET n = 9")
    assert ran() == ["c"]


def test_the_log_has_failed_runs_with_params_and_rows_and_refuses_a_later_format():
    chain("FROM a WHERE n > $least", "params: {least: {default: 0}}\nchecks: {b: [rows: {at_least: 1}]}")
    arcform("run", "steps", *DB)
    failure("run", "steps", *DB, "--param", "least=5")
    log = json.loads(arcform("log", *DB, "--json").stdout)
    assert [each["status"] for each in log["runs"]] == ["passed", "failed"]
    told = [(each["status"], each["params"], each["rows"]) for each in log["steps"] if each["step"] == "b"]
    assert told == [("passed", {"least": 0}, {"b": 1}), ("failed", {"least": 5}, {})]
    assert "least=5" in arcform("log", *DB, "--last", 1).stdout
    query("UPDATE arcform.format SET version = 2")
    for command in (["log"], ["run", "steps"]):
        assert "history has format 2" in failure(*command, *DB, status=2)


def test_every_function_that_duckdb_calls_volatile_is_known():
    found = duckdb.sql(
        """SELECT function_name FROM duckdb_functions() WHERE function_type = 'scalar' GROUP BY ALL
           HAVING bool_or(stability = 'VOLATILE') OR bool_and(stability = 'CONSISTENT_WITHIN_QUERY')"""
    ).fetchall()
    assert {name for (name,) in found if not VOLATILE_FUNCTIONS.fullmatch(name)} == {"error", "getvariable"}

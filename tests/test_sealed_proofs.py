"""A proof says that it is one, reads what its own steps made, and changes nothing real. Every step is accounted for."""

import json
import random
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers import ROOT, arcform, failure, folder_bytes, query, statuses, step, write

LOAD = "CREATE OR REPLACE TABLE orders AS SELECT $rows AS n; SELECT n > 0 AS verdict FROM orders"
WITH_PROOF = "params: {rows: }\nproof: {params: {rows: 1}}\noutputs: {orders: orders.csv}"


def test_a_forgotten_param_never_puts_a_fixture_in_a_database():
    step("load", LOAD, WITH_PROOF)
    arcform("run", "load.yaml", "--db", "kept.duckdb", "--param", "rows=500")
    assert "needs the param 'rows'" in failure("run", "load.yaml", "--db", "kept.duckdb", status=2)
    assert query("FROM orders") == [(500,)]
    assert "in a proof" in arcform("run", "load.yaml", "--db", "kept.duckdb", "--proof").stdout
    assert query("FROM orders") == [(1,)] and Path("orders.csv").read_text() == "n\n500\n"


def test_a_proof_says_so_everywhere():
    done = arcform("run", ROOT / "steps/cross_validate.yaml", "--junit", "j.xml", "--summary", "s.md", "--json")
    assert "this is its proof" in done.stderr and json.loads(done.stdout)["steps"][0]["proof"]
    assert 'name="proof"' in Path("j.xml").read_text() and "as a proof" in Path("s.md").read_text()


def test_a_proof_among_real_steps_lends_them_nothing_and_seals_what_it_needs():
    step("base", "CREATE TABLE t AS SELECT 1 AS n", "outputs: {t: t.csv}")
    step("load", LOAD, WITH_PROOF + "\nneeds: base.yaml")
    step("other", "SELECT count(*) = 0 AS verdict FROM duckdb_tables() WHERE table_name = 'orders'")
    assert statuses("load.yaml", "other.yaml") == [("load", "passed"), ("other", "passed")]
    assert statuses("load.yaml") == [("base", "passed"), ("load", "passed")] and not list(Path().glob("*.csv"))


def test_every_step_is_run_or_listed_as_untested():
    step("steps/check", "SELECT false AS verdict")
    step("steps/load", "SELECT $day", "needs: check.yaml\nparams: {day: }")
    step("steps/mart", "SELECT true AS verdict", "needs: load.yaml")
    step("steps/export", "CREATE TABLE t AS SELECT 1", "outputs: {t: t.csv}")
    expected = {"check": "failed", "export": "passed", "load": "untested", "mart": "untested"}
    assert dict(statuses("--junit", "j.xml", command="test", status=1)) == expected
    cases = {case.get("name"): case for case in ElementTree.parse("j.xml").iter("testcase")}
    assert cases.keys() == expected.keys() and "required param 'day'" in cases["load"].find("skipped").get("message")
    write("steps/check.sql", "SELECT true AS verdict")
    printed = arcform("test").stdout
    assert "untested mart: it needs load" in printed and "2 passed, 0 failed, 2 untested" in printed


@pytest.mark.parametrize(
    "source", ["'out/t.csv'", "'out/*.csv'", "read_csv($file)", "read_csv($folder || '/t.csv')", "'HERE/out/t.csv'"]
)
@pytest.mark.parametrize("ran_before", [True, False])
def test_a_check_judges_the_file_that_the_proof_just_made(source, ran_before):
    step("steps/a", "CREATE TABLE t AS SELECT 1 AS n", "outputs: {t: ../out/t.csv}")
    params = "params: {file: {type: path, default: ../out/t.csv}, folder: {type: path, default: ../out}}"
    check = f"SELECT n = 1 AS verdict FROM {source.replace('HERE', str(Path.cwd()))}"
    step("steps/b", check, f"needs: a.yaml\n{params}")
    if ran_before:
        arcform("run", "steps")
    assert statuses(command="test") == [("a", "passed"), ("b", "passed")]
    write("steps/a.sql", "CREATE TABLE t AS SELECT 2 AS n")
    before = folder_bytes()
    assert "verdict failed" in failure("test") and folder_bytes() == before


def test_a_proof_may_not_read_what_only_a_real_run_made():
    step("steps/a", "CREATE TABLE t AS SELECT 1 AS n; SELECT true AS verdict", "outputs: {t: ../t.csv}")
    step("steps/b", "SELECT n = 1 AS verdict FROM 't.csv'")
    arcform("run", "steps")
    assert "read t.csv as a real run left it. List the step that makes it in `needs`" in failure("test")


def test_a_scripts_own_files_and_databases_stay_as_they_were():
    query("CREATE TABLE t AS SELECT 5 AS n", "real.duckdb")
    write("state.csv", "n\n1\n")
    sql = f"""
        CREATE TABLE state AS SELECT n + 1 AS n FROM 'state.csv';
        COPY state TO 'state.csv'; COPY state TO ('{Path.cwd()}' || '/new.csv'); COPY state TO $place;
        EXPLAIN ANALYZE COPY state TO 'explained.csv';
        COPY (SELECT 1 AS k, 2 AS n) TO 'parts' (FORMAT parquet, PARTITION_BY k); EXPORT DATABASE 'dump';
        ATTACH 'real.duckdb'; INSERT INTO real.t VALUES (6); ATTACH 'fresh.duckdb' AS f; CREATE TABLE f.t AS SELECT 1;
        SELECT list(n) = [2, 2, 2] AS verdict FROM read_csv(['state.csv', 'new.csv', $place]);
        SELECT sum(n) = 11 AND (SELECT n = 2 FROM 'parts/*/*.parquet') AS verdict FROM real.t;
    """
    step("steps/a", sql, "transaction: false\nparams: {place: {type: output, default: placed.csv}}")
    before = folder_bytes()
    assert statuses(command="test") == [("a", "passed")] and folder_bytes() == before


def random_project(chance):
    """Gives the steps' names, and the one whose verdict fails."""
    names = [f"s{at}" for at in chance.sample(range(20), chance.randint(2, 6))]
    culprit, files = chance.choice(names), {}
    for at, name in enumerate(names):
        needs = chance.sample(names[:at], chance.randint(0, min(at, 2)))
        sql = [
            f"CREATE OR REPLACE TABLE {name} AS SELECT {' + '.join(['1', *(f'(FROM {each})' for each in needs)])} AS n"
        ]
        sql += [f"SELECT n = (FROM {each}) AS verdict FROM '{files[each]}'" for each in needs if each in files]
        keys = {"needs": [f"{each}.yaml" for each in needs], "params": {}}
        if (way := chance.choice(["none", "outputs", "copy"])) != "none":
            files[name] = f"out/{name}.{chance.choice(['csv', 'parquet'])}"
            keys["outputs"] = {name: f"../{files[name]}"} if way == "outputs" else {}
            sql += [f"COPY {name} TO '{files[name]}'"] * (way == "copy")
        if chance.random() < 0.4:
            keys["params"]["size"] = {}
            if name == culprit or culprit in names[at:] or chance.random() < 0.5:  # or the culprit might be untested
                keys["proof"] = {"params": {"size": 2}}
        verdict = f"SELECT {name != culprit} AS verdict"
        if (place := chance.choice(["script", "used", "expect"])) == "used":
            step(f"steps/lib/for_{name}", "SELECT $holds AS verdict", "params: {holds: }")
            keys |= {"uses": f"lib/for_{name}.yaml", "with": {"holds": name != culprit}}
        elif place == "expect":
            sql.append(f"CREATE OR REPLACE TABLE result AS SELECT {name != culprit} AS holds")
            keys["expect"] = "holds"
        else:
            sql.insert(chance.randint(0, len(sql)), verdict)
        step(f"steps/{name}", ";\n".join(sql), "\n".join(f"{key}: {json.dumps(value)}" for key, value in keys.items()))
    Path("out").mkdir()
    return names, culprit


@pytest.mark.parametrize("seed", range(10))
def test_a_planted_failure_is_always_named(seed):
    names, culprit = random_project(random.Random(seed))
    takes_size = any('"size"' in path.read_text() for path in Path("steps").glob("*.yaml"))
    for _ in range(2):  # before and after a real run has left its files
        before = folder_bytes()
        tested = dict(statuses(command="test", status=1))
        assert [name for name in tested if tested[name] == "failed"] == [culprit] and tested.keys() >= set(names)
        assert folder_bytes() == before
        ran = statuses("steps", "--db", "kept.duckdb", *["--param", "size=3"] * takes_size, status=1)
        assert [name for name, status in ran if status == "failed"] == [culprit]

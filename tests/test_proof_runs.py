import json
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest
from helpers import COMMAND, ROOT, arcform, failure, statuses, step, write

from arcform.stepfiles import strict_yaml


def proof(name, sql, keys=""):
    write(f"steps/{name}.sql", sql)
    write(f"steps/{name}.yaml", f"sql: {name}.sql\n{keys}")


def outcomes(*arguments, status=0):
    steps = json.loads(arcform("test", *arguments, "--json", status=status).stdout)["steps"]
    return {step["name"]: step["error"] for step in steps}


def test_each_proof_gets_a_fresh_database_and_failures_do_not_stop_the_rest():
    proof("base", "CREATE TABLE t AS SELECT 1 AS n")
    proof("a", "UPDATE t SET n = 2; SELECT false AS verdict", "needs: [base.yaml]")
    proof("b", "UPDATE t SET n = n + 2; SELECT n = 3 AS verdict FROM t", "needs: [base.yaml]\noutputs: {t: t.csv}")
    proof("c", "SELECT n = 1 AS verdict FROM t", "needs: [base.yaml]")
    proof("library", "SELECT $n", "params: {n: }")
    assert [name for name, error in outcomes(status=1).items() if error is None] == ["base", "b", "c"]
    assert not Path("steps/t.csv").exists()


def test_no_verdict_and_no_proofs_both_fail():
    assert "no proofs" in failure("test")
    proof("a", "SELECT 1")
    assert "no verdict" in outcomes(status=1)["a"]


def test_a_proof_is_skipped_when_what_it_needs_fails():
    proof("base", "SELECT nope")
    proof("a", "SELECT true AS verdict", "needs: [base.yaml]")
    found = outcomes(status=1)
    assert found["base"].startswith("steps/base.sql:1:") and found["a"] == "it needs base, which failed."


@pytest.mark.parametrize(
    ("sql", "error"),
    [
        ("SELECT error('too big')", None),
        ("SELECT error('other') -- too big", "but failed with: other"),
        ("SELECT true AS verdict", "but it passed"),
    ],
)
def test_a_proof_can_expect_a_failure(sql, error):
    proof("a", sql, "fails: too big")
    found = outcomes(status=0 if error is None else 1)["a"]
    assert found is None if error is None else error in found


def test_junit_and_annotations_keep_users_text_as_text(monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(Path.cwd()))
    proof("good", "SELECT true AS verdict")
    proof("bad", "SELECT 1;\nSELECT error('<a> 5%' || chr(1) || chr(10) || '::warning::x')")
    done = arcform("test", "--junit", "junit.xml", status=1)
    commands = [line for line in done.output.splitlines() if line.lstrip().startswith("::")]
    assert commands == ["::error file=steps/bad.sql,line=2,title=bad::<a> 5%25\\x01%0A::warning::x"]
    suite = ElementTree.parse("junit.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
    assert "steps/bad.sql:2: <a> 5%" in suite.find("testcase[@name='bad']/failure").text


def test_pytest_collects_proofs_only_when_asked():
    proof("good", "SELECT true AS verdict")
    proof("bad", "SELECT false AS verdict")
    plain, asked = (
        subprocess.run([sys.executable, "-m", "pytest", *flags], capture_output=True, text=True).stdout
        for flags in ([], ["-p", "arcform.pytest_plugin"])
    )
    assert "no tests ran" in plain and "1 failed, 1 passed" in asked and "steps/bad.sql:1" in asked


def mutation(*options, status=0):
    return json.loads(arcform("test", "--mutate", "--json", *options, status=status).stdout)["mutation"]


def test_mutate_lists_what_a_weak_verdict_misses():
    sql = (
        "CREATE TABLE t AS\nSELECT 'é + 1' AS text, -- 2 + 2\n  sum(range) AS total,\n  7 AS unchecked FROM range(4);\n"
    )
    proof("a", sql + "SELECT total = 6 AS verdict FROM t;")
    report = mutation()
    assert report["missed"] == [{"file": "steps/a.sql", "line": 4, "old": "7", "new": "8"}]
    assert (report["caught"], report["changes"]) == (2, 3)
    assert mutation("--min-caught", "70", status=1) == report


def test_a_mutant_that_never_ends_is_stopped():
    loop = "WITH RECURSIVE r(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM r WHERE n < 3) SELECT max(n) AS n FROM r"
    proof("a", f"CREATE TABLE t AS {loop}; SELECT n = 3 AS verdict FROM t")
    assert {each["old"] for each in mutation("--time-limit", "1")["missed"]} == {"0"}


def test_a_mutants_files_stay_in_a_temporary_folder():
    write("data/in.csv", "n\n5\n")
    proof(
        "a",
        "COPY (SELECT n * 2 AS n FROM 'data/in.csv') TO 'data/out.csv'; SELECT n = 10 AS verdict FROM 'data/out.csv'",
    )
    assert mutation()["caught"] == 2 and not Path("data/out.csv").exists()


def test_mutate_works_under_a_long_temporary_path():
    proof("a", "CREATE TABLE t AS SELECT 1 AS n; SELECT n = 1 AS verdict FROM t")
    (folder := Path("t" * 120).absolute()).mkdir()
    printed = subprocess.check_output(
        [*COMMAND, "test", "--mutate"], env=os.environ | {"TMPDIR": str(folder)}, text=True
    )
    assert "caught 1 of 1 change" in printed


def test_init_makes_a_project_that_runs_and_overwrites_nothing(monkeypatch):
    arcform("init", "new")
    assert "would be replaced" in failure("init", "new", status=2)
    monkeypatch.chdir("new")
    arcform("run", "steps")
    assert "Ada,12.75" in Path("out/revenue.csv").read_text()
    assert mutation()["missed"] == []
    workflow = strict_yaml.load(Path(".github/workflows/arcform.yml"))
    assert workflow["jobs"]["proofs"]["steps"][-1]["run"].startswith("arcform test")


def test_each_profile_of_the_init_project_has_its_own_output(monkeypatch):
    arcform("init", "new")
    monkeypatch.chdir("new")
    arcform("run", "steps", "--profile", "prod")
    write("data/orders.csv", "order_id,customer,quantity,price\n1,Dev,2,1.5\n")
    arcform("run", "steps")
    assert "Ada,12.75" in Path("out/prod/revenue.csv").read_text()
    assert Path("out/revenue.csv").read_text() == "customer,revenue\nDev,3.0\n"


@pytest.mark.parametrize(
    ("sql", "keys", "location"),
    [
        ("SELECT $day;\nSELEC 1", "", "load.sql:2"),
        ("SELECT $day", "checks:\n  t:\n    - each: n >", "load.yaml:5"),
        ("SELECT $day", "checks:\n  t:\n    - none: broken.sql", "broken.sql:1"),
        ("SELECT $day", "uses: ../library/inner.yaml", "inner.sql:1"),
    ],
)
def test_a_syntax_error_fails_an_untested_step(sql, keys, location):
    step("steps/check", "SELECT true AS verdict")
    step("library/inner", "SELEC 1")
    write("steps/broken.sql", "FROM t WHERE")
    step("steps/load", sql, f"params: {{day: }}\n{keys}")
    message = failure("test")
    assert location in message and "syntax error" in message


def test_an_untested_step_fails_only_on_request():
    step("steps/check", "SELECT true AS verdict")
    step("steps/load", "IMPORT DATABASE 'absent'; SELECT $day", "params: {day: }")
    assert dict(statuses(command="test")) == {"check": "passed", "load": "untested"}
    assert dict(statuses("--fail-on-untested", command="test", status=1)) == {"check": "passed", "load": "failed"}
    assert "required param 'day'" in failure("test", "--fail-on-untested")


def test_the_published_schema_is_current_and_agrees_with_the_loader():
    published = (ROOT / "docs/step.schema.json").read_text()
    assert published == arcform("schema").stdout
    validator = jsonschema.Draft202012Validator(json.loads(published))
    assert all(
        validator.is_valid(strict_yaml.load(path))
        for path in (ROOT / "steps").rglob("*.yaml")
        if path.stem != "arcform"
    )
    jsonschema.validate(
        strict_yaml.load(ROOT / "steps/examples/shop/arcform.yaml"), json.loads(arcform("schema", "--project").stdout)
    )
    assert not validator.is_valid({"sql": "a.sql", "shwo": []})

"""What a run prints and reports is this run's, and is true whatever becomes of the terminal."""

import json
import os
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from helpers import COMMAND, arcform, failure, step, write


def failures():
    return [each.get("message") for each in ElementTree.parse("j.xml").iter("failure")]


@pytest.mark.parametrize("command", ["run", "test"])
def test_a_green_report_does_not_outlive_a_run_that_cannot_start(command):
    step("a", "SELECT true AS verdict")
    arcform(command, "a.yaml", "--junit", "j.xml")
    arcform(command, "a.yaml", "--junit=j.xml", "--no-such-option", status=2)
    assert failures() == ["the run did not finish."]
    write("a.yaml", "sql: [a.sql")
    arcform(command, "a.yaml", "--junit", "j.xml", status=2)
    assert "not valid YAML" in failures()[0]


def test_a_closed_pipe_stops_no_step():
    step("a", "FROM range(30)")
    step("b", "SELECT false AS verdict")
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "run", ".", "--junit", "j.xml"], stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    assert done.returncode == 1 and "Traceback" not in done.stderr and "verdict failed" in failures()[0]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_standard_output_gets_a_message():
    with Path("/dev/full").open("w") as full:
        command = [*COMMAND, "run", write("a.sql", "SELECT 1"), "--json"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (
        1,
        "error: cannot write the results to standard output: No space left on device.\n",
    )


def test_a_console_that_lacks_a_letter_still_prints():
    command = [*COMMAND, "run", write("a.sql", "SELECT '東京é' AS city")]
    assert b"\\u6771\\u4eac\xe9" in subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})


def test_data_is_no_workflow_command():
    write("a.sql", "SELECT 'a ##[error]b' AS text; SELECT '##vso[task.complete]' AS verdict")
    assert "##[" not in (printed := arcform("run", "a.sql", status=1).output) and "##vso" not in printed
    printed = arcform("run", "a.sql", "--json", status=1).stdout
    assert "##" not in printed and json.loads(printed)["steps"][0]["selected"] == [[{"text": "a ##[error]b"}]]


def test_a_summary_fits_githubs_limit_and_keeps_the_failure():
    write("a.sql", "SELECT repeat('é', 30000) FROM range(30); SELECT false AS verdict")
    arcform("run", "a.sql", "--summary", "s.md", status=1)
    text = Path("s.md").read_text()
    assert len(text.encode()) < 2**20 and "verdict failed" in text and "shortened" in text


def test_values_print_as_duckdb_prints_them():
    values = (
        "1234567.891::DOUBLE, INTERVAL 1 MONTH, 0.1::FLOAT, {'a': 1e-7}, '2024-01-01 00:00:00.000000001'::TIMESTAMP_NS"
    )
    shown = "1234567.891 1 month 0.1 {'a': 1e-07} 2024-01-01 00:00:00.000000001"
    step("a", f"SELECT {values}; CREATE TABLE t AS SELECT {values}; SELECT *, false AS verdict FROM t;")
    assert " ".join(arcform("run", "a.yaml", status=1).output.split()).count(shown) == 2
    step("a", "CREATE TABLE t AS SELECT INTERVAL 1 MONTH AS span, [1] AS list", "show: t")
    assert json.loads(arcform("run", "a.yaml", "--json").stdout)["steps"][0]["tables"]["t"] == [
        {"span": "1 month", "list": [1]}
    ]


@pytest.mark.parametrize(
    ("sql", "advice"),
    [
        ("SELECT 1;\n.mode csv\nSELECT 2", ".mode is a command of DuckDB's shell"),
        ("CREATE TABLE t AS SELECT 1; CHECKPOINT", "transaction: false"),
    ],
)
def test_habits_from_the_shell_get_advice(sql, advice):
    assert advice in failure("run", write("a.sql", sql), "--db", "kept.duckdb")


def test_hexadecimal_and_nan_are_numbers():
    step(
        "a",
        "SELECT $a + 1 = 32 AND $b = 15 AND isnan($c) AS verdict",
        "params: {a: {default: 0x1F}, b: {default: 0o17}, c: {default: .nan}}",
    )
    assert "1 verdict" in arcform("run", "a.yaml").stdout

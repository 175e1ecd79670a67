import json

import pytest
from helpers import arcform, failure, write


@pytest.mark.parametrize(
    "check",
    [
        "SELECT NULL AS verdict",
        "SELECT false AS verdict",
        "SELECT 1 AS verdict",
        "SELECT 'true' AS verdict",
        "SELECT 'As expected' AS VERDICT",
        "SELECT true AS verdict WHERE false",
        "SELECT true AS verdict, false AS verdict",
        "SELECT range < 999999 AS verdict FROM range(1000000)",
        "SELECT if(range < 999999, 'as expected', error('late')) AS verdict FROM range(1000000)",
        "SELECT if(range < 999999, 1, error('late')) AS unread FROM range(1000000)",
        "INSERT INTO t VALUES (1) RETURNING a = 2 AS verdict",
    ],
)
def test_a_failing_check_in_the_middle_of_a_script_fails_the_step(check):
    write("a.sql", f"CREATE TABLE t (a INTEGER);\n-- a comment\n{check};\nSELECT true AS verdict;")
    assert "a.sql:3:" in failure("run", "a.sql")


def test_true_and_as_expected_pass():
    write("a.sql", "SELECT true AS verdict FROM range(3); SELECT 'as expected' AS verdict")
    assert "2 verdicts as expected" in arcform("run", "a.sql").stdout


def test_the_message_holds_the_failing_rows_only():
    write("a.sql", "SELECT 'row' || range AS name, range <> 7 AS verdict FROM range(10)")
    message = failure("run", "a.sql")
    assert "1 of 10 rows" in message and "row7" in message and "row6" not in message


def test_a_shown_table_is_judged_too():
    write("a.sql", "CREATE TABLE checks AS SELECT false AS verdict")
    write("a.yaml", "sql: a.sql\nshow: checks")
    assert "verdict failed" in failure("run", "a.yaml")


@pytest.mark.parametrize(
    ("rows", "status"),
    [("(1), (2)", 0), ("(1), (9)", 1), ("(1), (NULL)", 1)],
)
def test_expect_holds_for_every_row_of_result(rows, status):
    write("a.sql", f"CREATE TABLE result AS FROM (VALUES {rows}) AS t(score)")
    write("a.yaml", "sql: a.sql\nexpect: [score < 5]")
    done = arcform("run", "a.yaml", "--json", status=status)
    error = json.loads(done.stdout)["steps"][0]["error"]
    assert error is None if status == 0 else "a.yaml:2: expect `score < 5` failed in 1 of 2" in error


def test_expect_fails_on_an_empty_result():
    write("a.sql", "CREATE TABLE result (score DOUBLE)")
    write("a.yaml", "sql: a.sql\nexpect: score < 5")
    assert "no rows" in failure("run", "a.yaml")

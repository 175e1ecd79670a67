from pathlib import Path

import duckdb
import pandas as pd
import pytest
from helpers import PENGUINS, ROOT, arcform, cv, failure, write


def bare():
    connection = duckdb.connect()
    connection.execute(Path("run.sql").read_text())
    return connection


@pytest.mark.slow
@pytest.mark.parametrize(
    ("target", "options"),
    [
        ("body_mass_g", []),
        ("body_mass_g", ["--scheme", "bootstrap:samples=3", "--model", "linear:degree=2", "--db", "kept.duckdb"]),
        ("body_mass_g", ["--model", "lasso:alpha=[1,10]"]),
        ("species", []),
        ("body_mass_g", ["--model", "gamma:splines=3,interactions=[year*sex]", "--derive", "ratio=ln(bill_depth_mm)"]),
    ],
)
def test_the_emitted_script_gives_the_same_result(target, options):
    expected = cv(PENGUINS, *options, "--emit-sql", "run.sql", target=target)["result"]
    rows = bare().execute("FROM result").fetchall()
    pd.testing.assert_frame_equal(pd.DataFrame(rows, columns=expected.columns), expected, rtol=1e-9)


@pytest.mark.slow
def test_fitted_coefficients_hold_only_for_the_data_that_they_came_from():
    write("birds.csv", Path(PENGUINS).read_text())
    cv("birds.csv", "--emit-sql", "run.sql", target="species")
    write("birds.csv", Path(PENGUINS).read_text().replace(",39.1,", ",39.2,"))
    with pytest.raises(duckdb.Error, match="the data changed since it was fitted"):
        bare()


@pytest.mark.slow
def test_the_flagships_proof_runs_in_bare_duckdb():
    arcform("run", ROOT / "steps/cross_validate.yaml", "--emit-sql", "run.sql")
    assert bare().execute("SELECT round(pooled_rmse, 6) FROM result").fetchall()[0] == (0.218901,)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("9", "a.sql:2: verdict failed"),
        ("", "no rows"),
        ("NULL", "verdict failed"),
        ("4", "a.yaml:5"),
        ("0", "was false"),
    ],
)
def test_verdicts_and_conditions_raise_there_too(rows, message):
    write("in.csv", "n\n1\n")
    write(
        "a.sql",
        """
        CREATE TABLE result AS SELECT try_cast(n AS INTEGER) AS n, $word AS word FROM read_csv('in.csv', header = true);
        SELECT n, n < 5 AND word = 'it''s; $word' AS verdict FROM result -- no semicolon
        """,
    )
    write(
        "a.yaml",
        """
        params: {word: {default: "it's; $word"}}
        sql:
          - a.sql
          - {when: SELECT n = 0 FROM result, sql: a.sql}
        expect: n < 3
        """,
    )
    arcform("run", "a.yaml", "--emit-sql", "run.sql")
    assert bare().execute("SELECT n FROM result").fetchall() == [(1,)]
    write("in.csv", f"n\n{rows}")
    with pytest.raises(duckdb.Error, match=message):
        bare()


def test_a_run_that_needs_python_says_so():
    write("tools.py", "def fit(connection):\n    connection.execute('SELECT 1')")
    write("a.yaml", "sql: [python: 'tools.py:fit']")
    assert "needs Python" in failure("run", "a.yaml", "--emit-sql", "run.sql", status=2)
    assert not Path("run.sql").exists()

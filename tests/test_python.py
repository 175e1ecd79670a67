import gc
import os
import subprocess
import sys
from pathlib import Path

import duckdb
import pandas as pd
import polars
import pyarrow
import pytest
from helpers import COMMAND, PENGUINS, cv, line, write
from helpers import arcform as command
from numpy.testing import assert_allclose
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.model_selection import cross_val_score

import arcform

TABLES = {
    "path": lambda: PENGUINS,
    "pandas": lambda: pd.read_csv(PENGUINS).astype({"island": "category"}).set_axis(range(344, 0, -1)),
    "polars": lambda: polars.read_csv(PENGUINS, null_values="NA"),
    "arrow": lambda: pyarrow.Table.from_pandas(pd.read_csv(PENGUINS)),
    "relation": lambda: duckdb.connect().read_csv(str(PENGUINS), na_values="NA"),
}


@pytest.mark.slow
@pytest.mark.parametrize("kind", TABLES)
def test_each_kind_of_table_gives_the_command_lines_numbers(kind):
    expected = cv(PENGUINS, "--scheme", "kfold:k=3", "--model", "ridge", target="body_mass_g")["result"]
    result = arcform.cross_validate(
        TABLES[kind](), target="body_mass_g", schemes=["kfold:k=3"], models=["ridge"]
    ).result
    gc.collect()  # the relation outlives its outcome
    pd.testing.assert_frame_equal(result.df(), expected, rtol=1e-10)


def test_changing_a_data_frame_later_changes_no_table():
    table = line(30)
    outcome = arcform.cross_validate(table, target="y")
    table.loc[:, "y"] = 0.0
    assert outcome.errors.order("id").df().y.tolist() == line(30).y.tolist() and list(table) == ["x", "y"]


@pytest.mark.slow
def test_estimator_objects_are_cloned_named_and_tuned():
    table, estimator = line(40), Ridge(alpha=7)
    models = ["ridge:alpha=7", estimator, (Ridge(), {"alpha": [7, 500]})]
    result = arcform.cross_validate(table, target="y", models=models, features=table.columns[:1]).result.df()
    assert result.model.tolist() == ["ridge:alpha=7", "Ridge(alpha=7)", "Ridge()"] and not hasattr(estimator, "coef_")
    assert_allclose(result.pooled_rmse, result.pooled_rmse[0])
    named = arcform.cross_validate(table, target="y", models={"a, b": estimator, "c": "linear:degree=2"})
    assert named["result"].df().model.tolist() == ["a, b", "c"]


@pytest.mark.parametrize("scheme", ["kfold:k=4", "bootstrap:samples=3"])
def test_the_splits_serve_scikit_learn(scheme):
    table = line(30).assign(y=lambda t: t.y.mask(t.index == 3))
    outcome = arcform.cross_validate(table, target="y", schemes=scheme)
    pairs = outcome.splits_for_sklearn()
    scores = cross_val_score(LinearRegression(), table[["x"]], table.y, cv=pairs, scoring="neg_mean_squared_error")
    assert_allclose(-scores, outcome.per_split.df().mse)


def test_run_takes_params_and_releases_its_database():
    write("a.sql", "CREATE TABLE t AS SELECT $n * 2 AS twice")
    write("a.yaml", "params: {n: }\nsql: a.sql")
    with arcform.run("a.yaml", params={"n": 4}, db="kept.duckdb") as outcome:
        assert outcome.t.fetchall() == [(8,)]
        with pytest.raises(AttributeError, match="no table 'tt'"):
            _ = outcome.tt
    assert duckdb.connect("kept.duckdb", read_only=True).sql("FROM t").fetchall() == [(8,)]
    assert "0.218901" in repr(arcform.run("cross_validate"))


def test_failures_raise_typed_errors():
    with pytest.raises(arcform.VerdictError, match="pooled_rmse < 0"):
        arcform.cross_validate(line(20), target="y", expect="pooled_rmse < 0")
    with pytest.raises(arcform.UsageError, match="Did you mean 'group'"):
        arcform.cross_validate(line(20), target="y", groups="x")
    with pytest.raises(arcform.StepError, match="only 5 rows"):
        arcform.cross_validate(line(5), target="y")
    with pytest.raises(arcform.SqlError) as caught:
        arcform.run(write("a.sql", "SELECT 1;\nSELECT nope"))
    assert caught.value.place.line == 2


def test_notebooks_and_job_summaries_keep_users_text_as_text(monkeypatch):
    table = line(20).rename(columns={"x": "<b>|[x](y)"})
    page = arcform.cross_validate(table, target="y")._repr_html_()
    assert "&lt;b&gt;" in page and "<b>" not in page and "<th>rmse</th>" in page
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(write("summary.md", "earlier\n")))
    cv(table)
    command("test", write("bad.sql", "SELECT false AS verdict"), status=1)
    summary = Path("summary.md").read_text()
    assert summary.startswith("earlier\n## arcform: 1 of 1 step passed") and r"\<b\>\|\[x\](y)" in summary
    assert "| bad | failed | 0 |" in summary and "    bad.sql:1: verdict failed" in summary


def test_importing_arcform_imports_nothing_else():
    code = "import sys, arcform; print({'duckdb', 'click', 'yaml', 'numpy'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


def test_the_shell_completes_models():
    asking = {"_ARCFORM_COMPLETE": "bash_complete", "COMP_WORDS": "arcform cv data.csv --model l", "COMP_CWORD": "4"}
    done = subprocess.run(COMMAND, env=os.environ | asking, capture_output=True, text=True)
    assert done.stdout.split() == ["plain,lasso", "plain,linear", "plain,logistic"]

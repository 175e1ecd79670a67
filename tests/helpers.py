"""Drive arcform as a user does, in the test's own folder."""

import json
import sys
import textwrap
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner

from arcform.cli import main

ROOT = Path(__file__).parent.parent
PENGUINS = ROOT / "steps/examples/penguins.csv"
COMMAND = [sys.executable, "-m", "arcform"]


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return path


def arcform(*arguments, status=0, stdin=None):
    done = CliRunner().invoke(main, [str(each) for each in arguments], input=stdin, catch_exceptions=False)
    assert done.exit_code in np.atleast_1d(status), done.output
    assert "--debug to see where" not in done.output
    return done


def failure(*arguments, status=1):
    """The message of a command that fails."""
    return " ".join(arcform(*arguments, status=status).stderr.split())


def step(name, sql, keys=""):
    write(f"{name}.sql", sql)
    write(f"{name}.yaml", f"sql: {Path(name).name}.sql\n{keys}")


def statuses(*arguments, status=0, command="run"):
    steps = json.loads(arcform(command, *arguments, "--json", status=status).stdout)["steps"]
    return [(each["name"], each["status"]) for each in steps]


def query(sql, database="kept.duckdb"):
    with duckdb.connect(database) as connection:
        return connection.execute(sql).fetchall()


def folder_bytes():
    """Everything in the test's folder."""
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def saved(data):
    if isinstance(data, str | Path):
        return data
    pd.DataFrame(data).to_parquet("data.parquet", index=False)
    return "data.parquet"


class CrossValidation:
    """One `arcform cv` run. Tables that --json lacks are read from --out."""

    def __init__(self, data, *options, target="y", out=False):
        options = [*options, "--out", "out"] if out else options
        done = arcform("cv", saved(data), "--target", target, "--json", *options)
        self.tables = json.loads(done.stdout)["steps"][-1]["tables"]
        self.result = self.tables["result"][0]
        self.notes = {}
        for note in self.tables["notes"]:
            self.notes[note["code"]] = f"{self.notes.get(note['code'], '')} {note['message']}".strip()
        files = Path("out").glob("*.csv") if out else []
        self.written = {path.stem: pd.read_csv(path) for path in files}

    def __getitem__(self, name):
        return pd.DataFrame(self.tables[name]) if name in self.tables else self.written[name]

    def pairs(self, scheme=None):
        """Each split's training ids, repeated as often as they were drawn, and its test ids."""
        splits = self["splits"] if scheme is None else self["splits"].query("scheme == @scheme")
        return [
            (
                np.repeat(rows.id, rows.weight * (rows.role == "train")).to_numpy(),
                rows.id[rows.role == "test"].to_numpy(),
            )
            for _, rows in splits.groupby("split")
        ]

    def tested(self):
        return [test.tolist() for _, test in self.pairs()]

    def estimates(self, split):
        return self["fits"].query("split == @split").set_index("term").estimate.to_dict()


def cv(data, *options, target="y"):
    return CrossValidation(data, *options, target=target)


def cv_out(data, *options, target="y"):
    return CrossValidation(data, *options, target=target, out=True)


def cv_failure(data, *options, target="y", status=1):
    return failure("cv", saved(data), "--target", target, *options, status=status)


def line(n, seed=0):
    x = np.arange(n, dtype=float)
    return pd.DataFrame({"x": x, "y": 2 * x + np.random.default_rng(seed).normal(size=n)})


def close_to(expected, rel):
    """Predictions to compare with: labels exactly, and numbers to a relative tolerance."""
    return list(expected) if isinstance(expected[0], str) else pytest.approx(list(expected), rel=rel)


def predicted(model, data, *options):
    arcform("predict", model, saved(data), "--out", "scored.parquet", *options)
    return pd.read_parquet("scored.parquet")


def by_printed_sql(model, data):
    expression = arcform("predict", model, "--sql").stdout
    return duckdb.sql(f"SELECT {expression} AS prediction FROM '{saved(data)}'").df().prediction

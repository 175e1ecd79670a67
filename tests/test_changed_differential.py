"""On drawn projects, --changed equals a full run after each edit. ARCFORM_DRAWS=200 draws more of them."""

import os

import duckdb
import numpy as np
import pytest
from helpers import statuses, step, write

STEP_COUNT = 4
# Pairs that differ, though SQL or DuckDB's hash calls many of them equal.
VALUES = [
    *((f"0::{name}", f"1::{name}") for name in ("BOOLEAN", "UTINYINT", "INTEGER", "BIGINT", "UHUGEINT", "BIGNUM")),
    *((f"0::{name}", f"-1::{name}") for name in ("HUGEINT", "DECIMAL(9, 2)", "DECIMAL(30, 0)")),
    *((f"'0'::{name}", f"'-0'::{name}") for name in ("FLOAT", "DOUBLE")),
    *((f"'01'::{name}", f"'1'::{name}") for name in ("VARCHAR", "BLOB", "BIT", "ENUM('01', '1')")),
    *((f"'2026-01-01'::{name}", f"'2026-01-02'::{name}") for name in ("DATE", "TIMESTAMP_NS", "TIMESTAMPTZ")),
    *((f"'10:00:00+01'::{name}", f"'09:00:00+00'::{name}") for name in ("TIME", "TIMETZ")),
    *((f"NULL::{name}", f"[]::{name}") for name in ("INTEGER[]", "VARCHAR[][]")),
    (f"'{'0' * 32}'::UUID", f"'{'f' * 32}'::UUID"),
    ("INTERVAL 30 DAYS", "INTERVAL 1 MONTH"),
    ("'a' COLLATE NOCASE", "'A' COLLATE NOCASE"),
    ("[0::HUGEINT]::HUGEINT[1]", "[-1]::HUGEINT[1]"),
    ("{p: NULL::INTEGER}", "NULL::STRUCT(p INTEGER)"),
    ("MAP {1: 0::HUGEINT}", "MAP {1: -1::HUGEINT}"),
    ("union_value(p := 1)::UNION(p INT, q INT)", "union_value(q := 1)::UNION(p INT, q INT)"),
    ("'[1]'::JSON", "'[ 1]'::JSON"),
    ("1::VARIANT", "'1'::VARIANT"),
    ("'POINT (0 0)'::GEOMETRY", "'POINT (0 1)'::GEOMETRY"),
]
# Each makes the table @ from the column n of ~, which is a table, a view or a glob.
CREATE = "CREATE OR REPLACE TABLE @ AS"
FILLED = f"{CREATE} FROM range(40) AS each(n);"
FORMS = [
    f"{CREATE} SELECT n FROM ~",
    f"{FILLED} INSERT INTO @ SELECT n FROM ~",
    f"{FILLED} UPDATE @ SET n = -s.n FROM ~ AS s WHERE s.n = @.n",
    f"{FILLED} DELETE FROM @ USING ~ AS s WHERE s.n = @.n",
    f"{FILLED} MERGE INTO @ USING (SELECT DISTINCT n FROM ~) AS s USING (n) WHEN MATCHED THEN UPDATE SET n = 50",
    f"{FILLED} COPY (SELECT n FROM ~ ORDER BY n) TO '@.csv'; COPY @ FROM '@.csv'",
    f"{CREATE} SELECT sum(n)::BIGINT AS n FROM (PIVOT (SELECT n, 'n' AS name FROM ~) ON name USING sum(n))",
    "CREATE OR REPLACE VIEW @ AS SELECT n FROM ~",
    f"CREATE OR REPLACE MACRO @_m(x := 1) AS TABLE SELECT n + x AS n FROM ~; {CREATE} FROM @_m()",
    f"CREATE SCHEMA IF NOT EXISTS @_s; CREATE OR REPLACE TABLE @_s.t AS FROM ~; "
    f"CREATE OR REPLACE VIEW @_s.v AS FROM t; {CREATE} SELECT n FROM @_s.v",
    f"{FILLED} WITH ^ AS (FROM ~) INSERT INTO @ SELECT n FROM ^",
    f"SET VARIABLE total = (SELECT sum(n) FROM ~); {CREATE} SELECT getvariable('total')::BIGINT AS n",
    "python",
]


class Project:
    def __init__(self, seed):
        self.random = np.random.default_rng(seed)
        self.parents = [
            int(self.random.integers(index)) if index and self.random.random() < 0.7 else None
            for index in range(STEP_COUNT)
        ]
        self.forms = [FORMS[index] for index in self.random.integers(len(FORMS), size=STEP_COUNT)]
        self.values = [list(VALUES[(seed + 7 * index) % len(VALUES)]) for index in range(STEP_COUNT)]
        self.offsets = [0] * STEP_COUNT
        for index in range(STEP_COUNT):
            write(f"in{index}/0.csv", "n\n1\n")
            self.write_step(index)

    def write_step(self, index):
        parent, form = self.parents[index], self.forms[index]
        source = f"read_csv('in{index}/*.csv')" if parent is None else f"t{parent}"
        sql = (FORMS[0] if form == "python" else form).replace("~", source).replace("^", f"t{parent}")
        sql = sql.replace("@", f"u{index}")
        needs = f"needs: s{parent}.yaml" if parent is not None else ""
        rest = f"""CREATE OR REPLACE TABLE t{index} AS SELECT n + {self.offsets[index]} AS n FROM u{index} ORDER BY n;
                   CREATE OR REPLACE TABLE v{index} AS SELECT {self.values[index][0]} AS v;"""
        if parent is not None:
            rest += f"CREATE OR REPLACE TABLE copy{index} AS FROM v{parent}"
        if form == "python":
            write(f"steps/s{index}.py", f"def run(connection): connection.execute({f'{sql};{rest}'!r})")
            write(f"steps/s{index}.yaml", f"sql: [python: 's{index}.py:run']\n{needs}")
        else:
            step(f"steps/s{index}", f"{sql};{rest}", needs)

    def edit_step(self, index, turn):
        kind = self.random.integers(3)
        if kind == 0 and self.parents[index] is None:
            write(f"in{index}/{self.random.integers(2)}.csv", f"n\n{turn + 2}\n")
        elif kind == 1:
            self.offsets[index] += 1
        else:
            self.values[index].reverse()
        self.write_step(index)

    def list_affected(self, index):
        """The step, those that always run, and their descendants."""
        affected = {index, *(each for each, form in enumerate(self.forms) if form == "python")}
        for child, parent in enumerate(self.parents):
            affected |= {child} if parent in affected else set()
        return {f"s{each}" for each in affected}


def read_tables(database):
    with duckdb.connect(database, read_only=True) as connection:
        names = [name for (name,) in connection.execute("SHOW TABLES").fetchall()]
        select = "SELECT COLUMNS(*)::VARCHAR, to_json(COLUMNS(*)) FROM {} ORDER BY ALL"
        return {name: connection.execute(select.format(name)).fetchall() for name in names}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(int(os.environ.get("ARCFORM_DRAWS", 6))))
def test_changed_equals_a_full_run_and_skips_other_branches(seed):
    project = Project(seed)
    statuses("steps", "--db", "kept.duckdb")
    for turn in range(2):
        project.edit_step(index := int(project.random.integers(STEP_COUNT)), turn)
        outcomes = statuses("steps", "--db", "kept.duckdb", "--changed")
        assert {name for name, status in outcomes if status != "fresh"} <= project.list_affected(index)
        statuses("steps", "--db", f"full{turn}.duckdb")
        assert read_tables("kept.duckdb") == read_tables(f"full{turn}.duckdb")

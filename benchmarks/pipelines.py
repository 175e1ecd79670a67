"""Time pipelines, whole process: python benchmarks/pipelines.py [PATH/TO/dbt]

dbt pins its own libraries, so install dbt-duckdb in another environment.
"""

import re
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

import duckdb
import yaml
from jobs import HERE, dataset
from run import ARCFORM, timed

SHOP = HERE.parent / "steps/examples/shop"
TEN_CHECKS = """
checks:
  t:
    - unique: id
    - not_null: id
    - not_null: [status, day]
    - accepted: {status: [open, paid, sent]}
    - references: {shop: shops.id}
    - each: amount >= 0
    - each: day >= '2020-01-01'
    - each: amount < 1000 OR status = 'paid'
    - rows: {at_least: 1}
    - none: FROM t WHERE shop < 0
"""
BY_HAND = """
SELECT count(*) - count(id), count_if(status IS NULL OR day IS NULL), count_if(status NOT IN ('open', 'paid', 'sent')),
       count_if((amount >= 0) IS NOT true), count_if((day >= '2020-01-01') IS NOT true),
       count_if((amount < 1000 OR status = 'paid') IS NOT true), count(*), count_if(shop < 0),
       count(id) - count(DISTINCT id), (SELECT count(*) FROM t ANTI JOIN shops ON shops.id = shop)
FROM t"""


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def row(title: str, ours: list, peer_name: str, peer: list, goal: str) -> None:
    turns = [(timed(ours).seconds, timed(peer).seconds) for _ in range(6)][1:]
    mine, theirs = map(statistics.median, zip(*turns, strict=True))
    print(f"| {title} | {mine:.2f} s | {peer_name} | {theirs:.2f} s | {theirs / mine:.2f} | {goal} |", flush=True)


def as_dbt_test(table: str, check: dict, models: list[str]) -> str:
    """A singular test, which needs no package."""
    ((kind, given),) = ((key, value) for key, value in check.items() if key != "severity")
    names = ", ".join(given) if isinstance(given, list) else given
    if kind in ("accepted", "references"):
        ((column, other),) = given.items()
        allowed = repr(tuple(other)) if kind == "accepted" else "(SELECT {1} FROM {0})".format(*other.split("."))
        query = f"FROM {table} WHERE {column} NOT IN {allowed}"
    else:
        query = {
            "unique": f"SELECT {names} FROM {table} GROUP BY ALL HAVING count(*) > 1",
            "not_null": f"FROM {table} WHERE " + " OR ".join(f"{name} IS NULL" for name in given),
            "each": f"FROM {table} WHERE ({given}) IS NOT true",
            "rows": f"SELECT count(*) FROM {table} HAVING count(*) < {kind == 'rows' and given['at_least']}",
            "none": given,
        }[kind]
    return with_refs(query, models)


def with_refs(query: str, models: list[str]) -> str:
    return re.sub(rf"\b(FROM|JOIN) ({'|'.join(models)})\b", r"\1 {{ ref('\2') }}", query)


def against_dbt(folder: Path, dbt: str) -> None:
    shop, project = shutil.copytree(SHOP, folder / "shop"), folder / "dbt"
    timed([ARCFORM, "run", shop / "steps/export.yaml", "--db", shop / "ours.duckdb"])
    shutil.copy(shop / "ours.duckdb", theirs := folder / "theirs.duckdb")
    steps = [*(shop / "steps/staging").iterdir(), *(shop / "steps/marts").iterdir()]
    models = [step.stem for step in steps]
    for step in steps:
        query = (shop / f"sql/{step.stem}.sql").read_text().partition(" AS\n")[2].strip().rstrip(";")
        write(project / f"models/{step.stem}.sql", with_refs(query, models))
        for at, check in enumerate(yaml.safe_load(step.read_text())["checks"][step.stem]):
            write(project / f"tests/{step.stem}_{at}.sql", as_dbt_test(step.stem, check, models))
    settings = {"name": "shop", "profile": "shop", "models": {"+materialized": "table"}}
    write(project / "dbt_project.yml", yaml.dump(settings | {"flags": {"send_anonymous_usage_stats": False}}))
    output = {"type": "duckdb", "path": str(theirs), "threads": 2}
    write(project / "profiles.yml", yaml.dump({"shop": {"target": "dev", "outputs": {"dev": output}}}))
    ours = [ARCFORM, "run", shop / "steps/staging", shop / "steps/marts", "--no-needs", "--db", shop / "ours.duckdb"]
    peer = [dbt, "build", "--quiet", "--project-dir", project, "--profiles-dir", project]
    row("the example's four tables and twenty checks", [*ours, "--json"], "dbt-duckdb", peer, "10")


def nothing_changed(folder: Path) -> None:
    source = dataset("numbers_100000x20.parquet")
    for at in range(100):
        if at < 55:  # of about 19 MB each
            query = f"FROM '{shutil.copy(source, folder / f'{at}.parquet')}'"
        else:
            query = f"SELECT avg(y) AS y FROM t{at - 45}"
        write(folder / f"steps/s{at:02}.sql", f"CREATE OR REPLACE TABLE t{at} AS {query}")
        write(folder / f"steps/s{at:02}.yaml", f"sql: s{at:02}.sql\n" + f"needs: s{at - 45:02}.yaml" * (at >= 55))
    small = write(folder / "small.sql", "CREATE OR REPLACE TABLE t AS SELECT 1 AS n; SELECT n = 1 AS verdict FROM t")
    ours = [ARCFORM, "run", folder / "steps", "--changed", "--db", folder / "large.duckdb", "--json"]
    row("100 fresh steps over 1 GB", ours, "one small step", [ARCFORM, "run", small, "--json"], "0.33")


def ten_checks(folder: Path) -> None:
    with duckdb.connect(database := folder / "checked.duckdb") as connection:
        connection.execute(
            """CREATE TABLE shops AS SELECT range AS id FROM range(1000);
               CREATE TABLE t AS SELECT range * 7919 % 10_000_019 AS id, range % 1000 AS shop,
                   range % 997 / 2 AS amount,
                   ['open', 'paid', 'sent'][range % 3 + 1] AS status,
                   DATE '2024-01-01' + (range % 700)::INTEGER AS day
               FROM range(10_000_000)"""
        )
    ours = [ARCFORM, "run", write(folder / "checks.yaml", TEN_CHECKS), "--db", database, "--json"]
    peer = [sys.executable, "-c", f"import duckdb; duckdb.connect({str(database)!r}).execute({BY_HAND!r}).fetchall()"]
    row("ten checks on 10M rows", ours, "one query by hand", peer, "0.77")


if __name__ == "__main__":
    print("| job | arcform | peer | peer's time | times faster | goal |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for dbt in sys.argv[1:2]:
            against_dbt(Path(scratch), dbt)
        nothing_changed(Path(scratch))
        ten_checks(Path(scratch))

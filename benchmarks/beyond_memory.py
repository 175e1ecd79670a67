"""Ten and a hundred million rows under a memory limit: python benchmarks/beyond_memory.py

It writes about 8 GB of Parquet under benchmarks/data/, and spills to TMPDIR.
"""

import subprocess
import sys

from jobs import DATA
from run import ARCFORM, timed

LIMIT = "1GB"
QUIET = "SET enable_progress_bar = false"
FEATURES = ", ".join(f"hash(8 * range + {at}) / 2e19 AS x{at}" for at in range(8))
ROWS = f"""
    SELECT * EXCLUDE (noise), x0 + x1 - x2 + x5 / 2 + noise AS y, (y > 1.6)::INTEGER AS label
    FROM (SELECT {FEATURES}, hash(-1 - range) / 1e19 AS noise FROM range({{}}))"""


def rows_file(rows: int) -> str:
    path = DATA / f"long_{rows}.parquet"
    if not path.exists():
        DATA.mkdir(exist_ok=True)
        copy = f"COPY ({ROWS.format(rows)}) TO '{path.with_suffix('.partial')}' (FORMAT parquet)"
        subprocess.run(
            [sys.executable, "-c", "import duckdb, sys; duckdb.execute(sys.argv[1])", f"{QUIET}; {copy}"], check=True
        )
        path.with_suffix(".partial").rename(path)
    return str(path)


def cell(rows: int, options: str) -> str:
    timing = timed([ARCFORM, "cv", rows_file(rows), "--memory-limit", LIMIT, "--json", *options.split()])
    return f"{timing.seconds:.1f} s, {timing.megabytes:,.0f} MB"


if __name__ == "__main__":
    ridge = "--target y --exclude label --model ridge"
    print("| job | 10M x 8 | 100M x 8 |\n|---|---|---|")
    for title, options in (
        ("ridge, 10 folds", ridge),
        ("ridge, 100 folds", f"{ridge} --scheme kfold:k=100"),
        ("logistic, 10 folds", "--target label --exclude y"),
    ):
        print(f"| {title} | {cell(10**7, options)} | {cell(10**8, options)} |", flush=True)

"""Two timings inside one process: a DataFrame that is already in memory, and loading a clean CSV."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

from jobs import MILLION, dataset
from run import ENVIRONMENT

RUNS = 5


def in_turn(*jobs: Callable[[], float]) -> list[float]:
    turns = [[job() for job in jobs] for _ in range(RUNS + 1)]
    return [statistics.median(seconds) for seconds in zip(*turns[1:], strict=True)]


def timing(job: Callable[[], object]) -> Callable[[], float]:
    def timed() -> float:
        started = time.perf_counter()
        job()
        return time.perf_counter() - started

    return timed


def main() -> None:
    import duckdb
    import pandas as pd
    from peers import held_out_rmse, scaled
    from sklearn.linear_model import Ridge

    import arcform
    from arcform.cv import opening

    table = pd.read_parquet(dataset(MILLION))
    ours, theirs = in_turn(
        timing(lambda: arcform.cross_validate(table, target="y", models="ridge").close()),
        timing(lambda: held_out_rmse(scaled(Ridge()), table.drop(columns="y").to_numpy(), table.y.to_numpy())),
    )
    print("| job | arcform | peer | peer's cost | times faster | goal |\n|---|---|---|---|---|---|")
    print(f"| ridge, a 1M x 20 DataFrame | {ours:.2f} s | scikit-learn | {theirs:.2f} s | {theirs / ours:.2f} | 6 |")

    path, door, spent = dataset("numbers_1000000x20.csv"), opening.open_input, []
    opening.open_input = lambda connection, step: spent.append(timing(lambda: door(connection, step))())

    def load() -> float:
        arcform.cross_validate(path, target="y").close()
        return spent[-1]

    ours, theirs = in_turn(load, timing(lambda: duckdb.connect().execute(f"CREATE TABLE t AS FROM read_csv('{path}')")))
    print(f"| loading a 1M x 20 CSV | {ours:.2f} s | `read_csv` | {theirs:.2f} s | {theirs / ours:.2f} | 0.77 |")


if __name__ == "__main__":
    if dict(os.environ) == ENVIRONMENT:
        main()
    else:
        sys.exit(subprocess.run([sys.executable, __file__], env=ENVIRONMENT).returncode)

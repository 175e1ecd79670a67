"""A real scheduler and two worker processes, all on 127.0.0.1."""

import socket
import subprocess
import sys
import threading
from pathlib import Path

import distributed
import oracle
import pandas as pd
import pytest
from helpers import cv, cv_failure, cv_out, line, write

from arcform.cv.cluster import passes

pytestmark = pytest.mark.slow


@pytest.fixture
def cluster():
    dask = [sys.executable, "-m", "dask"]
    loopback = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    found = ["--scheduler-file", "scheduler.json"]
    commands = [[*dask, "scheduler", "--port", "0", *loopback, *found]]
    commands += [[*dask, "worker", "--nthreads", "1", "--no-nanny", *loopback, *found]] * 2
    processes = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for command in commands]
    try:
        with distributed.Client(scheduler_file="scheduler.json", timeout=60, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=60)
            yield client, processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def shards():
    """Uneven files, with gaps, rare levels, missing targets, and a number that one file lacks altogether."""
    table = oracle.random_table(3, rows=3000, numbers=4, categories=2).assign(w=lambda t: t.index % 3 + 1)
    table.loc[::50, "y"] = table.loc[:99, "x1"] = None
    Path("shards").mkdir()
    for at, part in enumerate((table[:100], table[100:1500], table[1500:1700], table[1700:])):
        part.to_parquet(f"shards/{at}.parquet", index=False)
    return "shards/*.parquet"


def assert_same(spread, alone):
    assert spread.notes == alone.notes
    for name in ("result", "splits", "per_split", "errors"):
        pd.testing.assert_frame_equal(spread[name], alone[name], rtol=1e-9, atol=1e-9)


def test_workers_give_the_one_process_splits_and_scores(cluster):
    client, _ = cluster
    data = shards()
    options = ["--scheme", "kfold:k=3", "--scheme", "holdout:repeats=1", "--weight", "w"]
    for more in (
        "--model=linear --model=ridge:alpha=[1,90]",
        "--model=linear:degree=2 --stratify y --save-model model.json",
        "--model=sklearn.tree.DecisionTreeRegressor:max_depth=[2,4]",
    ):
        chosen = [*options, *more.split()]
        before = client.run(lambda dask_worker: dask_worker.state.executed_count)
        assert_same(cv_out(data, *chosen, "--cluster", client.scheduler.address), cv_out(data, *chosen))
        after = client.run(lambda dask_worker: dask_worker.state.executed_count)
        # Which worker gets a task is up to Dask's scheduler.
        assert sum(after.values()) > sum(before.values()) + 10


def test_a_worker_killed_in_the_middle_of_a_pass_changes_nothing(cluster, monkeypatch):
    client, workers = cluster
    gather = passes.SpreadPasses._gather

    def gather_and_kill(self, name, sql):
        if name == "product_sums":
            threading.Timer(0.08, workers[0].kill).start()
        gather(self, name, sql)

    monkeypatch.setattr(passes.SpreadPasses, "_gather", gather_and_kill)
    data = shards()
    assert_same(cv_out(data, "--cluster", client.scheduler.address), cv_out(data))
    assert workers[0].poll() is not None


def test_a_local_cluster_and_what_stays_here():
    models = ["--model", "sklearn.linear_model.Ridge", "--model", "ridge"]
    run = cv(line(40), *models, "--cluster", "local", "--threads", 2)
    assert run["result"].pooled_rmse.tolist() == pytest.approx(
        [cv(line(40), "--model", "ridge").result["pooled_rmse"]] * 2
    )
    assert "Only the estimators" in run.notes["not_spread"]


@pytest.mark.parametrize("options", ["--scheme bootstrap", "--model logistic --task classification", "--importance"])
def test_what_cannot_spread_says_so(options):
    assert "cannot spread this run" in cv_failure(line(20), "--cluster", "local", *options.split(), status=2)


def test_an_unreachable_scheduler():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # ours, and not listening
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        assert f"no Dask scheduler answers at {address}" in cv_failure(line(20), "--cluster", address, status=2)


def test_a_script_without_a_main_guard_starts_a_local_cluster():
    line(40).to_parquet("data.parquet")
    write(
        "job.py",
        "import arcform\narcform.cross_validate('data.parquet', target='y', cluster='local', threads=1)\nprint('once')",
    )
    done = subprocess.run([sys.executable, "job.py"], capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("once\n", "")

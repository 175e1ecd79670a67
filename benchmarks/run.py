"""Time arcform and its peers side by side, whole process: python benchmarks/run.py [JOB...]"""

import argparse
import json
import math
import os
import platform
import signal
import statistics
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import NamedTuple

from jobs import HERE, JOBS, Job

# Everyone gets compiled bytecode, and BLAS gets to choose its best kernels.
UNSET = ("PYTHONDONTWRITEBYTECODE", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
ENVIRONMENT = {name: value for name, value in os.environ.items() if name not in UNSET} | {"PYTHONWARNINGS": "ignore"}
ONE_BLAS_THREAD = ENVIRONMENT | {"OPENBLAS_NUM_THREADS": "1"}
ARCFORM = Path(sys.executable).with_name("arcform")
# Ours and the peer's shuffles differ, so their scores agree only this closely.
SCORE_TOLERANCE = 0.02
OLDER_PYTHON_PEERS = ("cvmatrix", "glum")  # they have no build for Python 3.15
DESCRIBE_VERSIONS = """
import sys, platform, importlib.metadata as metadata
print("Python " + platform.python_version(), *(f"{name} {metadata.version(name)}" for name in sys.argv[1:]), sep=", ")
"""


class Timing(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def timed(command: list, environment: dict = ENVIRONMENT, limit: float | None = None) -> Timing:
    """A run that passes the limit is stopped, and takes forever."""
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, text=True, start_new_session=True)
    stopper = threading.Timer(limit or threading.TIMEOUT_MAX, os.killpg, [process.pid, signal.SIGKILL])
    stopper.daemon = True
    stopper.start()
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    stopper.cancel()
    seconds = time.perf_counter() - started
    if limit and seconds >= limit:
        return Timing(math.inf, 0, "")
    if status:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return Timing(seconds, usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024), output)


def at_its_best(command: list) -> tuple[Timing, dict]:
    """NumPy's and SciPy's BLAS each start threads, which can make scikit-learn ten times slower than one thread."""
    alone = timed(command, ONE_BLAS_THREAD)
    usual = timed(command, limit=alone.seconds)
    return (usual, ENVIRONMENT) if usual.seconds < alone.seconds else (alone, ONE_BLAS_THREAD)


def row(job: Job, runs: int, older_python: str | None) -> str:
    python = older_python if job.peer_name in OLDER_PYTHON_PEERS else sys.executable
    if python is None:
        return f"| {job.title} | | {job.peer_name} | skipped: needs --older-python | | |"
    ours, peer = job.commands()
    commands = [
        [ARCFORM, *ours, "--json"],
        [ARCFORM, *peer[1:]] if peer[0] == "arcform" else [python, HERE / "peers.py", *peer],
    ]
    peer_timing, peer_environment = at_its_best(commands[1])
    warm_up = [timed(commands[0]), peer_timing]
    if job.score:
        our_score = json.loads(warm_up[0].output)["steps"][-1]["tables"]["result"][0][job.score]
        if not math.isclose(our_score, float(warm_up[1].output), rel_tol=SCORE_TOLERANCE):
            sys.exit(f"{job.title}: we score {our_score}, and {job.peer_name} {warm_up[1].output}")
    # Quick jobs need more turns to settle, and a slow first turn is the only one.
    runs = 5 * runs if warm_up[1].seconds < 0.5 else 0 if warm_up[1].seconds > 8 else runs
    turns = [[timed(commands[0]), timed(commands[1], peer_environment)] for _ in range(runs)] or [warm_up]
    seconds = [statistics.median(turn[side].seconds for turn in turns) for side in (0, 1)]
    megabytes = [max(turn[side].megabytes for turn in turns) for side in (0, 1)]
    ratio = seconds[1] / seconds[0]
    goal = "" if job.goal is None else f"{job.goal:.2g}" + ("" if ratio >= job.goal else ", missed")
    cells = [f"{s:.2f} s, {m:,.0f} MB" for s, m in zip(seconds, megabytes, strict=True)]
    return f"| {job.title} | {cells[0]} | {job.peer_name} | {cells[1]} | {ratio:.2f} | {goal} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", help=f"any of: {', '.join(JOBS)}")
    parser.add_argument("--runs", type=int, default=3, help="timed turns, after one to warm up")
    parser.add_argument("--older-python", help=f"an interpreter that has {' and '.join(OLDER_PYTHON_PEERS)}")
    options = parser.parse_args()
    packages = {sys.executable: ("duckdb", "scikit-learn", "lightgbm", "pandas", "numpy")}
    packages |= {options.older_python: OLDER_PYTHON_PEERS} if options.older_python else {}
    versions = [timed([python, "-c", DESCRIBE_VERSIONS, *names]).output.strip() for python, names in packages.items()]
    print(f"{os.cpu_count()} cores, {platform.machine()}, {'; '.join(versions)}\n")
    print("| job | arcform | peer | peer's cost | times faster | goal |\n|---|---|---|---|---|---|")
    for name in options.jobs or JOBS:
        print(row(JOBS[name], options.runs, options.older_python), flush=True)


if __name__ == "__main__":
    main()

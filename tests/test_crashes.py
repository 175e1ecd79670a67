"""Real processes that are interrupted, killed, or run out of disk."""

import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import duckdb
import pytest
from helpers import COMMAND, write

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and limits")]
ROWS = 300_000
PROJECT = {"a.yaml", "a.sql", "kept.duckdb", "kept.duckdb.wal", "one.csv", "two.parquet"}


@pytest.fixture(params=["same disk", "another disk"])
def start(request, tmp_path_factory):
    """Starts a run that writes its version number everywhere. Staging takes another path across disks."""
    write(
        "a.sql",
        f"""
        CREATE OR REPLACE TABLE one AS SELECT $version AS version, md5(range::VARCHAR) AS text FROM range({ROWS});
        CREATE OR REPLACE TABLE two AS FROM one;
        SELECT count(*) = {ROWS} AS verdict FROM two;
        """,
    )
    write("a.yaml", "params: {version: }\nsql: a.sql\noutputs: {one: one.csv, two: two.parquet}")
    if request.param == "another disk" and not Path("/dev/shm").is_dir():
        pytest.skip("no second file system is at hand")
    parent = "/dev/shm" if request.param == "another disk" else tmp_path_factory.getbasetemp()
    with tempfile.TemporaryDirectory(dir=parent) as scratch:
        yield lambda version, **options: subprocess.Popen(
            [*COMMAND, "run", "a.yaml", "--db", "kept.duckdb", "--param", f"version={version}"],
            env=os.environ | {"TMPDIR": scratch},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
            **options,
        )


def finished(process):
    message = process.communicate()[1]
    return process.returncode, message


def versions():
    """The one version that each table and file holds, whole."""
    found = []
    with duckdb.connect("kept.duckdb") as connection:
        for source in ("one", "two", "'one.csv'", "'two.parquet'"):
            ((version, rows),) = connection.execute(f"SELECT version, count(*) FROM {source} GROUP BY ALL").fetchall()
            assert rows == ROWS
            found.append(version)
    assert {path.name for path in Path().iterdir()} <= PROJECT
    return found


def test_a_killed_run_leaves_everything_wholly_old_or_wholly_new(start):
    began = time.monotonic()
    assert finished(start(0))[0] == 0
    duration, chance, before = time.monotonic() - began, random.Random(0), versions()
    for version in range(1, 11):
        process = start(version)
        time.sleep(duration * (0.15 + 0.85 * (version - chance.random()) / 10))
        process.kill()
        finished(process)
        after = versions()
        assert after[0] == after[1] >= max(after[2:])
        assert all(new in (old, version) for old, new in zip(before, after, strict=True))
        before = after
    assert finished(start(99))[0] == 0 and versions() == [99] * 4


def test_a_full_disk_changes_nothing(start):
    import resource

    assert finished(start(0))[0] == 0
    status, message = finished(start(1, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10**6, 10**6))))
    assert status == 1 and "File too large" in message and "Traceback" not in message
    assert versions() == [0] * 4


def test_ctrl_c_stops_a_long_query_and_keeps_nothing():
    write(
        "a.sql",
        "CREATE TABLE t AS SELECT 1; COPY t TO 'started'; SELECT sum(hash(range) % 7) FROM range(10000000000000)",
    )
    process = subprocess.Popen([*COMMAND, "run", "a.sql", "--db", "kept.duckdb"], stderr=subprocess.PIPE, text=True)
    try:
        while not Path("started").exists() and process.poll() is None:
            time.sleep(0.02)
        time.sleep(0.2)
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=30)[1] == "interrupted\n" and process.returncode == 130
    finally:
        process.kill()
    with duckdb.connect("kept.duckdb") as connection:
        assert connection.execute("SHOW TABLES").fetchall() == []


def test_a_long_statement_shows_progress_on_a_terminal():
    import pty

    write("slow.sql", "SELECT sum(hash(range) % 7) FROM range(10000000000000)")
    screen, terminal = pty.openpty()
    process = subprocess.Popen([*COMMAND, "run", "slow.sql"], stderr=terminal, env=os.environ | {"TERM": "xterm"})
    os.close(terminal)
    signal.alarm(60)
    try:
        shown = b""
        while b"slow.sql:1" not in shown or b"%" not in shown:
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130
    finally:
        signal.alarm(0)
        process.kill()
        os.close(screen)

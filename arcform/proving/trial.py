"""Run one proof with one changed script, in a process and a temporary folder of its own."""

import multiprocessing
import os
import signal
import sys
import tempfile
from pathlib import Path
from typing import Any, NamedTuple

import duckdb

from arcform.engine.database import Database
from arcform.engine.runner import Runner, as_one
from arcform.files import read_text
from arcform.proving.mutants import Mutant
from arcform.stepfiles.parameter_overrides import ParameterOverrides
from arcform.stepfiles.plan import StepRepository, proof_calls

_ENDINGS = {0: "passed", 3: "invalid"}
_INVALID_SQL = (duckdb.ParserException, duckdb.BinderException, duckdb.CatalogException)


class Trial(NamedTuple):
    proof: Path
    overrides: ParameterOverrides
    mutant: Mutant | None


class Trials:
    def __init__(self) -> None:
        self.stopping = False
        self.processes: Any
        # A fork server listens on a socket in the temporary folder, whose whole path must fit in about 100 bytes.
        if sys.platform == "win32" or len(os.fsencode(tempfile.gettempdir())) > 60:
            self.processes = multiprocessing.get_context("spawn")
        else:
            self.processes = multiprocessing.get_context("forkserver")
            # Whatever the proofs needed when they first ran, so that no trial imports it again.
            self.processes.set_forkserver_preload([name for name in sys.modules if name.startswith("arcform.")])

    def run(self, trial: Trial, seconds: float) -> str:
        """'passed', 'failed' or 'invalid'. Running out of time is failing."""
        if self.stopping:
            return "invalid"
        with tempfile.TemporaryDirectory(prefix="arcform-") as folder:
            process = self.processes.Process(target=_in_own_process, args=(trial, Path.cwd(), Path(folder), seconds))
            process.start()
            process.join(seconds)
            process.kill()
            process.join()
        return _ENDINGS.get(process.exitcode or 0, "failed")


def _in_own_process(trial: Trial, home: Path, folder: Path, seconds: float) -> None:
    if sys.platform != "win32":
        signal.alarm(int(seconds) + 2)  # a query without end must not outlive a parent that was killed
    os.chdir(home)
    repository = StepRepository()
    proof = proof_calls([repository.load(trial.proof)], repository, trial.overrides)
    proof[-1].needs_verdict = False  # a step that only exports has none
    tempfile.tempdir = str(folder)
    database = Database(None, threads=1, memory_limit="2GB")
    changed = {trial.mutant.path: trial.mutant.applied_to(read_text(trial.mutant.path))} if trial.mutant else {}
    try:
        error = as_one(Runner(database, script_texts=changed).run(proof)).error
    except KeyboardInterrupt:  # the parent got it too, and says so
        os._exit(1)
    os._exit(0 if error is None else 3 if isinstance(error.__cause__, _INVALID_SQL) else 1)

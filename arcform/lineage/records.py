"""What --changed compares: all that a step read, and all that it left, when it last passed."""

import hashlib
import os
import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import duckdb

from arcform import __version__
from arcform.errors import short_path
from arcform.files import SHIPPED
from arcform.lineage.catalog import Catalog, list_attached_databases
from arcform.lineage.file_patterns import URL
from arcform.lineage.file_stamps import Stamp, is_unchanged, list_matches, read_stamp
from arcform.lineage.observer import StepObserver
from arcform.redaction import Secrets
from arcform.stepfiles.params import Call

Record = dict[str, Any]
RECORD_VERSION = 2


@dataclass
class StepFiles:
    """The files of a step that is about to commit, beyond those that its statements name."""

    sources: list[Path]  # its scripts and Python files
    inputs: Iterable[Path]  # what a shipped step reads
    outputs: dict[Path, tuple[Path, Stamp]]  # each destination's staged file, and that file's stamp
    started_ns: int


def get_step_key(call: Call, database: Path) -> str:
    return os.path.relpath(call.step.path, database.resolve().parent)


def _describe_environment() -> str:
    return f"arcform {__version__}, DuckDB {duckdb.__version__}, {os.environ.get('TZ')} {time.tzname}"


@cache
def _hash_param(name: str, text: str, is_secret: bool) -> str:
    """A secret's digest is slow to compute, and so to guess."""
    iterations = 100_000 if is_secret else 1
    return hashlib.pbkdf2_hmac("sha256", text.encode(errors="replace"), name.encode(), iterations).hex()[:24]


def _hash_params(top: Call) -> dict[str, str]:
    secrets = [each.value for each in top.secrets()]
    return {
        f"{depth}.{name}": _hash_param(name, repr(given.value), any(each in str(given.value) for each in secrets))
        for depth, call in enumerate(top.chain())
        for name, given in call.given.items()
    }


def build_record(top: Call, observer: StepObserver, catalog: Catalog, files: StepFiles, secrets: Secrets) -> Record:
    """Call just before the step commits. The keys are stored in users' databases."""
    connection = observer.database.connection
    if top.objects or top.is_sandboxed:
        observer.mark_untracked("it last ran as a proof, or on Python's objects")
    if connection.execute("SELECT count(*) FROM duckdb_triggers()").fetchall()[0][0]:
        observer.mark_untracked("the database has triggers", may_write=True)
    if {key.partition(".")[0] for key in [*observer.reads, *observer.written]} & list_attached_databases(connection):
        observer.mark_untracked("it uses an attached database")
    catalog.invalidate(None if observer.has_unknown_writes else observer.written)
    outputs = {str(path): stamp for path, (_, stamp) in files.outputs.items()}
    exported = (path for name in observer.exported for path in list_matches(name) if path.is_file())
    outputs |= {str(path.resolve()): read_stamp(path) for path in exported}
    steps = [each for call in top.chain() for each in (call.step, *call.step.all_parts())]
    for step in steps:
        if not step.path.is_file() or step.path.stat().st_ctime_ns > step.loaded_ns:
            observer.mark_untracked(f"{short_path(step.path)} changed while it ran")
    sources = sorted({*map(str, files.sources), *(str(step.path) for step in steps)})
    named_files = {name for name in observer.files.candidates if not Path(name).is_dir() and list_matches(name)}
    patterns = {*observer.files.arguments, *named_files, *sources, *map(str, files.inputs)}
    stamps = {pattern: _read_stamps(observer, pattern, outputs, files.started_ns) for pattern in sorted(patterns)}
    paths = [*outputs, *(path for each in stamps.values() for path in each)]
    if observer.logs_files:
        _check_opened_files(observer, [*paths, *(staged for staged, _ in files.outputs.values())])
    names = [*patterns, *paths, *observer.reads, *observer.written]
    if secrets.hide(names) != names:
        return {"doubt": "a name that it uses holds a secret", "reads": {}, "left": {}}
    assert observer.database.path is not None
    left = {key: catalog.get_digest(key) for key in observer.written}
    source_hashes = [stamp[3] for source in sources for stamp in stamps[source].values()]
    return {
        "version": RECORD_VERSION,
        "name": top.step.name,
        "is_shipped": top.step.path.parent == SHIPPED / "steps",
        "directory": str(observer.database.path.resolve().parent),
        "surroundings": _describe_environment(),
        "folder": str(Path.cwd()) if observer.exported else None,
        "params": _hash_params(top),
        "source": hashlib.sha256(repr(source_hashes).encode()).hexdigest()[:24],
        "files": stamps,
        "outputs": outputs,
        "reads": observer.reads,
        "left": left,
        "made": [] if top.is_sandboxed else sorted(key for key in observer.made if left[key]),
        "doubt": observer.untracked_reason,
    }


def _read_stamps(observer: StepObserver, pattern: str, outputs: dict[str, Any], started_ns: int) -> dict[str, Stamp]:
    if URL.match(pattern):
        observer.mark_untracked("it reads from a server")
    stamps = {}
    for path in list_matches(pattern):
        if not path.is_file() or path.is_relative_to("/dev"):
            observer.mark_untracked("it reads a stream")
        elif str(path.resolve()) not in outputs:
            stamps[str(path)] = stamp = read_stamp(path)
            if stamp[2] > started_ns:
                observer.mark_untracked(f"{short_path(path)} changed while it ran")
    return stamps


def _check_opened_files(observer: StepObserver, known: list[str | Path]) -> None:
    """Each file that DuckDB opened must match a recorded pattern."""
    database = observer.database
    expected = {Path(path).resolve() for path in [*known, f"{database.path}", f"{database.path}.wal"]}
    for path in sorted(database.log.list_recent_files() - expected):
        is_remote = any(part.endswith(":") for part in path.parts)
        if is_remote or (path.exists() and not path.is_relative_to(database.scratch.resolve())):
            observer.mark_untracked("it opens a file that its SQL does not name")


def find_own_change(top: Call, record: Record | None) -> str | None:
    """What has changed among a step's scripts, params and files."""
    if record is None or record["doubt"]:
        return record["doubt"] if record else "it has not passed on this database"
    if record.get("version") != RECORD_VERSION or record["surroundings"] != _describe_environment():
        return "arcform, DuckDB or the time zone changed"
    if record["folder"] not in (None, str(Path.cwd())):
        return "it writes files from another working directory"
    for pattern, stamps in record["files"].items():
        found = {str(path) for path in list_matches(pattern) if str(path.resolve()) not in record["outputs"]}
        for path in sorted(found | stamps.keys()):
            if path not in found or path not in stamps or not is_unchanged(Path(path), stamps[path]):
                change = "is gone" if path not in found else "changed" if path in stamps else "is new"
                return f"{short_path(Path(path))} {change}"
    for name, digest in _hash_params(top).items():
        if record["params"].get(name) != digest:
            return f"its param {name.partition('.')[2]} changed"
    for path, stamp in record["outputs"].items():
        if not is_unchanged(Path(path), stamp):
            return f"{short_path(Path(path))} is not as it left it"
    return None

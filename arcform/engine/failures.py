"""--failures: every failing row of each check and verdict, as CSV files that outlive the step's rollback."""

import re
from pathlib import Path

import duckdb

from arcform.engine.outputs import write_table
from arcform.engine.staging import StagedFiles, writing
from arcform.redaction import Secrets


class Failures:
    def __init__(self, folder: Path, scratch: Path, secrets: Secrets) -> None:
        self.folder, self.scratch, self.secrets = folder.absolute(), scratch, secrets
        self.written: set[Path] = set()

    def clear(self, step: str) -> None:
        """What an earlier run wrote for this step no longer holds."""
        ours = re.compile(rf"{re.escape(_plain(step))}\.(check\d+|verdict)\.[\w.-]+\.csv")
        for path in self.folder.glob("*.csv"):
            if ours.fullmatch(path.name) and path not in self.written:
                with writing(path):
                    path.unlink()

    def write(self, connection: duckdb.DuckDBPyConnection, step: str, name: str, query: str) -> Path:
        path, files = self.folder / f"{_plain(step)}.{_plain(name)}.csv", StagedFiles(self.scratch)
        while path in self.written:  # two steps may have one name
            path = path.with_suffix(".2.csv")
        try:
            write_table(connection, f"(FROM ({query}))", staged := files.stage(path), exact=False)
            if self.secrets:
                raw = staged.rename(staged.with_suffix(".raw"))
                with (
                    raw.open(encoding="utf-8", newline="") as rows,
                    staged.open("w", encoding="utf-8", newline="") as kept,
                ):
                    kept.writelines(map(self.secrets.hide, rows))
            files.prepare()
            files.publish()
        finally:
            files.discard()
        self.written.add(path)
        return path


def _plain(name: str) -> str:
    return re.sub(r"[^\w.-]+", "_", name).lstrip(".")[:80]

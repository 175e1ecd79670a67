"""The files that a run reads, so that no output replaces one and none changes under it."""

import glob
import os
import re
from collections.abc import Iterable
from pathlib import Path

from arcform.errors import OverwriteError, StepError, short_path
from arcform.parsing import tokens


class Inputs:
    def __init__(self) -> None:
        self.paths: set[Path] = set()
        self.scripts: set[str] = set()
        self.watched: dict[Path, tuple[int, ...] | None] = {}

    def watch(self, paths: Iterable[Path]) -> None:
        """These files are read more than once, so they must stay as they are now."""
        self.watched |= {path.absolute(): _stamp(path) for path in paths}

    def changed(self) -> StepError | None:
        for path, stamp in self.watched.items():
            if _stamp(path) != stamp:
                advice = "Run again, on a file that stays put."
                return StepError(f"{short_path(path)} changed while it was in use. {advice}")
        return None

    def named(self) -> set[Path]:
        """With every quoted name that has a dot, since a view may name a file that nothing has opened yet."""
        quoted = (
            Path(text[1:-1].replace(text[0] * 2, text[0]))
            for script in self.scripts
            for _, text, _ in tokens(script)
            if text[:1] in ("'", '"') and re.search(r"\.\w+\W$", text) and "\n" not in text
        )
        return {
            Path(match)
            for path in (*self.paths, *quoted)
            for match in [str(path), *glob.glob(str(path), recursive=True)]  # noqa: PTH207
        }


def refuse_overwriting(destinations: Iterable[Path], sources: Iterable[Path]) -> None:
    existing = {_identity(path): path for path in destinations if path.exists()}
    for source in sources if existing else ():
        if os.path.isfile(source) and (destination := existing.get(_identity(source))):  # noqa: PTH113
            raise OverwriteError(f"{short_path(destination)} is an input of this run. Give the output another name.")


def _identity(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino


def _stamp(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns

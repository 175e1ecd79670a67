"""A proof's own view of the files: what it writes lands in a mirror, where only it can see that.

The mirror holds the folders that lead to each written file, and links to everything else. Once something is
written, the proof works from the mirror's copy of the working folder, so relative paths and globs need no rewriting.
"""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import duckdb

from arcform.engine.file_statements import FileUse
from arcform.engine.scripts import Statement
from arcform.errors import MIRROR, StepError, real_path, short_path
from arcform.parsing import tokens
from arcform.quoting import literal


class Sandbox:
    def __init__(self, scratch: Path, left_by_runs: Iterable[Path] = ()) -> None:
        self.root = scratch.resolve() / MIRROR
        self.home = Path.cwd()
        self.left_by_runs = {path.resolve() for path in left_by_runs}  # the project's outputs
        self.written: set[Path] = set()
        self.read_before: set[Path] = set()  # real files that were read, and only then written over
        self.folders: set[Path] = set()

    def place(self, destination: Path, opened: Iterable[Path]) -> Path:
        """Where to write instead. From now on the proof finds this under the destination's name."""
        destination = real_path(destination.resolve())
        if destination not in self.written:
            self.written.add(destination)
            self.read_before |= {destination} & set(opened) - self.left_by_runs
            for folder in (self.home, destination.parent):
                self._copy_folders_to(folder)
            if (link := self._mirrored(destination)).is_symlink():
                link.unlink()
            os.chdir(self._mirrored(self.home))
        return self._mirrored(destination)

    def _mirrored(self, path: Path) -> Path:
        return self.root / path.relative_to(path.anchor)

    def _copy_folders_to(self, deepest: Path) -> None:
        for folder in [*reversed(deepest.parents), deepest]:
            copy = self._mirrored(folder)
            if folder in self.written:
                return
            if folder in self.folders or not folder.is_dir():
                continue
            self.folders.add(folder)
            if copy.is_symlink():
                copy.unlink()
            copy.mkdir(parents=True, exist_ok=True)
            with suppress(PermissionError):  # a folder may be passed through, and not listed
                for entry in os.scandir(folder):
                    real = Path(entry.path)
                    (copy / entry.name).symlink_to(self._mirrored(real.resolve()) if entry.is_symlink() else real)

    def redirected(self, value: Any) -> Any:
        """An absolute path, a glob or a folder, as the mirror has it if it leads to something written."""
        if not (self.written and isinstance(value, str) and os.path.isabs(value) and "\0" not in value):  # noqa: PTH117
            return value
        path = Path(os.path.realpath(value))
        fixed = next(part for part in [path, *path.parents] if not set("*?[") & set(str(part)) or part in self.folders)
        leads_there = any(each.is_relative_to(fixed) or fixed.is_relative_to(each) for each in self.written)
        if not leads_there or len(fixed.parts) < 2:
            return value
        return str(self._mirrored(path)) + (os.sep if value.endswith(os.sep) else "")

    def rewritten(self, statement: Statement, use: FileUse | None, opened: Iterable[Path]) -> str:
        """The statement, with its target and the absolute paths in it led to the mirror."""
        changes = {}
        if use and not (use.is_nowhere or use.is_read_only):
            changes[use.start] = (use.end, literal(self._target(statement, use, opened)))
        for start, text, kind in tokens(statement.text) if self.written else []:
            is_apart = not changes or not use or not use.start <= start < use.end
            if kind == duckdb.token_type.string_const and text.startswith("'") and is_apart:
                value = text[1:-1].replace("''", "'")
                if (led := self.redirected(value)) != value:
                    changes[start] = (start + len(text.encode()), literal(led))
        source = statement.text.encode()
        for start, (end, new) in sorted(changes.items(), reverse=True):
            source = source[:start] + new.encode() + source[end:]
        return source.decode()

    def _target(self, statement: Statement, use: FileUse, opened: Iterable[Path]) -> Path:
        if use.path is None:
            advice = "Attach it with (READ_ONLY)" if use.attaches else "Make the target a param"
            message = f"a proof changes nothing real, and this is no file that it could copy. {advice}"
            raise StepError(f"{message}, or give the step's `proof` a local file.", statement.place())
        real = real_path(use.path.resolve())
        is_new = real not in self.written
        copy = self.place(real, opened)
        for suffix in ("", ".wal") if use.attaches and is_new else ():
            original, own = Path(f"{real}{suffix}"), Path(f"{copy}{suffix}")
            own.unlink(missing_ok=True)
            if original.is_file():
                shutil.copyfile(original, own)
        return copy

    def stale_read(self, opened: Iterable[Path]) -> StepError | None:
        if not (stale := (self.left_by_runs | self.written) & set(opened) - self.read_before):
            return None
        path = min(stale)
        advice = "Name it by a relative path." if path in self.written else "List the step that makes it in `needs`."
        return StepError(f"this proof read {short_path(path)} as a real run left it. {advice}")

    def lift(self) -> None:
        if self.written:
            os.chdir(self.home)

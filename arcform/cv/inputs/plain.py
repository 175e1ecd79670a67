"""Turn a file's bytes into text: unpacked, decoded, and with one kind of line end."""

import io
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any
lazy import zipfile

lazy from xopen import xopen

from arcform.engine.session import Session
from arcform.engine.staging import writing
from arcform.errors import ArcformError, UsageError
from arcform.quoting import exact_path

PACKED = (".gz", ".zst", ".zip", ".bz2", ".xz")
_CHUNK_CHARACTERS = 1 << 18


@dataclass
class PlainText:
    path: Path
    name: str
    encoding: str | None

    @contextmanager
    def open(self) -> Iterator[io.TextIOWrapper]:
        try:
            with ExitStack() as stack:
                packed: Any = self._only_member(stack) if self.path.suffix.lower() == ".zip" else self.path
                yield stack.enter_context(xopen(packed, "rt", threads=0, encoding=self.encoding or "utf-8-sig"))
        except UnicodeDecodeError as error:
            near = error.object[max(0, error.start - 20) : error.start + 20].decode("ascii", "backslashreplace")
            raise UsageError(
                f"{self.name} is not {self.encoding or 'UTF-8'} text, near {near!r}. "
                "Name its encoding, as in --encoding cp1252 or --encoding utf-16."
            ) from error
        except ArcformError:
            raise
        except (PermissionError, UnicodeError, LookupError) as error:
            raise UsageError(f"cannot read {self.name}: {error}.") from error
        except Exception as error:  # each decompressor has errors of its own
            reason = str(error).rstrip(".")
            raise UsageError(f"{self.name} is cut short or damaged: {reason}. Fetch or save it again.") from error

    def _only_member(self, stack: ExitStack) -> IO[bytes]:
        archive = stack.enter_context(zipfile.ZipFile(self.path))
        members = [each for each in archive.namelist() if not each.endswith("/") and not each.startswith("__MACOSX")]
        if len(members) != 1:
            raise UsageError(f"{self.name} holds {len(members)} files. Unpack it, and name the one to read.")
        return archive.open(members[0])

    def copy(self, step: Session, rewrite: Callable[[str], str] | None = None) -> Path:
        """A copy for DuckDB, which checks no archive's end, and reads mixed line ends only by dropping cells."""
        copy = Path(tempfile.mkdtemp(dir=step.database.scratch)) / "plain"
        with self.open() as text, copy.open("w", encoding="utf-8", newline="") as file:
            while lines := text.read(_CHUNK_CHARACTERS) + (text.readline() if rewrite else ""):
                with writing(copy):
                    file.write(rewrite(lines) if rewrite else lines)
            is_mixed = isinstance(text.newlines, tuple)
        if rewrite or is_mixed or self.encoding or self.path.suffix.lower() in PACKED[1:]:
            step.listener.require_python(f"{self.name} has to be unpacked, decoded or tidied first")
        step.listener.copy_file(exact_path(self.path), exact_path(copy))

        def name_the_original(error: ArcformError) -> None:
            error.message = error.message.replace(str(copy), self.name)

        step.error_notes.append(name_the_original)
        return copy

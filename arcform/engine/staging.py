"""Files that appear whole or not at all, and leave nothing beside them if the process is killed.

A file is written in the scratch folder. `prepare` moves its bytes to the destination's disk, which is
where a full disk or a missing permission shows. `publish` then only renames.
"""

import os
import shutil
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from arcform.errors import StepError, UsageError, short_path


@dataclass
class _File:
    written: Path
    destination: Path
    unnamed: int | None = None  # a descriptor for a copy that has no name yet

    @property
    def hidden(self) -> Path:
        return self.destination.with_name(f".{self.destination.name[:200]}.{os.getpid()}.new")


class StagedFiles:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.files: dict[Path, _File] = {}
        self.removed: list[Path] = []  # what an earlier run wrote, and goes when the others appear

    def stage(self, destination: Path) -> Path:
        """Where to write what will become `destination`."""
        destination = destination.resolve()
        if destination in self.files:
            raise UsageError(f"two outputs are both named {short_path(destination)}. Rename one.")
        if destination.exists() and not destination.is_file():
            raise UsageError(f"cannot write {short_path(destination)}: it is not a file. Name a file.")
        written = Path(tempfile.mkdtemp(dir=self.scratch)) / destination.name
        self.files[destination] = _File(written, destination)
        return written

    def prepare(self) -> None:
        for file in self.files.values():
            with writing(file.destination):
                folder = next(parent for parent in file.destination.parents if parent.exists())
                if not folder.is_dir() or not os.access(folder, os.W_OK):
                    raise OSError(0, f"{short_path(folder)} is not a folder that you may write to")
                if file.destination.exists():
                    shutil.copymode(file.destination, file.written)
                if not _can_rename(file.written, folder):
                    _copy_to_disk_of(folder, file)
                else:
                    _take_group(file, folder)
                    with file.written.open("rb+") as stream:
                        os.fsync(stream.fileno())

    def publish(self, replace: bool = True) -> None:
        for file in self.files.values():
            with writing(file.destination):
                file.destination.parent.mkdir(parents=True, exist_ok=True)
                if file.unnamed is not None:
                    # Naming a source folder makes Python call linkat, which can follow /proc's link.
                    os.link(f"/proc/self/fd/{file.unnamed}", file.hidden, src_dir_fd=file.unnamed)
                    file.written = file.hidden
                if replace or not file.destination.exists():
                    file.written.replace(file.destination)
        for path in self.removed:
            with writing(path):
                path.unlink(missing_ok=True)
        self.discard()

    def discard(self) -> None:
        for file in self.files.values():
            if file.unnamed is not None:
                os.close(file.unnamed)
            with suppress(OSError):
                file.written.unlink()
        self.files.clear()
        self.removed.clear()


def write_whole(destination: Path, text: str) -> None:
    with tempfile.TemporaryDirectory(prefix="arcform-") as scratch, writing(destination):
        files = StagedFiles(Path(scratch))
        try:
            files.stage(destination).write_text(text, encoding="utf-8")
            files.prepare()
            files.publish()
        finally:
            files.discard()


def _take_group(file: _File, folder: Path) -> None:
    """A renamed file keeps its group, where one made in place would have the old file's or a setgid folder's."""
    model = (file.destination if file.destination.exists() else folder).stat()
    if hasattr(os, "chown") and (file.destination.exists() or model.st_mode & stat.S_ISGID):
        with suppress(PermissionError):
            os.chown(file.written, -1, model.st_gid)


def _can_rename(written: Path, folder: Path) -> bool:
    """Two mounts of one disk share a device number, yet nothing can be renamed between them."""
    try:
        written.with_name(f"{written.name[:200]}.absent").rename(folder / ".absent")
    except FileNotFoundError:  # the mounts are compared before the file is looked for
        return written.stat().st_dev == folder.stat().st_dev
    except OSError:
        pass
    return False


def _copy_to_disk_of(folder: Path, file: _File) -> None:
    source = file.written
    try:
        descriptor = file.unnamed = os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o600)
    except AttributeError, OSError:  # only Linux has files without a name
        file.written = folder / file.hidden.name
        descriptor = os.open(file.written, os.O_CREAT | os.O_EXCL | os.O_WRONLY | getattr(os, "O_BINARY", 0))
    with source.open("rb") as reader, os.fdopen(descriptor, "wb", closefd=file.unnamed is None) as writer:
        shutil.copyfileobj(reader, writer)
        writer.flush()
        os.fsync(descriptor)
    os.chmod(file.written if file.unnamed is None else descriptor, source.stat().st_mode)  # noqa: PTH101
    source.unlink()


@contextmanager
def writing(destination: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StepError(f"cannot write {short_path(destination)}: {error.strerror}.") from error

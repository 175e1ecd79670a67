"""Reading users' text files, and finding the ones that arcform ships."""

from pathlib import Path

from arcform.errors import SourceLocation, UsageError, short_path

_PACKAGE = Path(__file__).parent
# A wheel holds steps/ and sql/ inside the package; a checkout holds them beside it.
SHIPPED = _PACKAGE if (_PACKAGE / "steps").is_dir() else _PACKAGE.parent


def is_copy_of_shipped_step(path: Path) -> bool:
    """A checkout's step is not the installed one, unless the install is editable."""
    shipped = SHIPPED / "steps" / path.name
    return shipped.is_file() and path.is_file() and shipped.read_bytes() == path.read_bytes()


def read_text(path: Path, asked_at: SourceLocation | None = None) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UsageError("this file is not UTF-8 text. Save it as UTF-8.", SourceLocation(path, line)) from error
    except OSError as error:
        raise UsageError(f"cannot read {short_path(path)}: {error.strerror}.", asked_at) from error

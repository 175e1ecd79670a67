"""The errors that arcform reports without a traceback."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
lazy import difflib

MIRROR = "arcform-mirror"  # the folder in which a proof sees the files


class SourceLocation(NamedTuple):
    """Where in a user's file something went wrong."""

    path: Path
    line: int
    excerpt: str = ""

    def __str__(self) -> str:
        return f"{short_path(self.path)}:{self.line}"


class ArcformError(Exception):
    """A fault whose message names the cause and the way out."""

    exit_status = 1

    def __init__(self, message: str, place: SourceLocation | None = None) -> None:
        super().__init__(message, place)
        self.message = message
        self.place = place

    def __str__(self) -> str:
        if self.place is None:
            return self.message
        excerpt = f"\n  {self.place.line} | {self.place.excerpt}" if self.place.excerpt else ""
        return f"{self.place}: {self.message}{excerpt}"


class UsageError(ArcformError):
    """The run could not start: a bad option, a bad step file or a missing file."""

    exit_status = 2


class OverwriteError(UsageError):
    """An output would replace an input, another output, or a file that is not ours."""


class StepError(ArcformError):
    """A step started and did not pass."""


class SqlError(StepError):
    """DuckDB refused a statement."""


class VerdictError(StepError):
    """A verdict or an `expect` condition did not hold."""


@contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    """Around the imports of an optional feature."""
    try:
        yield
    except ImportError as error:
        install = f"pip install '.[{extra}]' in arcform's checkout"
        raise UsageError(f"{purpose} needs the {extra} extra, and {error.name} is missing. Run {install}.") from error


def real_path(path: Path) -> Path:
    """The path that one in a proof's mirror stands for."""
    return Path(path.anchor, *path.parts[path.parts.index(MIRROR) + 1 :]) if MIRROR in path.parts else path


def short_path(path: Path) -> str:
    """The path as a user would type it from the working folder."""
    try:
        return real_path(path.resolve()).relative_to(real_path(Path.cwd())).as_posix()
    except ValueError:
        return str(real_path(path))


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest valid choice, or lists the choices."""
    by_folded = {choice.casefold(): choice for choice in choices}
    if nearest := difflib.get_close_matches(word.casefold(), by_folded, n=1):
        return f"Did you mean '{by_folded[nearest[0]]}'?"
    if not by_folded:
        return "None is accepted here."
    names = list(by_folded.values())
    more = f" and {len(names) - 25} more" if len(names) > 25 else ""
    return f"Choose from: {', '.join(names[:25])}{more}."


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"

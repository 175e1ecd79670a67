"""Keep the values of secret params out of everything that a run tells."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
lazy import html
lazy import json
lazy from urllib.parse import quote

from arcform.errors import ArcformError, SourceLocation

HIDDEN = "***"
_PIECE = 10  # any stretch this long counts, since a message may cut a value short


@dataclass(frozen=True)
class Secret:
    value: str
    variable: str  # of the environment, from which an emitted script reads it


class Secrets:
    def __init__(self, secrets: Iterable[Secret] = ()) -> None:
        self.known = sorted({each for each in secrets if each.value.strip()}, key=lambda each: -len(each.value))
        pieces = {
            form[at : at + _PIECE]
            for secret in self.known
            for form in _forms(secret.value)
            for at in range(max(len(form) - _PIECE, 0) + 1)
        }
        either = "|".join(re.escape(piece).replace(r"\ ", r"\s+") for piece in sorted(pieces, key=len, reverse=True))
        self._pattern = re.compile(f"(?=({either}))", re.IGNORECASE) if pieces else None

    def __bool__(self) -> bool:
        return bool(self.known)

    def hide(self, value: Any) -> Any:
        """In text, or in what holds text. A number that spells a secret becomes text."""
        if self._pattern is None or value is None or isinstance(value, bool):
            return value
        if isinstance(value, dict):
            return {self.hide(key): self.hide(each) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return (list if isinstance(value, list) else tuple)(map(self.hide, value))
        parts: list[str] = []
        text, end = str(value), 0
        for found in self._pattern.finditer(text):
            if found.start() > end or not parts:
                parts += [text[end : found.start()], HIDDEN]
            end = max(end, found.end(1))
        hidden = "".join([*parts, text[end:]])
        return value if not parts else Path(hidden) if isinstance(value, Path) else hidden

    def hide_in(self, error: BaseException | None) -> None:
        """Also in its causes, which a traceback shows."""
        seen = set()
        while self and error is not None and id(error) not in seen:
            seen.add(id(error))
            error.args = self.hide(error.args)
            if isinstance(error, OSError):
                error.filename, error.strerror = self.hide((error.filename, error.strerror))
            if isinstance(error, ArcformError):
                error.message = self.hide(error.message)
                error.place = error.place and SourceLocation(
                    self.hide(error.place.path), error.place.line, self.hide(error.place.excerpt)
                )
            error = error.__cause__ or error.__context__


def _forms(value: str) -> set[str]:
    """As SQL, JSON, Python, a URL, a web page and a CSV would write it."""
    escaped = (value.replace("'", "''"), value.replace('"', '""'), json.dumps(value)[1:-1], repr(value)[1:-1])
    return {value.strip(), *escaped, repr(value.encode())[2:-1], quote(value, safe=""), html.escape(value)}

"""The statements that write or open a file by name: COPY ... TO, EXPORT DATABASE and ATTACH."""

import re
from dataclasses import dataclass
from pathlib import Path

import duckdb

from arcform.engine.scripts import Statement
from arcform.parsing import tokens

_NOT_LOCAL = re.compile(r"\w\w+:")  # s3://, postgres:, md:


@dataclass
class FileUse:
    attaches: bool
    target: str
    start: int  # where the target's text lies in the statement, in UTF-8 bytes
    end: int
    rest: str  # the words that follow it

    @property
    def path(self) -> Path | None:
        """None for what is not a file of this machine."""
        is_service = _NOT_LOCAL.match(self.target) or re.search(r"\btype '?(?!duckdb|sqlite)\w", self.rest)
        return None if is_service or self.is_nowhere else Path(self.target).expanduser()

    @property
    def is_nowhere(self) -> bool:
        return self.target in ("", "/dev/null", "/dev/stdout", "/dev/stderr") or self.target.startswith(":memory:")

    @property
    def is_read_only(self) -> bool:
        return self.attaches and bool(re.search(r"\bread_?only (true |1 )?[,)]", self.rest))

    @property
    def alias(self) -> str:
        named = re.match(r'as ("(?:[^"]|"")*"|\S+)', self.rest)
        return named[1].strip('"').replace('""', '"') if named else Path(self.target).stem.lower()


def file_use(connection: duckdb.DuckDBPyConnection, statement: Statement) -> FileUse | None:
    if statement.parsed.type.name not in ("COPY", "EXPORT", "ATTACH", "EXPLAIN", "PREPARE"):
        return None
    found = [(at, text) for at, text, kind in tokens(statement.text) if kind != duckdb.token_type.comment]
    # What is in brackets counts as one word.
    spans: list[tuple[int, int]] = []
    depth, previous = 0, ""
    for at, text in found:
        end = at + len(text.encode())
        if depth or previous in ("$", ".") or text == ".":
            spans[-1] = (spans[-1][0], end)
        else:
            spans.append((at, end))
        depth, previous = depth + (text == "(") - (text == ")"), text
    source = statement.text.encode()
    words = [source[start:end].decode() for start, end in spans]
    outline = " ".join(word.lower() if word.isalpha() else "x" for word in words) + " "
    before = re.match(
        r"attach (or replace |if not exists )?(database )?|export database (\S+ to )?"
        r"|(explain .*?|prepare .*?)?copy (?!from )(\S+ ){1,2}to ",
        outline,
    )
    if not before:
        return None
    place = before[0].count(" ")
    (start, end), word = spans[place], words[place]
    is_bare = re.fullmatch(r'[\w.]+|".*"', word)
    target = word.strip('"') if is_bare else connection.execute(f"SELECT ({word})::VARCHAR").fetchall()[0][0]
    rest = " ".join(text.lower() for at, text in found if at >= end)
    return FileUse(outline.startswith("attach"), target or "", start, end, rest)

"""SQL text that remembers where it came from, so that an error can point at its line."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

import duckdb

from arcform.errors import ArcformError, SourceLocation, SqlError, StepError
from arcform.parsing import parse_error, tokens

# A script raises an error that starts with this to turn down its input; the user needs no line of SQL.
REFUSAL = "Refused: "

_LEADING_COMMENTS = re.compile(rb"(?:\s|--[^\n]*|/\*.*?\*/)*", re.DOTALL)
_CREATION = re.compile(
    r"create (or replace )?(local )?(?P<temporary>temp |temporary )?(?P<kind>\w+) (if not exists )?"
    r'(?P<in_temp>temp \. )?(\w+ \. )*"?(?P<name>\w*)'
)
# These two spare most statements the tokenizer.
_PLAIN_START = re.compile(
    r"(?:\s|--[^\n]*\n)*+(SET VARIABLE|CREATE (?:OR REPLACE )?(MACRO|TABLE|VIEW)) ([a-z_0-9]+)( [=A(]|\()"
)
_MAY_CHANGE = re.compile("temp|macro|function|type", re.IGNORECASE)
_CAUSED_BY_TRANSACTION = re.compile(
    "within a transaction|single transaction can only|Cannot CHECKPOINT|with outstanding updates"
    "|still referenced by a foreign key|another transaction has"
)
_OWN_TRANSACTIONS = "A step is one transaction on one database; `transaction: false` lifts that."


@dataclass(frozen=True)
class Script:
    text: str
    path: Path | None = None
    # Set for SQL that is written inside a step file, whose lines are not the script's.
    written_at: SourceLocation | None = None

    def place(self, offset: int) -> SourceLocation | None:
        """The line that holds a UTF-8 byte offset."""
        if self.path is None:
            return self.written_at
        line = self.text.encode().count(b"\n", 0, offset)
        return SourceLocation(self.path, line + 1, self.text.split("\n")[line].strip()[:200])


class Change(NamedTuple):
    """Something that a statement sets or defines, which can alter what other SQL means."""

    kind: Literal["variable", "setting", "macro", "temporary"]
    name: str = ""


@dataclass(frozen=True)
class Statement:
    script: Script
    parsed: duckdb.Statement
    offset: int

    @property
    def text(self) -> str:
        return self.parsed.query

    def place(self) -> SourceLocation | None:
        comments = _LEADING_COMMENTS.match(self.text.encode())
        return self.script.place(self.offset + (comments.end() if comments else 0))

    @cached_property
    def words(self) -> str:
        """Its tokens in lower case, without comments, and with one space between them."""
        return " ".join(text for _, text, kind in tokens(self.text) if kind != duckdb.token_type.comment).lower()

    @property
    def query(self) -> str:
        """Its text without the semicolon, to put inside another query."""
        ends = [start for start, text, kind in tokens(self.text) if text == ";" and kind == duckdb.token_type.operator]
        return self.text.encode()[: ends[0]].decode() if ends else self.text

    def creates(self) -> str:
        """The name of the lasting table or view that this makes in the usual schema, if it does."""
        pattern = r'create (or replace )?(table|view) (if not exists )?(main \. )?"?(\w+)"? (?!\.)'
        return made[5] if (made := re.match(pattern, self.words)) else ""

    @cached_property
    def change(self) -> Change | None:
        kind = self.parsed.type.name
        if plain := _PLAIN_START.match(self.text):
            return None if plain[2] in ("TABLE", "VIEW") else Change("macro" if plain[2] else "variable", plain[3])
        if kind in ("SET", "PRAGMA", "CALL"):
            variable = re.match(r'(?:re)?set variable "?(\w+)', self.words)
            return Change("variable", variable[1]) if variable else Change("setting")
        if kind == "CREATE" and _MAY_CHANGE.search(self.text) and (made := _CREATION.match(self.words)):
            if made["kind"] in ("macro", "function", "type"):
                return Change("macro", made["name"])
            return Change("temporary", made["name"]) if made["temporary"] or made["in_temp"] else None
        return None

    def failure(self, error: duckdb.Error) -> ArcformError:
        message, details = explain(error)
        if message.startswith(REFUSAL):
            return StepError(message.removeprefix(REFUSAL))
        start, length = json.loads(details.get("location", "[-1, 0]"))
        blamed = self.script.text.encode()[start : start + length].decode(errors="replace")
        # A position from inside a view or macro belongs to the script that made it.
        ours = self.offset <= start < self.offset + len(self.text.encode())
        if ours and details.get("name", "").lower() in blamed.lower():
            return SqlError(message, self.script.place(start))
        if missing := re.match(r"Values were not provided for the following parameters: (\w+)", message):
            found = max(self.text.encode().find(f"${missing[1]}".encode()), 0)
            message = f"${missing[1]} has no value. Declare it under `params`, or check its spelling."
            return SqlError(message, self.script.place(self.offset + found))
        return SqlError(message, self.place())


def split(connection: duckdb.DuckDBPyConnection, script: Script) -> list[Statement]:
    try:
        parsed = connection.extract_statements(script.text)
    except duckdb.Error as error:
        message, details = explain(error)
        place = script.place(int(details.get("position", 0)))
        if place and (command := re.match(r"\.[a-z]+", place.excerpt)):
            message = f"{command[0]} is a command of DuckDB's shell, and a script holds only SQL. Remove the line."
        raise SqlError(message, place) from error
    source, statements, end = script.text.encode(), [], 0
    for each in parsed:
        text = each.query.encode()
        start = source.find(text, end)
        statements.append(Statement(script, each, start if start >= 0 else end))
        end = start + len(text) if start >= 0 else end
    return statements


def explain(error: duckdb.Error) -> tuple[str, dict[str, str]]:
    """`parse_error`, with the way out where the step's transaction is the cause."""
    message, details = parse_error(error)
    if _CAUSED_BY_TRANSACTION.search(message):
        message = f"{message.rstrip('.')}. {_OWN_TRANSACTIONS}"
    return message, details


@contextmanager
def translate_errors(location: SourceLocation | None = None) -> Iterator[None]:
    """Turn DuckDB's errors into ours, for SQL that stands in no script."""
    try:
        yield
    except duckdb.Error as error:
        message = explain(error)[0]
        if message.startswith(REFUSAL):
            raise StepError(message.removeprefix(REFUSAL)) from error
        raise SqlError(message, location) from error

"""The only places where Python puts a user's text into SQL."""

import datetime
from pathlib import Path


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def table_name(name: str) -> str:
    """A table as a step file names it: `result`, or `staging.orders`."""
    return ".".join(identifier(part) for part in name.split("."))


def literal(value: object) -> str:
    """A constant with the type that the value would have as a bound parameter."""
    match value:
        case None:
            return "NULL"
        case bool() | int():
            return str(value).lower()
        case float():
            return f"'{value!r}'::DOUBLE"
        case datetime.date():
            return f"DATE '{value.isoformat()}'"
        case list() | tuple():
            return "[" + ", ".join(map(literal, value)) + "]"
        case dict():
            return "{" + ", ".join(f"{literal(str(k))}: {literal(v)}" for k, v in value.items()) + "}"
        case _:
            return "'" + str(value).replace("'", "''") + "'"


def exact_path(path: Path) -> str:
    """The pattern with which DuckDB, which treats every path as a glob, reads this one file."""
    return "".join(f"[{letter}]" if letter in "[*?" else letter for letter in str(path.absolute()))

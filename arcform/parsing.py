"""DuckDB's own tokenizer and parser, on a connection that knows nothing of any run."""

import json
import threading
from functools import cache
from typing import Any

import duckdb


def tokens(text: str) -> list[tuple[int, str, duckdb.token_type]]:
    """Each token's byte offset, text and kind."""
    source = text.encode()
    found = duckdb.tokenize(text)
    ends = [start for start, _ in found[1:]] + [len(source)]
    return [(start, source[start:end].decode().rstrip(), kind) for (start, kind), end in zip(found, ends, strict=False)]


def closed_connection() -> duckdb.DuckDBPyConnection:
    closed = ("enable_external_access", "autoinstall_known_extensions", "autoload_known_extensions")
    return duckdb.connect(config={"threads": 1} | dict.fromkeys(closed, False))


_connection = cache(closed_connection)


def start_ahead() -> None:
    """On another core."""
    if not _connection.cache_info().currsize:
        threading.Thread(target=_connection).start()


def ask(query: str, *values: Any) -> list[Any]:
    with _connection().cursor() as cursor:
        return cursor.execute(query, values).fetchall()


def tree(query: str) -> dict[str, Any]:
    """A SELECT as DuckDB parses it. For anything else, `error` is true."""
    parsed: dict[str, Any] = json.loads(ask("SELECT json_serialize_sql(?)", query)[0][0])
    return parsed


def parse_error(error: duckdb.Error) -> tuple[str, dict[str, str]]:
    """DuckDB's message in plain text, and the fields of its JSON form."""
    text = str(error)
    try:
        details, _ = json.JSONDecoder().raw_decode(text, text.index('{"exception_type"'))
    except ValueError:
        return text, {}
    return details["exception_message"], details

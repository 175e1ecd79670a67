"""The SQL of --derive. It is saved in a model that loads without --trust, so it may only compute from its own row.

DuckDB's parser reads it, on a connection that knows nothing of the run.
"""

import json
from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from typing import Any

import duckdb

from arcform.engine.scripts import explain
from arcform.errors import UsageError
from arcform.parsing import ask, tree
from arcform.quoting import identifier

Node = dict[str, Any]

_PLAIN = {"BETWEEN", "CASE", "CAST", "COLLATE", "COMPARISON", "CONJUNCTION", "CONSTANT", "OPERATOR", "TYPE"}
_CALLED = {"WINDOW": "a window", "SUBQUERY": "a subquery", "STAR": "a star", "PARAMETER": "a parameter"}
_TEXT_TYPES = ("VARCHAR", "TEXT", "STRING", "CHAR", "BPCHAR", "NVARCHAR")
# DuckDB calls these consistent, but they depend on the installation or plan other SQL.
_UNSAFE = ("version", "json_serialize_plan")


@cache
def _functions() -> dict[str, tuple[bool, list[Any]]]:
    """Whether each is steady, and its definitions as a macro. Overloads that read the time zone do not count."""
    rows = ask(
        """SELECT function_name, bool_or(function_type = 'scalar' AND stability = 'CONSISTENT')
                  AND NOT bool_or(stability = 'VOLATILE'),
                  coalesce(list((parameters, macro_definition)) FILTER (function_type = 'macro'), [])
           FROM duckdb_functions() GROUP BY ALL"""
    )
    return {name: (bool(is_steady) and name not in _UNSAFE, macros) for name, is_steady, macros in rows}


def _statement(sql: str) -> Node:
    parsed: Node = tree(f"SELECT {sql}")
    if parsed["error"]:
        raise UsageError(f"it is not valid SQL: {parsed['error_message'].splitlines()[0]}")
    return parsed


def _parsed(sql: str) -> Node:
    whole, bare = _statement(sql), _statement("1")
    items = whole["statements"][0]["node"].get("select_list", [])
    bare["statements"][0]["node"]["select_list"] = items
    if len(items) != 1 or items[0]["alias"] or _without_places(whole) != _without_places(bare):
        raise UsageError("it should be one expression, with no AS, FROM or other clause")
    return dict(items[0])


def _without_places(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_places(each) for key, each in value.items() if not key.startswith("query_location")}
    return list(map(_without_places, value)) if isinstance(value, list) else value


def _references(value: Any, bound: frozenset[str] = frozenset()) -> Iterator[Node]:
    """The nodes that name a column. Refuses whatever could read anything else."""
    if isinstance(value, dict) and (kind := value.get("class")):
        if kind == "COLUMN_REF":
            if value["column_names"][0].lower() not in bound:
                yield value
            return
        if kind == "LAMBDA" and value.get("syntax_type") == "LAMBDA_KEYWORD":
            names = {each["column_names"][0].lower() for each in _references(value["lhs"])}
            yield from _references(value["expr"], bound | names)
            return
        if kind == "FUNCTION":
            _check_call(value)
        elif kind not in (*_PLAIN, "LAMBDA"):
            raise UsageError(f"it holds {_CALLED.get(kind, 'more than values')}, and may use only its own row")
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else []:
        yield from _references(each, bound)


def _find_text_operands(value: Any) -> Iterator[Node]:
    """The nodes that are cast to VARCHAR or concatenated."""
    if isinstance(value, dict):
        if value.get("class") == "CAST" and value.get("type_expr", {}).get("type_name", "").upper() in _TEXT_TYPES:
            yield value["child"]
        if value.get("function_name", "").lower() in ("||", "concat", "concat_ws"):
            yield from (argument["expression"] for argument in value["arguments"])
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else []:
        yield from _find_text_operands(each)


def _check_call(node: Node) -> None:
    *home, name = node["qualified_name"]["path"]
    if home not in ([], ["main"]):
        raise UsageError(f"write {name}({'.'.join(home)}), and not {'.'.join(home)}.{name}()")
    if name.lower() not in _functions():
        raise UsageError(f"DuckDB has no function {name}")
    is_steady, macros = _functions()[name.lower()]
    reads_the_clock = name.lower() == "age" and len(node["arguments"]) == 1
    if reads_the_clock or not (all(_is_plain(*macro) for macro in macros) if macros else is_steady):
        raise UsageError(f"{name}() depends on more than its own row, as aggregates, the clock and chance do")


def _is_plain(parameters: list[str], body: str) -> bool:
    try:
        return not list(_references(_parsed(body), frozenset(map(str.lower, parameters))))
    except UsageError:
        return False


class Expression:
    def __init__(self, name: str, sql: str) -> None:
        self.called = f"--derive {name}"
        try:
            self.tree = _parsed(sql)
            self.names = list(dict.fromkeys(node["column_names"][0] for node in _references(self.tree)))
            if '"function_name": "//"' in json.dumps(self.tree):
                raise UsageError("its numbers are DOUBLE, which // does not round. Write floor(a / b)")
            if not self.names:
                raise UsageError("it reads no column")
        except UsageError as error:
            raise UsageError(
                f"{self.called}: {error.message}. Correct it, or make the column in a .sql query."
            ) from None
        except RecursionError:
            raise UsageError(f"{self.called}: it is nested too deeply. Derive its parts first.") from None

    def count_uses(self, name: str) -> tuple[int, int]:
        """How often it refers to the column `name`, and how many of those references it converts to text."""
        references = [node for node in _references(self.tree) if node["column_names"] == [name]]
        converted = set(map(id, _find_text_operands(self.tree)))
        return len(references), sum(id(node) in converted for node in references)

    def over(self, values: list[str]) -> str:
        """Its SQL, with these in the place of its names."""
        own, given = deepcopy(self.tree), dict(zip(self.names, values, strict=True))
        for node in list(_references(own)):
            name, *fields = node["column_names"]
            graft = _parsed(".".join([f"({given[name]})", *map(identifier, fields)])) | {"alias": node["alias"]}
            node.clear()
            node.update(graft)
        whole = _statement("1")
        whole["statements"][0]["node"]["select_list"] = [own]
        return f"({ask('SELECT json_deserialize_sql(?)', json.dumps(whole))[0][0].removeprefix('SELECT ')})"

    def fault_on(self, types: list[str]) -> str | None:
        """Why it cannot take values of these types."""
        columns = ", ".join(f"NULL::{kind} AS v{at}" for at, kind in enumerate(types))
        try:
            ask(f"DESCRIBE SELECT {self.over([f'v{at}' for at in range(len(types))])} FROM (SELECT {columns})")
        except duckdb.Error as error:
            return explain(error)[0].splitlines()[0].partition(" You might need")[0]
        return None

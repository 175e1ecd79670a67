"""What one statement makes, changes and names, as far as its text says. Only DuckDB's plan says what it reads."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import duckdb

from arcform.parsing import tokens, tree

Name = tuple[str, ...]

_MAKES = re.compile(
    r"(?:create (?:or replace )?(?:local )?(?P<temporary>temp |temporary )?(?:recursive )?|drop )"
    r"(?P<kind>table|view|macro|function|type|schema) (?:table )?(?:if (?:not )?exists )?"
)
_CHANGES = re.compile(
    r"\b(?:(?:insert|merge|replace|ignore) into |delete from "
    r"|(?<!do )(?<!on )update (?!set |by )(?=\S+ (?:\S+ ){0,2}set ))"
    r"|^(?:truncate (?:table )?|alter (?:table|view) (?:if exists )?|copy (?=\S+ (?:\( [^)]*\) )?from )"
    r"|create (?:unique )?index .*? on |create table if not exists )"
    r"|(?<= rename to )"
)
_BEFORE_A_TABLE = ("from", "join", "using", "pivot", "unpivot", "describe", "summarize", "table", "copy", "references")
_AFTER_THE_TABLES = ("where", "select", "by", "set", "returning", "when")
_TAKE_FROM = ("extract", "substring", "trim", "overlay")
_STARTS_A_CTE = re.compile(r"as (\(|materialized|not materialized)")
_STARTS_A_QUERY = ("select", "from", "with", "values", "(")


class Item(NamedTuple):
    """A token, or a name with its dots."""

    start: int
    end: int
    word: str  # in lower case, if it is one bare word or a mark; ' for a string; otherwise _
    name: Name  # empty for what cannot be a name


def build_key(name: Name, database: str | None = None) -> str:
    """schema.table, in lower case."""
    parts = [part.lower() for part in name]
    parts = parts[1:] if len(parts) > 1 and parts[0] in (database, "memory") else parts
    return ".".join(["main", *parts] if len(parts) == 1 else parts)


def split_statements(script: str) -> Iterator[str]:
    source, start = script.encode(), 0
    for at, text, kind in tokens(script):
        if kind == duckdb.token_type.operator and text == ";":
            yield source[start:at].decode()
            start = at + 1
    yield source[start:].decode()


def parse_use(statement: str) -> TableUse:
    return _parse_cached(statement.strip().removesuffix(";").strip())


@lru_cache(4096)
def _parse_cached(statement: str) -> TableUse:
    return TableUse(statement)


class TableUse:
    def __init__(self, text: str) -> None:
        self.source, self.items = text.encode(), _items(text)
        self.words = "".join(f"{item.word} " for item in self.items)
        self.mentions = {item.name[-1].lower() for item in self.items if item.name}
        found = _MAKES.match(self.words)
        self.kind = found["kind"].replace("function", "macro") if found else None
        self.is_temporary = bool(found and found["temporary"])
        self.changed = [name for each in _CHANGES.finditer(self.words) if (name := self._after(each))]
        self.made = self._after(found) if found and not self.changed else ()  # or dropped

    def _after(self, found: re.Match[str]) -> Name:
        at = self.words.count(" ", 0, found.end())
        return self.items[at].name if at < len(self.items) else ()

    def text_of(self, first: int, end: int) -> str:
        return self.source[self.items[first].start : self.items[end - 1].end].decode()

    @cached_property
    def names(self) -> set[str]:
        """With their qualifiers, in lower case."""
        return {".".join(item.name).lower() for item in self.items if item.name}

    @cached_property
    def read_names(self) -> set[str]:
        """Its mentions, without the one that names what it makes."""
        items = [item for item in self.items if item.name]
        target = next((item for item in items if item.name is self.made), None)
        return {item.name[-1].lower() for item in items if item is not target}

    @cached_property
    def called(self) -> list[str]:
        pairs = pairwise(self.items)
        calls = (
            item.name[-1] for item, after in pairs if item.name and after.word == "(" and item.name is not self.made
        )
        return list(dict.fromkeys(map(str.lower, calls)))

    @cached_property
    def type_names(self) -> set[str]:
        """The identifiers that stand where a type does: in a cast, or in a column's definition."""
        names, has_columns = set(), bool(re.match(r"create (\w+ )*?table (if not exists )?\S+ \( ", self.words))
        for index, item in enumerate(self.items[2:], start=2):
            first, second = self.items[index - 2 : index]
            is_cast = second.word.endswith("::") or (
                self.words_at(index - 1, 3) == f"as {item.word} )" and bool(self.mentions & {"cast", "try_cast"})
            )
            if item.name and (is_cast or (has_columns and first.word in ("(", ",") and second.name)):
                names.add(item.name[-1].lower())
        return names

    @cached_property
    def file_names(self) -> list[Name]:
        """Its sources, and the constant paths that it passes to functions that read files."""
        calls = (items for name, items, _, _ in self.calls() if name.startswith("read_"))
        return [*self.sources[0], *(items[0].name for items in calls if len(items) == 1 and items[0].word == "'")]

    @property
    def commented(self) -> Name:
        """The table or view whose comment, or whose column's comment, it sets."""
        if not (found := re.match(r"comment on (table|view|column) ", self.words)):
            return ()
        return self._after(found)[: -1 if found[1] == "column" else None]

    @property
    def is_parsed(self) -> bool:
        """Whether `sources` comes from DuckDB's parser."""
        return self._query is not None

    def calls(self) -> Iterator[tuple[str, list[Item], str, str]]:
        """Each function's name, its first argument as items and as text, and the word before the call."""
        for at, (item, following) in enumerate(zip(self.items, self.items[1:], strict=False)):
            if item.name and following.word == "(":
                depth, end = 0, at + 2
                while end < len(self.items) and (depth or self.items[end].word not in (",", ")")):
                    depth += (self.items[end].word in ("(", "[", "{")) - (self.items[end].word in (")", "]", "}"))
                    end += 1
                text = self.text_of(at + 2, end) if end > at + 2 else ""
                yield item.name[-1].lower(), self.items[at + 2 : end], text, self.items[at - 1].word if at else ""

    @cached_property
    def sources(self) -> tuple[list[Name], set[str]]:
        """The tables and files that it reads, and the functions that it reads as tables."""
        functions: set[str] = set()
        if (query := self._query) is not None:
            return list(_tables(query, frozenset(), functions)), functions
        # DuckDB shows the parse of a SELECT only. In the rest, a table is what stands where one can.
        names, in_list, openers = [], [False], [""]
        common_tables: dict[int, Name] = {}  # by depth: one whose body is still open does not hide its own name
        hidden: set[Name] = set()
        for index, item in enumerate(self.items[1:], start=1):
            before = self.items[index - 1].word
            if before == "(":
                in_list, openers = [*in_list, False], [*openers, self.items[index - 2].word]
            elif before == ")" and len(in_list) > 1:
                in_list, openers = in_list[:-1], openers[:-1]
                hidden.update(filter(None, [common_tables.pop(len(in_list), None)]))
            if item.name and before in ("with", ",", "recursive") and _STARTS_A_CTE.match(self.words_at(index + 1, 3)):
                common_tables[len(in_list)] = item.name
                hidden.update([item.name] * ("recursive " in self.words))
                continue
            is_operand = before == "from" and (openers[-1] in _TAKE_FROM or self.items[index - 2].word == "distinct")
            is_start = before in ("from", "using") and not is_operand
            in_list[-1] = is_start or (in_list[-1] and before not in _AFTER_THE_TABLES)
            is_table = (before in _BEFORE_A_TABLE and not is_operand) or (before == "," and in_list[-1])
            if is_table and item.name and item.name not in hidden and item.word not in ("if", "lateral", "select"):
                if self.words_at(index + 1, 1) == "(" and before not in ("table", "copy", "references"):
                    functions.add(item.name[-1].lower())
                elif item.name != self.made or before != "table":
                    names.append(item.name)
        return names, functions

    def words_at(self, first: int, count: int) -> str:
        return " ".join(item.word for item in self.items[first : first + count])

    @cached_property
    def _query(self) -> Any:
        """The parse of the SELECT that the statement is or ends with, if nothing before that can name a table."""
        depth, end = 0, len(self.items) - self.words.endswith("; ")
        first = self.items[0].word if self.items else ""
        for at, item in enumerate(self.items):
            follows_a_head = first in ("create", "insert") and not depth and item.word in _STARTS_A_QUERY
            if (at == 0 or follows_a_head) and not (parsed := tree(self.text_of(at, end)))["error"]:
                return parsed["statements"]
            depth += (item.word == "(") - (item.word == ")")
            if follows_a_head and item.word != "(":
                break
        return None


def _items(text: str) -> list[Item]:
    items: list[Item] = []
    for start, token, kind in tokens(text):
        if kind == duckdb.token_type.comment:
            continue
        end, is_word = start + len(token.encode()), kind in (duckdb.token_type.identifier, duckdb.token_type.keyword)
        is_quoted = token[0] in "\"'"
        name = (token[1:-1].replace(token[0] * 2, token[0]) if is_quoted else token,) if is_word or is_quoted else ()
        if name and len(items) > 1 and items[-1].word == "." and items[-2].name:
            items[-2:] = [Item(items[-2].start, end, "_", items[-2].name + name)]
        elif name and items and items[-1].word.endswith("$"):
            items[-1] = Item(items[-1].start, end, "$_", ())
        else:
            is_plain = kind == duckdb.token_type.operator or (is_word and not is_quoted)
            items.append(
                Item(
                    start,
                    end,
                    token.lower() if is_plain and " " not in token else "'" if token[0] == "'" else "_",
                    name,
                )
            )
    return items


def _tables(node: Any, hidden: frozenset[str], functions: set[str]) -> Iterator[Name]:
    """`hidden` has the names that a WITH gave."""
    if isinstance(node, list):
        for each in node:
            yield from _tables(each, hidden, functions)
    if not isinstance(node, dict):
        return
    if node.get("type") == "BASE_TABLE":
        name = tuple(node["qualified_name"]["path"])
        yield from [name] if len(name) > 1 or name[0].lower() not in hidden else []
    if node.get("type") == "TABLE_FUNCTION":
        functions.add(node["function"].get("function_name", "").lower())
    if node.get("type") == "RECURSIVE_CTE_NODE":
        hidden |= {node["cte_name"].lower()}
    for entry in node.get("cte_map", {}).get("map", []):
        yield from _tables(entry["value"], hidden, functions)
        hidden |= {entry["key"].lower()}
    for key, value in node.items():
        if key != "cte_map" and isinstance(value, dict | list):
            yield from _tables(value, hidden, functions)

"""The definition and the digest of each resource in a database."""

import hashlib
import re
import secrets
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

import duckdb

from arcform.lineage.digests import hash_rows
from arcform.lineage.query_plans import BINDING_ERRORS, tolerate_binding_errors
from arcform.lineage.resources import OpenDatabase, get_bare_name, split_key
from arcform.parsing import parse_error
from arcform.quoting import identifier, literal
from arcform.stepfiles.table_use import parse_use

_RELATIONS = """
    SELECT schema_name, table_name, sql || ' -- ' || index_count, true FROM duckdb_tables() WHERE database_name = {0}
    UNION ALL SELECT schema_name, view_name, sql, false FROM duckdb_views()
              WHERE database_name = {0} AND NOT internal"""
_OTHER_RESOURCES = """
    SELECT 'macro ' || lower(function_name), schema_name, function_type, 'SELECT ' || macro_definition
    FROM duckdb_functions() WHERE database_name = $1 AND NOT internal
    UNION ALL SELECT 'type ' || lower(type_name), schema_name, 'type', concat(labels::VARCHAR) FROM duckdb_types()
              WHERE database_name = $1 AND NOT internal
    UNION ALL SELECT 'schema ' || lower(schema_name), '', 'schema', '' FROM duckdb_schemas() WHERE database_name = $1
    ORDER BY ALL"""
_COMMENTS = """
    SELECT column_name, comment FROM (
        SELECT database_name, schema_name, table_name, column_name, comment FROM duckdb_columns()
        UNION ALL SELECT database_name, schema_name, table_name, '', comment FROM duckdb_tables()
        UNION ALL SELECT database_name, schema_name, view_name, '', comment FROM duckdb_views()
    ) WHERE database_name = $1 AND lower(schema_name || '.' || table_name) = $2 AND comment IS NOT NULL ORDER BY ALL"""
_CACHE_KEY = "version_2"  # digests of another version are not comparable


class Definition(NamedTuple):
    sql: str
    table: str | None = None  # its name in SQL, if it holds rows


class Catalog:
    def __init__(self, database: OpenDatabase, cache: dict[str, Any]) -> None:
        """`cache` is an earlier `export_cache`, if nothing has written to the database since."""
        self.database = database
        cache = cache.get(_CACHE_KEY, {})
        self._digests: dict[str, str] = cache.get("digests", {})
        self._others: dict[str, list[list[str]]] | None = cache.get("others")  # DuckDB is slow to list macros
        self._other_definitions: dict[str, Definition] = {}
        self._relations: dict[str, Definition] | None = None
        self._keys_by_name: dict[str, list[str]] = {}

    def export_cache(self) -> dict[str, Any]:
        return {_CACHE_KEY: {"digests": self._digests, "others": self._others}}

    def find_definition(self, key: str) -> Definition | None:
        kind, name = split_key(key)
        if kind == "relation":
            return self._list_relations().get(key)
        if kind == "comment":
            return Definition(repr(self.database.connection.execute(_COMMENTS, [self.database.name, name]).fetchall()))
        if key not in self._other_definitions and (entries := self._list_others().get(key)):
            texts = (f"{body}\n;{self._probe(schema, name, entry_type)}" for schema, entry_type, body in entries)
            self._other_definitions[key] = Definition("\n;".join(texts))
        return self._other_definitions.get(key)

    def find_named(self, names: Iterable[str]) -> dict[str, Definition]:
        """The tables, views, macros and types that have any of these names, in any schema."""
        self._list_relations()
        keys = (key for name in names for key in (*self._keys_by_name.get(name, ()), f"macro {name}", f"type {name}"))
        return {key: definition for key in keys if (definition := self.find_definition(key))}

    def expand_names(self, names: set[str]) -> set[str]:
        """Add the identifiers in the views and macros that `names` name, recursively."""
        expanded: set[str] = set()
        while names := names - expanded:
            expanded |= names
            definitions = self.find_named(names).values()
            names = {name for each in definitions if not each.table for name in parse_use(each.sql).mentions}
        return expanded

    def get_digest(self, key: str) -> str | None:
        """None if the resource does not exist. A table's digest starts with its row count."""
        if key not in self._digests and (found := self.find_definition(key)):
            row_count, content = hash_rows(self.database.connection, found.table) if found.table else ("", "")
            self._digests[key] = f"{row_count}:{hashlib.sha256(f'{found.sql}{content}'.encode()).hexdigest()[:24]}"
        return self._digests.get(key)

    def invalidate(self, keys: set[str] | None) -> None:
        """These resources may have changed, or with None, any."""
        for key in list(self._digests) if keys is None else keys:
            self._digests.pop(key, None)
            self._digests.pop(f"comment {key}", None)
        if keys is None or keys:
            self._relations = None
        if keys is None or any(split_key(key)[0] in ("macro", "type", "schema") for key in keys):
            self._others, self._other_definitions = None, {}

    def _list_relations(self) -> dict[str, Definition]:
        if self._relations is None:
            self._relations, self._keys_by_name = {}, defaultdict(list)
            rows = self.database.connection.execute(_RELATIONS.format(literal(self.database.name))).fetchall()
            for schema, name, sql, has_rows in rows:
                table = ".".join(map(identifier, [self.database.name, schema, name])) if has_rows else None
                self._relations[key := f"{schema}.{name}".lower()] = Definition(sql, table)
                if not re.match(r"arcform[._]", key):
                    self._keys_by_name[get_bare_name(key)].append(key)
                    if "." in name:
                        self._keys_by_name[name.lower()].append(key)
        return self._relations

    def _list_others(self) -> dict[str, list[list[str]]]:
        if self._others is None:
            self._others = {}
            for key, *entry in self.database.connection.execute(_OTHER_RESOURCES, [self.database.name]).fetchall():
                self._others.setdefault(key, []).append(entry)
        return self._others

    def _probe(self, schema: str, name: str, entry_type: str) -> str:
        """What the catalog's tables omit: a type's fields and scale, and a macro's defaults and parameter types."""
        if entry_type == "schema":
            return ""
        connection, qualified = self.database.connection, ".".join(map(identifier, [self.database.name, schema, name]))
        if entry_type == "type":
            return str(connection.execute(f"SELECT typeof(NULL::{qualified})").fetchall()[0][0])
        if not self.database.is_locked:
            with tolerate_binding_errors(connection):
                try:  # only the error of a call that fits no signature lists the signatures
                    connection.execute(f"{'SELECT' if entry_type == 'macro' else 'FROM'} {qualified}(arcform_ := 0)")
                except BINDING_ERRORS as error:
                    if signatures := parse_error(error)[0].partition("Candidate macros:")[2]:
                        return signatures.partition("\n\nLINE")[0]
        return f"-- unknown {secrets.token_hex()}"  # equal to no other digest


def get_row_count(digest: str | None) -> int | None:
    return int(count) if digest and (count := digest.partition(":")[0]) else None


def list_attached_databases(connection: duckdb.DuckDBPyConnection) -> set[str]:
    query = "SELECT lower(database_name) FROM duckdb_databases() WHERE NOT internal"
    return {name for (name,) in connection.execute(f"{query} AND database_name <> current_database()").fetchall()}

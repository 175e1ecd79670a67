"""Observe what one step reads and writes, statement by statement. Whatever is not understood makes it untracked.

Tables and table functions come from DuckDB's plan. A plan does not name views, macros or types, so any identifier that
names one counts as reading it.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext

from arcform.lineage.catalog import Catalog, Definition
from arcform.lineage.file_patterns import FILE_READERS, FilePatterns, evaluate_argument, normalize_pattern
from arcform.lineage.ordering import Ordering
from arcform.lineage.query_plans import QueryPlan, explain_statement
from arcform.lineage.resources import OpenDatabase, get_bare_name, split_key
from arcform.lineage.volatility import PURE_TABLE_FUNCTIONS, find_volatility
from arcform.quoting import literal
from arcform.stepfiles.step_files import Step
from arcform.stepfiles.table_use import Name, TableUse, build_key, parse_use, split_statements

_DYNAMIC_QUERIES = {"query", "query_table"}
_QUERY_STARTS = r"\(|select|from|with|values|table|(un)?pivot|insert|update|delete|merge|truncate|copy(?! from)"
_HAS_PLAN = re.compile(rf"({_QUERY_STARTS}|set variable|describe|summarize|create (\w+ ){{0,4}}(table|type) .*\bas) ")
_UNDERSTOOD = re.compile(
    rf"({_QUERY_STARTS}|alter (table|view)|(re)?set(?! (\w+ )?(search_path|schema|file_search_path))|describe|summarize"
    r"|begin|commit|rollback|analyze|vacuum|(force )?checkpoint|create (unique )?index|;) |$"
)
# The binder reads tables for these, and the plan keeps only the answer.
_BOUND_EARLY = {"pivot", "pivot_wider", "typeof", "get_type", "describe", "show", "references"}
_ANY_SCHEMA = ""  # a macro's names resolve where it is called
_WRITE_OPERATORS = {"INSERT", "UPDATE", "DELETE", "MERGE_INTO"}


class StepObserver:
    """`catalog` is None on a database that is not kept, where only the order of the steps is checked."""

    def __init__(self, step: Step, database: OpenDatabase, ordering: Ordering, catalog: Catalog | None) -> None:
        self.step, self.database, self.ordering, self.catalog = step, database, ordering, catalog
        self.reads: dict[str, str | None] = {}  # each with its digest before the step
        self.written: set[str] = set()
        self.made: set[str] = set()  # of those, the ones that it creates
        self.files = FilePatterns()
        self.exported: set[str] = set()  # files that its scripts wrote
        self.unread_fixtures: set[str] = set()
        self.function_names: set[str] = set()  # the identifiers in the queries of its Python functions
        self.untracked_reason: str | None = None  # why it cannot be known to give the same result again
        self.has_unknown_writes = False
        self.logs_files = False
        self._replaced: set[str] = set()  # resources whose earlier content it can no longer read
        self._temporary: set[str] = set()
        self._hidden: set[str] = set()
        self._own_definitions: dict[str, TableUse] = {}  # its views and macros, by name

    @property
    def is_enabled(self) -> bool:
        return bool(self.catalog or self.ordering.is_checked or self.unread_fixtures)

    def mark_untracked(self, reason: str, may_write: bool = False) -> None:
        self.untracked_reason = self.untracked_reason or reason
        self.has_unknown_writes |= may_write
        if may_write and self.catalog:
            self.catalog.invalidate(None)

    def observe_statement(self, sql: str, hidden: set[str], in_user_schema: bool) -> None:
        """Call before `sql` runs. `hidden` are a workspace's tables. Raises StepError for a stale read."""
        if not (self.catalog or self.unread_fixtures or (self.ordering.is_checked and self._may_conflict(sql))):
            return
        use, self._hidden = parse_use(sql), {build_key((name,)) for name in hidden}
        if use.kind != "macro" and not use.words.startswith("drop "):  # a macro's body is read where it is called
            self._observe_reads(use)
        self._observe_writes(use, in_user_schema)

    def _may_conflict(self, sql: str) -> bool:
        """Without a catalog, a statement that only names resources that are in order needs no plan."""
        use = parse_use(sql)
        if use.kind in ("view", "macro") and use.made:
            self.ordering.indirect_names.add(use.made[-1].lower())
        self.database.is_locked |= "lock_configuration" in use.mentions
        if self.ordering.has_fault_among(self.step, use.mentions):
            return True
        is_indirect = bool(use.mentions & (self.ordering.indirect_names | _DYNAMIC_QUERIES))
        return is_indirect or use.is_temporary or bool(self.ordering.file_keys)

    @contextmanager
    def observe_function(self, name: str, hidden: set[str], in_user_schema: bool) -> Iterator[None]:
        """A function always runs, so its queries matter only for the order of the steps."""
        self.mark_untracked(f"it calls {name}", may_write=True)
        queries: list[str] = []
        is_logged = self.is_enabled and not self.database.is_locked
        self._hidden, earlier_writes = {build_key((name,)) for name in hidden}, set(self.written)
        try:
            with self.database.log.capture_queries(queries) if is_logged else nullcontext():
                yield
        except BaseException:
            # The transaction may be aborted, so the catalog cannot be read.
            for use in _split_queries(queries):
                self.made.update([self._get_key(use.made)] if use.made and not use.is_temporary else [])
                self.written.update(self.made, map(self._get_key, use.changed))
            raise
        else:
            self._observe_queries(queries, in_user_schema)
            if not self.catalog:
                self.ordering.check_earlier_readers(self.step, self.written - earlier_writes)
        finally:
            self.ordering.add_writes(self.step, self.made, self.written - self.made)

    def _observe_queries(self, queries: list[str], in_user_schema: bool) -> None:
        for use in _split_queries(queries):
            self.function_names |= use.mentions
            self.unread_fixtures -= {key for key in self.unread_fixtures if get_bare_name(key) in use.mentions}
            if use.kind != "macro" and not use.words.startswith("drop "):
                uses = self._expand(use, evaluates=False)
                self._check_parsed_reads(uses)
                self._check_files(".".join(name) for each, _ in uses for name in each.file_names)
            self._observe_writes(use, in_user_schema)

    def _observe_reads(self, use: TableUse) -> None:
        uses, files = self._expand(use, evaluates=True), FilePatterns()
        for each, _ in uses:
            if reason := find_volatility(each):
                self.mark_untracked(reason)
            files.add_statement(self.database.connection, each, set(filter(self._is_macro, each.called)))
        self._add_files(files)
        if files.candidates and self.ordering.file_keys:
            self._check_files(".".join(name) for each, _ in uses for name in each.sources[0])
        names = {name for each, _ in uses for name in each.mentions}
        is_volatile_pivot = "pivot" in names and self.untracked_reason  # binding a PIVOT runs its source
        plan = None
        if _HAS_PLAN.match(use.words) and use.kind != "view":
            if self._reads_only_files_and_own_tables(uses, files):
                plan = QueryPlan(table_functions=use.sources[1])
            elif files.is_repeatable() and not (self.database.is_locked or is_volatile_pivot):
                plan = explain_statement(self.database.connection, use.source.decode())
            if plan is None:
                self.mark_untracked("it reads a stream, a server or something else that has no plan")
        is_complete = plan is not None and not names & _BOUND_EARLY
        # The parse shows what no plan does: views, macros, types, and resources that do not exist yet.
        if not is_complete or len(uses) > 1 or self.ordering.has_fault_among(self.step, names):
            self._check_parsed_reads(uses)
        if plan:
            self._observe_plan(plan, use)
        for key, definition in (found for each in uses for found in self._find_named(*each).items()):
            if not (definition.table and is_complete):
                self._record_read(key)

    def _find_named(self, use: TableUse, schema: str) -> dict[str, Definition]:
        """The resources that the identifiers may name. Another schema has to be named too, except by a macro."""
        found = self.catalog.find_named(use.read_names) if self.catalog else {}
        schemas = {"main", schema, *(part for name in use.names for part in name.split("."))}
        return {
            key: definition
            for key, definition in found.items()
            if split_key(key)[0] != "relation" or schema == _ANY_SCHEMA or key.partition(".")[0] in schemas
        }

    def _expand(self, use: TableUse, evaluates: bool) -> list[tuple[TableUse, str]]:
        """The statement and each definition that it leads to, with the schema in which its names resolve first."""
        uses, seen = [(use, "main")], {use.source}
        for current, current_schema in uses:
            found = [(own, _ANY_SCHEMA) for name in current.read_names if (own := self._own_definitions.get(name))]
            changed = set(map(self._get_key, current.changed))
            for key, definition in self._find_named(current, current_schema).items():
                # A table's defaults and generated columns may call macros or read the clock.
                is_computed = not definition.table or key in changed or "GENERATED" in definition.sql
                if is_computed and not self._is_own(key):
                    schema = key.partition(".")[0] if split_key(key)[0] == "relation" else _ANY_SCHEMA
                    found += [(parse_use(each), schema) for each in split_statements(definition.sql)]
            found += [(parse_use(sql), "main") for sql in self._list_dynamic_queries(current)] if evaluates else []
            for each in found:
                if each[0].source not in seen:
                    seen.add(each[0].source)
                    uses.append(each)
        return uses

    def _list_dynamic_queries(self, use: TableUse) -> Iterator[str]:
        for function, items, text, _ in use.calls() if use.mentions & _DYNAMIC_QUERIES else ():
            if function in _DYNAMIC_QUERIES:
                if (values := evaluate_argument(self.database.connection, items, text)) is None:
                    self.mark_untracked(f"it computes the argument of {function} from a column or a parameter")
                for value in values or []:
                    yield from [value] if function == "query" else [f"FROM {value}", f"FROM {literal(value)}"]

    def _is_macro(self, name: str) -> bool:
        """A macro made later would replace a built-in function, so its absence is an input too."""
        self._record_read(f"macro {name}")
        return name in self._own_definitions or bool(self.catalog and self.catalog.find_definition(f"macro {name}"))

    def _reads_only_files_and_own_tables(self, uses: list[tuple[TableUse, str]], files: FilePatterns) -> bool:
        """DuckDB's parse then says all, and a plan would sniff each file or bind a workspace's views a second time."""
        use = uses[0][0]
        is_costly = files.arguments or files.candidates or self._hidden or any("arcform_" in name for name in use.names)
        if len(uses) > 1 or not is_costly or not use.is_parsed:
            return False
        tables = [name for name in use.sources[0] if not self._is_own(self._get_key(name))]
        return all(len(name) == 1 and normalize_pattern(name[0]) in files.candidates for name in tables) and not (
            self.catalog and any(self.catalog.find_definition(self._get_key(name)) for name in tables)
        )

    def _observe_plan(self, plan: QueryPlan, use: TableUse) -> None:
        for database, schema, name in plan.tables:
            if database == self.database.name.lower():
                self._check_read(f"{schema}.{name}", is_resolved=True)
            elif database != "temp" and not database.startswith("arcform_"):
                self.mark_untracked("it uses an attached database")
                self._check_read(f"{database}.{name}" if schema == "main" else f"{database}.{schema}.{name}")
        for function in sorted(plan.table_functions - PURE_TABLE_FUNCTIONS):
            if FILE_READERS.fullmatch(function):
                self._enable_file_log()
            else:
                self.mark_untracked(f"it reads {function}()")
        if sum(operator in _WRITE_OPERATORS for operator in plan.operators) > len(use.changed):
            self.mark_untracked("it writes to a table that cannot be identified", may_write=True)

    def _check_parsed_reads(self, uses: list[tuple[TableUse, str]]) -> None:
        for use, schema in uses:
            for name in use.sources[0]:
                key = self._get_key(name)
                if len(name) == 1 and schema not in ("main", _ANY_SCHEMA) and self.catalog:
                    self._record_read(local_key := f"{schema}.{name[0].lower()}")
                    key = local_key if self.catalog.find_definition(local_key) else key
                if key not in map(self._get_key, use.changed):
                    self._check_read(key)
            for key in [*(f"macro {name}" for name in use.called), *(f"type {name}" for name in use.type_names)]:
                self._check_read(key)

    def _add_files(self, files: FilePatterns) -> None:
        self._check_files(files.arguments)
        self.files.arguments |= files.arguments
        self.files.candidates |= files.candidates
        if files.unresolved_reader:
            self.mark_untracked(f"it computes a path for {files.unresolved_reader} from a column or a parameter")

    def check_input_files(self, paths: Iterable[object]) -> None:
        """For files that a step reads without SQL."""
        self._check_files(map(str, paths))

    def _check_files(self, patterns: Iterable[str]) -> None:
        for pattern in patterns if self.ordering.file_keys else ():
            if fault := self.ordering.find_file_fault(self.step, normalize_pattern(pattern), self.exported):
                raise fault

    def _enable_file_log(self) -> None:
        if self.catalog and not (self.logs_files or self.database.is_locked):
            self.logs_files = True
            self.database.log.enable_file_log()
            self.database.log.truncate()

    def _observe_writes(self, use: TableUse, in_user_schema: bool) -> None:
        self.database.is_locked |= "lock_configuration" in use.mentions
        for key in (self._get_key(name) for name in use.changed if in_user_schema or len(name) > 1):
            if key not in self._temporary:
                adopts = use.words.startswith(("create table ", "alter "))
                self._check_read(key, allows_orphan=adopts)
                self._record_write(key, is_made=use.kind == "table" or " rename to " in use.words)
        if use.made:
            is_relation = use.kind in ("table", "view")
            key = self._get_key(use.made) if is_relation else f"{use.kind} {use.made[-1].lower()}"
            if use.kind in ("view", "macro") and key not in self._hidden and not use.words.startswith("drop "):
                self._own_definitions[use.made[-1].lower()] = use
            if use.is_temporary or key.startswith("temp."):
                self._temporary.add(key.replace("temp.", "main.", 1) if key.startswith("temp.") else key)
            elif use.words.startswith("drop ") and key in self._temporary:
                self._temporary.remove(key)
            elif in_user_schema or len(use.made) > 1 or not is_relation:
                if "if not exists " in use.words:  # the earlier definition stays in force
                    self._record_read(key)
                else:
                    self._replaced.add(key)
                if in_user_schema or len(use.made) > 1:
                    self._record_write(key, is_made=True)
        if use.commented:
            self._check_read(key := self._get_key(use.commented))
            self._record_write(f"comment {key}", is_made=False)
        is_cascading = bool(use.made) and " cascade " in use.words and not use.made[-1].startswith("arcform_")
        if not (use.kind or use.commented or _UNDERSTOOD.match(use.words)) or is_cascading:
            statement_type = use.words_at(0, 1 + use.words.startswith("create")).upper()
            self.mark_untracked(f"it runs {statement_type}", may_write=True)

    def _get_key(self, name: Name) -> str:
        return build_key(name, self.database.name.lower())

    def _is_own(self, key: str) -> bool:
        return key in self._replaced or key in self._temporary or key in self._hidden or key.startswith("arcform_")

    def _record_write(self, key: str, is_made: bool) -> None:
        if not key.removeprefix("schema ").startswith(("arcform_", "temp.")):
            self.written.add(key)
            self.made.update([key] * is_made)

    def _check_read(self, key: str, is_resolved: bool = False, allows_orphan: bool = False) -> None:
        """`is_resolved` says that DuckDB found this very table, so no temporary table shadows it."""
        self.unread_fixtures.discard(key)
        if (key in self._replaced or key.startswith("arcform_")) if is_resolved else self._is_own(key):
            return
        if fault := self.ordering.find_fault(self.step, key, allows_orphan or key in self.written):
            raise fault
        if self.catalog and key not in self.reads:
            self.reads[key] = self.catalog.get_digest(key)

    def _record_read(self, key: str) -> None:
        if self.catalog and key not in self.reads and not self._is_own(key):
            self.reads[key] = self.catalog.get_digest(key)


def _split_queries(queries: list[str]) -> Iterator[TableUse]:
    return (parse_use(statement) for query in queries for statement in split_statements(query))

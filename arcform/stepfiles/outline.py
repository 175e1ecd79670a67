"""The tables that a step makes and reads, as far as its files say before it runs."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from arcform.errors import UsageError
from arcform.files import SHIPPED, read_text
from arcform.quoting import table_name
from arcform.stepfiles.params import Call
from arcform.stepfiles.step_files import Step, list_script_names
from arcform.stepfiles.step_format import Scripts, listed
from arcform.stepfiles.table_use import TableUse, build_key, parse_use, split_statements


class Outline:
    def __init__(self, call: Call) -> None:
        self.made: set[str] = set()  # anew
        self.changed: set[str] = set()  # where they are
        self._uses: list[tuple[TableUse, set[str]]] = []  # each with the tables that were the step's own by then
        self.defined: set[str] = set()  # macros and types
        self._call = call
        own: set[str] = set()
        for each in call.chain():
            layout = each.step.file.workspace
            for use in map(parse_use, _statements(each)):
                self._uses.append((use, own))
                changed = set(map(build_key, use.changed))
                made = {build_key(use.made)} if use.made and use.kind in ("table", "view") else set()
                if not layout:
                    self.changed |= changed - own
                    self.made |= set() if use.is_temporary else made
                    if use.kind in ("macro", "type") and use.made and not use.is_temporary:
                        self.defined.add(f"{use.kind} {use.made[-1].lower()}")
                own = own | made if made else own
            if layout:
                self.made |= {build_key((layout.schema, table)) for table in layout.tables}
                own = own | {build_key((table,)) for table in layout.tables}

    @property
    def uses(self) -> list[TableUse]:
        return [use for use, _ in self._uses]

    @cached_property
    def outside_names(self) -> set[str]:
        """Its identifiers, without those of tables that it had made by then."""
        return {name for use, own in self._uses for name in use.read_names if f"main.{name}" not in own}

    @cached_property
    def files(self) -> set[Path]:
        """Its outputs, and the targets of its COPY statements that are a constant or a param."""
        files = self._call.real_outputs()
        values = {f"${name}": given.value for call in self._call.chain() for name, given in call.given.items()}
        for use in self.uses:
            if use.words.startswith("copy ") and (found := re.search(r" to (?=('|\$_) (\(|with|$))", use.words)):
                index = use.words.count(" ", 0, found.end())
                target = use.items[index].name[0] if found[1] == "'" else values.get(use.text_of(index, index + 1))
                if isinstance(target, str) and not re.match(r"/dev/|\w\w+:|$", target):
                    files.add(Path(target).expanduser().resolve())
        return files

    @cached_property
    def is_dynamic(self) -> bool:
        """Whether a Python function or a script that a param selects decides what it makes."""
        steps = (call.step for call in self._call.chain() if call.step.path.parent != SHIPPED / "steps")
        return any(_is_dynamic(each.file.sql) for step in steps for each in (step, *step.all_parts()))

    @property
    def has_unlisted_writes(self) -> bool:
        return self.is_dynamic or any(use.words.startswith(("copy ", "export ")) for use in self.uses)

    @property
    def written(self) -> set[str]:
        return self.made | self.changed

    @cached_property
    def reads(self) -> set[str]:
        return {key for use, own in self._uses for key in map(build_key, use.sources[0]) if key not in own}


def _is_dynamic(entries: Scripts) -> bool:
    return any(
        "$" in entry if isinstance(entry, str) else bool(entry.python) or _is_dynamic(entry.sql)
        for entry in listed(entries)
    )


def _statements(call: Call) -> Iterator[str]:
    step = call.step
    if step.path.parent == SHIPPED / "steps":
        table = str(call.given["table"].value) if "table" in call.given and call.given["table"].value else None
        data = call.given["data"].value if "data" in call.given else None
        if table and data is None:
            yield table if " " in table else f"FROM {table_name(table)}"
        yield from _script(call, step, str(data)) if str(data).endswith(".sql") else []
        return
    yield from _scripts(call, step)
    for table, checks in step.file.checks.items():
        yield f"FROM {table_name(table)}"
        for check in checks:
            yield from (f"FROM {table_name(other.rpartition('.')[0])}" for other in (check.references or {}).values())
            yield from _script(call, step, check.script) if check.script else filter(None, [check.none])
            yield from [f"SELECT {check.each}"] if check.each else []
    tables = [*listed(step.file.show), *step.file.outputs, *["result"] * bool(step.file.expect)]
    yield from (f"FROM {table_name(table)}" for table in tables)


def _scripts(call: Call, file: Step) -> Iterator[str]:
    for name in list_script_names(file.file.sql):
        yield from _scripts(call, file.parts[name]) if name in file.parts else _script(call, file, name)


def _script(call: Call, file: Step, name: str) -> Iterator[str]:
    with suppress(UsageError):  # the step will say so if it comes to this script
        if path := call.path(name, file):
            yield from split_statements(read_text(path))

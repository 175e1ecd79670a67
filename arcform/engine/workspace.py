"""A step's own schema: its tables never replace a user's, and only the published ones are seen outside."""

from pathlib import Path

from arcform.engine.inputs import refuse_overwriting
from arcform.engine.scripts import Change
from arcform.engine.session import Session
from arcform.engine.settings import read_settings, restore_settings
from arcform.errors import OverwriteError, short_path
from arcform.quoting import identifier
from arcform.stepfiles.step_format import Workspace


class OpenWorkspace:
    def __init__(self, session: Session, layout: Workspace, kept: bool, read_later: bool) -> None:
        self.session = session
        self.layout = layout
        self.private = f"arcform_{layout.schema}"
        self.made: list[str] = []
        self.home = self.private
        self.settings = read_settings(session.connection) if read_later else None
        schema = identifier(self.private)
        session.run(f"DROP SCHEMA IF EXISTS {schema} CASCADE; CREATE SCHEMA {schema}")
        session.use_schema(schema)
        # So that scripts can skip the tables that nobody will look at.
        stored = kept or bool(layout.folder and session.call.path(layout.folder))
        session.bind("stores_tables", stored)
        session.bind("tables_are_read", stored or read_later)

    def leave(self) -> None:
        """Note which published tables exist, write them if asked, and go back to the user's schema."""
        existing = self.session.connection.execute(f"SHOW TABLES FROM {identifier(self.private)}").fetchall()
        self.made = [name for name in self.layout.tables if (name,) in existing]
        if self.layout.folder and (folder := self.session.call.path(self.layout.folder)):
            self._write_folder(folder)
        self.session.use_schema("main")
        if self.settings:
            restore_settings(self.session.connection, self.settings, self.session.run)

    def _write_folder(self, folder: Path) -> None:
        """An earlier run's tables are replaced or removed, and are known by their headers. Other files are not ours."""
        for name in self.layout.tables:
            path, start = folder / f"{name}.csv", self.layout.headers.get(name)
            if name in self.made:
                staged = self.session.write(self.layout.stored_as.get(name, name), path)
                start = start or _header(staged).partition(",")[0]
            if start is None or self.session.sandbox or not path.is_file():
                continue
            is_ours = f"{_header(path)},".startswith(f"{start},")
            if name in self.made and not is_ours and path.stat().st_size:
                refuse_overwriting([path], self.session.inputs.named())
                raise OverwriteError(
                    f"{short_path(path)} is not a table of an earlier run. Move it, or name another folder."
                )
            if name not in self.made and is_ours:
                self.session.files.removed.append(path.absolute())

    def expose(self) -> None:
        """Temporary views are found first, end with the step, and let new tables land in the user's schema."""
        self.session.borrowed.update(self.made)
        for name in map(identifier, self.made):
            self.session.run(f"CREATE OR REPLACE TEMP VIEW {name} AS FROM {identifier(self.home)}.{name}")

    def guard(self) -> None:
        """A view is worked out when it is read, so store the published ones before a user changes what they mean."""
        query = f"SELECT name FROM duckdb_variables() UNION ALL FROM (SHOW TABLES FROM {identifier(self.private)})"
        names = {name.lower() for (name,) in self.session.connection.execute(query).fetchall()}

        def settle_if_affected(change: Change) -> None:
            if change.kind in ("setting", "macro") or change.name.lower() in names:
                self.session.before_change.remove(settle_if_affected)
                self._settle()

        self.session.before_change.append(settle_if_affected)

    def _settle(self) -> None:
        query = "SELECT view_name FROM duckdb_views() WHERE schema_name = ?"
        views = {name for (name,) in self.session.connection.execute(query, [self.private]).fetchall()}
        private = identifier(self.private)
        for name in dict.fromkeys([*self.made, *self.layout.stored_as.values()]):
            if name in views:
                view, table = (f"{private}.{identifier(each)}" for each in (name, f"settled_{name}"))
                self.session.run(f"CREATE TABLE {table} AS FROM {view}; CREATE OR REPLACE VIEW {view} AS FROM {table}")

    def store(self) -> None:
        """Keep plain tables only: the workspace's views read files and variables that will be gone."""
        schema, private = identifier(self.layout.schema), identifier(self.private)
        self.session.borrowed.clear()
        self.session.run(f"CREATE SCHEMA IF NOT EXISTS {schema}")
        for name in self.layout.tables:
            self.session.run(f"DROP TABLE IF EXISTS {schema}.{identifier(name)}")
        for name in self.made:
            source = identifier(self.layout.stored_as.get(name, name))
            self.session.run(f"CREATE TABLE {schema}.{identifier(name)} AS FROM {private}.{source}")
        for name in self.made:
            self.session.run(f"DROP VIEW IF EXISTS temp.{identifier(name)}")
        self.session.drop_schema(self.private)
        self.home = self.layout.schema


def _header(path: Path) -> str:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.readline(10_000).rstrip("\n")

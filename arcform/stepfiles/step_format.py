"""The keys of a step file. These structs validate it and generate its JSON Schema."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct

PROJECT_FILE = "arcform.yaml"


def _doc(description: str) -> Meta:
    return Meta(description=description)


class Strict(Struct, forbid_unknown_fields=True, frozen=True):
    pass


class Param(Strict, frozen=True):
    """A value that scripts read as $name."""

    default: Annotated[Any, _doc("The value when none is given. Without it the param is required.")] = UNSET
    description: Annotated[str, _doc("Shown by `arcform run STEP --help`.")] = ""
    type: Annotated[
        Literal["text", "path", "output"] | None,
        _doc("`text` is never read as a number. A `path` to read, or an `output`, starts where it is given."),
    ] = None
    env: Annotated[str | None, _doc("The environment variable that gives it, if nothing else does.")] = None
    secret: Annotated[bool, _doc("Its value is text, and is never shown or kept.")] = False


class Entry(Strict, frozen=True):
    """Scripts that run on a condition or in a loop, or a Python function."""

    sql: Annotated[Scripts, _doc("The scripts to run.")] = []
    python: Annotated[str | None, _doc("`module:function` or `file.py:function`.")] = None
    when: Annotated[str | None, _doc("Run only when this query or condition is true.")] = None
    until: Annotated[str | None, _doc("Repeat until this query or condition is true.")] = None
    at_most: Annotated[int, Meta(ge=1, description="Fail the step after this many rounds of `until`.")] = 100


Scripts = str | list[str | Entry]
Names = str | list[str]


Filled = Meta(min_length=1)
Columns = Annotated[str, Filled] | Annotated[list[str], Filled]


class RowCount(Strict, frozen=True):
    """Bounds on a table's rows."""

    at_least: Annotated[int, Meta(ge=0)] | None = None
    at_most: Annotated[int, Meta(ge=0)] | None = None


class Check(Strict, frozen=True):
    """One rule for a table."""

    unique: Annotated[Columns | None, _doc("A column, or several together, that no two rows share.")] = None
    not_null: Annotated[Columns | None, _doc("Columns that every row fills.")] = None
    accepted: Annotated[
        Annotated[dict[str, Annotated[list[Any], Filled]], Filled] | None,
        _doc("Column to the values that it may hold."),
    ] = None
    references: Annotated[
        Annotated[dict[str, Annotated[str, Meta(pattern=r".\..")]], Filled] | None,
        _doc("Column to the TABLE.COLUMN that has each of its values."),
    ] = None
    each: Annotated[Annotated[str, Filled] | None, _doc("A SQL condition that is true for every row. NULL fails.")] = (
        None
    )
    rows: Annotated[RowCount | None, _doc("Bounds on the number of rows.")] = None
    none: Annotated[Annotated[str, Filled] | None, _doc("A query, or a .sql script, that must find no rows.")] = None
    severity: Annotated[Literal["error", "warn"], _doc("With warn, a failure is told and the step goes on.")] = "error"

    @property
    def kinds(self) -> list[str]:
        return [name for name in self.__struct_fields__[:-1] if getattr(self, name) is not None]

    @property
    def kind(self) -> str:
        return self.kinds[0]

    @property
    def script(self) -> str | None:
        return self.none if self.none and self.none.lower().endswith(".sql") else None


class TypedFixture(Strict, frozen=True):
    """A file that stands in for a table, with the types of its columns."""

    file: Annotated[str, _doc("A CSV, Parquet, JSON or .sql file.")]
    columns: Annotated[dict[str, str], _doc("Column to its SQL type. One that the file lacks is NULL.")] = {}


class Proof(Strict, frozen=True):
    """The step's own example, and the verdict on it."""

    params: Annotated[dict[str, Any], _doc("The example's values of the step's params.")] = {}
    given: Annotated[
        dict[str, str | TypedFixture], _doc("Table to a file that stands in for it, and for the step that makes it.")
    ] = {}
    sql: Annotated[Scripts, _doc("Scripts that run after the step and hold the verdict.")] = []
    fails: Annotated[str | None, _doc("The proof passes only if it fails with this text.")] = None

    @property
    def fixtures(self) -> dict[str, TypedFixture]:
        return {table: TypedFixture(each) if isinstance(each, str) else each for table, each in self.given.items()}


class Output(Strict, frozen=True):
    """A file to write a table to."""

    path: Annotated[str, _doc("Ends in .csv, .csv.gz, .parquet or .json.")]
    exact: Annotated[bool, _doc("Write CSV with no guard against formulas, for other programs.")] = False


class Workspace(Strict, frozen=True):
    """A schema of the step's own, so that its tables never replace or hide a user's."""

    schema: Annotated[str, _doc("Later steps find the published tables in this schema.")]
    tables: Annotated[list[str], _doc("The tables to publish, of those that the scripts made.")] = []
    stored_as: Annotated[dict[str, str], _doc("Published table to the table stored in its place.")] = {}
    folder: Annotated[str | None, _doc("Write each published table here as NAME.csv.")] = None
    headers: Annotated[dict[str, str], _doc("How each table's CSV starts, by which an earlier run's is known.")] = {}
    logged: Annotated[str | None, _doc("A query of scheme, model, metric and value, for `arcform log`.")] = None


class StepFile(Strict, frozen=True, rename={"with_": "with"}):
    """An arcform step: SQL scripts to run in DuckDB, and the checks that they must pass."""

    name: Annotated[str | None, _doc("Shown in output. The file's name by default.")] = None
    description: Annotated[str, _doc("Shown in output.")] = ""
    params: Annotated[dict[str, Param | None], _doc("Values that scripts read as $name.")] = {}
    sql: Annotated[Scripts, _doc("Scripts to run in order, relative to this file.")] = []
    uses: Annotated[str | None, _doc("A step to run first: a path, or a shipped step's name.")] = None
    with_: Annotated[dict[str, Any], _doc("Params for the step in `uses`.")] = {}
    needs: Annotated[Names, _doc("Steps, or folders of them, that must have passed first, on the same database.")] = []
    checks: Annotated[dict[str, list[Check]], _doc("Table to the rules that it must keep.")] = {}
    expect: Annotated[Names, _doc("SQL conditions that must be true for every row of `result`.")] = []
    show: Annotated[Names, _doc("Tables to print, and to include in --json.")] = []
    show_json: Annotated[Names, _doc("Tables to include in --json only.")] = []
    outputs: Annotated[dict[str, str | Output], _doc("Table to file: .csv, .csv.gz, .parquet or .json.")] = {}
    proof: Annotated[Proof | None, _doc("The step's own example and its verdict.")] = None
    fails: Annotated[str | None, _doc("The step passes only if it fails with this text.")] = None
    transaction: Annotated[bool, _doc("False lets scripts manage their own transactions.")] = True
    workspace: Annotated[Workspace | None, _doc("A schema of the step's own.")] = None

    def destinations(self) -> list[str]:
        """The paths that it writes to, with their $params as written."""
        paths = [each if isinstance(each, str) else each.path for each in self.outputs.values()]
        return [*paths, *([self.workspace.folder] if self.workspace and self.workspace.folder else [])]


class ProfileFile(Strict, frozen=True):
    """Where a run keeps its tables, and the params that it gets."""

    db: Annotated[str | None, _doc("A DuckDB file, relative to this one.")] = None
    params: Annotated[dict[str, Any], _doc("NAME or STEP.NAME to a value. A step that lacks one ignores it.")] = {}


class ProjectFile(Strict, frozen=True):
    """arcform.yaml: a project's profiles."""

    profile: Annotated[str | None, _doc("The profile that applies without --profile.")] = None
    profiles: dict[str, ProfileFile] = {}


def listed(value: str | Iterable[Any]) -> list[Any]:
    return [value] if isinstance(value, str) else list(value)

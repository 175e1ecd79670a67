"""Judge a step's `expect` conditions, on a `result` that the step itself made."""

import re
from collections.abc import Iterator

from arcform.engine.scripts import Statement, translate_errors
from arcform.engine.session import Session
from arcform.errors import SourceLocation, SqlError, StepError
from arcform.stepfiles.params import Call
from arcform.stepfiles.step_files import Step, list_script_names
from arcform.stepfiles.step_format import listed

_TABLES = """
    SELECT table_oid, lower(table_name), temporary FROM duckdb_tables() WHERE schema_name = 'main'
    UNION ALL
    SELECT view_oid, lower(view_name), temporary FROM duckdb_views() WHERE schema_name = 'main' AND NOT internal"""
_CHANGES_RESULT = re.compile(
    r"(with .* )?(insert (or \w+ )?into|update|delete from|merge into|alter table|truncate|copy) "
    r'(\w+ \. )*"?result\b(?!"? to )',
    re.DOTALL,
)


class Expectations:
    def __init__(self, session: Session, top: Call) -> None:
        self.session = session
        is_needed = session.database.has_history and any(call.step.file.expect for call in top.chain())
        self.earlier = set(session.connection.execute(_TABLES).fetchall()) if is_needed else set()

    def judge(self, call: Call) -> None:
        if conditions := listed(call.step.file.expect):
            self._refuse_earlier_result(call)
        for condition in conditions:
            self._expect(condition, call.step.place("expect"))
        for condition in call.expect:
            self._expect(condition, None)

    def _refuse_earlier_result(self, call: Call) -> None:
        """A step that makes no table may check an earlier one's. Otherwise its own is missing, or misnamed."""
        if call.step.file.workspace or not any(name == "result" for _, name, _ in self.earlier):
            return
        made = set(self.session.connection.execute(_TABLES).fetchall()) - self.earlier
        statements = [statement for each in call.chain() for statement in self._statements(each, each.step)]
        if any(name == "result" for _, name, _ in made) or any(_CHANGES_RESULT.match(s.words) for s in statements):
            return
        if made or any(statement.creates() for statement in statements):
            raise StepError(
                "`expect` judges `result`, and this step makes tables but none of that name. It would judge an earlier "
                "step's. Name the table `result`, or check it with a `verdict` column.",
                call.step.place("expect"),
            )

    def _statements(self, call: Call, file: Step) -> Iterator[Statement]:
        for name in list_script_names(file.file.sql):
            if name in file.parts:
                yield from self._statements(call, file.parts[name])
            elif (path := call.path(name, file)) and path.is_file():
                yield from self.session.statements(path)

    def _expect(self, condition: str, place: SourceLocation | None) -> None:
        """A failing row is shown by its labels, and the columns that the condition names."""
        with translate_errors(place):
            described = self.session.connection.execute("DESCRIBE result").fetchall()
        words = set(re.findall(r"\w+", condition.lower()))
        shown = [
            f"#{position}"
            for position, (name, kind, *_) in enumerate(described, start=1)
            if name.lower() != "verdict" and (name.lower() in words or kind == "VARCHAR" or len(described) <= 6)
        ]
        query = f"SELECT {', '.join([*shown, ''])}(\n{condition}\n) AS verdict FROM result"
        try:
            self.session.run(query, place, verdict_called=f"expect `{condition}`")
        except SqlError as error:
            error.message = f"expect `{condition}`: {error.message}"
            raise

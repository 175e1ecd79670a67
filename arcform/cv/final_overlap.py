"""--test with --group or --time: check that the file holds what the splits test, new groups and later times."""

from collections.abc import Iterator

import duckdb

from arcform.cv.duplicates import build_comparable_label
from arcform.cv.inputs.source import column_types
from arcform.engine.session import Session
from arcform.errors import StepError, counted
from arcform.quoting import literal


def check_test_overlap(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    """Refuse a test file that overlaps the data, unless allow_test_overlap is set. Note what could not be checked."""
    if not (found := list(_find_problems(step))):
        return
    problems = " ".join(message for message, _ in found)
    if any(is_overlap for _, is_overlap in found) and not step.params["allow_test_overlap"]:
        raise StepError(f"Refused: {problems} Correct the test file, or score it as it is with --allow-test-overlap.")
    step.run(f"INSERT INTO notes VALUES ('test_overlap', {literal(f'test: {problems}')})")


def _find_problems(step: Session) -> Iterator[tuple[str, bool]]:
    """Yield each message, and whether it reports an overlap that was found."""
    columns = step.connection.execute(
        """SELECT role, position, name, type FROM (SELECT *, unnest(roles) AS role FROM declared)
           WHERE role IN ('group', 'time') ORDER BY role"""
    ).fetchall()
    for role, position, name, training_type in columns:
        if position not in step.shared["test_positions"]:
            yield f"The test file has no column '{name}', so its overlap by --{role} cannot be checked.", False
            continue
        query = _build_group_query(step, position, training_type) if role == "group" else _TIME_QUERY
        row_count, missing_count, overlap_count, example = step.connection.execute(
            f"""SELECT count(*), count_if(is_missing), count_if(is_overlapping),
                       arg_max(label(v{position}), id) FILTER (is_overlapping)
                FROM ({query})"""
        ).fetchall()[0]
        rows = counted(row_count, "test row")
        if missing_count:
            yield f"'{name}' is missing in {missing_count:,} of {rows}, so their overlap cannot be checked.", False
        if overlap_count:
            fault = "a value that training has" if role == "group" else "no later than the last training time"
            if role == "time" and step.params["label_end"] is not None:
                fault = f"no later than the last '{step.params['label_end']}' in training"
            evidence = f"In {overlap_count:,} of {rows}, '{name}' is {fault} (such as {example})"
            yield f"{evidence}, which flatters the score.", True


_TIME_QUERY = """
    SELECT *, time IS NULL AS is_missing, time <= (SELECT max(label_end) FROM row_roles) AS is_overlapping
    FROM test_rows JOIN test_times USING (id)"""


def _build_group_query(step: Session, position: int, training_type: str) -> str:
    """Where either file types the column, 7, 7.0 and 007 are one group."""
    is_text = {training_type, column_types(step, "test_source")[f"v{position}"]} == {"VARCHAR"}
    test_key, training_key = (
        f"label({value})" if is_text else build_comparable_label(value) for value in (f"v{position}", "value")
    )
    return f"""SELECT *, {test_key} IS NULL AS is_missing,
                      {test_key} IN (SELECT {training_key} FROM groups) AS is_overlapping FROM test_rows"""

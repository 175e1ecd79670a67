"""Choose the columns in which two rows must agree to be exact copies: all but row ids and what assigns the splits."""

import duckdb

from arcform.engine.session import Session

_NON_FEATURES = """
    SELECT position, if(slot IS NULL, 'v' || position, format('numbers[{}]', slot)), named_like_id,
           roles = [] AND kind IN ('number', 'text')
    FROM declared ANTI JOIN features USING (position)
    WHERE list_has_all(['time', 'label-end', 'exposure'], roles)
      AND (roles <> [] OR NOT (is_unnamed OR named_like_index))
    ORDER BY position"""
# A word or an integer. Dates, decimals and sentences are data, even when no two are equal.
_IS_TOKEN = r"NOT (looks_like_date({0}) OR regexp_matches(trim({0}), '\s|^-?\d*[.,]\d+$'))"


def create_compared_rows(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    """Create compared_rows: case_lists, with a hash of each compared non-feature column appended to xs."""
    hashes = ", ".join(f"(hash({value}) >> 11)::DOUBLE" for value in _find_non_features(step).values())
    rows = f"case_lists JOIN (SELECT id, [{hashes}] AS hashes FROM usable) USING (id)"
    query = f"SELECT id, y, xs || hashes AS xs FROM {rows}" if hashes else "SELECT id, y, xs FROM case_lists"
    step.run(f"CREATE VIEW compared_rows AS {query}")


def create_test_hashes(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    """Create data_hashes and test_hashes, over the compared columns that the --test file has."""
    used = connection.execute(
        """SELECT position, kind = 'number' FROM declared
           WHERE 'target' IN roles OR position IN (SELECT position FROM features) ORDER BY position"""
    ).fetchall()
    values = [
        f"try_cast(v{position} AS DOUBLE)" if is_number else f"label(v{position})" for position, is_number in used
    ]
    values += [
        build_comparable_label(value)
        for position, value in _find_non_features(step).items()
        if position in step.shared["test_positions"]
    ]
    for view, rows in (("data_hashes", "usable"), ("test_hashes", "test_rows")):
        step.run(f"CREATE VIEW {view} AS SELECT hash({', '.join(values)}) AS content FROM {rows}")


def build_comparable_label(value: str) -> str:
    """Return SQL for text that is equal for equal values, even where two files give the column different types."""
    text = f"label({value})"
    return f"coalesce(try_cast({text} AS DECIMAL(38, 9))::VARCHAR, try({text}::TIMESTAMP)::VARCHAR, {text})"


def _find_non_features(step: Session) -> dict[int, str]:
    """Map the position of each compared column that is neither the target nor a feature to its SQL."""
    values = {}
    for position, value, named_like_id, may_be_id in step.connection.execute(_NON_FEATURES).fetchall():
        is_token = "true" if named_like_id else _IS_TOKEN.format(f"label({value})")
        is_row_id = position in step.shared["source"].index_positions or (
            may_be_id and step.decide(f"SELECT count(DISTINCT {value}) = count(*) AND bool_and({is_token}) FROM usable")
        )
        if not is_row_id:
            values[position] = value
    return values

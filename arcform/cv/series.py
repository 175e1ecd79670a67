"""--series: decide which rows form one time series, for the baseline that repeats the previous value."""

from typing import NamedTuple

import duckdb

from arcform.cv.inputs.columns import Column, Header
from arcform.engine.session import Session
from arcform.errors import StepError, UsageError
from arcform.quoting import literal

_MIN_CONTINUING_SHARE = 0.5  # of a key's rows, those whose value also occurs at the time before
_TIMED_ROWS = "usable JOIN (SELECT id, time FROM row_roles) USING (id)"


class _Key(NamedTuple):
    position: int
    name: str
    type: str
    sql: str


def resolve_series_columns(step: Session, header: Header) -> list[Column]:
    """Return the columns that --series names, and record their positions."""
    columns = header.find_all(step.params["series"], "--series")
    if columns and step.params["time"] is None:
        raise UsageError("--series has no effect without --time.")
    for column in columns:
        if taken := {"target", "time"}.intersection(column.roles):
            raise UsageError(f"--series: '{column.name}' is already the {min(taken)}. Name another column.")
    step.shared["series_positions"] = [column.position for column in columns]
    return columns


def create_series_rows(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    """Create series_rows: id, series, time, w, y and exposure. It is empty if the series are unknown."""
    named = step.shared["series_positions"]
    if step.decide("$classifying"):
        if named:
            raise UsageError("--series has no effect on a classification, which has no previous value. Drop it.")
        return
    keys: list[_Key] | None
    if named:
        keys = _list_keys(step, f"position IN {literal(named)}")
        _check_named_keys(step, keys)
    else:
        keys = _infer_keys(step) if _has_repeats(step, []) else []
    if keys:
        step.bind("series_names", ", ".join(key.name for key in keys))
    series = ", ".join(f"label({key.sql})" for key in keys or [])
    query = f"""SELECT id, series, time, w, y, exposure
                FROM (SELECT id, [{series}]::VARCHAR[] AS series FROM usable WHERE {literal(keys is not None)})
                JOIN (SELECT id, w, y FROM case_rows) USING (id) JOIN row_roles USING (id)"""
    if keys is not None and step.params.get("test") is not None:
        series = ", ".join(f"label(try_cast({key.sql} AS {key.type}))" for key in keys)
        query += f""" UNION ALL SELECT id, [{series}]::VARCHAR[], time, w, y, exposure
                      FROM test_rows JOIN test_times USING (id) WHERE time IS NOT NULL"""
    step.run(f"CREATE VIEW series_rows AS {query}")


def _list_keys(step: Session, condition: str) -> list[_Key]:
    rows = step.connection.execute(
        f"""SELECT position, name, type, if(slot IS NULL, 'v' || position, format('numbers[{{}}]', slot))
            FROM declared WHERE {condition} ORDER BY position"""
    ).fetchall()
    return [_Key(*row) for row in rows]


def _has_repeats(step: Session, keys: list[_Key]) -> bool:
    values = "".join(f", label({key.sql})" for key in keys)
    return step.decide(f"EXISTS (SELECT 1 FROM {_TIMED_ROWS} GROUP BY time{values} HAVING count(*) > 1)")


def _check_named_keys(step: Session, keys: list[_Key]) -> None:
    for key in keys:
        if step.decide(f"EXISTS (FROM usable WHERE label({key.sql}) IS NULL)"):
            raise StepError(
                f"Refused: the series column '{key.name}' has missing values. Fill them, or drop those rows."
            )
    if _has_repeats(step, keys):
        raise StepError(
            f"Refused: --series {','.join(key.name for key in keys)} does not identify one series: some rows share it "
            f"and their '{step.params['time']}'. Add a column that tells them apart, or aggregate them in a query."
        )


def _infer_keys(step: Session) -> list[_Key] | None:
    """Return the one column that is a key with the time. Without one, add a note and return None."""
    keys = _list_keys(step, "kind <> 'other' AND list_has_all(['group', 'scheme'], roles)")
    # The rows around the time with the most rows rule out nearly every column cheaply.
    near_largest = "abs(tick - (SELECT arg_max(tick, (row_count, tick)) FROM ticks)) <= 1"
    keys = _filter_keys(step, _filter_keys(step, keys, near_largest, 0), "true", _MIN_CONTINUING_SHARE)
    if keys:
        # A name and its code divide the rows alike, so they count as one column.
        distinct = f"count(DISTINCT row({', '.join(key.sql for key in keys)}))"
        if step.decide(f"SELECT {distinct} = least({', '.join(f'count(DISTINCT {k.sql})' for k in keys)}) FROM usable"):
            return keys[:1]
    cause = f"each of {', '.join(key.name for key in keys[:8])} could identify" if keys else "no column identifies"
    message = (
        f"Rows share a value of {step.params['time']}, and {cause} their series, so the baseline of the previous value "
        "is not given. If the rows form series, name the columns with --series."
    )
    step.run(f"INSERT INTO notes VALUES ('unknown_series', {literal(message)})")
    return None


def _filter_keys(step: Session, keys: list[_Key], tick_filter: str, min_share: float) -> list[_Key]:
    """Keep the columns that are unique at each time and, unlike a measurement, recur from one time to the next."""
    if not keys:
        return []
    values = ", ".join(f"CASE WHEN {key.sql} IS NOT NULL THEN hash({key.sql}) END" for key in keys)
    rows = step.connection.execute(
        f"""WITH ticks AS (
                SELECT time, count(*) AS row_count, row_number() OVER (ORDER BY time) AS tick
                FROM row_roles GROUP BY time
            ),
            cells AS (
                SELECT tick, unnest(range({len(keys)})) AS key_index, unnest([{values}]) AS value
                FROM {_TIMED_ROWS} JOIN (FROM ticks WHERE {tick_filter}) USING (time)
            ),
            steps AS (SELECT *, tick - lag(tick) OVER (PARTITION BY key_index, value ORDER BY tick) AS step FROM cells)
            SELECT key_index FROM steps GROUP BY key_index
            HAVING count(value) = count(*) AND min(step) = 1 AND count_if(step = 1) >= {min_share} * count_if(tick > 1)
            ORDER BY key_index"""
    ).fetchall()
    return [keys[index] for (index,) in rows]

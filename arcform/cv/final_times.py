"""--test with --time: read the test file's times as those of the data were read."""

from typing import Any

from arcform.cv.inputs.source import column_types
from arcform.engine.session import Session
from arcform.files import SHIPPED
from arcform.quoting import literal


def read_times(step: Session, value: str, name: str, is_number: bool, dates: dict[str, Any] | None) -> str:
    """Return the SQL of a column of `named` on the scale of row_roles.time. `dates` is how training dates were read."""
    column_type = column_types(step, "named")[value]
    if column_type.startswith(("DATE", "TIME", "INTERVAL")):
        return f"epoch_ns({value})::HUGEINT" if column_type.endswith("NS") else f"1000 * epoch_us({value})::HUGEINT"
    if is_number:
        return f"nullif({value}::DOUBLE, 'NaN')" if column_type in ("FLOAT", "DOUBLE") else value
    step.run(
        f"""CREATE VIEW time_texts AS SELECT arcform_id AS id, label({value}) AS text FROM named;
            CREATE OR REPLACE TABLE date_columns AS SELECT 0 AS position, {literal(name)} AS name, 'text' AS as_label"""
    )
    step.bind("dated_rows", "time_texts")
    step.bind("known_dates", dates)
    step.run_file(SHIPPED / "sql/input/dates.sql")
    return f"(SELECT moment FROM date_moments WHERE text = label({value}))"

"""For predict --sql: read a column of a table that DuckDB loaded itself, as `predict` reads the file.

The column's type is unknown here. DuckDB loads yes and no as BOOLEAN, and numbers beside an NA as VARCHAR. It keeps
padding, and shows a moment in the session's time zone. What cannot be read as in training raises an error.
"""

import re
from typing import Any

from arcform.cv.inputs.boolean_labels import restore_boolean_labels
from arcform.cv.inputs.derived import value_as
from arcform.cv.saved.values import MISSING_MARKERS
from arcform.parsing import ask
from arcform.quoting import identifier, literal

_ISO_MOMENT = r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d(\.\d+)?)?)?"
_ISO_WITH_OFFSET = _ISO_MOMENT + r"(Z|[-+]\d\d(:?\d\d)?)"
_READS_TIME_ZONE = re.compile(r"(?i)timestamptz|time ?zone|to_timestamp|%z")
_NON_ISO_DATE = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}( .*)?|.*\d:\d\d(\.\d+)?(Z|[-+][\d:]+)")


def require_utc(derivation: dict[str, Any], sql: str) -> str:
    """An expression cannot set the time zone in which its own TIMESTAMPTZ values are taken apart."""
    if not _READS_TIME_ZONE.search(derivation["sql"]):
        return sql
    message = literal(f"the derived column {derivation['name']} was computed in UTC. Run SET TimeZone = 'UTC' first.")
    return f"if(current_setting('TimeZone') IN ('UTC', 'Etc/UTC', 'GMT'), {sql}, error({message}))"


class LoadedColumn:
    def __init__(self, name: str, reading: dict[str, Any], derived_sql: str | None = None) -> None:
        """`reading` is the saved model's. A derived column has its `derived_sql`, and needs no cleaning."""
        self.name, self.reading, self.is_derived = name, reading, derived_sql is not None
        self.sql = derived_sql or identifier(name)
        self.text = f"trim(trim({self.sql}::VARCHAR), chr(9))"

    def read_feature(self, feature: dict[str, Any]) -> tuple[dict[str, Any], str]:
        """Return the feature with its levels in the form that they are compared in, and the SQL of its value."""
        if "levels" not in feature:
            return feature, self._drop_missing(self.sql)
        levels = [level for level in feature["levels"] if level["level"] is not None]
        labels = [label for level in levels for label in (level["level"], *level.get("spellings", []))]
        text, keys = self._normalize_labels(labels, [level["level"] for level in levels])
        text = self._drop_missing(text, labels) if self.reading.get("na") else text
        if any(_NON_ISO_DATE.fullmatch(label) and not re.fullmatch(_ISO_MOMENT, label) for label in labels):
            message = f"the levels of {self.name} are text that its date type has lost. Load the column as VARCHAR."
            is_unknown = f"NOT list_contains({literal(labels)}, {self.sql}::VARCHAR)"
            is_dated = f"regexp_matches(typeof({self.sql}), '^(DATE|TIMESTAMP)')"
            text = f"if({is_dated} AND {is_unknown}, error({literal(message)}), {text})"
        levels = [
            level | {"level": keys.get(level["level"]), "spellings": list(map(keys.get, level.get("spellings", [])))}
            for level in feature["levels"]
        ]
        return feature | {"levels": levels}, text

    def _normalize_labels(self, labels: list[str], distinct_labels: list[str]) -> tuple[str, dict[str, str]]:
        """Return the SQL of the column's text, trimmed and perhaps in lower case, and each label in that form."""
        text = self.text if all(label.strip() == label for label in labels) else f"{self.sql}::VARCHAR"
        if self.reading.get("labels") and not all(map(str.isascii, labels)):  # it was trained on a text file
            text = f"nfc_normalize({text})"
        if labels and self.reading.get("labels") in ("fold", "usual"):
            keys = dict(ask("SELECT label, lower(label) FROM unnest(?) AS labels(label)", labels))
            if len({keys[label] for label in distinct_labels}) == len(distinct_labels):
                return f"lower({text})", keys
        return text, {label: label for label in labels}

    def read_input(self, read: dict[str, Any]) -> str:
        """Return the value that a derived column's expression sees."""
        kind = read["type"]
        if self.is_derived:
            return f"nullif({self.sql}::VARCHAR, '')" if kind == "VARCHAR" else value_as(kind, self.sql)
        if kind in ("DATE", "TIMESTAMP"):
            return f"{self._read_moment()}::{kind}"
        if kind == "VARCHAR":
            return self._read_text(read)
        return self.sql if kind == "ANY" else value_as(kind, self._drop_missing(self.sql))

    def _drop_missing(self, value: str, labels: list[str] | None = None) -> str:
        """Return `value`, or NULL for a marker of a missing value. `labels` are what a text may hold instead."""
        given = self.reading.get("na", [])
        kept = [] if labels is None else [text.lower() for text in (*labels, *self.reading.get("not_na", []))]
        markers = [marker for marker in MISSING_MARKERS if marker not in kept] + [text.lower() for text in given]
        is_missing = f"list_contains({literal(markers)}, lower({self.text}))"
        if labels is None and not given:  # DuckDB folds this to a constant, so typed columns skip the comparison
            is_missing = f"typeof({self.sql}) = 'VARCHAR' AND {is_missing}"
        if given:
            numbers = f"[try_cast(text AS DOUBLE) FOR text IN {literal(given)}]"
            is_missing += f" OR list_contains({numbers}, try_cast({self.text} AS DOUBLE))"
        return f"if({is_missing}, NULL, {value})"

    def _read_text(self, read: dict[str, Any]) -> str:
        text, labels = self._drop_missing(f"nfc_normalize({self.text})", []), read.get("labels", [])
        if labels:  # an older model's expression was trained on labels folded to these
            key, keys = self._normalize_labels(labels, labels)
            text = f"coalesce({literal(list(keys))}[list_position({literal(list(keys.values()))}, {key})], {text})"
        # Numbers with a missing value are often stored as DOUBLE, and 21201.0 is the label 21201.
        text = f"regexp_replace({text}, if(typeof({self.sql}) IN ('DOUBLE', 'FLOAT'), '\\.0$', '$'), '')"
        return restore_boolean_labels(self.sql, read.get("boolean_labels") or labels, text)

    def _read_moment(self) -> str:
        """Return a TIMESTAMP in UTC. A cast alone would depend on the session's zone, and ignore AM and PM."""
        text, date_format = self.text, self.reading.get("dates", {}).get("format")
        message = literal(f"the column {self.name} needs a date type or ISO dates, got ")
        branches = {
            f"regexp_full_match({text}, '{_ISO_MOMENT}')": f"{text}::TIMESTAMP",
            f"regexp_full_match({text}, '{_ISO_WITH_OFFSET}')": f"make_timestamp(epoch_us({text}::TIMESTAMPTZ))",
        }
        if date_format:
            parsed = f"make_timestamp(epoch_us(strptime({text}, {literal(date_format)})))"
            branches = {f"NOT regexp_matches(typeof({self.sql}), '^(DATE|TIMESTAMP)')": parsed} | branches
        cases = " ".join(f"WHEN {condition} THEN {value}" for condition, value in branches.items())
        return self._drop_missing(f"CASE {cases} ELSE error({message} || {text}) END")

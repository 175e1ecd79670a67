"""DuckDB loads a CSV's yes and no, or T and F, as BOOLEAN. A model that was trained on the text needs it back."""

from arcform.quoting import literal

_BOOLEANS = dict.fromkeys(("true", "t", "yes"), "true") | dict.fromkeys(("false", "f", "no"), "false")


def map_boolean_labels(labels: list[str]) -> dict[str, str]:
    """Return the labels that `true` and `false` stand for, or nothing if DuckDB would not load these as BOOLEAN."""
    values = [_BOOLEANS.get(label.lower(), "") for label in labels]
    return dict(zip(values, labels, strict=True)) if all(values) else {}


def restore_boolean_labels(column: str, labels: list[str], text: str) -> str:
    """Return the SQL of the column's label if it is BOOLEAN, and otherwise of `text`."""
    if not (spellings := map_boolean_labels(labels)):
        return text
    return f"coalesce(if(typeof({column}) = 'BOOLEAN', (MAP {literal(spellings)})[{column}::VARCHAR], NULL), {text})"

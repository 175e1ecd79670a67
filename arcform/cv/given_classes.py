"""`arcform score`: match spellings of a class, and find the second class of rows that all have one."""

import math

from arcform.cv.inputs.columns import Column
from arcform.engine.session import Session

MAX_CLASS_COUNT = 100
_USUAL_PAIRS = (("0", "1"), ("-1", "1"), ("false", "true"), ("no", "yes"), ("n", "y"), ("negative", "positive"))


def find_label(text: str, labels: list[str]) -> str | None:
    """Return the label that equals `text`, or else the only one that does so in another case or as a number."""
    if text in labels:
        return text
    alike = [label for label in labels if label.casefold() == text.casefold() or _parse(label) == _parse(text)]
    return alike[0] if len(alike) == 1 else None


def is_number(text: str) -> bool:
    return not math.isnan(_parse(text))


def _parse(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan


def list_labels(step: Session, column: Column) -> list[str]:
    """Return a column's distinct values as labels, up to one more than a classification may have."""
    values = (
        f"SELECT DISTINCT v{column.position} AS value FROM source WHERE value IS NOT NULL LIMIT {MAX_CLASS_COUNT + 2}"
    )
    rows = step.connection.execute(f"SELECT DISTINCT label(value) FROM ({values}) ORDER BY ALL").fetchall()
    return [label for (label,) in rows if label is not None]


def find_absent_classes(step: Session, label: str, target: Column, predictions: list[Column]) -> list[str]:
    """Return the other classes of a target that is `label` in every row, or none if it makes a regression."""
    is_numeric = not target.type.startswith(("VARCHAR", "ENUM", "BOOLEAN"))
    positive = None if step.params["positive"] is None else str(step.params["positive"])
    if positive is not None and find_label(positive, [label]) is None:
        return [positive]
    texts = {column.position: list_labels(step, column) for column in predictions}
    is_asked = any(step.params[name] is not None for name in ("task", "positive", "threshold", "cost"))
    if is_numeric and not is_asked:
        bounds = " AND ".join(f"try_cast(v{column.position} AS DOUBLE) BETWEEN 0 AND 1" for column in predictions)
        if label not in ("0", "1") or not step.decide(f"SELECT bool_and({bounds}) FROM source"):
            return []
    predicted = sorted({text for each in texts.values() for text in each if find_label(text, [label]) is None})
    if is_numeric:
        is_labels = all(_parse(text).is_integer() for text in predicted)
        others = predicted if is_labels else []
    else:
        others = [text for text in predicted if not is_number(text) and text not in ("true", "false")]
    for pair in _USUAL_PAIRS:
        if not others and label.casefold() in pair:
            other = pair[1 - pair.index(label.casefold())]
            others = [other.upper() if label.isupper() else other.title() if label.istitle() else other]
    # A column p_NAME may be the probability of the other class, so that class needs its real name.
    suffixes = [column.name[2:] for column in predictions if column.name[:2].lower() == "p_"]
    if not others and positive is not None and all(find_label(suffix, [label]) for suffix in suffixes):
        return [str(_parse(label) - 1) if is_numeric else f"not {label}"]
    return others

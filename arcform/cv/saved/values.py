"""The SQL that reads a saved model's features from a user's columns, and that follows any kind of model's score."""

import re
from typing import Any

from arcform.cv.inputs.boolean_labels import map_boolean_labels
from arcform.cv.inputs.layout import MISSING
from arcform.quoting import literal

MISSING_MARKERS = [marker.lower() for marker in MISSING]
_NUMBER = re.compile(r"-?([0-9]{1,15}(\.[0-9]+)?(e[-+]?[0-9]+)?|inf)")
_CLOCK = re.compile(r"((?P<day>\d{4}-\d\d-\d\d)[Tt ])?(?P<hour>\d\d?):(?P<minute>\d\d)(:(?P<second>\d\d))?")


def number(column: str) -> str:
    return f"nullif({column}::DOUBLE, 'NaN')"


def _list_typed_spellings(labels: list[str]) -> dict[str, str]:
    """Map the text that DuckDB gives a label, once it has loaded the column with a type, back to the label."""
    spellings = {f"{label}.0": label for label in labels if label.lstrip("-").isdigit()} | map_boolean_labels(labels)
    for label in labels:
        if found := _CLOCK.fullmatch(label):
            day = f"{found['day']} " if found["day"] else ""
            spellings[f"{day}{found['hour']:0>2}:{found['minute']}:{found['second'] or '00'}"] = label
    return spellings


def by_level(feature: dict[str, Any], column: str, values: list[str], unseen: str) -> str:
    """A category's value for each level. Levels that are all numbers match as numbers, so 2007.0 is the level 2007."""
    by_text: dict[str, str] = {}
    when_missing = unseen
    for each, value in zip(feature["levels"], values, strict=True):
        if each["level"] is None:
            when_missing = value
        else:
            by_text |= dict.fromkeys([each["level"], *each.get("spellings", [])], value)
    # By way of its text, a FLOAT 0.1 is the DOUBLE 0.1.
    text = f"{column}::VARCHAR"
    if all(map(_NUMBER.fullmatch, by_text)) and len(set(map(float, by_text))) == len(by_text):
        index = f"list_position({literal(list(by_text))}::DOUBLE[], try_cast({text} AS DOUBLE))"
    else:
        spellings = _list_typed_spellings(list(by_text))
        by_text = {spelling: by_text[label] for spelling, label in spellings.items()} | by_text
        index = f"list_position({literal(list(by_text))}, {text})"
    value = f"[{', '.join(by_text.values())}][{index}]"
    if when_missing != unseen:
        markers = [marker for marker in (*MISSING_MARKERS, "-nan") if marker not in map(str.lower, by_text)]
        unseen = f"if(list_contains({literal(markers)}, lower(coalesce({text}, ''))), {when_missing}, {unseen})"
    return value if unseen == "NULL" else f"coalesce({value}, {unseen})"


def encoded(feature: dict[str, Any], column: str) -> str:
    """A number, or the place of a level, which is NULL for one that training never saw."""
    levels = feature.get("levels")
    return by_level(feature, column, list(map(str, range(len(levels)))), "NULL") if levels else number(column)


def linked(model: dict[str, Any], score: str, exposure: str) -> str:
    """A regression's prediction."""
    rate = f"exp({score})" if "link" in model else score
    return f"{rate} * {exposure}" if "exposure" in model else rate


def negative(model: dict[str, Any]) -> str:
    return str(next(label for label in model["classes"] if label != model["positive"]))


def decision(model: dict[str, Any], chance: str) -> str:
    return f"if({chance} >= {literal(model['threshold'])}, {literal(model['positive'])}, {literal(negative(model))})"

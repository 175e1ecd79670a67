"""Classes and raw columns in the types that the user knows them by, for Python code of theirs."""

import re
from typing import Any

import numpy as np
import pandas

from arcform.engine.session import Session


def class_labels(step: Session) -> Any:
    """An array with each class's label, which is empty for a regression."""
    labels, kind, position = step.connection.execute(
        "SELECT coalesce(getvariable('class_labels'), []), kind, position FROM columns WHERE 'target' IN roles"
    ).fetchall()[0]
    source = step.shared["source"]
    if kind == "boolean":
        return np.array([label == "true" for label in labels])
    dtype = source.category_types.get(position)
    may_be_numbers = kind == "number" or source.is_text or (dtype is not None and dtype.categories.dtype.kind in "iuf")
    if may_be_numbers and all(re.fullmatch(r"0|-?[1-9][0-9]{0,17}", label) for label in labels):
        return np.array(list(map(int, labels)), dtype=np.int64)
    return np.array(labels)


def with_types(frame: Any, dtypes: dict[str, Any]) -> Any:
    """Categories and dates, which a file may hold as text, as they were in training."""
    frame = frame.copy(deep=False)
    for name, dtype in dtypes.items():
        if isinstance(dtype, pandas.CategoricalDtype):
            codes = {_key(category): code for code, category in enumerate(dtype.categories)}
            found, values = pandas.factorize(frame[name])
            known = np.array([*(codes.get(_key(value), -1) for value in values), -1])
            frame[name] = pandas.Categorical.from_codes(known[found], dtype=dtype)
        elif dtype.kind == "M" and frame[name].dtype != dtype:
            frame[name] = pandas.to_datetime(frame[name], utc=True).dt.tz_convert(getattr(dtype, "tz", None))
    return frame


def _key(value: Any) -> str:
    """7.0 is the label 7, and True the label true."""
    text = str(value)
    return text.lower() if isinstance(value, bool | np.bool_) else re.sub(r"^(-?\d+)\.0$", r"\1", text)

"""A table whose codes have value labels, as in Stata, SPSS and SAS: 1 is Male and 2 is Female."""

import re
from typing import Any

lazy import pyarrow as pa

from arcform.cv.inputs.arrow_tables import ArrowTable
from arcform.cv.inputs.columns import Column
from arcform.cv.inputs.faults import Fault, format_row
from arcform.engine.session import Session

ValueLabels = dict[str, dict[Any, str]]  # by column name, then by code

_NO_ANSWER = re.compile(
    r"(?i)\b(missing|refus\w+|declined|unknown|do(n.?t| not) know|dk|n/?a|iap|inap\w*|skip\w*|no (answer|response)"
    r"|not (applicable|answered|asked|ascertained|available|stated|known|in universe))\b"
)


class LabelledTable(ArrowTable):
    """A column is a category if every code in it has a label. Otherwise its codes are numbers, such as ages."""

    def __init__(self, step: Session, table: Any, name: str, view_name: str, value_labels: ValueLabels) -> None:
        super().__init__(step, table, name, view_name)
        self.value_labels = value_labels

    def get_arrays(self, columns: list[Column]) -> dict[str, Any]:
        arrays = super().get_arrays(columns)
        for column in columns:
            if labels := self.value_labels.get(column.name):
                name = f"v{column.position}"
                arrays[name] = self._apply_labels(arrays[name], labels, column)
        return arrays

    def _apply_labels(self, array: Any, labels: dict[Any, str], column: Column) -> Any:
        """--na may name a code or its label."""
        codes = array.to_pylist()
        texts = {
            code: labels.get(code) or _format_code(code)
            for code in dict.fromkeys(codes)
            if code not in (None, "") and {_format_code(code), labels.get(code)}.isdisjoint(self.missing_texts)
        }
        is_category = column.wanted == "text" or texts.keys() <= labels.keys() or pa.types.is_string(array.type)
        if is_category and not column.is_measured:
            return pa.array(map(texts.get, codes), pa.string())
        unanswered = next((code for code in texts if _NO_ANSWER.search(labels.get(code, ""))), None)
        if unanswered is not None and column.wanted in ("any", "number") and not column.named_like_id:
            finding = (
                f"column '{column.name}' holds numbers, but {format_row(codes.index(unanswered))} has "
                f"{_format_code(unanswered)}, which is labelled '{labels[unanswered]}' and not declared missing"
            )
            advice = "Give the code or its label to --na, or name the column in --categorical or --exclude."
            self.faults.append(Fault(column.position, finding, advice))
        return pa.array((code if code in texts else None for code in codes), array.type)


def _format_code(code: Any) -> str:
    return str(code).removesuffix(".0") if isinstance(code, float) else str(code)

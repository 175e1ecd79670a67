"""Headers of several rows, as survey tools export them and as tables with a row of units have."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from arcform.errors import UsageError

NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?", re.IGNORECASE)
_NUMBER_OR_DATE = re.compile(rf"{NUMBER.pattern}|\d[\d\-/.:, T]+", re.IGNORECASE)
_MAX_DETECTED_ROWS = 3
_MIN_COMPARED_ROWS = 4
_MAX_COMPARED_ROWS = 200

Row = Sequence[str]


@dataclass(frozen=True)
class HeaderRows:
    count: int | None  # the value of --header-rows
    missing_texts: frozenset[str]  # in lower case
    is_upper_bound: bool = False  # a --test file may have fewer header rows than the training file

    def count_extra_rows(self, rows: Sequence[Row], rows_above: int, input_name: str) -> int:
        """How many of `rows`, the non-empty rows below the names, belong to the header.

        `rows_above` non-empty rows precede the names, and `count` may include them.
        """
        if self.count is None:
            detected = 0
            while detected < min(_MAX_DETECTED_ROWS, len(rows)) and self._is_header(rows, detected):
                detected += 1
            if detected:
                raise UsageError(
                    f"{input_name} seems to have {detected + 1} header rows: '{', '.join(rows[0])[:80]}', below the "
                    f"column names, does not look like data. Add --header-rows {detected + 1}, or --header-rows 1 if "
                    "it is data."
                )
            return 0
        extra_count = 0 if self.is_upper_bound else max(self.count - 1 - rows_above, 0)
        while extra_count < min(self.count - 1, len(rows)):
            header_votes, data_votes = self._count_votes(rows[extra_count], rows[extra_count + 1 :])
            if data_votes > header_votes:
                break
            extra_count += 1
        return min(extra_count, len(rows))

    def _is_header(self, rows: Sequence[Row], index: int) -> bool:
        # The next rows may be header rows too, so a row is compared with the later ones if there are enough.
        start = max(index + 1, min(_MAX_DETECTED_ROWS, len(rows) - _MIN_COMPARED_ROWS))
        if len(rows) - start < _MIN_COMPARED_ROWS or len(rows[index]) < 2:
            return False
        header_votes, data_votes = self._count_votes(rows[index], rows[start:])
        return header_votes > 2 * data_votes

    def _count_votes(self, row: Row, below: Sequence[Row]) -> tuple[int, int]:
        """How many cells of `row` are unlike their column in `below`, and how many are like it."""
        header_votes = data_votes = 0
        below = below[:_MAX_COMPARED_ROWS]
        for index, cell in enumerate(map(str.lower, row[:_MAX_COMPARED_ROWS])):
            if cell in self.missing_texts:
                continue
            if _NUMBER_OR_DATE.fullmatch(cell):
                data_votes += 1
                continue
            cells = (each[index].lower() for each in below if index < len(each))
            counts = Counter(each for each in cells if each not in self.missing_texts)
            if cell in counts:
                data_votes += len(counts) > 1  # a checkbox question's column repeats its second header cell
            elif 2 * sum(n for each, n in counts.items() if _NUMBER_OR_DATE.fullmatch(each)) > counts.total():
                header_votes += cell[0].isalpha() or not any(map(str.isdigit, cell[:2]))  # unlike $5 or 12 kg
            else:  # a new label is unusual only where few labels are rare
                header_votes += 10 * sum(n == 1 for n in counts.values()) < counts.total()
        return header_votes, data_votes


def complete_names(names: list[str], extra_rows: Sequence[Row]) -> list[str]:
    """A name that is empty or repeated is completed from the header's other rows."""
    if not extra_rows:
        return names
    groups: list[str] = []
    details = []
    for index, name in enumerate(names):
        groups.append(name or (groups[-1] if groups else ""))
        details.append(next((row[index] for row in extra_rows if index < len(row) and row[index]), ""))
    short_names = [name or detail for name, detail in zip(names, details, strict=True)]
    counts = Counter(short_names)
    return [
        f"{group} {detail}".strip() if name and counts[name] > 1 else name
        for name, group, detail in zip(short_names, groups, details, strict=True)
    ]

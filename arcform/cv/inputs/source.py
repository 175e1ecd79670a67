"""What every input becomes: `source`, with id and then v1, v2, ... for its columns by position."""

import json
import unicodedata
from abc import ABC, abstractmethod
from functools import cached_property
from pathlib import Path
from typing import Any

from arcform.cv.inputs.columns import Column, folded
from arcform.cv.inputs.faults import Fault, find_duplicate_names, find_large_values, format_row, raise_faults
from arcform.engine.session import Session
from arcform.errors import UsageError, short_path
from arcform.files import SHIPPED


class Source(ABC):
    is_text = False

    def __init__(self, step: Session, name: str, names: list[str]) -> None:
        self.step = step
        self.name = name
        self.names = names
        self.categories: set[int] = set()  # positions of the columns whose type says so
        self.category_types: dict[int, Any] = {}  # pandas' own, for estimators that take raw columns
        self.index_positions: list[int] = []  # of the columns that were a DataFrame's index
        self.read_in_place: list[str] = []  # files that `source` goes on reading
        # What becomes of labels that differ only in case or width: "fold", "exact", "usual", or None for nothing.
        self.label_rule = step.params["labels"] or ("usual" if self.is_text else None)
        self.compared_labels = False
        self.faults: list[Fault] = []  # `load` raises them together
        self.one_case: set[int] = set()  # positions of the columns that are known to have no such labels
        self.missing_texts = listed_texts(step.params["na"])
        self.kept_texts = listed_texts(step.params["not_na"])

    @abstractmethod
    def fill(self, columns: list[Column]) -> None:
        """Make `source`.

        A column with `copied` set is also there as t<position>, untouched. One with `feeds` set is also there as
        r<position>, whose labels are never folded and whose digits are never parsed.
        """

    def can_read(self, column: Column) -> bool:
        """Whether `fill` is sure to take this column. One that no option names must not stop a run."""
        return True

    @cached_property
    def row_count(self) -> int:
        return int(self.step.connection.execute("SELECT count(*) FROM source").fetchall()[0][0])

    def is_wide(self, columns: list[Column]) -> bool:
        """Whether naming its columns costs more than reading them."""
        return len(columns) > 100 and self.row_count <= 10_000 and not self.step.stand_in

    def load(self, columns: list[Column]) -> None:
        self.step.bind("input_name", self.name)
        # A text file's source replaces this with the line, once a message needs it.
        self.step.run("CREATE MACRO whereabouts(id) AS format('data row {:,}', id + 1)")
        self.fill(columns)
        self._describe(columns)
        if self.label_rule:
            self._fold_labels(
                [column for column in columns if column.holds_labels and column.position not in self.one_case]
            )
        if changed := self.step.inputs.changed():
            raise changed
        self.faults += find_duplicate_names(self.step, columns, self.name)
        if self.faults:  # without another fault, the profile's pass finds large values
            faulty = {fault.position for fault in self.faults}
            others = [each for each in columns if (each.offered or each.roles) and each.position not in faulty]
            raise_faults(self.faults + find_large_values(self.step, others), self.name)
        if not self.read_in_place:
            self.step.inputs.watched.clear()

    def _describe(self, columns: list[Column]) -> None:
        types = column_types(self.step, "source")
        for column in columns:
            column.type = types[f"v{column.position}"]

    def _fold_labels(self, columns: list[Column]) -> None:
        if not columns:
            return
        described = [
            {"position": c.position, "name": c.name, "is_target": "target" in c.roles, "known": c.known_labels}
            | {"asked_for": c.listed or c.categorical or not c.offered}
            for c in columns
        ]
        self.step.bind("label_columns", json.dumps(described))
        self.step.bind("label_rule", self.label_rule)
        self.step.bind("other_widths", _OTHER_WIDTHS)
        self.step.bind("usual_widths", "".join(chr(int(unicodedata.decomposition(c)[-4:], 16)) for c in _OTHER_WIDTHS))
        self.step.run_file(SHIPPED / "sql/input/spellings.sql")
        self.compared_labels = True
        if self.step.decide("EXISTS (FROM respellings)"):
            self._find_ambiguous_labels()
            self.step.run_file(SHIPPED / "sql/input/respell.sql")
            self._describe(columns)

    def _find_ambiguous_labels(self) -> None:
        if self.label_rule != "usual" or not self.step.decide("EXISTS (FROM respellings WHERE is_short_code)"):
            return
        query = "SELECT position, name, min((first_id, label, usual)) FROM respellings WHERE is_short_code GROUP BY ALL"
        advice = "Labels so short may be one or two. Say which with --labels fold or --labels exact."
        for position, name, (row_id, label, usual) in self.step.connection.execute(query).fetchall():
            finding = f"column '{name}' has '{label}' in {format_row(row_id)}, and '{usual}'"
            self.faults.append(Fault(position, finding, advice))


# Full-width ASCII, half-width kana and Hangul, and the full-width space.
_OTHER_WIDTHS = "".join(filter(unicodedata.decomposition, map(chr, [0x3000, *range(0xFF01, 0xFFEF)])))


def column_types(step: Session, relation: str) -> dict[str, str]:
    """DESCRIBE takes time that grows with the square of the columns."""
    bound = step.connection.sql(f"FROM {relation}")
    return dict(zip(bound.columns, map(str, bound.types), strict=True))


def listed_texts(given: Any) -> list[str]:
    return [str(each).strip() for each in ([] if given is None else given if isinstance(given, list) else [given])]


def refuse_unused(step: Session, what: str, *options: str) -> None:
    for option in options:
        if step.params[option] is not None:
            raise UsageError(f"--{option.replace('_', '-')} has no effect on {what}. Drop it.")


def refuse_other_columns(path: Path, present: set[str], names: list[str]) -> None:
    if odd := present ^ set(map(folded, names)):
        advice = "Files read together need the same columns."
        raise UsageError(f"{short_path(path)} differs from the other files in the column '{min(odd)}'. {advice}")

"""Choose the type of each column that was read as text, and make `source` from `raw_rows`.

A column is numbers when every value that is present is one. What could be read in two ways is a fault: a word among
numbers, or a mark that may be decimal or thousands.
"""

from typing import NamedTuple

from arcform.cv.inputs.columns import Column
from arcform.cv.inputs.faults import Fault, format_row
from arcform.cv.inputs.source import Source
from arcform.files import SHIPPED
from arcform.quoting import literal

Cell = tuple[int, str]  # a row's id, and its text


class TextFacts(NamedTuple):
    """A row of `text_columns`. The defaults describe a column with no values."""

    is_clean: bool = False
    may_fold: bool = False
    has_many_values: bool = False
    is_boolean: bool = False
    is_long_integer: bool = False
    is_numeric: bool = False
    holds_codes: bool = False
    holds_classes: bool = False
    has_leading_zeros: bool = False
    word: Cell | None = None
    only_point: Cell | None = None
    only_comma: Cell | None = None
    first_comma: Cell | None = None
    first_point: Cell | None = None


# The facts that an emitted script checks again, since it cannot choose other types.
_TYPE_FACTS = """SELECT list(concat_ws(' ', position, is_boolean, is_long_integer, is_numeric, has_leading_zeros,
    word IS NULL, only_point IS NULL, only_comma IS NULL, first_comma IS NULL, first_point IS NULL) ORDER BY position)
    FROM text_columns"""


class TextTypes:
    def __init__(self, source: Source, text_positions: set[int], usual_mark: str | None) -> None:
        """`text_positions` are the columns of `raw` that are text. `usual_mark` is the file's decimal mark."""
        self.source, self.step = source, source.step
        self.text_positions, self.usual_mark = text_positions, usual_mark
        self.given_mark: str | None = self.step.params["decimal"]

    def create_source(self, columns: list[Column]) -> None:
        all_facts = self._read_facts(
            [
                column.position
                for column in columns
                if column.position in self.text_positions and column.wanted != "nothing"
            ]
        )
        items, code_positions = ["id"], []
        for column in columns:
            facts, name = all_facts.get(column.position, TextFacts()), f"v{column.position}"
            is_text = column.position in self.text_positions
            items.append(f"{self._get_value(column, facts) if is_text else self._mask_missing(name)} AS {name}")
            if column.copied:
                items.append(f"raw_rows.{name} AS t{column.position}")
            if column.feeds:
                items.append(f"{self._get_label(column, facts)} AS r{column.position}")
            if facts.is_numeric and facts.holds_codes and facts.has_many_values:
                code_positions.append(column.position)
            if not (facts.may_fold or column.known_labels):
                self.source.one_case.add(column.position)
        if code_positions:
            self.step.bind("code_columns", code_positions)
        query = f"SELECT {', '.join(items)} FROM raw_rows"
        if "cell_" in query:  # cells that need conversion get it once
            self.step.run(f"CREATE TABLE stored_source AS {query}")
            query = "FROM stored_source"
        self.step.run(f"CREATE VIEW source AS {query}")

    def _read_facts(self, positions: list[int]) -> dict[int, TextFacts]:
        if not positions:
            return {}
        cells = ", ".join(f"v{position}" for position in positions)
        self.step.run(
            f"""CREATE VIEW distinct_cells AS SELECT position, cell, count(*) AS n, min(id) AS first_id
                FROM (SELECT id, unnest({positions}) AS position, unnest([{cells}]) AS cell FROM raw_rows)
                GROUP BY position, cell"""
        )
        self.step.run_file(SHIPPED / "sql/input/text_columns.sql")
        execute = self.step.connection.execute
        if self.step.listener.transcribes:
            expected = literal(execute(_TYPE_FACTS).fetchall()[0][0])
            self.step.run(
                "SELECT refuse('a column''s type changed. Emit this script again.') "
                f"WHERE ({_TYPE_FACTS}) IS DISTINCT FROM {expected}"
            )
        rows = execute(f"SELECT position, {', '.join(TextFacts._fields)} FROM text_columns").fetchall()
        return {position: TextFacts(*facts) for position, *facts in rows}

    def _get_value(self, column: Column, facts: TextFacts) -> str:
        name = f"v{column.position}"
        if not self._is_number(column, facts):
            return f"cell_text({name})::BOOLEAN" if facts.is_boolean else self._get_label(column, facts)
        mark = self._get_mark(facts)
        if fault := _find_fault(column, facts, mark):
            if not (column.is_optional and (column.named_like_id or not column.name)):
                self.source.faults.append(fault)
            return f"try_cast({name} AS DOUBLE)"  # an identifier is left out, whatever it holds
        if facts.is_long_integer:
            return f"cell_text({name})::HUGEINT"
        return self._mask_missing(f"cell_number({name}, {literal(mark)})")

    def _get_label(self, column: Column, facts: TextFacts) -> str:
        name = f"raw_rows.v{column.position}"
        label = f"cell_label({name})" if self.source.kept_texts else f"cell_text({name})"
        if facts.is_numeric:  # 7.0 is the label 7, saved from a column of integers with missing values
            return rf"regexp_replace({label}, '^(-?\d+)\.0$', '\1')"
        return name if facts.is_clean and not self.step.listener.transcribes else label

    def _mask_missing(self, number: str) -> str:
        if not self.source.missing_texts:
            return number
        return f"if(list_contains(getvariable('missing_numbers'), {number}), NULL, {number})"

    def _is_number(self, column: Column, facts: TextFacts) -> bool:
        if column.wanted not in ("any", "loose"):
            return column.wanted == "number"
        if not facts.is_numeric or (column.is_used and not column.is_measured and _is_code_column(column, facts)):
            return False
        other_mark = (facts.first_point and self.usual_mark != ".") or (facts.first_comma and self.usual_mark != ",")
        return column.wanted == "any" or not (facts.word or other_mark)

    def _get_mark(self, facts: TextFacts) -> str | None:
        """An ambiguous mark is decimal if the rest of the file uses it so, and is never guessed to be thousands."""
        if self.given_mark:
            return self.given_mark
        if facts.only_point or facts.only_comma:
            return "." if facts.only_point else ","
        if not facts.first_comma and (not facts.first_point or self.usual_mark == "."):
            return "."
        return "," if not facts.first_point and self.usual_mark == "," else None


def _is_code_column(column: Column, facts: TextFacts) -> bool:
    """Whether a column that is mostly digits holds labels."""
    if facts.has_leading_zeros:  # a target with many values cannot be classes
        return not (facts.has_many_values and {"target", "prediction"} & set(column.roles))
    if facts.has_many_values:
        return facts.holds_codes and (column.offered or column.feeds) and not column.listed
    return facts.holds_codes or facts.holds_classes


def _find_fault(column: Column, facts: TextFacts, mark: str | None) -> Fault | None:
    if cell := facts.word:
        reason = "which is not a number"
        advice = "Correct it, make it missing with --na, or " + (
            "leave the cell empty."
            if column.wanted == "number"
            else "name the column in --categorical or --exclude (for a target, add --task classification)."
        )
    elif mark is None and (cell := facts.first_comma or facts.first_point):
        reason = "whose mark could be a decimal mark or a thousands separator"
        advice = "Name the decimal mark with --decimal . or --decimal ,"
    elif cell := facts.only_comma if mark == "." else facts.only_point:
        reason, advice = f"though its decimal mark is '{mark}'", "Correct it, or name the mark with --decimal."
    else:
        return None
    verb = "needs" if column.wanted == "number" else "holds"
    finding = f"column '{column.name}' {verb} numbers, but {format_row(cell[0])} has '{cell[1][:80]}', {reason}"
    return Fault(column.position, finding, advice)

"""The small changes that `arcform test --mutate` makes to SQL."""

from collections.abc import Iterator
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import NamedTuple

import duckdb

from arcform.parsing import tokens

_OPERATORS = {
    "=": ["<>"],
    "==": ["<>"],
    "<>": ["="],
    "!=": ["="],
    "<": ["<=", ">="],
    "<=": ["<", ">"],
    ">": [">=", "<="],
    ">=": [">", "<"],
    "+": ["-"],
    "-": ["+"],
    "*": ["/"],
    "/": ["*"],
    "//": ["*"],
    "%": ["//"],
    "and": ["OR"],
    "or": ["AND"],
}
_AGGREGATES = {
    "sum": "avg",
    "avg": "sum",
    "mean": "sum",
    "min": "max",
    "max": "min",
    "count": "sum",
    "median": "avg",
    "stddev": "stddev_pop",
    "stddev_samp": "stddev_pop",
    "stddev_pop": "stddev_samp",
    "variance": "var_pop",
    "var_samp": "var_pop",
    "var_pop": "var_samp",
    "bool_and": "bool_or",
    "bool_or": "bool_and",
    "arg_min": "arg_max",
    "arg_max": "arg_min",
}


class Mutant(NamedTuple):
    path: Path
    offset: int  # in UTF-8 bytes
    old: str
    new: str

    def applied_to(self, text: str) -> str:
        source = text.encode()
        return (source[: self.offset] + self.new.encode() + source[self.offset + len(self.old) :]).decode()


def mutants_of(path: Path, start: int, statement: str) -> Iterator[Mutant]:
    """Each change to a statement that leaves it well formed. `start` is its offset in its script."""
    found = tokens(statement)
    with duckdb.connect() as parser:
        for (offset, text, kind), following in zip(found, [*(text for _, text, _ in found[1:]), ""], strict=False):
            for new in _replacements(text, kind, following):
                try:
                    parser.extract_statements(Mutant(path, offset, text, new).applied_to(statement))
                except duckdb.Error:
                    continue
                yield Mutant(path, start + offset, text, new)


def _replacements(text: str, kind: duckdb.token_type, following: str) -> list[str]:
    if kind == duckdb.token_type.numeric_const:
        try:
            number = Decimal(text)
        except InvalidOperation:
            return []
        # A double as large as 1e100 does not change when 1 is added.
        return [str(number + 1 if float(number + 1) != float(number) else 2 * number)]
    if kind in (duckdb.token_type.string_const, duckdb.token_type.comment):
        return []
    if text.lower() in _AGGREGATES and following.startswith("("):
        return [_AGGREGATES[text.lower()]]
    return _OPERATORS.get(text.lower(), [])

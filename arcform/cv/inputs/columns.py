"""Match the names that the user typed with the input's columns."""

import csv
import re
from dataclasses import dataclass, field
from typing import Any

from arcform.errors import UsageError, suggest
from arcform.stepfiles.strict_yaml import text_value

_ID = re.compile(r"(?i:(^|[\W_])(id|uuid)$|^id[\W_])|[a-z0-9](Id|ID)$")
_PERSON = re.compile(
    r"(patient|subject|participant|respondent|person|user|customer|client|student|employee|household|speaker)"
    r"[\W_]?(id|no\.?|nr|num|nbr|number|code|#)?|id",
    re.IGNORECASE,
)


@dataclass
class Column:
    position: int
    name: str
    type: str = "VARCHAR"
    roles: list[str] = field(default_factory=list)
    offered: bool = False  # it may become a feature
    listed: bool = False  # the user named it as one
    categorical: bool = False
    stratifies: bool = False
    carried: bool = False  # it goes with a row's errors, or a metric names it
    # How to read it from text: as a "number", as "text", as either ("any"), as either without complaint ("loose"),
    # or not at all ("nothing").
    wanted: str = "any"
    copied: bool = False  # the untouched cells are wanted too
    known_labels: list[str] | None = None  # those that a saved model was trained on
    named_like_id: bool = False
    names_people: bool = False
    may_group: bool = False  # the audit looks at whether it repeats
    derivation: dict[str, Any] | None = None  # it is not in the input, and comes from the columns at these positions
    inputs: list[int] = field(default_factory=list)
    feeds: bool = False  # some derivation reads it

    def __post_init__(self) -> None:
        self.named_like_id = bool(_ID.search(self.name))
        self.names_people = bool(_PERSON.fullmatch(self.name))

    @property
    def is_measured(self) -> bool:
        """Whether its values are needed as amounts or moments, whatever its type calls them."""
        return self.wanted == "number" or not {"time", "label-end"}.isdisjoint(self.roles)

    @property
    def holds_labels(self) -> bool:
        """Whether its text is the levels of a feature or the classes. Groups, keys and folds are names."""
        if self.known_labels is not None:
            return self.type.startswith(("VARCHAR", "ENUM", "BOOLEAN"))
        return self.type.startswith(("VARCHAR", "ENUM")) and self.roles == ([] if self.offered else ["target"])

    @property
    def is_optional(self) -> bool:
        """Whether it is read only as a default feature, which the run leaves out if it is unsuitable."""
        is_required = self.listed or self.categorical or self.stratifies or self.carried or self.feeds
        return self.offered and not (is_required or self.roles)

    @property
    def is_used(self) -> bool:
        return self.offered or self.stratifies or self.carried or self.feeds or bool(self.roles)


def get_required_type(column: Column, params: dict[str, Any]) -> str:
    """Labels stay text, so that long ids keep every digit."""
    roles = set(column.roles)
    if roles & {"weight", "exposure"} or ("target" in roles and params["task"] == "regression"):
        return "number"
    if roles & {"time", "label-end"}:
        return "any" if params["date_format"] is None else "text"
    if column.categorical or ("target" in roles and params["task"] == "classification"):
        return "text"
    if roles & {"group", "key"} and not column.offered:
        return "text"
    return "any" if column.offered or column.feeds or "target" in roles else "loose"


def folded(name: str) -> str:
    return name.strip().casefold()


def name_list(names: Any) -> list[str]:
    """Names come as a list, or in one text with commas between them and quotes where needed."""
    if isinstance(names, str):
        bracketed = names.startswith("[") and names.endswith("]")
        names = text_value(names) if bracketed else next(csv.reader([names], skipinitialspace=True), [])
    return [str(name) for name in (names if isinstance(names, list) else [] if names is None else [names])]


class Header:
    def __init__(self, names: list[str], input_name: str) -> None:
        self.input_name = input_name
        self.columns = [Column(position, name) for position, name in enumerate(names, start=1)]
        self._by_folded: dict[str, list[Column]] = {}
        for column in self.columns:
            self._by_folded.setdefault(folded(column.name), []).append(column)

    def add(self, derivation: dict[str, Any], inputs: list[Column]) -> Column:
        """A derived column, which hides any other of its name."""
        column = Column(len(self.columns) + 1, derivation["name"], derivation=derivation)
        for each in inputs:
            each.feeds = True
            column.inputs.append(each.position)
        self.columns.append(column)
        self._by_folded[folded(column.name)] = [column]
        return column

    def find(self, name: str, option: str) -> Column:
        first, *duplicates = self.find_named(name, option)
        if duplicates:
            where = f"columns {first.position} and {duplicates[0].position} of {self.input_name}"
            raise UsageError(f"{option}: {where} are both named '{first.name}'. Rename one.")
        return first

    def find_named(self, name: str, option: str) -> list[Column]:
        """The column that `name` refers to, and any others with exactly its name."""
        alike = self._by_folded.get(folded(name), [])
        # In a query or a table, DuckDB has renamed the second of Y and y to y_1.
        renamed = [column for column in self._by_folded.get(f"{folded(name)}_1", []) if column.name == f"{name}_1"]
        matches = [column for column in alike if column.name == name] or (alike and alike + renamed)
        if len({column.name for column in matches}) == 1:
            return matches
        if matches:
            spellings = " or ".join(f"'{column.name}'" for column in matches)
            raise UsageError(f"{option}: '{name}' could be {spellings}. Spell it exactly.")
        hint = suggest(name, (column.name for column in self.columns))
        raise UsageError(f"{option}: {self.input_name} has no column '{name}'. {hint}")

    def find_all(self, names: Any, option: str) -> list[Column]:
        return [self.find(name, option) for name in self._split_names(names)]

    def _split_names(self, names: Any) -> list[str]:
        is_one = isinstance(names, str) and folded(names) in self._by_folded
        return [name for name in ([names] if is_one else name_list(names)) if name != ""]

    def assign(self, params: dict[str, Any], roles: dict[str, str], model_features: list[list[str] | None]) -> None:
        """Record what the options ask of each column. `roles` maps a role to its column's name."""
        for role, name in roles.items():
            self.find(name, f"--{role}").roles.append(role.partition(" ")[0])
        if len(target := self.find(roles["target"], "--target").roles) > 1:
            raise UsageError(f"'{roles['target']}' is the target, so it cannot also be the {target[1]}.")
        named = [self.find_all(names, "features") for names in model_features if names is not None]
        listed = self.find_all(params["features"], "--features")
        excluded = [
            each for name in self._split_names(params["exclude"]) for each in self.find_named(name, "--exclude")
        ]
        if params["features"] is None and None in model_features:
            for column in self.columns:
                column.offered = not column.roles
        for column in [*listed, *(column for columns in named for column in columns)]:
            if "target" in column.roles:
                raise UsageError(f"'{column.name}' is the target, so it cannot also be a feature.")
            if column in excluded:
                raise UsageError(f"'{column.name}' is both a feature and excluded. Choose one.")
            column.offered = column.listed = True
        for column in excluded:
            column.offered = False
        for column in self.find_all(params["categorical"], "--categorical"):
            if not column.offered:
                raise UsageError(f"--categorical has no effect on '{column.name}', which is not a feature.")
            column.categorical = True

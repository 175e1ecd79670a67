"""Read new rows as a model's training rows were read, into the view `named`, whose features are f0, f1, ..."""

from collections import Counter
from itertools import cycle
from typing import Any

from arcform.cv.inputs.columns import Column, Header, folded
from arcform.cv.inputs.derived import Derivation, derive, needed
from arcform.cv.inputs.faults import MAX_MAGNITUDE, find_large_values, raise_faults
from arcform.cv.inputs.source import Source
from arcform.cv.saved import values
from arcform.errors import UsageError
from arcform.files import SHIPPED
from arcform.quoting import literal

Features = list[dict[str, Any]]
_WANTED = {"number": "number", "boolean": "any", "DOUBLE": "number", "BOOLEAN": "any"}


def inputs_of(model: dict[str, Any]) -> Features:
    """Its features, and last any exposure."""
    exposure = [{"name": model["exposure"], "kind": "number", "is_checked": False}] if "exposure" in model else []
    return [*model["features"], *exposure]


def file_columns(features: Features, derivations: list[Derivation]) -> list[str]:
    """The names that a file needs to have."""
    names = [feature["name"] for feature in features]
    names += [read["name"] for each in needed(derivations, names) for read in each["reads"]]
    return [name for name in dict.fromkeys(names) if name not in [each["name"] for each in derivations]]


def matched(header: Header, features: Features, derivations: list[Derivation], user: str) -> list[Column]:
    """Each feature's column, marked with how to read it. Derived ones are added to the header."""
    present = {folded(column.name) for column in header.columns}
    if missing := [name for name in file_columns(features, derivations) if folded(name) not in present]:
        raise UsageError(f"{header.input_name} lacks columns that {user} needs: {', '.join(missing)}. Add them.")
    for column in header.columns:
        column.wanted = "nothing"
    for derivation in needed(derivations, [feature["name"] for feature in features]):
        inputs = [header.find(read["name"], user) for read in derivation["reads"]]
        for read, column in zip(derivation["reads"], inputs, strict=True):
            if column.wanted in ("nothing", "text"):  # its text stays available when another derivation parses it
                column.wanted = _WANTED.get(read["type"], "text")
            column.known_labels = read.get("labels") or column.known_labels
        header.add(derivation, inputs)
    columns = _find_columns(header, [feature["name"] for feature in features], user)
    if len({column.position for column in columns}) < len({feature["name"] for feature in features}):
        twins = "the model has two features that differ only in case"
        raise UsageError(f"{twins}, and {header.input_name} has only one. Add the other.")
    for feature, column in zip(features, columns, strict=True):
        column.wanted = _WANTED.get(feature["kind"], "text")
        # --test also reads the identifiers that training left out, and a fault in one must not stop it.
        column.offered = column.named_like_id and feature["kind"] == "number" and not feature.get("is_checked", True)
        labels = [each["level"] for each in _levels(feature) if each["level"] is not None]
        column.known_labels = labels or column.known_labels
    return columns


def _find_columns(header: Header, names: list[str], user: str) -> list[Column]:
    """--test lists a name twice if training had two unused columns of that name. They are matched in order."""
    duplicates = {name: cycle(header.find_named(name, user)) for name, count in Counter(names).items() if count > 1}
    return [next(duplicates[name]) if name in duplicates else header.find(name, user) for name in names]


def read_rows(
    source: Source, loaded: list[Column], features: Features, columns: list[Column], reading: dict[str, Any]
) -> None:
    source.missing_texts += reading.get("na", [])
    source.kept_texts += reading.get("not_na", [])
    source.label_rule = source.step.params["labels"] or reading.get("labels") or source.label_rule
    source.load([column for column in loaded if not column.derivation])
    if loaded and loaded[-1].derivation:
        derive(source, loaded, reading.get("dates"))
    renamed = "".join(f", v{column.position} AS f{at}" for at, column in enumerate(columns))
    source.step.run(f"CREATE VIEW named AS SELECT id AS arcform_id{renamed} FROM source")
    _check(source, features, columns)


def _levels(feature: dict[str, Any]) -> Features:
    return feature.get("levels") or [{"level": label} for label in feature.get("labels", [])]


def _check(source: Source, features: Features, columns: list[Column]) -> None:
    step, facts, large_candidates = source.step, [], []
    for at, (feature, column) in enumerate(zip(features, columns, strict=True)):
        value = values.number(f"f{at}") if column.type in ("FLOAT", "DOUBLE") else f"nullif(f{at}::VARCHAR, '')"
        unseen = "false"
        if levels := _levels(feature):
            is_known = values.by_level({"levels": levels}, f"f{at}", ["true"] * len(levels), "false")
            unseen = f"{value} IS NOT NULL AND NOT {is_known}"
        had_values = not feature.get("empty") and [each["level"] for each in levels] != [None]
        is_float = feature["kind"] == "number" and column.type in ("FLOAT", "DOUBLE")
        if feature.get("is_checked", True):
            facts.append(
                f"{{place: {at}, name: {literal(feature['name'])}, had_values: {had_values}, "
                f"gaps: count(*) - count({value}), unseen: count_if({unseen}), "
                f"is_large: {f'bool_or(abs({value}) > {MAX_MAGNITUDE})' if is_float else 'false'}, "
                f"levels: {f'list(DISTINCT label(f{at})) FILTER ({unseen})' if levels else 'NULL::VARCHAR[]'}}}"
            )
        elif is_float and not column.is_optional:
            large_candidates.append(column)
    if facts:
        items = f"count(*) AS n, unnest([{', '.join(facts)}], max_depth := 2)"
        step.run(f"CREATE TABLE feature_facts AS SELECT {items} FROM named")
        step.run_file(SHIPPED / "sql/predict/notes.sql")
        indices = step.connection.execute("SELECT place FROM feature_facts WHERE is_large").fetchall()
        large_candidates += [columns[index] for (index,) in indices]
    raise_faults(find_large_values(step, large_candidates), source.name)
    for feature, column in zip(features, columns, strict=True):
        if feature["kind"] == "number" and column.type.startswith(("VARCHAR", "DATE", "TIME")):
            raise UsageError(f"the model needs numbers in '{column.name}', which holds {column.type}. Convert it.")

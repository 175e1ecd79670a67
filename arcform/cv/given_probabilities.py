"""`arcform score`: read the columns p_LABEL, which `arcform predict` writes, as those labels' probabilities."""

from dataclasses import dataclass
from itertools import combinations_with_replacement

import duckdb

from arcform.cv.given_classes import find_label
from arcform.cv.inputs.columns import Column, Header
from arcform.engine.session import Session
from arcform.errors import StepError, UsageError
from arcform.quoting import literal

_ROUNDING_ERROR = 0.0051  # of one probability that was written with two decimals


@dataclass
class ClassProbabilities:
    columns: dict[str, Column]  # by class label; one class may lack a column, and then has the remainder
    decision: Column | None = None  # the predicted classes that `arcform predict` wrote beside them


def list_probability_columns(header: Header) -> list[Column]:
    """Return the columns named p_LABEL, and a column `prediction` that directly precedes one."""
    found = [c for c in header.columns if c.name[:2].lower() == "p_" and c.roles in ([], ["prediction"])]
    before = [header.columns[column.position - 2] for column in found if column.position > 1]
    return [column for column in before if column.name == "prediction" and "target" not in column.roles] + found


def match_probabilities(
    step: Session, candidates: list[Column], labels: list[str], target: Column
) -> ClassProbabilities | None:
    """Match the candidates with the target's `labels`, and with any classes that these rows lack."""
    numeric = [c for c in candidates if c.name != "prediction" and not c.type.startswith(("VARCHAR", "ENUM", "BOOL"))]
    suffixes = {column.name[2:]: column for column in numeric}
    matched = {label: suffixes[suffix] for label in labels if (suffix := find_label(label, list(suffixes))) is not None}
    if not matched or len({column.position for column in matched.values()}) < len(matched):
        return None
    named = [column for column in matched.values() if column.roles]
    if len(matched) == len(labels) and (whole := _find_distribution(step, numeric, list(matched.values()))):
        columns = matched | {column.name[2:]: column for column in whole if column not in matched.values()}
        before = (c for c in candidates if c.name == "prediction" and c.position == whole[0].position - 1)
        return ClassProbabilities(columns, next(before, None))
    if not named:
        return None
    if len(labels) <= 2:
        return ClassProbabilities({label: column for label, column in matched.items() if column.roles})
    if len(matched) >= len(labels) - 1:
        return ClassProbabilities(matched)
    is_numeric = not target.type.startswith(("VARCHAR", "ENUM"))
    if is_numeric and step.decide(f"SELECT max(v{named[0].position}) > 1 OR min(v{named[0].position}) < 0 FROM source"):
        return None  # a regression's quantile, such as p_50
    lacking = ", ".join([f"p_{label}" for label in labels if label not in matched][:8])
    advice = "Add them, or name a column of predicted labels" + ", or add --task regression" * is_numeric
    raise UsageError(
        f"'{named[0].name}' is the probability of one of {len(labels)} classes, without {lacking}. {advice}."
    )


def _find_distribution(step: Session, columns: list[Column], required: list[Column]) -> list[Column] | None:
    """Return `required`, or the run of `columns` around them, whose means have the sum nearest to 1, if it is near."""
    query = f"SELECT {', '.join(f'avg(try_cast(v{column.position} AS DOUBLE))' for column in columns)} FROM source"
    means = dict(zip((c.position for c in columns), step.connection.execute(query).fetchall()[0], strict=True))
    positions = {column.position for column in required}
    runs = [columns[first : last + 1] for first, last in combinations_with_replacement(range(len(columns)), 2)]
    runs = [run for run in runs if run[0].position <= min(positions) and run[-1].position >= max(positions)]

    def compute_error(run: list[Column]) -> float:
        return round(abs(float(sum(means[column.position] or 0 for column in run)) - 1), 12)

    exact = [column for column in columns if column.position in positions]
    best = min([exact, *runs], key=lambda run: (compute_error(run), len(run)))
    return best if compute_error(best) <= _ROUNDING_ERROR * len(best) else None


def describe_probabilities(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    """Check the probabilities, and put SQL in given_forms: their list in as_number, and any decision in as_label."""
    found: ClassProbabilities = step.shared["probabilities"]
    classes = [label for (label,) in connection.execute("SELECT label FROM classes ORDER BY class").fetchall()]
    values = {find_label(label, classes): f"v{column.position}::DOUBLE" for label, column in found.columns.items()}
    total, tolerance = f"({' + '.join(values.values())})", _ROUNDING_ERROR * len(values)
    remainder = next((label for label in step.shared["class_labels"] if find_label(label, classes) not in values), None)
    in_range = " AND ".join(f"{value} BETWEEN 0 AND 1" for value in values.values())
    has_valid_sum = f"abs({total} - 1) <= {tolerance}" if remainder is None else f"{total} <= 1 + {tolerance}"
    query = f"SELECT whereabouts(id) FROM usable WHERE ({in_range} AND {has_valid_sum}) IS NOT true ORDER BY id LIMIT 1"
    for (row,) in connection.execute(query).fetchall():
        names = ", ".join(column.name for column in found.columns.values())
        raise StepError(
            f"Refused: {names} should hold class probabilities, each from 0 to 1 and together 1, but {row} does not. "
            "Correct it, or rename a column that is not its label's probability."
        )
    if remainder is not None:
        values[find_label(remainder, classes)], total = f"greatest(1 - {total}, 0)", f"greatest({total}, 1)"
    # Rescaling by a sum that is 1 but for floating-point error would break ties.
    scale = f"if(abs({total} - 1) < 1e-6, 1, {total})"
    shares = ", ".join(f"{values.get(label, '0')} / {scale}" for label in classes)
    decision = _build_decision(step, found.decision, classes) if step.params["threshold"] is None else None
    step.run(
        f"""UPDATE given_forms SET as_number = {literal(f"[{shares}]")}, as_label = {literal(decision)}
            WHERE form = 'class probabilities';
            UPDATE models SET decides = decides OR {literal(decision is not None)}
            WHERE (settings ->> 'form') = 'class probabilities';"""
    )


def _build_decision(step: Session, column: Column | None, classes: list[str]) -> str | None:
    """Return the SQL of the class number in `column`, which follows a saved model's threshold, if it holds classes."""
    if column is None:
        return None
    value = f"label(v{column.position})"
    rows = step.connection.execute(f"SELECT DISTINCT {value} FROM usable LIMIT 200").fetchall()
    labels = {text: None if text is None else find_label(text, classes) for (text,) in rows}
    branches = [
        f"WHEN {literal(text)} THEN {classes.index(label)}" for text, label in labels.items() if label is not None
    ]
    return f"CASE {value} {' '.join(sorted(branches))} END" if len(branches) == len(labels) else None

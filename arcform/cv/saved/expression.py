"""predict --sql: a whole model as one expression over the user's own columns."""

from typing import Any

from arcform.cv.inputs.expressions import Expression
from arcform.cv.saved import values
from arcform.cv.saved.loaded_columns import LoadedColumn, require_utc
from arcform.cv.saved.new_rows import file_columns, inputs_of
from arcform.cv.saved.scoring import SCORER, saved_parts
from arcform.errors import UsageError
from arcform.files import read_text
from arcform.parsing import closed_connection
from arcform.quoting import literal


def as_expression(model: dict[str, Any]) -> str:
    names = file_columns(inputs_of(model), model.get("derived", []))
    if len(set(map(str.lower, names))) < len(names):
        raise UsageError("two features differ only in case, which SQL cannot tell apart. Score a file with --out.")
    loaded = {name: LoadedColumn(name, model.get("reading", {})) for name in names}
    derived: dict[str, str] = {}
    for each in model.get("derived", []):
        if all(read["name"] in loaded or read["name"] in derived for read in each["reads"]):
            arguments = [
                (loaded.get(read["name"]) or LoadedColumn(read["name"], {}, derived[read["name"]])).read_input(read)
                for read in each["reads"]
            ]
            derived[each["name"]] = require_utc(each, Expression(each["name"], each["sql"]).over(arguments))
    inputs = [
        (each, derived[each["name"]]) if each["name"] in derived else loaded[each["name"]].read_feature(each)
        for each in inputs_of(model)
    ]
    features, columns = [feature for feature, _ in inputs], [column for _, column in inputs]
    feature_count = len(model["features"])
    scores = _scores(model | {"features": features[:feature_count]}, columns[:feature_count])
    if not model["classes"]:
        return values.linked(model, scores[0], columns[-1] if "exposure" in model else "")
    if "threshold" in model:
        other, own = scores if model["classes"][1] == model["positive"] else reversed(scores)
        return values.decision(model, f"1 / (1 + exp(({other})\n  - ({own})))")
    negated = ",\n ".join(f"-({score})" for score in scores)
    return f"{literal(model['classes'])}[list_grade_up([\n {negated}])[1]]"


def _scores(model: dict[str, Any], columns: list[str]) -> list[str]:
    with closed_connection() as connection:
        connection.execute("SET VARIABLE saved_parts = ?", [saved_parts(model, columns)])
        for statement in connection.extract_statements("".join(map(read_text, SCORER))):
            connection.execute(statement)
        return [score for (score,) in connection.execute("SELECT score FROM score_texts ORDER BY class").fetchall()]

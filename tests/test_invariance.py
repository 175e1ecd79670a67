"""What no model may depend on: a number's origin and unit, the order of columns, the names of levels, whether a
frequency is a weight or repeated rows, and the way in which its predictions are asked for.
"""

from dataclasses import replace
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import pytest
from combinations import DRAWS, assert_same, draw_combination, write_scripts
from helpers import arcform as command
from helpers import write
from sklearn import metrics

import arcform
from arcform.cv.options import catalog

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("seed", range(DRAWS))]

LEVEL_NAMES = {"no": "zero", "yes": "one", "a": "z", "b": "y"}


def draw_exact_combination(seed):
    """Its numbers are short binary fractions, so shifting and scaling them is exact. Every level is frequent."""
    draw, random = draw_combination(seed), np.random.default_rng(seed)
    numbers = [name for name in draw.options["features"] if name.startswith("x")][:3]
    table = draw.table[:240].drop(columns=list({*draw.options["features"]} - {*numbers}))
    table[numbers] = ((table[numbers] - table[numbers].mean()) / table[numbers].std() * 256).round() / 256
    table["answer"] = np.tile(["no", "yes"], len(table) // 2)
    table["region"] = pd.Series(np.resize(["a", "b", None], len(table)), dtype="str")
    if draw.options["task"] == "regression":
        table["y"] = ((table.y + 2 * (table.answer == "yes") + (table.region == "a")) * 256).round() / 256
    features = [str(name) for name in random.permutation([*numbers, "answer", "region"])]
    write_scripts(draw.options["task"])
    return replace(draw, table=table, options=draw.options | {"features": features})


def transform_target(draw):
    """Return the scale and shift that theory allows the target, and the settings that then give the same model."""
    settings, has_log_link = dict(draw.settings), draw.kind in catalog.POWERS
    if draw.options["task"] == "classification":
        return 1, 0, settings
    if settings.get("log_target") in (True, [True, False], [False, True]):
        is_mixed_l1 = settings["log_target"] is not True and draw.kind in ("lasso", "elasticnet")
        return 1 if is_mixed_l1 else 2.0**-30, 0, settings
    shift = 0 if has_log_link or draw.options["score"] == "mape" else 2.0**27
    # A penalty has the unit of the loss over that of the penalised slopes.
    exponent = {"lasso": 1, "elasticnet": None}.get(draw.kind, 0)
    if has_log_link:
        power = settings.get("power", catalog.POWERS[draw.kind])
        exponent = None if isinstance(power, list) else 2 - power
    if exponent is None:
        return 1, shift, settings
    scale = 2.0**-30
    if exponent:
        alphas = settings.get("alpha", catalog.MODELS[draw.kind]["alpha"].default)
        scaled = [alpha if alpha == "auto" else alpha * scale**exponent for alpha in np.ravel(np.array(alphas, object))]
        settings["alpha"] = scaled if isinstance(alphas, list) else scaled[0]
    return scale, shift, settings


def test_origins_units_column_order_and_level_names_change_no_prediction(seed):
    draw = draw_exact_combination(seed)
    expected = draw.run(draw.table)[0]

    scale, shift, settings = transform_target(draw)
    table = draw.table.replace({"answer": LEVEL_NAMES, "region": LEVEL_NAMES})
    table = table.assign(x0=table.x0 + 2.0**30, x1=(table.x1 - 3) * 2.0**-40, x2=table.x2 * 2.0**40)
    if draw.options["task"] == "regression":
        table["y"] = (table.y + shift) * scale
    options = dict(draw.options)
    if settings.get("select") not in ("forward", "backward"):  # of features that tie, those take the first column
        table, options["features"] = table[table.columns[::-1]], options["features"][::-1]
    found = replace(draw, settings=settings, options=options).run(table)[0]
    if draw.options["task"] == "regression":
        found["prediction"] = found.prediction / scale - shift
    assert found.id.tolist() == expected.id.tolist()
    assert_same(found, expected, tolerance=1e-4)


def test_integer_weights_equal_repeated_rows(seed):
    """Both tables are split by time, which keeps a row's copies together, in tuning and early stopping too."""
    draw = draw_exact_combination(seed)
    options = {name: value for name, value in draw.options.items() if name not in ("group", "weight")}
    options |= {"time": "day", "stratify": "none"} | ({"inner": "forward:k=1"} if "inner" in options else {})
    draw, table = replace(draw, options=options), draw.table.assign(day=np.arange(len(draw.table)))
    if options["task"] == "classification" and len(table) < 20:  # or an inner split may test a single class
        table["day"] = table.groupby("y").day.rank(pct=True).rank(method="first").astype(int)
    if draw.kind == "sql":  # a script applies the weights itself
        write("own/fit.sql", Path("own/fit.sql").read_text().replace("FROM train", "FROM train, unnest(range(w::INT))"))
    indices = np.repeat(table.index, table.w)
    weighted = draw.run(table, "forward:k=1", weight="w")[0]
    repeated = draw.run(
        table.loc[indices].assign(w=1), "forward:k=1", **({"weight": "w"} if draw.kind == "sql" else {})
    )[0]
    assert_same(repeated, weighted.set_index("id").loc[indices[repeated.id]], tolerance=1e-4)


def test_every_way_to_predict_agrees_and_the_report_is_written(seed):
    draw = draw_exact_combination(seed)
    draw.table.to_csv("rows.csv", index=False, na_rep="NA")
    with draw.cross_validate("rows.csv", save_model="model", report="report.html") as outcome:
        model = outcome.model
    assert "Every verdict passed" in Path("report.html").read_text()

    command("predict", "model", "rows.csv", "--out", "scored.csv", "--trust", "--threads", 1)
    expected = pd.read_csv("scored.csv")
    shuffled = draw.table.sample(frac=1, random_state=seed)
    assert_same(model.predict(shuffled, threads=1).df().sort_index(), expected, labels_too="threshold" in draw.settings)
    if model.contents["kind"] == "coefficients":
        expression = command("predict", "model", "--sql").stdout
        found = duckdb.sql(f"SELECT {expression} AS prediction FROM 'rows.csv'").df()
        probabilities = np.sort(expected.filter(regex="^p_").to_numpy())
        is_clear = np.diff(probabilities[:, -2:]).sum(axis=1) > 1e-9 if probabilities.size else slice(None)
        assert_same(found[is_clear], expected[["prediction"]][is_clear])

    columns = [name for name in expected if name.startswith("p_")]
    if len(columns) == 2:  # either class's probability is enough
        columns = [columns[seed % 2]]
    with arcform.score("scored.csv", target="y", prediction=",".join(columns) or "prediction", threads=1) as outcome:
        result = outcome.result.df().iloc[0]
    if columns:
        probabilities = expected.filter(regex="^p_")
        log_loss = metrics.log_loss("p_" + expected.y, probabilities, labels=probabilities.columns)
        assert result.pooled_log_loss == pytest.approx(log_loss, 1e-4)
    else:
        assert result.pooled_rmse == pytest.approx(metrics.root_mean_squared_error(expected.y, expected.prediction))

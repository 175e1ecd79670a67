"""After the score: segments, a final test file, predictions made elsewhere, and intervals for new rows."""

import json
from pathlib import Path

import numpy as np
import oracle
import pandas as pd
import pytest
from helpers import arcform as command
from helpers import cv, cv_out, failure, line, write
from numpy.testing import assert_allclose
from sklearn import metrics
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV, KFold
from sklearn.svm import LinearSVC

import arcform


def test_errors_carry_the_rows_own_columns_and_a_metric_reads_any():
    table = line(60).assign(id=lambda t: t.index // 2, price=3.0, Region=list("ab") * 30)
    table.index = pd.Index([f"row {at}" for at in range(60)], name="name")
    options = {"features": "x", "group": "id", "by": ["region", "x"], "metrics": ["spent=sum(price * abs(err))"]}
    with arcform.cross_validate(table, target="y", **options) as outcome:
        errors, segments = outcome.errors.df(), outcome.segments.df()
    assert list(errors)[7:] == ["id_1", "Region", "x", "name"]
    assert errors.name.tolist() == table.index[errors.id].tolist() and (errors.id_1 == errors.id // 2).all()
    assert segments.segment.tolist()[:4] == ["a", "b", "up to 11", "over 11, up to 23"]
    groups = [*errors.groupby("Region"), *errors.groupby(errors.x // 12)]
    expected = [(len(rows), metrics.r2_score(rows.y, rows.prediction), 3 * rows.err.abs().sum()) for _, rows in groups]
    assert_allclose(segments[["n", "r2", "spent"]], expected)


@pytest.mark.slow
def test_a_test_file_is_scored_by_the_whole_procedure_and_changes_no_choice():
    table = oracle.random_table(5, rows=160, numbers=3, categories=2)
    table.loc[150, "c0"], table.loc[151, "y"] = "never seen", None
    table[120:].iloc[:, ::-1].to_csv("final.csv", index=False)
    options = ["--model", "ridge:alpha=[0.1,30]", "--model", "mean", "--inner", "kfold:k=2,shuffle=false", "--by", "c1"]
    alone, run = cv(table[:120], *options), cv_out(table[:120], *options, "--test", "final.csv")
    pd.testing.assert_frame_equal(run["result"][:2], alone["result"])
    features, rows = table.drop(columns="y"), table[120:].dropna(subset="y")
    search = GridSearchCV(oracle.pipeline(features, Ridge()), {"ridge__alpha": [0.1, 30]}, cv=KFold(2))
    expected = search.set_params(scoring="neg_mean_squared_error").fit(features[:120], table.y[:120]).predict(rows)
    errors = run["errors"].query("scheme == 'test'")[:39]
    assert_allclose(errors.prediction, expected, rtol=1e-8)
    assert errors.id.tolist() == (rows.index - 120).tolist() and errors.c1.fillna("").eq(rows.c1.fillna("").array).all()
    assert run["segments"].query("scheme == 'test'").n.sum() == 2 * 39
    assert "never seen" in run.notes["unseen_level"] and "duplicate_rows" not in run.notes


@pytest.mark.slow
def test_a_test_table_reaches_estimators_and_scripts_with_its_weights():
    table = oracle.with_classes(oracle.random_table(2, rows=150, numbers=2, categories=0).fillna(0), 2)
    table["w"] = table.index % 3 + 1.0
    write("own/fit.sql", "CREATE TABLE shares AS SELECT avg((y = 'k1')::INTEGER) AS share FROM train")
    write("own/predict.sql", "SELECT id, 'k0' AS prediction, share AS p_k1 FROM test, shares")
    models, (old, new) = [LinearSVC(), "sql:path=own,threshold=0.1"], (table[:100], table[100:])
    outcome = arcform.cross_validate(old, target="y", test=new, weight="w", models=models, schemes="kfold:k=2")
    svm, script = outcome.result.df().query("scheme == 'test'").itertuples()
    repeated = [(np.repeat(np.arange(100), old.w.astype(int)), np.arange(100, 150))]
    (scores,) = oracle.predictions(table.drop(columns="w"), LinearSVC(), repeated, "decision_function")
    assert svm.pooled_auc == pytest.approx(metrics.roc_auc_score(new.y, scores, sample_weight=new.w))
    assert (script.pooled_recall, script.pooled_precision) == pytest.approx(
        (1, np.average(new.y == "k1", weights=new.w))
    )


@pytest.mark.parametrize("repeated", [0, 15])
def test_the_training_file_as_a_test_is_noted(repeated):
    pd.concat([line(40 - repeated), line(repeated)]).to_csv("same.csv", index=False)
    assert "40 of 40 test rows" in cv("same.csv", "--test", "same.csv").notes["duplicate_rows"]


@pytest.mark.parametrize("seed", range(2))
def test_predictions_from_elsewhere_get_scikit_learns_scores(seed):
    random = np.random.default_rng(seed)
    chance, w = random.random(300).round(1 + 3 * seed), random.integers(1, 4, 300)
    y, said = (np.where(each, "a", "b") for each in (random.random(300) < chance, chance >= 0.3))
    table = pd.DataFrame({"y": y, "chance": chance, "said": said, "flag": chance >= 0.3, "w": w})
    given = {"prediction": ["chance", "said", "flag"], "weight": "w", "positive": "a", "threshold": 0.3}
    result = arcform.score(table, target="y", score="auc", **given).result.df()
    assert_allclose(result.pooled_f1, metrics.f1_score(y, said, pos_label="a", sample_weight=w))
    expected = [score(y == "a", chance, sample_weight=w) for score in (metrics.roc_auc_score, metrics.log_loss)]
    assert_allclose(result.loc[0, ["pooled_auc", "pooled_log_loss"]].tolist(), expected)
    assert result.low[0] < result.pooled_auc[0] < result.high[0] < result.low[0] + 0.2


def test_scoring_numbers_and_many_classes_from_a_file():
    write("rows.csv", "day,y,guess,kind,said\n1,1,2,a,a\n2,3,3,b,d\n3,2,5,c,C\n4,6,6,c,c\n")
    done = command("score", "rows.csv", "--target", "y", "--prediction", "guess", "--time", "day", "--json")
    (result,) = json.loads(done.stdout)["steps"][0]["tables"]["result"]
    assert [result[name] for name in ("pooled_mse", "baseline_rmse", "previous_rmse")] == pytest.approx(
        [10 / 4, np.sqrt(14 / 4), np.sqrt(21 / 3)]
    )
    command("score", "rows.csv", "--target", "kind", "--prediction", "said", "--expect", "pooled_f1 = 0.5")


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ("no,\nyes,0.5", "no prediction in line 2"),
        ("no,-2\nyes,3", "runs from -2 to 3"),
        ("no,n\nyes,y", "'n' in line 2"),
    ],
)
def test_predictions_that_cannot_be_judged_are_refused(cells, message):
    write("rows.csv", f"y,guess\n{cells}\n")
    assert message in failure("score", "rows.csv", "--target", "y", "--prediction", "guess")


def fanning(rows, seed):
    random = np.random.default_rng(seed)
    x = random.uniform(1, 10, rows)
    return pd.DataFrame({"x": x, "y": 3 * x + x * (random.gamma(4, size=rows) - 4) / 2})


@pytest.mark.slow
def test_prediction_intervals_cover_each_quarter_where_the_noise_grows():
    model = arcform.cross_validate(fanning(4000, 0), target="y").model
    rows = arcform.predict(model, fanning(20_000, 1), interval=0.9).df()
    assert rows.y.between(rows.low, rows.high).groupby(pd.qcut(rows.prediction, 4)).mean().between(0.87, 0.93).all()
    model.save("m.json")
    assert_allclose(arcform.predict("m.json", fanning(20_000, 1), interval=0.9).df(), rows)


def test_with_few_rows_an_interval_is_the_extreme_errors_or_is_refused():
    run = cv_out(line(19), "--save-model", "m.json")
    command("predict", "m.json", "data.parquet", "--out", "p.parquet", "--interval", 0.9)
    rows, errors = pd.read_parquet("p.parquet"), run["errors"].err
    assert_allclose(rows[["low", "high"]].sub(rows.prediction, axis=0), [[errors.min(), errors.max()]] * 19)
    assert "at most 0.9" in failure("predict", "m.json", "data.parquet", "--out", "p.csv", "--interval", 0.95, status=2)


@pytest.mark.slow
def test_predict_scores_a_file_that_holds_the_target_and_is_not_stopped_by_it():
    cv(line(30), "--save-model", "m.json")
    for target, table in (("63", "scores"), ("?", "notes")):
        write("new.csv", f"x,y\n30,{target}\n31,\n")
        shown = json.loads(command("predict", "m.json", "new.csv", "--out", "p.csv", "--json").stdout)["steps"][0]
        assert [name for name, rows in shown["tables"].items() if rows] == [table]
        if table == "scores":
            assert shown["tables"]["scores"][0]["mae"] == pytest.approx(63 - pd.read_csv("p.csv").prediction[0])


@pytest.mark.slow
def test_an_outcomes_model_is_the_one_that_would_be_saved_while_the_data_stays():
    line(50).to_csv("rows.csv", index=False)
    given = {"target": "y", "models": ["ridge:alpha=[1e3,1e4]", "linear"], "inner": "kfold:k=2", "score": "mae"}
    lazy, stale = (arcform.cross_validate("rows.csv", **given) for _ in range(2))
    arcform.cross_validate("rows.csv", save_model="saved.json", **given)
    found, saved = lazy.model.predict("rows.csv").df(), arcform.predict("saved.json", "rows.csv").df()
    assert_allclose(found.prediction, saved.prediction)
    Path("rows.csv").write_text("x,y\n1,2\n")
    with pytest.raises(arcform.StepError, match="changed"):
        stale.model.predict("rows.csv")

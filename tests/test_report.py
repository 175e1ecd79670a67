"""--report: the page says what the run found, its charts agree with scikit-learn, and it stands alone."""

import os
import re
import shlex
import shutil
import sys
from html.parser import HTMLParser
from pathlib import Path

import matplotlib
import numpy as np
import pandas as pd
import pytest
from helpers import PENGUINS, CrossValidation, arcform, cv_failure, line
from sklearn import metrics
from sklearn.calibration import calibration_curve

from arcform.cv.report import page
from arcform.cv.report.markup import number

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

CURVES = {"ROC", "Precision and recall", "Lift", "Calibration"}
HOSTILE = ["<script>alert(1)</script>", r"$\frac{$ & $x$", '_"><img src=x> id="a"', "体重 क़ \x07" + "long" * 50]
OFF_THE_NETWORK = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


class Report(HTMLParser):
    """A run's page: its text, elements and charts, with the run and the tables behind the charts."""

    def __init__(self, run):
        super().__init__()
        self.run, self.tables, self.elements, self.texts = run, {}, [], []
        self.feed(Path("report.html").read_text(encoding="utf-8"))
        self.text = "".join(text for _, text in self.texts)
        self.charts = {attributes["aria-label"] for name, attributes in self.elements if name == "svg"}

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.texts.append((self.elements[-1][0] if self.elements else None, data))

    def inside(self, element):
        return [text for name, text in self.texts if name == element]

    def assert_stands_alone(self):
        assert Path("report.html").stat().st_size < 2_000_000
        assert not {"script", "img", "image", "iframe", "a"} & {name for name, _ in self.elements}
        ids = [attributes["id"] for _, attributes in self.elements if "id" in attributes]
        assert len(ids) == len(set(ids))
        links = {attributes["href"] for _, attributes in self.elements if "href" in attributes}
        assert links <= {"data:,", *(f"#{each}" for each in ids)}


@pytest.fixture
def report(monkeypatch):
    write_report, tables = page.write_report, {}

    def keeping_tables(connection, step):
        write_report(connection, step)
        for (name,) in connection.execute("SHOW TABLES").fetchall():
            if name.startswith("report_") and name not in ("report_errors", "report_residuals", "report_thresholds"):
                tables[name.removeprefix("report_")] = connection.execute(f"FROM {name}").df()

    def run(data, *options, **settings):
        made = Report(CrossValidation(data, *options, "--report", "report.html", **settings))
        made.tables = tables
        made.assert_stands_alone()
        return made

    monkeypatch.setattr(page, "write_report", keeping_tables)
    return run


def noisy(n, labels=None):
    random = np.random.default_rng(0)
    data = pd.DataFrame({"a": random.normal(size=n), "b": random.normal(size=n), "w": random.integers(0, 4, size=n)})
    y = 3 * data.a - data.b + 2 * random.normal(size=n)
    return data.assign(y=y if labels is None else np.array(labels)[pd.qcut(y, len(labels), labels=False)])


@pytest.mark.slow
def test_the_page_opens_with_the_best_model_and_its_command_repeats_the_run(report):
    shutil.copy(PENGUINS, "my penguins.csv")
    models = ["--model", "mean", "--model", "ridge:alpha=[1,100]", "--expect", "pooled_rmse < 900"]
    made = report("my penguins.csv", *models, "--seed", 7, "--exclude", "year,island", target="body_mass_g")
    best = made.run.tables["result"][1]
    assert f"ridge:alpha=[1,100] is the best of 2 models, with an RMSE of {best['pooled_rmse']:.4g}" in made.text
    assert f"95% interval {best['low']:.4g} to {best['high']:.4g} (Nadeau-Bengio corrected t)" in made.text
    assert f"Training RMSE{best['train_rmse']:.4g}" in made.text
    assert f"Baseline RMSE{best['baseline_rmse']:.4g}" in made.text
    assert "Every result meets pooled_rmse < 900." in made.text
    assert made.run.notes["missing_target"] in made.text
    assert "Tuning: ridge:alpha=[1,100]" in made.charts
    scores = made.run["tuning"].groupby("candidate").agg(score=("score", "mean"), wins=("chosen", "sum"))
    assert made.tables["candidates"][["score", "wins"]].to_numpy() == pytest.approx(scores.to_numpy())
    assert str(Path.cwd()) not in made.text

    words = shlex.split(made.inside("pre")[0].replace("\\\n", ""))
    arcform(*words[1:])
    assert Report(None).text == made.text


@pytest.mark.slow
def test_regression_charts_honour_weights(report):
    data = noisy(90)
    made = report(data, "--weight", "w", "--scheme", "kfold:k=3", out=True)
    errors = made.run["errors"].join(data.w, on="id").query("w > 0")
    assert sorted(made.tables["points"].err) == pytest.approx(sorted(errors.err))
    shares = np.histogram(errors.err, int(np.ceil(len(errors) ** 0.5)), weights=errors.w / errors.w.sum())[0]
    assert list(made.tables["histogram"].share) == pytest.approx(shares[shares > 0])
    trend = made.tables["trend"]
    assert np.average(trend.err, weights=trend.weight) == pytest.approx(np.average(errors.err, weights=errors.w))
    assert np.average(trend.sd**2 + trend.err**2, weights=trend.weight) == pytest.approx(made.run.result["pooled_mse"])
    assert list(made.tables["worst"].id) == list(errors.id[errors.err.abs().nlargest(8).index])
    estimates = made.run["fits"].groupby("term").estimate.agg(["mean", "min", "max"]).loc[["a", "b"]]
    assert made.tables["coefficients"][["mean", "lowest", "highest"]].to_numpy() == pytest.approx(estimates.to_numpy())


@pytest.mark.slow
@pytest.mark.parametrize("labels", [["no", "yes"], ["high", "low", "middle"]])
def test_class_charts_agree_with_scikit_learn(report, labels):
    data = noisy(150, labels)
    made = report(data, "--weight", "w", "--scheme", "kfold:k=3", out=True)
    assert made.charts >= CURVES
    errors = made.run["errors"]
    errors = errors.loc[errors.index.repeat(data.w[errors.id])]
    assert list(made.tables["confusion"].weight) == list(metrics.confusion_matrix(errors.y, errors.prediction).flat)
    assert set(made.tables["curves"].label) == set(labels[1:] if len(labels) == 2 else labels)
    for label, curve in made.tables["curves"].groupby("label"):
        hit, probability = errors.y == label, errors[f"p_{label}"]
        false_rate, recall, thresholds = metrics.roc_curve(hit, probability, drop_intermediate=False)
        at = [np.abs(thresholds - each).argmin() for each in curve.probability]
        precision = metrics.precision_recall_curve(hit, probability)[0][::-1]
        expected = np.column_stack([false_rate, recall, precision, precision / hit.mean()])[at]
        assert curve[["false_rate", "recall", "precision", "lift"]].to_numpy() == pytest.approx(expected)
        assert curve.flagged.max() == pytest.approx(1)
        bins = made.tables["calibration"].query("label == @label")[["observed", "predicted"]]
        expected = np.column_stack(calibration_curve(hit, probability, n_bins=10, strategy="uniform"))
        assert bins.to_numpy() == pytest.approx(expected)
    if len(labels) == 2:
        assert f"yes: mean AUC {made.run.result['mean_auc']:.4g}" in made.text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("labels", "options", "rising_class"),
    [(["no", "yes"], [], None), (["yes", "no"], ["--positive", "no"], None), (["low", "middle", "top"], [], "top")],
)
def test_a_classifier_with_splines_has_class_charts_and_spline_charts(report, labels, options, rising_class):
    models = ["--model", "logistic:splines=3", "--model", "logistic:interactions=true"]
    made = report(noisy(150, labels), *models, "--scheme", "kfold:k=2", "--exclude", "w", *options)
    assert made.charts >= {*CURVES, "a", "b"}
    points = made.tables["splines"]
    points = points if rising_class is None else points[points["class"] == rising_class]
    slopes = {feature: np.polyfit(rows.x, rows.effect, 1)[0] for feature, rows in points.groupby("feature")}
    assert slopes["a"] > 0 > slopes["b"]


@pytest.mark.slow
def test_coefficients_state_their_coding_and_show_no_standard_deviation(report):
    made = report(noisy(60, ["no", "yes"]).assign(w=["u", "v"] * 30), "--scheme", "kfold:k=2")
    assert "SD" not in made.inside("th")
    assert "is not a standard error" in made.text
    assert "log odds of yes" in made.text and "no reference level" in made.text


@pytest.mark.slow
@pytest.mark.parametrize(("rmse", "pattern"), [(1e4, r"\d,?\d{3} to \d\d,?\d{3}\b"), (1e-4, r"\S+e-05 to \S+e-04")])
def test_both_bounds_of_an_interval_have_one_notation(rmse, pattern):
    table = noisy(60)
    table["y"] *= rmse / CrossValidation(table).result["pooled_rmse"]
    table.to_csv("rows.csv", index=False)
    assert re.search(pattern, arcform("cv", "rows.csv", "--target", "y", "--report", "report.html").stdout)
    assert re.search(f"95% interval {pattern}", Report(None).text)


@pytest.mark.slow
def test_the_map_of_several_schemes_is_their_splits(report):
    schemes = ["--scheme", "bootstrap:samples=3", "--scheme", "holdout:repeats=1", "--scheme", "loo"]
    made = report(line(20), *schemes, "--model", "linear:degree=2", out=True)
    columns = ["scheme", "split", "id", "role"]
    assert sorted(made.tables["map"][columns].to_numpy().tolist()) == sorted(
        made.run["splits"][columns].to_numpy().tolist()
    )
    assert "No interval" in made.text
    assert "x^2" in made.inside("td")


def test_selection_in_time_order(report):
    data = noisy(60).assign(day=range(60, 0, -1))
    made = report(data, "--time", "day", "--scheme", "forward:k=2", "--model", "linear:select=forward")
    assert {"Selection steps: linear:select=forward", "Features kept: linear:select=forward"} <= made.charts
    assert "By day, every training row precedes every test row" in made.text
    for _, rows in made.tables["map"].groupby("split"):
        assert rows.place[rows.role == "train"].max() < rows.place[rows.role == "test"].min()


@pytest.mark.slow
def test_an_estimator_without_probabilities_on_many_classes(report):
    data = noisy(240, [f"class {each}" for each in range(12)]).assign(site=np.arange(240) % 6)
    made = report(data, "--model", "sklearn.linear_model.RidgeClassifier", "--group", "site", "--scheme", "kfold:k=2")
    assert "Confusion matrix" in made.charts
    assert not CURVES & made.charts
    assert "Coefficients" not in made.text
    assert "Shows 9 of 12 classes by name." in made.text
    assert "No group of site has rows on both sides" in made.text
    assert "scikit-learn" in made.inside("dt")
    assert made.tables["confusion"].weight.sum() == 240


@pytest.mark.slow
def test_learning_curve_and_importance(report):
    made = report(noisy(80), "--scheme", "kfold:k=3", "--learning-curve", "--importance")
    assert {"Learning curve", "Importance: linear"} <= made.charts
    assert "--learning-curve" in made.inside("pre")[0]
    assert number(made.run.tables["importance"][0]["importance"]) in made.inside("td")
    assert number(made.run.tables["learning_curve"][0]["score"]) in made.inside("td")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rows", "scheme", "admission"),
    [(300_000, "kfold:k=3", "Shows 800 of 300,000 predictions"), (20_000, "loo", "Shows 30 of 20,000 splits")],
)
def test_the_page_stays_small(report, rows, scheme, admission):
    made = report(noisy(rows), "--scheme", scheme)
    assert admission in made.text
    drawn = min(30, made.run.result["splits"])
    assert made.tables["map"].query("role == 'test'").split.nunique() == drawn
    assert len(made.tables["split_scores"]) == len(made.tables["coefficients"].effects[0]) == drawn


def test_a_failed_run_leaves_no_page():
    cv_failure(line(20), "--model", "mean", "--expect", "pooled_rmse < 0", "--report", "report.html")
    assert not Path("report.html").exists()


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib.style", None)
    for name in ("classes", "drawing"):
        monkeypatch.delitem(sys.modules, f"arcform.cv.report.{name}", raising=False)
        monkeypatch.delattr(f"arcform.cv.report.{name}", raising=False)
    assert "--report needs the report extra" in cv_failure(line(20), "--report", "report.html", status=2)


def hostile_report(report):
    data = noisy(80, HOSTILE).rename(columns={"y": HOSTILE[0], "a": HOSTILE[1], "b": HOSTILE[3]})
    return report(data, "--scheme", "kfold:k=2,label=</svg>", "--model", "logistic:label=$_<b>$", target=HOSTILE[0])


def test_users_text_stays_text_whatever_their_matplotlib_settings(report):
    with matplotlib.rc_context({"text.usetex": True, "svg.fonttype": "path"}):
        made = hostile_report(report)
        assert matplotlib.rcParams["svg.fonttype"] == "path"
    assert made.inside("h1") == [f"Predicting {HOSTILE[0]}"]
    assert set(HOSTILE[:3]) <= set(made.inside("td"))
    assert "$_<b>$" in made.inside("text")
    assert any(text.startswith("体重") and "…" in text for text in made.inside("text"))


@pytest.mark.slow
def test_a_browser_needs_nothing_but_the_page(report):
    chromium = shutil.which("chromium")
    if chromium is None and "CI" not in os.environ:
        pytest.skip("chromium is not on PATH")
    assert chromium, "CI must install chromium"
    from playwright.sync_api import sync_playwright

    made = hostile_report(report)
    address, requests, complaints = Path("report.html").absolute().as_uri(), [], []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=OFF_THE_NETWORK)
        phone = browser.new_page(viewport={"width": 375, "height": 800})
        phone.on("request", lambda request: requests.append(request.url))
        phone.on("console", lambda message: complaints.append(message.text))
        phone.on("pageerror", complaints.append)
        phone.goto(address)
        assert phone.locator("figure > svg").count() == len(made.charts)
        assert phone.evaluate("document.documentElement.scrollWidth") == 375
        assert phone.evaluate("Math.min(...[...document.querySelectorAll('svg')].map(s => s.getScreenCTM().a))") > 0.95
    assert (requests, complaints) == ([address], [])

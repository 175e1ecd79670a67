"""A regression's held-out predictions and residuals."""

from collections.abc import Iterator

from matplotlib.ticker import PercentFormatter

from arcform.cv.report.drawing import BLUE, ORANGE, Chart, label
from arcform.cv.report.markup import Html, Row, only_some, table
from arcform.cv.report.run import Run, column


def residuals(run: Run) -> Iterator[Html]:
    run.prepare("regression")
    points = run.rows("FROM report_points")
    sampled = only_some(len(points), run.best["n_test"], "predictions as dots")
    predicted = f"predicted {label(run.task['target'], 30)}"

    chart = Chart(run, predicted, f"actual {label(run.task['target'])}")
    _scatter(chart, points, "y")
    chart.reference((points[0]["y"], points[0]["y"]), slope=1)
    yield chart.card("Predicted against actual", f"Perfect predictions would lie on the dashed line.{sampled}")

    chart = Chart(run, predicted, "residual")
    _scatter(chart, points, "err")
    trend = run.rows("FROM report_trend")
    chart.band(column(trend, "prediction"), trend, "err", ORANGE)
    chart.series(1, "mean ± SD of each tenth of all predictions", column(trend, "prediction"), column(trend, "err"))
    chart.reference((points[0]["prediction"], 0), slope=0)
    yield chart.card("Residuals", f"A bend means a missed pattern, and a funnel means uneven errors.{sampled}")

    chart = Chart(run, "residual (actual less predicted)", "share of predictions")
    bins = run.rows("FROM report_histogram")
    chart.axes.bar(column(bins, "start"), column(bins, "share"), bins[0]["width"] * 0.94, align="edge", color=BLUE)
    chart.axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    yield chart.card("Spread of the residuals", "Look for one peak at zero. A long tail is a few large misses.")

    caption = "Rows worth a look. The id is a row's position among the input's data rows, from 0."
    yield table("Largest misses", caption, run.rows("SELECT * REPLACE (id::VARCHAR AS id) FROM report_worst"))


def _scatter(chart: Chart, points: list[Row], up: str) -> None:
    alpha = 0.8 if len(points) < 100 else 0.4
    xs, ys = column(points, "prediction"), column(points, up)
    chart.axes.plot(xs, ys, "o", color=BLUE, alpha=alpha, markersize=4, markeredgewidth=0)

"""How the scores change with the number of training rows."""

from collections.abc import Iterator

from arcform.cv.report.drawing import COLOURS, Chart
from arcform.cv.report.markup import Html, only_some, table
from arcform.cv.report.run import Run, column, grouped


def learning_curves(run: Run) -> Iterator[Html]:
    if not run.has("learning_curve"):
        return
    rows = run.rows(
        "SELECT model, share::DOUBLE AS share, n_train, learning_curve.score, sd, train_score "
        "FROM learning_curve JOIN report_models USING (scheme, model) WHERE scheme = ? ORDER BY rank, share",
        run.best["scheme"],
    )
    curves = grouped([row for row in rows if row["score"] is not None], "model")
    if not curves:
        return
    chart = Chart(run, "training rows", run.metric)
    for place, (colour, (model, points)) in enumerate(zip(COLOURS, curves.items(), strict=False)):
        sizes = column(points, "n_train")
        if place == 0:
            chart.band(sizes, points, "score", colour)
        chart.series(place, model, sizes, column(points, "score"))
        chart.axes.plot(sizes, column(points, "train_score"), color=colour, linestyle=":")
    reading = "Solid is held-out (± SD for the best), dotted is training. More rows help until the solid line levels."
    yield chart.card("Learning curve", reading + only_some(len(COLOURS), len(curves), "models"))
    yield table("Scores by training size", f"The {run.metric} when each split trains on a share of its rows.", rows)

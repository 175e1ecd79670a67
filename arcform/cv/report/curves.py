"""What each number does to the score of a model with splines."""

from collections.abc import Iterator

from arcform.cv.report.drawing import COLOURS, GREY, Chart, label
from arcform.cv.report.markup import Html, only_some, shortened
from arcform.cv.report.run import Run, column, grouped

_MAX_CURVES = 24


def curves(run: Run) -> Iterator[Html]:
    if not run.has("curve_pieces"):
        return
    run.prepare("splines")
    strongest_first = "sum(abs(effect)) OVER (PARTITION BY feature) DESC, feature"
    by_feature = grouped(run.rows(f"FROM report_splines ORDER BY {strongest_first}, class, split, piece, x"), "feature")
    for feature, points in list(by_feature.items())[:_MAX_CURVES]:
        chart = Chart(run, label(feature, 40), f"change in {label(run.score_unit(points[0]['model']), 24)}")
        chart.axes.axhline(0, color=GREY, linewidth=1)
        by_class = grouped(points, "class")
        for colour, (name, own) in zip(COLOURS, by_class.items(), strict=False):
            for line in grouped(own, "split").values():
                chart.axes.plot(column(line, "x"), column(line, "effect"), color=colour, alpha=0.4, linewidth=1.2)
            if name is not None:
                chart.key(name, colour)
        caption = f"A line a split, of {shortened(points[0]['model'], 60)}. Where they part, rows are few."
        caption += only_some(min(len(by_class), len(COLOURS)), len(by_class), "classes")
        yield chart.card(
            shortened(feature, 60), caption + only_some(min(len(by_feature), _MAX_CURVES), len(by_feature), "curves")
        )

"""A classifier's held-out predictions: the confusion matrix, and the curves that its probabilities draw."""

from collections.abc import Iterator

from matplotlib.ticker import PercentFormatter

from arcform.cv.report.drawing import COLOURS, INK, Chart, label
from arcform.cv.report.markup import Html, Row, number, only_some, table, tag, title_of
from arcform.cv.report.run import Run, column, grouped

Curves = dict[str, list[Row]]
_ALL_OF_0_TO_1 = (-0.02, 1.03)


def class_charts(run: Run) -> Iterator[Html]:
    run.prepare("classes")
    per_class = run.rows(
        "SELECT * EXCLUDE (scheme, model) FROM per_class WHERE scheme = ? AND model = ?",
        run.best["scheme"],
        run.best["model"],
    )
    yield _confusion(run, len(per_class))
    caption = "Precision: the share of its predictions that are right. Recall: of its rows that are found."
    yield table("Each class", caption, per_class)
    curves = grouped(run.rows("FROM report_curves ORDER BY class, probability DESC"), "label")
    if not curves:
        needs = "a model that gives probabilities, and test rows of two classes"
        yield tag(
            "p.remark wide", f"There are no ROC, precision-recall, lift or calibration curves: they need {needs}."
        )
        return
    scores = {row["class"]: row for row in per_class}
    which = ""
    if len(per_class) > 2:
        which = f" Each class is set against the rest.{only_some(len(curves), len(per_class), 'classes')}"
    yield _roc(run, curves, scores, which)
    yield _precision_recall(run, curves, scores, which)
    yield _lift(run, curves, which)
    yield _calibration(run, curves, which)


def _confusion(run: Run, classes: int) -> Html:
    by_actual = grouped(run.rows("FROM report_confusion"), "actual")
    names = ["(others)" if name is None else name for name in by_actual]
    size = len(names)
    chart = Chart(run, "predicted", "actual", height=3.1 if size <= 4 else 4.2)
    shares = [column(cells, "share") for cells in by_actual.values()]
    chart.axes.pcolormesh(shares, cmap="Blues", vmin=0, vmax=1.1, edgecolors="white", linewidth=1.5)
    for down, cells in enumerate(by_actual.values()):
        for across, cell in enumerate(cells):
            text = number(cell["weight"]) if size <= 4 else f"{100 * cell['share']:.0f}"
            colour = "white" if cell["share"] > 0.6 else INK
            chart.axes.text(across + 0.5, down + 0.5, text, ha="center", va="center", color=colour)
    middles = [place + 0.5 for place in range(size)]
    upright = size <= 4 or max(map(len, names)) <= 2
    across_names = [label(name, 32 // size if size <= 4 else 12) for name in names]
    chart.axes.set_xticks(middles, across_names, rotation=0 if upright else 90, color=INK)
    chart.axes.set_yticks(middles, [label(name, 12) for name in names], color=INK)
    chart.axes.invert_yaxis()
    chart.plain()
    unit = "Held-out rows" if run.step.params["weight"] is None else "The weight of held-out rows"
    unit = unit if size <= 4 else "Percent of each actual class"
    merged = ""
    if None in by_actual:
        merged = only_some(size - 1, classes, "classes by name") + " The last cell includes mix-ups among the others."
    return chart.card("Confusion matrix", f"{unit}. The diagonal is right, and the rest are mistakes.{merged}")


def _unit_square(run: Run, x_title: str, y_title: str) -> Chart:
    chart = Chart(run, x_title, y_title)
    chart.axes.set(xlim=_ALL_OF_0_TO_1, ylim=_ALL_OF_0_TO_1)
    return chart


def _curve(chart: Chart, place: int, name: str, points: list[Row], axes: tuple[str, str], steps: bool = False) -> None:
    across, up = (column(points, name) for name in axes)
    chart.series(place, name, across, up, marks=1 + len(points) // 6, steps=steps)


def _with_mean(name: str, scores: dict[str, Row], metric: str) -> str:
    score = scores[name][metric]
    return name if score is None else f"{label(name, 30)}: mean {title_of(metric)} {number(score)}"


def _roc(run: Run, curves: Curves, scores: dict[str, Row], which: str) -> Html:
    chart = _unit_square(run, "false positive rate", "true positive rate")
    chart.reference((0, 0), slope=1)
    origin = {"false_rate": 0, "recall": 0}
    for place, (name, points) in enumerate(curves.items()):
        _curve(chart, place, _with_mean(name, scores, "auc"), [origin, *points], ("false_rate", "recall"))
    pooling = "Curves pool the splits, which mixes different fits' scores, so AUC is the mean over splits."
    return chart.card("ROC", f"Top left is best, and the dashed line is chance. {pooling}{which}")


def _precision_recall(run: Run, curves: Curves, scores: dict[str, Row], which: str) -> Html:
    chart = _unit_square(run, "recall", "precision")
    for place, (name, points) in enumerate(curves.items()):
        from_zero = [points[0] | {"recall": 0}, *points]
        _curve(chart, place, _with_mean(name, scores, "average_precision"), from_zero, ("recall", "precision"), True)
        chart.axes.axhline(points[0]["prevalence"], color=COLOURS[place], linestyle="--", linewidth=1)
    return chart.card(
        "Precision and recall", f"Top right is best, and a dashed line is chance. AP is average precision.{which}"
    )


def _lift(run: Run, curves: Curves, which: str) -> Html:
    chart = Chart(run, "share of rows taken, likeliest first", "lift")
    chart.reference((0, 1), slope=0)
    for place, (name, points) in enumerate(curves.items()):
        _curve(chart, place, name, points, ("flagged", "lift"))
    chart.axes.xaxis.set_major_formatter(PercentFormatter(1))
    return chart.card("Lift", f"How many times as common the class is in the rows taken as in all rows.{which}")


def _calibration(run: Run, curves: Curves, which: str) -> Html:
    chart = _unit_square(run, "predicted probability", "observed share")
    chart.reference((0, 0), slope=1)
    bins = grouped(run.rows("FROM report_calibration"), "label")
    for place, name in enumerate(curves):
        chart.series(place, name, column(bins[name], "predicted"), column(bins[name], "observed"))
    caption = f"On the dashed line, probabilities can be taken at face value. Bins of few rows stray by chance.{which}"
    return chart.card("Calibration", caption)

"""The models side by side: their scores, the test of their differences, and each split's score."""

from collections.abc import Iterator

from arcform.cv.report.drawing import BLUE, COLOURS, GREY, ORANGE, Chart
from arcform.cv.report.markup import Html, Row, only_some, shortened, table, tag
from arcform.cv.report.run import Run, column, grouped

_MAX_RANKED = 15


def compared(run: Run) -> Iterator[Html]:
    means = "AUC is the mean over splits; the other scores pool" if run.classifying else "Scores pool"
    # A phone shows only the first few columns, so those that say least go last.
    last = ["splits", "n_test", *(["scheme"] if len(run.schemes) == 1 else [])]
    scores = run.rows(f"SELECT * EXCLUDE ({', '.join(last)}), {', '.join(last)} FROM scores")
    yield table("Scores", f"{means} all of a scheme's held-out rows.", scores, wide=True)
    by_scheme = grouped(run.rows("FROM report_models ORDER BY rank"), "scheme")
    for scheme in run.schemes:
        models = by_scheme[scheme["scheme"]]
        yield _ranking(run, scheme, models)
        if scheme["splits"] > 1:
            yield _split_by_split(run, scheme, models)
    if left_out := only_some(len(run.schemes), len(by_scheme), "schemes"):
        yield tag("p.remark wide", f"The charts are of the first schemes only.{left_out}")
    if run.has("comparison"):
        yield table(
            "Each model against the best",
            f"The difference is how much worse a model's {run.metric} is, on the same rows. "
            "Low and high bound it with 95% confidence.",
            run.rows("SELECT scheme, model, conclusion, difference, low, high, p_value FROM comparison"),
            wide=True,
        )


def _ranking(run: Run, scheme: Row, models: list[Row]) -> Html:
    shown = models[:_MAX_RANKED]
    chart = Chart.of_names(run, f"{run.metric} ({run.direction})", column(shown, "model"))
    for place, model in enumerate(shown):
        if model["low"] is not None:
            chart.axes.plot([model["low"], model["high"]], [place, place], color=BLUE, linewidth=2)
        if model["train"] is not None:
            chart.axes.plot(model["train"], place + 0.2, "^", color=ORANGE)
    chart.axes.plot(column(shown, "score"), range(len(shown)), "o", color=BLUE, markersize=7)
    chart.key("held-out", BLUE, "●")
    if any(model["train"] is not None for model in shown):
        chart.key("training", ORANGE, "▲")
    for name, style, symbol in (("baseline", "--", "┆"), ("previous", "-", "│")):
        if shown[0][name] is not None:
            chart.axes.axvline(shown[0][name], color=GREY, linestyle=style, linewidth=1)
            chart.key(name, GREY, symbol)
    bars = "These splits give no interval." if shown[0]["low"] is None else "Each bar is a 95% interval."
    caption = f"The best model is at the top. {bars}{only_some(len(shown), len(models), 'models')}"
    return chart.card(f"Ranking: {shortened(scheme['scheme'], 60)}", caption)


def _split_by_split(run: Run, scheme: Row, models: list[Row]) -> Html:
    scores = grouped(run.rows("FROM report_split_scores WHERE scheme = ? ORDER BY split", scheme["scheme"]), "model")
    shown = column(models, "model")[: len(COLOURS)]
    chart = Chart(run, "split", run.metric)
    for place, model in enumerate(shown):
        chart.series(place, model, column(scores[model], "split"), column(scores[model], "score"))
    chart.whole_numbers_across()
    reading = (
        "The models share splits, so read the gaps between lines."
        if len(shown) > 1
        else "The flatter the line, the less the score depends on the rows."
    )
    caption = (
        f"The held-out {run.metric} of each split. {reading}"
        + only_some(len(scheme["shown"]), scheme["splits"], "splits")
        + only_some(len(shown), len(models), "models")
    )
    return chart.card(f"Split by split: {shortened(scheme['scheme'], 60)}", caption)

"""What follows a score: where to cut, and who the model fails for."""

from collections.abc import Iterator

from arcform.cv.report.drawing import BLUE, GREY, ORANGE, Chart
from arcform.cv.report.markup import Html, Row, number, only_some, shortened, table, title_of
from arcform.cv.report.run import Run, column, grouped
from arcform.quoting import identifier

_MAX_COLUMNS = 6
_MAX_SEGMENTS = 15
_FEW_ROWS = 10


def thresholds(run: Run) -> Iterator[Html]:
    rows = run.rows("FROM thresholds SEMI JOIN report_best USING (scheme, model)") if run.has("thresholds") else []
    if not rows:
        return
    chart = Chart(run, "threshold", "score")
    chart.axes.set(xlim=(0, 1), ylim=(-0.02, 1.03))
    for place, metric in enumerate(("precision", "recall", "f1")):
        points = [row for row in rows if row[metric] is not None]
        chart.series(place, title_of(metric), column(points, "threshold"), column(points, metric), marks=12)
    _mark_used(run, chart)
    honest = "Picking the best point here flatters it; threshold=auto picks inside the training rows."
    yield chart.card("Precision and recall by threshold", f"A row is positive from the threshold up. {honest}")
    if "cost" in rows[0]:
        chart = Chart(run, "threshold", "cost of a row")
        chart.series(0, "cost", column(rows, "threshold"), column(rows, "cost"), marks=12)
        chart.axes.set(xlim=(0, 1), ylim=(0, None))
        _mark_used(run, chart)
        lowest = min(rows, key=lambda row: row["cost"])
        yield chart.card("Cost by threshold", f"It is lowest at {lowest['threshold']}, with {number(lowest['cost'])}.")
    shown = [{name: row[name] for name in list(row)[2:]} for row in rows[4::5]]
    yield table("Thresholds", "Pooled over the held-out rows. The table thresholds has every 0.01.", shown)


def _mark_used(run: Run, chart: Chart) -> None:
    query = "SELECT coalesce(getvariable('threshold'), 0.5)::DOUBLE AS low, low AS high"
    if not run.trains and run.step.params["threshold"] is None:
        if run.rows("FROM models SEMI JOIN report_best USING (model) WHERE decides"):
            return  # the classes came with the probabilities, by an unknown threshold
    elif run.trains:
        query = """SELECT coalesce(min(threshold), 0.5) AS low, coalesce(max(threshold), 0.5) AS high FROM (
                       SELECT try_cast(fit_list.settings ->> 'threshold' AS DOUBLE) AS threshold
                       FROM fit_list SEMI JOIN (FROM pools SEMI JOIN report_best USING (pool)) USING (fit)
                       SEMI JOIN (FROM models WHERE decides) USING (model_no))"""
    low, high = run.rows(query)[0].values()
    chart.axes.axvspan(low, high, facecolor=GREY + "22", edgecolor=GREY, linestyle="--", linewidth=1)
    chart.key(f"used: {low}" if low == high else f"chosen: {low} to {high}", GREY, "┆")


def segments(run: Run) -> Iterator[Html]:
    if not run.has("segments"):
        return
    headline = identifier(run.task["headline"])
    query = f"""SELECT * EXCLUDE (scheme, model) FROM segments SEMI JOIN report_best USING (scheme, model)
                ORDER BY n < {_FEW_ROWS}, loss_of({headline}) DESC, segment"""
    for name, rows in list(grouped(run.rows(query), "column").items())[:_MAX_COLUMNS]:
        if scored := [row for row in rows if row[run.task["headline"]] is not None]:
            yield _bars(run, name, scored)
        names = [
            "segment",
            "n",
            run.task["headline"],
            *(("accuracy", "f1", "auc") if run.classifying else ("mae", "r2")),
        ]
        caption = f"Worst first. Segments of under {_FEW_ROWS} rows come last, since their scores say little."
        yield table(f"Segments of {shortened(name, 60)}", caption, [{key: row[key] for key in names} for row in rows])


def _bars(run: Run, name: str, rows: list[Row]) -> Html:
    shown = rows[:_MAX_SEGMENTS]
    chart = Chart.of_names(run, f"{run.metric} ({run.direction})", column(shown, "segment"))
    colours = [ORANGE if row["n"] < _FEW_ROWS else BLUE for row in shown]
    chart.axes.barh(range(len(shown)), column(shown, run.task["headline"]), height=0.6, color=colours)
    if run.best["score"] is not None:
        chart.axes.axvline(run.best["score"], color=GREY, linestyle="--", linewidth=1)
        chart.key("all rows", GREY, "┆")
    if ORANGE in colours:
        chart.key(f"under {_FEW_ROWS} rows", ORANGE)
    caption = "The worst segment is at the top." + only_some(len(shown), len(rows), "segments")
    return chart.card(f"{run.metric[:1].upper()}{run.metric[1:]} by {shortened(name, 60)}", caption)

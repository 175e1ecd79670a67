"""What tuning and feature selection chose inside the splits of the first scheme."""

from collections.abc import Iterator

from arcform.cv.report.drawing import BLUE, ORANGE, Chart
from arcform.cv.report.markup import Html, Row, only_some, shortened, table, tag, title_of
from arcform.cv.report.run import Run, column, grouped

_MAX_MODELS = 4
_MAX_FEATURES = 15


def choices(run: Run) -> Iterator[Html]:
    if not run.has("tuning"):
        return
    run.prepare("tuning")
    candidates = grouped(run.rows("FROM report_candidates"), "model")
    steps = grouped(run.rows("FROM report_steps"), "model")
    kept = {}
    if run.has("selection"):
        kept = grouped(run.rows("FROM selection WHERE scheme = ?", run.best["scheme"]), "model")
    ranked = column(run.rows("FROM report_models WHERE scheme = ? ORDER BY rank", run.best["scheme"]), "model")
    models = [model for model in ranked if model in candidates | steps | kept]
    metrics = grouped(run.rows("SELECT DISTINCT model, metric, sign FROM report_trials"), "model")
    for model in models[:_MAX_MODELS]:
        name = shortened(model, 60)
        if model in candidates:
            yield from _settings(run, name, metrics[model][0], candidates[model])
        if model in steps:
            yield _steps(run, name, metrics[model][0], steps[model])
        if model in kept:
            yield _kept(run, name, kept[model])
    if left_out := only_some(_MAX_MODELS, len(models), "tuned models"):
        yield tag("p.remark wide", f"Only the best are drawn.{left_out}")


def _describe_metric(metric: Row) -> tuple[str, str]:
    """Return an axis title, and a sentence on its direction."""
    return f"inner {title_of(metric['metric'])}", f"{'Higher' if metric['sign'] < 0 else 'Lower'} is better."


def _settings(run: Run, model: str, metric: Row, candidates: list[Row]) -> Iterator[Html]:
    loss, direction = _describe_metric(metric)
    some = only_some(len(candidates), candidates[0]["candidates"], "settings")
    chart = Chart.of_names(run, loss, column(candidates, "candidate"))
    chart.whiskers(candidates, "score")
    favourite = max(range(len(candidates)), key=lambda place: candidates[place]["wins"])
    chart.axes.plot(candidates[favourite]["score"], favourite, "D", color=ORANGE, markersize=7, zorder=3)
    chart.key("chosen most often", ORANGE, "◆")
    yield chart.card(f"Tuning: {model}", f"Each setting's mean ± SD over the splits. {direction}{some}")
    rows = [{"setting": c["candidate"], loss: c["score"], "sd": c["sd"], "chosen": c["wins"]} for c in candidates]
    yield table(f"Settings: {model}", f"Each split chose on its own training rows, never its test rows.{some}", rows)


def _steps(run: Run, model: str, metric: Row, steps: list[Row]) -> Html:
    loss, direction = _describe_metric(metric)
    chart = Chart(run, "step", loss)
    numbers = column(steps, "step")
    chart.band(numbers, steps, "score", BLUE)
    chart.series(0, "mean ± SD over the splits that took the step", numbers, column(steps, "score"))
    chart.whole_numbers_across()
    return chart.card(f"Selection steps: {model}", f"Each step adds or drops one feature. {direction}")


def _kept(run: Run, model: str, features: list[Row]) -> Html:
    shown = features[:_MAX_FEATURES]
    chart = Chart.of_names(run, "splits that kept it", column(shown, "feature"))
    chart.axes.barh(range(len(shown)), column(shown, "kept"), height=0.6, color=BLUE)
    chart.axes.set_xlim(0, shown[0]["splits"])
    chart.whole_numbers_across()
    caption = "A feature that every split keeps is a stable choice." + only_some(len(shown), len(features), "features")
    return chart.card(f"Features kept: {model}", caption)

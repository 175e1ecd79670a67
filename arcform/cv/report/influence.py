"""What the predictions rest on: coefficients, and the importance of each feature."""

from collections.abc import Iterator

from arcform.cv.report.drawing import BLUE, GREY, Chart, label
from arcform.cv.report.markup import Html, Row, only_some, shortened, table
from arcform.cv.report.run import Run, column

_MAX_FEATURES = 15
_SPREAD_CAVEAT = (
    " The spread over splits is not a standard error or a confidence interval: splits share training rows, so they"
    " can agree far more closely than new samples would."
)
_LEVEL_CODING = (
    " Every level of a category has its own indicator (one-hot coding, with no reference level), so only the"
    " difference between two levels of one column is an effect."
)


def influences(run: Run) -> Iterator[Html]:
    if run.trains:
        yield from _coefficients(run)
    if run.has("importance"):
        yield from _importance(run)


def _coefficients(run: Run) -> Iterator[Html]:
    run.prepare("coefficients")
    terms = run.rows("FROM report_coefficients")
    if not terms:
        return
    explained = run.rows("FROM report_explained")[0]["model"]
    model = shortened(explained, 60)
    some = only_some(len(terms), terms[0]["terms"], "coefficients")
    some += only_some(len(run.schemes[0]["shown"]), run.best["splits"], "splits")
    caveats = _SPREAD_CAVEAT + _describe_coding(run) + some
    if terms[0]["effects"] is not None:
        chart = _effects(run, terms, run.score_unit(explained))
        reading = "A dot for each split: the change for one SD of a number, or a level's own term."
        yield chart.card(f"Coefficients across splits: {model}", reading + caveats)
    estimates = run.rows("SELECT * EXCLUDE (effects, terms) FROM report_coefficients")
    yield table(f"Coefficients: {model}", f"In the data's own units, over the splits.{caveats}", estimates)


def _describe_coding(run: Run) -> str:
    positive = run.rows("SELECT label FROM classes WHERE is_positive")
    text = f" They add to the log odds of {shortened(positive[0]['label'], 60)}." if positive else ""
    return text + _LEVEL_CODING * bool(run.rows("FROM features WHERE NOT is_number"))


def _effects(run: Run, terms: list[Row], unit: str) -> Chart:
    several_classes = terms[0]["class"] is not None
    names = [f"{label(t['class'], 9)}: {label(t['term'], 17)}" if several_classes else t["term"] for t in terms]
    chart = Chart.of_names(run, f"change in {label(unit, 24)}", names, length=28 if several_classes else 22)
    chart.axes.axvline(0, color=GREY, linewidth=1)
    effects = [(effect, place) for place, term in enumerate(terms) for effect in term["effects"]]
    chart.axes.plot(*zip(*effects, strict=True), "o", color=BLUE, alpha=0.45, markersize=5, markeredgewidth=0)
    return chart


def _importance(run: Run) -> Iterator[Html]:
    features = run.rows(
        "SELECT feature, importance, sd FROM importance SEMI JOIN report_best USING (scheme, model) "
        "WHERE importance IS NOT NULL ORDER BY importance DESC, feature"
    )
    if not features:
        return
    shown = features[:_MAX_FEATURES]
    chart = Chart.of_names(
        run, f"{'fall' if run.task['sign'] < 0 else 'rise'} in {run.metric}", column(shown, "feature")
    )
    chart.axes.axvline(0, color=GREY, linewidth=1)
    chart.whiskers(shown, "importance")
    meaning = f"How much worse the held-out {run.metric} gets when a feature is shuffled, ± SD over splits."
    title = f"Importance: {shortened(run.best['model'], 60)}"
    yield chart.card(title, meaning + only_some(len(shown), len(features), "features"))
    yield table(title, "Features that carry the same information can each look unimportant.", features)

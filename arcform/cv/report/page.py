"""Put the report's sections in order, and write the page. docs/report.md describes it."""

from pathlib import Path

import duckdb

from arcform.cv.report.answer import answer, kicker
from arcform.cv.report.command import repeating
from arcform.cv.report.markup import Html, joined, shortened, tag
from arcform.cv.report.run import Run
from arcform.engine.session import Session
from arcform.errors import needs_extra

# The policy has the browser itself refuse scripts and requests. The empty icon stops it asking for one.
_HEAD = Html(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; """
    'img-src data:"><link rel="icon" href="data:,">'
)


def write_report(connection: duckdb.DuckDBPyConnection, step: Session) -> None:
    step.listener.require_python("it draws a report")
    run = Run(step)
    style = Html(Path(__file__).with_name("style.css").read_text(encoding="utf-8"))
    title = f"Predicting {shortened(run.task['target'], 100)}: {kicker(run).lower()}"
    head = tag("head", _HEAD, tag("title", title), tag("style", style))
    page = tag("html", head, tag("body", tag("main", answer(run), _sections(run))), lang="en")
    step.file_access.stage(Path(step.params["report"])).write_text(
        step.secrets.hide(f"<!DOCTYPE html>\n{page}\n"), encoding="utf-8"
    )


def _sections(run: Run) -> Html:
    with needs_extra("report", "--report"):
        from arcform.cv.report import (
            classes,
            curves,
            decisions,
            drawing,
            influence,
            learning_curve,
            models,
            regression,
            split_map,
            tuning,
        )

    predictions = classes.class_charts if run.classifying else regression.residuals
    sections = {
        "Models": models.compared,
        "Splits": split_map.split_maps,
        f"Held-out predictions of {shortened(run.best['model'], 60)}": predictions,
        "Where to cut": decisions.thresholds,
        "Where it does worst": decisions.segments,
        "What drives the predictions": influence.influences,
        "Curves": curves.curves,
        "Tuning and selection": tuning.choices,
        "Would more data help?": learning_curve.learning_curves,
        "Repeat this run": repeating,
    }
    with drawing.chart_style():
        drawn = {title: list(cards(run)) for title, cards in sections.items()}
    return joined(tag("section", tag("h2", title), tag("div.cards", *cards)) for title, cards in drawn.items() if cards)

"""The top of the page: the best model, its score, what was checked, and the notes."""

import re
from collections.abc import Iterator

from arcform.cv.report.command import without_folders
from arcform.cv.report.markup import MAX_TABLE_ROWS, Html, Row, definitions, joined, number, only_some, shortened, tag
from arcform.cv.report.run import Run, column
from arcform.errors import counted


def kicker(run: Run) -> str:
    return "Cross-validation report" if run.trains else "Scoring report"


def answer(run: Run) -> Html:
    checks = tag("ul.checks", *(tag("li", check) for check in _checks(run)))
    return joined(
        [
            tag(
                "header",
                tag("p.kicker", kicker(run)),
                tag("h1", "Predicting ", shortened(run.task["target"], 100)),
                tag("p.lead", *_lead(run)),
            ),
            tag("div.tiles", *_tiles(run)),
            tag(
                "div.cards",
                tag("div.panel", tag("h3", "Every verdict passed"), checks),
                tag("div.panel", tag("h3", "The run"), _overview(run)),
                tag("div.panel wide", tag("h3", "Notes"), *_notes(run)),
            ),
        ]
    )


def _lead(run: Run) -> list[str]:
    best = run.best
    rivals = run.rows("FROM comparison WHERE scheme = ? AND rank > 1", best["scheme"]) if run.has("comparison") else []
    close = column(rivals, "conclusion").count("no clear difference")
    article = "an" if re.match(r"[aeiou]|R|M[AS]E|[AF]", run.metric) else "a"
    rows = f" on rows it did not train on, over {counted(best['splits'], 'split')} of {shortened(best['scheme'], 200)}"
    return [
        tag("strong", shortened(best["model"], 200)),
        f" is the best of {len(rivals) + 1:,} models, with" if rivals else " has",
        f" {article} {run.metric} of {number(best['score'])}{rows if run.trains else ''}.",
        _against(run, best["score"], best["baseline"], "the baseline"),
        _compare_with_previous(run),
        f" Its lead over {counted(close, 'other model')} could be chance." if close else "",
    ]


def _compare_with_previous(run: Run) -> str:
    """On the rows that have a previous value, and only if it is known when the prediction is made."""
    if run.best["previous"] is None:
        return ""
    query = "SELECT score_of(pooled_loss) AS score FROM previous_losses SEMI JOIN report_best USING (scheme, model)"
    matched = run.rows(f"{query} WHERE is_known LIMIT 1")
    score = matched[0]["score"] if matched else None
    return _against(run, score, run.best["previous"], "repeating the previous time's value")


def _against(run: Run, score: float | None, other: float | None, name: str) -> str:
    if other is None or score is None:
        return ""
    gain = (other - score) * run.task["sign"]
    if gain <= 1e-9 * abs(other):
        return f" It does no better than {name}."
    if run.task["headline"] in ("accuracy", "balanced_accuracy"):
        return f" That is {100 * gain:.3g} percentage points above {name}."
    if run.task["sign"] > 0 and 0 < gain <= other:
        return f" That is {100 * gain / other:.3g}% below {name}."
    return f" That is {number(gain)} {'below' if run.task['sign'] > 0 else 'above'} {name}."


def _tiles(run: Run) -> Iterator[Html]:
    best = run.best
    yield _tile(f"{'Held-out' if run.trains else 'Its'} {run.metric}", best["score"], _interval(best))
    if run.step.params.get("test") is not None:
        final = run.rows("FROM report_models WHERE scheme = 'test' AND model = ?", best["model"])[0]
        yield _tile(f"Test {run.metric}", final["score"], f"On the final file. {_interval(final)}")
    if run.trains:
        yield _tile(f"Training {run.metric}", best["train"], _about_training(run))
    yield _tile(f"Baseline {run.metric}", best["baseline"], f"Always predicting {_baseline(run)}")
    if best["previous"] is not None:
        yield _tile(f"Previous {run.metric}", best["previous"], "Repeating the previous target of the same series")


def _tile(title: str, value: float | None, remark: str) -> Html:
    return tag("div.tile", tag("h3", title), tag("p.figure", number(value)), tag("p", remark))


def _interval(model: Row) -> str:
    if model["low"] is None:
        return "No interval: none is valid for these splits"
    bounds = [model["low"], model["high"]]
    return f"95% interval {' to '.join(number(bound, bounds) for bound in bounds)} ({model['interval_method']})"


def _about_training(run: Run) -> str:
    if run.best["train"] is None:
        return "Not measured for this model"
    return "On the rows it learnt from. Far better than held-out means overfitting"


def _baseline(run: Run) -> str:
    whose = "the training rows'" if run.trains else "these rows'"
    if run.step.params.get("exposure") is not None:
        return f"{whose} rate, times the exposure"
    if run.task["needs_decision"]:
        return f"the one class with the best {run.metric}"
    return f"{whose} class shares" if run.classifying else f"{whose} mean"


def _checks(run: Run) -> list[str]:
    checks = _split_checks(run) if run.trains else ["Every row has one finite prediction in each column."]
    if codes := run.step.shared["failing_codes"]:
        checks.append(f"No note has the code {' or '.join(codes)}.")
    return checks + [joined(["Every result meets ", tag("code", each), "."]) for each in run.step.call.expect]


def _split_checks(run: Run) -> list[str]:
    params = run.step.params
    checks = [
        "No row both trains and tests a split.",
        "Every split has training rows and test rows.",
        "Every test row, and no other, has one finite prediction from each model.",
    ]
    if run.rows("FROM schemes WHERE kind IN ('kfold', 'modulo', 'column', 'loo')"):
        checks.append("Folds test each row exactly once a round, and train on all the others.")
    if params["group"] is not None:
        checks.append(f"No group of {params['group']} has rows on both sides of a split.")
    if params["time"] is not None:
        labels = "" if params["label_end"] is None else f", and its {params['label_end']},"
        checks.append(f"By {params['time']}, every training row{labels} precedes every test row of its split.")
    return checks


def _overview(run: Run) -> Html:
    rows = run.rows("FROM overview WHERE item <> 'interval'")
    return definitions({row["item"]: shortened(without_folders(run, row["value"]), 600) for row in rows})


def _notes(run: Run) -> list[Html]:
    notes = run.rows("FROM notes")
    items = [
        tag("li", tag("code", note["code"]), " ", shortened(without_folders(run, note["message"]), 1000))
        for note in notes[:MAX_TABLE_ROWS]
    ]
    remark = only_some(len(items), len(notes), "notes") if notes else "None: nothing was dropped or looked wrong."
    return [tag("ul.notes", *items), tag("p.remark", remark)]

"""Each check is one verdict: a query of a published table, and the rows that it must give."""

import textwrap
from collections import Counter
from typing import NamedTuple

import numpy as np
import pandas as pd

from .models import decided, strength
from .notes import of_a_scheme, of_a_trial, of_the_data
from .reference import mean_loss, scores_of_class, specs


def literal(value, digits):
    if isinstance(value, str):
        return f"'{value}'"
    if isinstance(value, list):
        return "[" + ", ".join(literal(each, digits) for each in value) + "]"
    return "NULL" if np.isnan(value) else f"{round(float(value), digits) + 0:.{digits}f}".rstrip("0").rstrip(".")


class Check(NamedTuple):
    table: str  # the columns and rows of the known values, which belong to one proof
    verdict: str  # which proofs share; KNOWN stands for the table's name


def verdict(run, comment, keys, found, source, rows, exact=False):
    """Every row is its keys, then what is known. Newton's method is good to fewer digits than least squares."""
    digits = 7 if run.classifying else 10
    names = ", ".join(key.split(" AS ")[-1] for key in keys.split("; "))
    values = ",\n".join("    (" + ", ".join(literal(each, digits) for each in row) + ")" for row in rows)
    select = textwrap.fill(f"SELECT {keys.replace('; ', ', ')}, {found} AS found", 116, subsequent_indent=" " * 7)
    query = textwrap.indent(f"{select}\nFROM {source}", "    ")
    agrees = "found = known" if exact else "agrees(found, known)"
    return Check(
        f"({names}, known) AS VALUES\n{values}",
        f"-- {comment}\nWITH actual AS (\n{query}\n)\n"
        f"SELECT *, {agrees} AS verdict FROM actual FULL JOIN KNOWN USING ({names});\n",
    )


def by_trial(run, comment, found, values, source="result"):
    rows = [(trial.scheme, trial.model, list(values(trial))) for trial in run.trials]
    return verdict(run, comment, "scheme; model", found, source, rows)


def splits(run):
    rows = [
        (scheme, at, "".join("T" if row in test else str(train.count(row) or ".") for row in range(run.input_rows)))
        for scheme, (_, pairs) in run.schemes.items()
        for at, (train, test) in enumerate(pairs)
    ]
    return verdict(
        run,
        "One character a row: T if it is tested, else how many times it trains, or a dot for neither.",
        "scheme; split",
        "string_agg(if(role = 'test', 'T', coalesce(weight::VARCHAR, '.')), '' ORDER BY id)",
        f"(SELECT DISTINCT scheme, split FROM splits) CROSS JOIN range({run.input_rows}) AS rows(id)\n"
        "LEFT JOIN splits USING (scheme, split, id) GROUP BY scheme, split",
        rows,
        exact=True,
    )


def sizes(run):
    rows = []
    for scheme, (_, pairs) in run.schemes.items():
        for side, role in enumerate(("train", "test")):
            marks = [at * row for at, pair in enumerate(pairs) for row in pair[side]]
            rows.append((scheme, role, [len(marks), sum(marks)]))
    found = "[sum(weight), sum(weight * split * id)]"
    comment = "The rows on each side, and a checksum of which split they are in."
    return verdict(run, comment, "scheme; role", found, "splits GROUP BY ALL", rows, exact=True)


def draws(run):
    rows = [
        (scheme, at, [len(train), sum(train)])
        for scheme, (kind, pairs) in run.schemes.items()
        for at, (train, _) in enumerate(pairs)
        if kind in ("bootstrap", "sql")
    ]
    return verdict(run, "The draws.", "scheme; split", "[count(*), sum(id)]", "draws GROUP BY ALL", rows, exact=True)


def headline(run):
    name, kind = run.judge.name, "mean" if run.judge.name == "auc" else "pooled"
    return by_trial(
        run,
        "The headline, the baselines and the 95% interval.",
        f"[splits, n_test, {kind}_{name}, baseline_{run.plain}, baseline_{name}, low, high]",
        lambda t: [
            *(len(t.splits), len(t.pooled), run.judge.score(t.loss)),
            *(run.plain_score(mean_loss(pd.concat(t.baseline_errors))), t.baseline(), *t.interval()),
        ],
    )


def training(run):
    found = f"[train_{run.plain}, train_{run.judge.name}]"
    return by_trial(run, "The scores on the training rows.", found, lambda trial: trial.training_scores())


def previous(run):
    found = f"[previous_{run.judge.name}]"
    return by_trial(run, "The score of the time before.", found, lambda trial: [trial.previous()])


def segments(run):
    names = list(run.scores(run.trials[0].pooled))
    rows = [
        (trial.scheme, trial.model, segment, [len(errors), *run.scores(errors).values()])
        for trial in run.trials
        for segment, errors in trial.pooled.groupby(
            run.rows[run.params["by"]][trial.pooled.id].fillna("(missing)").array
        )
    ]
    return verdict(run, "Each segment.", "scheme; model; segment", f"[n, {', '.join(names)}]", "segments", rows)


def thresholds(run):
    names = ["precision", "recall", "f1", "cost"]

    def means(trial):
        each = [run.scores(decided(trial.pooled, at / 100, run.positive)) for at in range(1, 100)]
        return pd.DataFrame(each)[names].mul(range(1, 100), axis=0).mean()

    found = f"[{', '.join(f'avg(100 * threshold * {name})' for name in names)}]"
    return by_trial(run, "Every cut-off, weighed by its place.", found, means, "thresholds GROUP BY ALL")


def every_metric(run):
    rows = []
    for trial in run.trials:
        for name, pooled in run.scores(trial.pooled).items():
            over = trial.per_split[name]
            rows.append((trial.scheme, trial.model, name, [pooled, over.mean(), over.std()]))
    source = (
        "(SELECT scheme, model, COLUMNS('^(pooled|mean|sd)_') FROM result)\n"
        "UNPIVOT INCLUDE NULLS (score FOR name IN (COLUMNS('^(pooled|mean|sd)_')))\n"
        "WHERE name NOT SIMILAR TO '.*_(worst|bias)' GROUP BY ALL"
    )
    keys = "scheme; model; regexp_replace(name, '^[a-z]+_', '') AS metric"
    found = "list(score ORDER BY name NOT LIKE 'pooled%', name)"
    comment = "Each metric pooled, then its mean and sd over the splits."
    return verdict(run, comment, keys, found, source, rows)


def per_split(run):
    name = run.plain
    rows = [
        (trial.scheme, trial.model, at, [len(train), len(test), trial.per_split[name][at]])
        for trial in run.trials
        for at, (train, test) in enumerate(trial.splits)
    ]
    return verdict(run, "Each split.", "scheme; model; split", f"[n_train, n_test, {name}]", "per_split", rows)


def errors(run):
    name = f"p_{run.levels['y'][0]}" if run.classifying else "prediction"
    column, source = name, "errors"
    if run.classifying:
        column, source = "p[1]", "(SELECT *, [*COLUMNS('^p_')] AS p FROM errors)"
    return by_trial(
        run,
        "The held-out predictions, weighed by id so that each must be on its own row.",
        f"[count(*), avg(id * err), avg(id * {column})]",
        lambda t: [len(t.pooled), (t.pooled.id * t.pooled.err).mean(), (t.pooled.id * t.pooled[name]).mean()],
        f"{source} GROUP BY ALL",
    )


def fits(run):
    rows = []
    for trial in run.trials:
        table = pd.DataFrame([row for fit in trial.fits for row in fit.estimates()], columns=["c", "term", "estimate"])
        for label, estimates in table.groupby("c"):
            rows.append((trial.scheme, trial.model, label, list(estimates.groupby("term").estimate.mean())))
    source = "(SELECT scheme, model, class, term, avg(estimate) AS estimate FROM fits GROUP BY ALL) GROUP BY ALL"
    comment = "Each term's estimate, averaged over the splits, in order of the terms' names."
    return verdict(
        run, comment, "scheme; model; coalesce(class, '') AS label", "list(estimate ORDER BY term)", source, rows
    )


def bootstrap_632(run):
    found = f"[b632_{run.plain}, b632plus_{run.plain}]"
    return by_trial(run, "Efron and Tibshirani's .632 and .632+.", found, lambda trial: trial.estimates_632())


def own_metrics(run):
    def values(trial):
        bias = [np.average(each.err, weights=each.w) for each in trial.errors]
        return [trial.pooled.err.abs().max(), np.average(trial.pooled.err, weights=trial.pooled.w), np.mean(bias)]

    return by_trial(run, "The step's own metrics.", "[pooled_worst, pooled_bias, mean_bias]", values)


def comparison(run):
    rows = []
    for scheme in run.schemes:
        ranked = sorted((t for t in run.trials if t.scheme == scheme), key=lambda t: round(t.loss, 9))
        rows.append((scheme, ranked[0].model, "best", [1, 0, np.nan, np.nan, np.nan]))
        for rank, trial in enumerate(ranked[1:], 2):
            gaps, gap = (trial.pieces[0] - ranked[0].pieces[0]).round(12), round(trial.loss - ranked[0].loss, 12)
            error, t = trial.standard_error(gaps, trial.pieces[1]), trial.student
            p = 1 if error == gap == 0 else 2 * t.sf(abs(gap) / error)
            word = "no test applies" if np.isnan(p) else "worse" if p < 0.05 and gap > 0 else "no clear difference"
            losses = np.array([trial.loss, *(ranked[0].loss + gap + error * t.ppf([0.025, 0.975]))])
            worse = run.judge.sign * (run.judge.score(losses) - run.judge.score(ranked[0].loss))
            rows.append((scheme, trial.model, word, [rank, *worse, p]))
    comment = "Each model against the best, by the corrected paired t test."
    return verdict(
        run, comment, "scheme; model; conclusion", "[rank, difference, low, high, p_value]", "comparison", rows
    )


def confusion(run):
    def cells(trial):
        errors, classes = trial.pooled, run.levels["y"]
        cells = [errors.w[(errors.y == a) & (errors.prediction == b)] for a in classes for b in classes]
        return [len(cell) for cell in cells] + [cell.sum() for cell in cells]

    found = "list(n::DOUBLE ORDER BY actual, predicted) || list(weight ORDER BY actual, predicted)"
    return by_trial(run, "The confusion matrix by rows: counts, then weights.", found, cells, "confusion GROUP BY ALL")


def per_class(run):
    rows = []
    for trial in run.trials:
        for label in run.levels["y"]:
            scores = scores_of_class(trial.pooled, label)
            ranked = len(run.levels["y"]) > 2 or label == run.positive
            over = pd.DataFrame([scores_of_class(each, label) for each in trial.errors]).mean()
            scores |= {name: over[name] if ranked else np.nan for name in ("auc", "average_precision")}
            rows.append(
                (trial.scheme, trial.model, label, [trial.pooled.w[trial.pooled.y == label].sum(), *scores.values()])
            )
    found = "[support, precision, recall, f1, auc, average_precision]"
    return verdict(run, "Each class against the rest.", "scheme; model; class", found, "per_class", rows)


def tuning(run):
    rows = []
    for trial in run.trials:
        for at, tried in enumerate(trial.tuning):
            if tried:
                steps, names, scores, chosen = map(np.array, zip(*tried, strict=True))
                known = [len(tried), steps.max(), scores.mean(), scores[chosen].min()]
                rows.append((trial.scheme, trial.model, at, " ".join(names[chosen]), known))
    keys = "scheme; model; split; string_agg(candidate, ' ' ORDER BY step) FILTER (chosen) AS choice"
    found = "[count(*), max(step), avg(score), min(score) FILTER (chosen)]"
    comment = "What each split tried and chose, by a loop over its inner splits."
    return verdict(run, comment, keys, found, "tuning GROUP BY scheme, model, split", rows)


def selection(run):
    rows = []
    for trial in run.trials:
        if "select" in run.models[trial.model][1]:
            kept, names = Counter(name for fit in trial.fits for name in fit.features), sorted(run.features)
            weights = [np.mean([strength(run.drawn(train), name) for train, _ in trial.splits]) for name in names]
            rows.append((trial.scheme, trial.model, [kept[name] / len(trial.splits) for name in names] + weights))
    found = "list(kept / splits ORDER BY feature) || list(weight ORDER BY feature)"
    comment = "The share of splits that kept each feature, then each feature's tie to the target."
    return verdict(run, comment, "scheme; model", found, "selection GROUP BY ALL", rows)


def notes(run):
    known = [*of_the_data(run), *(note for trial in run.trials for note in of_a_trial(run, trial))]
    for scheme, _, settings in specs(run.params["schemes"]):
        known += of_a_scheme(run, scheme, settings, run.schemes[scheme][1])
    values = ",\n".join(f"    ('{code}', '{fact}')" for code, fact in sorted(set(known)))
    return Check(
        f"(code, fact) AS VALUES\n{values}",
        "-- One note for each of these codes, which holds these facts, and no other note.\n"
        "SELECT *, contains(message, fact) AS verdict FROM notes FULL JOIN KNOWN USING (code);\n",
    )


def interval_methods(run):
    def method(kind, count):
        if count == 1:
            return "t over the test rows" if kind == "holdout" else "none"
        if kind == "loo":
            return "t over the losses left out"
        return "Nadeau-Bengio corrected t" if kind in ("kfold", "modulo", "column", "holdout") else "none"

    rows = [(scheme, method(kind, len(pairs))) for scheme, (kind, pairs) in run.schemes.items()]
    return verdict(run, "How each interval is made.", "scheme", "interval_method", "result", rows, exact=True)

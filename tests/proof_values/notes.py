"""The notes that a run must give, each as its code and the part of its message that holds the facts."""

import numpy as np
import pandas as pd
from scipy import stats

from .judge import DECIDED
from .reference import total_weights
from .splits import forward

TITLES = {"r2": "R²", "f1": "F1", "auc": "AUC", "log_loss": "log loss"}


def counted(number, noun):
    return f"{number:,} {noun}{'s' * (number != 1)}"


def some_of(items, most=8):
    return ", ".join(map(str, items[:most])) + (f" and {len(items) - most} more" if len(items) > most else "")


def of_the_data(run):
    if dropped := run.input_rows - len(run.rows):
        yield "missing_target", f"{counted(dropped, 'row')} of {run.input_rows} had no {run.params['target']} and was"
    if "time" in run.params and "series" not in run.params and run.rows.time.duplicated().any():
        yield "unknown_series", f"Rows share a value of {run.params['time']}"
    prepares = any(kind not in ("mean", "sql") for kind, *_ in run.models.values())
    if prepares and (gaps := [name for name in run.features if run.rows[name].isna().any()]):
        yield "gaps_filled", f"Gaps in {some_of(gaps)} take"
    # The data scripts give this name to the features that they build to leak.
    if spies := [name for name in run.features if name.startswith("spy")]:
        yield "likely_leak", f"{some_of(spies)} gives {run.params['target']} away"


def of_a_scheme(run, scheme, settings, splits):
    rows = run.rows
    unseen = {
        name: [level for a, b in splits for level in rows[name][b] if level not in set(rows[name][a])]
        for name in run.features
        if name in run.levels and any(kind not in ("mean", "sql") for kind, *_ in run.models.values())
    }
    for at, name in enumerate(sorted(filter(unseen.get, unseen), key=lambda name: -len(unseen[name]))):
        count, levels = len(unseen[name]), some_of(sorted(set(unseen[name])), 3)
        first = f"{scheme}: {counted(count, 'test row')} had a level of {name} unseen in training ({levels})"
        yield "unseen_level", f", {count} of {name} ({levels})" if at else first
    for label in run.levels.get("y", []):
        if lacking := [at for at, (train, _) in enumerate(splits) if label not in set(rows.y[train])]:
            where = f"split{'s' * (len(lacking) > 1)} {some_of(lacking)}"
            yield "missing_class", f"class {label} has no training rows in {where}"
    if "label_end" in rows:
        unpurged = forward(rows.drop(columns="label_end"), None, **settings)
        purged = sum(len(before[0]) - len(after[0]) for before, after in zip(unpurged, splits, strict=True))
        yield "purged_rows", f"{scheme}: {counted(purged, 'training row')} {'was' if purged == 1 else 'were'} purged"
    if run.params["data"].endswith("copies.sql"):
        content = rows.groupby([*run.features, "y"]).ngroup()
        if copies := sum(content[test].isin(content[train]).sum() for train, test in splits):
            yield "duplicate_rows", f"{scheme}: {copies} of {sum(len(test) for _, test in splits)} test rows"
    if "k" in settings and settings.get("shuffle") is False and chi_squared_excess(run, splits) > 0:
        means = [] if run.classifying else [rows.y[test].mean() for _, test in splits]
        evidence = f"its mean runs from {min(means):.4g} to {max(means):.4g}" if means else "their mixes"
        yield "ordered_folds", f"{scheme}: the folds follow the target: {evidence}"


def chi_squared_excess(run, splits):
    folds = [run.rows.y[test] for _, test in splits]
    if run.classifying:
        test = stats.chi2_contingency(pd.DataFrame([fold.value_counts() for fold in folds]).fillna(0), correction=False)
        statistic, df = test.statistic, test.dof
    else:
        df = len(folds) - 1
        statistic = stats.f_oneway(*folds).statistic * df
    return statistic - (df + 4 * np.sqrt(2 * df) + 6)


def of_a_trial(run, trial):
    scheme, model, splits = trial.scheme, trial.model, len(trial.splits)
    for name, defined in trial.per_split.count().items():
        if defined < splits and name in TITLES:
            yield "undefined_score", f"{scheme}: {TITLES[name]} is defined in {defined:,} of {counted(splits, 'split')}"
    classes = run.levels.get("y", [])
    if len(classes) > 2 and (partial := sum(1 < each.y.nunique() < len(classes) for each in trial.errors)):
        yield "undefined_score", f"{scheme}: {counted(partial, 'split')} lack{'s' * (partial == 1)} test rows"
    if run.models[model][0] == "mean":
        return
    if len(classes) > 2 and (never := sorted(set(classes) - set(trial.pooled.prediction))):
        yield "undefined_score", f"{model} never predicts {some_of(never)} under {scheme}"
    judge, errors = run.judge, trial.pooled
    gains = [judge.loss(each) for each in trial.constant_errors] - trial.losses
    baseline, error = judge.pooled(trial.constant_errors), trial.standard_error(gains, total_weights(trial.errors))
    tested = min(len(errors), len(run.rows))
    size = np.sqrt(np.mean([len(train) for train, _ in trial.splits]) * tested)
    if judge.name in DECIDED:
        baseline = min(baseline, *(judge.loss(errors.assign(prediction=label)) for label in classes))
    by_chance = {
        "rmse": lambda: 3 * baseline / size,
        "log_loss": lambda: 3 / size,
        "accuracy": lambda: 2 * np.sqrt(-baseline * (1 + baseline) / tested),
        "balanced_accuracy": lambda: 0.6 / np.sqrt(tested * run.rows.y.value_counts(normalize=True).min()),
    }[judge.name]()
    if baseline - trial.loss <= max(by_chance, np.nan_to_num(error)):
        scores = f"{judge.name} {judge.score(trial.loss):.4g}, against {judge.score(baseline):.4g}"
        yield "no_better_than_baseline", f"{model} is no better than the baseline under {scheme}: {scores}"
    if not run.classifying and len(errors) >= 20 and trial.losses.max() > 25 * np.median(trial.losses):
        sums = np.array([each.loss @ each.w for each in trial.errors])
        if (share := sums[trial.losses > 25 * np.median(trial.losses)].sum() / sums.sum()) > 0.8:
            yield "unstable_split", f"{model} is unstable under {scheme}: {100 * share:.4g}% of its squared error"

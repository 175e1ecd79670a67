"""A whole cross-validation outside DuckDB, from a proof's `with`."""

import re
from collections import Counter
from functools import cached_property, partial

import duckdb
import numpy as np
import pandas as pd
import yaml
from scipy import stats
from sklearn import metrics

from .judge import DECIDED, MEANS, RATIOS, Judge
from .models import POWERS, Fit, is_number, tuned_fit
from .splits import fingerprint, splits_of


def specs(texts):
    """(label, kind, settings) for each spec."""
    for text in [texts] if isinstance(texts, str) else texts:
        kind, _, rest = text.partition(":")
        settings = yaml.safe_load("{" + re.sub(r"(\w+)=", r" \1: ", rest) + "}")
        yield settings.pop("label", text), kind, settings


def mean_loss(errors):
    return np.average(errors.loss, weights=errors.w)


def total_weights(each):
    return np.array([errors.w.sum() for errors in each], dtype=float)


def jackknife_variance(losses, weights):
    """Of one piece, by leaving each out of the weighted mean."""
    is_scored = np.isfinite(losses) & (weights > 0)
    losses, weights = losses[is_scored], weights[is_scored]
    if len(losses) < 2:
        return np.nan
    without = [np.average(np.delete(losses, index), weights=np.delete(weights, index)) for index in range(len(losses))]
    return (len(losses) - 1) * np.sum((without - np.average(losses, weights=weights)) ** 2)


def regression_scores(errors):
    given = {"y_true": errors.y, "y_pred": errors.prediction, "sample_weight": errors.w}
    return {
        "rmse": metrics.root_mean_squared_error(**given),
        "mse": metrics.mean_squared_error(**given),
        "mae": metrics.mean_absolute_error(**given),
        "mape": metrics.mean_absolute_percentage_error(**given) if errors.y.all() else np.nan,
        "r2": metrics.r2_score(**given) if errors.y.nunique() > 1 else np.nan,
    }


def scores_of_class(errors, label):
    actual, given = errors.y == label, {"sample_weight": errors.w}
    rates = metrics.precision_recall_fscore_support(
        actual, errors.prediction == label, average="binary", zero_division=np.nan, **given
    )
    ranks = actual.nunique() == 2 and f"p_{label}" in errors
    shares = errors[f"p_{label}"].round(9) if ranks else None
    return dict(zip(("precision", "recall", "f1"), rates, strict=False)) | {
        "auc": metrics.roc_auc_score(actual, shares, **given) if ranks else np.nan,
        "average_precision": metrics.average_precision_score(actual, shares, **given) if ranks else np.nan,
    }


def class_scores(errors, classes, positive):
    given = {"y_true": errors.y, "y_pred": errors.prediction, "sample_weight": errors.w}
    scores = scores_of_class(errors, positive)
    if len(classes) > 2:
        scores = pd.DataFrame([scores_of_class(errors, label) for label in classes]).mean().to_dict()
        macro = metrics.precision_recall_fscore_support(**given, average="macro", zero_division=0)
        scores |= dict(zip(("precision", "recall", "f1"), macro, strict=False))
    scores |= {"log_loss": np.nan, "brier": np.nan}
    if "surprise" in errors:
        shares = {"labels": classes, "sample_weight": errors.w}
        scores["log_loss"] = metrics.log_loss(errors.y, errors.filter(regex="^p_"), **shares)
        scores["brier"] = metrics.brier_score_loss(errors.y, errors.filter(regex="^p_"), **shares)
    return scores | {
        "accuracy": metrics.accuracy_score(**given),
        "balanced_accuracy": metrics.balanced_accuracy_score(**given),
    }


def strata_of(column):
    if is_number(column) and column.nunique() > 10:
        bins = min(10, max(2, len(column) // 20))
        edges = np.quantile(column.dropna(), np.arange(1, bins) / bins, method="inverted_cdf")
        return np.where(column.isna(), 0, 1 + np.searchsorted(edges, column))
    return pd.factorize(column, sort=True)[0] + 1


class Run:
    def __init__(self, folder, params):
        self.params, self.seed = params, params.get("seed", 0)
        table = duckdb.sql((folder / params["data"]).read_text()).df()
        self.input_rows = len(table)
        self.features = params["features"].split(",") if "features" in params else list(table.columns.drop("y"))
        rows = table[table[params["target"]].notna()].assign(y=lambda t: t[params["target"]])
        self.classifying = not is_number(rows.y)
        self.plain = "accuracy" if self.classifying else "rmse"
        rows["w"] = rows[params["weight"]] if "weight" in params else 1
        rows["unit"] = pd.factorize(rows[params["group"]], sort=True)[0] if "group" in params else rows.index
        rows["stratum"] = pd.factorize(rows.y, sort=True)[0] if self.classifying else 0
        if "stratify" in params:
            rows["stratum"] = 0 if params["stratify"] == "none" else strata_of(rows[params["stratify"]])
        for role, name in {"group": "grouped", "time": "time", "label_end": "label_end", "key": "row_key"}.items():
            if role in params:
                rows[name] = rows[params[role]]
        if "exposure" in params:
            rows["exposure"] = rows[params["exposure"]]
        if "time" in params and pd.api.types.is_string_dtype(rows.time):
            rows["time"] = pd.to_datetime(rows.time, dayfirst=True)
        texts = [name for name in [*self.features, "y"] if not is_number(rows[name])]
        self.rows = rows.fillna(dict.fromkeys(texts, "(missing)"))
        self.levels = {name: sorted(set(self.rows[name])) for name in texts}
        self.schemes = {
            label: (kind, splits_of(self.rows, kind, settings, self.seed))
            for label, kind, settings in specs(params["schemes"])
        }
        self.models = {label: (kind, settings) for label, kind, settings in specs(params["models"])}
        self.positive = params.get("positive", self.levels["y"][-1]) if self.classifying else None
        has_rule = any(settings.get("path", "").endswith("rule") for _, settings in self.models.values())
        usual = "cost" if "cost" in params else "balanced_accuracy" if has_rule else "log_loss"
        self.powers = {f"{k}_deviance": s.get("power", POWERS[k]) for k, s in self.models.values() if k in POWERS}
        usual = usual if self.classifying else next(iter(self.powers), "rmse")
        self.judge = Judge(params.get("score", usual), self.scores)

    def scores(self, errors):
        if not self.classifying:
            deviance = partial(metrics.mean_tweedie_deviance, errors.y, errors.prediction, sample_weight=errors.w)
            return regression_scores(errors) | {name: deviance(power=power) for name, power in self.powers.items()}
        scores = class_scores(errors, self.levels["y"], self.positive)
        if "cost" in self.params:
            ((_, _, costs),) = specs(f"cost:{self.params['cost']}")
            each = np.where(errors.y == self.positive, costs["fn"], costs["fp"]) * (errors.y != errors.prediction)
            scores["cost"] = np.average(each, weights=errors.w)
        return scores

    def plain_score(self, loss):
        return np.clip(1 - loss, 0, 1) if self.classifying else np.sqrt(np.maximum(loss, 0))

    def drawn(self, ids, rows=None):
        copies = pd.Series(Counter(ids)).sort_index()
        return (self.rows if rows is None else rows).loc[copies.index].assign(w=lambda t: t.w * copies)

    def inner_splits(self, train, origin):
        ((_, kind, settings),) = specs(self.params.get("inner", "kfold:k=5"))
        return [(self.drawn(a, train), train.loc[b]) for a, b in splits_of(train, kind, settings, self.seed, origin)]

    def fit(self, model, ids, origin):
        kind, settings = self.models[model]
        settings, train = settings | {"positive": self.positive}, self.drawn(ids)
        features = settings.pop("features", self.features)
        return tuned_fit(
            train, kind, settings, features, self.levels, partial(self.inner_splits, train, origin), self.judge
        )

    @cached_property
    def trials(self):
        return [Trial(self, scheme, model) for scheme in self.schemes for model in self.models]


class Trial:
    """One model under one scheme."""

    def __init__(self, run, scheme, model):
        self.run, self.scheme, self.model = run, scheme, model
        self.kind, self.splits = run.schemes[scheme]
        fitted = [run.fit(model, train, f"{self.kind}/{at}") for at, (train, _) in enumerate(self.splits)]
        self.fits, self.tuning = zip(*fitted, strict=True)
        self.errors = [fit.errors(run.rows.loc[test]) for fit, (_, test) in zip(self.fits, self.splits, strict=True)]
        self.pooled = pd.concat(self.errors, ignore_index=True)
        self.losses = np.array([run.judge.loss(each) for each in self.errors])
        self.loss = run.judge.pooled(self.errors)

    @cached_property
    def per_split(self):
        return pd.DataFrame([self.run.scores(each) for each in self.errors])

    @cached_property
    def baseline_errors(self):
        run = self.run
        return [Fit(run.drawn(a), "mean", {}, [], run.levels).errors(run.rows.loc[b]) for a, b in self.splits]

    def baseline(self):
        return self.run.judge.score(self.run.judge.pooled(self.constant_errors))

    @cached_property
    def constant_errors(self):
        """By a headline that reads the class, each split predicts the best one for its training rows."""
        run = self.run
        if run.judge.name not in DECIDED:
            return self.baseline_errors

        def choose_class(train):
            weights = train.groupby("y").w.sum()
            losses = {label: round(run.judge.loss(train.assign(prediction=label)), 11) for label in run.levels["y"]}
            return min(losses, key=lambda label: (np.nan_to_num(losses[label], nan=np.inf), -weights.get(label, 0)))

        pairs = zip(self.baseline_errors, self.splits, strict=True)
        return [errors.assign(prediction=choose_class(run.drawn(train))) for errors, (train, _) in pairs]

    def previous(self):
        earlier = self.run.rows.sort_values("time").groupby(self.run.params["series"]).y.shift()
        errors = self.pooled.assign(prediction=earlier[self.pooled.id].to_numpy())
        return self.run.judge.score(self.run.judge.loss(errors))

    def training_scores(self):
        run = self.run
        errors = [fit.errors(run.drawn(train)) for fit, (train, _) in zip(self.fits, self.splits, strict=True)]
        loss = np.average([run.judge.loss(each) for each in errors], weights=[each.w.sum() for each in errors])
        return run.plain_score(mean_loss(pd.concat(errors))), run.judge.score(loss)

    def standard_error(self, losses, weights):
        """Nadeau and Bengio's, where it applies."""
        if len(losses) < 2 or self.kind not in ("kfold", "modulo", "column", "holdout", "loo", "forward"):
            return np.nan
        overlap = sum(len(test) for _, test in self.splits) / sum(len(train) for train, _ in self.splits)
        inflation = 1 / np.isfinite(losses).sum() + (self.kind not in ("loo", "forward")) * overlap
        return np.sqrt(inflation * jackknife_variance(losses, weights))

    @cached_property
    def piece_errors(self):
        if self.kind != "forward" or len(self.splits) >= 5:
            return self.errors
        times = self.run.rows.time[self.pooled.id].to_numpy()
        stretches = [each for each in np.array_split(np.unique(times), 8) if len(each)]
        return [self.pooled[np.isin(times, each)] for each in stretches]

    @cached_property
    def piece_weights(self):
        weights = total_weights(self.piece_errors)
        is_plain_mean = self.run.judge.name in ("auc", "average_precision") and self.piece_errors is self.errors
        return np.sign(weights) if is_plain_mean else weights

    @cached_property
    def pieces(self):
        """Their losses and weights."""
        judge, each = self.run.judge, self.piece_errors
        losses, weights = np.array([judge.loss(errors) for errors in each]), self.piece_weights
        is_uneven = weights.max() > 1.1 * weights.min() or np.isnan(losses).any()
        if judge.name not in RATIOS or not is_uneven:
            return losses, weights
        without = np.array([judge.pooled(each[:index] + each[index + 1 :]) for index in range(len(each))])
        return len(each) * self.loss - (len(each) - 1) * without, np.ones(len(each))

    @cached_property
    def student(self):
        losses, weights = self.pieces
        df, sizes = np.sum(np.isfinite(losses) & (weights > 0)) - 1, self.piece_weights[self.piece_weights > 0]
        if sizes.max() > 1.1 * sizes.min():
            df = min(df, max(np.floor(sizes.sum() ** 2 / (sizes**2).sum() + 0.5) - 1, 1))
        return stats.t(df)

    def error_of_class_mix(self):
        """What splits that are stratified by class hide."""
        run, rows = self.run, self.pooled
        by_class = run.classifying and run.rows.groupby("y").stratum.nunique().eq(1).all() and run.rows.stratum.any()
        if not by_class or self.kind not in ("kfold", "holdout") or run.judge.name not in MEANS:
            return 0
        classes = [each for _, each in rows.groupby("y")]
        spread = np.cov([run.judge.loss(each) for each in classes], aweights=[each.w.sum() for each in classes], ddof=0)
        return np.sqrt(spread / min(len(rows), len(run.rows)))

    def reach_of_random_parts(self):
        """Of splits that are stratified by another column."""
        run, rows = self.run, self.pooled
        if run.params.get("stratify", "none") == "none" or self.kind not in ("kfold", "holdout"):
            return 0
        share = run.rows.y.value_counts(normalize=True).min() if run.classifying else 1
        parts = round(np.clip(min(len(rows), len(run.rows)) * share / 5, 4, 20))
        marks = [fingerprint(int(unit)) % parts for unit in run.rows.unit[rows.id]]
        each = [errors for _, errors in rows.groupby(np.array(marks))]
        weights = total_weights(each) if {"group", "weight"} & run.params.keys() else np.ones(len(each))
        variance = jackknife_variance(np.array([run.judge.loss(errors) for errors in each]), weights)
        return stats.t.ppf(0.975, len(each) - 1) * np.sqrt(variance / len(each))

    def interval(self):
        judge = self.run.judge
        error = np.hypot(self.standard_error(*self.pieces), self.error_of_class_mix())
        ends = self.loss + error * self.student.ppf([0.025, 0.975])
        if reach := self.reach_of_random_parts():
            ends = np.array([min(ends[0], self.loss - reach), max(ends[1], self.loss + reach)])
        if self.kind == "holdout" and len(self.losses) == 1:
            assert judge.name in MEANS
            each = self.pooled["surprise" if judge.name == "log_loss" else "loss"].repeat(self.pooled.w)
            if judge.name == "accuracy":
                ends = np.array(stats.binomtest(int(each.sum()), len(each)).proportion_ci(method="wilson")) - 1
            else:
                ends = stats.t.interval(0.95, len(each) - 1, self.loss, each.sem())
        return sorted(judge.possible(judge.score(np.array(ends))))

    def estimates_632(self):
        run = self.run
        whole = run.fit(self.model, run.rows.index, "whole/0")[0].errors(run.rows)
        y, predicted = whole.y.to_numpy()[:, None], whole.prediction.to_numpy()
        pairs = y != predicted if run.classifying else (y - predicted) ** 2
        apparent, no_information = mean_loss(whole), np.average(pairs, weights=np.outer(whole.w, whole.w))
        out_of_bag = mean_loss(self.pooled.groupby("id")[["loss", "w"]].mean())
        plain, capped = 0.368 * apparent + 0.632 * out_of_bag, min(out_of_bag, no_information)
        rate = (capped - apparent) / (no_information - apparent) if capped > apparent * (1 + 1e-12) else 0
        return run.plain_score(
            np.array([plain, plain + (capped - apparent) * 0.368 * 0.632 * rate / (1 - 0.368 * rate)])
        )

"""Each model as scikit-learn fits it, and tuning as a double loop. A weight repeats its row."""

import itertools

import numpy as np
import pandas as pd
from scipy.special import expit
from scipy.stats import contingency, sem
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.linear_model import ElasticNet, LinearRegression, LogisticRegression, Ridge, TweedieRegressor
from sklearn.neighbors import KNeighborsRegressor
from sklearn.preprocessing import SplineTransformer

POWERS = {"poisson": 1, "gamma": 2, "tweedie": 1.5}


def is_number(column):
    return pd.api.types.is_numeric_dtype(column)


def repeated(rows):
    return rows.loc[rows.index.repeat(rows.w)].reset_index(drop=True)


def estimator(kind, settings, classifying):
    alpha, path = settings.get("alpha", 1), settings.get("path", "")
    if kind == "mean":
        return DummyClassifier() if classifying else DummyRegressor()
    if kind in POWERS:
        given = {"power": settings.get("power", POWERS[kind]), "alpha": settings.get("alpha", 1e-4)}
        return TweedieRegressor(**given, link="log", solver="newton-cholesky", tol=1e-13)
    if kind == "logistic" and "l1_ratio" in settings:
        return LogisticRegression(
            alpha=1 / settings["C"], l1_ratio=settings["l1_ratio"], solver="saga", tol=1e-13, max_iter=10**6
        )
    if kind == "logistic":
        given = {"alpha": 1 / float(settings.get("C", 1)), "class_weight": settings.get("class_weight")}
        return LogisticRegression(**given, solver="newton-cg", tol=1e-11, max_iter=999)
    if kind in ("lasso", "elasticnet"):
        return ElasticNet(
            alpha, l1_ratio=settings.get("l1_ratio", 1 if kind == "lasso" else 0.5), tol=1e-14, max_iter=10**6
        )
    if path.endswith("neighbours"):
        return KNeighborsRegressor(settings["k"])
    return Ridge(alpha, solver="svd") if kind == "ridge" else LinearRegression(tol=1e-10)


def decided(errors, threshold, positive):
    if isinstance(threshold, float):
        other = "yes" if positive == "no" else "no"
        errors = errors.assign(prediction=np.where(errors[f"p_{positive}"] >= threshold, positive, other))
    return errors.assign(err=1.0 * (errors.y != errors.prediction), loss=lambda table: table.err)


class Fit:
    def __init__(self, train, kind, settings, features, levels):
        train = repeated(train)
        self.settings, self.features, self.levels = settings, [] if kind == "mean" else features, levels
        self.classifying = not is_number(train.y)
        self.fill = {name: train[name].mean() for name in self.features if name not in levels}
        self.splines = {
            name: SplineTransformer(settings["splines"], knots="quantile").fit(train[[name]].fillna(self.fill))
            for name in self.fill
            if "splines" in settings and train[name].nunique() > 10
        }
        terms = self.terms(train)
        self.centre = terms.mean()
        self.scale = terms.std(ddof=0).where([not {"=", "~"} & set(name) for name in terms], 1).replace(0, 1)
        self.x, self.y = self.prepared(train), train.y
        self.model = None if "cut" in settings else estimator(kind, settings, self.classifying)
        if "exposure" in train:  # the rates, weighed so that their deviance is that of the targets
            weights = train.exposure ** (2 - getattr(self.model, "power", 1))
            self.model.alpha = getattr(self.model, "alpha", 0) / weights.mean()
            self.model.fit(self.x, self.y / train.exposure, weights)
        elif self.model is not None:
            self.model.fit(self.x, np.log(self.y) if settings.get("log_target") else self.y)

    def terms(self, rows):
        terms = {}
        for name in self.features:
            if name in self.splines:
                columns = self.splines[name].transform(rows[[name]].fillna(self.fill)).T
                terms |= {f"{name}~{at}": column for at, column in enumerate(columns, start=1)}
                continue
            for level in self.levels.get(name, []):
                terms[f"{name}={level}"] = rows[name] == level
            for power in range(1, self.settings.get("degree", 1) + 1) if name in self.fill else []:
                terms[name if power == 1 else f"{name}^{power}"] = rows[name].fillna(self.fill[name]) ** power
        for product in self.settings.get("interactions", []):
            a, b = product.split("*")
            for name in [name for name in terms if name.partition("=")[0] == b]:
                terms[f"{a}*{name}"] = terms[a] * terms[name]
        return pd.DataFrame(terms, rows.index, dtype=float)

    def prepared(self, rows):
        return ((self.terms(rows) - self.centre) / self.scale).to_numpy() if self.features else np.zeros((len(rows), 1))

    def probabilities(self, rows):
        if self.model is None:  # sql/proofs/models/ramp
            yes = expit(self.settings["slope"] * (rows.b - self.settings["cut"]))
            return pd.DataFrame({"no": 1 - yes, "yes": yes})
        return pd.DataFrame(self.model.predict_proba(self.prepared(rows)), rows.index, self.model.classes_)

    def errors(self, rows):
        errors = rows[["y", "w"]].assign(id=rows.index)
        if self.model is None:  # sql/proofs/models/rule
            errors["prediction"] = np.where(rows.b > self.settings["cut"], "yes", "no")
        else:
            errors["prediction"] = self.model.predict(self.prepared(rows))
        if self.settings.get("log_target"):
            errors["prediction"] = np.exp(errors.prediction)
        if "exposure" in rows:
            errors["prediction"] *= rows.exposure
        if not self.classifying:
            return errors.assign(err=errors.y - errors.prediction, loss=(errors.y - errors.prediction) ** 2)
        if self.model is not None or "slope" in self.settings:
            shares = self.probabilities(rows).reindex(columns=self.levels["y"], fill_value=0)
            own = shares.to_numpy()[np.arange(len(rows)), shares.columns.get_indexer(rows.y)]
            errors = errors.join(shares.add_prefix("p_")).assign(surprise=-np.log(own.clip(2**-52)))
        return decided(errors, self.settings.get("threshold"), self.settings.get("positive"))

    def estimates(self):
        """(class, term, estimate), in the data's own units."""
        if not self.features:
            return [] if self.classifying else [("", "(intercept)", self.y.mean())]
        slopes = np.atleast_2d(self.model.coef_) / self.scale.to_numpy()
        table = np.column_stack([self.model.intercept_ - slopes @ self.centre.to_numpy(), slopes])
        classes = self.model.classes_[-len(table) :] if self.classifying else [""]
        table -= table.mean(axis=0) if len(table) > 1 else 0
        names = ["(intercept)", *self.centre.index]
        return [(c, *each) for c, row in zip(classes, table, strict=True) for each in zip(names, row, strict=True)]


def strength(train, name):
    """The absolute correlation, the correlation ratio or Cramér's V of a feature and the target."""
    train = repeated(train)
    x, y = train[name].fillna(train[name].mean()) if is_number(train[name]) else train[name], train.y
    if is_number(x) == is_number(y):
        return abs(x.corr(y)) if is_number(x) else contingency.association(pd.crosstab(x, y))
    numbers, labels = (x, y) if is_number(x) else (y, x)
    return np.sqrt(numbers.groupby(labels).transform("mean").var() / numbers.var())


def filtered_fit(train, kind, settings, features, levels):
    if settings.get("select") == "filter":
        kept = sorted(features, key=lambda name: -strength(train, name))[: settings["keep"]]
        features = [name for name in features if name in kept]
    return Fit(train, kind, settings, features, levels)


def grid_of(train, kind, settings, features, levels):
    settings = dict(settings)
    if settings.get("alpha") == "auto" and kind == "ridge":
        settings["alpha"] = list(train.w.sum() * np.logspace(2, -6, 30))
    elif settings.get("alpha") == "auto":
        plain = Fit(train, "linear", {}, features, levels)
        strongest = abs(plain.x.T @ plain.y).max() / len(plain.y) / settings.get("l1_ratio", 1)
        settings["alpha"] = list(strongest * np.logspace(0, -3, 30))
    if settings.get("select") == "filter":
        settings.setdefault("keep", list(range(1, len(features) + 1)))
    lists = {
        key: values
        for key, values in settings.items()
        if isinstance(values, list) and key not in ("threshold", "interactions")
    }
    choices = [dict(zip(lists, values, strict=True)) for values in itertools.product(*lists.values())]
    return [(",".join(f"{k}={v:.3g}" for k, v in sorted(each.items())), settings | each) for each in choices]


def tuned_fit(train, kind, settings, features, levels, inner_splits, judge):
    """The final fit, and its trials as (step, candidate, score, chosen)."""
    grid, direction = grid_of(train, kind, settings, features, levels), settings.get("select")

    def inner_errors(settings, features):
        return [filtered_fit(a, kind, settings, features, levels).errors(b) for a, b in inner_splits()]

    def loss_of(settings, features):
        errors = inner_errors(settings, features)
        return judge.pooled(errors), sem([judge.loss(each) for each in errors])

    def trials_of(step, names, losses, choice):
        return [(step, name, judge.score(losses[at]), at == choice) for at, name in enumerate(names)]

    if isinstance(options := settings.get("threshold"), str | list):
        errors, by = pd.concat(inner_errors(settings, features)), judge.for_thresholds()
        options = sorted(THRESHOLDS if options == "auto" else options, key=lambda each: round(abs(each - 0.5), 9))
        best = min(options, key=lambda each: round(by.loss(decided(errors, each, settings["positive"])), 12))
        settings = settings | {"threshold": best}
        trials = trials_of(0, [f"threshold={best:.3g}"], [loss_of(settings, features)[0]], 0)
        return Fit(train, kind, settings, features, levels), trials
    if direction not in ("forward", "backward"):
        if len(grid) == 1:
            return filtered_fit(train, kind, settings, features, levels), []
        losses, errors = np.array([loss_of(each, features) for _, each in grid]).T
        choice = losses.argmin()
        if settings.get("rule") == "1se":
            near = np.flatnonzero(losses <= losses[choice] + errors[choice])
            choice = min(near, key=lambda at: [grid[at][1].get(k, 0) * sign for k, sign in SIMPLER.items()])
        fit = filtered_fit(train, kind, grid[choice][1], features, levels)
        return fit, trials_of(0, [name for name, _ in grid], losses, choice)
    adding, keep = direction == "forward", settings.get("keep")
    kept, best, trials = [] if adding else features, np.inf, []
    if not adding and not keep:
        best = loss_of(settings, kept)[0]
        trials = trials_of(0, ["all features"], [best], 0)
    while len(kept) != (keep or (len(features) if adding else 1)):
        changes = [name for name in features if (name in kept) != adding]
        sets = [sorted({*kept} ^ {name}, key=features.index) for name in changes]
        losses = [loss_of(settings, each)[0] for each in sets]
        choice = np.argmin(losses) if keep or min(losses) < best else None
        trials += trials_of(trials[-1][0] + 1 if trials else 0, ["-+"[adding] + c for c in changes], losses, choice)
        if choice is None:
            break
        kept, best = sets[choice], losses[choice]
    return Fit(train, kind, settings, kept, levels), trials


SIMPLER = {"keep": 1, "degree": 1, "alpha": -1, "C": 1}
LOW_TICKS = [*range(1, 10), *range(10, 100, 10), *range(100, 5000, 100)]
THRESHOLDS = sorted(tick / 1e4 for tick in [*LOW_TICKS, 5000, *(10_000 - each for each in LOW_TICKS)])

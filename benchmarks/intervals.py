"""How often do the intervals hold the truth? python benchmarks/intervals.py [DATASETS]

The true score is that of the model fitted on all of a dataset's rows, measured on 200,000 new ones.
"""

import sys

import numpy as np
import pandas as pd
from scipy.signal import lfilter
from sklearn import metrics
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import arcform

ROWS = 200
SLOPES = np.array([1, -0.7, 0.5, 0.3, 0])
SCHEMES = ["kfold", "kfold:k=5", "kfold:repeats=5", "holdout", "holdout:repeats=1", "loo"]
TRUE_SCORES = {
    "rmse": lambda model, x, y: metrics.root_mean_squared_error(y, model.predict(x)),
    "log_loss": lambda model, x, y: metrics.log_loss(y, model.predict_proba(x)),
    "balanced_accuracy": lambda model, x, y: metrics.balanced_accuracy_score(y, model.predict(x)),
}


def draw(random: np.random.Generator, rows: int, classes: bool) -> tuple[np.ndarray, np.ndarray]:
    features = random.normal(size=(rows, len(SLOPES)))
    signal = features @ SLOPES
    return features, signal + random.logistic(size=rows) > 0 if classes else signal + random.normal(size=rows)


def holds(table: pd.DataFrame, truth: float, **options: object) -> pd.Series:
    with arcform.cross_validate(table, target="y", threads=1, **options) as outcome:
        result = outcome.result.df().set_index("scheme")
    return ((result.low <= truth) & (truth <= result.high)).astype(float).where(result.low.notna())


def shuffled(datasets: int, score: str) -> pd.Series:
    random, classes = np.random.default_rng(0), score != "rmse"
    new_rows, covered = draw(random, 200_000, classes), []
    schemes = SCHEMES[:-1] if score == "balanced_accuracy" else SCHEMES
    for seed in range(datasets):
        features, y = draw(random, ROWS, classes)
        model = make_pipeline(StandardScaler(), LogisticRegression() if classes else LinearRegression())
        truth = TRUE_SCORES[score](model.fit(features, y), *new_rows)
        covered.append(holds(pd.DataFrame(features).assign(y=y), truth, schemes=schemes, seed=seed, score=score))
    return pd.concat(covered, axis=1).mean(axis=1)


def of_a_rare_event(datasets: int) -> pd.DataFrame:
    """2,000 rows of which 6% are positive, under ten stratified folds, with a threshold of 0.15."""
    random, covered = np.random.default_rng(0), []

    def rare(rows: int) -> tuple[np.ndarray, np.ndarray]:
        features = random.normal(size=(rows, len(SLOPES)))
        return features, features @ SLOPES + random.logistic(size=rows) > 3.45

    new_x, new_y = rare(200_000)
    for seed in range(datasets):
        features, y = rare(2000)
        chances = make_pipeline(StandardScaler(), LogisticRegression()).fit(features, y).predict_proba(new_x)[:, 1]
        truths = {
            "log_loss": metrics.log_loss(new_y, chances),
            "auc": metrics.roc_auc_score(new_y, chances),
            "average_precision": metrics.average_precision_score(new_y, chances),
            "f1": metrics.f1_score(new_y, chances >= 0.15),
        }
        table, options = pd.DataFrame(features).assign(y=y), {"seed": seed, "models": "logistic:threshold=0.15"}
        covered.append({score: holds(table, truth, score=score, **options).item() for score, truth in truths.items()})
    return pd.DataFrame(covered).agg(["mean"])


def in_time(datasets: int, memory: float) -> pd.Series:
    """600 rows whose noise keeps this share of its last value."""
    random, covered = np.random.default_rng(0), []
    for _ in range(datasets):
        features = random.normal(size=(600, len(SLOPES)))
        y = features @ SLOPES + lfilter([np.sqrt(1 - memory**2)], [1, -memory], random.normal(size=700))[100:]
        model = LinearRegression().fit(features, y)
        truth = np.sqrt(1 + model.intercept_**2 + ((model.coef_ - SLOPES) ** 2).sum())
        table = pd.DataFrame(features).assign(y=y, day=range(600))
        covered.append(holds(table, truth, time="day", schemes=["forward", "forward:k=2"]))
    return pd.concat(covered, axis=1).mean(axis=1)


def of_predictions(datasets: int, rows: int) -> pd.DataFrame:
    """Each dataset's coverage of new rows, by quarter of the predictions. The noise is skewed, and grows tenfold."""

    def fanning(count: int) -> pd.DataFrame:
        x = random.uniform(1, 10, count)
        return pd.DataFrame({"x": x, "y": 3 * x + x * (random.gamma(4, size=count) - 4) / 2})

    random, covered = np.random.default_rng(0), []
    for _ in range(datasets):
        new = arcform.cross_validate(fanning(rows), target="y").model.predict(fanning(40_000), interval=0.9).df()
        covered.append(new.y.between(new.low, new.high).groupby(pd.qcut(new.prediction, 4, labels=False)).mean())
    return pd.DataFrame(covered)


def show(table: pd.DataFrame) -> None:
    for cells in [["", *table.columns], ["---"] * (table.shape[1] + 1), *table.reset_index().to_numpy()]:
        print("|", " | ".join(f"{cell:.1%}" if isinstance(cell, float) else str(cell) for cell in cells), "|")
    print(flush=True)


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 200
    for rows in (300, 2000, 10_000):
        show(of_predictions(count // 10, rows).agg(["mean", "min", "max"]).add_prefix(f"{rows:,} rows, quarter "))
    show(pd.DataFrame({f"memory {memory}": in_time(count, memory) for memory in (0, 0.5, 0.9)}))
    show(pd.DataFrame({score: shuffled(count, score) for score in TRUE_SCORES}))
    show(of_a_rare_event(count))

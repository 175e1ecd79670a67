"""The jobs that benchmarks/run.py times: our command, the peer's, and the ratio that we aim for."""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
DATA = HERE / "data"


class Job(NamedTuple):
    title: str
    peer_name: str
    goal: float | None  # how many times faster than the peer
    commands: Callable[[], tuple[list, list]]  # makes the input, and gives our arguments and the peer's
    score: str | None = "pooled_rmse"


def dataset(name: str) -> Path:
    path = DATA / name
    if not path.exists():
        # In a process of its own: a child's peak memory starts from its parent's.
        subprocess.run([sys.executable, HERE / "datasets.py", path], check=True)
    return path


def cv(name: str, peer: str, options: str = "--model ridge") -> Callable[[], tuple[list, list]]:
    function, *more = peer.split()
    return lambda: (["cv", dataset(name), "--target", "y", *options.split()], [function, dataset(name), *more])


def score(name: str, peer: str) -> Callable[[], tuple[list, list]]:
    return lambda: (["score", dataset(name), "--target", "y", "--prediction", "prediction"], [peer, dataset(name)])


def segments() -> tuple[list, list]:
    plain = ["cv", dataset(BINARY), "--target", "y"]
    return [*plain, "--by", "x0"], ["arcform", *plain, "--json"]


def penguins() -> tuple[list, list]:
    path = HERE.parent / "steps/examples/penguins.csv"
    return ["cv", path, "--target", "body_mass_g", "--model", "ridge"], ["mixed_ridge", path, "body_mass_g"]


def chain(length: int) -> Callable[[], tuple[list, list]]:
    """Steps that each need the one before, make a small table and check it."""

    def commands() -> tuple[list, list]:
        folder = DATA / f"chain_{length}"
        folder.mkdir(parents=True, exist_ok=True)
        for at in range(length):
            earlier = f"t{at - 1}" if at else "(SELECT range AS n FROM range(1000))"
            (folder / f"s{at:04}.sql").write_text(
                f"CREATE TABLE t{at} AS SELECT n + 1 AS n FROM {earlier};\n"
                f"SELECT min(n) = {at + 1} AS verdict FROM t{at};\n"
            )
            needs = f"needs: [s{at - 1:04}.yaml]\n" if at else ""
            (folder / f"s{at:04}.yaml").write_text(f"sql: s{at:04}.sql\n{needs}")
        return ["run", folder], ["bare_sql", *sorted(folder.glob("*.sql"))]

    return commands


SKLEARN, BARE = "scikit-learn", "bare DuckDB"
LOG_LOSS = "pooled_log_loss"
MILLION, MEDIUM, PANEL = "numbers_1000000x20.parquet", "numbers_200000x20.parquet", "panel_1000000x20.parquet"
WIDE, SHORT = "numbers_200000x100.parquet", "numbers_3000x150.parquet"

WIDEST = "numbers_300x2000.parquet"
BINARY = "classes_200000x20x2.parquet"
CLASSES = "--task classification"
CHURN, L1_PATH = "churn_7000x16.csv", "--model logistic:C=auto,l1_ratio=1"
FIVE_CS = "--model logistic:C=[0.001,0.01,0.1,1,10]"

# fmt: off
JOBS = {
    "ridge": Job("ridge, 1M x 20", SKLEARN, 8, cv(MILLION, "ridge")),
    "wide": Job("ridge, 200k x 100", SKLEARN, 4, cv(WIDE, "ridge")),
    "wider": Job("ridge, 5,000 x 500", SKLEARN, 2, cv("numbers_5000x500.parquet", "ridge")),
    "widest": Job("ridge, 300 x 2,000", SKLEARN, 1.5, cv(WIDEST, "ridge")),
    "ridge-cvmatrix": Job("ridge, 1M x 20", "cvmatrix", 1.5, cv(MILLION, "ridge_by_cvmatrix")),
    "long": Job("ridge, 10M x 8", "cvmatrix", 3, cv("numbers_10000000x8.parquet", "ridge_by_cvmatrix")),
    "wide-cvmatrix": Job("ridge, 200k x 100", "cvmatrix", 1, cv(WIDE, "ridge_by_cvmatrix")),
    "mixed": Job("ridge, 1M rows of CSV with gaps and categories", SKLEARN, 5,
                 cv("mixed_1000000x10.csv", "mixed_ridge")),
    "untidy-ridge": Job("nested ridge, an untidy CSV of 2,000 x 70", "RidgeCV", 2,
                        cv("untidy_2000x35.csv", "untidy ridge", "--model ridge:alpha=auto")),
    "untidy-lasso": Job("nested lasso, an untidy CSV of 2,000 x 70", "LassoCV", 2,
                        cv("untidy_2000x35.csv", "untidy lasso", "--model lasso:alpha=auto")),
    "tuned-ridge": Job("nested ridge, 200k x 20", "RidgeCV", 3, cv(MEDIUM, "tuned_ridge", "--model ridge:alpha=auto")),
    "tuned-lasso": Job("nested lasso, 200k x 20", "LassoCV", 3, cv(MEDIUM, "tuned_lasso", "--model lasso:alpha=auto")),
    "wide-ridge-path": Job("nested ridge, 3,000 x 150", "RidgeCV", 3,
                           cv(SHORT, "tuned_ridge", "--model ridge:alpha=auto")),
    "wide-lasso-path": Job("nested lasso, 3,000 x 150", "LassoCV", 2.5,
                           cv(SHORT, "tuned_lasso", "--model lasso:alpha=auto")),
    "widest-lasso-path": Job("nested lasso, 300 x 2,000", "LassoCV", 4,
                             cv(WIDEST, "tuned_lasso", "--model lasso:alpha=auto"), None),
    "logistic": Job("logistic, 1M x 20", SKLEARN, 5, cv("classes_1000000x20x2.parquet", "logistic", ""), LOG_LOSS),
    "wide-logistic": Job("logistic, 30k x 100", SKLEARN, 3,
                         cv("classes_30000x100x2.parquet", "logistic", ""), LOG_LOSS),
    "small-logistic": Job("logistic, 2,000 x 20", SKLEARN, 2.5,
                          cv("classes_2000x20x2.parquet", "logistic", ""), LOG_LOSS),
    "five-classes": Job("five classes, 200k x 20", SKLEARN, 4,
                        cv("classes_200000x20x5.parquet", "logistic", CLASSES), LOG_LOSS),
    "ten-classes": Job("ten classes, 3,000 x 60", SKLEARN, 5,
                       cv("classes_3000x60x10.parquet", "logistic", CLASSES), LOG_LOSS),
    "hundred-classes": Job("a hundred classes, 10,000 x 5", SKLEARN, 2,
                           cv("classes_10000x5x100.parquet", "logistic", CLASSES), LOG_LOSS),
    "tuned-logistic": Job("five values of C, 30k x 100", "LogisticRegressionCV", 2,
                          cv("classes_30000x100x2.parquet", "tuned_logistic", FIVE_CS), LOG_LOSS),
    "classes-path": Job("C=auto for ten classes, 3,000 x 60", "LogisticRegressionCV", 2,
                        cv("classes_3000x60x10.parquet", "logistic_path", f"{CLASSES} --model logistic:C=auto"),
                        LOG_LOSS),
    "threshold": Job("a tuned threshold, 200k x 20", "TunedThresholdClassifierCV", 5,
                     cv(BINARY, "tuned_threshold", "--model logistic:threshold=auto"), LOG_LOSS),
    "by-auc": Job("five values of C by AUC, 200k x 20", "GridSearchCV", 3,
                  cv(BINARY, "tuned_by_auc", f"{FIVE_CS} --score auc"), LOG_LOSS),
    "score-numbers": Job("scoring 10M numbers", SKLEARN, 2, score("scored_10000000x0.parquet", "score_numbers")),
    "score-chances": Job("scoring 10M probabilities", SKLEARN, 2,
                         score("scored_10000000x2.parquet", "score_probabilities"), LOG_LOSS),
    "segments": Job("logistic with --by, 200k x 20", "without it", 1 / 1.15, segments, None),
    "selection": Job("forward selection of 5, 200k x 20", "SequentialFeatureSelector", 20,
                     cv(MEDIUM, "forward_selection", "--model linear:select=forward,keep=5")),
    "logistic-selection": Job("logistic forward selection of 5, 2,000 x 20", "SequentialFeatureSelector", 5,
                              cv("classes_2000x20x2.parquet", "logistic_selection",
                                 "--model logistic:select=forward,keep=5"), LOG_LOSS),
    "backward": Job("backward selection of 70, 1,000 x 80", "SequentialFeatureSelector", 20,
                    cv("numbers_1000x80.parquet", "backward_selection", "--model linear:select=backward,keep=70")),
    "bootstrap": Job("100 bootstrap samples, 100k x 20", SKLEARN, 3,
                     cv("numbers_100000x20.parquet", "bootstrap", "--model ridge --scheme bootstrap")),
    "grouped": Job("100,000 groups, 1M x 20", SKLEARN, 5,
                   cv(PANEL, "panel grouped", "--model ridge --group group --exclude time")),
    "stratified": Job("stratified folds, 1M x 20", SKLEARN, 5,
                      cv(PANEL, "panel stratified", "--model ridge --stratify y --exclude group,time")),
    "forward": Job("forward splits, 1M x 20", SKLEARN, 4,
                   cv(PANEL, "panel forward", "--model ridge --time time --scheme forward:k=10 --exclude group")),
    "loo": Job("leave-one-out, 200k x 20", "RidgeCV", 2, cv(MEDIUM, "leave_one_out", "--model ridge --scheme loo")),
    "penguins": Job("the penguins file", SKLEARN, 3.5, penguins),
    "boosting": Job("HistGradientBoosting, 200k x 20", SKLEARN, 1,
                    cv(MEDIUM, "boosting", "--model sklearn.ensemble.HistGradientBoostingRegressor")),
    "poisson": Job("Poisson with exposure, 600k x 9", "glum", 3,
                   cv("claims_600000x6.parquet", "poisson_by_glum", "--exposure years"), "pooled_poisson_deviance"),
    "l1-glum": Job("an l1 logistic path, 7,000 x 19", "glum", 2, cv(CHURN, "sparse_logistic glum", L1_PATH), LOG_LOSS),
    "l1": Job("an l1 logistic path, 7,000 x 19", "LogisticRegressionCV", 2,
              cv(CHURN, "sparse_logistic liblinear", L1_PATH), LOG_LOSS),
    "splines": Job("ridge with splines, 200k x 20", SKLEARN, 3, cv(MEDIUM, "splines", "--model ridge:splines=5")),
    "lightgbm": Job("boosting, 200k x 20", "a LightGBM loop", 1 / 1.1, cv(MEDIUM, "lightgbm_loop", "--model boosting")),
    "script": Job("one small step", BARE, 1 / 1.2, chain(1), None),
    "chain": Job("a chain of 100 steps", BARE, 1 / 1.6, chain(100), None),
    "long-chain": Job("a chain of 1,000 steps", BARE, None, chain(1000), None),
}
# fmt: on

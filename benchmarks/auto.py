"""How good is the best of --model auto? python benchmarks/auto.py FILE:TARGET[:EXCLUDED,...] ...

The peers get the same splits and features: untuned LightGBM, and a linear pipeline that tunes its penalty.
"""

import sys
import time
import warnings
from pathlib import Path

import lightgbm
import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegressionCV, RidgeCV
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

import arcform


def peers(x: pd.DataFrame, y: pd.Series, folds: list, classifying: bool) -> list[float]:
    numbers = list(x.select_dtypes("number"))
    labels = [name for name in x if name not in numbers]
    x = x.assign(**{name: x[name].astype(str).fillna("").astype("category") for name in labels})
    prepare = make_column_transformer(
        (make_pipeline(SimpleImputer(), StandardScaler()), numbers),
        (OneHotEncoder(handle_unknown="ignore", sparse_output=False), labels),
    )
    if classifying:
        linear = LogisticRegressionCV(scoring="neg_log_loss", max_iter=1000)
        models = lightgbm.LGBMClassifier(verbose=-1), make_pipeline(prepare, linear)
        return [metrics.log_loss(y, cross_val_predict(m, x, y, cv=folds, method="predict_proba")) for m in models]
    models = lightgbm.LGBMRegressor(verbose=-1), make_pipeline(prepare, RidgeCV(np.logspace(-3, 5, 30)))
    return [metrics.root_mean_squared_error(y, cross_val_predict(m, x, y, cv=folds)) for m in models]


def row(path: str, target: str, excluded: str = "") -> str:
    table = pd.read_csv(path, sep=None, engine="python", na_values=" ").dropna(subset=target).reset_index(drop=True)
    table = table.drop(columns=excluded.split(",") if excluded else [])
    started = time.perf_counter()
    with arcform.cross_validate(table, target=target, models="auto") as outcome:
        seconds, result, splits = time.perf_counter() - started, outcome.result.df(), outcome.splits.df()
    headline = result.headline[0]
    best = result.loc[result[f"pooled_{headline}"].idxmin()]
    folds = [
        [rows.id[rows.role == role].to_numpy() for role in ("train", "test")] for _, rows in splits.groupby("split")
    ]
    ours, others = (
        best[f"pooled_{headline}"],
        peers(table.drop(columns=target), table[target], folds, headline != "rmse"),
    )
    cells = [Path(path).stem, f"{len(table):,} x {table.shape[1] - 1}", headline, f"`{best.model}`"]
    cells += [*(f"{score:,.5g}" for score in (ours, *others)), f"{ours / min(others) - 1:+.1%}", f"{seconds:.0f} s"]
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    print("| table | size | score | our best | its score | LightGBM | linear | against the better | time |")
    print("|---" * 9 + "|")
    for argument in sys.argv[1:]:
        print(row(*argument.split(":")), flush=True)

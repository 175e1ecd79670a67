"""What a practised user would write instead of arcform. `python peers.py NAME FILE` prints the score.

Each peer imports only what it needs, since the whole process is timed.
"""

import sys


def read(path, target="y"):
    import pandas as pd

    table = pd.read_csv(path, engine="pyarrow") if path.endswith(".csv") else pd.read_parquet(path)
    table = table.dropna(subset=target) if table[target].hasnans else table
    y = table.pop(target).to_numpy()
    return table, y


def scaled(model):
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    return make_pipeline(StandardScaler(copy=False), model)


def ten_folds():
    from sklearn.model_selection import KFold

    return KFold(10, shuffle=True, random_state=0)


def rmse(y, predicted):
    return float(((y - predicted) ** 2).mean() ** 0.5)


def held_out_rmse(model, features, y, folds=None, **options):
    from sklearn.model_selection import cross_val_predict

    return rmse(y, cross_val_predict(model, features, y, cv=folds or ten_folds(), **options))


def ridge(path):
    from sklearn.linear_model import Ridge

    table, y = read(path)
    return held_out_rmse(scaled(Ridge()), table.to_numpy(), y)


def held_out_log_loss(model, path, **options):
    from sklearn.metrics import log_loss
    from sklearn.model_selection import StratifiedKFold, cross_val_predict

    table, y = read(path)
    folds = StratifiedKFold(10, shuffle=True, random_state=0)
    return log_loss(y, cross_val_predict(model, table.to_numpy(), y, cv=folds, method="predict_proba", **options))


def logistic(path):
    """lbfgs was the fastest solver on these shapes, ahead of newton-cholesky, newton-cg and saga."""
    from sklearn.linear_model import LogisticRegression

    return held_out_log_loss(scaled(LogisticRegression(solver="lbfgs")), path)


def tuned_logistic(path):
    from sklearn.linear_model import LogisticRegressionCV

    return held_out_log_loss(scaled(LogisticRegressionCV(alphas=[1000, 100, 10, 1, 0.1], scoring="neg_log_loss")), path)


def logistic_path(path):
    from sklearn.linear_model import LogisticRegressionCV

    return held_out_log_loss(scaled(LogisticRegressionCV(alphas=13, scoring="neg_log_loss")), path)


def tuned_threshold(path):
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import TunedThresholdClassifierCV

    return held_out_log_loss(TunedThresholdClassifierCV(scaled(LogisticRegression()), scoring="f1"), path, n_jobs=-1)


def tuned_by_auc(path):
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import GridSearchCV

    search = GridSearchCV(LogisticRegression(), {"alpha": [1000, 100, 10, 1, 0.1]}, scoring="roc_auc")
    return held_out_log_loss(scaled(search), path, n_jobs=-1)


def score_numbers(path):
    from sklearn import metrics

    table, y = read(path)
    for metric in (metrics.mean_absolute_error, metrics.mean_absolute_percentage_error, metrics.r2_score):
        metric(y, table.prediction)
    return metrics.root_mean_squared_error(y, table.prediction)


def score_probabilities(path):
    from sklearn import metrics

    table, y = read(path)
    metrics.classification_report(y, table.prediction >= 0.5)
    for metric in (metrics.roc_auc_score, metrics.average_precision_score, metrics.brier_score_loss):
        metric(y, table.prediction)
    return metrics.log_loss(y, table.prediction)


def logistic_selection(path):
    from sklearn.feature_selection import SequentialFeatureSelector
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline

    selector = SequentialFeatureSelector(LogisticRegression(), n_features_to_select=5, scoring="neg_log_loss")
    return held_out_log_loss(scaled(make_pipeline(selector, LogisticRegression())), path, n_jobs=-1)


def leave_one_out(path):
    from sklearn.linear_model import RidgeCV

    table, y = read(path)
    return (-scaled(RidgeCV(alphas=[1.0])).fit(table.to_numpy(), y)[-1].best_score_) ** 0.5


def ridge_by_cvmatrix(path):
    import numpy as np
    import pyarrow.parquet
    from cvmatrix.cvmatrix import CVMatrix

    table = pyarrow.parquet.read_table(path)
    y = table["y"].to_numpy()
    features = np.column_stack([column.to_numpy() for column in table.drop(["y"]).columns])
    del table
    matrices = CVMatrix(scale_Y=False, ddof=0, copy=False)
    matrices.fit(features, y)
    squared_error = 0.0
    for test in np.array_split(np.random.default_rng(0).permutation(len(y)), 10):
        test.sort()
        (xx, xy), (means, scales, y_mean, _) = matrices.training_XTX_XTY(test)
        slopes = np.linalg.solve(xx + np.eye(len(xx)), xy).ravel() / scales.ravel()
        squared_error += ((features[test] @ slopes + (y_mean.item() - means.ravel() @ slopes) - y[test]) ** 2).sum()
    return (squared_error / len(y)) ** 0.5


def mixed_ridge(path, target="y"):
    from sklearn.linear_model import Ridge

    return on_mixed_columns(Ridge(), *read(path, target))


def untidy(path, penalty):
    import numpy as np
    from sklearn.linear_model import LassoCV, RidgeCV

    table, y = read(path)
    model = LassoCV(alphas=30) if penalty == "lasso" else RidgeCV(alphas=len(y) * np.logspace(2, -6, 30))
    return on_mixed_columns(model, table, y, sparse_output=False)


def on_mixed_columns(model, table, y, **encoding):
    from sklearn.compose import make_column_transformer
    from sklearn.impute import SimpleImputer
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import OneHotEncoder, StandardScaler

    numbers = list(table.select_dtypes("number"))
    categories = [name for name in table if name not in numbers]
    for name in categories:
        table[name] = table[name].factorize()[0]  # the encoder is much faster on integers
    prepare = make_column_transformer(
        (make_pipeline(SimpleImputer(), StandardScaler()), numbers),
        (OneHotEncoder(handle_unknown="ignore", **encoding), categories),
    )
    return held_out_rmse(make_pipeline(prepare, model), table, y)


def ridge_on(features, y, splits):
    import numpy as np
    from sklearn.linear_model import Ridge

    pairs = [
        (y[test], scaled(Ridge()).fit(features[train], y[train]).predict(features[test])) for train, test in splits
    ]
    return rmse(*map(np.concatenate, zip(*pairs, strict=True)))


def bootstrap(path):
    import numpy as np

    table, y = read(path)
    samples = (np.random.default_rng(seed).integers(len(y), size=len(y)) for seed in range(100))
    return ridge_on(table.to_numpy(), y, ((drawn, np.bincount(drawn, minlength=len(y)) == 0) for drawn in samples))


def panel(path, scheme):
    import pandas as pd
    from sklearn.model_selection import GroupKFold, StratifiedKFold, TimeSeriesSplit

    table, y = read(path)
    groups, features = table["group"].to_numpy(), table.drop(columns=["group", "time"]).to_numpy()
    if scheme == "grouped":
        return ridge_on(features, y, GroupKFold(10).split(features, y, groups))
    if scheme == "forward":
        return ridge_on(features, y, TimeSeriesSplit(10).split(features))
    bins = pd.qcut(y, 10, labels=False)
    return ridge_on(features, y, StratifiedKFold(10, shuffle=True, random_state=0).split(features, bins))


def tuned_ridge(path):
    import numpy as np
    from sklearn.linear_model import RidgeCV

    table, y = read(path)
    return held_out_rmse(scaled(RidgeCV(alphas=len(y) * np.logspace(2, -6, 30))), table.to_numpy(), y)


def tuned_lasso(path):
    from sklearn.linear_model import LassoCV

    table, y = read(path)
    return held_out_rmse(scaled(LassoCV(alphas=30)), table.to_numpy(), y)


def forward_selection(path, direction="forward", keep=5):
    from sklearn.feature_selection import SequentialFeatureSelector
    from sklearn.linear_model import LinearRegression
    from sklearn.pipeline import make_pipeline

    table, y = read(path)
    selector = SequentialFeatureSelector(
        LinearRegression(), n_features_to_select=keep, direction=direction, scoring="neg_mean_squared_error"
    )
    return held_out_rmse(make_pipeline(selector, LinearRegression()), table.to_numpy(), y, n_jobs=-1)


def backward_selection(path):
    return forward_selection(path, "backward", 70)


def boosting(path):
    from sklearn.ensemble import HistGradientBoostingRegressor

    table, y = read(path)
    return held_out_rmse(HistGradientBoostingRegressor(random_state=0), table.to_numpy(), y)


def poisson_by_glum(path):
    """It takes categories as they are, and scales inside."""
    import numpy as np
    from glum import GeneralizedLinearRegressor
    from sklearn.metrics import mean_poisson_deviance

    table, y = read(path)
    offset, predicted = np.log(table.pop("years").to_numpy()), np.empty(len(y))
    numbers = list(table.select_dtypes("number"))
    table = table.astype({name: "category" for name in table if name not in numbers})
    table[numbers] = (table[numbers] - table[numbers].mean()) / table[numbers].std()
    for train, test in ten_folds().split(y):
        model = GeneralizedLinearRegressor(family="poisson", alpha=1e-4).fit(
            table.iloc[train], y[train], offset=offset[train]
        )
        predicted[test] = model.predict(table.iloc[test], offset=offset[test])
    return mean_poisson_deviance(y, predicted)


def sparse_logistic(path, library):
    """Twenty penalties down to a thousandth of the first, as ours. liblinear was faster than saga."""
    import numpy as np
    import pandas as pd
    from sklearn.metrics import log_loss
    from sklearn.model_selection import StratifiedKFold, cross_val_predict

    table, y = read(path)
    numbers, y = table.select_dtypes("number"), 1 * (y == y[0])
    table[numbers.columns] = (numbers.fillna(numbers.mean()) - numbers.mean()) / numbers.std()
    x, folds = pd.get_dummies(table, dtype=float).to_numpy(), StratifiedKFold(10, shuffle=True, random_state=0)
    if library == "glum":
        from glum import GeneralizedLinearRegressorCV

        model = GeneralizedLinearRegressorCV(family="binomial", l1_ratio=1, n_alphas=20, min_alpha_ratio=1e-3, cv=5)
        return log_loss(y, cross_val_predict(model, x, y, cv=folds, n_jobs=-1))
    from sklearn.linear_model import LogisticRegressionCV

    path = np.logspace(0, 3, 20) / abs((y - y.mean()) @ x).max()
    model = LogisticRegressionCV(alphas=1 / path, l1_ratios=[1], solver="liblinear", scoring="neg_log_loss")
    return log_loss(y, cross_val_predict(model, x, y, cv=folds, method="predict_proba", n_jobs=-1))


def splines(path):
    from sklearn.linear_model import Ridge
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import SplineTransformer

    table, y = read(path)
    model = make_pipeline(SplineTransformer(n_knots=5, knots="quantile"), Ridge(copy_X=False))
    return held_out_rmse(model, table.to_numpy(), y, n_jobs=-1)


def lightgbm_loop(path):
    """Stop on a fifth of the training rows, and fit again on all."""
    import os
    from concurrent.futures import ThreadPoolExecutor

    import lightgbm
    import numpy as np

    table, y = read(path)
    x, predicted = table.to_numpy(), np.empty(len(y))
    params = {"verbosity": -1, "num_threads": 1, "deterministic": True, "force_col_wise": True}

    def fit(split):
        train, test = split
        rows = lightgbm.Dataset(x[train], y[train], params=params).construct()
        is_held = np.random.default_rng(0).permutation(len(train)) % 5 == 0
        grows, stops = (rows.subset(np.flatnonzero(each)) for each in (~is_held, is_held))
        found = lightgbm.train(params, grows, 2000, [stops], callbacks=[lightgbm.early_stopping(30, verbose=False)])
        predicted[test] = lightgbm.train(params, rows, found.best_iteration).predict(x[test], num_threads=1)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(fit, ten_folds().split(y)))
    return rmse(y, predicted)


def bare_sql(*paths):
    import duckdb

    connection = duckdb.connect()
    for path in paths:
        with open(path) as script:  # noqa: PTH123
            rows = connection.execute(script.read()).fetchall()
    return rows


if __name__ == "__main__":
    print(globals()[sys.argv[1]](*sys.argv[2:]))

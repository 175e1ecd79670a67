"""Random tables, and what scikit-learn makes of them."""

import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, SplineTransformer, StandardScaler


def random_table(seed, rows=None, numbers=None, categories=None):
    """Numbers of any size and offset, categories with rare levels, and gaps in both."""
    random = np.random.default_rng(seed)
    rows = rows or int(random.integers(60, 160))
    table, y = {}, random.normal(size=rows)
    for at in range(random.integers(1, 5) if numbers is None else numbers):
        values = random.normal(size=rows)
        y += random.normal() * values
        values = (values + random.choice([0, 100])) * 10.0 ** random.integers(-3, 4)
        table[f"x{at}"] = np.where(random.random(rows) < random.choice([0, 0.2]), np.nan, values)
    for at in range(random.integers(0, 3) if categories is None else categories):
        codes = np.minimum(random.geometric(0.45, size=rows), 8)
        y += random.normal(size=9)[codes]
        gaps = random.random(rows) < random.choice([0, 0.15])
        table[f"c{at}"] = [None if gap else f"level {code}" for code, gap in zip(codes, gaps, strict=True)]
    return pd.DataFrame(table | {"y": y + 50})


def pipeline(table, model):
    numbers = list(table.select_dtypes("number"))
    categories = [name for name in table if name not in numbers]
    prepare = make_column_transformer(
        (make_pipeline(SimpleImputer(), StandardScaler()), numbers),
        (OneHotEncoder(handle_unknown="ignore", sparse_output=False), categories),
    )
    return make_pipeline(prepare, clone(model))


def predictions(table, model, pairs, method="predict", target="y"):
    """The held-out predictions of each split in turn."""
    features, y = table.drop(columns=target), table[target]
    fits = [pipeline(features, model).fit(features.iloc[train], y.iloc[train]) for train, _ in pairs]
    return [getattr(fit, method)(features.iloc[test]) for fit, (_, test) in zip(fits, pairs, strict=True)]


def with_classes(table, count):
    """The table with its target cut into classes k0, k1, ... of unequal size."""
    edges = table.y.quantile(np.linspace(0, 1, count + 1)[1:-1] ** 1.3)
    return table.assign(y=[f"k{at}" for at in np.searchsorted(edges, table.y)])


def curved(train, test, knots=0, products=()):
    """Both tables' prepared columns, with splines in place of numbers that have over ten values, and products."""
    blocks = {}
    for name, column in train.items():
        both = pd.concat([column, test[name]]).to_frame()
        if not pd.api.types.is_numeric_dtype(column):
            encoder = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
            blocks[name] = (encoder.fit(both[: len(train)]).transform(both),) * 2
            continue
        both = both.fillna(column.mean())
        main = scaled = StandardScaler().fit(both[: len(train)]).transform(both)
        if knots and column.nunique() > 10:
            main = SplineTransformer(knots, knots="quantile").fit(both[: len(train)]).transform(both)
        blocks[name] = main, scaled
    pairs = [blocks[a][1][:, :, None] * blocks[b][1][:, None] for a, b in products]
    matrix = np.hstack([*(main for main, _ in blocks.values()), *(each.reshape(len(each), -1) for each in pairs)])
    return matrix[: len(train)], matrix[len(train) :]


def curved_predictions(table, model, pairs, method="predict", **curves):
    found = []
    for train, test in pairs:
        fitted_on, tested_on = curved(table.drop(columns="y").iloc[train], table.drop(columns="y").iloc[test], **curves)
        found.append(getattr(clone(model).fit(fitted_on, table.y.iloc[train]), method)(tested_on))
    return np.concatenate(found)


def with_counts(table, seed=0):
    """The table with a target of counts, many of them 0, over `years` at risk."""
    random = np.random.default_rng(seed)
    years = random.uniform(0.2, 3, len(table))
    return table.assign(years=years, y=random.poisson(years * np.exp(0.7 * (table.y - 50) / table.y.std() - 0.5)))

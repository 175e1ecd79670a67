"""Each scheme's rule, as a plain loop. A split is (training ids, once for each draw; test ids)."""

import hashlib
import itertools
import math
from collections import Counter

import numpy as np
import pandas as pd
from sklearn.model_selection import GroupKFold, StratifiedKFold, TimeSeriesSplit


def md5(text):
    return int.from_bytes(hashlib.md5(text.encode()).digest(), "little")


class Stream:
    """The seeded mixer of sql/macros.sql."""

    def __init__(self, name):
        self.stride, self.salt = md5(f"stride/{name}") % 2**30 * 2 + 1, md5(f"salt/{name}") % 2**32

    def key(self, number, flip=0):
        bits = (int(number) * self.stride + (self.salt ^ flip)) % 2**32
        for multiplier in (0x21F0AAAD, 0x735A2D97):
            bits = (bits ^ bits >> 15) * multiplier % 2**32
        return bits


def fingerprint(number):
    bits = number * 1935289751 % 2**32
    return (bits ^ bits >> 15) * 569420461 % 2**32


def size_of(test, n):
    return test if test >= 1 else math.ceil(round(test * n, 6))


def by_fold(rows, folds):
    folds = np.asarray(folds)
    return [(list(rows.index[folds != fold]), list(rows.index[folds == fold])) for fold in sorted(set(folds))]


def leaving(rows, units):
    tested = rows.unit.isin(units)
    return list(rows.index[~tested]), list(rows.index[tested])


def unit_strata(rows):
    """A group belongs to the stratum of whose rows it holds the largest share."""
    return pd.crosstab(rows.unit, rows.stratum, normalize="columns").idxmax(axis=1)


def kfold(rows, stream, k=10, shuffle=True):
    if "row_key" in rows:
        return by_fold(rows, [md5(f"{stream.salt}/{key}") % k for key in rows.row_key])
    if "grouped" in rows:
        return group_kfold(rows, stream, k, shuffle)
    folds = pd.Series(0, rows.index)
    for fold, (_, test) in enumerate(StratifiedKFold(k).split(rows, rows.stratum)):
        folds.iloc[test] = fold
    if shuffle:
        for _, stratum in rows.groupby("stratum"):
            folds[sorted(stratum.index, key=stream.key)] = folds[stratum.index].to_numpy()
    return by_fold(rows, folds)


def group_kfold(rows, stream, k, shuffle):
    if not shuffle and rows.stratum.nunique() == 1:
        return [(list(rows.index[a]), list(rows.index[b])) for a, b in GroupKFold(k).split(rows, groups=rows.unit)]
    sizes, strata, folds = rows.unit.value_counts(), unit_strata(rows), None

    def load(units):
        return sizes[units].sum()

    for stratum in sorted(set(strata)):
        bins = [[] for _ in range(k)]
        for unit in sorted(
            strata.index[strata == stratum], key=lambda u: (-sizes[u], stream.key(u) if shuffle else -u)
        ):
            min(bins, key=load).append(unit)
        if folds is None:
            folds = bins
            continue
        for fold, units in zip(sorted(folds, key=load), sorted(bins, key=lambda each: -load(each)), strict=True):
            fold.extend(units)
    return [leaving(rows, units) for units in folds]


def holdout(rows, stream, test=0.25, shuffle=True):
    strata, first_row = unit_strata(rows), rows.index.to_series().groupby(rows.unit).min()
    n, sizes = len(strata), strata.value_counts().to_dict()
    wanted = size_of(test, n)
    quotas = {stratum: size * wanted // n for stratum, size in sizes.items()}
    for stratum in sorted(sizes, key=lambda s: (-(sizes[s] * wanted % n), stream.key(s)))[
        : wanted - sum(quotas.values())
    ]:
        quotas[stratum] += 1
    order = sorted(strata.index, key=lambda unit: stream.key(first_row[unit]) if shuffle else first_row[unit])[::-1]
    return [leaving(rows, [u for s, quota in quotas.items() for u in [u for u in order if strata[u] == s][:quota]])]


def bootstrap(rows, stream, ratio=1, test=None):
    pool, aside = sorted(set(rows.unit)), None
    if test:
        order = [pool[slot] for slot in sorted(range(len(pool)), key=lambda slot: stream.key(slot, 2**32 - 1))]
        pool, aside = order[: -size_of(test, len(pool))], order[-size_of(test, len(pool)) :]
    drawn = Counter(pool[stream.key(draw) * len(pool) >> 32] for draw in range(int(ratio * len(pool) + 0.5)))
    return [(list(rows.index.repeat([drawn[u] for u in rows.unit])), leaving(rows, aside or set(pool) - set(drawn))[1])]


def lpo(rows, _, p=2):
    return [leaving(rows, units) for units in itertools.combinations(sorted(set(rows.unit)), p)]


def forward(rows, stream, k=5, test=None, gap=0, window=None):
    times, splits = pd.Series(sorted(set(rows.time))), []
    rule = TimeSeriesSplit(k, test_size=test and size_of(test, len(times)), gap=0 if isinstance(gap, str) else gap)
    for split, (past, coming) in enumerate(rule.split(times)):
        start, until, past = times[coming[0]], times[past[-1] + 1], times[past]
        until -= pd.Timedelta(gap.upper()) if isinstance(gap, str) else until - until
        past = past[past < until]
        past = (
            past[past >= until - pd.Timedelta(window.upper())] if isinstance(window, str) else past.tail(window or 999)
        )
        trains = rows.time.isin(past) & (rows.get("label_end", rows.time) < start)
        tests = rows.time.isin(times[coming])
        if "grouped" in rows:
            order = sorted(set(rows.unit), key=stream.key)
            hands = min(len(order), max(k, 4))
            held = rows.unit.isin([unit for at, unit in enumerate(order, 1) if at % hands == split % hands])
            trains, tests = trains & ~held, tests & (held | (rows.groupby("unit").time.transform("min") >= start))
        splits.append((list(rows.index[trains]), list(rows.index[tests])))
    return splits


def given(rows, _, path):
    """The rule of sql/proofs/data/own_splits.sql."""
    ids = rows.index
    return [(sorted([*ids[ids % 5 > s], *ids[ids % 5 == 4]]), list(ids[ids % 5 == s])) for s in (2, 0)]


RULES = {
    "kfold": kfold,
    "holdout": holdout,
    "bootstrap": bootstrap,
    "lpo": lpo,
    "forward": forward,
    "sql": given,
    "loo": lambda rows, stream: lpo(rows, stream, 1),
    "modulo": lambda rows, _, k: by_fold(rows, np.arange(len(rows)) % k),
    "column": lambda rows, _, name: by_fold(rows, rows[name].astype(float)),
}


def splits_of(rows, kind, settings, seed, origin="0"):
    settings = dict(settings)
    rounds = settings.pop("repeats", None) or settings.pop("samples", 1)
    streams = [Stream(f"{seed}/{kind}/{repeat}/{origin}") for repeat in range(rounds)]
    return [split for stream in streams for split in RULES[kind](rows, stream, **settings)]

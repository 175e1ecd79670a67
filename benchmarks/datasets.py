"""Seeded inputs for the benchmarks, written once under benchmarks/data/."""

import sys
from pathlib import Path

import numpy as np
import pandas as pd


def numbers(rows: int, width: int) -> pd.DataFrame:
    """Correlated features on different scales, and a noisy linear target."""
    random = np.random.default_rng(rows + width)
    standard = random.normal(size=(rows, width)) + 0.5 * random.normal(size=(rows, 1))
    signal = standard @ (random.normal(size=width) / np.sqrt(width))
    table = pd.DataFrame(standard * random.uniform(0.5, 20, width) + random.normal(0, 10, width))
    return table.add_prefix("x").assign(y=2 * signal + random.normal(size=rows))


def classes(rows: int, width: int, count: int) -> pd.DataFrame:
    random = np.random.default_rng(count)
    features = numbers(rows, width).drop(columns="y")
    standard = ((features - features.mean()) / features.std()).to_numpy()
    scores = standard @ random.normal(0, 1.2 / np.sqrt(width), (width, count)) + random.gumbel(size=(rows, count))
    return features.assign(y=scores.argmax(axis=1))


def mixed(rows: int, width: int) -> pd.DataFrame:
    """Numbers with gaps, and five categories of 5 to 100 levels."""
    random = np.random.default_rng(1)
    table = numbers(rows, width)
    for name in table.columns[: width // 2]:
        table[name] = table[name].mask(random.random(rows) < 0.05)
    for levels in (5, 10, 25, 50, 100):
        codes = random.integers(levels, size=rows)
        table[f"c{levels}"] = np.array([f"level_{code}" for code in range(levels)])[codes]
        table["y"] += random.normal(0, 0.5, levels)[codes]
    return table


def untidy(rows: int, width: int) -> pd.DataFrame:
    """As real tables come: skewed numbers, near-copies and gaps, and as many categories, with rare levels."""
    random = np.random.default_rng(3)
    table = numbers(rows, width)
    for at, name in enumerate(table.columns[:width]):
        if at % 4 == 1:
            table[name] = np.exp((table[name] - table[name].mean()) / table[name].std())
        if at % 7 == 6:
            table[name] = table[f"x{at - 1}"] * (1 + 0.02 * random.normal(size=rows))
        if at % 9 == 0:
            table[name] = table[name].mask(random.random(rows) < 0.1)
        codes = np.minimum(random.geometric(random.uniform(0.25, 0.9), size=rows), 20)
        table[f"c{at}"] = pd.Series(np.char.add("level_", codes.astype(str))).mask(random.random(rows) < 0.02)
        table["y"] += random.normal(0, 0.4 * (at % 2), 21)[codes]
    return table


def claims(rows: int, width: int) -> pd.DataFrame:
    """Rare counts over years at risk, with numbers and three categories."""
    random = np.random.default_rng(5)
    table = numbers(rows, width)
    rate, table["years"] = 0.15 * table.y - 2.5, random.uniform(0.05, 1, rows)
    for levels in (6, 11, 22):
        codes = random.integers(levels, size=rows)
        table[f"c{levels}"] = np.array([f"level_{code}" for code in range(levels)])[codes]
        rate += random.normal(0, 0.2, levels)[codes]
    return table.assign(y=random.poisson(table.years * np.exp(rate)))


def churn(rows: int, width: int) -> pd.DataFrame:
    """Three numbers, of which one is nearly the others' product, and short categories that share a level."""
    random = np.random.default_rng(6)
    months, fee, is_offline = random.integers(1, 73, rows), random.uniform(20, 120, rows), random.random(rows) < 0.2
    table = pd.DataFrame({"months": months, "fee": fee, "paid": months * fee * random.normal(1, 0.03, rows)})
    odds = fee / 60 - months / 25 - 1.2
    for at in range(width):
        codes = np.where(is_offline & (at % 3 == 0), 2, random.random(rows) < random.uniform(0.2, 0.6))
        table[f"c{at}"] = np.array(["no", "yes", "offline"])[codes]
        odds += random.normal(0, 0.3 * (at % 2), 3)[codes]
    return table.assign(y=np.where(odds + random.logistic(size=rows) > 0, "left", "stayed"))


def panel(rows: int, width: int) -> pd.DataFrame:
    """Numbers, with a group for every ten rows and a time for every hundred."""
    groups = np.random.default_rng(2).integers(rows // 10, size=rows)
    return numbers(rows, width).assign(group=groups, time=np.arange(rows) // 100)


def scored(rows: int, classes: int) -> pd.DataFrame:
    """A target, and a prediction of it: a number, or for two classes a probability."""
    random = np.random.default_rng(4)
    signal = random.normal(size=rows)
    if classes:
        return pd.DataFrame(
            {"y": 1 * (signal + random.logistic(size=rows) > 0), "prediction": 1 / (1 + np.exp(-signal))}
        )
    return pd.DataFrame({"y": 20 + signal + random.normal(size=rows), "prediction": 20 + signal})


def main(path: Path) -> None:
    """The name says what to make: numbers_1000000x20.parquet."""
    maker, _, shape = path.stem.partition("_")
    table = globals()[maker](*map(int, shape.split("x")))
    path.parent.mkdir(exist_ok=True)
    partial = path.with_suffix(".partial")
    if path.suffix == ".csv":
        table.to_csv(partial, index=False, float_format="%.6g")
    else:
        table.to_parquet(partial, index=False, row_group_size=122_880)
    partial.rename(path)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

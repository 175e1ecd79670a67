import os
from collections import Counter

import numpy as np
import oracle
import pandas as pd
import pytest
from helpers import PENGUINS, cv, cv_failure, cv_out, write

ALARMS = {"duplicate_rows", "likely_leak", "ordered_folds", "no_better_than_baseline", "missing_class"}
# ARCFORM_DRAWS=100 tries that many tables, where ten are usual.
ROUNDS = max(int(os.environ.get("ARCFORM_DRAWS", 10)) // 10, 1)


def clean(seed=0, rows=150):
    random = np.random.default_rng(seed)
    table = pd.DataFrame(random.normal(size=(rows, 3)), columns=list("abc")).assign(
        kind=random.choice(list("pqr"), rows)
    )
    return table.assign(y=20 + 2 * table.a - table.b + random.normal(size=rows))


@pytest.mark.parametrize("seed", range(4))
def test_clean_data_gets_no_note(seed):
    table = oracle.with_classes(clean(seed), seed) if seed > 1 else clean(seed)
    assert cv(table, "--scheme", "kfold:k=5,shuffle=false", "--stratify", "none").notes == {}


@pytest.mark.parametrize("target", ["body_mass_g", "species", "sex"])
def test_the_penguins_raise_no_alarm(target):
    assert not ALARMS & cv(PENGUINS, target=target).notes.keys()


@pytest.mark.parametrize("scheme", ["kfold:k=4", "holdout:repeats=3", "bootstrap:samples=3", "loo"])
def test_copies_in_training_are_counted(scheme):
    run = cv_out(pd.concat([clean(rows=30)] * 2), "--scheme", scheme)
    copies = sum(np.isin(test % 30, train % 30).sum() for train, test in run.pairs())
    assert f": {copies} of {run.result['n_test']} test rows had an exact copy" in run.notes["duplicate_rows"]


@pytest.mark.slow
def test_copies_kept_together_or_due_to_chance_get_no_note():
    assert "duplicate_rows" not in cv(pd.concat([clean(rows=30)] * 2).assign(g=[*range(30)] * 2), "--group", "g").notes
    dice = pd.DataFrame(np.random.default_rng(0).integers(6, size=(400, 4)), columns=list("abcy"))
    assert "duplicate_rows" not in cv(dice).notes


@pytest.mark.parametrize(
    ("classes", "leak"),
    [
        (0, lambda t: (1.8 * t.y + 32).round(1)),
        (0, lambda t: np.exp(-t.y / 2)),
        (2, lambda t: (t.y == "k1") * 100 + t.c),
        (2, lambda t: t.y == "k1"),
        (3, lambda t: t.y + t.kind),
        (3, lambda t: t.y.str[1].astype(int)),
    ],
)
def test_a_feature_that_gives_the_target_away_is_named(classes, leak):
    table = oracle.with_classes(clean(), classes) if classes else clean()
    assert cv(table.assign(spy=leak)).notes["likely_leak"].startswith("spy gives y away")


@pytest.mark.slow
def test_a_leak_is_named_in_a_file_too_long_to_sample_evenly():
    write("long.sql", "SELECT sin(i) AS a, i / 7 + sin(i) AS y, 2 * y AS spy FROM range(2100000) AS rows(i)")
    assert cv("long.sql", "--model", "mean").notes["likely_leak"].startswith("spy gives y away")


@pytest.mark.slow
def test_a_model_on_noise_is_no_better_than_the_baseline_and_can_fail_the_step():
    assert "no_better_than_baseline" in cv(clean(), "--features", "c").notes
    assert "no better than the baseline" in cv_failure(
        clean(), "--features", "c", "--fail-on", "likely_leak,no_better_than_baseline"
    )
    assert cv(clean(), "--fail-on", "no_better_than_baseline").notes == {}
    assert "Did you mean 'likely_leak'" in cv_failure(clean(), "--fail-on", "likely_leek", status=2)


def test_features_that_add_up_to_the_target_are_named():
    table = clean().assign(net=lambda t: (50 + 9 * t.a**2).round(2), tax=lambda t: (t.b**2).round(2))
    table = table.assign(y=(table.net + table.tax - table.c).round(2), b=table.b.mask(table.index % 5 == 0))
    assert cv(table, "--model", "mean").notes["likely_leak"].startswith("y is net + tax - c, so")


@pytest.mark.parametrize(
    ("name", "options"), [("id", []), ("patient_id", ["--exclude", "patient_id"]), ("Subject", [])]
)
def test_an_id_that_repeats_is_no_feature_and_names_group(name, options):
    run = cv_out(clean().assign(**{name: np.arange(150) // 3}), *options)
    assert f"--group {name}" in run.notes["likely_group"] and (name in run.estimates(0)) == (name == "Subject")


@pytest.mark.slow
def test_an_id_is_a_feature_when_asked_for_and_a_group_needs_no_note():
    table = clean().assign(patient_id=np.arange(150) // 3, shop_id=np.arange(150) % 30)
    assert "patient_id" in cv_out(table, "--features", "a,patient_id").estimates(0)
    assert "likely_group" not in cv(table, "--group", "patient_id").notes
    table = table.drop(columns="patient_id")
    assert "likely_group" not in cv(table).notes
    assert "--group shop_id" in cv(table.assign(y=table.y + table.shop_id % 7)).notes["likely_group"]


def test_codes_for_missing_are_named():
    table = clean().assign(level=lambda t: (300 * t.c**2).round() + 2, age=lambda t: (40 + 9 * t.b).round())
    table.loc[:5, "y"], table.loc[9:14, "level"], table.loc[20, "age"] = -200, -200, 999
    message = cv(table).notes["likely_missing_code"]
    assert message.startswith("-200 in y, level; 999 in age:") and "--na -200 --na 999" in message
    assert "likely_missing_code" not in cv(table, "--na", "-200", "--na", "999").notes


@pytest.mark.slow
@pytest.mark.parametrize("task", ["regression", "classification"])
def test_noise_does_not_beat_the_baseline(task):
    quiet = []
    for seed in range(10 * ROUNDS):
        noise = np.random.default_rng(seed).normal(size=(30, 2))
        table = {"x": noise[:, 0], "y": noise[:, 1] if task == "regression" else ["a", "b"] * 15}
        message = cv(table, "--scheme", "kfold", "--scheme", "loo").notes.get("no_better_than_baseline", "")
        quiet += [scheme for scheme in ("kfold", "loo") if f"under {scheme}" not in message]
    assert max(quiet.count("kfold"), quiet.count("loo")) <= ROUNDS


def test_independent_draws_that_follow_each_other_are_no_copies():
    random = np.random.default_rng(0)
    dose = random.integers(10, size=200)
    assert "duplicate_rows" not in cv({"dose": dose, "y": 10 * dose + random.normal(size=200).round()}).notes


def test_a_constant_feature_is_noted():
    assert cv(clean().assign(one=1, same="s")).notes["constant_feature"].startswith("Dropped one, same:")


def test_notes_of_one_kind_are_one_name_their_model_and_skip_hidden_metrics():
    table = clean().assign(y=lambda t: t.y.mask(t.index == 0, 0), u=["v"] + ["w"] * 149, z=["w"] * 149 + ["t"])
    (note,) = cv(table, "--scheme", "kfold", "--scheme", "modulo", "--model", "ridge", "--model", "mean").tables[
        "notes"
    ]
    assert note["message"].count("of u unseen in training (v), 1 of z (t)") == 2
    assert note["message"].endswith("the prediction of ridge.")


def varied_table(seed):
    """Independent rows with numbers, counts, ratings, flags and categories that depend on each other."""
    random = np.random.default_rng(seed)
    rows = int(np.exp(random.uniform(np.log(30), np.log(3000))))
    shared, y, table = random.normal(size=rows), random.normal(size=rows), {}
    for at in range(random.integers(1, 13)):
        z = random.choice([0, 1, 2]) * shared + random.normal(size=rows)
        y += random.normal() * z * random.choice([0, 0.3, 1])
        forms = [z, (40 + 10 * z).round(), np.exp(z).round(2), z.round(), (100 * z).round(-1), z > 0.5]
        forms += [random.poisson(np.exp(z / 2)), np.clip(z.round() + 3, 1, 5), np.char.add("k", (z // 1.5).astype(str))]
        column = pd.Series(forms[random.integers(len(forms))])
        table[f"x{at}"] = column.mask(random.random(rows) < 0.1) if column.dtype == float and at % 3 == 1 else column
    table = pd.DataFrame(table).assign(y=[y, y.round(), np.exp(y / y.std()).round(1)][seed % 3])
    table = table.assign(id=range(rows), region_id=random.integers(6, size=rows)) if seed % 4 == 0 else table
    return oracle.with_classes(table.assign(y=y), 2 + seed % 2) if seed % 5 < 2 else table


@pytest.mark.slow
def test_clean_tables_of_varied_shape_raise_few_alarms():
    alarms = Counter(code for seed in range(10 * ROUNDS) for code in cv(varied_table(seed), "--model", "mean").notes)
    warnings = ("likely_leak", "duplicate_rows", "likely_group", "likely_missing_code")
    assert {code: alarms[code] for code in warnings if alarms[code] > ROUNDS // 5} == {}


def make_near_copies():
    """Rows 200 to 229 repeat the first 30 in every column, and rows 230 to 279 only in x and y."""
    rows = np.r_[np.arange(200), np.arange(80)]
    table = pd.DataFrame(np.random.default_rng(0).normal(size=(200, 2)), columns=["x", "y"]).iloc[rows]
    return table.reset_index(drop=True), np.where(np.arange(280) < 230, rows, np.arange(280))


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], ["--features", "x"]])
@pytest.mark.parametrize("kind", ["date", "text"])
def test_an_exact_copy_agrees_in_every_column_but_row_ids(kind, options):
    table, marks = make_near_copies()
    days = pd.Timestamp("2020-01-01") + pd.to_timedelta(marks, "D")
    table["other"] = days.strftime("%m/%d/%Y") if kind == "date" else [f"remark number {mark}" for mark in marks]
    table = table.assign(row_id=table.index, ticket=[f"T-{index}" for index in table.index])
    table.to_csv("all.csv")
    message = cv("all.csv", "--scheme", "loo", *options).notes["duplicate_rows"]
    assert "60 of 280 test rows" in message and "60 rows have a copy" in message
    table[:200].to_csv("old.csv")
    table[200:].to_csv("new.csv")
    assert "test: 30 of 80 test rows" in cv("old.csv", "--test", "new.csv", *options).notes["duplicate_rows"]

import itertools

import numpy as np
import pandas as pd
import pytest
from helpers import cv, cv_failure, cv_out, line, write
from sklearn.model_selection import GroupKFold, LeaveOneGroupOut, LeavePGroupsOut, LeavePOut, StratifiedKFold

MEAN = ("--model", "mean")


def held_out(splitter, *arguments):
    return [sorted(test.tolist()) for _, test in splitter.split(*arguments)]


def assert_whole(run, groups):
    assert all(not set(groups[train]) & set(groups[test]) for train, test in run.pairs())


@pytest.mark.filterwarnings("ignore:The least populated class")
@pytest.mark.parametrize("seed", range(6))
def test_unshuffled_strata_match_scikit_learn(seed):
    random = np.random.default_rng(seed)
    y, k = random.choice(list("dcbae"), size=random.integers(30, 90), p=[0.5, 0.25, 0.15, 0.06, 0.04]), 2 + seed
    run = cv_out({"y": y}, "--scheme", f"kfold:k={k},shuffle=false", *MEAN)
    assert run.tested() == held_out(StratifiedKFold(k), y, y)


@pytest.mark.parametrize("seed", range(8))
def test_unshuffled_groups_match_scikit_learn(seed):
    random = np.random.default_rng(seed)
    sizes = random.geometric([0.5, 0.1][seed % 2], size=random.integers(9, 60))
    groups = random.permutation(np.repeat(random.permutation(len(sizes)) * 7, sizes))
    groups, k = groups.astype(str).astype(object) + "g" if seed > 5 else groups, 2 + seed
    run = cv_out(line(len(groups)).assign(g=groups), "--group", "g", "--scheme", f"kfold:k={k},shuffle=false", *MEAN)
    assert run.tested() == held_out(GroupKFold(k), groups, None, groups)


def test_five_positives_go_one_to_a_fold():
    y = np.arange(100) < 5
    assert [y[test].sum() for test in cv_out({"y": y}, "--scheme", "kfold:k=5", *MEAN).tested()] == [1] * 5


def test_a_stratified_holdout_keeps_the_shares_and_its_size():
    y = np.repeat(["a", "b", "c"], [50, 33, 17])
    for test in cv_out({"y": y}, "--scheme", "holdout:test=0.2,repeats=3", *MEAN).tested():
        assert pd.Series(y[test]).value_counts().to_dict() == {"a": 10, "b": 7, "c": 3}


def test_a_number_is_stratified_by_quantile_bins_and_stays_a_feature():
    run = cv_out(line(200), "--stratify", "x", "--scheme", "kfold:k=4")
    assert all(np.bincount(np.array(test) // 20).tolist() == [5] * 10 for test in run.tested())
    assert "x" in run.estimates(0)


def test_gaps_are_a_stratum_in_every_repeat():
    table = line(24).assign(kind=[None, "a", "b", "a"] * 6)
    tested = cv_out(table, "--stratify", "kind", "--scheme", "kfold:k=3,repeats=2").tested()
    assert [(len(test), sum(row % 4 == 0 for row in test)) for test in tested] == [(8, 2)] * 6


def test_stratify_by_a_category_or_by_nothing():
    table = line(40).assign(kind=["a"] * 8 + [None] * 8 + ["b"] * 24, label=lambda t: t.x < 20)
    assert all(
        sum(row < 8 for row in test) == 2
        for test in cv_out(table, "--stratify", "kind", "--scheme", "kfold:k=4").tested()
    )
    run = cv_out(table, "--stratify", "none", "--scheme", "kfold:k=4,shuffle=false", *MEAN, target="label")
    assert run.tested()[0] == list(range(10)) and "follow the target" in run.notes["ordered_folds"]


@pytest.mark.parametrize("seed", range(4))
def test_shuffled_groups_stay_balanced(seed):
    table = line(24).assign(g=np.repeat(range(6), [10, 10, 1, 1, 1, 1]))
    assert [len(test) for test in cv_out(table, "--group", "g", "--scheme", "kfold:k=2", "--seed", seed).tested()] == [
        12,
        12,
    ]


def test_repeats_of_groups_differ_or_are_refused():
    tested = cv_out(line(60).assign(g=np.arange(60) // 2), "--group", "g", "--scheme", "kfold:k=3,repeats=2").tested()
    assert sorted(tested[:3]) != sorted(tested[3:])
    unequal = line(10).assign(g=np.repeat(range(4), [1, 2, 3, 4]))
    assert "same folds" in cv_failure(unequal, "--group", "g", "--scheme", "kfold:k=2,repeats=2")


def test_too_few_groups_quotes_both_numbers():
    assert "5 folds, but there are only 2 groups" in cv_failure(
        line(10).assign(g=[0, 1] * 5), "--group", "g", "--scheme", "kfold:k=5"
    )


@pytest.mark.parametrize("shuffle", ["true", "false"])
def test_strata_with_groups_leave_no_fold_empty(shuffle):
    table = {"g": [0, 1, 2, 3, 2, 2, 3, 2, 0, 3, 1], "y": list("11002002201")}
    run = cv_out(table, "--group", "g", "--scheme", f"kfold:k=4,shuffle={shuffle}", *MEAN)
    assert sorted(map(len, run.tested())) == [2, 2, 3, 4]


@pytest.mark.slow
def test_strata_with_groups_spread_a_rare_class():
    groups = np.arange(120) // 3
    y = groups % 10 == 0
    run = cv_out({"g": groups, "y": y}, "--group", "g", "--scheme", "kfold:k=4", *MEAN)
    assert [(len(test), y[test].sum()) for test in run.tested()] == [(30, 3)] * 4
    run = cv_out({"g": groups, "y": y}, "--group", "g", "--scheme", "holdout:repeats=3", *MEAN)
    assert [(len(test), y[test].sum()) for test in run.tested()] == [(30, 3)] * 3
    assert_whole(run, groups)


def test_a_bootstrap_draws_whole_groups():
    groups = np.repeat(range(12), [1, 2, 3] * 4)
    run = cv_out(line(24).assign(g=groups), "--group", "g", "--scheme", "bootstrap:samples=5")
    assert_whole(run, groups)
    for train, _ in run.pairs():
        copies = np.bincount(groups[train], minlength=12) / np.bincount(groups)
        assert copies.sum() == 12 and (copies % 1 == 0).all()


@pytest.mark.slow
def test_leaving_out_rows_and_groups_matches_scikit_learn():
    groups = np.array([3, 10, 2, 3, 2, 10, 7, 7, 3])
    table = line(9).assign(g=groups)
    assert cv_out(line(7), "--scheme", "lpo:p=3").tested() == held_out(LeavePOut(3), range(7))
    assert cv_out(table, "--group", "g", "--scheme", "loo").tested() == held_out(
        LeaveOneGroupOut(), groups, None, groups
    )
    assert cv_out(table, "--group", "g", "--scheme", "lpo").tested() == held_out(
        LeavePGroupsOut(2), groups, None, groups
    )


def test_too_many_splits_are_refused_with_their_count():
    assert "makes 75,287,520 splits" in cv_failure(line(100), "--scheme", "lpo:p=5")


@pytest.mark.slow
def test_keys_keep_their_folds_when_rows_move_or_arrive():
    def folds(table):
        tested = cv_out(table, "--key", "name", "--scheme", "kfold:k=2").tested()
        return {table.name.iloc[row]: fold for fold, test in enumerate(tested) for row in test}

    table = line(22).assign(name=[f"row {n}" for n in range(22)])
    first = folds(table[:20])
    assert first.items() <= folds(pd.concat([table[:20][::-1], table[20:]])).items() and len(set(first.values())) == 2
    assert "is empty" in cv_failure(table, "--key", "name", "--scheme", "kfold:k=22")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--group g --scheme modulo", "would ignore --group"),
        ("--time x --scheme kfold", "would ignore --time"),
        ("--key x --scheme holdout", "would ignore --key"),
        ("--scheme forward", "needs --time"),
        ("--label-end x", "without --time"),
        ("--stratify g --scheme loo", "has no effect"),
        ("--weight y", "is the target"),
    ],
)
def test_an_option_that_would_be_ignored_is_refused(options, message):
    assert message in cv_failure(line(20).assign(g=1), *options.split(), status=2)


@pytest.mark.slow
def test_given_splits_must_honour_groups_and_time():
    table = line(12).assign(g=np.arange(12) // 2, fold=[0, 1] * 6, t=range(12))
    assert "group 0 both trains and tests" in cv_failure(table, "--group", "g", "--scheme", "column:name=fold")
    write("early.sql", "SELECT 0 AS split, id, if(id < 3, 'test', 'train') AS role FROM data")
    assert "ignores --time" in cv_failure(table, "--time", "t", "--scheme", "sql:path=early.sql")
    assert cv(table, "--group", "g", "--scheme", "column:name=g").result["splits"] == 6


@pytest.mark.parametrize(
    ("role", "value"), [*itertools.product(["group", "time", "key", "weight"], [""]), ("weight", "-1")]
)
def test_a_missing_role_names_its_column_and_line(role, value):
    write("data.csv", f"x,r,y\n1,1,1\n2,2,3\n3,{value},2\n4,4,5\n")
    message = cv_failure("data.csv", f"--{role}", "r")
    assert f"{role} column 'r' is {'negative (-1)' if value else 'missing'} in line 4" in message

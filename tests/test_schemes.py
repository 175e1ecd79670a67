import collections
import hashlib
import itertools

import numpy as np
import pytest
from helpers import PENGUINS, cv, cv_failure, cv_out, line, write
from scipy.stats import chisquare
from sklearn.model_selection import KFold


@pytest.mark.parametrize(("n", "k"), [(6, 3), (7, 3), (23, 5), (5, 5), (2500, 7)])
def test_unshuffled_folds_are_contiguous(n, k):
    tested = cv_out(line(n), "--scheme", f"kfold:k={k},shuffle=false").tested()
    assert tested == [list(test) for _, test in KFold(k).split(range(n))]


@pytest.mark.slow
def test_very_many_folds_keep_their_sizes():
    sizes = cv_out(line(2100), "--scheme", "kfold:k=1500")["per_split"].n_test
    assert sizes.tolist() == [2] * 600 + [1] * 900


@pytest.mark.parametrize("n", [11, 5003])
def test_shuffled_folds_keep_their_sizes_and_repeats_differ(n):
    tested = cv_out(line(n), "--scheme", "kfold:k=3,repeats=2").tested()
    assert [len(test) for test in tested] == [len(test) for _, test in KFold(3).split(range(n))] * 2
    assert sorted(itertools.chain(*tested[:3])) == sorted(itertools.chain(*tested[3:])) == list(range(n))
    assert sorted(tested[:3]) != sorted(tested[3:])


def test_every_partition_is_equally_likely():
    tested = cv_out(line(6), "--scheme", "kfold:k=2,repeats=2000", "--model", "mean")["errors"]
    counts = collections.Counter(tested[tested.split % 2 == 0].groupby("split").id.apply(tuple))
    assert len(counts) == 20 and chisquare(list(counts.values())).pvalue > 0.001


@pytest.mark.slow
def test_a_seed_fixes_the_splits_on_any_thread_count():
    table = line(130_000)
    one, two, other = (
        cv(table, "--scheme", "kfold:k=3", "--scheme", "bootstrap:samples=2", *flags)["result"]
        for flags in (["--threads", 1], ["--threads", 4], ["--seed", 1])
    )
    np.testing.assert_allclose(one.sd_rmse, two.sd_rmse, rtol=1e-6)
    assert not np.isclose(one.sd_rmse, other.sd_rmse, rtol=1e-4).any()


def test_seed_zero_deals_these_folds_in_every_release():
    def number(text):
        return int.from_bytes(hashlib.md5(text.encode()).digest(), "little")

    def key(row):
        bits = (row * (number("stride/0/kfold/0/0") % 2**30 * 2 + 1) + number("salt/0/kfold/0/0")) % 2**32
        for multiplier in (0x21F0AAAD, 0x735A2D97):
            bits = (bits ^ bits >> 15) * multiplier % 2**32
        return bits

    order = sorted(range(3000), key=key)
    assert cv_out(line(3000), "--scheme", "kfold:k=3").tested() == [
        sorted(order[at : at + 1000]) for at in (0, 1000, 2000)
    ]


def test_modulo():
    assert cv_out(line(7), "--scheme", "modulo:k=3").tested() == [[0, 3, 6], [1, 4], [2, 5]]


@pytest.mark.parametrize(("test", "size"), [(0.07, 7), (0.251, 26), (3, 3)])
def test_a_holdout_rounds_up(test, size):
    pairs = cv_out(line(100), "--scheme", f"holdout:test={test},repeats=3").pairs()
    assert [(len(train), len(tested)) for train, tested in pairs] == [(100 - size, size)] * 3
    assert len({tuple(tested) for _, tested in pairs}) == 3


def test_an_unshuffled_holdout_tests_the_last_rows():
    assert cv_out(line(10), "--scheme", "holdout:shuffle=false").tested() == [[7, 8, 9]]


def test_a_bootstrap_tests_the_rows_that_it_never_drew():
    run = cv_out(line(200), "--scheme", "bootstrap:samples=30")
    for split, (train, test) in enumerate(run.pairs()):
        assert run["draws"].query(f"split == {split}").id.tolist() == train.tolist() and len(train) == 200
        assert sorted({*train, *test}) == list(range(200)) and not {*train} & {*test}
    assert run.result["n_test"] / 6000 == pytest.approx(np.exp(-1), abs=0.015)


@pytest.mark.slow
def test_a_sample_that_leaves_nothing_to_test_is_drawn_again():
    assert cv(line(4), "--scheme", "bootstrap").result["splits"] == 100
    assert "leaves none to test" in cv_failure(line(4), "--scheme", "bootstrap:samples=1,ratio=100")


def test_a_bootstrap_can_set_test_rows_aside():
    for train, test in cv_out(line(40), "--scheme", "bootstrap:samples=4,test=0.25,ratio=0.5").pairs():
        assert (len(train), len(test), {*train} & {*test}) == (15, 10, set())


def test_a_column_of_numbers_gives_folds_in_numeric_order():
    run = cv_out(line(6).assign(part=["10", "9", "10", "9", "2", "2"]), "--scheme", "column:name=part")
    assert run.tested() == [[4, 5], [1, 3], [0, 2]]
    assert list(run.estimates(0)) == ["(intercept)", "x"]


def test_a_script_gives_splits_and_may_reuse_our_table_names():
    write(
        "mine.sql",
        """
        CREATE TABLE cases AS FROM data;
        SELECT 'late' AS scheme, 7 AS split, id, if(x < 4, 'train', 'test') AS role FROM cases
        UNION ALL SELECT 'late', 7, 0, 'train';
        """,
    )
    ((train, test),) = cv_out(line(6), "--scheme", "sql:path=mine.sql").pairs("late")
    assert (train.tolist(), test.tolist()) == ([0, 0, 1, 2, 3], [4, 5])


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("SELECT 0 AS split, id, unnest(['train', 'test']) AS role FROM data", "both trains and tests"),
        ("SELECT 0 AS split, id, 'train' AS role FROM data", "no test rows"),
        ("SELECT 0 AS split, id, 'test' AS role FROM data", "no training rows"),
        ("SELECT 0 AS split, id + 1 AS id, 'test' AS role FROM data", "6 is not the id of a row"),
        ("SELECT 0 AS split, id, 'valid' AS role FROM data", "neither 'train' nor 'test'"),
        ("SELECT 0 AS split, id FROM data", "lacks role"),
        ("SELECT 1;\nSELECT\n nope FROM data", "mine.sql:3:"),
    ],
)
def test_bad_splits_fail(query, message):
    write("mine.sql", query)
    assert message in cv_failure(line(6), "--scheme", "sql:path=mine.sql")


@pytest.mark.slow
def test_sorted_rows_are_shuffled_by_default_and_noted_otherwise():
    assert "ordered_folds" not in cv(PENGUINS, target="body_mass_g").notes
    notes = cv(PENGUINS, "--scheme", "kfold:k=5,shuffle=false", target="body_mass_g").notes
    assert "the folds follow the target" in notes["ordered_folds"]
    assert "ordered_folds" not in cv(line(200).sample(frac=1, random_state=0), "--scheme", "kfold:shuffle=false").notes


@pytest.mark.parametrize(
    ("option", "spec", "message"),
    [
        ("--scheme", "kfolds", "Did you mean 'kfold'?"),
        ("--scheme", "kfold:shufle=false", "Did you mean 'shuffle'?"),
        ("--scheme", "kfold:k=1", "k must be a whole number from 2"),
        ("--scheme", "kfold:k=2,k=3", "given twice"),
        ("--scheme", "kfold:shuffle=false,repeats=2", "no effect"),
        ("--scheme", "kfold:repeats=100000", "1,000,000 splits"),
        ("--scheme", "holdout:test=1.5", "a share between 0 and 1"),
        ("--scheme", "column", "add name="),
        ("--model", "ridge:degree=2", "no setting 'degree'"),
        ("--model", "ridge:alpha=-1", "0 or more"),
    ],
)
def test_a_bad_spec_does_not_start(option, spec, message):
    assert message in cv_failure(line(20), option, spec, status=2)

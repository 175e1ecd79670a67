"""The learner for squared error: every fit of a split comes from that split's moments."""

from collections import defaultdict

import numpy as np

from arcform.cv.learners.design import Flags, Floats, Indices
from arcform.cv.learners.exponentials import Solved, record_exponentials
from arcform.cv.learners.fitted import Fit, Learner, Results, Workbench, by_split
from arcform.cv.learners.lasso import lasso_path
from arcform.cv.learners.least_squares import Equations, redundant_terms
from arcform.cv.learners.rows import HeldRows, Split


def _fit(bench: Workbench, fits: list[Fit], results: Results) -> None:
    bench.moments.sum_ahead((s.train + s.test * (s.purpose == "inner") for s in by_split(fits)), bench.pool)
    for form in ("y", "log"):
        groups = by_split(fit for fit in fits if _form(fit) == form)
        solved = bench.pool.map(lambda own: _SplitFits(bench, own[0].split, own, results).run(), groups.values())
        record_exponentials(bench, [each for part in solved for each in part], results)


def _form(fit: Fit) -> str:
    return "log" if fit.settings.get("log_target") else "y"


def _path_scales(bench: Workbench, fit: Fit) -> tuple[float, float]:
    prepared = bench.preparation(fit.split)
    pulls = prepared.with_targets[prepared.forms[_form(fit)].place] * prepared.per_unit
    return abs(pulls[fit.used]).max(initial=0), 1


GAUSSIAN = Learner(_fit, _path_scales)


class _SplitFits:
    def __init__(self, bench: Workbench, split: Split, fits: list[Fit], results: Results) -> None:
        self.bench, self.split, self.fits, self.results = bench, split, fits, results
        self.prepared = bench.preparation(split)
        self.scaling, self.is_log = self.prepared.scaling(), _form(fits[0]) == "log"
        self.target = self.prepared.forms[_form(fits[0])]
        self.spread = float(np.sqrt(self.prepared.weight * self.target.variance))
        self.used = np.array([fit.used for fit in fits]) & self.prepared.varies
        self.terms = np.flatnonzero(self.used.any(axis=0))
        self.used = self.used[:, self.terms]
        self.l1s, self.l2s = np.array([self._penalties(fit) for fit in fits]).T
        self.equations = self._equations()

    def _penalties(self, fit: Fit) -> tuple[float, float]:
        if fit.kind not in ("lasso", "elasticnet"):
            return 0, fit.settings.get("alpha", 0)
        whole, share = self.prepared.weight * fit.settings["alpha"], fit.settings.get("l1_ratio", 1)
        return whole * share, whole * (1 - share)

    def _equations(self) -> Equations:
        bench, prepared, rows = self.bench, self.prepared, self.bench.sizes[self.split.key]
        with_target = prepared.weight * prepared.with_targets[self.target.place] * prepared.per_unit
        if bench.moments.summer.all_pairs:
            moments = bench.moments.of(self.split.train)
            assert moments is not None
            return Equations(with_target, prepared.gram(moments), rows=rows).only(self.terms)
        assert isinstance(bench.rows, HeldRows)
        batch, wanted = bench.rows.rows_in(self.split.train), np.isin(np.arange(len(with_target)), self.terms)
        roots = np.sqrt(batch.weights)
        z = self.scaling.applied(batch.design, bench.columns, wanted)
        z *= roots
        y = ((np.log(batch.y) if self.is_log else batch.y) - self.target.mean) * roots
        return Equations(with_target[self.terms], None, z, y, rows).only(np.arange(len(z)))

    def run(self) -> list[Solved]:
        """Gives the fits of a logarithm, whose scores need a pass over the rows."""
        b = np.zeros(self.used.shape)
        alike: dict[bytes, list[int]] = defaultdict(list)
        for at in np.flatnonzero(~self._solve_backward(b)).tolist():
            alike[self.used[at].tobytes()].append(at)
        for places in alike.values():
            self._solve(b, np.array(places))
        numbers = [fit.number for fit in self.fits]
        self.results.add("optimality", numbers, self.equations.distances(b, self.l1s, self.l2s, self.spread, self.used))
        theta = np.zeros((len(b), 1 + len(self.prepared.means)))
        theta[:, 0], theta[:, 1 + self.terms] = self.target.mean, b
        if self.is_log:
            return [Solved(fit, own, self.scaling) for fit, own in zip(self.fits, theta, strict=True)]
        self._record(numbers, theta, b)
        return []

    def _record(self, numbers: list[int], theta: Floats, b: Floats) -> None:
        if self.split.purpose == "inner" and self.bench.headline in ("rmse", "mse"):
            self.results.add("inner_losses", numbers, *self._test_losses(theta))
            return
        explained = ((2 * self.equations.with_target - self.equations.times(b)) * b).sum(axis=1) / self.prepared.weight
        self.results.add("training_losses", numbers, np.maximum(self.target.variance - explained, 0))
        for fit, own in zip(self.fits, theta, strict=True):
            self.results.add_coefficients(self.bench, fit, 0, own, self.scaling)
        if self.bench.predicts and isinstance(rows := self.bench.rows, HeldRows):
            for fit, predictions in zip(self.fits, self._predictions(rows, theta), strict=True):
                self.results.add_predictions(rows, fit, predictions)

    def _solve_backward(self, b: Floats) -> Flags:
        """Gives the fits that it solved: candidates that each lack a little of what they have together."""
        wanted = np.array([fit.settings.get("select") == "backward" for fit in self.fits]) & (self.l1s == 0)
        solved = np.zeros(len(b), dtype=bool)
        for alpha in np.unique(self.l2s[wanted]) if self.split.purpose == "inner" else []:
            places = np.flatnonzero(wanted & (self.l2s == alpha))
            terms = np.flatnonzero(self.used[places].any(axis=0))
            left_out: list[Indices] = [np.flatnonzero(row) for row in ~self.used[places][:, terms]]
            if (found := self.equations.only(terms).without_each(left_out, alpha)) is not None:
                b[places[:, None], terms], solved[places] = found, True
        return solved

    def _solve(self, b: Floats, places: Indices) -> None:
        """Fits on the same terms."""
        terms = np.flatnonzero(self.used[places[0]])
        if not len(terms):
            return
        equations, l1s, l2s = self.equations.only(terms), self.l1s[places], self.l2s[places]
        if (chosen := l1s > 0).any():
            b[places[chosen, None], terms] = lasso_path(equations, l1s[chosen], l2s[chosen], self.spread)
        if (chosen := (l1s == 0) & (l2s > 0)).any():
            b[places[chosen, None], terms] = equations.ridge(l2s[chosen])
        if (chosen := l1s + l2s == 0).any():
            b[places[chosen]] = self._unpenalised(equations, terms, places[chosen])

    def _unpenalised(self, equations: Equations, terms: Indices, places: Indices) -> Floats:
        """A redundant power is left out, and other redundant terms share their effect."""
        b, ids = np.zeros(len(self.terms)), self.bench.columns.terms[self.terms[terms]]
        b[terms], null = equations.shortest()
        is_power = self.bench.columns.powers[self.terms[terms]] > 1
        if null.size and (self.split.purpose != "inner" or is_power.any()):
            order = np.argsort(ids)
            redundant = order[redundant_terms(null[order])]
            for at in places if self.split.purpose != "inner" else []:
                self.results.add("redundant_terms", self.fits[at].number, ids[redundant])
            if is_power[redundant].any():
                kept = np.delete(terms, redundant[is_power[redundant]])
                b[terms] = 0
                b[kept] = self.equations.only(kept).shortest()[0]
        return b

    def _predictions(self, rows: HeldRows, theta: Floats) -> Floats:
        intercepts, slopes = self.scaling.unscaled(theta, self.bench.columns)
        return rows.rows_in(self.split.test).design.scores(slopes) + intercepts[:, None]

    def _test_losses(self, theta: Floats) -> tuple[Floats, float]:
        if not self.bench.moments.summer.all_pairs and isinstance(rows := self.bench.rows, HeldRows):
            batch = rows.rows_in(self.split.test)
            return (batch.y - self._predictions(rows, theta)) ** 2 @ batch.weights, batch.weights.sum()
        moments = self.bench.moments.of(self.split.test)
        assert moments is not None
        intercepts, slopes = self.scaling.unscaled(theta, self.bench.columns)
        residual = np.column_stack([np.ones(len(theta)), np.zeros((len(theta), self.prepared.targets - 1)), -slopes])
        squares = (residual @ moments.products * residual).sum(axis=1)
        return np.maximum(squares, 0) + moments.weight * (residual @ moments.means - intercepts) ** 2, moments.weight

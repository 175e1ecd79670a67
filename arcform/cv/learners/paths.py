"""Put a family's fits in the order that lets them share work: side by side over splits, and down each path."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import zip_longest
from typing import Any

import numpy as np

from arcform.cv.learners.design import Floats
from arcform.cv.learners.family import Family
from arcform.cv.learners.fitted import Fit, Results, Workbench, by_split
from arcform.cv.learners.glm import Curvature, Fits, SeparableError, follow, newton
from arcform.cv.learners.rows import HeldRows, Passes, Split, in_chunks, passes_over, sampled
from arcform.cv.learners.sparse import MOST_CELLS, Quadratic, descend_sparsely

Penalty = Callable[[Fit], float]  # on the sum of the losses, of which l1_ratio is the share that is l1
Answers = tuple[list[Fit], Fits, Floats]

_PILOT_ROWS = 30_000
_ENOUGH_FOR_A_CHOICE = 1e-4
# Fits share passes while their counts of rows, their coefficients, and their Hessians stay under these.
_MOST_COUNTS = 100_000_000
_MOST_COEFFICIENTS = 500_000
_MOST_CURVATURES = 30_000_000
# Of the whole curvature. It stops a coefficient where its rows' predictions are about this share of the others'.
_FAINT_PENALTY = 1e-9


def solved(bench: Workbench, family: Family, fits: list[Fit], penalty: Penalty, results: Results) -> Iterator[Answers]:
    alike: dict[Any, list[Fit]] = defaultdict(list)
    for fit in fits:
        ratio = fit.settings.get("l1_ratio", 0) if penalty(fit) else None
        alike[ratio, fit.used.tobytes(), fit.settings.get("class_weight")].append(fit)
    rows = len(bench.rows.ids) if isinstance(bench.rows, HeldRows) else bench.rows.blocks
    for (ratio, *_), group in alike.items():
        cells = family.depth * (len(group[0].used) + 1)
        size = min(_MOST_COUNTS // rows, _MOST_COEFFICIENTS // cells, 256)
        size = min(size, _MOST_CURVATURES // min(cells, MOST_CELLS) ** 2) if ratio else size
        paths = [sorted(own, key=penalty, reverse=True) for own in by_split(group).values()]
        for some in in_chunks(paths, size):
            solver = _Paths(bench, family, penalty, [path[0] for path in paths])
            for rung in zip_longest(*some):
                for near in _of_like_penalty([fit for fit in rung if fit], penalty):
                    problem, theta, distances = solver.solve(near)
                    results.add("optimality", [fit.number for fit in near], distances)
                    yield near, problem, theta


def path_scales(bench: Workbench, family: Family, fit: Fit) -> tuple[float, float]:
    problem = _Paths(bench, family, lambda fit: 0, [fit]).problem([fit])
    pulls = problem.gradient(problem.start(), np.arange(1))[..., 1:]
    return abs(pulls).max(initial=0) / problem.weights[0], family.stiffness(problem.preparations[0])


def _of_like_penalty(fits: list[Fit], penalty: Penalty) -> list[list[Fit]]:
    """One Hessian guides them all, which it does badly if their penalties are far apart."""
    groups: dict[int, list[Fit]] = defaultdict(list)
    for fit in fits:
        groups[round(np.log10(penalty(fit) / penalty(fits[0]))) if penalty(fit) else 0].append(fit)
    return list(groups.values())


class _Paths:
    """Fits on the same terms. Each starts from its split's last."""

    def __init__(self, bench: Workbench, family: Family, penalty: Penalty, firsts: list[Fit]) -> None:
        self.bench, self.family, self.penalty, self.settings = bench, family, penalty, firsts[0].settings
        self.has_one_class = family.is_symmetric and family.depth == 1
        self.used = firsts[0].used & (not self.has_one_class)
        all_rows = sum(bench.sizes[fit.split.key] for fit in firsts)
        # Passes over millions of rows get more room. The last step is taken unchecked, and leaves far less.
        self.tolerance = min(max(2e-12 * all_rows * family.depth, 3e-8), 3e-5)
        self.last: dict[Split, Floats] = {}
        self.trails: dict[Split, list[tuple[float, Floats]]] = defaultdict(list)  # the last two log penalties and fits
        self.curvature: Curvature | None = None
        self.last_leads: dict[Split, Floats] = {}
        self.quadratics: dict[Split, Quadratic] = defaultdict(Quadratic)
        self.shared: tuple[list[Split], Passes] | None = None
        self.pilot = cache(self._pilot)

    def problem(self, fits: list[Fit]) -> Fits:
        bench, splits = self.bench, [fit.split for fit in fits]
        if not self.shared or self.shared[0] != splits:
            self.shared = splits, bench.rows.passes([split.train for split in splits])
        whole, share = np.array([self.penalty(fit) for fit in fits]), self.settings.get("l1_ratio", 0)
        l1, l2, preparations = whole * share, whole * (1 - share), list(map(bench.preparation, splits))
        is_balanced = self.settings.get("class_weight") == "balanced"
        return Fits(
            self.family, l1, l2, bench.columns, self.used, preparations, self.shared[1], bench.pool, is_balanced
        )

    def solve(self, fits: list[Fit]) -> tuple[Fits, Floats, Floats]:
        problem, splits = self.problem(fits), [fit.split for fit in fits]
        theta = np.array([self.last.get(split, first) for split, first in zip(splits, problem.start(), strict=True)])

        def alone(at: int) -> Fits:
            return problem if len(fits) == 1 else problem.only(at, self.bench.rows.passes([splits[at].train]))

        if self.has_one_class or not (self.used.any() or self.bench.columns.has_exposure):
            distances = np.zeros(len(fits))
        elif problem.l1.any():
            tolerance = 1e-6 if splits[0].purpose == "inner" else self.tolerance / 300
            theta, distances = descend_sparsely(problem, theta, [self.quadratics[s] for s in splits], alone, tolerance)
        else:
            theta, distances = self._smoothly(problem, splits, theta, alone)
        self.last |= zip(splits, theta, strict=True)
        return problem, theta, distances

    def _pilot(self, split: Split) -> Passes:
        """A sample of a large split, which takes rare kinds of row whole."""
        passes, rows = self.bench.rows.passes([split.train]), self.bench.sizes[split.key]
        wanted = max(_PILOT_ROWS, 50 * int(self.used.sum()) * self.family.depth)
        if rows <= 2 * wanted:
            return passes
        sizes = self.family.stratum_sizes(self.bench.preparation(split), rows)
        rates = np.minimum(wanted / np.count_nonzero(sizes > 0) / np.maximum(sizes, 1), 1)
        return passes_over(sampled(passes, lambda y: rates[self.family.strata(y)]))

    def _lead(self, problem: Fits, splits: list[Split], theta: Floats) -> tuple[Floats, Curvature] | None:
        """The largest split, fitted roughly. Gives where each fit should start."""
        if (old := self.curvature) and len(splits) == 1 and old.worth > 20 and 1 <= old.penalty / problem.l2[0] < 50:
            return theta, old  # a new one would cost more than the steps that it saves
        at, split = max(enumerate(splits), key=lambda each: self.bench.sizes[each[1].key])
        pilot, before = problem.only(at, self.pilot(split)), self.last_leads.get(split)
        start = theta if len(splits) == 1 else pilot.start() if before is None else before
        try:
            lead, _, curvature = newton(pilot, start, self.bench.sizes[split.key], 0.01, exactly=before is None)
        except SeparableError:
            return None
        if before is None and not curvature.is_whole:  # it may be the one from the start, which guides the others badly
            curvature = Curvature(pilot, lead, self.bench.sizes[split.key])
        self.last_leads[split], self.curvature = lead, curvature if curvature.penalty else None
        moves_on = before is not None and all(each in self.last for each in splits)
        return (theta + lead - start if moves_on and len(splits) > 1 else lead) * problem.is_free, curvature

    def _ahead(self, problem: Fits, splits: list[Split]) -> Floats | None:
        """Where each of several fits would be if it went on as it last moved, for at most as far again."""
        trails = [self.trails[split] for split in splits]
        if len(splits) == 1 or min(map(len, trails)) < 2 or not problem.l2.all():
            return None
        return np.array(
            [
                last + (last - before) * min((at - now) / max(earlier - at, 1e-9), 1)
                for ((earlier, before), (at, last)), now in zip(trails, np.log(problem.l2), strict=True)
            ]
        )

    def _smoothly(
        self, problem: Fits, splits: list[Split], theta: Floats, alone: Callable[[int], Fits]
    ) -> tuple[Floats, Floats]:
        distances, sizes = np.full(len(splits), np.inf), [self.bench.sizes[split.key] for split in splits]
        is_costly = self.family.depth * self.used.sum() > 200
        enough = _ENOUGH_FOR_A_CHOICE if splits[0].purpose == "inner" and is_costly else 0
        is_small = max(sizes) <= 2 * _PILOT_ROWS
        if enough and is_small and (ahead := self._ahead(problem, splits)) is not None:
            # Where classes are nearly separable, each fit rests on a few rows of its own, and no one fit can lead.
            theta, distances = follow(problem, ahead, Curvature(problem, ahead, max(sizes)), enough, enough)
        elif lead := self._lead(problem, splits, theta):
            theta, distances = (
                follow(problem, *lead, self.tolerance, enough) if problem.l2.all() else (lead[0], distances)
            )
        # Under a faint penalty or uneven weights, a borrowed Hessian can make a step look far smaller than it is.
        curvatures = problem.weights * [self.family.stiffness(each) for each in problem.preparations]
        is_unsure = self.bench.weights_vary_widely | (problem.l2 <= 0.02 * curvatures / sizes * (not enough))
        for at in np.flatnonzero(is_unsure | ~(distances <= max(self.tolerance, enough))).tolist():
            own, start = alone(at), theta[at : at + 1]
            try:
                theta[at], distances[at], _ = newton(own, start, sizes[at], self.tolerance, exactly=True)
            except SeparableError:
                distances[at] = np.inf
                if not self.family.may_diverge:
                    break  # the run will stop here
                own = replace(own, l2=_FAINT_PENALTY * curvatures[at : at + 1])
                theta[at], distances[at], _ = newton(own, start, sizes[at], 1e-5, exactly=True)
        if enough and problem.l2.all():
            for split, *reached in zip(splits, np.log(problem.l2), theta, strict=True):
                self.trails[split] = [*self.trails[split][-1:], tuple(reached)]
        return theta, distances

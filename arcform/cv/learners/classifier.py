"""The learner for classes: logistic regression by the generalised linear solver, and the plain shares."""

from collections import defaultdict

import numpy as np

from arcform.cv.learners.classes import Binomial, Classes, Multinomial
from arcform.cv.learners.design import Floats
from arcform.cv.learners.fitted import Fit, Learner, Results, Workbench, by_split, tested
from arcform.cv.learners.glm import Fits
from arcform.cv.learners.paths import path_scales, solved
from arcform.cv.learners.ranks import Ranking
from arcform.cv.learners.rows import Batch, HeldRows, summed

_LEAST_CHANCE = 2.0**-52


def _fit(bench: Workbench, fits: list[Fit], results: Results) -> None:
    bench.moments.sum_ahead((split.train for split in by_split(fits)), bench.pool)
    alike: dict[bytes, list[Fit]] = defaultdict(list)
    for own in by_split(fits).values():
        alike[_family(bench, own[0]).seen.tobytes()] += own
    for group in alike.values():
        family = _family(bench, group[0])
        for answers in solved(bench, family, group, lambda fit: 1 / float(fit.settings.get("C", 1)), results):
            _Answers(bench, family, results).record(*answers)


def _family(bench: Workbench, fit: Fit) -> Classes:
    seen = np.flatnonzero(bench.preparation(fit.split).shares)
    return (Binomial if len(seen) == 2 else Multinomial)(seen)


CLASSIFIER = Learner(_fit, lambda bench, fit: path_scales(bench, _family(bench, fit), fit))


class _Answers:
    def __init__(self, bench: Workbench, family: Classes, results: Results) -> None:
        self.bench, self.family, self.results = bench, family, results

    def record(self, fits: list[Fit], problem: Fits, theta: Floats) -> None:
        every, numbers, family = np.arange(len(fits)), [fit.number for fit in fits], self.family
        scores, wants_surprise = problem.scorer(theta, every), self.bench.headline == "log_loss"

        def losses(batch: Batch) -> Floats:
            """The weight, and the weighted surprise and misses."""
            found, sums = scores(batch.design), np.zeros((3, len(fits)))
            if wants_surprise:
                surprises = np.clip(family.surprises(found, batch.y), _LEAST_CHANCE, -np.log(_LEAST_CHANCE))
                surprises[:, ~np.isin(batch.y, family.seen)] = -np.log(_LEAST_CHANCE)
                sums[1] = np.einsum("fr,fr->f", surprises, batch.weights)
            sums[0], sums[2] = (
                batch.weights.sum(axis=1),
                ((family.likeliest(found) != batch.y) * batch.weights).sum(axis=1),
            )
            return sums

        if fits[0].split.purpose != "inner":
            weights, surprise, wrong = summed(problem.passes, every, family.depth, self.bench.pool, losses)
            self.results.add("training_losses", numbers, wrong / weights)
            if wants_surprise:
                self.results.add("training_headlines", numbers, surprise / weights)
        elif wants_surprise:
            tests = self.bench.rows.passes([fit.split.test for fit in fits])
            weights, surprise, _ = summed(tests, every, family.depth, self.bench.pool, losses)
            self.results.add("inner_losses", numbers, surprise, weights)
            return
        elif (ranking := self.bench.ranking) and isinstance(held := self.bench.rows, HeldRows):
            found = self.bench.pool.map(lambda at: self._ranked(ranking, held, fits[at], problem, theta, at), every)
            self.results.add("inner_losses", numbers, -np.array(list(found)), 1.0)
            return
        for fit, own, prepared in zip(fits, family.of_each_class(theta, 1), problem.preparations, strict=True):
            for class_number, coefficients in zip(family.seen, own, strict=True):
                scaling = prepared.scaling(problem.used, centre_codes=False)
                self.results.add_coefficients(self.bench, fit, class_number, coefficients, scaling)
        if self.bench.predicts and isinstance(rows := self.bench.rows, HeldRows):
            list(self.bench.pool.map(lambda at: self._predict(rows, fits[at], problem, theta, at), every))

    def _predict(self, rows: HeldRows, fit: Fit, problem: Fits, theta: Floats, at: int) -> None:
        scores, chances = self._chances(rows, fit, problem, theta, at)
        self.results.add_predictions(rows, fit, self.family.likeliest(scores)[0], *chances)

    def _ranked(self, ranking: Ranking, rows: HeldRows, fit: Fit, problem: Fits, theta: Floats, at: int) -> float:
        places, weights = tested(rows, fit.split)
        return ranking.score(self._chances(rows, fit, problem, theta, at)[1], rows.all.y[places], weights)

    def _chances(self, rows: HeldRows, fit: Fit, problem: Fits, theta: Floats, at: int) -> tuple[Floats, Floats]:
        scores = problem.scorer(theta[at : at + 1], np.array([at]))(rows.rows_in(fit.split.test).design)
        chances = np.zeros((self.bench.moments.summer.classes, scores.shape[2]))
        chances[self.family.seen] = np.exp(self.family.log_probabilities(scores)[0])
        return scores, chances

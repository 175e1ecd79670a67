"""poisson, gamma and tweedie: a log link, and half the deviance of a variance that goes as the mean to a power."""

from collections import defaultdict

import numpy as np

from arcform.cv.learners.design import Floats, Indices
from arcform.cv.learners.exponentials import Solved, exponential, record_exponentials
from arcform.cv.learners.family import Family
from arcform.cv.learners.fitted import Fit, Learner, Results, Workbench, by_split
from arcform.cv.learners.paths import path_scales, solved
from arcform.cv.learners.preparation import Preparation
from arcform.errors import StepError


class Tweedie(Family):
    may_diverge = True  # for a level that has only zeros

    def __init__(self, power: float) -> None:
        self.power = power

    def start(self, prepared: Preparation) -> Floats:
        if not prepared.forms["y"].mean > 0:
            advice = "Use fewer splits, or keep the rows above 0 spread over them with --stratify."
            raise StepError(f"the target is 0 in all of a split's training rows, so it has no rate to learn. {advice}")
        return np.log([prepared.forms["y"].mean / prepared.forms["exposure"].mean])

    def stiffness(self, prepared: Preparation) -> float:
        return float(prepared.forms["y"].mean ** (2 - self.power))

    def residuals(self, scores: Floats, y: Floats) -> Floats:
        factors = 1 if self.power == 1 else exponential((1 - self.power) * scores)
        residuals = exponential(scores)
        residuals -= y
        return residuals if self.power == 1 else residuals * factors

    def curvatures(self, scores: Floats, y: Floats, pairs: list[tuple[int, int]]) -> list[Floats]:
        means = exponential(scores[0])
        return [((2 - self.power) * means + (self.power - 1) * y) * means ** (1 - self.power)]

    def strata(self, y: Floats) -> Indices:
        return (y > 0).view(np.uint8)

    def stratum_sizes(self, prepared: Preparation, rows: int) -> Floats:
        return np.array([rows - prepared.forms["positive"].total, prepared.forms["positive"].total])


def _power(fit: Fit) -> float:
    return float(fit.settings.get("power", 2 if fit.kind == "gamma" else 1))


def _fit(bench: Workbench, fits: list[Fit], results: Results) -> None:
    def penalty(fit: Fit) -> float:
        return float(fit.settings.get("alpha", 0) * bench.preparation(fit.split).weight)

    bench.moments.sum_ahead((split.train for split in by_split(fits)), bench.pool)
    by_power: dict[float, list[Fit]] = defaultdict(list)
    for fit in fits:
        by_power[_power(fit)].append(fit)
    answers = [
        Solved(fit, own[0], prepared.scaling(problem.used, centre_codes=False))
        for power, group in by_power.items()
        for some, problem, theta in solved(bench, Tweedie(power), group, penalty, results)
        for fit, own, prepared in zip(some, theta, problem.preparations, strict=True)
    ]
    record_exponentials(bench, answers, results)


TWEEDIE = Learner(_fit, lambda bench, fit: path_scales(bench, Tweedie(_power(fit)), fit))

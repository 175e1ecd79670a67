"""The solver's steps under an l1 penalty. Each is the lasso of a quadratic model of the loss.

The fits share the passes that give their gradients. Each keeps a Hessian of its own along its path, which learns from
every step by BFGS's rule, and is summed again only when that is not enough.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from arcform.cv.learners.design import Floats
from arcform.cv.learners.glm import Fits
from arcform.cv.learners.lasso import lasso_from
from arcform.cv.learners.least_squares import Equations

MOST_CELLS = 2500  # for planning memory: a Hessian seldom has more coefficients than this
_ALL_CELLS_UP_TO = 300
_STEPS = 300
_STEPS_FOR_A_HESSIAN = 8


class Quadratic:
    """One fit's Hessian, over its intercepts and then the slopes of the terms that matter so far."""

    def __init__(self) -> None:
        self.covered: set[int] = set()  # places in a score's coefficients

    def renew(self, fit: Fits, theta: Floats, excess: Floats) -> None:
        terms = np.asarray(fit.is_free[0, 0, 1:] > 0)
        if terms.sum() * len(theta) > _ALL_CELLS_UP_TO:
            terms, pulls = np.asarray(theta[:, 1:].any(axis=0)), excess[:, 1:].max(axis=0)
            entering = np.argsort(-pulls * ~terms)[: max(50, terms.sum() // 2)]
            terms[entering] |= pulls[entering] > 0
        places, self.depth = np.flatnonzero(np.r_[True, terms]), len(theta)
        self.covered, self.cells = (
            set(places.tolist()),
            np.add.outer(places, theta.shape[1] * np.arange(self.depth)).ravel(),
        )
        hessian = replace(fit, used=terms).whole_hessian(theta[None]).transpose(1, 0, 3, 2)
        self.matrix = hessian.reshape(len(self.cells), -1).copy()
        self.matrix.flat[:: len(self.matrix) + 1] += 1e-13 * self.matrix[0, 0]
        if fit.family.is_symmetric:  # no step moves all intercepts alike, so that may have any curvature
            self.matrix[: self.depth, : self.depth] += self.matrix[0, 0]

    def _flat(self, values: Floats) -> Floats:
        return np.asarray(values.take(self.cells))

    def step(self, theta: Floats, gradient: Floats, l1: float, l2: float, slack: Floats) -> Floats:
        """The intercepts have no penalty, so they are solved for first."""
        k, b, pulls = self.depth, self._flat(theta)[self.depth :], -self._flat(gradient)
        corner, side = self.matrix[:k, :k], self.matrix[:k, k:]
        inverse = 1 / corner if k == 1 else np.linalg.inv(corner)
        alone, following = inverse @ pulls[:k], inverse @ side
        gram = self.matrix[k:, k:] - side.T @ following
        with_target = gram @ b + l2 * b + pulls[k:] - alone @ side
        move = lasso_from(Equations(with_target, gram, rows=len(b)), b, l1, l2, self._flat(slack)[k:]) - b
        step = np.zeros(theta.shape)
        step.put(self.cells, np.concatenate([alone - following @ move, move]))
        return step

    def learn(self, step: Floats, change: Floats) -> None:
        """From the change in the loss's gradient over a step."""
        moved, seen = self._flat(step), self._flat(change)
        foreseen = self.matrix @ moved
        if 0.1 * (expected := foreseen @ moved) < (bend := seen @ moved) < 10 * expected:
            self.matrix += np.array([seen / bend, -foreseen / expected]).T @ np.array([seen, foreseen])


def descend_sparsely(
    fits: Fits, theta: Floats, quadratics: list[Quadratic], alone: Callable[[int], Fits], tolerance: float
) -> tuple[Floats, Floats]:
    """Gives theta, and each fit's distance: the strongest pull left on a coefficient, as a change in a score."""
    is_slope = np.arange(theta.shape[2]) > 0
    l1, l2 = fits.l1[:, None, None] * is_slope, fits.l2[:, None, None] * is_slope
    spreads = np.array([np.r_[1, np.sqrt(each.variances) * each.per_unit] for each in fits.preparations])
    curvatures = fits.weights * [fits.family.stiffness(each) for each in fits.preparations]
    units = np.where(fits.is_free, (spreads * curvatures[:, None])[:, None], np.inf) + np.zeros_like(theta)
    gradient = fits.gradient(theta, np.arange(len(theta)))
    reach, ages = np.full(len(theta), 4.0), np.zeros(len(theta))
    for taken in range(_STEPS + 1):
        excess = np.where(theta == 0, abs(gradient) - l1, abs(gradient + l1 * np.sign(theta))) / units
        distances = excess.max(axis=(1, 2))
        running = np.flatnonzero(distances > tolerance)
        if taken == _STEPS or not len(running):
            break
        step, hardest = np.zeros_like(theta), excess.max(axis=1).argmax(axis=1).tolist()
        for at in running.tolist():
            if ages[at] >= _STEPS_FOR_A_HESSIAN or hardest[at] not in quadratics[at].covered:
                quadratics[at].renew(alone(at), theta[at], excess[at])
                ages[at] = 0
            step[at] = quadratics[at].step(theta[at], gradient[at], fits.l1[at], fits.l2[at], units[at] * tolerance / 4)
        sizes = abs(step).max(axis=(1, 2))
        step *= np.minimum(1, reach / (sizes + 1e-300))[:, None, None]
        sizes, new = np.minimum(sizes, reach), gradient.copy()
        new[running] = fits.gradient((theta + step)[running], running)
        for at in running[sizes[running] > 1e-9].tolist():
            quadratics[at].learn(step[at], new[at] - gradient[at] - l2[at] * step[at])
        # The loss is convex, so a step that still ends downhill has gained.
        growth = l1 * (abs(theta + step) - abs(theta))
        before, after = ((each * step + growth).sum(axis=(1, 2)) for each in (gradient, new))
        accepted = (after <= -before * np.where(sizes < 0.5, 0.7, 0.1)) | (sizes < 1e-6)
        theta, gradient = theta + step * accepted[:, None, None], np.where(accepted[:, None, None], new, gradient)
        reach = np.where(accepted, np.minimum(2 * reach, 4), sizes / 2)
        ages += np.where(accepted, 1, _STEPS_FOR_A_HESSIAN / 2)
    return theta, distances

"""One solver for every family: minimise the weighted loss + l1 |slopes| + l2 |slopes|^2 / 2, on prepared terms.

Newton's method fits one split, on a sample if it is large. From there all splits advance together by L-BFGS, in shared
passes, with that Hessian as their preconditioner. A fit that is slow to settle gets Hessians of its own.
With l1, sparse.py takes the steps.
"""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, replace

import numpy as np

from arcform.cv.learners.design import Columns, Design, Flags, Floats, Indices
from arcform.cv.learners.family import Family
from arcform.cv.learners.preparation import Preparation, Scaling
from arcform.cv.learners.rows import Batch, Passes, summed

Preconditioner = Callable[[Floats], Floats]

_HISTORY = 10
_QUICK_STEPS = 12
_SHARED_STEPS = 60
_NEWTON_ROUNDS = 80
# Past these sizes a Hessian keeps only each score's own block, and then only its diagonal.
_LARGEST_WHOLE = 700
_LARGEST_BLOCK = 1500


class SeparableError(Exception):
    """Without a penalty, the coefficients grow without end."""


@dataclass
class Fits:
    """Fits of one family and set of terms, each on its own split. theta has the axes fit, score and term."""

    family: Family
    l1: Floats
    l2: Floats
    columns: Columns
    used: Flags
    preparations: list[Preparation]
    passes: Passes
    pool: Executor
    is_balanced: bool = False  # each class weighs the same in all

    def __post_init__(self) -> None:
        scalings = [each.scaling(self.used, centre_codes=False) for each in self.preparations]
        self.scaling = Scaling(*(np.array([getattr(s, name) for s in scalings])[:, None] for name in vars(scalings[0])))
        self.weights = np.array([each.weight for each in self.preparations])
        self.is_free: Floats = np.concatenate([np.ones((len(scalings), 1, 1)), self.scaling.per_unit > 0], axis=2)

    def _weights(self, batch: Batch, which: Indices) -> Floats:
        if not self.is_balanced:
            return batch.weights
        shares = np.array([self.preparations[at].shares for at in which])
        factors = (shares > 0) / np.where(shares > 0, shares, 1) / (shares > 0).sum(axis=1, keepdims=True)
        return np.asarray(batch.weights * factors.take(batch.y.astype(np.intp), axis=1))

    def only(self, at: int, passes: Passes) -> Fits:
        one = slice(at, at + 1)
        return replace(self, l1=self.l1[one], l2=self.l2[one], preparations=self.preparations[one], passes=passes)

    def start(self) -> Floats:
        theta = np.zeros((len(self.weights), self.family.depth, 1 + len(self.used)))
        theta[:, :, 0] = [self.family.start(each) for each in self.preparations]
        return theta * (not self.is_balanced)

    def _scaling(self, which: Indices) -> Scaling:
        return Scaling(*(each[which] for each in vars(self.scaling).values()))

    def scorer(self, theta: Floats, which: Indices) -> Callable[[Design], Floats]:
        intercepts, slopes = self._scaling(which).unscaled(theta, self.columns)
        flat = slopes.reshape(intercepts.size, -1)

        def scores(design: Design) -> Floats:
            result = design.scores(flat).reshape(*intercepts.shape, -1)
            result += intercepts[:, :, None]
            return result

        return scores

    def gradient(self, theta: Floats, which: Indices) -> Floats:
        scores = self.scorer(theta, which)

        @np.errstate(over="ignore")
        def part(batch: Batch) -> Floats:
            residuals = self.family.residuals(scores(batch.design), batch.y)
            residuals *= self._weights(batch, which)[:, None]
            flat = residuals.reshape(-1, len(batch.y))
            return np.column_stack([flat.sum(axis=1), batch.design.sums(flat)])

        sums = summed(self.passes, which, self.family.depth, self.pool, part).reshape(*theta.shape[:2], -1)
        gradient = self._scaling(which).scaled(sums[..., 0], sums[..., 1:], self.columns)
        gradient[..., 1:] += self.l2[which, None, None] * theta[..., 1:]
        return gradient

    def _widest_scaling(self) -> Scaling:
        """Each term as in the fit where it varies most, so that no fit's rows look extreme."""
        fills, offsets, per_unit = (each[:, 0] for each in vars(self.scaling).values())
        at = np.where(per_unit > 0, per_unit, np.inf).argmin(axis=0)[None]
        places = at[:, self.columns.gapped], at, at
        return Scaling(
            *(np.take_along_axis(*each, 0)[0] for each in zip((fills, offsets, per_unit), places, strict=True))
        )

    def hessian(self, theta: Floats, pairs: list[tuple[int, int]]) -> Floats:
        """Of the fits' mean unpenalised loss: a block for each pair of scores, over the intercept and used terms."""
        every = np.arange(len(theta))
        scores, scaling = self.scorer(theta, every), self._widest_scaling()
        is_dense = np.arange(len(self.used)) < len(self.used) - self.columns.coded_count
        dense = self.used & is_dense
        kept = np.flatnonzero(np.concatenate([np.ones(1 + dense.sum(), dtype=bool), self.used[~is_dense]]))

        def part(batch: Batch) -> Floats:
            prepared = np.vstack([np.ones(len(batch.y)), scaling.applied(batch.design, self.columns, dense)])
            design = batch.design._replace(dense=prepared)
            end_to_end = np.hstack(list(scores(batch.design)))
            curvatures = self.family.curvatures(end_to_end, np.tile(batch.y, len(every)), pairs)
            shares = self._weights(batch, every) / len(every)
            return np.array(
                [design.gram(np.einsum("fr,fr->r", each.reshape(shares.shape), shares)) for each in curvatures]
            )

        blocks = summed(self.passes, every, 16, self.pool, part)[:, kept[:, None], kept]
        is_free = self.is_free[:, 0, np.concatenate([[True], self.used])].max(axis=0)
        return np.asarray(blocks * is_free * is_free[:, None])

    def whole_hessian(self, theta: Floats) -> Floats:
        """The same as one matrix, with the axes score, term, score and term."""
        depth, size = self.family.depth, 1 + int(self.used.sum())
        pairs = [(k, other) for k in range(depth) for other in range(k + 1)]
        whole = np.zeros((depth, size, depth, size))
        for (k, other), block in zip(pairs, self.hessian(theta, pairs), strict=True):
            whole[k, :, other], whole[other, :, k] = block, block
        return whole


class Curvature:
    """An inverse of some fits' mean Hessian, or of as much of it as is worth its cost."""

    def __init__(self, fit: Fits, theta: Floats, rows: int, largest_whole: int = _LARGEST_WHOLE) -> None:
        self.terms = np.flatnonzero(np.concatenate([[True], fit.used]))
        self.is_symmetric, self.weight, self.rank = fit.family.is_symmetric, fit.weights[0], 0
        depth, size = fit.family.depth, len(self.terms)
        self.penalty = penalty = fit.l2[0]
        penalties = np.concatenate([[0], np.full(size - 1, penalty)])
        self.worth = depth * size // 4  # about the steps of one fit that cost as much as summing this
        self.is_whole = not penalty or (depth * size <= largest_whole and depth <= largest_whole // 50)
        if not self.is_whole and (size > _LARGEST_BLOCK or size > max(rows, 300)):
            prepared = fit.preparations[0]
            variances = np.concatenate([[1], (prepared.variances * prepared.per_unit**2)[fit.used]])
            self.inverse = 1 / (0.4 * self.weight * fit.family.stiffness(prepared) * variances + penalties)
            return
        self.is_whole |= depth == 1
        if self.is_whole:
            whole = fit.whole_hessian(theta)
            if self.is_symmetric:  # no step is taken in that direction, so it may have any curvature
                whole += np.diag(np.einsum("kiki->i", whole) / depth**2)[None, :, None, :]
            blocks, penalties = whole.reshape(1, depth * size, -1), np.tile(penalties, depth)
        else:
            blocks = fit.hessian(theta, [(k, k) for k in range(depth)])
        self.blocks = blocks + np.diag(penalties)
        if penalty:
            sizes = np.sqrt(np.einsum("kii->ki", self.blocks) + 1e-300)[:, :, None]
            unit = self.blocks / sizes / sizes.mT + 1e-14 * np.eye(len(penalties))
            self.inverse = np.linalg.inv(unit) / sizes / sizes.mT

    def invert_within(self, basis: Floats | None) -> Floats:
        """Without a penalty, only along what the rows can tell apart. That is found at the start, and given back."""
        if basis is None:
            values, vectors = np.linalg.eigh(self.blocks[0])
            is_real = values > 1e-12 * values.max()
            basis = vectors[:, is_real] / np.sqrt(values[is_real])
        values, vectors = np.linalg.eigh(basis.T @ self.blocks[0] @ basis)
        if values.min() < 1e-11:
            raise SeparableError
        half = basis @ vectors / np.sqrt(values)
        self.inverse = (half @ half.T)[None]
        return basis

    def preconditioner(self, fits: Fits) -> Preconditioner:
        def solve(gradient: Floats) -> Floats:
            part = gradient[..., self.terms]
            if self.inverse.ndim == 1:
                solved = part * self.inverse
            else:
                grouped = part.reshape(len(part), len(self.inverse), -1).swapaxes(0, 1)
                solved = (grouped @ self.inverse).swapaxes(0, 1).reshape(part.shape)
            step = np.zeros_like(gradient)
            step[..., self.terms] = solved - solved.mean(axis=1, keepdims=True) if self.is_symmetric else solved
            return step * fits.is_free

        return solve


def descend(
    fits: Fits, theta: Floats, curvature: Curvature, tolerance: float, most: int, enough: float = 0
) -> tuple[Floats, Floats, int]:
    """L-BFGS. Gives theta, the size of each fit's next step, which estimates its error, and the steps taken.

    Fits that are slow to settle need only come within `enough`.
    """

    def dot(a: Floats, b: Floats) -> Floats:
        return np.asarray(np.einsum("fkt,fkt->f", a, b)[:, None, None])

    solve = curvature.preconditioner(fits)
    history: list[tuple[Floats, Floats, Floats]] = []
    reach = np.ones((len(theta), 1, 1)) * np.maximum(curvature.weight / fits.weights, 1e-3)[:, None, None]
    gradient = fits.gradient(theta, np.arange(len(theta)))
    step = -reach * solve(gradient)
    distances = abs(step).max(axis=(1, 2))
    for taken in range(most + 1):
        tolerance = max(tolerance, enough) if taken == _QUICK_STEPS else tolerance
        running = np.flatnonzero(distances > tolerance)
        if taken == most or not len(running):
            break
        sizes = abs(step).max(axis=(1, 2), keepdims=True)
        step *= np.minimum(1, (4 + abs(theta).max(axis=(1, 2), keepdims=True)) / (sizes + 1e-300))
        new = gradient.copy()
        new[running] = fits.gradient((theta + step)[running], running)
        # The loss is convex, so a step that still ends downhill has gained. Its value, near the optimum, shows nothing.
        before, after = dot(gradient, step), dot(new, step)
        is_running = (distances > tolerance)[:, None, None]
        accepted = is_running & (after <= -before * np.where(sizes < 0.5, 0.5, 0.01))
        moved, change = step * accepted, (new - gradient) * accepted
        theta, gradient, bend = theta + moved, np.where(accepted, new, gradient), dot(moved, change)
        history = [*history[1 - _HISTORY :], (moved, change, (bend > 0) / np.where(bend > 0, bend, 1))]
        stiffness = dot(change, solve(change))
        reach = np.where((bend > 0) & (stiffness > 0), bend / np.where(stiffness > 0, stiffness, 1), reach)

        proposal, amounts = -gradient, []
        for moved, change, per_bend in reversed(history):
            amounts.append(per_bend * dot(moved, proposal))
            proposal -= amounts[-1] * change
        proposal = reach * solve(proposal)
        for (moved, change, per_bend), amount in zip(history, reversed(amounts), strict=True):
            proposal += (amount - per_bend * dot(change, proposal)) * moved
        shorter = np.clip(before / np.where(before < after, before - after, -1), 0.1, 0.9)
        step = np.where(accepted, proposal, np.where(is_running, step * shorter, step))
        distances = np.where(accepted[:, 0, 0], abs(proposal).max(axis=(1, 2)), distances)
    return theta + step * (distances <= tolerance)[:, None, None], distances, taken


def newton(fit: Fits, theta: Floats, rows: int, tolerance: float, exactly: bool) -> tuple[Floats, float, Curvature]:
    """One fit, with a new Hessian every few steps. If `exactly`, only a step from a new one may end it."""
    basis = None if fit.l2[0] else Curvature(fit, fit.start(), rows).invert_within(None)
    for round_number in range(_NEWTON_ROUNDS):
        curvature = Curvature(fit, theta, rows, _LARGEST_WHOLE if round_number < 5 else 3000)
        if basis is not None:
            curvature.invert_within(basis)
        most = max(3, curvature.worth // 5) if curvature.is_whole else min(max(curvature.worth, 5 << round_number), 400)
        within = tolerance if curvature.is_whole else tolerance / 30
        theta, distances, taken = descend(fit, theta, curvature, within, most)
        if distances[0] <= within and not (exactly and curvature.is_whole and taken):
            break
    return theta, float(distances[0]), curvature


def follow(fits: Fits, start: Floats, curvature: Curvature, tolerance: float, enough: float) -> tuple[Floats, Floats]:
    """All fits together, from near their answers. Gives theta, and each fit's distance, which may be too large."""
    # The more coefficients, the further a borrowed Hessian's step can understate the distance.
    within = tolerance if curvature.is_whole and curvature.worth <= _SHARED_STEPS else tolerance / 30
    most = max(_SHARED_STEPS, curvature.worth) if curvature.is_whole else 20 * _SHARED_STEPS
    theta, distances, _ = descend(fits, start * fits.is_free, curvature, within, most, enough)
    return theta, distances

"""Cubic B-splines on knots at quantiles, which are constant beyond the outer two.

Between two knots lies a piece, on which each spline is a cubic in t, the share of the way along.
"""

from typing import Any

import numpy as np

from arcform.cv.learners.design import Floats, Indices

_FEWEST_VALUES = 11
_CELLS_IN_CACHE = 60_000


def knots_of(values: Floats, weights: Floats | None, fill: float, count: int) -> Floats | None:
    """A weight counts as so many copies of its row, and a gap as the fill. None for a number with few values."""
    is_gap = np.isnan(values)
    filled = np.where(is_gap, fill, values) if (has_gaps := is_gap.any()) else values
    if weights is None:
        ordered, total = np.sort(filled), float(len(filled))
    else:
        order = np.argsort(filled)
        ordered, reached = filled[order], weights[order].cumsum() / min(weights.min(), 1)
        total = reached[-1]
    if np.count_nonzero(ordered[1:] != ordered[:-1]) + 1 - (has_gaps and fill not in values) < _FEWEST_VALUES:
        return None
    below, beyond = np.divmod(np.arange(1, count - 1) * (total - 1) / (count - 1), 1)
    places = np.array([below, below + 1])
    low, high = ordered[places.astype(int) if weights is None else np.searchsorted(reached[:-1], places + 0.5)]
    return np.asarray(np.r_[ordered[0], low + beyond * (high - low), ordered[-1]])


class Splines:
    """Of several numbers. Arrays have the axes number, piece, spline and power of t, as far as they go."""

    def __init__(self, features: Indices, knots: Floats, shifts: Floats) -> None:
        self.features, self.shifts = features, shifts
        self.starts, widths = knots[:, :-1], np.diff(knots)
        self.is_real = widths > 0
        self.widths = np.where(self.is_real, widths, 1)
        self.cubics = self._cubics(knots) * self.is_real[:, :, None, None]
        # A spline is also its first value, plus what each piece has added by x, plus any jump where knots coincide.
        self.firsts = ends = self.cubics[np.arange(len(knots)), self.is_real.argmax(axis=1), :, 0]
        jumps = []
        for is_real, cubic in zip(self.is_real.T[:, :, None], self.cubics.swapaxes(0, 1), strict=True):
            jumps.append((cubic[..., 0] - ends) * is_real)
            ends = np.where(is_real, cubic.sum(axis=-1), ends)
        rises = np.concatenate([self.cubics[..., 1:], np.stack(jumps, axis=1)[..., None]], axis=-1)
        self.parts = 4 if abs(rises[..., 3]).max() > 1e-9 else 3
        rises = rises[..., : self.parts].transpose(0, 2, 3, 1).reshape(*self.firsts.shape, -1)
        self.rises = np.concatenate([rises, self.firsts[..., None]], axis=-1)

    def _cubics(self, knots: Floats) -> Floats:
        """By Cox and de Boor's recursion, with three more knots at each end, spaced as the last two are."""
        steps, pieces = np.arange(1, 4), knots.shape[1] - 1
        before = knots[:, :1] - steps[::-1] * (knots[:, 1:2] - knots[:, :1])
        after = knots[:, -1:] + steps * (knots[:, -1:] - knots[:, -2:-1])
        every = (np.hstack([before, knots, after])[:, None] - self.starts[..., None]) / self.widths[..., None]
        cubics = np.zeros((len(knots), pieces, pieces + 6, 4))
        cubics[:, np.arange(pieces), np.arange(pieces) + 3, 0] = 1
        for degree in range(1, 4):
            low, high = every[..., :-degree, None], every[..., degree:, None]
            rising = (np.roll(cubics, 1, axis=-1) - low * cubics) / np.where(high > low, high - low, np.inf)
            cubics = rising[:, :, :-1] + (cubics - rising)[:, :, 1:]
        return cubics

    def fill(self, values: Floats, out: Floats) -> None:
        """From a row of values for each number, a row for each of its splines."""
        (_, count, height), size = self.rises.shape, _CELLS_IN_CACHE // self.rises.shape[2]
        for first in range(0, values.shape[1], size):
            part = values[:, first : first + size]
            ramps = np.ones((height, part.shape[1]))
            t, squares, cubes, *steps = np.split(ramps[:-1], self.parts)
            for at, (row, starts, widths) in enumerate(zip(part, self.starts, self.widths, strict=True)):
                np.subtract(row, starts[:, None], out=t)
                for step in steps:
                    step[:] = t >= 0
                t *= 1 / widths[:, None]
                t.clip(0, 1, out=t)
                np.multiply(np.square(t, out=squares), t, out=cubes)
                np.matmul(self.rises[at], ramps, out=out[at * count : (at + 1) * count, first : first + size])

    def pieces(self, slopes: Floats) -> list[Any]:
        """The curves that these slopes make, as columns: feature, piece, start, width, and a cubic's coefficients."""
        slopes = slopes[: self.firsts.size].reshape(self.firsts.shape)
        number, piece = np.nonzero(self.is_real & slopes.any(axis=1, keepdims=True))
        cubics = np.einsum("npsk,ns->knp", self.cubics, slopes)[:, number, piece]
        starts = self.starts[number, piece] + self.shifts[number]
        return [self.features[number], piece, starts, self.widths[number, piece], *cubics]

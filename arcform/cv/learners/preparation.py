"""What a split learns of its columns from its training rows: fills, centres and scales."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from arcform.cv.learners.design import Columns, Design, Flags, Floats
from arcform.cv.learners.moments import Moments, Summer


@dataclass
class Scaling:
    """The map from a design to prepared terms. Each array may have an axis in front, for several splits."""

    fills: Floats  # of the numbers with gaps
    offsets: Floats  # taken from the other columns
    per_unit: Floats  # 0 for a term that is not used

    def unscaled(self, theta: Floats, columns: Columns) -> tuple[Floats, Floats]:
        """From an intercept and slopes on prepared terms, those on a design's columns."""
        slopes = theta[..., 1:] * self.per_unit
        intercept = theta[..., 0] - (slopes * self.offsets).sum(axis=-1)
        return intercept, np.concatenate([-self.fills * slopes[..., columns.gapped], slopes], axis=-1)

    def scaled(self, total: Floats, sums: Floats, columns: Columns) -> Floats:
        """The same map transposed: from a gradient on a design's columns, that on prepared terms."""
        flags = len(columns.gapped)
        centred = sums[..., flags:] - total[..., None] * self.offsets
        centred[..., columns.gapped] -= self.fills * sums[..., :flags]
        return np.concatenate([total[..., None], centred * self.per_unit], axis=-1)

    def applied(self, design: Design, columns: Columns, wanted: Flags) -> Floats:
        """The prepared values of some terms."""
        flags = len(columns.gapped)
        values = design.dense if not wanted[len(design.dense) - flags :].any() else design.spelled_out()
        at = np.flatnonzero(wanted)
        prepared = values[flags + at] - self.offsets[at, None]
        is_used = wanted[columns.gapped]
        prepared[np.searchsorted(at, columns.gapped[is_used])] -= self.fills[is_used, None] * values[:flags][is_used]
        prepared *= self.per_unit[at, None]
        return prepared


class Target(NamedTuple):
    place: int  # among the targets of the moments
    mean: float
    variance: float
    total: float  # without weights


class Preparation:
    def __init__(self, moments: Moments, columns: Columns, summer: Summer) -> None:
        self.columns, self.targets, self.weight = columns, summer.targets, moments.weight
        targets, classes = self.targets, slice(1, 1 + summer.classes)
        first, gapped = targets + len(columns.gapped), columns.gapped
        present = moments.means[targets:first]
        self.forms = {
            name: Target(at, moments.means[at], moments.squares[at] / self.weight, moments.counts[at])
            for at, name in [(0, "y"), *enumerate(summer.forms, start=classes.stop)]
        }
        self.class_counts, shares = moments.counts[classes], moments.means[classes].copy()
        # Rounding must not break a tie for the largest class.
        shares[shares > (1 - 1e-13) * shares.max(initial=0)] = shares.max(initial=0)
        self.shares = shares
        self.means, self.variances = moments.means[first:].copy(), moments.squares[first:] / self.weight
        self.fills = self.means[gapped] = self.means[gapped] / np.where(present > 0, present, 1)
        from_gaps = self.fills**2 * moments.squares[targets:first] / self.weight
        self.variances[gapped] = np.where(
            self.variances[gapped] > (1 + 1e-13) * from_gaps, self.variances[gapped] - from_gaps, 0
        )

        numbers = slice(columns.number_count)
        self.centres = np.zeros(len(self.means))  # in the data's own units. A level keeps the centre 0
        self.centres[numbers] = self.means[numbers] + columns.shifts
        # A spread at the level of rounding error is a constant.
        least = 1e-13 * self.means
        least[numbers] = (1e-14 * np.maximum(abs(self.centres[numbers]), abs(self.means[numbers]))) ** 2
        least[columns.curves] = 1e-22 * columns.curve_scales**2
        self.varies: Flags = self.variances > least
        self.scales = np.ones(len(self.means))
        self.scales[numbers], self.scales[columns.curves] = np.sqrt(self.variances[numbers]), columns.curve_scales
        self.per_unit = self.varies / np.where(self.varies, self.scales, 1)
        self.with_targets = self._filled(moments.products[:targets]) / self.weight

    def _filled(self, products: Floats) -> Floats:
        """Rows of products with a design's columns, as those with the filled terms."""
        first = self.targets + len(self.columns.gapped)
        filled = products[:, first:].copy()
        filled[:, self.columns.gapped] -= products[:, self.targets : first] * self.fills
        return filled

    def scaling(self, used: Flags | bool = True, centre_codes: bool = True) -> Scaling:
        offsets = self.means.copy()
        offsets[self.columns.gapped] = 0
        if not centre_codes:
            offsets[len(offsets) - self.columns.coded_count :] = 0
        return Scaling(self.fills, offsets, self.per_unit * used)

    def gram(self, moments: Moments) -> Floats:
        """The products of the prepared terms, from moments of all pairs."""
        rows, gapped = self._filled(moments.products), self.columns.gapped
        gram = rows[self.targets + len(gapped) :]
        gram[gapped] -= rows[self.targets : self.targets + len(gapped)] * self.fills[:, None]
        gram *= self.per_unit
        gram *= self.per_unit[:, None]
        return gram

    def feature_weights(self) -> dict[int, float]:
        """Each feature's tie to the target, from 0 to 1.

        For two numbers that is the absolute correlation; for a number and a category, the correlation ratio; for two
        categories, Cramér's V. Each squared is a sum over the feature's terms.
        """
        spreads = self.shares if len(self.shares) else np.array([self.forms["y"].variance])
        seen, products = spreads > 0, self.with_targets[min(len(self.shares), 1) :][: len(spreads)]
        explained = (products[seen] ** 2 / spreads[seen, None]).sum(axis=0)
        is_number = np.arange(len(self.means)) < self.columns.number_count
        used = self.varies & (self.columns.powers == 1)
        features = self.columns.features[used]
        sums = np.bincount(features, explained[used] / np.where(is_number, self.variances, self.means)[used])
        freedom = np.minimum(max(int(seen.sum()) - 1, 1), np.maximum(np.bincount(features) - 1, 1))
        return dict(enumerate(np.sqrt(sums / freedom).tolist()))

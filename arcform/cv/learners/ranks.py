"""AUC and average precision of inner fits, as ranking.sql defines them.

Tuning makes tens of predictions for each row. Handing them to SQL to be sorted costs more than fitting does.
"""

from typing import NamedTuple

import numpy as np

from arcform.cv.learners.design import Floats


class Ranking(NamedTuple):
    metric: str
    positive: int

    def score(self, chances: Floats, y: Floats, weights: Floats) -> float:
        """Of two classes, both of which must have rows."""
        down = np.argsort(-chances[self.positive])
        down = down[weights[down] > 0]
        scores, weights, is_hit = chances[self.positive][down], weights[down], y[down] == self.positive
        rounding = 1e-8 * np.minimum(scores, 1 - scores).clip(0) + 1e-15 * scores
        starts = np.flatnonzero(np.r_[True, -np.diff(scores) > rounding[:-1]])
        hits, misses = (np.add.reduceat(weights * kind, starts) for kind in (is_hit, ~is_hit))
        hits_so_far = hits.cumsum()
        if self.metric == "auc":
            return float(misses @ (hits_so_far - hits / 2) / (hits.sum() * misses.sum()))
        return float(hits @ (hits_so_far / (hits_so_far + misses.cumsum())) / hits.sum())

"""Score and record the regressions that predict the exponential of their score."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from arcform.cv.learners.design import Floats
from arcform.cv.learners.fitted import Fit, Results, Workbench
from arcform.cv.learners.preparation import Scaling
from arcform.cv.learners.rows import Batch, HeldRows, Split, in_chunks, summed

# A fit on its way may stray. Within this, the variance of its squared errors still does not overflow.
_LARGEST_SCORE = 150
_STREAMED_SPLITS = 64


class Solved(NamedTuple):
    fit: Fit
    theta: Floats
    scaling: Scaling


def exponential(scores: Floats) -> Floats:
    """In place."""
    return np.exp(scores.clip(-_LARGEST_SCORE, _LARGEST_SCORE, out=scores), out=scores)


def record_exponentials(bench: Workbench, answers: list[Solved], results: Results) -> None:
    by_split: dict[Split, list[Solved]] = defaultdict(list)
    for answer in answers:
        by_split[answer.fit.split].append(answer)
    if isinstance(bench.rows, HeldRows):
        alone = bench.on_one_thread()
        list(bench.pool.map(lambda split: _record(alone, [split], by_split[split], results), by_split))
        return
    for splits in in_chunks(list(by_split), _STREAMED_SPLITS):
        _record(bench, splits, [answer for split in splits for answer in by_split[split]], results)


def _record(bench: Workbench, splits: list[Split], answers: list[Solved], results: Results) -> None:
    intercepts, slopes = map(np.array, zip(*(a.scaling.unscaled(a.theta, bench.columns) for a in answers), strict=True))
    numbers, is_inner = [answer.fit.number for answer in answers], splits[0].purpose == "inner"

    def losses(batch: Batch) -> Floats:
        """The weight, and the weighted squared error and deviance."""
        means = exponential(batch.design.scores(slopes) + intercepts[:, None])
        each = [np.ones((1, 1)), (batch.y - means) ** 2]
        each.append(each[1] if bench.power is None else _deviances(batch.y, means, bench.power))
        return np.array([(loss * batch.weights).sum(axis=1) for loss in each])

    if not is_inner or bench.headline in ("rmse", "mse") or bench.power is not None:
        passes = bench.rows.passes([split.test if is_inner else split.train for split in splits])
        which = np.array([splits.index(answer.fit.split) for answer in answers])
        weights, squares, deviances = summed(passes, which, 1, bench.pool, losses)
        if is_inner:
            results.add("inner_losses", numbers, deviances, weights)
            return
        results.add("training_losses", numbers, squares / weights)
        if bench.power is not None:
            results.add("training_headlines", numbers, deviances / weights)
    for fit, theta, scaling in answers:
        results.add_coefficients(bench, fit, 0, theta, scaling)
    if bench.predicts and isinstance(rows := bench.rows, HeldRows):
        scores = rows.rows_in(splits[0].test).design.scores(slopes) + intercepts[:, None]
        with np.errstate(over="ignore"):  # a verdict names a prediction that is not finite
            for answer, predictions in zip(answers, np.exp(scores), strict=True):
                results.add_predictions(rows, answer.fit, predictions)


def _deviances(y: Floats, means: Floats, power: float) -> Floats:
    if power == 1:
        return np.asarray(2 * (y * np.log(np.where(y > 0, y, 1) / means) - y + means))
    if power == 2:
        return np.asarray(2 * (np.log(means / y) + y / means - 1))
    one, two = 1 - power, 2 - power
    return np.asarray(2 * (y**two / (one * two) + means**one * (means / two - y / one)))

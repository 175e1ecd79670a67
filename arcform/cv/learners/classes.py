"""The families of classes."""

from abc import abstractmethod

import numpy as np

from arcform.cv.learners.design import Floats, Indices
from arcform.cv.learners.family import Family
from arcform.cv.learners.preparation import Preparation


class Classes(Family):
    """The log loss of the classes that a split has seen."""

    def __init__(self, seen: Indices) -> None:
        self.seen = seen

    def stiffness(self, prepared: Preparation) -> float:
        return float(1 - prepared.shares @ prepared.shares) / len(self.seen)

    def strata(self, y: Floats) -> Indices:
        return y.astype(np.intp)

    def stratum_sizes(self, prepared: Preparation, rows: int) -> Floats:
        return prepared.class_counts

    @abstractmethod
    def of_each_class(self, values: Floats, axis: int) -> Floats:
        """Scores or coefficients, with an entry for every class seen."""

    def surprises(self, scores: Floats, y: Floats) -> Floats:
        """Each row's loss, if its class was seen."""
        return -self.log_probabilities(scores)[:, np.searchsorted(self.seen[:-1], y), np.arange(len(y))]

    def likeliest(self, scores: Floats) -> Indices:
        """On a tie, the first."""
        return self.seen.take((scores[:, 0] > 0).view(np.uint8) if len(self.seen) == 2 else scores.argmax(axis=1))

    def log_probabilities(self, scores: Floats) -> Floats:
        scores = self.of_each_class(scores, 1)
        scores = scores - scores.max(axis=1, keepdims=True)
        return np.asarray(scores - np.log(np.exp(scores).sum(axis=1, keepdims=True)))


class Binomial(Classes):
    """The first class keeps the score 0."""

    def start(self, prepared: Preparation) -> Floats:
        return np.diff(np.log(prepared.shares[self.seen]))

    def residuals(self, scores: Floats, y: Floats) -> Floats:
        # From the other class's chance, so that a near miss keeps its digits.
        sides = np.where(y == self.seen[1], 1.0, -1.0)
        scores *= sides
        np.exp(scores, out=scores)
        scores += 1
        np.divide(-sides, scores, out=scores)
        return scores

    def surprises(self, scores: Floats, y: Floats) -> Floats:
        odds = np.exp(np.minimum(scores[:, 0] * np.where(y == self.seen[1], -1.0, 1.0), 40))
        return np.asarray(np.log(1 + odds))

    def curvatures(self, scores: Floats, y: Floats, pairs: list[tuple[int, int]]) -> list[Floats]:
        odds = np.exp(-abs(scores[0]))
        return [odds / (1 + odds) ** 2]

    def of_each_class(self, values: Floats, axis: int) -> Floats:
        return np.concatenate([np.zeros_like(values), values], axis=axis)


class Multinomial(Classes):
    is_symmetric = True

    def __init__(self, seen: Indices) -> None:
        super().__init__(seen)
        self.depth = len(seen)

    def start(self, prepared: Preparation) -> Floats:
        logs = np.log(prepared.shares[self.seen])
        return np.asarray(logs - logs.mean())

    def residuals(self, scores: Floats, y: Floats) -> Floats:
        scores -= scores.max(axis=1, keepdims=True)
        np.exp(scores, out=scores)
        own = (slice(None), np.searchsorted(self.seen[:-1], y), np.arange(len(y)))
        own_odds, scores[own] = scores[own], 0
        others = scores.sum(axis=1)
        scores[own] = -others
        scores /= (others + own_odds)[:, None]
        return scores

    def curvatures(self, scores: Floats, y: Floats, pairs: list[tuple[int, int]]) -> list[Floats]:
        logs = self.log_probabilities(scores[None])[0]
        chances = np.exp(logs)
        return [chances[k] * (-np.expm1(logs[k]) if k == other else -chances[other]) for k, other in pairs]

    def of_each_class(self, values: Floats, axis: int) -> Floats:
        return values

"""A family is a link, a loss and its two derivatives. Scores have the axes fit, score and row."""

from abc import ABC, abstractmethod

from arcform.cv.learners.design import Floats, Indices
from arcform.cv.learners.preparation import Preparation


class Family(ABC):
    depth = 1  # scores for each row
    is_symmetric = False  # adding one amount to all of a row's scores changes nothing
    may_diverge = False  # without a penalty, a coefficient that grows without end still gives sound predictions

    @abstractmethod
    def start(self, prepared: Preparation) -> Floats:
        """The scores of a constant that is near the best."""

    @abstractmethod
    def stiffness(self, prepared: Preparation) -> float:
        """A typical row's curvature there."""

    @abstractmethod
    def residuals(self, scores: Floats, y: Floats) -> Floats:
        """The loss's derivative by each score. This may overwrite the scores."""

    @abstractmethod
    def curvatures(self, scores: Floats, y: Floats, pairs: list[tuple[int, int]]) -> list[Floats]:
        """Its second derivative by each pair of one fit's scores."""

    @abstractmethod
    def strata(self, y: Floats) -> Indices:
        """Kinds of row, of which a sample should have enough each."""

    @abstractmethod
    def stratum_sizes(self, prepared: Preparation, rows: int) -> Floats:
        """How many training rows each has."""

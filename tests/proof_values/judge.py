"""The headline, as a loss of which lower is better."""

import numpy as np
import pandas as pd

GAINS = ("r2", "accuracy", "balanced_accuracy", "precision", "recall", "f1", "auc", "average_precision")
MEANS = ("rmse", "mse", "mae", "mape", "accuracy", "log_loss", "brier", "cost")
RATIOS = ("r2", "balanced_accuracy", "precision", "recall", "f1")
DECIDED = ("accuracy", "balanced_accuracy", "precision", "recall", "f1", "cost")


class Judge:
    def __init__(self, name, scores):
        self.name, self.scores, self.sign = name, scores, -1 if name in GAINS else 1

    def loss(self, errors):
        return self.sign * self.scores(errors)[self.name] ** (1 + (self.name == "rmse"))

    def pooled(self, each):
        if self.name in ("auc", "average_precision"):
            return np.nanmean([self.loss(errors) for errors in each])
        return self.loss(pd.concat(each, ignore_index=True))

    def score(self, loss):
        return np.sqrt(np.maximum(loss, 0)) if self.name == "rmse" else self.sign * loss

    def possible(self, score):
        return np.clip(score, -np.inf if self.name == "r2" else 0, 1 if self.sign < 0 else np.inf)

    def for_thresholds(self):
        return self if self.name in DECIDED else Judge("f1", self.scores)

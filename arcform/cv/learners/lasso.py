"""A path of lasso or elastic-net fits by an active set, each starting from the last."""

import numpy as np

from arcform.cv.learners.design import Flags, Floats, Indices
from arcform.cv.learners.least_squares import Equations, solve

_TOLERANCE = 1e-10
# A penalty is approached in steps of at most this ratio, since few slopes then change sides in each.
_LEAST_RATIO = 0.5
_GUESSES = 10


def lasso_path(equations: Equations, l1s: Floats, l2s: Floats, spread: float) -> Floats:
    """A row of b for each pair of penalties."""
    solved = np.zeros((len(l1s), len(equations.with_target)))
    b, pulls, reached = np.zeros(solved.shape[1]), equations.with_target, float(abs(equations.with_target).max())
    slack = _TOLERANCE * spread * np.sqrt(equations.diagonal)
    least, b_trend, pull_trend = float(slack.min()), b, b
    for at, wanted in sorted(enumerate(l1s.tolist()), key=lambda each: -each[1]):
        l1 = np.inf
        while l1 > wanted:
            l1 = max(wanted, reached * _LEAST_RATIO * (reached > least))
            # The path is piecewise straight, so its last stretch mostly tells which slopes come and go.
            fall = reached - l1
            staying = ((b + fall * b_trend) * b > 0).nonzero()[0]
            guess = _with_entering(staying, np.sign(b[staying]), pulls + fall * pull_trend, l1, b != 0, equations.rows)
            found = _guessed(equations, b, *guess, l1, l2s[at], slack) or _settled(equations, b, l1, l2s[at], slack)
            if fall > 0:
                b_trend, pull_trend, reached = (found[0] - b) / fall, (found[1] - pulls) / fall, l1
            b, pulls = found
        solved[at] = b
    return solved


def lasso_from(equations: Equations, b: Floats, l1: float, l2: float, slack: Floats) -> Floats:
    """One fit, from slopes that are near it."""
    active, pulls = b.nonzero()[0], equations.with_target - equations.times(b)
    guess = _with_entering(active, np.sign(b[active]), pulls, l1 + slack, active, equations.rows)
    return (_guessed(equations, b, *guess, l1, l2, slack) or _settled(equations, b, l1, l2, slack))[0]


def _with_entering(
    terms: Indices, signs: Floats, pulls: Floats, limits: Floats | float, barred: Indices | Flags, rows: int
) -> tuple[Indices, Floats]:
    """Of the terms that pull past their limit, the strongest few join."""
    beyond = abs(pulls) - limits
    beyond[barred] = 0
    if not len(entering := (beyond > 0).nonzero()[0]):
        return terms, signs
    if len(entering) > (room := max((rows - len(terms)) // 4, 4)):
        entering = entering[np.argpartition(-beyond[entering], room)[:room]]
    return np.concatenate([terms, entering]), np.concatenate([signs, np.sign(pulls[entering])])


def _guessed(
    equations: Equations, b: Floats, terms: Indices, signs: Floats, l1: float, l2: float, slack: Floats
) -> tuple[Floats, Floats] | None:
    """Solve for slopes of these signs, and correct all the signs at once. That is quick, but it may go in circles."""
    trace = _TOLERANCE * equations.diagonal
    diagonal, sides, limits = equations.diagonal + trace + l2, equations.with_target + trace * b, l1 + slack
    for _ in range(_GUESSES):
        matrix, times = equations.among(terms)
        matrix.ravel()[:: len(terms) + 1] = diagonal[terms]
        slopes = solve(matrix, sides[terms] - l1 * signs)
        pulls, kept = equations.with_target - times(slopes), (slopes * signs >= 0).nonzero()[0]
        corrected, signs = _with_entering(terms[kept], signs[kept], pulls, limits, terms, equations.rows)
        if len(corrected) == len(kept) == len(terms):
            b = np.zeros(len(b))
            b[terms] = slopes
            return b, pulls
        terms = corrected
    return None


def _settled(equations: Equations, b: Floats, l1: float, l2: float, slack: Floats) -> tuple[Floats, Floats]:
    """The optimum, where no term's pull is stronger than l1. Each step lowers the objective."""
    b = b.copy()
    for _ in range(100 + 20 * len(b)):
        pulls = equations.with_target - equations.times(b)
        active = b.nonzero()[0]
        terms, signs = _with_entering(active, np.sign(b[active]), pulls, l1 + slack, active, equations.rows)
        excess = (pulls - l2 * b)[terms] - l1 * signs
        if (abs(excess) <= slack[terms]).all():
            break
        matrix, _ = equations.among(terms)
        # Among redundant terms the objective falls in a straight line. The trace added makes that a long step.
        matrix.ravel()[:: len(terms) + 1] += _TOLERANCE * equations.diagonal[terms] + l2
        b[terms] = _stepped(matrix, b[terms], signs, excess)
    return b, pulls


def _stepped(matrix: Floats, b: Floats, signs: Floats, excess: Floats) -> Floats:
    """Newton's step on slopes of these signs, as far as the first that reaches 0."""
    move, held = solve(matrix, excess), np.zeros(len(b), dtype=bool)
    while (stuck := (b == 0) & (move * signs < 0)).any():
        held |= stuck
        move[held], move[~held] = 0, solve(matrix[~held][:, ~held], excess[~held])
    room = np.where(move * signs < 0, -b / np.where(move == 0, 1, move), np.inf)
    length = min(room.min(), 1)
    return np.where(room <= length, 0, b + length * move)

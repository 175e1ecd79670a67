"""linear, ridge, lasso and elasticnet: minimise b'Gb / 2 - b'c + l1 |b| + l2 b'b / 2, on prepared terms."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from arcform.cv.learners.design import Flags, Floats, Indices

# A term that others explain to this many digits is redundant.
_REDUNDANT = 1e-11


@dataclass
class Equations:
    """G is given, or where terms outnumber rows, it is z z' and is never formed."""

    with_target: Floats  # c
    gram: Floats | None = None
    z: Floats | None = None
    y: Floats | None = None
    rows: int = 0

    def only(self, terms: Indices) -> Equations:
        if self.gram is not None:
            gram = self.gram if len(terms) == len(self.gram) else self.among(terms)[0]
            return Equations(self.with_target[terms], gram, rows=self.rows)
        assert self.z is not None
        z = self.z[terms]
        if len(terms) <= z.shape[1]:
            return Equations(self.with_target[terms], z @ z.T, rows=self.rows)
        return Equations(self.with_target[terms], None, z, self.y, self.rows)

    def among(self, terms: Indices) -> tuple[Floats, Callable[[Floats], Floats]]:
        """G's square of these terms, and what gives G b from their slopes alone."""
        if (z := self.z) is not None:
            own = z[terms]
            return own @ own.T, lambda slopes: z @ (slopes @ own)
        assert self.gram is not None
        own = self.gram.take(terms, axis=0)
        return own.take(terms, axis=1), lambda slopes: slopes @ own

    def times(self, b: Floats) -> Floats:
        """G b, for each row of b."""
        if self.z is not None:
            return np.asarray((b @ self.z) @ self.z.T)
        assert self.gram is not None
        return np.asarray(b @ self.gram)

    @cached_property
    def diagonal(self) -> Floats:
        if self.z is not None:
            return np.asarray(np.einsum("ij,ij->i", self.z, self.z))
        assert self.gram is not None
        return self.gram.diagonal()

    def distances(self, b: Floats, l1: Floats, l2: Floats, spread: float, used: Flags) -> Floats:
        """How far each row of b is from its optimum: the strongest pull left on a term, relative to its size."""
        pulls = self.with_target - self.times(b) - l2[:, None] * b
        excess = np.where(b == 0, abs(pulls) - l1[:, None], abs(pulls - l1[:, None] * np.sign(b)))
        sizes = np.sqrt(self.diagonal)
        return np.asarray((excess * used / sizes).max(axis=1, initial=0) / (spread + abs(b) @ sizes + 1e-300))

    def ridge(self, alphas: Floats) -> Floats:
        """A row of b for each penalty above 0."""
        matrix, side = (self.gram, self.with_target) if self.z is None else (self.z.T @ self.z, self.y)
        assert matrix is not None and side is not None
        if len(alphas) < 8 and alphas.min() > 1e-9 * matrix.diagonal().max(initial=0):
            solved = np.array([solve(_with_diagonal(matrix, alpha), side) for alpha in alphas])
        else:
            values, vectors = np.linalg.eigh(matrix)
            is_real = values > 1e-15 * values.max(initial=0)
            solved = (side @ vectors * is_real / (abs(values) + alphas[:, None])) @ vectors.T
        return solved if self.z is None else solved @ self.z.T

    def shortest(self) -> tuple[Floats, Floats]:
        """The shortest of the equal solutions without a penalty, and columns that span the redundancies."""
        if self.gram is None:
            return self.ridge(np.zeros(1))[0], np.zeros((len(self.with_target), 0))
        sizes = np.sqrt(self.diagonal)
        unit, side = self.gram / sizes / sizes[:, None], self.with_target / sizes
        if is_well_posed(unit, self.rows):
            return solve(unit, side) / sizes, np.zeros((len(side), 0))
        values, vectors = np.linalg.eigh(unit)
        # n rows fix at most n - 1 slopes; past that, rounding error would pass for information.
        nullity = max(int((values < _REDUNDANT).sum()), len(values) - (self.rows - 1))
        b = vectors[:, nullity:] @ (side @ vectors[:, nullity:] / values[nullity:]) / sizes
        null = np.linalg.qr(vectors[:, :nullity] / sizes[:, None])[0]
        return b - null @ (b @ null), null

    def without_each(self, left_out: list[Indices], alpha: float) -> Floats | None:
        """For backward selection: b without each set of terms in turn, from one inverse, if there is one."""
        if self.gram is None:
            return None
        matrix = _with_diagonal(self.gram, alpha)
        sizes = np.sqrt(matrix.diagonal())
        if not is_well_posed(matrix / sizes / sizes[:, None], len(matrix) + 1 if alpha else self.rows, 1e-5):
            return None
        inverse = np.linalg.inv(matrix)
        b = inverse @ self.with_target
        solved = np.tile(b, (len(left_out), 1))
        for row, terms in zip(solved, left_out, strict=True):
            if len(terms) == 1:
                row -= inverse[terms[0]] * (b[terms[0]] / inverse[terms[0], terms[0]])
            else:
                row -= np.linalg.solve(inverse[np.ix_(terms, terms)], b[terms]) @ inverse[terms]
            row[terms] = 0
        return solved


def solve(matrix: Floats, side: Floats) -> Floats:
    """NumPy lets other threads run only while it computes over 500 numbers, so a large solve is given spare sides."""
    if len(side) < 60:
        return np.asarray(np.linalg.solve(matrix, side), dtype=float)
    sides = np.zeros((len(side), 1 + 500 // len(side)))
    sides[:, 0] = side
    return np.asarray(np.linalg.solve(matrix, sides)[:, 0], dtype=float)


def _with_diagonal(matrix: Floats, amount: float | Floats) -> Floats:
    result = matrix.copy()
    result.flat[:: len(matrix) + 1] += amount
    return result


def is_well_posed(unit: Floats, rows: int, least: float = 100 * _REDUNDANT) -> bool:
    try:
        return len(unit) < rows and bool(np.linalg.cholesky(unit).diagonal().min(initial=1) ** 2 > least)
    except np.linalg.LinAlgError:
        return False


def redundant_terms(null: Floats) -> list[int]:
    """For each redundancy, the last term that takes part in it."""
    null = null.copy()
    found: list[int] = []
    for term in reversed(range(len(null))):
        if len(found) == null.shape[1]:
            break
        if abs(null[term, pivot := abs(null[term]).argmax()]) > 1e-6:
            null -= np.outer(null[:, pivot], null[term] / null[term, pivot])
            found.append(term)
    return found

"""Solves a small zero-sum game exactly, by the simplex method in whole numbers."""

from collections.abc import Sequence
from fractions import Fraction


def optimal_weights(gains: Sequence[Sequence[int]]) -> tuple[list[int], list[int]]:
    """Finds how often to choose each row and each column, when the rows' player gets `gains`.

    Both lists have the same sum, and a choice's chance is its share of that sum.

    With every gain made positive, the columns' weights are the y >= 0 of greatest sum for which
    gains @ y <= 1, and the rows' weights are the prices of those limits. Dividing by the previous
    pivot leaves no remainder (Bareiss), and taking the first candidate cannot cycle (Bland).
    """
    height, width = len(gains), len(gains[0])
    lift = 1 - min(map(min, gains))
    tableau = [
        [*(gain + lift for gain in row), *(int(at == slack) for slack in range(height)), 1]
        for at, row in enumerate(gains)
    ]
    tableau.append([-1] * width + [0] * (height + 1))
    basis, previous = list(range(width, width + height)), 1

    while improving := [column for column, cost in enumerate(tableau[-1]) if cost < 0]:
        entering = improving[0]
        *_, leaving = min(
            (Fraction(row[-1], row[entering]), basis[at], at)
            for at, row in enumerate(tableau[:-1])
            if row[entering] > 0
        )
        pivot_row = tableau[leaving]
        pivot = pivot_row[entering]
        for at, row in enumerate(tableau):
            if at != leaving:
                pairs = zip(row, pivot_row, strict=True)
                tableau[at] = [(x * pivot - y * row[entering]) // previous for x, y in pairs]
        basis[leaving], previous = entering, pivot

    amounts = {column: tableau[at][-1] for at, column in enumerate(basis)}
    return tableau[-1][width:-1], [amounts.get(column, 0) for column in range(width)]

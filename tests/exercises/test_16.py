"""The checks of chapter 16 refuse the likely mistakes, and accept other right answers."""

from itertools import combinations
from math import comb, factorial

import numpy as np
import pytest

from rf_tutorial.exercise import CORRECT


def by_sets(weight):
    def attempt(fares):
        n = len(fares)
        for friend, fare in enumerate(fares):
            others = fares[:friend] + fares[friend + 1 :]
            groups = (group for k in range(n) for group in combinations(others, k))
            yield sum(weight(n, len(g)) * max(fare - max(g, default=0), 0) for g in groups)

    return attempt


def fair_weight(n, k):
    return 1 / n / comb(n - 1, k)


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (by_sets(fair_weight), CORRECT),
        (by_sets(lambda n, k: 0.5 ** (n - 1)), "Not yet"),
        (lambda fares: sorted(by_sets(fair_weight)(fares)), "order of `fares`"),
        (lambda fares: np.diff(np.maximum.accumulate([0, *fares])), "one order"),
        (lambda fares: [fare * max(fares) / sum(fares) for fare in fares], "in proportion"),
        (lambda fares: [max(fares) / len(fares)] * len(fares), "Not yet"),
    ],
)
def test_taxi_shares(chapter, attempt, verdict):
    assert verdict in chapter("16_shapley")["check_taxi_shares"].verdict(attempt)


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (fair_weight, CORRECT),
        (lambda n, k: 1 / 2 ** (n - 1), "not equally likely"),
        (lambda n, k: factorial(k) * factorial(n - k) / factorial(n), "column itself"),
        (lambda n, k: 1 / n, "one given set"),
        (lambda n, k: factorial(k) * factorial(n - 1 - k), "Not yet"),
    ],
)
def test_set_weight(chapter, attempt, verdict):
    assert verdict in chapter("16_shapley")["check_set_weight"].verdict(attempt)

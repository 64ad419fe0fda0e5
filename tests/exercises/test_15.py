"""The checks of chapter 15 refuse the likely mistakes, and accept other right answers."""

from itertools import pairwise

import numpy as np
import pytest

from rf_tutorial.exercise import CORRECT


def chances(values=lambda x: sorted(set(x)), span=np.ptp):
    return lambda x: [(above - below) / span(x) for below, above in pairwise(values(x))]


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (chances(), CORRECT),
        (chances(values=sorted), "two equal values"),
        (chances(values=list), "Sort the distinct values"),
        (chances(span=max), "not at 0"),
        (chances(span=lambda x: 1), "its share of the range"),
        (lambda x: [1 / (len(set(x)) - 1)] * (len(set(x)) - 1), "A wide gap"),
    ],
)
def test_gap_chances(chapter, attempt, verdict):
    assert verdict in chapter("15_other_forests")["check_gap_chances"].verdict(attempt)


def bounds(way=lambda left, right, direction: direction, meet=np.mean):
    def attempt(low, high, left, right, direction):
        both, sign = np.array([[low, high], [low, high]]), way(left, right, direction)
        if sign:
            both[int(sign < 0), 1] = both[int(sign > 0), 0] = meet([left, right])
        return both

    return attempt


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (bounds(), CORRECT),
        (bounds(way=lambda left, right, direction: abs(direction)), "To fall"),
        (bounds(way=lambda left, right, direction: right - left), "A free split"),
        (bounds(way=lambda left, right, direction: -direction), "left child's ceiling"),
        (bounds(meet=max), "The middle of the two means"),
        (lambda low, high, *rest: bounds()(-np.inf, np.inf, *rest), "Not yet"),
    ],
)
def test_child_bounds(chapter, attempt, verdict):
    assert verdict in chapter("15_other_forests")["check_child_bounds"].verdict(attempt)

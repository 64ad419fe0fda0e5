"""The checks of chapter 5 refuse the likely mistakes, and accept other right answers."""

import numpy as np
import pytest

from rf_tutorial.exercise import CORRECT


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (lambda counts: {row for row, count in enumerate(counts) if not count}, CORRECT),
        (lambda counts: np.where(counts == 0)[0][::-1], CORRECT),
        (lambda counts: np.flatnonzero(counts == 0) + 1, "position 0"),
        (np.flatnonzero, "in the bag"),
        (lambda counts: counts == 0, "True and False"),
        (lambda counts: [counts.argmin()], "Not yet"),
    ],
)
def test_out_of_bag(chapter, attempt, verdict):
    assert verdict in chapter("05_bootstrap")["check_out_of_bag"].verdict(attempt)


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (lambda n, size: (n - 1) ** size / n**size, CORRECT),
        (lambda n, size: (1 - 1 / n) ** n, "`size` draws"),
        (lambda n, size: 1 - (1 - 1 / n) ** size, "in the bag"),
        (lambda n, size: 1 - size / n, "can repeat"),
        (lambda n, size: np.exp(-size / n), "Not yet"),
    ],
)
def test_share_left_out(chapter, attempt, verdict):
    assert verdict in chapter("05_bootstrap")["check_share_left_out"].verdict(attempt)

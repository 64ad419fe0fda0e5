"""The checks of chapter 13 refuse the likely mistakes, and accept other right answers."""

import numpy as np
import pytest
from scipy.stats import mannwhitneyu
from sklearn.metrics import root_mean_squared_error

from rf_tutorial.exercise import CORRECT


def lowest(error, first=1):
    return lambda stages, truth: first + int(np.argmin([error(truth, row) for row in stages]))


def first_rise(stages, truth):
    errors = ((stages - truth) ** 2).mean(axis=1)
    return 1 + (np.diff(errors, append=np.inf) > 0).argmax()


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (lowest(root_mean_squared_error), CORRECT),
        (lowest(root_mean_squared_error, first=0), "Row 0"),
        (lowest(lambda truth, row: abs(truth - row).mean()), "Square each error"),
        (lowest(lambda truth, row: (truth - row).mean() ** 2), "Not yet"),
        (lowest(lambda truth, row: abs(truth - row).max()), "Not yet"),
        (first_rise, "Not yet"),
    ],
)
def test_best_n_trees(chapter, attempt, verdict):
    assert verdict in chapter("13_myths")["check_best_n_trees"].verdict(attempt)


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (lambda a, b: mannwhitneyu(a, b).statistic / len(a) / len(b), CORRECT),
        (lambda a, b: mannwhitneyu(a, b).statistic, "share of the pairs"),
        (lambda a, b: (a[:, None] > b).mean(), "half a win"),
        (lambda a, b: (a[:, None] >= b).mean(), "half a win"),
        (lambda a, b: (a > b).mean() + (a == b).mean() / 2, "every score with every score"),
    ],
)
def test_share_of_wins(chapter, attempt, verdict):
    assert verdict in chapter("13_myths")["check_share_of_wins"].verdict(attempt)

"""The checks of chapter 10 refuse the likely mistakes, and accept other right answers."""

import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score

from rf_tutorial.exercise import CORRECT


def kappa_with(luck):
    def attempt(truth, said):
        return ((truth == said).mean() - luck(truth, said)) / (1 - luck(truth, said))

    return attempt


def luck_of(labels, truth, said):
    return sum((truth == label).mean() * (said == label).mean() for label in labels)


def fewest_within(margin, pick=min):
    return lambda counts, means, sds, n: pick(counts[means >= means.max() - margin(means, sds, n)])


def standard_error(means, sds, n):
    return sds[means.argmax()] / np.sqrt(n)


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (cohen_kappa_score, CORRECT),
        (lambda truth, said: round(cohen_kappa_score(truth, said), 3), CORRECT),
        (lambda truth, said: (truth == said).mean(), "Luck multiplies"),
        (lambda truth, said: (truth == said).mean() - luck_of("ab", truth, said), "1 - luck"),
        (kappa_with(lambda truth, said: luck_of("ab", truth, said)), "all the classes"),
        (kappa_with(lambda truth, said: luck_of(set(truth), truth, truth)), "Luck multiplies"),
        (kappa_with(lambda truth, said: 1 / len(set(truth))), "Luck multiplies"),
    ],
)
def test_kappa_of(chapter, attempt, verdict):
    assert verdict in chapter("10_tuning")["check_kappa_of"].verdict(attempt)


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (fewest_within(standard_error), CORRECT),
        (fewest_within(standard_error, pick=lambda counts: sorted(counts.tolist())[0]), CORRECT),
        (fewest_within(lambda means, sds, n: sds.mean() / np.sqrt(n)), "its own SD"),
        (fewest_within(lambda means, sds, n: sds / np.sqrt(n)), "its own SD"),
        (fewest_within(lambda means, sds, n: standard_error(means, sds, 1)), "square root"),
        (fewest_within(lambda means, sds, n: standard_error(means, sds, n * n)), "square root"),
        (fewest_within(lambda means, sds, n: standard_error(means, sds, 5)), "n_folds"),
        (fewest_within(lambda means, sds, n: standard_error(means, sds, n - 1)), "n_folds"),
        (fewest_within(lambda means, sds, n: 0), "Go down"),
        (fewest_within(standard_error, pick=max), "Not yet"),
    ],
)
def test_fewest_columns(chapter, attempt, verdict):
    assert verdict in chapter("10_tuning")["check_fewest_columns"].verdict(attempt)

"""The checks of chapter 11 refuse the likely mistakes, and accept other right answers."""

import numpy as np
import pytest
from scipy.spatial.distance import hamming

from rf_tutorial.exercise import CORRECT


def mean_of(keep):
    return lambda near, values: np.average(values[keep(values)], weights=near[keep(values)])


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (lambda leaves, i: [1 - hamming(row, leaves[i]) for row in leaves], CORRECT),
        (lambda leaves, i: (leaves == leaves[i]).sum(axis=1), "average over the trees"),
        (lambda leaves, i: (leaves == leaves[i]).mean(axis=0), "average over the trees"),
        (lambda leaves, i: (leaves == leaves[0]).mean(axis=1), "with row i"),
        (lambda leaves, i: np.isin(leaves, leaves[i]).mean(axis=1), "tree by tree"),
    ],
)
def test_proximity_to(chapter, attempt, verdict):
    assert verdict in chapter("11_proximity")["check_proximity_to"].verdict(attempt)


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (lambda near, values: np.ma.average(np.ma.masked_invalid(values), weights=near), CORRECT),
        (lambda near, values: np.nanmean(values), "by its closeness"),
        (lambda near, values: np.nansum(near * values) / near.sum(), "weights that remain"),
        (lambda near, values: np.average(values, weights=near), "Leave out every gap"),
        (mean_of(lambda values: np.nan_to_num(values) != 0), "Not yet"),
        (mean_of(lambda values: np.arange(len(values)) != np.isnan(values).argmax()), "every gap"),
    ],
)
def test_fill_gap(chapter, attempt, verdict):
    assert verdict in chapter("11_proximity")["check_fill_gap"].verdict(attempt)

"""Chapter 9's check judges fairly, and its importances come from the code on its page."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from rf_tutorial.exercise import CORRECT


def fall_with(spoil, sign=1):
    def attempt(model, X, y, column, donors):
        spoilt = X.T.tolist()
        spoilt[column] = spoil(X[:, column], donors)
        return sign * (np.mean(model(np.transpose(spoilt)) != y) - np.mean(model(X) != y))

    return attempt


def in_place(model, X, y, column, donors):
    before = np.mean(model(X) == y)
    X[:, column] = X[donors, column]
    return before - np.mean(model(X) == y)


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (fall_with(np.take), CORRECT),
        (fall_with(np.take, sign=-1), "from the old"),
        (fall_with(lambda values, donors: values[::-1]), "donors[i]"),
        (fall_with(lambda values, donors: values[donors.argsort()]), "donors[i]"),
        (
            lambda model, X, y, c, donors: np.mean(model(X) == y) - np.mean(model(X[donors]) == y),
            "Not yet",
        ),
        (in_place, "Shuffle a copy"),
    ],
)
def test_shuffled_fall(chapter, attempt, verdict):
    assert verdict in chapter("09_importance")["check_shuffled_fall"].verdict(attempt)


def test_an_edit_to_the_credit_changes_the_importance(chapter):
    edit = ("node.split.gain * counts[rows].sum()", "node.split.column == 0")
    assert_allclose(chapter("09_importance", edit, until="impurity")["impurity"].Pclass, 1)

"""Chapter 2's checks judge fairly, and its best split comes from the impurity on its page."""

import numpy as np
import pandas as pd
import pytest

from rf_tutorial.exercise import CORRECT, PRINTED
from rf_tutorial.split import best_split, class_shares, gini


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (lambda y: round(1 - class_shares(y).max(), 3), CORRECT),
        (lambda y: 1 - pd.Series(y).value_counts(normalize=True).iloc[0], CORRECT),
        (lambda y: 1 - y.value_counts(normalize=True).max(), CORRECT),
        (lambda y: np.mean(y != max(y, key=list(y).count)), CORRECT),
        (lambda y: print(1 - class_shares(y).max()), PRINTED),
        (lambda y: class_shares(y).max(), "get right"),
        (lambda y: class_shares(y).min(), "Every class but"),
        (gini, "Gini"),
    ],
)
def test_error_rate(chapter, attempt, verdict):
    assert verdict in chapter("02_split")["check_error_rate"].verdict(attempt)


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (lambda values: pd.Series(values).expanding().var(ddof=0), CORRECT),
        (lambda values: pd.Series(values).expanding().std(ddof=0), "square root"),
        (lambda values: pd.Series(values).expanding().var(), "Not yet"),
        (lambda v: ((v - v.mean()) ** 2).cumsum() / np.arange(1, len(v) + 1), "Not yet"),
    ],
)
def test_running_variance(chapter, attempt, verdict):
    assert verdict in chapter("02_split")["check_running_variance"].verdict(attempt)


@pytest.mark.parametrize(
    "criterion, line",
    [
        ("gini", "1 - (class_shares(y, weights) ** 2).sum(axis=-1)"),
        ("entropy", "(shares * np.log2(1 / np.where(shares > 0, shares, 1))).sum(axis=-1)"),
        ("squared_error", "(shares * (y - mean) ** 2).sum(axis=-1)"),
    ],
)
def test_an_edit_to_the_impurity_moves_the_best_split(chapter, criterion, line):
    page = chapter("02_split", edit=(line, f"-({line})"), until="best_split")
    X, y = page["X"], page["y"]
    assert page["best_split"](X, y, criterion).column != best_split(X, y, criterion).column

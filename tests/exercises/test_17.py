"""The checks of chapter 17 refuse the likely mistakes, and accept other right answers."""

import numpy as np
import pandas as pd
import pytest
from sklearn.impute import SimpleImputer

from rf_tutorial.exercise import CORRECT


def filling(centre):
    return lambda train, new: np.where(np.isnan(new), centre(train, new), new)


def in_place(train, new):
    for row, column in np.argwhere(np.isnan(new)):
        new[row, column] = pd.Series(train[:, column]).median()
    return new


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (lambda train, new: SimpleImputer(strategy="median").fit(train).transform(new), CORRECT),
        (in_place, CORRECT),
        (lambda train, new: SimpleImputer().fit(train).transform(new), "not the mean"),
        (filling(lambda train, new: np.median(train, axis=0)), "is NaN"),
        (filling(lambda train, new: np.nanmedian(train)), "its own median"),
        (filling(lambda train, new: np.nanmedian(np.r_[train, new], axis=0)), "train alone"),
        (lambda train, new: np.nan_to_num(new), "Not yet"),
    ],
)
def test_fill_new_rows(chapter, attempt, verdict):
    assert verdict in chapter("17_gaps")["check_fill_new_rows"].verdict(attempt)


def stopping(helps, first=2):
    def count(errors):
        pairs = enumerate(zip(errors, errors[1:], strict=False), first)
        return next((n for n, pair in pairs if not helps(*pair)), len(errors))

    return count


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (stopping(lambda before, after: 1 - after / before > 0.01), CORRECT),
        (stopping(lambda before, after: after < 0.99 * before, first=1), "it was run"),
        (stopping(lambda before, after: after < before), "under 1%"),
        (stopping(lambda before, after: before - after > 0.01), "not 0.01"),
        (lambda errors: np.argmin(errors) + 1, "Not yet"),
        (len, "Not yet"),
    ],
)
def test_rounds_run(chapter, attempt, verdict):
    assert verdict in chapter("17_gaps")["check_rounds_run"].verdict(attempt)

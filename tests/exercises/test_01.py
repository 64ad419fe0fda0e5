"""The checks of chapter 1 refuse the likely mistakes, and accept other right answers."""

import pytest

from rf_tutorial.exercise import CORRECT


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (
            lambda train, test: list(test).count(max(train, key=list(train).count)) / len(test),
            CORRECT,
        ),
        (lambda train, test: test.value_counts(normalize=True).max(), "from the training rows"),
        (lambda train, test: train.value_counts(normalize=True).max(), "on the test rows"),
        (lambda train, test: (test == train[0]).mean(), "Not yet"),
    ],
)
def test_dullest(chapter, attempt, verdict):
    assert verdict in chapter("01_data")["check_dullest"].verdict(attempt)


@pytest.mark.parametrize(
    "attempt, verdict",
    [
        (
            lambda flip, bill: "Adelie" if bill < 43 else "Gentoo" if flip > 207 else "Chinstrap",
            CORRECT,
        ),
        (lambda flip, bill: "Gentoo" if flip > 206 else "Adelie", "the accuracy is"),
    ],
)
def test_name_penguin(chapter, attempt, verdict):
    assert verdict in chapter("01_data")["check_name_penguin"].verdict(attempt)
